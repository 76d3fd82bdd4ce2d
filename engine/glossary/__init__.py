"""A glossary: an office's approved spellings across projects, kept as a decision log in a file of its own."""
