"""Sharing out a list, merging the work, measuring agreement and settling conflicts."""
