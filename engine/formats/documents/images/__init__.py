"""Page images: cleaning and straightening them, and finding their rules and lines of text."""
