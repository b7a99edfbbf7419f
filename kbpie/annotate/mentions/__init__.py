"""Sentences to typed mentions, without the parser."""
