"""Building the lexicon and fitting the small models that ship in `data`."""
