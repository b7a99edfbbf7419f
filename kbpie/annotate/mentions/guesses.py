"""First opinions on where the names are: the model's, the gazetteers', the caller's and those of acronyms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from kbpie.annotate.english import English
from kbpie.annotate.mentions.acronyms import Acronyms
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.mentions.type_names import NAME, ORG, PER, PLACE
from kbpie.annotate.mentions.usage import Usage
from kbpie.annotate.mentions.works import Works
from kbpie.annotate.model.model import Entities
from kbpie.annotate.text import Sentence

_MODEL_TYPES = {"PERSON": PER, "ORG": ORG, "GPE": PLACE, "LOC": PLACE} | dict.fromkeys(
    ("FAC", "EVENT", "PRODUCT", "WORK_OF_ART", "LAW"), NAME
)


@dataclass(frozen=True)
class KnownName:
    """A name that the caller is looking for, and so knows to be one."""

    text: str
    type: str | None = None

    @property
    def kind(self) -> str:
        """The type as names are first given it: PER, ORG, PLACE, or NAME if it is not known."""
        return {PER: PER, ORG: ORG, "GPE": PLACE}.get(self.type or "", NAME)


@dataclass(slots=True, eq=False)
class Guess:
    type: str
    first: int
    last: int
    source: Literal["model", "list", "acronym", "work", "caller"] = "model"

    @property
    def size(self) -> int:
        return self.last - self.first


@dataclass(slots=True)
class Guesses:
    """Those of one sentence, by token."""

    likely: dict[int, Guess] = field(default_factory=dict)
    known: dict[int, Guess] = field(default_factory=dict)
    """These are never cut, though they may be part of a longer name."""

    def at(self, position: int) -> Guess | None:
        return self.known.get(position) or self.likely.get(position)

    def over(self, one: int, other: int) -> Guess | None:
        """The guess that holds both tokens."""
        guess = self.known.get(one)
        if guess and guess.first <= other < guess.last:
            return guess
        guess = self.likely.get(one)
        return guess if guess and guess.first <= other < guess.last else None

    def is_person(self, one: int, other: int) -> bool:
        return (guess := self.over(one, other)) is not None and guess.type == PER

    def type_of(self, first: int, last: int) -> str | None:
        return guess.type if (guess := self.covering(first, last)) else None

    def covering(self, first: int, last: int) -> Guess | None:
        """The guess that covers half of these tokens."""
        if (work := self.known.get(first)) and work.source == "work":
            return work
        for guesses in self.likely, self.known:
            guess = guesses.get((first + last) // 2)
            if guess and 2 * (min(guess.last, last) - max(guess.first, first)) >= last - first:
                return guess
        return None


class Guesser:
    def __init__(self, english: English) -> None:
        self._lexicon, self._tokenizer = english.words, english.tokenizer
        self._works, self._acronyms = Works(english), Acronyms(english)
        self._famous: Phrases[str] = Phrases()
        countries = english.library.lexicon("places/countries")
        for type, names in (ORG, sorted(english.organisations)), (PLACE, countries):
            for name in names:
                if len(words := self._tokenizer.words(name)) > 1:
                    self._famous.add(words, type)

    def guess(
        self,
        sentences: list[Sentence],
        entities: dict[Sentence, Entities],
        known: Sequence[KnownName],
        usage: Usage,
    ) -> Iterator[Guesses]:
        """For each sentence in turn."""
        sought: Phrases[str] = Phrases()
        for name in known:
            sought.add(self._tokenizer.words(name.text.lower()), name.kind)
        earlier: Phrases[str] = Phrases()
        spelt_out: Phrases[str] = Phrases()
        for sentence in sentences:
            words = sentence.words
            fresh = [
                Guess(_MODEL_TYPES[label], first, last)
                for label, first, last in entities.get(sentence, ())
                if label in _MODEL_TYPES
            ]
            likely = _by_token(fresh)
            # The model reads a name once. Its later mentions take their guesses from that one.
            for first, last, types in earlier.longest(words):
                if likely.keys().isdisjoint(range(first, last)):
                    likely.update(dict.fromkeys(range(first, last), Guess(types[0], first, last)))
            for guess in fresh:
                earlier.add(
                    words[
                        guess.first + (sentence.lowers[guess.first] == "the" and guess.size > 1) : guess.last
                    ],
                    guess.type,
                )
            for spelt in self._acronyms.names(sentence):
                spelt_out.add(spelt, ORG)
            sure = [Guess(ORG, first, last, "acronym") for first, last, _ in spelt_out.longest(words)]
            sure[:0] = [
                Guess(types[0], first, last, "list")
                for first, last, types in self._famous.longest(words)
                # Where there is an Ann Macy, "Macy's" is hers and no shop.
                if words[first + 1 : last] != ["'s"] or not usage.follows_given_name(words[first])
            ]
            sure += [Guess(NAME, first, last, "work") for first, last in self._works.find(sentence)]
            yield Guesses(likely, _by_token([*sure, *self._sought_in(sentence, sought)]))

    def _sought_in(self, sentence: Sentence, sought: Phrases[str]) -> Iterator[Guess]:
        for first, last, types in sought.longest(sentence.lowers):
            lowers = sentence.lowers[first:last]
            has_capital = sentence.words[first:last] != lowers
            if has_capital or not self._lexicon["english/common_words"].issuperset(lowers):
                yield Guess(types[0], first, last, "caller")


def _by_token(guesses: list[Guess]) -> dict[int, Guess]:
    """Later ones take precedence."""
    return {position: guess for guess in guesses for position in range(guess.first, guess.last)}
