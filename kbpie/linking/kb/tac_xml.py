"""TAC's KB files, streamed."""

import re
from collections.abc import Iterator
from typing import IO
from xml.parsers import expat

from kbpie.errors import Problem, Report, Where, error
from kbpie.linking.kb.entry import LEAD, Entry, RawEntry

_LONGEST_LINE = 1 << 20
_DEEPEST = 50
_ENTITY_START = re.compile(rb"\s*<entity\s")
_DECLARED = re.compile(rb"""<\?xml[^>]*encoding=["']([\w-]+)""")


def read_tac_xml(stream: IO[bytes], file: str, report: Report) -> Iterator[RawEntry]:
    """After broken XML, reading goes on at the next line that opens an entity."""
    parser: _Parser | None = None
    encoding, number = None, 1
    while True:
        line = stream.readline(_LONGEST_LINE)
        if number == 1 and (declared := _DECLARED.match(line)):
            encoding = declared[1].decode().lower().replace("utf8", "utf-8")
        if parser is None and (number == 1 or _ENTITY_START.match(line)):
            parser = _Parser(file, encoding, lines_before=number - 1)
        if parser is not None:
            try:
                parser.expat.Parse(line, not line)
            except expat.ExpatError as fault:
                message = f"skipped broken XML: {expat.ErrorString(fault.code)}"
                report(Problem(message, Where(file, parser.lines_before + fault.lineno)))
                yield from parser.finished
                parser = None
            except (LookupError, ValueError):
                raise error(f"cannot read XML in {encoding}", Where(file, 1), "Save it as UTF-8.") from None
            else:
                yield from parser.finished
                parser.finished.clear()
        if not line:
            return
        number += 1


class _Parser:
    def __init__(self, file: str, encoding: str | None, lines_before: int) -> None:
        self.lines_before = lines_before
        self.finished: list[RawEntry] = []
        self._file = file
        self._open: RawEntry | None = None
        self._fact = ""
        self._depth = 0
        self._characters: list[str] = []
        self.expat = expat.ParserCreate(encoding)
        self.expat.buffer_text = True
        self.expat.StartElementHandler = self._start
        self.expat.EndElementHandler = self._end
        self.expat.CharacterDataHandler = self._characters.append
        if lines_before:
            self.expat.Parse(b"<knowledge_base>")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise error(f"XML nested more than {_DEEPEST} deep", self._where())
        if tag == "entity":
            if self._open:  # its end tag is missing
                self.finished.append(self._open)
            name = attributes.get("name") or attributes.get("wiki_title", "").replace("_", " ")
            self._open = RawEntry(
                Entry(attributes.get("id", ""), name, attributes.get("type", "")), self._where()
            )
        elif self._open and tag == "link":
            if "entity_id" in attributes:
                self._open.linked_ids.append(attributes["entity_id"])
        elif self._open and tag == "facts":
            self._open.entry.infobox = attributes.get("class", "")
        elif tag in ("fact", "wiki_text"):
            self._fact = attributes.get("name", "")
            self._characters.clear()

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if self._open is None:
            self._characters.clear()
        elif tag == "fact":
            self._open.facts.append((self._fact, "".join(self._characters)[:LEAD]))
        elif tag == "wiki_text":
            text = "".join(self._characters).lstrip()[: 2 * LEAD]
            first_line, _, rest = text.partition("\n")
            self._open.entry.text = rest if first_line.strip() == self._open.entry.name else text
        elif tag == "entity":
            self.finished.append(self._open)
            self._open = None

    def _where(self) -> Where:
        return Where(self._file, self.lines_before + self.expat.CurrentLineNumber)
