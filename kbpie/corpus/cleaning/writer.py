"""Assembles clean text from stretches of raw text, remembering where each came from."""

import re
from collections import deque
from dataclasses import dataclass

from kbpie.corpus.cleaning.characters import COLOUR_CODE, ENTITY, REPAIRS, UNSPACED, entity_text
from kbpie.corpus.document import Block, Document, Kind, Piece, Range, Stamp

_ODD = re.escape("".join(REPAIRS))
_WORD = rf"[^\s&{_ODD}]++"
_TOKEN = re.compile(
    rf"(?P<words>{_WORD}(?: {_WORD})*+)|(?P<space>[^\S\x85]+)|(?P<entity>{ENTITY.pattern})"
    rf"|(?P<colour>{COLOUR_CODE})|(?P<odd>.)"
)
_NAME_GROUP = _TOKEN.groupindex["entity"] + 1
_IS_UNSPACED = re.compile(f"[{UNSPACED}][^A-Za-z]|[^A-Za-z][{UNSPACED}]").match


@dataclass(frozen=True)
class Voice:
    """What a block is, who wrote it and when."""

    kind: Kind = "body"
    author: Range | None = None
    date: Stamp | None = None


class Writer:
    """Takes stretches of `raw` in ascending order. `date` is the date of the document as a whole."""

    def __init__(self, raw: str, date: Stamp | None) -> None:
        self.raw = raw
        self.date = date
        self.blocks: list[Block] = []
        self._parts: list[str] = []
        self._pieces: list[Piece] = []
        self._hidden: deque[Range] = deque()
        self._length = 0
        self._block_start: int | None = None
        self._gap = ""

    def hide(self, start: int, end: int) -> None:
        """Mark inline markup that lies ahead, for `write` to leave out."""
        self._hidden.append((start, end))

    def write(self, start: int, end: int) -> None:
        """Add raw[start:end] to the open block."""
        while self._hidden and self._hidden[0][0] < end:
            hidden_start, hidden_end = self._hidden[0]
            self._write_visible(start, hidden_start)
            start = max(start, hidden_end)
            if hidden_end > end:
                return
            self._hidden.popleft()
        self._write_visible(start, end)

    def space(self, is_line_break: bool = False) -> None:
        self._gap = "\n" if is_line_break else self._gap or " "

    def end_block(self, voice: Voice) -> None:
        """Close the open block, if anything was written to it."""
        if self._block_start is not None:
            author = (self._block_start, self._length) if voice.kind == "author" else voice.author
            self.blocks.append(Block(self._block_start, self._length, voice.kind, author, voice.date))
        self._block_start = None

    def write_author(self, name: Range, date: Stamp | None) -> Range | None:
        """Make a block of a writer's name, and return its clean range."""
        self.write(*name)
        if self._block_start is None:
            return None
        self.end_block(Voice("author", date=date))
        return self.blocks[-1].author

    def document(self, docid: str, source: str) -> Document:
        return Document(docid, source, self.raw, "".join(self._parts), self.blocks, self.date, self._pieces)

    def _write_visible(self, start: int, end: int) -> None:
        for token in _TOKEN.finditer(self.raw, start, end):
            if token.lastgroup == "words":
                self._put(token[0], *token.span())
            elif token.lastgroup == "space":
                self.space(is_line_break="\n" in token[0] or "\r" in token[0])
            elif token.lastgroup == "entity":
                self._put_entity(token)
            elif token.lastgroup == "odd":
                self._put(REPAIRS[token[0]], *token.span())

    def _put_entity(self, token: re.Match[str]) -> None:
        name = token[_NAME_GROUP]
        text = entity_text(name) if name else "&"
        if text is None:
            self._put("&", token.start(), token.start(_NAME_GROUP))
            self._put(name, *token.span(_NAME_GROUP))
        elif text.isspace():
            self.space()
        else:
            self._put(text, *token.span())

    def _put(self, text: str, raw_start: int, raw_end: int) -> None:
        if not text:
            return
        separator = self._separator(text)
        start = self._length + len(separator)
        if self._block_start is None:
            self._block_start = start
        self._length = start + len(text)
        self._parts.append(separator + text)
        self._pieces.append(Piece(start, self._length, raw_start, raw_end))
        self._gap = ""

    def _separator(self, text: str) -> str:
        if self._block_start is None:
            return "\n" if self._parts else ""
        if not self._gap or (self._gap == "\n" and _IS_UNSPACED(self._parts[-1][-1] + text[0])):
            return ""
        return " "
