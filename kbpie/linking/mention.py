"""A name to link, and the forms in which it may be sought."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Origin = Literal[
    "as_written", "from_gazetteer", "nation_changed", "translated", "word_by_word", "by_pinyin", "by_sound"
]


class Mention(NamedTuple):
    """`start` and `end` are a range of the document's clean text, empty if the name is not there."""

    start: int
    end: int
    name: str
    type: str | None = None
    """PER, ORG or GPE, if known."""
    gender: str | None = None
    """m or f, if known. The linker reads it from a title such as Mrs."""


@dataclass(frozen=True, slots=True)
class Form:
    """A name that the KB may have for the mention."""

    name: str
    origin: Origin = "as_written"
    cost: float = 0
    """How far-fetched it is: an unusual spelling for a sound, or a gazetteer's lesser name."""
    is_longer: bool = False
    """Whether it comes from a longer name in the document."""
    rules_out: str | None = None
    """A type that it cannot be: the Brazil of "the Brazil team" is no GPE."""


class LongerName(NamedTuple):
    """Another name in the document that the mention may shorten."""

    name: str
    type: str
    is_full: bool
    """True where there is little doubt: a person's full name, an acronym spelt out, a town and its state."""


@dataclass(frozen=True)
class Reading:
    """All that a document says about one mention."""

    name: str
    forms: list[Form]
    longer: list[LongerName]
    cue: str | None
    """The type that the words around it suggest."""
    shape: str | None
    """The type that the name suggests."""
    around: str
    """The whole name that holds it."""
    follows_town: bool
    sure_type: str | None
    """No entry of another type can be meant."""
    gender: str | None
