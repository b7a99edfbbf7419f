"""What is mended inside words, whatever the markup: text garbled by a wrong encoding, and footnote marks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kbpie.corpus.cleaning.vocabulary import layout_list

_TRAILING_BYTE = "\x80-\xbf" + bytes(range(0x80, 0xA0)).decode("cp1252", "ignore")
MAY_BE_GARBLED = re.compile(
    "[\xc2-\xf4]{0}(?:(?<=[\xc2-\xdf].)|(?<=[\xe0-\xef].){0}|{0}{0})".format(f"[{_TRAILING_BYTE}]")
)
"""How the bytes of a UTF-8 character look in Windows-1252 or Latin-1. Whether they are, ftfy decides."""
_GARBLED_RUN = re.compile(f"{MAY_BE_GARBLED.pattern}(?:{MAY_BE_GARBLED.pattern})*")
_NOT_PLAIN = re.compile("[^ -~]")
_LETTERS = frozenset("abcdefghijklm")
_CONTEXT = 3
_BRACKETED = re.compile(
    r"\[(?:(?P<label>[a-z]+) )?\d{1,3}(?:[,–-] ?\d{1,3})*\]|\[(?P<note>[a-z][a-z ?]{,22})\]"
)
_GLUED = re.compile(r"\((?<=[a-z]{3}\()\d\d?\)(?:\(\d\d?\))*")
_RAISED = re.compile(r"[¹²³⁰⁴-⁹†‡](?:(?<=[^\W\d]{3}.)|(?<=[.,”].))[¹²³⁰⁴-⁹]*")


class Edit(NamedTuple):
    """`text` takes the place of a range of the raw text."""

    start: int
    end: int
    text: str = ""


def edits_of(raw: str) -> list[Edit]:
    """In order. Of two that overlap, the first counts."""
    edits = [*_bracketed_marks(raw), *(Edit(*mark.span()) for mark in _GLUED.finditer(raw))]
    if not raw.isascii():
        edits += [*_repairs(raw), *(Edit(*mark.span()) for mark in _RAISED.finditer(raw))]
    return sorted(edits)


def _bracketed_marks(raw: str) -> Iterator[Edit]:
    for mark in _BRACKETED.finditer(raw):
        start, end = mark.span()
        if mark["note"]:
            # "[t]he" and "say[s]" alter a quoted word.
            is_mark = mark["note"] in _LETTERS or mark["note"] in layout_list("editors_note")
        else:
            is_mark = not mark["label"] or mark["label"] in layout_list("footnote_label")
        if is_mark and not raw[end : end + 1].isalnum():
            yield Edit(start - (raw[start - 1 : start] == " "), end)


def _repairs(raw: str) -> Iterator[Edit]:
    """ftfy sees all the doubtful places at once, since the plain cases speak for the others."""
    runs = {run: _context(run) for run in _GARBLED_RUN.finditer(raw)}
    if not runs:
        return
    from ftfy import fix_encoding

    places = list(dict.fromkeys(runs.values()))
    mended = dict(zip(places, fix_encoding("\n".join(map("".join, places))).split("\n"), strict=False))
    for run, place in runs.items():
        before, garbled, after = place
        text = mended.get(place, garbled).removeprefix(before).removesuffix(after)
        if text != garbled and not re.search("[ -~]", text):
            yield from _by_character(run, text)


def _context(run: re.Match[str]) -> tuple[str, str, str]:
    start, end = run.span()
    before, after = run.string[max(start - _CONTEXT, 0) : start], run.string[end : end + _CONTEXT]
    return _NOT_PLAIN.split(before)[-1], run[0], _NOT_PLAIN.split(after)[0]


def _by_character(run: re.Match[str], text: str) -> Iterator[Edit]:
    """Each character has the offsets of its own bytes, unless it was garbled more than once."""
    spellings = list(MAY_BE_GARBLED.finditer(run.string, *run.span()))
    if len(spellings) != len(text):
        yield Edit(*run.span(), text)
        return
    for spelling, character in zip(spellings, text, strict=True):
        yield Edit(*spelling.span(), character)
