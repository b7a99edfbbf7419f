"""The spaCy model: finding it, running it quickly and keeping its answers."""
