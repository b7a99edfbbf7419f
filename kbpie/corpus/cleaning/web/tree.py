"""HTML as a tree whose text is ranges of the raw page. Parsers that build trees keep no positions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from kbpie.corpus.document import Range

HEADINGS = {"title": 1, "h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6}
BLOCKS = {
    *HEADINGS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "dialog"),
    *("div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hgroup", "hr"),
    *("legend", "li", "main", "menu", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th"),
    *("tr", "ul"),
}
_EMPTY = {
    *("area", "base", "br", "col", "embed", "hr", "img"),
    *("input", "link", "meta", "param", "source", "track", "wbr"),
}
_TABLE = ("table",)
_IMPLIED_ENDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "li": (("li",), ("ul", "ol", "menu", "table")),
    **dict.fromkeys(("dd", "dt"), (("dd", "dt"), ("dl", "table"))),
    **dict.fromkeys(("td", "th"), (("td", "th", "caption"), _TABLE)),
    "tr": (("tr", "td", "th", "caption"), _TABLE),
    **dict.fromkeys(("thead", "tbody", "tfoot"), (("thead", "tbody", "tfoot", "tr", "caption"), _TABLE)),
    **dict.fromkeys(("rt", "rp"), (("rt", "rp"), ("ruby",))),
    **dict.fromkeys(HEADINGS, (tuple(HEADINGS), _TABLE)),
    "a": (("a",), _TABLE),
    "button": (("button",), _TABLE),
    "body": (("head",), ()),
}
"""By start tag: the open elements that it closes, and those beyond which it closes none."""
_PARAGRAPH_END = ("p", "head"), ("table", "button")
_TABLE_PARTS = {"table", "thead", "tbody", "tfoot", "tr", "td", "th", "caption"}


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str | None]
    parent: "Element | None"
    children: list["Element | Range"] = field(default_factory=list)
    is_read: bool = True
    length: int = 0
    """Characters of text in it, outside the elements that are not read."""
    linked: int = 0
    """Those of them inside links."""
    prose: int = 0
    """Those of them in running paragraphs."""

    def get(self, name: str) -> str:
        return self.attributes.get(name) or ""

    def inner(self) -> Iterator["Element"]:
        return (child for child in self.children if isinstance(child, Element))

    def elements(self) -> Iterator["Element"]:
        """Itself and all in it that is read, in order. One marked as unread meanwhile is not entered."""
        pending = [self]
        while pending:
            element = pending.pop()
            if element.is_read:
                yield element
            if element.is_read:
                pending += [child for child in reversed(element.children) if isinstance(child, Element)]


def parse(raw: str, start: int, end: int) -> Element:
    builder = _Builder(raw, start, end)
    # The parser raises on an unknown `<![section`, and its `close` takes quadratic time on broken tags.
    # So sections pass as comments of the same length, and one more tag flushes the last text.
    builder.feed(raw[start:end].replace("<![", "<! ") + "<hr>")
    builder.end_text()
    return builder.open[0]


class _Builder(HTMLParser):
    """Text runs from its first character to the next markup."""

    def __init__(self, raw: str, start: int, end: int) -> None:
        super().__init__()
        self._end = end
        self._line_starts = [start, *(found.end() for found in re.compile("\n").finditer(raw, start, end))]
        self._text_start: int | None = None
        self.open = [Element("", {}, None)]
        self._depths: dict[str, list[int]] = defaultdict(list)

    def handle_data(self, data: str) -> None:
        if self._text_start is None:
            self._text_start = self._position()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.end_text()
        if tag in BLOCKS and tag != "title":
            self._close(*_PARAGRAPH_END)
        if tag in _IMPLIED_ENDS:
            self._close(*_IMPLIED_ENDS[tag])
        element = Element(tag, dict(attrs), self.open[-1])
        self.open[-1].children.append(element)
        if tag not in _EMPTY:
            self._depths[tag].append(len(self.open))
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self.end_text()
        depth = self._innermost((tag,))
        if depth and (tag in _TABLE_PARTS or depth > self._innermost(_TABLE)):
            self._close_from(depth)
        elif tag in BLOCKS:
            self.open[-1].children.append(Element("hr", {}, self.open[-1]))

    def handle_comment(self, data: str) -> None:
        self.end_text()

    def handle_decl(self, decl: str) -> None:
        self.end_text()

    def handle_pi(self, data: str) -> None:
        self.end_text()

    def end_text(self) -> None:
        if self._text_start is not None:
            self.open[-1].children.append((self._text_start, min(self._position(), self._end)))
            self._text_start = None

    def _close(self, tags: tuple[str, ...], bounds: tuple[str, ...]) -> None:
        while (depth := self._innermost(tags)) > self._innermost(bounds):
            self._close_from(depth)

    def _close_from(self, depth: int) -> None:
        """Whatever was left open inside an element closes with it."""
        while len(self.open) > depth:
            self._depths[self.open.pop().tag].pop()

    def _innermost(self, tags: tuple[str, ...]) -> int:
        return max((self._depths[tag][-1] for tag in tags if self._depths[tag]), default=0)

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
