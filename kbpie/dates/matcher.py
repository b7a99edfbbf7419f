"""Matching many token patterns at once, through a tree of states that grows as the text needs it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count, repeat
from operator import is_not

from kbpie.dates.tokens import Tokens
from kbpie.dates.vocabulary import Atom, Atoms, Fields


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Pattern", ...]


Pattern = tuple[Atom | Choice, ...]
Captures = tuple[tuple[Atom, int], ...]
_Thread = tuple[int, Pattern, Captures]
"""A pattern's number, what is left of it, and how many tokens in each field was seen."""


class _State(dict[Atoms, "_State | None"]):
    """Maps the atoms that the next token matches to the next state."""

    def __init__(self, threads: Iterable[_Thread], depth: int, step: int) -> None:
        self.depth, self.step = depth, step
        self.waiting: list[tuple[Atom, _Thread]] = []
        self.complete: list[tuple[int, Captures]] = []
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

    def __missing__(self, atoms: Atoms) -> "_State | None":
        threads = [
            (number, rest, (*captures, (atom, self.depth)) if atom.is_read else captures)
            for atom, (number, rest, captures) in self.waiting
            if atom in atoms
        ]
        state = self[atoms] = _State(threads, self.depth + 1, self.step) if threads else None
        return state


class Matcher:
    """Reads rightwards from a token, or leftwards if `step` is -1."""

    def __init__(self, patterns: Sequence[Pattern], step: int = 1) -> None:
        self._patterns, self._step = patterns, step

    @cached_property
    def _root(self) -> _State:
        threads = [(number, pattern[:: self._step], ()) for number, pattern in enumerate(self._patterns)]
        return _State(threads, 0, self._step)

    def ends(self, tokens: Tokens, start: int) -> list[_State]:
        """The states at which some pattern is complete, shortest match first."""
        found = []
        state: _State | None = self._root
        atoms, step = tokens.atoms, self._step
        # The atoms end with a class that nothing matches, which is also what lies before the first.
        while state is not None and (state := state[atoms[start]]) is not None:
            if state.complete:
                found.append(state)
            start += step
        return found

    def starts(self, tokens: Tokens) -> Iterator[int]:
        """The tokens at which a rightward match begins."""
        atoms = tokens.atoms
        states = list(map(self._root.__getitem__, atoms))
        for first in compress(count(), map(is_not, states, repeat(None))):
            state, place = states[first], first
            while state is not None and not state.complete:
                place += 1
                state = state[atoms[place]]
            if state is not None:
                yield first

    def matches(self, tokens: Tokens, start: int) -> Iterator[tuple[int, int, Captures]]:
        """Each match as its pattern's number, its number of tokens and its captures; longest first."""
        for state in reversed(self.ends(tokens, start)):
            for number, captures in state.complete:
                yield number, state.depth, captures

    def fields(self, tokens: Tokens, start: int, captures: Captures) -> Fields:
        fields: Fields = {}
        for atom, depth in captures:
            for field, value in atom.read(tokens.words[start + depth * self._step]):
                if field == "count" and "X" not in (fields.get("count", "X"), value):
                    value = str(float(fields["count"]) + float(value))  # twenty-two; two and a half
                fields[field] = value
        return fields
