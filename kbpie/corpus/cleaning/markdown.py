"""Markdown, without its code blocks, link targets and marks of emphasis."""

import re

from kbpie.corpus.cleaning.paragraphs import paragraphs
from kbpie.corpus.cleaning.plain import write_paragraph
from kbpie.corpus.cleaning.writer import Voice, Writer
from kbpie.corpus.days import stamp_at
from kbpie.corpus.document import Kind

_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(?=[\w-]+:)(?:.*\n){1,100}?---[ \t]*(?:\r?\n|\Z)")
_FRONT_FIELD = re.compile(r"""^(title|date):[ \t]*["']?(.*?)["']?\r?$""", re.IGNORECASE | re.MULTILINE)
_STRUCTURE = re.compile(
    r"""^[ ]{,3} (?P<fence>`{3,}+|~{3,}+) [^`\n]*+\n (?s:.*?) (?:^[ ]{,3}(?P=fence).*|\Z)  # code
      | <!-- (?s:.*?) (?:-->|\Z)
      | ^[ ]{,3} \[ [^]^\n]++ \]: [ \t]*+ \S++ (?:[ \t]+["'(].*)? \r?$                   # link definition
      | ^[ ]{,3} \#{1,6} [ \t]++ (?P<heading>(?:[^#\n]++|\#++(?![ \t]*+\r?$))*+) .*
      | ^(?P<underlined>\w.*+) \n (?:={3,}+|-{3,}+) [ \t]*+\r?$
      | ^[ ]{,3} (?P<row>\|.*)
      | <br\ ?/?>""",
    re.MULTILINE | re.VERBOSE,
)
_CELL = re.compile(r"[^|]+")
_TARGET = r"(?:\((?:[^()\n]|\([^()\n]*+\)){,2000}+\)|\[[^][\n]*+\])"
_INLINE = re.compile(
    rf"""\\(?=[!-/:-@\[-`{{-~])
       | !\[[^][\n]*+\]{_TARGET} | \[\^\w++\]:?                      # image, footnote
       | \[(?=[^][]*+\]{_TARGET}) | \]{_TARGET}                      # either side of a link's text
       | </?[A-Za-z]\w*+(?:\s[^<>]*+)?/?>
       | (?<![\w*\\])[*_]++(?=\S) | (?<=[^\s*_\\])[*_]++(?!\w) | ~~ | (?<!\\)`++""",
    re.VERBOSE,
)


def clean_markdown(writer: Writer) -> None:
    text = re.sub(r"\r(?!\n)", "\n", writer.raw)  # of the same length, and `^` finds its lines
    position = _read_front_matter(writer, text)
    for part in _STRUCTURE.finditer(text, position):
        _write_prose(writer, position, part.start())
        position = part.end()
        if part.lastgroup in ("heading", "underlined"):
            _write_block(writer, *part.span(part.lastgroup), "headline")
        elif part.lastgroup == "row":
            for cell in _CELL.finditer(writer.raw, *part.span("row")):
                if cell[0].strip(" :-\r"):
                    _write_block(writer, *cell.span(), "body")
    _write_prose(writer, position, len(writer.raw))


def _read_front_matter(writer: Writer, text: str) -> int:
    """Take the date and title from it, and return where it ends."""
    front = _FRONT_MATTER.match(text)
    if not front:
        return 0
    fields = {field[1].lower(): field.span(2) for field in _FRONT_FIELD.finditer(front[0])}
    if "date" in fields:
        writer.date = stamp_at(writer.raw, *fields["date"]) or writer.date
    if "title" in fields:
        _write_block(writer, *fields["title"], "headline")
    return front.end()


def _write_prose(writer: Writer, start: int, end: int) -> None:
    for paragraph in paragraphs(writer.raw, start, end, is_ragged=True):
        _hide_inline(writer, paragraph.lines[0].start, paragraph.lines[-1].end)
        write_paragraph(writer, paragraph, Voice(date=writer.date))


def _write_block(writer: Writer, start: int, end: int, kind: Kind) -> None:
    _hide_inline(writer, start, end)
    writer.write(start, end)
    writer.end_block(Voice(kind, date=writer.date))


def _hide_inline(writer: Writer, start: int, end: int) -> None:
    for mark in _INLINE.finditer(writer.raw, start, end):
        writer.hide(*mark.span())
