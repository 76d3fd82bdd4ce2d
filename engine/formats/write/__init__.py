"""Writing new tables, gold files and copies of a sheet with added columns."""
