"""Optical character recognition of names, with a measure of doubt."""
