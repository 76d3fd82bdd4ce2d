"""The sheet view: a list as a table, for the last read-through."""
