"""The SQLite storage under a project: the connection, the decision log and the indexes derived from it."""
