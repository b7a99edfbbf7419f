"""What one document shows of who an entity is, and what several show together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt

_MOST_TERMS = 3_000
_MOST_NAMES = 12


@dataclass(frozen=True, slots=True, eq=False)
class Appearance:
    docid: str
    name: str
    """Its fullest in the document."""
    type: str
    """PER, ORG, NAME if unknown, or a type of the user's."""
    aliases: tuple[str, ...] = ()
    context: tuple[Mapping[str, float], ...] = ()
    """Telling words with their weights, in parts that add up. A document's entities share one part."""
    traits: tuple[tuple[str, str], ...] = ()
    """Slots that tell namesakes apart, each with a folded value."""
    born: int | None = None
    country: str = ""
    """The one in whose setting it is named."""
    entry: str = ""
    """The KB entry that it surely is."""
    age: int | None = None
    sides: frozenset[int] = frozenset()
    """A user has said that those with n and those with -n are different."""

    @property
    def key(self) -> tuple[str, str]:
        return self.docid, self.name


class Party:
    """Appearances that are taken for one entity. The first has the fullest name."""

    def __init__(self, members: Iterable[Appearance]) -> None:
        self.members: list[Appearance] = []
        self.names: dict[tuple[str, str], Appearance] = {}
        """By name and type, its first bearer."""
        self.aliases: set[str] = set()
        self.docids: set[str] = set()
        self.traits: dict[str, set[str]] = {}
        self.born: set[int] = set()
        self.ages: set[int] = set()
        self.countries: set[str] = set()
        self.entries: set[str] = set()
        self.sides: set[int] = set()
        self._terms: dict[str, float] = {}
        self._square = 0.0
        self._summed = 0
        self.take(members)

    @property
    def first(self) -> Appearance:
        return self.members[0]

    def take(self, members: Iterable[Appearance]) -> None:
        for member in members:
            self.members.append(member)
            if len(self.names) < _MOST_NAMES:
                self.names.setdefault((member.name, member.type), member)
            self.aliases.update(member.aliases)
            self.docids.add(member.docid)
            for slot, value in member.traits:
                self.traits.setdefault(slot, set()).add(value)
            self.sides |= member.sides
            if member.born:
                self.born.add(member.born)
            if member.age:
                self.ages.add(member.age)
            if member.country:
                self.countries.add(member.country)
            if member.entry:
                self.entries.add(member.entry)

    @property
    def terms(self) -> dict[str, float]:
        """Summed when first asked for, since most names settle the matter without them."""
        terms = self._terms
        for member in self.members[self._summed :]:
            has_room = len(terms) < _MOST_TERMS
            for part in member.context:
                for term, weight in part.items():
                    if (old := terms.get(term, 0)) or has_room:
                        terms[term] = old + weight
                        self._square += weight * (2 * old + weight)
        self._summed = len(self.members)
        return terms

    def cosine(self, other: "Party") -> float:
        few, many = sorted((self.terms, other.terms), key=len)
        shared = sum(weight * many[term] for term, weight in few.items() if term in many)
        return shared and shared / sqrt(self._square * other._square)
