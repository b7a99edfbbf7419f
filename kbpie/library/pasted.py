"""Text as it looks, however it reached a pattern file."""

from unicodedata import normalize


def as_it_looks(text: str) -> str:
    """Web pages bring no-break spaces, and some systems store an accent apart from its letter."""
    return normalize("NFC", text).replace("\xa0", " ")
