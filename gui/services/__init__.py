"""Background services of the window: proposals, model requests, counts and child processes."""
