"""The text of a `graph:` pattern, read into nodes and links."""

import re

from kbpie.annotate.english import English
from kbpie.errors import did_you_mean
from kbpie.rules.elements import Element
from kbpie.rules.subgraph import ONCE, OWNER, GraphPattern, Link
from kbpie.rules.syntax import MAX_ELEMENTS, PatternError, PatternReader

MAX_REPEATS = 9

_ARROW = re.compile(r"\s+(?:-([^\s<>]+)->|<-([^\s<>]+)-)\s+")
_EDGE = re.compile(r"([\w|]+)(?:\{(\d{1,3})(?:,(\d{1,3}))?\})?")
_OPTIONAL = re.compile(r"(?:^|;)\s*\[(.*?)\]\s*(?=;|$)", re.DOTALL)
_ROLES = ("subject", "object", "is", "as", "of", OWNER, "when", "that", "while")


def read_graph(source: str, reader: PatternReader, english: English) -> GraphPattern:
    """`married -subject-> <a:PER>; [married -when-> <day:DATE>]`. A repeated word or capture is one node."""
    required = _OPTIONAL.sub("", source)
    pattern = _chains(source, required, reader, english)
    for part in _OPTIONAL.findall(source):
        pattern.extend(_chains(source, f"{required}; {part}", reader, english))
    return pattern


def _chains(source: str, text: str, reader: PatternReader, english: English) -> GraphPattern:
    elements: dict[str, Element] = {}
    links = []
    for chain in filter(str.strip, text.split(";")):
        first, *rest = _ARROW.split(chain.strip())
        left = _node(first, elements, reader)
        for forwards, backwards, written in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            right = _node(written, elements, reader)
            labels, repeats = _edge(forwards or backwards, english)
            links.append(
                Link(left, labels, right, repeats) if forwards else Link(right, labels, left, repeats)
            )
            left = right
    if not elements or len(links) > MAX_ELEMENTS:
        raise PatternError(f"a graph pattern must have a node, and at most {MAX_ELEMENTS} edges")
    return GraphPattern(source, list(elements.values()), links, english)


def _node(text: str, elements: dict[str, Element], reader: PatternReader) -> Element:
    element, *more = reader.read(text)
    if more or element.gap or element.optional or element.is_list or element.branches:
        advice = "Write edges as a -label-> b, joined by ';', and an optional one as [a -label-> b]."
        raise PatternError(f"'{text}' is not one word or capture", advice)
    if element.anchor:
        element = reader.element(text)
    return elements.setdefault(f"<{element.capture}>" if element.capture else text, element)


def _edge(text: str, english: English) -> tuple[frozenset[str], tuple[int, int]]:
    if not (edge := _EDGE.fullmatch(text)):
        label = re.sub(r"[^\w|].*", "", text) or "of"
        fewest = int(not text.endswith(("*", "?")))
        raise PatternError(
            f"the edge '{text}' does not say how often it may repeat",
            f"Give the fewest and the most, as in -{label}{{{fewest},3}}->.",
        )
    repeats = (int(edge[2]), int(edge[3] or edge[2])) if edge[2] else ONCE
    if not repeats[0] <= repeats[1] <= MAX_REPEATS:
        raise PatternError(f"in '{text}' the fewest must come first, and the most be {MAX_REPEATS} or less")
    known = {*_ROLES, *english.words["preposition"], *english.words["subordinator"]}
    for label in edge[1].split("|"):
        if label not in known:
            advice = did_you_mean(label, known) or f"Edges are {', '.join(_ROLES)} and the prepositions."
            raise PatternError(f"no edge is called '{label}'", advice)
    return frozenset(edge[1].split("|")), repeats
