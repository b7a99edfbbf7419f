"""The grammar of dates as a pattern file writes it."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from kbpie.errors import did_you_mean
from kbpie.library.expression import compile_expression
from kbpie.library.section import OneOrMore, Strict

_FIELDS = {
    "century": (r"[1-9]\d?", "an ordinal from 1 to 99"),
    "decade": (r"\d{0,3}0", "the decade's first year, such as 1990 or 90"),
    "year": (r"\d{1,4}", "a year"),
    "short_year": (r"\d\d?", "the last two digits of a year"),
    "era": ("BC|AD", "BC or AD"),
    "half": ("[12]", "1 or 2"),
    "quarter": ("[1-4]", "1 to 4"),
    "season": ("SP|SU|FA|WI", "SP, SU, FA or WI"),
    "month": ("[1-9]|1[0-2]", "1 to 12"),
    "day": (r"[1-9]|[12]\d|3[01]", "1 to 31"),
    "weekday": ("[1-7]", "1 (Monday) to 7"),
    "holiday": (
        r"(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])( [1-7])?|easter([+-]\d\d?)?",
        "mm-dd; 'mm-dd 4' for the first Thursday from that day on; or easter-2",
    ),
    "count": (r"\d{1,4}(\.\d+)?|X", "a number, or X for an unknown one"),
    "times": (r"\d{1,4}", "a whole number"),
    "unit": (
        "second|minute|hour|day|weekend|week|month|quarter|year|decade|century",
        "second, minute, hour, day, weekend, week, month, quarter, year, decade or century",
    ),
    "grain": ("day|week|month|year", "day, week, month or year"),
    "direction": ("-1|0|1", "-1 (last), 0 (this) or 1 (next)"),
    "nth": (r"-1|[1-9]|[12]\d|3[01]", "an ordinal from 1 to 31, or -1 for the last"),
    "order": ("day-first|month-first", "day-first or month-first"),
    "origin": ("document|story|scene|next|none", "document, story, scene, next or none"),
    "modifier": ("start|mid|end|approx", "start, mid, end or approx"),
    "value": (r"\S+", "a TIMEX2 value"),
}
_WORD_FIELDS = {"era", "season", "holiday", "unit", "grain", "direction", "origin", "modifier", "order"}


def _check(field: str, *values: str) -> None:
    if field not in _FIELDS:
        advice = did_you_mean(field, _FIELDS) or f"The fields are {', '.join(_FIELDS)}."
        raise ValueError(f"a date has no field '{field}'. {advice}")
    shape, expected = _FIELDS[field]
    for value in values:
        if not re.fullmatch(shape, value):
            raise ValueError(f"'{value}' is not a value of '{field}': expected {expected}")


class DateTerm(Strict):
    """A class of words. A pattern reads its value with <name>, or only matches it with $name."""

    field: str | None = Field(None, description="The part of a date that these words give.")
    words: dict[str, OneOrMore[str]] = Field({}, description="By value, the words that mean it.")
    case: Literal["any", "capitalised"] = Field("any", description="How the words must be written.")
    regex: str | None = Field(
        None,
        description="One token, case-sensitive. Its digits are the value, or each group is read as the term "
        "that it is named after.",
    )

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if self.field:
            _check(self.field, *self.words)
        if self.regex and self.field in _WORD_FIELDS:
            raise ValueError(f"a regex gives digits, which '{self.field}' does not take. List words instead.")
        compile_expression(self.regex or "")
        return self


class DateContext(Strict):
    """Holds when both of its parts do."""

    preceded_by: OneOrMore[str] = Field([], description="Words just before the match.")
    followed_by: OneOrMore[str] = Field([], description="Words just after the match.")


class DateRule(Strict):
    id: str = Field(description="Unique. The id of a built-in rule replaces that rule.")
    words: OneOrMore[str] = Field(description="Token sequences. The longest match wins.")
    means: Literal["date", "offset", "duration", "part", "nothing"] = "date"
    sets: dict[str, str] = Field({}, description="Fields that the words imply.")
    when: OneOrMore[DateContext] = Field([], description="One of these must hold. It may read fields too.")
    unless: OneOrMore[DateContext] = Field([], description="None of these may hold.")
    examples: list[str] = Field([], description="Sentences with every date marked as <words = value>.")

    @model_validator(mode="after")
    def _sound(self) -> Self:
        for field, value in self.sets.items():
            _check(field, value)
        return self
