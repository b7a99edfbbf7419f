"""Mentions that are told, not guessed: labelled spans, and expressions over several tokens. They win."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from kbpie.annotate.english import English
from kbpie.annotate.model.model import Model
from kbpie.annotate.text import Annotated, Mention, Sentence

_CHUNK = re.compile(r"\S*[^\w\s]\w\S*")
"""Text with no space that the tokeniser may have cut: KB-2041."""
_NAME = "NAME"

Found = dict[Sentence, list[tuple[int, int, tuple[str, ...]]]]
"""By sentence: a first token, the token after, and types."""


class GivenMentions:
    def __init__(self, english: English, model: Model) -> None:
        self._english, self._model, library = english, model, english.library
        self._by_label: dict[str, tuple[str, ...]] = defaultdict(tuple)
        self._asks_model = False
        self._expressions = []
        for name, kind in library.data.types.items():
            is_own = not library.is_built_in("types", name)
            self._asks_model |= is_own and bool(kind.labels)
            for label in kind.labels:
                self._by_label[label] = (
                    (name, *self._by_label[label]) if is_own else (*self._by_label[label], name)
                )
            if (known := library.expression("types", name)) and (is_own or known.takes_spaces):
                self._expressions.append((name, known))
        self._own = {name for name in library.data.types if not library.is_built_in("types", name)}

    def find(self, texts: Sequence[Annotated]) -> Found:
        """The surest last: what an expression fits, what the model labels, what comes with the text."""
        found: Found = defaultdict(list)
        sentences = [sentence for text in texts for sentence in text.sentences]
        for sentence in sentences:
            for start, end, type in self._fitting(sentence):
                first, last = _tokens(sentence, start, end)
                if last - first > 1 and (sentence.starts[first], sentence.ends[last - 1]) == (start, end):
                    found[sentence].append((first, last, (type,)))
        answers = self._model.entities([sentence.words for sentence in sentences]) if self._asks_model else ()
        for sentence, entities in zip(sentences, answers, strict=False):
            for label, first, last in entities:
                if types := tuple(type for type in self._by_label.get(label, ()) if type in self._own):
                    found[sentence].append((first, last, types))
        for text in texts:
            for sentence, span in self._spans(text):
                found[sentence].append(span)
        return found

    def _fitting(self, sentence: Sentence) -> Iterator[tuple[int, int, str]]:
        for name, expression in self._expressions:
            whole = [(sentence.start, sentence.text)]
            chunks = ((sentence.start + one.start(), one[0]) for one in _CHUNK.finditer(sentence.text))
            for offset, text in whole if expression.takes_spaces else chunks:
                yield from ((offset + start, offset + end, name) for start, end in expression.spans_in(text))

    def _spans(self, text: Annotated) -> Iterator[tuple[Sentence, tuple[int, int, tuple[str, ...]]]]:
        """One that starts or ends inside a word takes all of that word."""
        ends = [sentence.end for sentence in text.sentences] if text.document.spans else []
        for start, end, label in text.document.spans:
            if (types := self._by_label.get(label)) and (number := bisect_right(ends, start)) < len(ends):
                first, last = _tokens(sentence := text.sentences[number], start, end)
                if first < last:
                    yield sentence, (first, last, tuple(filter(self._own.__contains__, types)) or types)

    def place(self, text: Annotated, found: Found) -> None:
        """Each takes the place of the mentions that it overlaps."""
        for sentence in text.sentences:
            for first, last, types in (*self._listed(sentence), *found.get(sentence, ())):
                is_name = _NAME in self._english.kinds(types[0])
                sentence.put(Mention(sentence, first, last, types, "name" if is_name else "value"))

    def _listed(self, sentence: Sentence) -> Iterator[tuple[int, int, tuple[str, ...]]]:
        """What a user's own list holds is nothing else, though it looks like a name."""
        for mention in sentence.mentions if self._own else ():
            if types := tuple(filter(self._own.__contains__, mention.types)):
                yield mention.first, mention.last, types


def _tokens(sentence: Sentence, start: int, end: int) -> tuple[int, int]:
    return bisect_right(sentence.ends, start), bisect_left(sentence.starts, end)
