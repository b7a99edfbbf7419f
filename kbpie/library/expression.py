"""A regular expression from a pattern file, which may not exhaust time or memory."""

from dataclasses import dataclass
from math import prod

import regex

from kbpie.errors import Where, error

_SECONDS = 1
_MOST_REPEATS = 100_000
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
            message = f"this regular expression takes too long on {word[:40]!r}"
            raise error(message, self.where, "Avoid a repeat inside a repeat, such as (a+)+.") from None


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
