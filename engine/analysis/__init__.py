"""Measuring a model against reviewers' decisions or a gold file."""
