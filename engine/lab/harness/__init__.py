"""What the benchmarks are built from: test sets, a simulated reviewer, timers and plots."""
