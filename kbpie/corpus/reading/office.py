"""The text of PDF and Word files. Offsets count within what these functions return."""

import io
import zipfile
from contextlib import closing
from itertools import groupby

from kbpie.corpus.reading.limits import LARGEST_FILE, too_large
from kbpie.errors import Where, error

_RUNS = ".//w:r[not(ancestor::w:moveFrom or ancestor::*[local-name() = 'Fallback'])]"
"""Leaves out the old place of moved text and the second copy that Word keeps of each text box."""


def pdf_text(data: bytes, source: str) -> str:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            text = "\n".join(page.get_textpage().get_text_range() for page in pdf)
    except pypdfium2.PdfiumError as fault:
        raise error(f"skipped a PDF that is damaged or locked: {fault}", Where(source)) from None
    if not text.strip():
        raise error("skipped a PDF with no text layer", Where(source), "Run OCR on it first.")
    return text.replace("\r\n", "\n")


def docx_text(data: bytes, source: str) -> str:
    """Paragraphs and table cells in reading order, with a blank line between them."""
    import docx
    from docx.oxml.ns import qn

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
        runs = docx.Document(io.BytesIO(data)).element.body.xpath(_RUNS) if size <= LARGEST_FILE else None
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, RuntimeError) as fault:
        raise error(f"skipped a Word file that is damaged or locked: {fault}", Where(source)) from None
    if runs is None:
        raise too_large(LARGEST_FILE, Where(source))
    by_paragraph = groupby(runs, key=lambda run: next(run.iterancestors(qn("w:p")), None))
    return "\n\n".join("".join(run.text for run in group) for _, group in by_paragraph)
