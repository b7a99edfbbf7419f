"""One form for a filler that documents write in many."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date

from kbpie.library.rule_schema import Slot
from kbpie.names import Names

_PLACES = {"PLACE", "GPE", "CITY", "STATE", "COUNTRY", "NATIONALITY"}
_DATE = re.compile(r"(\d{4})(?:-(?:(\d\d)|XX)(?:-(?:(\d\d)|XX))?)?", re.ASCII)


def is_place(slot: Slot) -> bool:
    return _PLACES.issuperset(slot.filler)


def usual_form(filler: str, slot: Slot, names: Names) -> str:
    """A place or a nationality by the gazetteers' name for it: United States for U.S. and for American."""
    if _PLACES.isdisjoint(slot.filler):
        return filler
    return names.places.usual(filler)


def days_of(filler: str) -> tuple[date, date] | None:
    """The first and last day of a date, with or without its -XX. None if it has no year."""
    if parts := _DATE.fullmatch(filler):
        year, month, day = (int(part) if part else None for part in parts.groups())
        assert year is not None
        with suppress(ValueError):
            last = date(year, month or 12, day or monthrange(year, month or 12)[1])
            return date(year, 1 if month is None else month, 1 if day is None else day), last
    return None


def shared_part(first: str | None, last: str | None) -> str:
    """The day, month or year that holds both days."""
    if not first or not last:
        return ""
    return next((first[:size] for size in (10, 7, 4) if first[:size] == last[:size]), "")
