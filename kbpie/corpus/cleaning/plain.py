"""Plain text."""

from collections.abc import Iterable
from itertools import pairwise

from kbpie.corpus.cleaning.hyphens import joint
from kbpie.corpus.cleaning.lines import Table
from kbpie.corpus.cleaning.outline import LONGEST_HEADING, PROSE, Shape, Voice
from kbpie.corpus.cleaning.paragraphs import Paragraph, paragraphs
from kbpie.corpus.cleaning.writer import Writer


def clean_plain(writer: Writer, start: int, end: int) -> None:
    found = paragraphs(writer.raw, start, end)
    if writer.is_empty and len(found) > 1 and _is_headline(found[0]):
        write_all(writer, [found.pop(0)], writer.voice("headline"))
    write_all(writer, found, writer.voice())


def write_text(writer: Writer, start: int, end: int, voice: Voice) -> None:
    """Write a stretch of plain text that stands inside some markup."""
    write_all(writer, paragraphs(writer.raw, start, end), voice)


def write_all(writer: Writer, found: Iterable[Paragraph | Table], voice: Voice) -> None:
    for one in found:
        if isinstance(one, Table):
            _write_table(writer, one, voice)
        else:
            _write_paragraph(writer, one, voice)


def _write_paragraph(writer: Writer, paragraph: Paragraph, voice: Voice) -> None:
    for line, following in pairwise(paragraph.lines):
        between = joint(line.text, following.text, writer.raw) if line.text[-1] in "-‐\xad" else "space"
        writer.write(line.start, line.end - (between == "none"))
        if between == "space":
            writer.space(is_line_break=True)
    writer.write(paragraph.lines[-1].start, paragraph.lines[-1].end)
    shape = Shape(depth=paragraph.depth) if paragraph.depth else PROSE
    writer.end_block(writer.voice("quote") if paragraph.is_quoted else voice, shape)


def _write_table(writer: Writer, table: Table, voice: Voice) -> None:
    number = writer.new_table()
    for row, cells in enumerate(table.rows):
        for column, cell in enumerate(cells):
            writer.write(cell.start, cell.end)
            writer.end_block(voice, Shape(table=number, row=row, column=column))


def _is_headline(first: Paragraph | Table) -> bool:
    if isinstance(first, Table) or first.depth or first.is_finished:
        return False
    return len(first.lines) == 1 and len(first.lines[0].text) <= LONGEST_HEADING
