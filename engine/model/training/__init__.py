"""Training a network: labels, batches, losses, the optimizer and the loop."""
