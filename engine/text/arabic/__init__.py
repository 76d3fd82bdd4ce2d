"""Arabic orthography: spelling checks, restoring hamza, and repairing text in visual order."""
