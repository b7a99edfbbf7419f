"""Names and documents reduced to bare words, so that search ignores case, accents and punctuation.

This runs over every byte of a corpus, so it works on whole strings and keeps no offsets.
"""

import re
import unicodedata

from anyascii import anyascii

from kbpie.corpus.cleaning.characters import COLOUR_CODE, ENTITY, REPAIRS, UNSPACED, entity_text
from kbpie.corpus.cleaning.edits import MAY_BE_GARBLED
from kbpie.corpus.record import Record

_ASCII = bytes(
    code if code > 127 else ord(chr(code).lower()) if chr(code).isalnum() else ord(" ") for code in range(256)
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")
_MENDED = re.compile(f"{MAY_BE_GARBLED.pattern}|[\xad¹²³⁰⁴-⁹]")
_TAC_MARKUP = re.compile(
    r"""<(?:/?P>
          | (?:DOC(?:ID|TYPE)|DATETIME|POSTDATE)\b[^<>]*+>[^<]*+
          | (?:post|quote)\s[^<>]*?author=(?="[^"<>]*+")
          | QUOTE\ PREVIOUSPOST=
          | /?[A-Za-z]++(?:\s++[\w-]++="[^"\n]*+")*+\s*+/?>)""",
    re.VERBOSE,
)


class _Folding(dict[int, str]):
    """A table for str.translate that fills itself in. Each Chinese character is a word."""

    def __missing__(self, code: int) -> str:
        text = unicodedata.normalize("NFKD", REPAIRS.get(chr(code), chr(code))).casefold()
        is_symbol = unicodedata.category(chr(code)).startswith("S")
        self[code] = " " if is_symbol else "".join(map(self._fold, text))
        return self[code]

    @staticmethod
    def _fold(character: str) -> str:
        if unicodedata.category(character).startswith("M"):
            return ""
        if not character.isalnum():
            return " "
        if re.match(f"[{UNSPACED}]", character):
            return f" {character} "
        return anyascii(character) if character < "\u0370" else character


_FOLDING = _Folding()


def fold(text: str) -> bytes:
    """The words of a text in UTF-8, with one or more spaces between them."""
    if "\x1b" in text:
        text = re.sub(COLOUR_CODE, "", text)
    if "&" in text:
        text = ENTITY.sub(_unescape, text)
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda run: run[0].translate(_FOLDING), text)
    return text.encode().translate(_ASCII)


def fold_record(record: Record) -> bytes:
    if record.markup == "tac":
        text = _TAC_MARKUP.sub(" ", record.raw)
        if text.isascii() or not MAY_BE_GARBLED.search(text):
            return fold(text)
    is_as_spelt = record.markup == "plain" and not record.parts and not _may_be_mended(record.raw)
    return fold(record.raw if is_as_spelt else record.document().text)


def _may_be_mended(raw: str) -> bool:
    """Whether cleaning may change a word."""
    is_broken = "-\n" in raw or "-\r" in raw or "- \n" in raw
    return is_broken or (not raw.isascii() and bool(_MENDED.search(raw)))


def _unescape(entity: re.Match[str]) -> str:
    text = entity_text(entity[1]) if entity[1] else "&"
    return f"&{entity[1]}" if text is None else text
