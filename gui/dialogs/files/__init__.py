"""The dialogs that import lists, export sheets and gold, and check a project's spellings."""
