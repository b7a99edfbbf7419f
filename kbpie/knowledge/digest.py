"""What one document says, as plain data."""

from dataclasses import dataclass
from typing import Any

from kbpie.corpus import Record, Span
from kbpie.identity.appearance import Appearance
from kbpie.names import fold
from kbpie.slots.fact import Fact

FILLER, AT = "filler", "at"
"""The parts that other entities play in a statement, besides the roles of its slot."""


@dataclass(frozen=True)
class Statement:
    fact: Fact
    value: str
    """The filler in its usual form."""
    arguments: tuple[tuple[str, str], ...] = ()
    """The other entities in it, each with its part and its name in the document."""
    dating: tuple[list[Any], ...] = ()
    """The evidence of its period."""


@dataclass(frozen=True)
class Portrait:
    appearance: Appearance
    offsets: Span
    sentence: str
    """The one that has its fullest name."""
    statements: list[Statement]
    spellings: tuple[str, ...] = ()
    """The other names that were taken for it, sure or not. Part of a person's name is none."""


@dataclass(frozen=True)
class Digest:
    record: Record
    date: str | None
    sketch: list[int]
    """Hashes of a few of its sentences, chosen so that a copy would have most of them too."""
    topic: dict[str, int]
    portraits: list[Portrait]


def name_key(name: str) -> str:
    """Within one document, a name stands for one entity however it is capitalised or punctuated."""
    return fold(name) or name
