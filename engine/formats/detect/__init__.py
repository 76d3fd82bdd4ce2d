"""Detecting a file's sheet, header and columns."""
