"""The reviews of vowels and of matches, as questions that the decision log answers."""
