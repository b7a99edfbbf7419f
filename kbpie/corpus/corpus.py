"""What raw files and an index both offer, and the order in which both rank documents.

A search ranks a document by the first of the names that it holds, then by whether that name is in its
opening words, and last by a hash of its id, which samples all sources and years evenly.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Generic, TypeVar

from kbpie.corpus.record import Record
from kbpie.corpus.words import fold

Key = TypeVar("Key", bound=Hashable)
Phrase = tuple[bytes, ...]

OPENING_WORDS = 60

_RELEASE = re.compile(r"\.LDC\d{4}[A-Z]\d+$")


@dataclass(frozen=True)
class Found(Generic[Key]):
    matches: dict[Key, list[Record]]
    """For every key, the documents that hold one of its names, likeliest first."""
    fetched: dict[str, Record]
    """The documents asked for by id, under the id that was asked for."""


class Corpus(ABC):
    @abstractmethod
    def records(self) -> Iterator[Record]:
        """Every document, in the order of its files."""

    @abstractmethod
    def search(
        self, wanted: Mapping[Key, Sequence[str]], limit: int | None = None, docids: Iterable[str] = ()
    ) -> Found[Key]:
        """In one pass, find the documents for each key, or the first `limit`, and fetch `docids`.

        Give each key's most telling name first. Names match as whole words, whatever their case, accents
        and punctuation.
        """

    def without(self, files: Collection[Path]) -> "Corpus":
        """One that never opens these files, given by their real paths."""
        return self

    def fetch(self, docids: Iterable[str]) -> dict[str, Record]:
        """The documents that exist, under the ids asked for. An id's `.LDC...` suffix is optional."""
        nothing: dict[str, list[str]] = {}
        return self.search(nothing, docids=docids).fetched


def phrases(names: Iterable[str]) -> list[Phrase]:
    return list(dict.fromkeys(filter(None, (tuple(fold(name).split()) for name in names))))


def gap(phrase: Phrase) -> int:
    """How many words may stand inside a name: "Ann Lee" also finds "Ann T. Lee"."""
    return int(len(phrase) == 2 and phrase[0] != phrase[1] and phrase[0].isascii())


def lot(docid: str) -> int:
    """The number that breaks ties between documents."""
    return int.from_bytes(blake2b(docid.encode(), digest_size=7).digest())


def bare_id(docid: str) -> str:
    return _RELEASE.sub("", docid) if ".LDC" in docid else docid


def closest(docid: str, records: Iterable[Record]) -> Record:
    """Of the documents that share a bare id, the one with exactly this id, or else the plainest."""
    return min(records, key=lambda record: (record.id != docid, record.id))
