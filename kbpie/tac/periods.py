"""T1 to T4 as response and key files write them."""

import re
from contextlib import suppress
from datetime import date
from itertools import product

from kbpie.corpus import parse_day
from kbpie.errors import KbpieError, error
from kbpie.tac.columns import Line

DATE_ADVICE = "Write yyyy-mm-dd, with X for an unknown digit."
_DATE = re.compile(r"([0-9X]{4})(-?)([0-9X]{2})\2([0-9X]{2})")

Period = dict[str, date]
"""Open bounds are left out."""


def expand(text: str, *, latest: bool = False) -> date | None:
    """The earliest or latest day that fits a date with Xs. None if no day does."""
    if parts := _DATE.fullmatch(text.upper()):
        fields = _fitting(parts[1], 9999), _fitting(parts[3], 12), _fitting(parts[4], 31)
        for year, month, day in product(*(values[::-1] if latest else values for values in fields)):
            with suppress(ValueError):
                return date(year, month, day)
    return None


def is_normalised(text: str) -> bool:
    """TAC's yyyy-mm-dd, with X for an unknown digit."""
    return text.count("-") == 2 and text == text.upper() and expand(text) is not None


def read_date(line: Line, column: int) -> str:
    """A cell as a normalised date, also if a person or a spreadsheet has spelt it another way."""
    text = line[column].upper()
    parts = _DATE.fullmatch(text) or _DATE.fullmatch(f"{text}-XX") or _DATE.fullmatch(f"{text}-XX-XX")
    if parts and expand(parts[0]):
        return "-".join(parts.group(1, 3, 4))
    try:
        return parse_day(line[column]).isoformat()
    except KbpieError as fault:
        raise error(f"column {column}: {fault.problems[0].message}", line.where, DATE_ADVICE) from None


def read_bound(line: Line, column: int, name: str) -> date | None:
    """None if the bound is open, as one without a year is."""
    if line[column] in ("", "-") or (text := read_date(line, column)).startswith("XXXX"):
        return None
    return expand(text, latest=name in ("T2", "T4"))


def _fitting(field: str, highest: int) -> list[int]:
    digits = ("0123456789" if digit == "X" else digit for digit in field)
    return [value for choice in product(*digits) if 1 <= (value := int("".join(choice))) <= highest]
