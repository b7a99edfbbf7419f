"""The stretches of a document that the model's entity recogniser is asked about. The fewer, the faster."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbpie.annotate.english import English
from kbpie.annotate.mentions.usage import capitals
from kbpie.annotate.model.model import Entities, Model
from kbpie.annotate.text import Annotated, Sentence

_CONTEXT = 2
"""Tokens on each side of a name. More change few of the small model's answers."""


class Excerpt(NamedTuple):
    sentence: Sentence
    first: int
    last: int


class Excerpts:
    def __init__(self, english: English) -> None:
        words = english.words
        self._ignored = words["never_a_name"]
        self._settled = self._ignored | words["places/countries"] | words["nationalities"]
        self._settled |= (
            words["titles"] - words["people/surnames"] | words["dateline_month"] - english.genders.keys()
        )
        self._plain = words["english/common_words"] - words["people/surnames"] - english.genders.keys()

    def entities(self, texts: Sequence[Annotated], model: Model) -> dict[Sentence, Entities]:
        """What the model finds in them, by tokens of the whole sentence."""
        excerpts = [excerpt for text in texts for excerpt in self._of(text)]
        answers = model.entities([sentence.words[first:last] for sentence, first, last in excerpts])
        found: dict[Sentence, Entities] = {}
        for (sentence, start, _), entities in zip(excerpts, answers, strict=True):
            found.setdefault(sentence, []).extend(
                (label, start + first, start + last) for label, first, last in entities
            )
        return found

    def _of(self, text: Annotated) -> Iterator[Excerpt]:
        """Around each run of capitalised words that is new to the document and that no list settles."""
        seen: set[tuple[str, ...]] = set()
        for sentence in text.sentences:
            start = end = 0
            for first, last in self._runs(sentence):
                run = tuple(sentence.words[first:last])
                is_plain_opening = last == 1 and sentence.lowers[0] in self._plain
                if is_plain_opening or run in seen or self._settled.issuperset(sentence.lowers[first:last]):
                    continue
                seen.add(run)
                if first - _CONTEXT > end:
                    if end:
                        yield Excerpt(sentence, start, end)
                    start = first - _CONTEXT
                end = last + _CONTEXT
            if end:
                yield Excerpt(sentence, start, end)

    def _runs(self, sentence: Sentence) -> Iterator[tuple[int, int]]:
        first = last = 0
        for position in capitals(sentence):
            if sentence.lowers[position] not in self._ignored:
                if position > last:
                    if last:
                        yield first, last
                    first = position
                last = position + 1
        if last:
            yield first, last
