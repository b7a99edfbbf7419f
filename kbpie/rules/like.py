"""The parsed readings of a `like:` phrase, kept as the graphs that result."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from kbpie.annotate.parser import Parser
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import Edge, Node
from kbpie.rules.elements import Element
from kbpie.rules.readings import Reading
from kbpie.rules.subgraph import OWNER, GraphPattern, Link
from kbpie.rules.syntax import PatternError, PatternReader

_SILENT = frozenset(
    ("det", "aux", "auxpass", "punct", "case", "cc", "prt", "prep", "agent", "dative", "mark", "expl")
)


class PhraseCompiler:
    def __init__(self, parser: Parser, reader: PatternReader) -> None:
        self._reader, self._english, self._events = reader, parser.english, parser.events
        self._lexicons, self._lemmas = parser.english.words, parser.english.lemmas

    def patterns(self, reading: Reading) -> list[GraphPattern]:
        """A verb that is taken for a noun here is so in texts too, so that reading stays as well.

        It goes where it makes "A mentors B" an apposition, which says the opposite.
        """
        if not reading.as_clause:
            return self._patterns(reading)
        patterns = self._patterns(reading.as_clause)
        with suppress(PatternError):
            patterns += [
                one for one in self._patterns(reading) if all("is" not in k.labels for k in one.links)
            ]
        return patterns

    def _patterns(self, reading: Reading) -> list[GraphPattern]:
        """An optional part that changes the rest makes a pattern of its own."""
        pattern = self._pattern(reading)
        return [
            pattern,
            *(longer for longer in map(self._pattern, reading.longer) if not pattern.extend(longer)),
        ]

    def _pattern(self, reading: Reading) -> GraphPattern:
        nodes = reading.sentence.nodes
        edges = [edge for node in nodes for edge in node.out if not edge.derived and edge.child.tag != "PRP$"]
        linked = {node for edge in edges for node in (edge.head, edge.child)}
        elements = {
            node: self._with_event_nouns(self._element(reading, node), node)
            for node in nodes
            if node in linked or not self._is_silent(reading, node)
        }
        if not elements:
            raise PatternError("the phrase has no word of substance", "Match it with 'words:'.")
        links = [
            Link(elements[edge.head], self._labels(reading, edge), elements[edge.child]) for edge in edges
        ]
        return GraphPattern(reading.source, list(elements.values()), links, self._english)

    def _with_event_nouns(self, element: Element, node: Node) -> Element:
        """The verb "bought" also stands for "takeover"."""
        if element.capture or not is_verb(node):
            return element
        nouns = {noun for key in element.keys for noun in self._events.nouns_of(key)}
        return replace(element, keys=element.keys | nouns) if nouns else element

    def _is_silent(self, reading: Reading, node: Node) -> bool:
        """Articles, auxiliaries and prepositions are no nodes of the graph."""
        if node.first in reading.elements and not reading.elements[node.first].choices:
            return False
        word = node.word.lower()
        is_grammar = node.lemma in self._lemmas["copula"] or word in self._lexicons["relative_pronoun"]
        return node.dep in _SILENT or node.tag == "PRP$" or is_grammar or not word[0].isalnum()

    def _element(self, reading: Reading, node: Node) -> Element:
        inside = [element for first, element in reading.elements.items() if node.first <= first < node.last]
        if not inside:  # a later word of a lexicon's first entry
            return self._reader.element(node.word)
        inside += [
            reading.elements[child.first]
            for child in node.children
            if child.dep == "prt" and child.first in reading.elements
        ]
        if len(inside) == 1 or not all(element.choices for element in inside):
            return next((element for element in inside if not element.choices), inside[0])
        phrases = product(*map(self._entries, inside))
        return self._reader.element("|".join("_".join(words).replace(" ", "_") for words in phrases))

    def _entries(self, element: Element) -> list[str]:
        return [entry for choice in element.choices for entry in self._reader.entries(choice)]

    def _labels(self, reading: Reading, edge: Edge) -> frozenset[str]:
        """`of|at` was parsed as "of", and stands for either. In "A's takeover of B" the two stay apart."""
        named = [
            other for other in edge.head.out if other.label == "of" and other.child.is_name and other.via
        ]
        if edge.label == "of" and edge.child.is_name and not edge.via and named:
            return frozenset((OWNER,))
        element = reading.elements.get(edge.via.first) if edge.via else None
        others = [entry.lower() for entry in self._entries(element)[1:]] if element else []
        timing = self._lexicons["time_preposition"] if "DATE" in edge.child.keys else frozenset()
        return frozenset({edge.label, *("when" if word in timing else word for word in others)})
