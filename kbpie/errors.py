"""What kbpie tells a user about a mistake in their input."""

import re
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """A user's text with the characters that a terminal would obey spelt out."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)


def one_line(text: str) -> str:
    """Harmless, and unable to pass for several lines of output."""
    return harmless(text).replace("\n", " ")


@dataclass(frozen=True, order=True)
class Where:
    """A place in a file. Lines and columns count from 1; 0 means unknown."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Problem:
    """One fault: its cause, its place and what to do about it."""

    message: str
    where: Where | None = None
    advice: str = ""
    is_warning: bool = False

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        severity = "warning" if self.is_warning else "error"
        advice = f"\n    {self.advice}" if self.advice else ""
        return harmless(f"{place}{severity}: {self.message}{advice}")


Report = Callable[[Problem], None]
"""Receives the problems that do not end a run, such as one unreadable document."""


def warn(problem: Problem) -> None:
    """The Report that the Python API uses unless given another."""
    warnings.warn(str(problem), stacklevel=2)


class KbpieError(Exception):
    """Input that kbpie cannot work with. The command line prints it without a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class DocumentError(KbpieError):
    """A document that kbpie cannot work with. A run over many reports it and goes on."""


def error(message: str, where: Where | None = None, advice: str = "") -> KbpieError:
    return KbpieError(Problem(message, where, advice))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Advice naming the closest known spelling, or nothing."""
    by_folded = {name.casefold(): name for name in known}
    swapped = [name for name in by_folded if sorted(name) == sorted(word.casefold())]
    close = get_close_matches(word.casefold(), swapped, n=1) or get_close_matches(
        word.casefold(), by_folded, n=1
    )
    return f"Did you mean '{by_folded[close[0]]}'?" if close else ""


def counted(count: int, singular: str, plural: str = "") -> str:
    """A count with its noun, whose plural by default adds an s."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"
