"""Mining parallel text: finding persons' names with their Arabic spellings in past translations."""
