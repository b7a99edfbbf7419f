"""Conditions on where a sentence stands: under which heading, in which column, beside which lines."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from kbpie.annotate.text import Sentence
from kbpie.corpus.document import Block, Range
from kbpie.rules.compiled import Check
from kbpie.rules.pattern import Bindings, Hit, Pattern
from kbpie.rules.subgraph import GraphPattern
from kbpie.rules.terms import Terms

_LONGEST_LABEL = 8
_CAPTIONS = "under", "column", "label"
_OPENING = 2
"""Sentences: a headline and the lead."""


@dataclass(frozen=True)
class PlaceCheck(Check):
    """Its patterns must fit another part of the document, nearest first."""

    lemma: Callable[[str], str]
    header: Check | None = None
    """For a cell of the same row: what the header of its column must fit."""

    def extend(self, sentence: Sentence, hit: Hit, *, any_status: bool) -> Hit | None:
        for other in PLACES[self.kind](sentence):
            if self.header and not self.header.extend(other, Hit({}, ()), any_status=False):
                continue
            for terms in sentence.marked_by:
                assert isinstance(terms, Terms)
                terms.mark(other)
            for pattern in self.patterns:
                for found in _pooled(self._fitting(pattern, other, hit.bindings), pattern):
                    homes = dict.fromkeys(found.bindings.keys() - hit.bindings.keys(), other)
                    return hit._replace(
                        bindings={**found.bindings, **hit.bindings}, homes={**hit.homes, **homes}
                    )
        return None

    def _fitting(self, pattern: Pattern, sentence: Sentence, bound: Bindings) -> Iterator[Hit]:
        for read in (
            (sentence, _names_as_words(sentence, self.lemma)) if self.kind in _CAPTIONS else [sentence]
        ):
            if pattern.may_match(read):
                hits = (found for found in pattern.hits(read, bound) if found.status == "asserted")
                yield from (found for found in hits if self.kind != "label" or _is_whole_label(found, read))


@lru_cache(maxsize=256)
def _names_as_words(sentence: Sentence, lemma: Callable[[str], str]) -> Sentence:
    """A copy in which a name fits each of its words. "Current Position" has capitals only as a header."""
    nodes = [
        replace(node, keys=node.keys.union(map(lemma, sentence.lowers[node.first : node.last])))
        if node.is_name
        else node
        for node in sentence.nodes
    ]
    return replace(sentence, nodes=nodes, _positions=None)


@dataclass(frozen=True)
class BlockCheck(Check):
    """The sentence must stand in one of these kinds of block."""

    blocks: tuple[str, ...] = ()

    @property
    def written(self) -> list[str]:
        return list(self.blocks)

    def extend(self, sentence: Sentence, hit: Hit, *, any_status: bool) -> Hit | None:
        return hit if block_kind(sentence.block) in self.blocks else None


def _pooled(hits: Iterator[Hit], pattern: Pattern) -> Iterator[Hit]:
    """A graph pattern fits once for each item of a list, and all of them are meant."""
    if not isinstance(pattern, GraphPattern):
        yield from hits
    elif found := list(hits):
        taken = {
            name: [node for hit in found for node in hit.bindings.get(name, ())] for name in found[0].bindings
        }
        yield found[0]._replace(bindings={name: tuple(dict.fromkeys(nodes)) for name, nodes in taken.items()})


def _opening(sentence: Sentence) -> Iterator[Sentence]:
    """The lead before the headline."""
    first = [one for one in sentence.siblings[: min(sentence.index, 2 * _OPENING)] if one.nodes]
    return reversed(first[:_OPENING])


def block_kind(block: Block) -> str:
    if block.kind == "quote":
        return "quote"
    return "item" if block.depth else "cell" if block.cell else "heading" if block.level else "paragraph"


def _within(sentence: Sentence, place: Range | None) -> list[Sentence]:
    """The sentences of the same document in a range of its text."""
    start, end = (bisect_left(sentence.siblings, edge, key=lambda one: one.start) for edge in place or (0, 0))
    return [one for one in sentence.siblings[start:end] if one.nodes]


def _under(sentence: Sentence) -> Iterator[Sentence]:
    block = sentence.block
    while intro := _within(sentence, block.intro)[-1:]:
        yield intro[0]
        block = intro[0].block
        if not block.depth:
            break
    while heading := _within(sentence, block.heading):
        yield from heading
        block = heading[0].block


def _column(sentence: Sentence) -> Iterator[Sentence]:
    if cell := sentence.block.cell:
        yield from _within(sentence, cell.header)


def _row(sentence: Sentence) -> Iterator[Sentence]:
    """The first sentence of each other cell, from the left."""
    if not (cell := sentence.block.cell):
        return
    siblings = sentence.siblings

    def is_in_row(number: int) -> bool:
        return (other := siblings[number].block.cell) is not None and other[:2] == cell[:2]

    first = min(takewhile(is_in_row, range(sentence.index, -1, -1)), default=len(siblings))
    columns = {cell.column}
    for number in takewhile(is_in_row, range(first, len(siblings))):
        if (other := siblings[number].block.cell) and other.column not in columns and siblings[number].nodes:
            columns.add(other.column)
            yield siblings[number]


def has_own_label(sentence: Sentence) -> bool:
    return ":" in sentence.words[1:_LONGEST_LABEL] and sentence.start == sentence.block.start


def _label(sentence: Sentence) -> Iterator[Sentence]:
    if has_own_label(sentence):
        yield sentence
    elif (first := next(_row(sentence), None)) and first.index < sentence.index:
        yield first
    elif sentence.block.depth:
        yield from _within(sentence, sentence.block.intro)[-1:]


def _is_whole_label(found: Hit, label: Sentence) -> bool:
    end = label.words.index(":") if ":" in label.words else len(label.words)
    return (found.nodes[0].first, found.nodes[-1].last) == (0, end)


def _line_above(sentence: Sentence) -> Iterator[Sentence]:
    return _next_line(sentence, -1)


def _line_below(sentence: Sentence) -> Iterator[Sentence]:
    return _next_line(sentence, 1)


def _next_line(sentence: Sentence, step: int) -> Iterator[Sentence]:
    """The neighbouring block, if it is one sentence and, in a table, in the same column."""
    siblings, number = sentence.siblings, sentence.index + step
    if not 0 <= number < len(siblings) or not is_line(other := siblings[number]):
        return
    own, theirs = sentence.block.cell, other.block.cell
    is_aligned = (own and (own.table, own.column)) == (theirs and (theirs.table, theirs.column))
    if is_aligned and other.nodes and min(number, sentence.index) not in _gaps_between_pairs(siblings[0]):
        yield other


def is_line(sentence: Sentence) -> bool:
    return (sentence.start, sentence.end) == (sentence.block.start, sentence.block.end)


@lru_cache(maxsize=1)
def _gaps_between_pairs(first: Sentence) -> set[int]:
    """Lines that alternate, as names and posts do, pair from the top. These are the lines that end a pair."""
    types = [_opening_type(sentence) for sentence in first.siblings]
    gaps, start = set(), 0
    for number in range(2, len(types)):
        if (
            not types[number]
            or types[number] != types[number - 2]
            or types[number - 1] in ("", types[number])
        ):
            start = number - 1
        elif (number - start) % 2 == 0:
            gaps.add(number - 1)
    return gaps


def _opening_type(sentence: Sentence) -> str:
    """That of a line's opening mention. A headline, or a plural such as "Directors", starts no pair."""
    mention = sentence.mentions[0] if sentence.mentions and is_line(sentence) else None
    if not mention or mention.first or sentence.block.kind == "headline" or sentence.words[-1] == ".":
        return ""
    return (
        ""
        if mention.form != "name" and sentence.lowers[-1].endswith("s") and len(sentence.words) < 3
        else mention.type
    )


PLACES: dict[str, Callable[[Sentence], Iterator[Sentence]]] = {
    "under": _under,
    "column": _column,
    "row": _row,
    "label": _label,
    "line_above": _line_above,
    "line_below": _line_below,
    "opening": _opening,
}
"""By the key of a condition: the sentences that it looks at."""
