"""The indexes of a project's rows, parts, items and questions, and search in them."""
