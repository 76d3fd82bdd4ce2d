"""Files as grids of text: reading them, detecting their layout and writing them."""
