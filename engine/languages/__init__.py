"""The languages in which names are read: which one a name part is in, and how its letters sound there."""
