"""The window's side of the benchmarks. The product never imports it."""
