"""The project file: lists, the decision log, the queue and merging."""
