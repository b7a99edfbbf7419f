"""One statement of each fact about one entity: equal fillers merged, conflicts settled by confidence."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from kbpie.annotate.english import English
from kbpie.library.gazetteer import alternatives
from kbpie.names import Names
from kbpie.rules.extents import AMOUNTS
from kbpie.slots.shelf import Shelf, Wording

_SUPPORT = 0.3
"""The share of the remaining doubt that each further, independent statement of a fact removes."""
MOST_SUPPORT = 3
_NEARLY = 0.8


class Claim(Protocol):
    @property
    def slot(self) -> str: ...
    @property
    def confidence(self) -> float: ...
    @property
    def organisation(self) -> str | None: ...


C = TypeVar("C", bound=Claim)


@dataclass
class Answer(Generic[C]):
    """Claims that say the same thing, the most confident first."""

    claims: list[C]
    fillers: list[str]
    sources: dict[object, float] = field(default_factory=dict)

    @property
    def cited(self) -> C:
        """The most exact statement of those nearly as sure as the best: a whole date, the longest filler."""
        floor = _NEARLY * self.claims[0].confidence
        sure = [pair for pair in zip(self.claims, self.fillers, strict=True) if pair[0].confidence >= floor]
        return max(sure, key=lambda pair: (-pair[1].count("XX"), len(pair[1].split())))[0]

    @property
    def confidence(self) -> float:
        best, *others = self.sources.values()
        doubt = 1 - best
        for other in others[:MOST_SUPPORT]:
            doubt *= 1 - _SUPPORT * other
        return 1 - doubt


def _wording(answer: Answer[C]) -> Wording:
    return answer.fillers[0], answer.claims[0].organisation


class Settler:
    def __init__(self, english: English, names: Names) -> None:
        self._english, self._library = english, english.library
        self._slots = english.library.data.slots
        self._names = names
        self._synonyms: dict[str, dict[str, str]] = {}

    def grouped(self, claims: Iterable[tuple[C, str, object]]) -> dict[str, list[Answer[C]]]:
        """By slot. Each claim comes with its filler and its source. Only another source adds support."""
        by_slot: dict[str, list[Answer[C]]] = {}
        shelves: dict[str, Shelf[Answer[C]]] = {}
        for claim, filler, source in sorted(claims, key=lambda item: -item[0].confidence):
            if claim.slot not in by_slot:
                shelves[claim.slot] = Shelf(by_slot.setdefault(claim.slot, []), _wording, self._names)
            near = shelves[claim.slot].near((filler, claim.organisation))
            answer = next((known for known in near if self._agrees(claim, filler, known)), None)
            if answer is None:
                by_slot[claim.slot].append(answer := Answer([], []))
            answer.claims.append(claim)
            answer.fillers.append(filler)
            answer.sources.setdefault(source, claim.confidence)
        return by_slot

    def settle(self, claims: Iterable[tuple[C, str, object]]) -> list[Answer[C]]:
        by_slot = self.grouped(claims)
        for slot, answers in by_slot.items():
            answers.sort(key=lambda answer: -answer.confidence)
            if self._slots[slot].single:
                del answers[1:]
        shelves = {slot: Shelf(answers, _wording, self._names) for slot, answers in by_slot.items()}
        return [
            answer
            for slot, answers in by_slot.items()
            for answer in answers
            if not self._is_outweighed(slot, answer, shelves)
        ]

    def _is_outweighed(self, slot: str, answer: Answer[C], shelves: dict[str, Shelf[Answer[C]]]) -> bool:
        """Nobody is both parent and child of one person."""
        rivals = [
            name
            for name in shelves
            if slot in self._slots[name].excludes or name in self._slots[slot].excludes
        ]
        return any(
            rival.confidence > answer.confidence and self.same(slot, answer.fillers[0], rival.fillers[0])
            for name in rivals
            for rival in shelves[name].near((answer.fillers[0], None))
        )

    def _agrees(self, claim: C, filler: str, answer: Answer[C]) -> bool:
        here, there = claim.organisation, answer.claims[0].organisation
        if here != there and not (here and there and self.same_name(here, there, "ORG")):
            return False
        return self.same(claim.slot, filler, answer.fillers[0])

    def same(self, slot: str, one: str, other: str) -> bool:
        if one.casefold() == other.casefold():
            return True
        if self._slots[slot].aliases:
            return self._names.key(one) == self._names.key(other)
        return any(self._same_as(type, one, other) for type in self._slots[slot].filler)

    def _same_as(self, type: str, one: str, other: str) -> bool:
        kinds = self._english.kinds(type)
        if type == "DATE":
            return all(a == b or "X" in (a, b) for a, b in zip(one, other, strict=False))
        if type in AMOUNTS:
            return False
        if "PLACE" in kinds or type == "NATIONALITY":
            return self._names.same(one, other, "GPE")
        if "NAME" in kinds:
            return self.same_name(one, other, type)
        a, b = sorted((self._usual(type, one), self._usual(type, other)), key=len)
        rest = b.removesuffix(" " + a)
        return a == b or (
            rest != b and self._english.lemmas["distinguishing_modifier"].isdisjoint(rest.split())
        )

    def same_name(self, one: str, other: str, type: str) -> bool:
        short, full = sorted((one, other), key=len)
        is_whole = short.rpartition(" ")[2].lower() in self._english.words["organisations/legal_suffixes"]
        return self._names.same(one, other, type) or (
            not is_whole and self._names.shortens(short, full, type)
        )

    def _usual(self, type: str, filler: str) -> str:
        """A gazetteer's second column says which entries are synonyms."""
        term = self._english.tokenizer.term
        if type not in self._synonyms:
            rows = [
                row
                for name in self._library.data.types[type].gazetteer
                for row in self._library.gazetteer(name)
            ]
            self._synonyms[type] = {
                term(word): row[1] for row in rows if row[1] for word in (row[0], *alternatives(row[2]))
            }
        return term(self._synonyms[type].get(term(filler), filler))
