"""Finds the paragraphs of text whose only markup is its layout.

A line break is either a hard wrap or the end of a heading, list item or paragraph. It is taken for a wrap
when the sentence plainly goes on, or when the line is about as long as its neighbours.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from kbpie.corpus.cleaning.characters import BULLETS
from kbpie.corpus.cleaning.lines import Line, Table, runs, tables_apart
from kbpie.corpus.cleaning.vocabulary import is_in_title_case, layout_list, listed

_NARROWEST_WRAP, _WIDEST_WRAP = 22, 160
_NEIGHBOURS = 6
_FULL = 0.7
"""A line is full if, with the first word of the next, it reaches this share of its longest neighbour."""
_FULL_HEADING = 0.9
"""The same, for a first line that could be a heading."""
_SHORTEST_BROKEN = 50
"""A shorter paragraph with no stop is more likely a heading than a sentence that a page's end broke."""
_SHORTEST_PROSE = 120
_INDENT = 2

_BULLET = re.compile(rf"[{BULLETS}\x95]\s*(?=\S)|(?P<doubtful>[-*+–]|\d{{1,2}}[.)]|o(?=\s+\w{{3}}))\s+")
_ADDRESS = re.compile(r"(?:[\w.+-]++(?:@|://)|www\.)\S*+(?<=[\w/])")
_FIRST_WORD = re.compile(r"\S{,15}")
_LAST_ITEM_BUT_ONE = re.compile(r"[;,] \w+$")
_ENDS_SENTENCE = re.compile(r"\S+(?: \S+)?(?<=[a-z]{3})[.!?](?: |$)")
_INNER_STOP = re.compile(r"[a-z]{4}[.!?] [A-Z]")
_STOP = re.compile(r"[.!?…:。！？](?:[\"'”’)\]*_]|&quot;)*$")


@dataclass
class Paragraph:
    """Its lines leave out indentation, bullets and the `>` of quoted mail. `depth` is that of a list item."""

    lines: list[Line]
    depth: int = 0

    @property
    def is_quoted(self) -> bool:
        return self.lines[0].is_quoted

    @property
    def is_finished(self) -> bool:
        return _ends_with(_STOP, self.lines[-1])


def paragraphs(raw: str, start: int, end: int, is_ragged: bool = False) -> list[Paragraph | Table]:
    """`is_ragged` says that prose may be wrapped anywhere, as in Markdown, and not only at the margin."""
    parts: list[list[Paragraph | Table]] = []
    for run in runs(raw, start, end):
        for lines in tables_apart(run) if len(run) > 1 else [run]:
            if isinstance(lines, Table):
                parts.append([lines])
            else:
                parts.append([*_split(lines, is_ragged)] if len(lines) > 1 else [_begin(lines[0])])
    return _mended(parts)


def _mended(parts: list[list[Paragraph | Table]]) -> list[Paragraph | Table]:
    """Joins what blank lines broke. A doubtful break is one only in a text that has several."""
    doubtful = {
        number
        for number, (before, after) in enumerate(pairwise(parts), 1)
        if _may_be_broken(before[-1], after[0])
    }
    found: list[Paragraph | Table] = []
    for number, (first, *others) in enumerate(parts):
        if (
            found
            and isinstance(last := found[-1], Paragraph)
            and isinstance(first, Paragraph)
            and ((number in doubtful and len(doubtful) > 1) or _is_broken(last, first))
        ):
            last.lines += first.lines
        else:
            found.append(first)
        found += others
    return found


def _split(lines: list[Line], is_ragged: bool) -> Iterator[Paragraph]:
    lengths = [len(line.text) for line in lines]
    is_prose = any(_ends_with(_STOP, line) or line.text[0].islower() for line in lines[1:])
    # An address or a signature has no verb, though it may end in "Inc."
    is_prose = is_prose and (
        not all(is_in_title_case(line.text) for line in lines) or lines[-1].text.isupper()
    )
    paragraph = _begin(lines[0])
    for number, line in enumerate(lines[1:], 1):
        width = max(lengths[max(number - _NEIGHBOURS, 0) : number + _NEIGHBOURS])
        wrap_width = width if is_prose and _NARROWEST_WRAP <= width <= _WIDEST_WRAP else None
        if _continues(paragraph, line, wrap_width, is_ragged):
            paragraph.lines.append(line)
        else:
            yield paragraph
            paragraph = _begin(line)
    yield paragraph


