"""The ways in which a sentence ties a known entity to another mention, each of which could be a rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kbpie.annotate.english import English
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import Annotated, Edge, Mention, Node, Sentence
from kbpie.pipeline.engine import Engine, Job
from kbpie.slots.finding import Finding, fullest
from kbpie.tac.claims import fold_filler

ENTITY, FILLER = "<a>", "<b>"
_MAX_EDGES = 3
_MAX_BETWEEN = 4
_MAX_NODES = 120


class Arc(NamedTuple):
    head: str
    label: str
    child: str


@dataclass(frozen=True, order=True)
class Shape:
    """Arcs of the graph, or else a run of words, between ENTITY and FILLER."""

    entity_type: str
    filler_type: str
    arcs: tuple[Arc, ...] = ()
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tie:
    subject: str
    fillers: frozenset[str]
    """The filler's spellings, folded."""
    shape: Shape
    """With lemmas, so that "buys" and "bought" count together."""
    written: Shape
    verbs: frozenset[str]
    sentence: str


@dataclass(frozen=True)
class Reading:
    ties: list[Tie]
    found: set[tuple[str, str, str]]
    """The subject, slot and folded filler of what the rules find already."""


def read_ties(engine: Engine, jobs: Sequence[Job]) -> list[Reading]:
    """Work for a runner. A job's `sought` are the subjects to look for."""
    readings = zip(jobs, engine.read([Job(job.record) for job in jobs]), strict=True)
    return [_Reader(engine, job, text).read(findings) for job, (text, findings) in readings]


class _Reader:
    def __init__(self, engine: Engine, job: Job, text: Annotated) -> None:
        self._engine, self._text = engine, text
        self._english: English = engine.parser.english
        self._subjects = {fold_filler(name): sought.key for sought in job.sought for name in sought.names}

    def read(self, findings: list[Finding]) -> Reading:
        found = {
            (subject, finding.slot, filler)
            for finding in findings
            if (subject := self._subject(finding.entity.mention))
            for filler in _spellings(finding.filler.mention)
        }
        sentences = (sentence for sentence in self._text.sentences if len(sentence.nodes) <= _MAX_NODES)
        return Reading([tie for sentence in sentences for tie in self._ties(sentence)], found)

    def _subject(self, mention: Mention) -> str | None:
        names = sorted(_spellings(mention) & self._subjects.keys())
        return self._subjects[names[0]] if names else None

    def _ties(self, sentence: Sentence) -> Iterator[Tie]:
        for start in sentence.nodes:
            if not (entity := start.referent or start.mention) or not (subject := self._subject(entity)):
                continue
            for nodes, edges in (*_paths((start,), ()), *_runs(sentence, start)):
                end, inner = nodes[-1], sorted(nodes[1:-1], key=lambda node: node.index)
                filler = end.mention or end.referent
                if not filler or subject == self._subject(filler) or not all(map(_is_plain, inner)):
                    continue
                types = self._widest(entity), self._widest(filler)
                words = {node: _word(sentence, node, bool(edges)) for node in inner}
                lemmas = {
                    node: self._english.tokenizer.term(word.replace("_", " ")) for node, word in words.items()
                }
                shape, written = (
                    _shape(types, {start: ENTITY, end: FILLER, **names}, edges) for names in (lemmas, words)
                )
                verbs = frozenset(words[node] for node in inner if is_verb(node))
                yield Tie(subject, _spellings(filler), shape, written, verbs, sentence.text)

    def _widest(self, mention: Mention) -> str:
        kinds = [kind for kind in self._english.kinds(mention.type) if kind != "NAME" or kind == mention.type]
        return kinds[-1]


def _paths(
    nodes: tuple[Node, ...], edges: tuple[Edge, ...]
) -> Iterator[tuple[tuple[Node, ...], tuple[Edge, ...]]]:
    """Every short path of asserted edges onwards. `is` runs both ways, so it is only followed forwards."""
    last = nodes[-1]
    onwards = [(edge, edge.child) for edge in last.out]
    onwards += [(edge, edge.head) for edge in last.into if edge.label != "is"]
    for edge, node in onwards:
        if node not in nodes and edge.is_asserted:
            yield (*nodes, node), (*edges, edge)
            if len(edges) + 1 < _MAX_EDGES and _is_plain(node):
                yield from _paths((*nodes, node), (*edges, edge))


def _runs(sentence: Sentence, start: Node) -> Iterator[tuple[tuple[Node, ...], tuple[Edge, ...]]]:
    """The short runs of words that start or end at a node."""
    for side in sentence.nodes[start.index :], sentence.nodes[start.index :: -1]:
        for size in range(2, min(_MAX_BETWEEN + 2, len(side)) + 1):
            if all(node.is_asserted for node in side[:size]):
                yield tuple(side[:size]), ()


def _word(sentence: Sentence, node: Node, with_particle: bool) -> str:
    """The graph has one node for "set up", which a pattern writes as set_up."""
    particle = node.child("prt") if with_particle else None
    return sentence.lowers[node.last - 1] + (f"_{particle.word.lower()}" if particle else "")


def _is_plain(node: Node) -> bool:
    """True of a word that a pattern can spell out, and that would recur in other texts."""
    is_value = node.mention is not None and "TITLE" not in node.keys
    return (
        not is_value
        and node.tag != "PRP"
        and (node.word.isalpha() or node.word in ("(", ")", ",", "'s", "-"))
    )


def _shape(types: tuple[str, str], names: dict[Node, str], edges: tuple[Edge, ...]) -> Shape:
    if edges:
        return Shape(*types, arcs=tuple(Arc(names[e.head], e.label, names[e.child]) for e in edges))
    return Shape(*types, words=tuple(names[node] for node in sorted(names, key=lambda node: node.index)))


def _spellings(mention: Mention) -> frozenset[str]:
    if mention.timex:
        return frozenset([fold_filler(mention.timex.filler)])
    others = [other for other in mention.entity.mentions if other.form == "name"] if mention.entity else []
    own = [] if mention.form == "pronoun" else [mention.value or mention]
    return frozenset(fold_filler(each.text) for each in {fullest(mention), *own, *others[:50]})
