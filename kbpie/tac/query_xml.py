"""The <query> elements of a slot-filling or linking query file, with their lines."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from kbpie.errors import Where, error
from kbpie.tac.columns import read_input


@dataclass
class QueryElement:
    id: str
    where: Where
    parts: dict[str, list[str]] = field(default_factory=dict)

    def get(self, tag: str) -> str:
        return " ".join("".join(self.parts.get(tag, ())).split())

    def require(self, tag: str) -> str:
        if text := self.get(tag):
            return text
        raise error(f"query '{self.id}' has no <{tag}>", self.where)


def read_query_elements(path: Path) -> list[QueryElement]:
    reader = _Reader(str(path))
    text = read_input(path)
    reader.skipped_lines = text[: len(text) - len(text.lstrip())].count("\n")
    try:
        reader.parser.Parse(text.lstrip(), True)
    except expat.ExpatError as fault:
        advice = "A query file is XML. Write & as &amp; and < as &lt;, and close every tag."
        where = Where(str(path), fault.lineno + reader.skipped_lines, fault.offset + 1)
        raise error(f"bad XML: {expat.ErrorString(fault.code)}", where, advice) from None
    if not reader.queries:
        raise error("no <query> in this file", Where(str(path)))
    return reader.queries


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.queries: list[QueryElement] = []
        self.open_tags: list[str] = []
        """From <query> inwards."""
        self.skipped_lines = 0
        # The text is already decoded, so the declared encoding (such as 'utf8') is overridden.
        self.parser = expat.ParserCreate("utf-8")
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self.parser.SkippedEntityHandler = self._refuse_entity

    def _where(self) -> Where:
        return Where(self.file, self.parser.CurrentLineNumber + self.skipped_lines)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.lower()
        if tag == "query":
            query_id = {name.lower(): value for name, value in attributes.items()}.get("id", "").strip()
            if len(query_id.split()) != 1:
                raise error("a query needs an id without spaces", self._where(), 'Write <query id="Q1">.')
            self.queries.append(QueryElement(query_id, self._where()))
        elif not self.open_tags:
            return
        elif len(self.open_tags) == 1:
            if tag in self.queries[-1].parts and tag != "ignore":
                raise error(f"query '{self.queries[-1].id}' has a second <{tag}>", self._where())
            self.queries[-1].parts.setdefault(tag, []).append(" ")
        self.open_tags.append(tag)

    def _end(self, _tag: str) -> None:
        del self.open_tags[-1:]

    def _text(self, text: str) -> None:
        if len(self.open_tags) > 1:
            self.queries[-1].parts.setdefault(self.open_tags[1], []).append(text)

    def _refuse_entity(self, name: str, *_details: object) -> None:
        raise error(f"the XML entity '{name}' is not expanded", self._where(), "Write its text in its place.")
