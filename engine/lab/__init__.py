"""Research and upkeep: corpora, training recipes, fitting, experiments and benchmarks. The product never imports it."""
