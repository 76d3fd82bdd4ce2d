"""Reviewing a project: candidates, pages, bulk acceptance, regrouping and spelling checks."""
