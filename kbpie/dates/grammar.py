"""Finding what a text says of time, before any calendar is consulted."""

from collections.abc import Iterator
from dataclasses import dataclass

from kbpie.dates.matcher import Matcher
from kbpie.dates.notation import Notation
from kbpie.dates.tokens import Tokens
from kbpie.dates.vocabulary import Fields
from kbpie.errors import Where
from kbpie.library import Library
from kbpie.library.date_schema import DateContext, DateRule


@dataclass(slots=True)
class Reading:
    """The tokens from `first` up to `stop`, as a rule reads them."""

    rule: DateRule
    first: int
    stop: int
    range: tuple[int, int]
    fields: Fields
    borrowed: tuple[int, int] | None = None
    """Characters beside it that gave some of the fields, as "1990-" does for "95"."""
    parts: tuple[Fields, ...] = ()
    """What narrows it, widest first: the "March" and the "first Monday of" before "last year"."""


class _Context:
    def __init__(self, context: DateContext, notation: Notation, where: Where) -> None:
        self.sides = [
            (Matcher([notation.any_of(patterns, where)], step), step)
            for patterns, step in ((context.preceded_by, -1), (context.followed_by, 1))
            if patterns
        ]

    def holds(self, tokens: Tokens, first: int, stop: int) -> bool:
        for side, step in self.sides:  # noqa: SIM110 - all() costs a generator on the hottest path
            if not side.ends(tokens, stop if step > 0 else first - 1):
                return False
        return True

    def lend(self, tokens: Tokens, reading: Reading) -> None:
        for side, step in self.sides:
            edge = reading.stop if step > 0 else reading.first - 1
            _, size, captures = next(side.matches(tokens, edge))
            if captures:
                reading.fields = side.fields(tokens, edge, captures) | reading.fields
                start = reading.stop if step > 0 else reading.first - size
                reading.borrowed = tokens.range(start, start + size)


class Grammar:
    def __init__(self, library: Library, notation: Notation) -> None:
        self._rules: list[tuple[DateRule, list[_Context], list[_Context]]] = []
        patterns = []
        for rule in sorted(library.data.dates, key=lambda rule: rule.means != "nothing"):
            patterns.append(notation.any_of(rule.words, library.where("dates", rule.id, "words")))
            when, unless = (
                [_Context(context, notation, library.where("dates", rule.id, key)) for context in contexts]
                for key, contexts in (("when", rule.when), ("unless", rule.unless))
            )
            self._rules.append((rule, when, unless))
        self._matcher = Matcher(patterns)

    def read(self, tokens: Tokens) -> Iterator[Reading]:
        """From left to right, the longest match whose conditions hold."""
        stop = 0
        for first in self._matcher.starts(tokens):
            if first >= stop and (reading := self._read_at(tokens, first)):
                stop = reading.stop
                if reading.rule.means != "nothing":
                    yield reading

    def _read_at(self, tokens: Tokens, first: int) -> Reading | None:
        for number, size, captures in self._matcher.matches(tokens, first):
            stop = first + size
            if (held := self._held(number, tokens, first, stop)) is None:
                continue
            rule = self._rules[number][0]
            if size > 1 and rule.means == "date" and self._opens_no_date(tokens, stop - 1):
                continue
            fields = rule.sets | self._matcher.fields(tokens, first, captures)
            reading = Reading(rule, first, stop, tokens.range(first, stop), fields)
            for context in held:
                context.lend(tokens, reading)
            return reading
        return None

    def _held(self, number: int, tokens: Tokens, first: int, stop: int) -> list[_Context] | None:
        """The `when` that holds, if the rule has any. None if its conditions fail."""
        _, when, unless = self._rules[number]
        held = []
        for context in when:
            if context.holds(tokens, first, stop):
                held.append(context)
                break
        if when and not held:
            return None
        for context in unless:
            if context.holds(tokens, first, stop):
                return None
        return held

    def _opens_no_date(self, tokens: Tokens, first: int) -> bool:
        """Whether a rule that means nothing starts here, as at the 1200 of "in March, 1200 jobs"."""
        return any(
            size > 1
            and self._rules[number][0].means == "nothing"
            and self._held(number, tokens, first, first + size) is not None
            for number, size, _ in self._matcher.matches(tokens, first)
        )
