"""The sheets behind a project's lists: their cuttings, and the rows and spellings of one that comes again."""
