"""What a user has said of facts and entities. It refers to documents and names, so it outlasts both."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

from msgspec import DecodeError

from kbpie.errors import Where, error
from kbpie.files import read_text
from kbpie.knowledge.digest import Statement
from kbpie.knowledge.storage import dumped, loaded

Kind = Literal["reject", "accept", "replace", "same", "different"]

_OF_ENTITIES = "same", "different"
_FORMAT, _VERSION = "kbpie-corrections", 1


class Anchor(NamedTuple):
    """An entity, by its name in one document."""

    docid: str
    name: str


@dataclass(frozen=True)
class Kept:
    """A statement that stands while its document is unchanged, whatever becomes of its rule."""

    digest: str
    name: str
    statement: Statement


@dataclass(frozen=True)
class Correction:
    kind: Kind
    one: tuple[Anchor, ...]
    """The first of two entities, or the entity of a fact."""
    other: tuple[Anchor, ...] = ()
    """The second, or the fact's filler if that is an entity."""
    slot: str = ""
    fillers: tuple[str, ...] = ()
    """As the fact's sources have it."""
    organisations: tuple[str, ...] = ()
    docid: str = ""
    """The source that was judged, if it was one alone."""
    replacement: str = ""
    replacement_anchors: tuple[Anchor, ...] = ()
    kept: tuple[Kept, ...] = ()
    matches: tuple[tuple[str, str], ...] = ()
    """The documents and rules that gave it. What else they gave of its two entities falls with it."""

    @property
    def is_of_entities(self) -> bool:
        return self.kind in _OF_ENTITIES

    @property
    def anchors(self) -> tuple[Anchor, ...]:
        return *self.one, *self.other, *self.replacement_anchors

    @property
    def key(self) -> tuple[object, ...]:
        """The same for a correction that is made twice."""
        return (
            self.kind,
            self.one,
            self.other,
            self.slot,
            self.fillers,
            self.organisations,
            self.docid,
            self.replacement,
        )

    def __str__(self) -> str:
        if self.is_of_entities:
            return f"{self.kind}: " + " and ".join(
                f"{side[0].name}@{side[0].docid}" for side in (self.one, self.other)
            )
        place = f" at {self.organisations[0]}" if self.organisations else ""
        change = f" with {self.replacement}" if self.replacement else ""
        source = f" in {self.docid}" if self.docid else ""
        return f"{self.kind}: {self.slot}({self.one[0].name}, {self.fillers[0]}{place}){change}{source}"


def stored_corrections(db: Connection, *, only_of_entities: bool = False) -> dict[int, Correction]:
    """By number, the earliest first."""
    chosen = f"json_extract(correction, '$.kind') IN {_OF_ENTITIES}" if only_of_entities else "1"
    rows = db.execute(f"SELECT id, correction FROM corrections WHERE {chosen} ORDER BY id")
    return {id: loaded(Correction, text) for id, text in rows}


def store_correction(db: Connection, correction: Correction, id: int | None = None) -> int:
    number = db.execute("REPLACE INTO corrections VALUES (?, ?)", (id, dumped(correction))).lastrowid
    assert number
    return number


@dataclass(frozen=True)
class _Exported:
    format: str
    version: int
    corrections: list[Correction]


def exported(corrections: Iterable[Correction]) -> str:
    """A file that `correct` reads, for this database or another of the same documents."""
    return dumped(_Exported(_FORMAT, _VERSION, list(corrections))) + "\n"


def read_exported(path: Path) -> list[Correction] | None:
    """None if the file is of another kind."""
    text = read_text(path)
    if not re.search(f'"format"\\s*:\\s*"{_FORMAT}"', text):
        return None
    try:
        content = loaded(_Exported, text)
    except DecodeError as invalid:
        raise error(f"not a file of corrections: {invalid}", Where(str(path))) from None
    if content.version != _VERSION:
        raise error(f"this file has version {content.version}; kbpie reads {_VERSION}", Where(str(path)))
    if not all(
        each.one and (each.other if each.is_of_entities else each.fillers) for each in content.corrections
    ):
        raise error("a correction in this file names no entity or no filler", Where(str(path)))
    return content.corrections
