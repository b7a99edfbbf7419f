"""`like:` phrases: parsed with stock names in the captures, and kept as the graph that results."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from kbpie.annotate.annotator import Parser
from kbpie.annotate.text import Edge, Mention, Node, Sentence
from kbpie.corpus import Block
from kbpie.rules.subgraph import OWNER, GraphPattern, Link
from kbpie.rules.syntax import Element, PatternError, PatternReader

MAX_READINGS = 200
_SILENT = frozenset(
    ("det", "aux", "auxpass", "punct", "case", "cc", "prt", "prep", "agent", "dative", "mark", "expl")
)


@dataclass
class Reading:
    """A phrase with one shape chosen, as a sentence to parse."""

    source: str
    sentence: Sentence
    elements: dict[int, Element]
    """By first token."""


class PhraseCompiler:
    def __init__(self, parser: Parser, reader: PatternReader) -> None:
        self._parser, self._reader = parser, reader
        self._english = parser.english
        self._is, self._lemmas = parser.english.words, parser.english.lemmas

    def readings(self, source: str) -> list[Reading]:
        """One for each combination of optional words and of alternatives that may parse differently."""
        elements = self._reader.read(source)
        for element in elements:
            if element.gap or element.is_list:
                raise PatternError(
                    f"'{element.text}' works only in 'words:'", "A phrase already covers lists."
                )
        shapes = [list(self._shapes(element)) + [[]] * element.optional for element in elements]
        if prod(map(len, shapes)) > MAX_READINGS:
            raise PatternError(
                f"the phrase has over {MAX_READINGS} readings", "Move alternatives into a lexicon."
            )
        return [
            self._reading(source, [part for shape in chosen for part in shape])
            for chosen in product(*shapes)
            if any(chosen)
        ]

    def _shapes(self, element: Element) -> Iterator[list[Element]]:
        if element.capture:
            yield [replace(element, optional=False, text=element.text.rstrip("?"))]
            return
        groups: dict[str, list[str]] = {}
        for choice in element.choices:
            if "_" in choice.strip("_") and choice[0] != "$" and choice.islower():
                yield [self._reader.element(word) for word in choice.split("_")]
            else:
                groups.setdefault(self._word_class(choice), []).append(choice)
        for choices in groups.values():
            yield [self._reader.element("|".join(choices), element.glued)]

    def _word_class(self, choice: str) -> str:
        word = self._reader.entries(choice)[0].lower()
        if word == "by" or not word[0].isalnum():
            return word
        if self._english.tokenizer.lemma(word) in self._lemmas["copula"]:
            return "copula"
        return next((name for name in ("preposition", "article") if word in self._is[name]), "")

    def _reading(self, source: str, elements: list[Element]) -> Reading:
        text = ""
        words: list[str] = []
        starts: list[int] = []
        by_token: dict[int, Element] = {}
        used: Counter[str] = Counter()
        for element in elements:
            by_token[len(words)] = element
            for position, word in enumerate(self._english.tokenizer.words(self._spelling(element, used))):
                is_glued = "-" in (word, words[-1]) if position else element.glued
                text += "" if is_glued else " "
                starts.append(len(text))
                words.append(word)
                text += word
        starts, words, text = [*starts, len(text)], [*words, "."], text + "."
        ends = [start + len(word) for start, word in zip(starts, words, strict=True)]
        sentence = Sentence(
            text, Block(0, len(text), "body", None, None), words, starts, ends, [w.lower() for w in words]
        )
        sentence.mentions = self._mentions(sentence, by_token)
        return Reading(source, sentence, by_token)

    def _spelling(self, element: Element, used: Counter[str]) -> str:
        """A word's first alternative, or for a capture the next stock name of its type."""
        if not element.capture:
            return self._reader.entries(element.choices[0])[0]
        if not element.types:
            raise PatternError(
                f"the capture '{element.capture}' needs a type here", f"Write <{element.capture}:PER>."
            )
        stock = self._english.library.data.types[element.types[0]].stock
        used[element.types[0]] += 1
        return stock[(used[element.types[0]] - 1) % len(stock)]

    def _mentions(self, sentence: Sentence, elements: dict[int, Element]) -> list[Mention]:
        firsts = [*elements, len(sentence.words) - 1]
        mentions = []
        for (first, element), last in zip(elements.items(), firsts[1:], strict=True):
            if element.capture and element.types[0] not in ("NOUN", "WORD"):
                is_name = "NAME" in self._english.kinds(element.types[0])
                mentions.append(
                    Mention(sentence, first, last, element.types[:1], "name" if is_name else "value")
                )
            elif last - first > 1 and sentence.words[first][0].isupper():
                mentions.append(Mention(sentence, first, last, ("NAME",), "name"))
        taken = {i for mention in mentions for i in range(mention.first, mention.last)}
        listed = [m for m in self._parser.listed.find(sentence) if taken.isdisjoint(range(m.first, m.last))]
        return sorted(mentions + listed, key=lambda mention: mention.first)

    def pattern(self, reading: Reading) -> GraphPattern:
        """`reading.sentence` has been parsed."""
        nodes = reading.sentence.nodes
        edges = [edge for node in nodes for edge in node.out if not edge.derived and edge.child.tag != "PRP$"]
        linked = {node for edge in edges for node in (edge.head, edge.child)}
        elements = {
            node: self._element(reading, node)
            for node in nodes
            if node in linked or not self._is_silent(reading, node)
        }
        if not elements:
            raise PatternError("the phrase has no word of substance", "Match it with 'words:'.")
        links = [
            Link(elements[edge.head], self._labels(reading, edge), elements[edge.child]) for edge in edges
        ]
        if any(not edge.is_asserted for edge in edges):
            raise PatternError(
                "the phrase does not match itself: it is negated, questioned, planned or hypothetical",
                "Such statements give no fact. Write the plain statement.",
            )
        return GraphPattern(reading.source, list(elements.values()), links, self._english)

    def _is_silent(self, reading: Reading, node: Node) -> bool:
        """Articles, auxiliaries and prepositions are no nodes of the graph."""
        if node.first in reading.elements and reading.elements[node.first].capture:
            return False
        word = node.word.lower()
        is_grammar = node.lemma in self._lemmas["copula"] or word in self._is["relative_pronoun"]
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
        if len(inside) == 1 or any(element.capture for element in inside):
            return next((element for element in inside if element.capture), inside[0])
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
        timing = self._is["time_preposition"] if "DATE" in edge.child.keys else frozenset()
        return frozenset({edge.label, *("when" if word in timing else word for word in others)})
