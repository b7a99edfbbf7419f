"""Dates of birth as lists write them."""

import re
from collections.abc import Iterable

from kbpie.linking.kb.entry import Birth

_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def births(dates: Iterable[str]) -> list[Birth]:
    """The years of each: 24 Aug 1951, circa 1941, 1944 to 1946. A day counts only if written yyyy-mm-dd."""
    found = []
    for text in dates:
        if years := [int(year) for year in _YEAR.findall(text)]:
            slack = 2 * ("circa" in text.lower())
            day = _ISO_DAY.match(text.strip())
            found.append(Birth(min(years) - slack, max(years) + slack, day[0] if day else ""))
    return found
