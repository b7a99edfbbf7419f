"""Raw text to clean text: one module for each kind of markup, and what they share."""
