"""One entry of a KB."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from kbpie.errors import Where

LEAD = 1500
"""The characters of an entry's text, and of its facts, that are kept: the opening says what an entity is."""
LONGEST_NAME = 200

_BRACKETED = re.compile(r"\s*[(（][^()（）]*[)）]$")


@dataclass(slots=True)
class Entry:
    id: str
    name: str
    """The title, with any qualifier: `Baltimore (band)`."""
    type: str = "UKN"
    aliases: list[str] = field(default_factory=list)
    """From an alias list and from the infobox."""
    infobox: str = ""
    """Its class."""
    facts: str = ""
    """The infobox's values, one a line."""
    text: str = ""
    text_aliases: list[str] = field(default_factory=list)
    links: int = 0
    """The counts of its listed aliases, plus the infobox links to it."""
    is_own: bool = False
    """Whether it is from a user's list and not from an encyclopedia."""


class Birth(NamedTuple):
    """The earliest and the latest year, and the day as yyyy-mm-dd if that is known."""

    first: int
    last: int
    day: str


@dataclass(slots=True)
class RawEntry:
    """An entry as its file states it."""

    entry: Entry
    where: Where
    facts: list[tuple[str, str]] = field(default_factory=list)
    linked_ids: list[str] = field(default_factory=list)
    weak_aliases: list[str] = field(default_factory=list)
    """Too vague to link by."""
    births: list[Birth] = field(default_factory=list)
    is_listed: bool = True
    """False for one that a watch-list holds only as a relation of another."""


def without_brackets(name: str) -> str:
    return (_BRACKETED.sub("", name) if name.endswith((")", "）")) else name) or name


def split_title(title: str) -> tuple[str, str]:
    """The name proper and what qualifies it, in brackets or after a comma."""
    plain = without_brackets(title)
    name, _, after_comma = plain.partition(", ")
    return name or title, f"{after_comma} {title[len(plain) :].lstrip()[1:-1]}".strip()
