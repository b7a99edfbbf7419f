"""HTML pages, without their scripts, styles and navigation."""

import re
from collections import Counter
from html.parser import HTMLParser

from kbpie.corpus.cleaning.paragraphs import paragraphs
from kbpie.corpus.cleaning.plain import write_paragraph
from kbpie.corpus.cleaning.writer import Voice, Writer
from kbpie.corpus.days import stamp_at
from kbpie.corpus.document import Kind, Stamp

_UNREAD = {"button", "iframe", "menu", "nav", "noscript", "script", "select", "style", "svg", "template"}
_UNREAD_ROLES = {"menu", "menubar", "navigation", "search"}
_UNREAD_CLASSES = {"breadcrumb", "breadcrumbs", "menu", "nav", "navbar", "navigation", "reference"}
_NEVER_UNREAD = {"html", "body", "p"}
"""These are often left unclosed, so hiding one could hide the rest of the page."""
_HEADINGS = {"title", "h1", "h2", "h3", "h4", "h5", "h6"}
_EMPTY = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
_BLOCKS = _HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl"),
    *("dt", "figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "nav", "ol", "p", "pre"),
    *("section", "summary", "table", "td", "th", "tr", "ul"),
}
_PUBLISHED = re.compile(
    r"""<meta\s(?=[^<>]*?["'](?:article:published_time|datePublished|date|dc\.date|pubdate)["'])"""
    r"""[^<>]*?\bcontent=["']([^"'<>]*)""",
    re.IGNORECASE,
)
_SENTENCE_GOES_ON = re.compile(r"<[^<>]*>\s*[a-z]")

_Attributes = list[tuple[str, str | None]]


def clean_webpage(writer: Writer) -> None:
    writer.date = _published(writer.raw) or writer.date
    _Page(writer).read()


def _published(raw: str) -> Stamp | None:
    meta = _PUBLISHED.search(raw)
    return stamp_at(raw, *meta.span(1)) if meta else None


class _Page(HTMLParser):
    """Uses the parser for positions only. Text runs from its first character to the next markup."""

    def __init__(self, writer: Writer) -> None:
        super().__init__()
        self._writer = writer
        self._line_starts = [0, *(newline.end() for newline in re.finditer("\n", writer.raw))]
        self._text_start: int | None = None
        self._open: list[str] = []
        self._open_count: Counter[str] = Counter()
        self._unread_depth: int | None = None

    def read(self) -> None:
        # The parser raises on an unknown `<![section`, and its `close` takes quadratic time on broken tags.
        # So sections pass as comments of the same length, and one more tag flushes the last text.
        self.feed(self._writer.raw.replace("<![", "<! ") + "<hr>")
        self._end_text()
        self._writer.end_block(self._voice())

    def handle_data(self, data: str) -> None:
        if self._text_start is None and self._unread_depth is None:
            self._text_start = self._position()

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        self._end_text()
        if tag == "br" and _SENTENCE_GOES_ON.match(self._writer.raw, self._position()):
            self._writer.space()
        elif tag == "br" or tag in _BLOCKS:
            self._writer.end_block(self._voice())
        if tag not in _EMPTY:
            if self._unread_depth is None and _is_unread(tag, dict(attrs)):
                self._unread_depth = len(self._open)
            self._open.append(tag)
            self._open_count[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        self._end_text()
        if tag in _BLOCKS:
            self._writer.end_block(self._voice())
        # Whatever was left open inside the element closes with it.
        while self._open_count[tag]:
            closed = self._open.pop()
            self._open_count[closed] -= 1
            if len(self._open) == self._unread_depth:
                self._unread_depth = None
            if closed == tag:
                break

    def handle_comment(self, data: str) -> None:
        self._end_text()

    def handle_decl(self, decl: str) -> None:
        self._end_text()

    def handle_pi(self, data: str) -> None:
        self._end_text()

    def _end_text(self) -> None:
        if self._text_start is None:
            return
        start, end = self._text_start, min(self._position(), len(self._writer.raw))
        self._text_start = None
        if self._open[-1:] == ["pre"]:
            for paragraph in paragraphs(self._writer.raw, start, end):
                write_paragraph(self._writer, paragraph, self._voice())
        else:
            self._writer.write(start, end)

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _voice(self) -> Voice:
        if self._open_count["blockquote"]:
            return Voice("quote")
        kind: Kind = "headline" if any(map(self._open_count.get, _HEADINGS)) else "body"
        return Voice(kind, date=self._writer.date)


def _is_unread(tag: str, attributes: dict[str, str | None]) -> bool:
    labels = f"{attributes.get('class')} {attributes.get('id')}".lower().split()
    return tag not in _NEVER_UNREAD and (
        tag in _UNREAD
        or "hidden" in attributes
        or attributes.get("role") in _UNREAD_ROLES
        or not _UNREAD_CLASSES.isdisjoint(labels)
    )
