"""Plain text."""

from kbpie.corpus.cleaning.paragraphs import Paragraph, paragraphs
from kbpie.corpus.cleaning.writer import Voice, Writer

_LONGEST_HEADLINE = 120


def clean_plain(writer: Writer) -> None:
    found = list(paragraphs(writer.raw, 0, len(writer.raw)))
    for number, paragraph in enumerate(found):
        is_headline = number == 0 and len(found) > 1 and _is_heading(paragraph)
        write_paragraph(writer, paragraph, Voice("headline" if is_headline else "body", date=writer.date))


def write_paragraph(writer: Writer, paragraph: Paragraph, voice: Voice) -> None:
    for line in paragraph.lines:
        writer.write(line.start, line.end)
        writer.space(is_line_break=True)
    writer.end_block(Voice("quote") if paragraph.is_quoted else voice)


def _is_heading(paragraph: Paragraph) -> bool:
    first, *others = paragraph.lines
    return not (others or paragraph.is_item or paragraph.is_finished) and len(first.text) <= _LONGEST_HEADLINE
