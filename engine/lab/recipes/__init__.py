"""From corpora to shipped weights."""
