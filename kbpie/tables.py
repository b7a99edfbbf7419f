"""Tables as spreadsheets save them: any separator, a title above the header, blank rows."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import filterfalse, islice

from kbpie.errors import Problem, Report, Where, error

Rows = Iterator[tuple[int, list[str]]]
"""The line number and cells of each row."""

_SAMPLE_ROWS = 50
_LINE = re.compile(r"[^\r\n]*+(?:\r{,2}\n|\r|\Z)")

csv.field_size_limit(2**31 - 1)  # a cell may hold a whole document


def split_rows(text: str, source: str) -> Rows:
    """The line number and cells of each row that is not blank. Tabs, semicolons or commas separate cells."""
    separator = _separator(text)
    is_quoted = separator != "\t" or _quotes_enclose_cells(text)
    reader = csv.reader(_lines(text), delimiter=separator, quotechar='"' if is_quoted else None, strict=True)
    line = 1
    try:
        for cells in reader:
            if not _is_blank(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        advice = 'Put the whole cell in quotes, and write each " inside it as "".'
        raise error("a quoted cell is not closed properly", Where(source, line), advice) from None


def find_header(rows: Rows, fits: Callable[[set[str]], bool]) -> list[str] | None:
    """Take rows up to the first whose plain headings fit. A title above it is thus passed over."""
    return next((cells for _, cells in rows if fits(set(map(plain_heading, cells)))), None)


def under_header(
    rows: Rows, header: list[str], gathered: Container[str], source: str, report: Report
) -> Iterator[tuple[int, dict[str, str]]]:
    """The line number and the cells by heading. A row with too many cells is reported and left out.

    Of columns with one plain heading, all are read if it is in `gathered`, and else the first that is filled.
    """
    columns: dict[str, list[int]] = {}
    for column, heading in enumerate(header):
        columns.setdefault(plain_heading(heading), []).append(column)
    repeated = {name: own for name, own in columns.items() if name and len(own) > 1}
    reported = set()
    for line, cells in rows:
        if cells == header:  # files that were joined repeat it
            continue
        if not _is_blank(cells[len(header) :]):
            message = f"skipped a row of {len(cells)} cells under a header of {len(header)}"
            report(Problem(message, Where(source, line), "Put quotes around text that holds the separator."))
            continue
        record = dict(zip(header, cells, strict=False))
        for name, own in repeated.items():
            values = list(dict.fromkeys(cells[at] for at in own if at < len(cells) and cells[at].strip()))
            if len(values) > 1 and name not in gathered and name not in reported:
                reported.add(name)
                message = f"columns headed {header[own[0]]!r} disagree; read only the first"
                report(Problem(message, Where(source, line), "Rename the others.", is_warning=True))
            value = "\n\n".join(values if name in gathered else values[:1])
            record |= {header[at]: value for at in own}
        yield line, record


@lru_cache(maxsize=256)
def plain_heading(heading: str) -> str:
    """`Doc ID`, `doc_id` and `docid` name one column."""
    return re.sub(r"[\s_-]", "", heading.lower())


def _separator(text: str) -> str:
    """Text seldom holds a tab, so tabs in half the rows decide, unless only another separator is in all."""
    regularity = {separator: _regularity(text, separator) for separator in "\t;,"}
    best = max(regularity, key=regularity.__getitem__)
    tabbed, most = regularity["\t"][0], regularity[best][0]
    return "\t" if tabbed >= (1 if most == 1 else 0.5) else best


def _regularity(text: str, separator: str) -> tuple[float, int]:
    """The share of the first rows that the separator splits, and how many of those agree in width."""
    rows = filterfalse(_is_blank, csv.reader(_lines(text), delimiter=separator))
    widths = [len(cells) for cells in islice(rows, _SAMPLE_ROWS)]
    split = Counter(width for width in widths if width > 1)
    return split.total() / max(len(widths), 1), max(split.values(), default=0)


def _quotes_enclose_cells(text: str) -> bool:
    """Spreadsheets quote tab-separated cells. In TAC's files a quotation mark is only a character."""
    with suppress(csv.Error):
        rows = csv.reader(_lines(text), delimiter="\t", strict=True)
        return not any("\t" in cell for cells in rows for cell in cells)
    return False


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))


def _is_blank(cells: list[str]) -> bool:
    return not any(map(str.strip, cells))
