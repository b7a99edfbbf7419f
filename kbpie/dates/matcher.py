"""Matching many token patterns at once, through a tree of states that grows as the text needs it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from kbpie.dates.tokens import fold
from kbpie.library.expression import Expression

Fields = dict[str, str]
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


@dataclass(frozen=True, eq=False)
class Atom:
    """Matches one token, and gives its value to `field`."""

    values: dict[str, str]
    regex: Expression | None = None
    field: str | None = None
    capitalised: bool = False

    def value(self, word: str) -> str:
        return self.values.get(fold(word)) or _first_number(word)


def _first_number(word: str) -> str:
    number = _NUMBER.search(word.replace(",", ""))
    return number[0] if number else ""


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Pattern", ...]


Pattern = tuple[Atom | Choice, ...]
_Captures = tuple[tuple[Atom, int], ...]
_Thread = tuple[int, Pattern, _Captures]
"""A pattern's number, what is left of it, and how many tokens in each field was seen."""


class Vocabulary:
    """Makes atoms, and knows which of them a word matches."""

    def __init__(self) -> None:
        self._by_word: dict[str, list[Atom]] = {}
        self._by_regex: dict[Expression, list[Atom]] = {}
        self._made: dict[object, Atom] = {}
        self.atoms_of = lru_cache(maxsize=1 << 16)(self._atoms_of)

    def atom(
        self,
        values: dict[str, str],
        regex: Expression | None = None,
        field: str | None = None,
        capitalised: bool = False,
    ) -> Atom:
        key = tuple(values.items()), regex, field, capitalised
        if key not in self._made:
            atom = self._made[key] = Atom(values, regex, field, capitalised)
            for word in values:
                self._by_word.setdefault(word, []).append(atom)
            if regex:
                self._by_regex.setdefault(regex, []).append(atom)
        return self._made[key]

    def _atoms_of(self, word: str) -> frozenset[Atom]:
        fitting = [atom for regex, atoms in self._by_regex.items() if regex.fits(word) for atom in atoms]
        listed = [
            atom for atom in self._by_word.get(fold(word), ()) if not (atom.capitalised and word.islower())
        ]
        return frozenset(fitting + listed)


class _State(dict[frozenset[Atom], "_State | None"]):
    """Maps the atoms that the next token matches to the next state."""

    def __init__(self, threads: Iterable[_Thread], depth: int, step: int) -> None:
        self.depth, self.step = depth, step
        self.waiting: list[tuple[Atom, _Thread]] = []
        self.complete: list[tuple[int, _Captures]] = []
        pending, seen = list(threads)[::-1], set()
        while pending:
            number, rest, captures = thread = pending.pop()
            if thread in seen:
                continue
            seen.add(thread)
            if not rest:
                self.complete.append((number, captures))
            elif isinstance(head := rest[0], Atom):
                self.waiting.append((head, (number, rest[1:], captures)))
            else:
                pending += [(number, option[::step] + rest[1:], captures) for option in head.options[::-1]]

    def __missing__(self, atoms: frozenset[Atom]) -> "_State | None":
        threads = [
            (number, rest, (*captures, (atom, self.depth)) if atom.field else captures)
            for atom, (number, rest, captures) in self.waiting
            if atom in atoms
        ]
        state = self[atoms] = _State(threads, self.depth + 1, self.step) if threads else None
        return state


class Matcher:
    """Reads rightwards from a token, or leftwards if `step` is -1."""

    def __init__(self, patterns: Sequence[Pattern], vocabulary: Vocabulary, step: int = 1) -> None:
        self._patterns, self._vocabulary, self._step = patterns, vocabulary, step
        self._root: _State | None = None

    @property
    def root(self) -> _State:
        if self._root is None:
            threads = [(number, pattern[:: self._step], ()) for number, pattern in enumerate(self._patterns)]
            self._root = _State(threads, 0, self._step)
        return self._root

    def ends(self, words: list[str], start: int) -> list[_State]:
        """The states at which some pattern is complete, shortest match first."""
        found = []
        state: _State | None = self._root or self.root
        atoms_of, step, size = self._vocabulary.atoms_of, self._step, len(words)
        while state is not None and 0 <= start < size:
            state = state[atoms_of(words[start])]
            if state is not None and state.complete:
                found.append(state)
            start += step
        return found

    def matches(self, words: list[str], start: int) -> Iterator[tuple[int, int, Fields]]:
        """Each match as its pattern's number, its number of tokens and its fields; longest first."""
        for state in reversed(self.ends(words, start)):
            for number, captures in state.complete:
                fields: Fields = {}
                for atom, depth in captures:
                    assert atom.field
                    value = atom.value(words[start + depth * self._step])
                    if atom.field == "count" and "X" not in (fields.get("count", "X"), value):
                        value = str(float(fields["count"]) + float(value))  # twenty-two; two and a half
                    fields[atom.field] = value
                yield number, state.depth, fields
