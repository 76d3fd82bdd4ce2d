"""The reviews of vowels and of matches on the review page."""
