"""Lengths of time, and adding them to a day."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date

MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "season": 3, "year": 12, "decade": 120, "century": 1200}
_DAYS = {"second": 1 / 86400, "minute": 1 / 1440, "hour": 1 / 24, "day": 1, "weekend": 7, "week": 7}
_CODES = {
    "second": "PT{}S",
    "minute": "PT{}M",
    "hour": "PT{}H",
    "day": "P{}D",
    "weekend": "P{}WE",
    "week": "P{}W",
    "month": "P{}M",
    "quarter": "P{}Q",
    "year": "P{}Y",
    "decade": "P{}DE",
    "century": "P{}CE",
}


@dataclass(frozen=True, slots=True)
class Length:
    """A number of units. `day + length` and `day - length` stop at the ends of the calendar."""

    count: float
    unit: str

    def __neg__(self) -> "Length":
        return Length(-self.count, self.unit)

    def __radd__(self, day: date) -> date:
        months = self.count * MONTHS_IN.get(self.unit, 0)
        days = self.count * _DAYS.get(self.unit, 0) + (months - int(months)) * 30
        year, month = divmod(day.year * 12 + day.month - 1 + int(months), 12)
        if not date.min.year <= year <= date.max.year:
            return date.min if self.count < 0 else date.max
        if months:
            day = date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
        return date.fromordinal(min(max(day.toordinal() + int(days), 1), date.max.toordinal()))

    def __rsub__(self, day: date) -> date:
        return day + -self


def duration_value(count: float | None, unit: str) -> str:
    return _CODES[unit].format("X" if count is None else f"{count:g}")


def count_of(fields: dict[str, str]) -> float | None:
    """None for "several"."""
    count = fields.get("count", "1")
    return None if count == "X" else float(count) * int(fields.get("times", 1))
