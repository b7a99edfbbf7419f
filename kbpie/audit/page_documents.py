"""How much of each document goes into the page: the sentences that hold a cited span, or all of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import Any

from kbpie.annotate.sentences import Splitter
from kbpie.annotate.text import Sentence
from kbpie.audit.evidence import Mark, joined, passages
from kbpie.corpus import Document
from kbpie.corpus.document import Block, Range
from kbpie.library import Library

_MARGIN = 300


class PageDocuments:
    def __init__(self, library: Library, *, whole: bool) -> None:
        self._whole = whole
        self._splitter = Splitter(library)
        self._sentences = cache(self._split)
        self._numbers: dict[Document, int] = {}
        self._cited: dict[Document, list[Range]] = {}

    def cite(self, document: Document, marks: Sequence[Mark]) -> dict[str, Any]:
        """The document's number, and the passages to show, with whether their paragraphs go on."""
        text = document.text
        shown = (
            passages(text, marks, _MARGIN) if self._whole else joined(self._around(document, marks), gap=1)
        )
        self._cited.setdefault(document, []).extend(shown)
        return {
            "document": self._numbers.setdefault(document, len(self._numbers)),
            "passages": [
                (start, end, int(start > 0 and text[start - 1] != "\n"), int(text[end : end + 1] not in "\n"))
                for start, end in shown
            ],
        }

    def to_list(self) -> list[dict[str, Any]]:
        return [
            {
                "source": document.source,
                "date": document.date and document.date.day.isoformat(),
                "excerpts": [(start, document.text[start:end]) for start, end in joined(cited, gap=1)],
                **({"raw": document.raw} if self._whole else {}),
            }
            for document, cited in self._cited.items()
        ]

    def _around(self, document: Document, marks: Sequence[Mark]) -> Iterable[Range]:
        for start, end in (mark.clean for mark in marks if mark.is_visible):
            opening, closing = (self._sentences(document, document.block_at(at)) for at in (start, end - 1))
            first = bisect_right(opening, start, key=attrgetter("end"))
            last = bisect_left(closing, end, key=attrgetter("start"))
            yield (
                min([start, *(sentence.start for sentence in opening[first : first + 1])]),
                max([end, *(sentence.end for sentence in closing[:last][-1:])]),
            )

    def _split(self, document: Document, block: Block) -> list[Sentence]:
        return self._splitter.split(replace(document, blocks=[block]))
