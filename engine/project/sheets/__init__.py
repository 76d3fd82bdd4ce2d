"""A sheet that comes again: matching its rows, and taking its spellings."""
