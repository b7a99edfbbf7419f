"""Markdown, without its code blocks, link targets and marks of emphasis."""

import re

from kbpie.corpus.cleaning.lines import Table
from kbpie.corpus.cleaning.outline import Shape
from kbpie.corpus.cleaning.paragraphs import paragraphs
from kbpie.corpus.cleaning.plain import write_all
from kbpie.corpus.cleaning.writer import Writer
from kbpie.corpus.days import stamp_at

_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(?=[\w-]+:)(?:.*\n){1,100}?---[ \t]*(?:\r?\n|\Z)")
_FRONT_FIELD = re.compile(r"""^(title|date):[ \t]*["']?(.*?)["']?\r?$""", re.IGNORECASE | re.MULTILINE)
_STRUCTURE = re.compile(
    r"""^[ ]{,3} (?P<fence>`{3,}+|~{3,}+) [^`\n]*+\n (?s:.*?) (?:^[ ]{,3}(?P=fence).*|\Z)  # code
      | (?<!`) <!-- (?s:.*?) (?:-->|\Z)
      | ^[ ]{,3} \[ [^]^\n]++ \]: [ \t]*+ \S++ (?:[ \t]+["'(].*)? \r?$                   # link definition
      | ^[ ]{,3} (?P<hashes>\#{1,6}) [ \t]++ (?P<heading>(?:[^#\n]++|\#++(?![ \t]*+\r?$))*+) .*
      | ^(?P<underlined>\w.*+) \n (?:={3,}+|-{3,}+) [ \t]*+\r?$
      | <br\ ?/?> (?![^\n|]*+\|)""",
    re.MULTILINE | re.VERBOSE,
)
_TARGET = r"(?:\((?:[^()\n]|\([^()\n]*+\)){,2000}+\)|\[[^][\n]*+\])"
_INLINE = re.compile(
    rf"""\\(?=[!-/:-@\[-`{{-~])
       | !\[[^][\n]*+\]{_TARGET} | \[\^\w++\]:?                      # image, footnote
       | \[(?=[^][]*+\]{_TARGET}) | \]{_TARGET}                      # either side of a link's text
       | ~~[^~\n]++~~ | <(?P<gone>del|s|sup)>[^<>]*+</(?P=gone)>
       | </?[A-Za-z]\w*+(?:\s[^<>]*+)?/?>
       | (?<![\w*\\])[*_]++(?=\S) | (?<=[^\s*_\\])[*_]++(?!\w) | (?<!\\)`++""",
    re.VERBOSE,
)


def clean_markdown(writer: Writer, start: int, end: int) -> None:
    text = re.sub(r"\r(?!\n)", "\n", writer.raw)  # of the same length, and `^` finds its lines
    position = _read_front_matter(writer, text) or start
    for part in _STRUCTURE.finditer(text, position, end):
        _write_prose(writer, position, part.start())
        position = part.end()
        if part["hashes"]:
            _write_heading(writer, *part.span("heading"), len(part["hashes"]))
        elif part["underlined"]:
            _write_heading(writer, *part.span("underlined"), 1 if part[0].rstrip().endswith("=") else 2)
    _write_prose(writer, position, end)


def _read_front_matter(writer: Writer, text: str) -> int:
    """Take the date and title from it, and return where it ends."""
    front = _FRONT_MATTER.match(text)
    if not front:
        return 0
    fields = {field[1].lower(): field.span(2) for field in _FRONT_FIELD.finditer(front[0])}
    if "date" in fields:
        writer.date = stamp_at(writer.raw, *fields["date"]) or writer.date
    if "title" in fields:
        _write_heading(writer, *fields["title"], 1)
    return front.end()


def _write_prose(writer: Writer, start: int, end: int) -> None:
    for one in paragraphs(writer.raw, start, end, is_ragged=True):
        for lines in one.rows if isinstance(one, Table) else [one.lines]:
            _hide_inline(writer, min(line.start for line in lines), max(line.end for line in lines))
        write_all(writer, [one], writer.voice())


def _write_heading(writer: Writer, start: int, end: int, level: int) -> None:
    _hide_inline(writer, start, end)
    writer.write(start, end)
    writer.end_block(writer.voice("headline"), Shape(level))


def _hide_inline(writer: Writer, start: int, end: int) -> None:
    for mark in _INLINE.finditer(writer.raw, start, end):
        writer.hide(*mark.span(), is_space=mark[0].startswith("<br"))
