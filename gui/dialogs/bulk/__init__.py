"""Accepting many proposals at once."""
