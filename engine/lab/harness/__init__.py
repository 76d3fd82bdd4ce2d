"""The benchmarks' harness: test sets, a simulated reviewer, timers and plots."""
