"""What an entity or a stray character stands for."""

import re
import unicodedata
from functools import lru_cache
from html import unescape
from html.entities import html5

ENTITY = re.compile(r"&(?:amp;)*+(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)?")
"""An ampersand, however many times it was escaped, and the name that may follow."""

COLOUR_CODE = r"\x1b\[[0-9;]{0,30}[A-Za-z]"
"""What a terminal's output leaves in a log."""

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_CONTROLS = [*range(0x09), *range(0x0E, 0x1C), 0x7F]
_INVISIBLE = [
    0xAD,
    *range(0x200B, 0x2010),
    *range(0x202A, 0x202F),
    0x2060,
    *range(0x2066, 0x206A),
    0xFEFF,
    0xFFFE,
]
_LIGATURES = range(0xFB00, 0xFB07)

REPAIRS = {
    **{chr(code): "" for code in _CONTROLS + _INVISIBLE},
    **{chr(code): bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)},
    **{chr(code): unicodedata.normalize("NFKC", chr(code)) for code in _LIGATURES},
}

BULLETS = "•◦▪●■‣○➢✓·\uf0b7\uf0a7"

UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003134f"
"""The characters of Chinese and Japanese, which are written without spaces, for use in a regex class."""


@lru_cache(maxsize=4096)
def entity_text(name: str) -> str | None:
    """The text for a name such as `quot;` or `#8217;`, or None if it is no entity."""
    text = unescape(f"&{name}") if name.startswith("#") else html5.get(name)
    return text and REPAIRS.get(text, text)


def without_halves(text: str) -> str:
    """JSON and Python strings can hold half of a surrogate pair, which no file or model can. Offsets stay."""
    return text if text.isascii() else _HALF_CHARACTER.sub("\ufffd", text)
