"""Sharing a list among reviewers, and measuring their agreement."""
