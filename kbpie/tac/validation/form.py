"""What all three submissions must be, beyond what kbpie can read."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from kbpie.errors import Problem, Report, Where, did_you_mean
from kbpie.library.temporal_schema import BOUNDS
from kbpie.tac.columns import NIL, Line, read_input, read_lines
from kbpie.tac.kinds import Kind
from kbpie.tac.responses import LinkResponse, SlotResponse

R = TypeVar("R", bound=SlotResponse | LinkResponse)

_OFFSET_COLUMNS = 6, 7, 8, 10


def form_faults(path: Path, kind: Kind) -> Iterator[Problem]:
    """kbpie reads what a spreadsheet or an editor has touched. NIST's scorers take each line as it stands."""
    text, top = read_input(path), Where(str(path), 1)
    if path.is_file() and path.read_bytes() != text.encode():
        yield Problem("a submission must be UTF-8 without a byte-order mark", top, "Save it so.")
    if re.search(r"\r(?!\n)", text):
        yield Problem("a line ends with a carriage return alone", top, "Save the file with Unix line ends.")
    written = re.split(r"\r{,2}\n|\r", text.removesuffix("\n").removesuffix("\r"))
    read = {line.where.line: line for line in read_lines(path)}
    first = min(read, default=1)
    if any(map(str.strip, written[: first - 1])):
        yield Problem("a submission has no title or header", top, "Remove the lines above the answers.")
    for number, as_written in enumerate(written, 1):
        if number in read:
            yield from _line_faults(as_written, read[number], kind)
        elif text and not as_written.strip(" \t,;"):
            yield Problem(
                "an empty line, which a scorer may refuse", Where(str(path), number), is_warning=True
            )


def _line_faults(written: str, line: Line, kind: Kind) -> Iterator[Problem]:
    if "\t" not in written:
        yield Problem("the columns of a submission must be separated by tabs", line.where)
        return
    for column, cell in enumerate(written.split("\t"), 1):
        if cell != (proper := _proper(cell, line, column, kind)):
            yield Problem(f"column {column}: {cell!r} must be written {proper!r}", line.where)
            return


def _proper(cell: str, line: Line, column: int, kind: Kind) -> str:
    """A cell as the scorers need it."""
    value = line[column]
    if kind is Kind.LINK:
        return value.upper() if column == 2 and re.fullmatch(f"(?i){NIL}[0-9]*", value) else value
    if column == 4 and value.upper() in (NIL, *BOUNDS):
        return value.upper()
    if column == 5 and kind is Kind.FILL and '"' not in value:
        return cell  # a filler is trimmed, and may be a quotation
    return "".join(value.split()) if column in _OFFSET_COLUMNS else value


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
