"""Widgets that both the review page and the dialogs use."""
