"""What all three submissions must be, beyond what kbpie can read."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from kbpie.errors import Problem, Report, Where, did_you_mean
from kbpie.tac.columns import Line, read_input, read_lines
from kbpie.tac.responses import LinkResponse, SlotResponse

R = TypeVar("R", bound=SlotResponse | LinkResponse)


def form_faults(path: Path) -> Iterator[Problem]:
    text, top = read_input(path), Where(str(path), 1)
    if path.is_file() and path.read_bytes() != text.encode():
        yield Problem("a submission must be UTF-8 without a byte-order mark", top, "Save it so.")
    if first := next(read_lines(path), None):
        *above, line = re.split(r"\r\n?|\n", text, maxsplit=first.where.line)[: first.where.line]
        if any(map(str.strip, above)):
            yield Problem("a submission has no title or header", top, "Remove the lines above the answers.")
        if "\t" not in line:
            yield Problem("the columns of a submission must be separated by tabs", first.where)


def by_query(responses: Iterable[R], ids: Collection[str], report: Report) -> Mapping[str, list[R]]:
    """The responses to each query that has any. An unknown query is reported once."""
    groups: dict[str, list[R]] = {}
    for response in responses:
        groups.setdefault(response.query, []).append(response)
    for count, query in enumerate([query for query in groups if query not in ids]):
        advice = "" if count else did_you_mean(query, ids)
        report(Problem(f"unknown query '{query}'", groups.pop(query)[0].line.where, advice))
    return groups


def confidence_faults(line: Line, column: int) -> Iterator[Problem]:
    text = line[column]
    if not re.fullmatch(r"[0-9]*\.[0-9]+", text) or not 0 < float(text) <= 1:
        message = f"column {column}: the confidence must be above 0 and at most 1.0, with a decimal point"
        yield Problem(f"{message}; found '{text}'", line.where)


def run_id_faults(responses: Iterable[SlotResponse]) -> Iterator[Problem]:
    first_lines: dict[str, Line] = {}
    for response in responses:
        first_lines.setdefault(response.run_id, response.line)
    for count, (run_id, line) in enumerate(first_lines.items()):
        if not run_id:
            yield Problem("column 3: the run id is missing", line.where)
        elif count:
            yield Problem(f"a second run id '{run_id}', after '{next(iter(first_lines))}'", line.where)


def nil_faults(answers: list[R], what: str) -> Iterator[Problem]:
    if len(answers) > 1 and (nils := [answer for answer in answers if answer.is_nil]):
        yield Problem(f"NIL must be the only line for {what}", nils[-1].line.where)
