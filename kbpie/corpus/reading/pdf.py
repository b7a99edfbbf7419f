"""The text of a PDF. Offsets count within it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from statistics import median
from typing import Any

from kbpie.corpus.reading.pdf_layout import Page, Run, text_of, without_margins
from kbpie.corpus.reading.sources import Source
from kbpie.corpus.record import Record
from kbpie.errors import Problem, Report, Where, error

_BROKEN = "\ufffe"
"""What PDFium puts for a hyphen and the line break after it."""
_LINE = re.compile(f"[^\r\n{_BROKEN}]+{_BROKEN}?")
_WORD = re.compile(r"\S+")
_NUMBERED = re.compile(r"(?<=[^\d\s])\d{1,3}$")
_WIDE_GAP = 0.8
_RAISED = 0.2
"""Both in heights of the type."""


def read_pdf(data: bytes, source: Source, report: Report) -> Iterator[Record]:
    import pypdfium2

    where = Where(source.name)
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            pages = [_runs(page.get_textpage()) for page in pdf]
    except pypdfium2.PdfiumError as fault:
        raise error(f"skipped a PDF that is damaged or locked: {fault}", where) from None
    if not any(pages):
        raise error("skipped a PDF with no text layer", where, "Run OCR on it first.")
    bodies = without_margins(pages)
    if not any(bodies):
        bodies = pages  # each page says the same
    if empty := [number for number, page in enumerate(bodies, 1) if not page]:
        which = f"pages {_ranges(empty)} have" if len(empty) > 1 else f"page {empty[0]} has"
        report(Problem(f"{which} no text", where, "Run OCR on any that is a scan.", is_warning=True))
    yield Record(source.docid, source.name, text_of(bodies))


def _ranges(numbers: Sequence[int]) -> str:
    groups = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{group[0]}-{group[-1]}" if len(group) > 1 else str(group[0]) for group in groups)


def _runs(textpage: Any) -> Page:
    from pypdfium2 import raw as pdfium

    text: str = textpage.get_text_range()
    box, handle = pdfium.FS_RECTF(), textpage.raw
    is_one_to_one = len(text) == textpage.count_chars()

    def place(at: int) -> tuple[float, float, float, float]:
        index = at if is_one_to_one else pdfium.FPDFText_GetCharIndexFromTextIndex(handle, at)
        pdfium.FPDFText_GetLooseCharBox(handle, index, box)
        return box.left, box.right, box.bottom, box.top - box.bottom

    lines, slanted = [], 0
    for number, line in enumerate(_LINE.finditer(text)):
        words = []
        for word in _WORD.finditer(text, *line.span()):
            (left, _, y, size), (_, right, last_y, last_size) = place(word.start()), place(word.end() - 1)
            spelt = word[0].replace(_BROKEN, "-")
            slanted += abs(last_y - y) > size
            if last_y - y > _RAISED * size and last_size < size:
                spelt = _NUMBERED.sub("", spelt)  # a footnote's mark
            words.append(Run(spelt, left, right, y, size, number))
        lines += [words] if words else []
    if slanted > len(lines):
        # The page is on its side, so only the order of its lines tells anything.
        return [
            Run(" ".join(word.text for word in line), 0, 1, -10 * row, 10, row)
            for row, line in enumerate(lines)
        ]
    return [run for line in lines for run in _close_words(line)]


def _close_words(words: list[Run]) -> Iterator[Run]:
    y, size = median(word.y for word in words), median(word.size for word in words)
    start = 0
    for end, word in enumerate(words, 1):
        if end == len(words) or abs(words[end].left - word.right) > _WIDE_GAP * size:
            text = " ".join(each.text for each in words[start:end])
            yield Run(text, words[start].left, word.right, y, size, word.line)
            start = end
