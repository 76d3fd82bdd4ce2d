"""Lists in, sheets and gold out, and the checks across a project."""
