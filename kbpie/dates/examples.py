"""Running the examples of the date rules."""

import re
from collections.abc import Iterator
from datetime import date

from kbpie.dates.finder import DateFinder
from kbpie.errors import KbpieError, Problem
from kbpie.library import Library

EXAMPLE_DATE = date(2010, 3, 17)
"""The document date of every example: a Wednesday."""
_MARK = re.compile(r"<([^<>=]+) = ([^<>\s]+)>")


def check_examples(library: Library) -> list[Problem]:
    """Faults in the date patterns, and every example whose dates are not exactly the marked ones."""
    try:
        finder = DateFinder(library)
    except KbpieError as fault:
        return list(fault.problems)
    return [
        Problem(f"{rule.id}: {message}", library.where("dates", rule.id, "examples", index), advice)
        for rule in library.data.dates
        for index, example in enumerate(rule.examples)
        for message, advice in _faults(finder, example)
    ]


def _faults(finder: DateFinder, example: str) -> Iterator[tuple[str, str]]:
    text = _MARK.sub(r"\1", example)
    expected = {}
    for mark in _MARK.finditer(example):
        start = len(_MARK.sub(r"\1", example[: mark.start()]))
        expected[start, start + len(mark[1])] = mark[2]
    for timex in finder.find(text, [(0, EXAMPLE_DATE)]):
        words, wanted = text[timex.start : timex.end], expected.pop((timex.start, timex.end), None)
        advice = f"The rule '{timex.rule}' read it. Examples are dated {EXAMPLE_DATE}."
        if wanted is None:
            yield f"extra <{words} = {timex.value}>", advice
        elif wanted != timex.value:
            yield f"wrong <{words} = {timex.value}>, expected {wanted}", advice
    for (start, end), value in expected.items():
        yield f"missing <{text[start:end]} = {value}>", ""
