"""One module for each benchmark, named after it."""
