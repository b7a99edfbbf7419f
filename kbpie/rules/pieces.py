"""The text of a pattern, cut into pieces, with the brackets that make groups told from literal ones."""

import re
from typing import Literal, NamedTuple

EXPRESSION = r"/(?:\\.|[^/\s\\])+/"
"""A word's regular expression, between slashes."""

_CHUNK = re.compile(
    rf"""
      <(?:\s{EXPRESSION}|[^<>])*>\??
    | {EXPRESSION}\??(?=[\s\]),]|$)
    | \((?=[/(\[])
    | \$(?=\d)
    | (?:\\\S|\|[\[\]]|[\[\]](?=\|)|[^\s<>\[\]])+
    | \]\?? | \S
    """,
    re.VERBOSE,
)
_PUNCTUATED = re.compile(r"([\"-](?=[\w$]))?(.*?)(['’]s|['’]|(?<=\w\w\w\w\w)\.|[,;:\"])?")
_BRACKETED = re.compile(r"(\()([^|?].*)|(.*[^|\\])(\)\??)")
_ATTRIBUTE = re.compile(r"[\[{]\s*[\"']?\w+[\"']?\s*!?=[^\]]*\]?")


class PatternError(Exception):
    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message)
        self.advice = advice


class Piece(NamedTuple):
    text: str
    glued: bool
    """No space before it."""
    part: Literal["", "open", "or", "close"] = ""
    """Its part in a group, if any."""


def pieces_of(pattern: str) -> list[Piece]:
    if attribute := _ATTRIBUTE.search(pattern):
        raise PatternError(
            f"'{attribute[0]}' tests a token's attributes, but square brackets only make a part optional",
            "Write a word class as <v:VERB>, a regular expression as /phosphoryl.*/ and a lemma as a word.",
        )
    pieces = []
    for chunk in _CHUNK.finditer(pattern):
        glued = chunk.start() > 0 and not pattern[chunk.start() - 1].isspace()
        pieces += [Piece(text, glued or bool(index)) for index, text in enumerate(_split(chunk[0]))]
    _mark_groups(pieces)
    return pieces


def _split(chunk: str) -> list[str]:
    """There are two pieces in "wife," and two in "-based"."""
    if chunk[0] not in "</" and (bracketed := _BRACKETED.fullmatch(chunk)):
        return [part for text in bracketed.groups() if text for part in _split(text)]
    parts = _PUNCTUATED.fullmatch(chunk)
    if chunk[0] in "</" or not parts or not re.search(r"\w$", parts[2]) or chunk in ("'s", "’s"):
        return [chunk]
    return [part for part in parts.groups() if part]


def _mark_groups(pieces: list[Piece]) -> None:
    """Square brackets always make a group. Round ones do in `(a b | c)` and `(a b)?`; else they are text."""
    opened: list[list[int]] = []
    for index, piece in enumerate(pieces):
        if piece.text in ("(", "["):
            opened.append([index])
        elif piece.text == "|" and opened:
            opened[-1].append(index)
        elif piece.text in ("]", "]?"):
            while opened and pieces[opened[-1][0]].text == "(":
                opened.pop()
            if not opened:
                raise PatternError("a ']' has no '[' before it", r"For the bracket itself, write \].")
            _mark(pieces, opened.pop(), index)
        elif piece.text in (")", ")?") and opened and pieces[opened[-1][0]].text == "(":
            marks = opened.pop()
            if len(marks) > 1 or (piece.text == ")?" and piece.glued):
                _mark(pieces, marks, index)
    if any(pieces[marks[0]].text == "[" for marks in opened):
        advice = r"Close the optional part, or write \[ for the bracket itself."
        raise PatternError("a '[' is never closed", advice)


def _mark(pieces: list[Piece], marks: list[int], end: int) -> None:
    pieces[marks[0]] = pieces[marks[0]]._replace(part="open")
    pieces[end] = pieces[end]._replace(part="close")
    for index in marks[1:]:
        pieces[index] = pieces[index]._replace(part="or")
    for index in marks:  # the bracket is not in the text, so nothing touches it
        pieces[index + 1] = pieces[index + 1]._replace(glued=pieces[marks[0]].glued)