def _begin(line: Line) -> Paragraph:
    if bullet := _BULLET.match(line.text):
        item = Line(line.start + bullet.end(), line.text[bullet.end() :], line.is_quoted)
        return Paragraph([item], 1 + len(line.indent) // _INDENT)
    return Paragraph([line])


def _continues(paragraph: Paragraph, line: Line, wrap_width: int | None, is_ragged: bool) -> bool:
    previous = paragraph.lines[-1]
    first_word = _FIRST_WORD.findall(line.text, 0, 16)[0]
    may_be_heading = (
        len(paragraph.lines) == 1 and not previous.text.isupper() and is_in_title_case(previous.text)
    )
    least = (_FULL_HEADING if may_be_heading else _FULL) * (wrap_width or 0)
    is_full = wrap_width is not None and len(previous.text) + 1 + len(first_word) >= least
    if bullet := _BULLET.match(line.text):
        # A wrap may bring a dash, or a number that ends a sentence, to the start of a line.
        return bool(bullet["doubtful"]) and is_full and not (paragraph.depth or paragraph.is_finished)
    if line.text[0].islower() and not _ADDRESS.fullmatch(line.text):
        return wrap_width is not None or not paragraph.is_finished
    if is_full or (is_ragged and wrap_width is not None) or goes_on(previous.text):
        return True
    return not paragraph.is_finished and _is_mid_sentence(paragraph, line)


def goes_on(line: str) -> bool:
    """Whether a line plainly stops in mid-sentence."""
    word = "".join(line[-16:].split()[-1:])
    is_hyphenated = word.endswith(("-", "\xad")) and word[-2:-1].isalpha()
    folded = word.lower() if word.endswith(".") else word
    return is_hyphenated or word.endswith((",", "&", "&amp;")) or folded in layout_list("goes_on")


def _is_mid_sentence(paragraph: Paragraph, following: Line) -> bool:
    """Whether a short line with no stop is part of a sentence, though a capital follows it."""
    last = paragraph.lines[-1].text
    words = last.split()
    if _INNER_STOP.search(last) or (len(paragraph.lines) > 1 and not paragraph.depth):
        return True
    if not paragraph.lines[0].start and len(following.text) > _WIDEST_WRAP:
        return False  # a headline above text that is not wrapped
    if paragraph.depth or not words[-1][0].isupper() or not following.text[0].isupper():
        return False
    if not layout_list("in_sentence").isdisjoint(map(str.lower, words) if last.isupper() else words):
        return words[-1][-1].isalpha()
    is_given_name = words[-1].lower() in listed("people/given_names")
    stands_alone = len(words) == 1 or words[-2][0].islower() or words[-2][-1] in ",."
    second, *rest = following.text.split(maxsplit=2)
    is_surname = second.strip(",.").lower() not in listed("people/given_names", "english/common_words")
    is_surname = is_surname or second.strip(",.").lower() in listed("people/surnames")
    is_prose = second[-1] in ",." or (bool(rest) and rest[0].islower())
    return bool(_ENDS_SENTENCE.match(following.text)) or (
        is_given_name and stands_alone and is_surname and is_prose
    )


def _is_broken(before: Paragraph, after: Paragraph) -> bool:
    """Whether a sentence plainly goes on past a blank line, as at the end of a page."""
    last, first = before.lines[-1], after.lines[0]
    if (
        not (last.text[-1].isalnum() or last.text[-1] in ",-")
        or after.depth
        or last.is_quoted != first.is_quoted
    ):
        return False
    if last.end - before.lines[0].start < _SHORTEST_BROKEN or _ends_with(_LAST_ITEM_BUT_ONE, last):
        return False
    if first.text[0].islower():
        return not last.text.islower() or len(before.lines) > 1
    return last.text[-1] != "," and first.text[0].isalnum() and goes_on(last.text)


def _may_be_broken(before: Paragraph | Table, after: Paragraph | Table) -> bool:
    """Whether long prose stops with no stop, at a name or a comma or before a name, and prose follows."""
    if isinstance(before, Table) or isinstance(after, Table) or before.depth or after.depth:
        return False
    last, first = before.lines[-1], after.lines[0]
    if not (last.text[-1].isalpha() or last.text[-1] == ",") or before.is_quoted != after.is_quoted:
        return False
    if last.end - before.lines[0].start < _SHORTEST_PROSE or is_in_title_case(last.text[-_SHORTEST_PROSE:]):
        return False
    ending, (opening, *rest) = last.text.rsplit(maxsplit=1)[-1].lstrip("\"'“"), first.text.split(maxsplit=2)
    opens_with_name = opening.istitle() and bool(rest) and rest[0].istitle()
    return after.is_finished and (ending.istitle() or ending.endswith(",") or opens_with_name)


def _ends_with(pattern: re.Pattern[str], line: Line) -> bool:
    return pattern.search(line.text, max(len(line.text) - 16, 0)) is not None
