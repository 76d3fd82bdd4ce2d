"""Metrics, and the held-out splits that they are measured on."""
