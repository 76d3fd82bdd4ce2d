"""The heatmaps: what the model heard, what each letter became, and where it was in doubt."""
