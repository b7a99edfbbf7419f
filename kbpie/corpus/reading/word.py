"""The text of a Word file: its body, then its notes, headers and footers. Offsets count within it.

Elements go by their local names, which the usual format and the Strict one share.
"""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from posixpath import basename, dirname, join, normpath
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from kbpie.corpus.cleaning.outline import PROSE, WIDEST_CELL, Shape
from kbpie.corpus.cleaning.paragraphs import goes_on
from kbpie.corpus.reading.limits import opened_archive
from kbpie.corpus.reading.sources import Source
from kbpie.corpus.record import Part, Record
from kbpie.errors import Report, Where, error

_BESIDE_THE_BODY = "footnotes", "endnotes", "header", "footer"
_UNREAD = {"del", "moveFrom", "Fallback", "pPr", "rt"}
"""Deleted text, the old place of moved text, Word's second copy of each text box, tab stops, and ruby."""
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = "vanish", "strike", "dstrike"
_OFF = {"0", "false", "off"}
_BREAK = re.compile(r"\n\s*+(?![a-z])")
_MARK = re.compile(r"[\W\d]*|[a-z]")
_HEADING_STYLE = re.compile(r"heading ([1-6])|title", re.IGNORECASE)
_DEEPEST_HEADING = 6


class _Paragraph(NamedTuple):
    text: str
    shape: Shape


def read_word(data: bytes, source: Source, report: Report) -> Iterator[Record]:
    try:
        with opened_archive(data, source.name) as archive:
            paragraphs = _paragraphs(archive)
    except (zipfile.BadZipFile, LookupError, ValueError, SyntaxError, RuntimeError) as fault:
        raise error(f"skipped a Word file that is damaged or locked: {fault}", Where(source.name)) from None
    parts, start = [], 0
    for text, shape in paragraphs:
        edges = [0, *_breaks(text), len(text)]
        parts += [Part(start + first, start + last, shape=shape) for first, last in pairwise(edges)]
        start += len(text) + 2
    raw = "\n\n".join(text for text, _ in paragraphs)
    yield Record(source.docid, source.name, raw, parts=tuple(parts))


def _breaks(text: str) -> Iterator[int]:
    """Where a line break within a paragraph starts a new block."""
    for found in _BREAK.finditer(text):
        if not goes_on(text[max(found.start() - 20, 0) : found.start()]):
            yield found.end()


def _paragraphs(archive: zipfile.ZipFile) -> list[_Paragraph]:
    body = _related(archive, "")["officeDocument"][0]
    related = _related(archive, body)
    reader = _Reader([style for name in related["styles"] for style in fromstring(archive.read(name))])
    paragraphs = list(reader.blocks(fromstring(archive.read(body)), PROSE))
    beside = (fromstring(archive.read(name)) for kind in _BESIDE_THE_BODY for name in related[kind])
    # Each section may repeat a header.
    return paragraphs + list(dict.fromkeys(one for part in beside for one in reader.blocks(part, PROSE)))


def _related(archive: zipfile.ZipFile, name: str) -> dict[str, list[str]]:
    """The members that a member refers to, by their kind."""
    folder = dirname(name)
    listing = join(folder, "_rels", f"{basename(name)}.rels")
    related = defaultdict(list)
    for link in fromstring(archive.read(listing)) if listing in archive.namelist() else ():
        target = normpath(join(folder, link.get("Target", ""))).lstrip("/")
        related[basename(link.get("Type", ""))].append(target)
    return related


class _Reader:
    def __init__(self, styles: list[Element]) -> None:
        self._styles = {_attribute(style, "styleId"): style for style in styles}
        self._tables = 0

    def blocks(self, element: Element, shape: Shape) -> Iterator[_Paragraph]:
        for child in element:
            name = _name(child)
            if name == "p":
                boxes: list[Element] = []
                if (text := "".join(self._text(child, boxes))).strip():
                    yield _Paragraph(text, self._shape(child, shape))
                for box in boxes:
                    yield from self.blocks(box, PROSE)
            elif name == "tbl":
                yield from self._table(child)
            elif name not in _UNREAD:
                yield from self.blocks(child, shape)

    def _table(self, table: Element) -> Iterator[_Paragraph]:
        number, self._tables = self._tables, self._tables + 1
        for row, cells in enumerate(_within(table, "tr")):
            column = int(_setting(cells, "trPr", "gridBefore") or 0)
            is_header = _setting(cells, "trPr", "tblHeader") is not None
            for cell in _within(cells, "tc"):
                width = min(int(_setting(cell, "tcPr", "gridSpan") or 1), WIDEST_CELL)
                yield from self.blocks(cell, Shape(0, 0, number, row, column, width, is_header))
                column += width

    def _text(self, element: Element, boxes: list[Element]) -> Iterator[str]:
        """A paragraph's own text. The text boxes that are anchored in it are added to `boxes`."""
        for child in element:
            name = _name(child)
            if name == "t":
                yield child.text or ""
            elif name in _CHARACTERS:
                yield _CHARACTERS[name]
            elif name == "txbxContent":
                boxes.append(child)
            elif name == "r":
                yield self._run(child, boxes)
            elif name not in _UNREAD:
                yield from self._text(child, boxes)

    def _run(self, run: Element, boxes: list[Element]) -> str:
        if run.find("{*}rPr") is None:
            return "".join(self._text(run, boxes))
        if any(self._styled(run, "rPr", name) not in (None, *_OFF) for name in _UNSEEN):
            return ""
        text = "".join(self._text(run, boxes))
        is_mark = self._styled(run, "rPr", "vertAlign") == "superscript" and _MARK.fullmatch(text)
        return " " * text.endswith(" ") if is_mark else text

    def _shape(self, paragraph: Element, shape: Shape) -> Shape:
        style = self._styles.get(_setting(paragraph, "pPr", "pStyle") or "")
        named = _HEADING_STYLE.fullmatch(_setting(style, "name") or "") if style is not None else None
        level = int(named[1] or 1) if named else int(self._styled(paragraph, "pPr", "outlineLvl") or 9) + 1
        if level <= _DEEPEST_HEADING:
            return shape._replace(level=level)
        if self._styled(paragraph, "pPr", "numPr", "numId") not in (None, "0"):
            return shape._replace(depth=1 + int(self._styled(paragraph, "pPr", "numPr", "ilvl") or 0))
        return shape

    def _styled(self, element: Element, group: str, *path: str) -> str | None:
        """A setting of a run or paragraph, or else of its style."""
        own = _setting(element, group, *path)
        style = self._styles.get(_setting(element, group, f"{group[0]}Style") or "")
        return _setting(style, group, *path) if own is None and style is not None else own


def _within(element: Element, name: str) -> Iterator[Element]:
    """Rows or cells, which a content control may wrap."""
    for child in element:
        yield from [child] if _name(child) == name else _within(child, name)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str | None:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), None)


def _setting(element: Element, *path: str) -> str | None:
    """None if it is not set, and empty if it is set with no value."""
    found = element.find("/".join(f"{{*}}{name}" for name in path))
    return None if found is None else _attribute(found, "val") or ""
