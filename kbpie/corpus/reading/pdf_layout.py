"""Puts the text of a PDF's pages in the order of reading, from where it stands on them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from math import inf
from statistics import median
from typing import NamedTuple

_OUTER_LINES = 4
_PAGE_NUMBER = re.compile(r"\W*(?:[A-Za-z]{1,4}[ .-]+)?(?:\d{1,3}|[ivx]{1,5})(?:(?: \w\w | ?/ ?)\d{1,4})?\W*")
_FEWEST_LINE_NUMBERS = 10
_FEWEST_COLUMN_LINES = 2
_WORDS_IN_A_COLUMN = 4
_SMALLER = 0.88
"""Type of less than this share of another's size is of another kind: a note, or the text under a heading."""
_PARAGRAPH_GAP = 1.3
"""In usual distances between lines."""
_WIDEST_PITCH = 1.9
_DEEPEST_INDENT = 4
_CELL_GAP = 1.5
"""In heights of the type."""


class Run(NamedTuple):
    """Words of one line with no wide gap between them. `y` grows up the page."""

    text: str
    left: float
    right: float
    y: float
    size: float
    line: int


Page = list[Run]


def without_margins(pages: Sequence[Page]) -> list[Page]:
    """Leaves out running heads and feet, and the numbers of pages and lines."""
    pages = list(map(_without_line_numbers, pages))
    edges = list(map(_edges, pages))
    heights: dict[str, Counter[int]] = defaultdict(Counter)
    for top, bottom in edges:
        for line in {*top, *bottom}:
            heights[_wording(line)][round(line[0].y / 4)] += 1

    def is_margin(line: tuple[Run, ...]) -> bool:
        seen, height = heights[_wording(line)], round(line[0].y / 4)
        is_repeated = seen[height - 1] + seen[height] + seen[height + 1] > 1
        return is_repeated or bool(_PAGE_NUMBER.fullmatch(" ".join(run.text for run in line)))

    found = [[line for edge in both for line in takewhile(is_margin, edge)] for both in edges]
    # A head that changes from page to page stands where the others do. The first page has its title there.
    usual = Counter(round(line[0].y) for lines in found for line in set(lines))
    kept = []
    for number, (page, lines) in enumerate(zip(pages, found, strict=True)):
        margins = {run for line in lines for run in line}
        margins |= {run for run in page if number and usual[round(run.y)] > len(pages) / 2}
        kept.append([run for run in page if run not in margins])
    return kept


def text_of(pages: Sequence[Page]) -> str:
    """Footnotes come last, so that they cut no sentence that goes on overleaf."""
    sizes = Counter[float]()
    for page in pages:
        for run in page:
            sizes[round(run.size, 1)] += len(run.text)
    usual = max(sizes, key=sizes.__getitem__, default=0)
    bodies, notes = [], []
    for page in map(_by_columns, pages):
        foot = _foot(page, usual)
        bodies.append([run for run in page if run.y >= foot])
        notes.append([run for run in page if run.y < foot])
    return "\n\n".join(filter(None, ("".join(_joined(part)).strip() for part in (bodies, notes))))


def _foot(page: Page, usual_size: float) -> float:
    """Below this height are the footnotes: smaller type, which is numbered or the lesser part of the page."""
    foot = min((run.y - run.size / 2 for run in page if run.size >= _SMALLER * usual_size), default=-inf)
    below = [run for run in page if run.y < foot]
    return foot if below and (not below[0].text[0].isalpha() or len(below) < len(page) / 2) else -inf


def _without_line_numbers(page: Page) -> Page:
    margin = min((run.left for run in page if not run.text.isdecimal()), default=0)
    kept = [run for run in page if not (run.text.isdecimal() and run.right <= margin)]
    return kept if len(page) - len(kept) >= _FEWEST_LINE_NUMBERS else page


def _edges(page: Page) -> tuple[list[tuple[Run, ...]], list[tuple[Run, ...]]]:
    """The lines at the top and at the bottom, each from the outside in."""
    lines = sorted(
        (tuple(runs) for _, runs in groupby(page, lambda run: run.line)), key=lambda line: -line[0].y
    )
    return lines[:_OUTER_LINES], lines[::-1][:_OUTER_LINES]


def _wording(line: Sequence[Run]) -> str:
    """A line without what changes from page to page."""
    text = " ".join(run.text for run in line)
    return (
        text if text.endswith(".") and text[0].isalpha() and len(text) > 30 else re.sub(r"[\d\s]+", "", text)
    )


def _by_columns(page: Page) -> Page:
    """Most PDFs hold one column after another, but some go across the page, line by line."""
    starts = Counter(round(run.left) for run in page)
    for gutter in sorted(left - 1 for left, count in starts.items() if count >= _FEWEST_COLUMN_LINES)[1:]:
        ordered: Page = []
        for crosses, group in groupby(page, lambda run, x=gutter: run.left < x < run.right):  # type: ignore[misc]
            runs = list(group)
            left = [run for run in runs if run.left < gutter]
            right = [run for run in runs if run.left >= gutter]
            ordered += left + right if not crosses and _is_column(left) and _is_column(right) else runs
        page = ordered
    return page


def _is_column(runs: Page) -> bool:
    """Whether they are running text, unlike the cells of a table."""
    words = [word for run in runs for word in run.text.split()]
    return (
        len(runs) >= _FEWEST_COLUMN_LINES
        and len(words) >= _WORDS_IN_A_COLUMN * len(runs)
        and sum(map(str.islower, words)) > len(words) / 3
    )


def _joined(pages: Sequence[Page]) -> Iterator[str]:
    """With a tab between cells and a blank line between paragraphs."""
    last: Run | None = None
    for page in filter(None, pages):
        drops = [above.y - below.y for above, below in pairwise(page) if above.y - below.y > below.size / 2]
        pitch = min(median(drops or [0]), _WIDEST_PITCH * median(run.size for run in page))
        for run in page:
            if last:
                yield _between(last, run, pitch, is_same_page=run is not page[0])
            yield run.text
            last = run


def _between(last: Run, run: Run, pitch: float, is_same_page: bool) -> str:
    if is_same_page and last.line == run.line:
        is_bullet = not any(map(str.isalnum, last.text[2:] + last.text[-1]))  # or a number such as "1."
        return "\t" if run.left - last.right > _CELL_GAP * run.size and not is_bullet else " "
    is_other_type = min(last.size, run.size) < _SMALLER * max(last.size, run.size)
    is_apart = is_same_page and last.y - run.y > _PARAGRAPH_GAP * pitch > 0
    is_indented = last.text[-1] in ".?!" and run.size / 2 < run.left - last.left < _DEEPEST_INDENT * run.size
    return "\n\n" if is_other_type or is_apart or is_indented else "\n"
