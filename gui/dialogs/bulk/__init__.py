"""Bulk review: confirming a page of names at a time, and accepting confident proposals."""
