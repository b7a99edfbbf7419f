"""A regular expression from a pattern file, which may not exhaust time or memory."""

from dataclasses import dataclass
from functools import cached_property
from math import prod

import regex

from kbpie.errors import KbpieError, Where, error

_SECONDS = 1
_MOST_REPEATS = 100_000
_SPACE = regex.compile(r" |\\s")
_ANCHORS = regex.compile(r"(?<=^(?:\(\?\w+\))?)\^|(?<!\\)\$$")
_COUNT = regex.compile(r"(\))?\{(\d{1,12})")


@dataclass(frozen=True)
class Expression:
    pattern: "regex.Pattern[str]"
    where: Where

    def fits(self, word: str) -> bool:
        return self.match(word) is not None

    def match(self, word: str, *, partial: bool = False) -> "regex.Match[str] | None":
        """With `partial`, the beginning of a word that could fit is enough."""
        try:
            return self.pattern.fullmatch(word, partial=partial, timeout=_SECONDS)
        except TimeoutError:
            raise self._too_slow(word) from None

    @cached_property
    def takes_spaces(self) -> bool:
        return _SPACE.search(self.pattern.pattern) is not None

    def spans_in(self, text: str) -> list[tuple[int, int]]:
        """Where it fits a run of whole words."""
        try:
            return [found.span() for found in self._within.finditer(text, timeout=_SECONDS)]
        except TimeoutError:
            raise self._too_slow(text) from None

    @cached_property
    def _within(self) -> "regex.Pattern[str]":
        return regex.compile(rf"(?<!\w)(?:{_ANCHORS.sub('', self.pattern.pattern)})(?!\w)")

    def _too_slow(self, text: str) -> KbpieError:
        message = f"this regular expression takes too long on {text[:40]!r}"
        return error(message, self.where, "Avoid a repeat inside a repeat, such as (a+)+.")


def compile_expression(text: str) -> "regex.Pattern[str]":
    """Raises ValueError with the cause."""
    # Compiling writes out each counted repeat, and those of nested groups multiply.
    counts = [(bracket, int(count) or 1) for bracket, count in _COUNT.findall(text)]
    longest = max((count for bracket, count in counts if not bracket), default=1)
    if longest * prod(count for bracket, count in counts if bracket) > _MOST_REPEATS:
        raise ValueError(f"bad regular expression: its repeats multiply to over {_MOST_REPEATS:,}")
    try:
        return regex.compile(text)
    except (regex.error, RecursionError) as fault:
        raise ValueError(f"bad regular expression: {fault}") from None
