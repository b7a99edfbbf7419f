"""TAC's markup for newswire, blogs, newsgroups and forums. It is not XML, so it is scanned."""

import datetime
import re
from dataclasses import replace

from kbpie.corpus.cleaning.outline import Voice
from kbpie.corpus.cleaning.plain import write_text
from kbpie.corpus.cleaning.writer import Writer
from kbpie.corpus.days import stamp_at
from kbpie.corpus.document import Range, Stamp

_TAG = re.compile(
    r"""<(?: (?P<field>DOCID|DOCNO|DOCTYPE|DATE_?TIME|POSTDATE|POSTER|SLUG)\b[^<>]*+>
               (?P<value>(?:[^<]++|<(?![/A-Z]+>)[^<>@]*+@)*+) (?:</(?P=field)>)?
           | QUOTE\s+PREVIOUSPOST=" (?P<previous>(?:[^"<]++|"(?!>)|<(?!/?(?:POST|QUOTE|TEXT)\b))*+) (?:">)?
           | (?P<closing>/)? (?P<name>[A-Z][A-Z0-9_]*+)
               (?P<attributes>(?:\s++[\w:-]++\s*=\s*(?:"[^"\n]*+"|'[^'\n]*+'|[^\s<>"']++))*+) \s*+/?>
         )""",
    re.IGNORECASE | re.VERBOSE,
)
_AUTHOR = re.compile(r"""author\s*=\s*(["'])(?P<value>.*?)\1""", re.IGNORECASE)
_INLINE = frozenset({"a", "b", "em", "font", "i", "img", "span", "strong", "u"})

_POST_DATE = re.compile(r"""datetime\s*=\s*(["'])(?P<value>.*?)\1""", re.IGNORECASE)
_HEADER_DATE = re.compile(r"<DATE_?TIME>([^<]*)", re.IGNORECASE)
_FIRST_POST_DATE = re.compile(r"""(?:<POSTDATE>|\sdatetime=["'])([^<"']*)""", re.IGNORECASE)
_NEWSWIRE_ID = re.compile(r"""(?:\bid=["']?|<DOC(?:ID|NO)>\s*)[A-Z_]+(\d{8})\.\d""", re.IGNORECASE)
_DATELINE = re.compile(r"<DATELINE>([^<]*)", re.IGNORECASE)
_HEADER_LENGTH = 300
_POSTER_NAME = re.compile(
    r"""\s*+(?: (?:"|&quot;) (.+?) (?:"|&quot;)   # "Name" <address>
              | \S+@\S+\s+\( (.+?) \)             # address (Name)
              | (?:\w*sted\s+by\s+)? (.+?)        # Posted by Name at
                (?:\s+at|\s*(?:<|&lt;).*)? \s*$   # Name <address>
            )""",
    re.DOTALL | re.VERBOSE,
)
_LONGEST_POSTER = 300


def clean_tac(writer: Writer, start: int, end: int) -> None:
    writer.date = _document_date(writer.raw) or writer.date
    _Scanner(writer).scan(start, end)


def _document_date(raw: str) -> Stamp | None:
    if (header := _HEADER_DATE.search(raw)) and (stamp := stamp_at(raw, *header.span(1))):
        return stamp
    if (docid := _NEWSWIRE_ID.search(raw, 0, _HEADER_LENGTH)) and (stamp := stamp_at(raw, *docid.span(1))):
        return _in_dateline(raw, stamp.day) or stamp
    post = _FIRST_POST_DATE.search(raw)
    return stamp_at(raw, *post.span(1)) if post else None


def _in_dateline(raw: str, day: datetime.date) -> Stamp | None:
    """Where the dateline states this day. It may state another, or none."""
    dateline = _DATELINE.search(raw)
    spellings = rf"{day}|\b[A-Z][a-z]{{2,9}}\.? 0?{day.day}\b(?:,? {day.year})?|{day.month}月{day.day}日"
    stated = dateline and re.compile(spellings).search(raw, *dateline.span(1))
    return Stamp(day, (stated.start(), stated.end() - 1)) if stated else None


class _Scanner:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.raw = writer.raw
        self.voice = Voice(date=writer.date)
        self.outer_voices: list[Voice] = []
        self.is_one_block = False

    def scan(self, position: int, end: int) -> None:
        for tag in _TAG.finditer(self.raw, position, end):
            name = (tag["name"] or "").lower()
            if name in _INLINE:
                self.writer.hide(*tag.span())
                continue
            self._write_text(position, tag.start(), self.voice)
            position = tag.end()
            if tag["field"]:
                self._read_field(tag["field"].lower(), *tag.span("value"))
            elif tag["previous"]:
                self._write_text(*tag.span("previous"), Voice("quote"))
            elif tag["closing"]:
                self._close(name)
            else:
                self._open(name, *tag.span("attributes"))
        self._write_text(position, end, self.voice)

    def _read_field(self, field: str, start: int, end: int) -> None:
        if field == "postdate":
            self.voice = replace(self.voice, date=stamp_at(self.raw, start, end) or self.voice.date)
        elif field == "poster":
            name = _POSTER_NAME.match(self.raw, start, min(end, start + _LONGEST_POSTER))
            author = name and self.writer.write_author(name.span(name.lastindex or 0), self.voice.date)
            self.voice = replace(self.voice, author=author)

    def _open(self, name: str, start: int, end: int) -> None:
        self.is_one_block = name in ("p", "headline", "dateline")
        if name == "post":
            stated = _POST_DATE.search(self.raw, start, end)
            date = (stated and stamp_at(self.raw, *stated.span("value"))) or self.writer.date
            self.outer_voices.clear()
            self.voice = Voice("body", self._write_author(start, end, date), date)
        elif name == "quote":
            self.outer_voices.append(self.voice)
            self.voice = Voice("quote", self._write_author(start, end, None))
        elif name in ("headline", "dateline"):
            self.voice = replace(self.voice, kind="headline" if name == "headline" else "dateline")
        elif self.voice.kind != "quote":
            self.voice = replace(self.voice, kind="body")

    def _close(self, name: str) -> None:
        self.is_one_block = False
        if name == "quote" and self.outer_voices:
            self.voice = self.outer_voices.pop()
        elif name in ("post", "headline", "dateline"):
            self.outer_voices.clear()
            self.voice = Voice(date=self.writer.date)

    def _write_author(self, start: int, end: int, date: Stamp | None) -> Range | None:
        name = _AUTHOR.search(self.raw, start, end)
        return self.writer.write_author(name.span("value"), date) if name else None

    def _write_text(self, start: int, end: int, voice: Voice) -> None:
        """Write the text between two structural tags."""
        if self.is_one_block:
            self.writer.write(start, end)
            self.writer.end_block(voice)
        elif not self.raw[start:end].isspace():
            write_text(self.writer, start, end, voice)
