"""Finds the paragraphs of text whose only markup is its layout.

A line break is either a hard wrap or the end of a heading, list item or paragraph. It is taken for a wrap
when the sentence plainly goes on, or when the line is about as long as its neighbours.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

_WIDEST_WRAP = 160
_NEIGHBOURS = 6
_FULL = 0.7
"""A line is full if, with the first word of the next, it reaches this share of its longest neighbour."""

_LINE = re.compile(
    r"(?P<quote>(?:[ \t]*+(?:>|&gt;)(?![_=\d]))*+)[^\S\r\n\x85]*+(?P<text>[^\r\n]*+)(?:\r{,2}\n|\r|\Z)"
)
_RULE = re.compile(r"[-=_*~# ]{3,}")
_BULLET = re.compile(r"[•◦▪●■‣\x95\uf0b7]\s*|(?P<doubtful>[-*+–·]|\d{1,2}[.)])\s+")
_FIRST_WORD = re.compile(r"\S{,15}")
_GOES_ON = re.compile(r"(?:[,&]|&amp;|\b(?:an?|and|as|at|by|for|from|her|his|in|its|of|or|the|to|with))$")
_STOP = re.compile(r"[.!?…:。！？](?:[\"'”’)\]*_]|&quot;)*$")


class Line(NamedTuple):
    start: int
    text: str
    is_quoted: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass
class Paragraph:
    """Its lines leave out indentation, bullets and the `>` of quoted mail."""

    lines: list[Line]
    is_item: bool = False

    @property
    def is_quoted(self) -> bool:
        return self.lines[0].is_quoted

    @property
    def is_finished(self) -> bool:
        return _ends_with(_STOP, self.lines[-1])


def paragraphs(raw: str, start: int, end: int, is_ragged: bool = False) -> Iterator[Paragraph]:
    """`is_ragged` says that prose may be wrapped anywhere, as in Markdown, and not only at the margin."""
    for lines in _runs(raw, start, end):
        yield from _split(lines, is_ragged)


def _runs(raw: str, start: int, end: int) -> Iterator[list[Line]]:
    """Lines with no blank line, rule or change of quoting between them."""
    run: list[Line] = []
    for match in _LINE.finditer(raw, start, end):
        text = match["text"]
        line = Line(
            match.start("text"), text if text.endswith("\x85") else text.rstrip(), bool(match["quote"])
        )
        is_blank = not line.text or _RULE.fullmatch(line.text)
        if run and (is_blank or line.is_quoted != run[-1].is_quoted):
            yield run
            run = []
        if not is_blank:
            run.append(line)
    if run:
        yield run


def _split(lines: list[Line], is_ragged: bool) -> Iterator[Paragraph]:
    lengths = [len(line.text) for line in lines]
    is_prose = any(_ends_with(_STOP, line) or line.text[0].islower() for line in lines[1:])
    paragraph = _begin(lines[0])
    for number, line in enumerate(lines[1:], 1):
        width = max(lengths[max(number - _NEIGHBOURS, 0) : number + _NEIGHBOURS])
        wrap_width = width if is_prose and width <= _WIDEST_WRAP else None
        if _continues(paragraph, line, wrap_width, is_ragged):
            paragraph.lines.append(line)
        else:
            yield paragraph
            paragraph = _begin(line)
    yield paragraph


def _begin(line: Line) -> Paragraph:
    if bullet := _BULLET.match(line.text):
        return Paragraph([Line(line.start + bullet.end(), line.text[bullet.end() :], line.is_quoted)], True)
    return Paragraph([line])


def _continues(paragraph: Paragraph, line: Line, wrap_width: int | None, is_ragged: bool) -> bool:
    previous = paragraph.lines[-1]
    first_word = _FIRST_WORD.findall(line.text, 0, 16)[0]
    is_full = wrap_width is not None and len(previous.text) + 1 + len(first_word) >= _FULL * wrap_width
    if bullet := _BULLET.match(line.text):
        # A wrap may bring a dash, or a number that ends a sentence, to the start of a line.
        return bool(bullet["doubtful"]) and is_full and not (paragraph.is_item or paragraph.is_finished)
    if line.text[0].islower():
        return wrap_width is not None or not paragraph.is_finished
    return is_full or (is_ragged and wrap_width is not None) or _ends_with(_GOES_ON, previous)


def _ends_with(pattern: re.Pattern[str], line: Line) -> bool:
    return pattern.search(line.text, max(len(line.text) - 16, 0)) is not None
