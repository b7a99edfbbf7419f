"""Assembles clean text from stretches of raw text, remembering where each came from."""

import re
from bisect import bisect_left
from collections import deque
from dataclasses import replace

from kbpie.corpus.cleaning.characters import BULLETS, COLOUR_CODE, ENTITY, REPAIRS, UNSPACED, entity_text
from kbpie.corpus.cleaning.edits import edits_of
from kbpie.corpus.cleaning.outline import PROSE, Draft, Shape, Voice, outline
from kbpie.corpus.document import Document, Kind, Piece, Range, Stamp

_ODD = re.escape("".join(REPAIRS))
_WORD = rf"[^\s&{_ODD}]++"
_TOKEN = re.compile(
    rf"(?P<words>{_WORD}(?: {_WORD})*+)|(?P<space>[^\S\x85]+)|(?P<entity>{ENTITY.pattern})"
    rf"|(?P<colour>{COLOUR_CODE})|(?P<odd>.)"
)
_NAME_GROUP = _TOKEN.groupindex["entity"] + 1
_IS_UNSPACED = re.compile(f"[{UNSPACED}][^A-Za-z]|[^A-Za-z][{UNSPACED}]").match


class Writer:
    """Takes stretches of `raw` in the order of reading. `date` and `author` are the document's."""

    def __init__(self, raw: str, date: Stamp | None) -> None:
        self.raw = raw
        self.date = date
        self.author: Range | None = None
        self._drafts: list[Draft] = []
        self._edits = edits_of(raw)
        self._tables = 0
        self._has_bullet = False
        self._parts: list[str] = []
        self._pieces: list[Piece] = []
        self._hidden: deque[tuple[int, int, bool]] = deque()
        self._length = 0
        self._block_start: int | None = None
        self._gap = ""

    @property
    def is_empty(self) -> bool:
        return not self._parts

    @property
    def last_words(self) -> str:
        return "".join(self._parts[-1:])

    def hide(self, start: int, end: int, is_space: bool = False) -> None:
        """Mark inline markup that lies ahead, for `write` to leave out."""
        self._hidden.append((start, end, is_space))

    def write(self, start: int, end: int) -> None:
        """Add raw[start:end] to the open block."""
        while self._hidden and self._hidden[0][0] < end:
            hidden_start, hidden_end, is_space = self._hidden[0]
            self._write_visible(start, hidden_start)
            start = max(start, hidden_end)
            if is_space:
                self.space()
            if hidden_end > end:
                return
            self._hidden.popleft()
        self._write_visible(start, end)

    def space(self, is_line_break: bool = False) -> None:
        self._gap = "\n" if is_line_break else self._gap or " "

    def voice(self, kind: Kind = "body") -> Voice:
        """Quoted text has another author and an earlier date."""
        return Voice(kind) if kind == "quote" else Voice(kind, self.author, self.date)

    def new_table(self) -> int:
        self._tables += 1
        return self._tables - 1

    def end_block(self, voice: Voice, shape: Shape = PROSE) -> None:
        """Close the open block, if anything was written to it."""
        if self._block_start is not None:
            place = self._block_start, self._length
            if voice.kind == "author":
                voice = replace(voice, author=place)
            if self._has_bullet:
                shape = Shape(depth=shape.depth or 1)
            self._drafts.append(Draft(place, voice, shape))
            self._block_start, self._has_bullet = None, False

    def write_author(self, name: Range, date: Stamp | None) -> Range | None:
        """Make a block of a writer's name, and return its clean range."""
        self.write(*name)
        if self._block_start is None:
            return None
        self.end_block(Voice("author", date=date))
        return self._drafts[-1].range

    def document(self, docid: str, source: str) -> Document:
        text = "".join(self._parts)
        return Document(docid, source, self.raw, text, outline(text, self._drafts), self.date, self._pieces)

    def _write_visible(self, start: int, end: int) -> None:
        edits = self._edits
        for number in range(bisect_left(edits, (start,)), bisect_left(edits, (end,))) if edits else ():
            edit = edits[number]
            if edit.start >= start and (edit.text or edit.end <= end):
                self._write_tokens(start, edit.start)
                self._put_spelt(edit.text, edit.start, edit.end)
                start = edit.end
        self._write_tokens(start, end)

    def _write_tokens(self, start: int, end: int) -> None:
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
        else:
            self._put_spelt(text, *token.span())

    def _put_spelt(self, text: str, raw_start: int, raw_end: int) -> None:
        """Add what an entity or some garbled bytes stand for."""
        if text.isspace():
            self.space()
        else:
            self._put(REPAIRS.get(text, " ".join(text.split())), raw_start, raw_end)

    def _put(self, text: str, raw_start: int, raw_end: int) -> None:
        if self._block_start is None and text and text[0] in BULLETS:
            # It may stand in a paragraph or cell of its own, before its item.
            self._has_bullet = True
            rest = text[1:].lstrip()
            text, raw_start = rest, raw_end - len(rest)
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
