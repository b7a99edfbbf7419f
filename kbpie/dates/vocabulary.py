"""The one-token parts of date patterns, and which of them a word matches."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kbpie.library.expression import Expression

Fields = dict[str, str]

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_PLAIN = str.maketrans("‐‑‒–—―−\x96\x97’‘\x92“”", "---------'''\"\"")
_MOST_WORDS = 1 << 16


class Term(NamedTuple):
    values: dict[str, str]
    """By word."""
    regex: Expression | None = None
    field: str | None = None
    capitalised: bool = False
    groups: tuple[tuple[str, "Term"], ...] = ()
    """The regex's named groups, each with the term that reads it."""

    def value(self, word: str) -> str:
        if value := self.values.get(fold(word)):
            return value
        number = _NUMBER.search(word.replace(",", ""))
        return number[0] if number else ""


@dataclass(frozen=True, eq=False)
class Atom:
    """Matches one token. It is compared by identity, which is quick."""

    term: Term

    @property
    def is_read(self) -> bool:
        return bool(self.term.field or self.term.groups)

    def read(self, word: str) -> Iterator[tuple[str, str]]:
        term = self.term
        if term.field:
            yield term.field, term.value(word)
        if term.groups and term.regex and (match := term.regex.match(word)):
            for name, group in term.groups:
                if match[name] and group.field:
                    yield group.field, group.value(match[name])


Atoms = frozenset[Atom]


class Vocabulary(dict[str, Atoms]):
    """Makes atoms, and then maps a word to those that it matches."""

    def __init__(self) -> None:
        self._by_word: dict[str, list[Atom]] = {}
        self._by_regex: dict[Expression, list[Atom]] = {}
        self._by_initial: dict[str, list[tuple[Expression, list[Atom]]]] = {}
        self._made: dict[object, Atom] = {}
        self._classes: dict[Atoms, Atoms] = {}

    def atom(self, term: Term) -> Atom:
        key = tuple(term.values.items()), term.regex, term.field, term.capitalised, bool(term.groups)
        if key not in self._made:
            atom = self._made[key] = Atom(term)
            for word in term.values:
                self._by_word.setdefault(word, []).append(atom)
            if term.regex:
                self._by_regex.setdefault(term.regex, []).append(atom)
        return self._made[key]

    def __missing__(self, word: str) -> Atoms:
        found = [atom for regex, atoms in self._regexes(word[0]) if regex.match(word) for atom in atoms]
        for atom in self._by_word.get(fold(word), ()):
            if not (atom.term.capitalised and word.islower()):
                found.append(atom)
        if len(self) > _MOST_WORDS:
            self.clear()
        # Equal sets are one object, so that looking one up never compares its members.
        matched = frozenset(found)
        self[word] = shared = self._classes.setdefault(matched, matched)
        return shared

    def _regexes(self, initial: str) -> list[tuple[Expression, list[Atom]]]:
        """The few that a word with this first character could fit."""
        if initial not in self._by_initial:
            self._by_initial[initial] = [
                (regex, atoms)
                for regex, atoms in self._by_regex.items()
                if regex.match(initial, partial=True)
            ]
        return self._by_initial[initial]


def fold(word: str) -> str:
    """A token in lower case, with one kind of dash, of apostrophe and of quotation mark."""
    return word.lower() if word.isascii() else word.lower().translate(_PLAIN)
