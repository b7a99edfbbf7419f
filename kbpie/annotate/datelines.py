"""The place, day and agency that open a story's first paragraph: "LYON, France (AFP) --"."""

import re

from kbpie.library import Library
from kbpie.library.gazetteer import alternatives

_WORD = r"[A-ZÀ-Þ][\w.'’]{0,24}(?:-(?=[A-Z]{2})[A-Z]{2,20}(?=[ ,]))?"
_DASH = r"[ ]?(?:-{2,6}|[_—–]|-)[ ]?"
_WORD_OR_NUMBER = rf"(?:{_WORD}|\d\w{{0,3}}\.?)"
_DATELINE = re.compile(
    rf"""
    (?P<town>{_WORD}(?:[ ]{_WORD}){{0,3}})
    (?P<rest>(?:(?:[ ]?,|[ ]&|[ ]and)[ ]{_WORD_OR_NUMBER}(?:[ ]{_WORD_OR_NUMBER}){{0,3}}){{0,6}})
    (?:
        (?:{_DASH}|[ ])?[(/](?P<agency>[\w /.-]{{2,30}}?)[)/]
        (?:[ ]\w{{3,6}}day[ ][^—–]{{5,50}}?(?=[ ][—–]))?         # the hour of a press release
    )?
    (?P<mark>{_DASH}|:[ ])(?=["`“'‘A-Z\d])
    """,
    re.VERBOSE,
)
_PIECES = re.compile(r" ?, | & | and ")
_SHORTEST_STORY = 12
"""Characters. Before less than this, the words are a label and no dateline."""


class Datelines:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._agencies = library.words("dateline_agency")
        self._months = tuple(month[:3] for month in library.words("dateline_month"))
        wide = [(row[0], *alternatives(row[2])) for row in library.gazetteer("places/states")]
        wide += [(row[0], *alternatives(row[1])) for row in library.gazetteer("places/countries")]
        self._wide = {_key(name) for names in wide for name in names}

    def end(self, text: str, start: int, end: int) -> int:
        """Where the story starts, in the paragraph from `start` to `end`."""
        found = _DATELINE.match(text, start, end)
        is_dateline = found and end - found.end() >= _SHORTEST_STORY and self._is_dateline(found)
        return found.end() if found and is_dateline else start

    def _is_dateline(self, found: re.Match[str]) -> bool:
        town, pieces = found["town"], _PIECES.split(found["rest"])[1:]
        is_shouted = town[2:].isupper()
        if found["mark"] == "-" and not (
            is_shouted or found["agency"] or found["rest"][-2:].isupper() or found["rest"][-1:] == "."
        ):
            return False
        agency = found["agency"] or ""
        if agency.lower() in self._agencies or (
            agency.isupper() and (is_shouted or pieces or self._is_place(town))
        ):
            return True
        if pieces:
            is_dated = any(
                piece[:3].lower() in self._months and piece.rstrip(".")[-1].isdecimal() for piece in pieces
            )
            is_placed = any(_key(piece) in self._wide for piece in pieces[:2])
            return (
                is_placed
                or (is_dated and (is_shouted or self._is_place(town)))
                or (is_shouted and self._is_place(town))
            )
        is_dash = found["mark"] != ": "
        if town.lower() in self._library.words("people/surnames") and not (is_shouted and is_dash):
            return False
        if found["mark"] == "-" and found.string[found.end() + 1].isupper():  # "MARY-JO"
            return False
        if self._is_place(town):
            return is_shouted or is_dash
        return (
            is_shouted and is_dash and " " not in town and len(town) > 5 and not self._is_word(town.lower())
        )

    def _is_place(self, name: str) -> bool:
        return _key(name) in self._wide or name.lower() in self._library.words("places/cities")

    def _is_word(self, lower: str) -> bool:
        return lower in self._library.words("english/common_words")


def _key(name: str) -> str:
    return name.lower().replace(".", "").replace(" ", "")
