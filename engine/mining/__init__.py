"""Mining parallel text: finding persons' names with their Arabic spellings in past translations."""

LIKELY = 0.5
"""The score from which a pair is taken for part of a person's name."""
