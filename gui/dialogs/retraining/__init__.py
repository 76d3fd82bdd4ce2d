"""Retraining in a process of its own, while review goes on."""
