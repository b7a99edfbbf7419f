"""`like:` phrases: parsed with stock names in the captures, and kept as the graph that results."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod

from kbpie.annotate.parser import Parser
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import Edge, Mention, Node, Sentence
from kbpie.corpus import Block
from kbpie.library.rule_schema import Status, weakest
from kbpie.rules.elements import Element, leaves
from kbpie.rules.extents import WIDE
from kbpie.rules.subgraph import OWNER, GraphPattern, Link
from kbpie.rules.syntax import PatternError, PatternReader, untyped

MAX_READINGS = 200
_SILENT = frozenset(
    ("det", "aux", "auxpass", "punct", "case", "cc", "prt", "prep", "agent", "dative", "mark", "expl")
)
_TIGHT_GROUP = re.compile(r"\((?:[^()<>|/]*[^\s()<>|/\\]\|(?=\S))+[^()<>|/]*\)(?!\?)")
"""`(wed|ran off with)`. A phrase has no other use for brackets, so here the bars need no spaces."""
_MISTAKEN = {
    re.compile(r"\|"): "Write a|b with no spaces, or (a | b c) for several words.",
    re.compile(r"\.?[*+]"): "A phrase needs no wildcard: other words may stand anywhere.",
    re.compile(r"[a-z]{3,}(/[a-z]{3,})+"): "Write alternatives as a|b.",
}


@dataclass
class Reading:
    """A phrase with one shape chosen, as a sentence to parse."""

    source: str
    sentence: Sentence
    elements: dict[int, Element]
    """By first token."""
    longer: list["Reading"] = field(default_factory=list)
    """The same shape with each of the optional parts that capture something."""

    @property
    def sentences(self) -> list[Sentence]:
        return [self.sentence, *(reading.sentence for reading in self.longer)]

    @property
    def status(self) -> Status:
        return weakest(edge.status for node in self.sentence.nodes for edge in node.out if not edge.derived)


class PhraseCompiler:
    def __init__(self, parser: Parser, reader: PatternReader) -> None:
        self._parser, self._reader = parser, reader
        self._english, self._events = parser.english, parser.events
        self._lexicons, self._lemmas = parser.english.words, parser.english.lemmas

    def readings(self, source: str) -> list[Reading]:
        """One for each combination of optional words and of alternatives that may parse differently."""
        elements = self._reader.read(_TIGHT_GROUP.sub(lambda group: group[0].replace("|", " | "), source))
        for element in leaves(elements):
            _check_part(element)
        shapes = [list(self._shapes(element)) for element in elements]
        apart = [i for i, one in enumerate(elements) if one.optional and one.branches and _captures(one)]
        choices: list[list[list[Element]]] = [
            [[]] if i in apart else shapes[i] + [[]] * element.optional for i, element in enumerate(elements)
        ]
        _check_count(prod(map(len, choices)) * (1 + sum(len(shapes[i]) for i in apart)))
        readings = []
        for chosen in filter(any, product(*choices)):
            readings.append(reading := self._reading(source, _joined(chosen)))
            longer = ([*chosen[:i], shape, *chosen[i + 1 :]] for i in apart for shape in shapes[i])
            reading.longer = [self._reading(source, _joined(parts)) for parts in longer]
        return readings

    def _shapes_of_all(self, elements: Sequence[Element]) -> list[list[Element]]:
        shapes = [list(self._shapes(element)) + [[]] * element.optional for element in elements]
        _check_count(prod(map(len, shapes)))
        return [_joined(chosen) for chosen in product(*shapes)]

    def _shapes(self, element: Element) -> Iterator[list[Element]]:
        if element.branches:
            yield from (
                shape for branch in element.branches for shape in self._shapes_of_all(branch) if shape
            )
            return
        if element.capture or element.expressions:
            yield [replace(element, optional=False, text=element.text.rstrip("?"))]
            return
        groups: dict[str, list[str]] = {}
        for choice in element.choices:
            if "_" in choice.strip("_") and choice[0] != "$" and choice.islower():
                yield [self._reader.element(word) for word in choice.split("_") if word]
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
        return next((name for name in ("preposition", "article") if word in self._lexicons[name]), "")

    def _reading(self, source: str, elements: list[Element]) -> Reading:
        text = ""
        words: list[str] = []
        starts: list[int] = []
        by_token: dict[int, Element] = {}
        used: Counter[str] = Counter()
        for element in elements:
            by_token[len(words)] = element
            for position, word in enumerate(
                self._english.tokenizer.words(self._spelling(element, used, words))
            ):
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

    def _spelling(self, element: Element, used: Counter[str], before: list[str]) -> str:
        """A word's first alternative, or for a capture the next stock name of its type."""
        if element.expressions and not element.capture:
            last = before[-1].lower() if before else ""
            is_noun = last in self._lexicons["determiner"] or last in self._lexicons["preposition"]
            return self._english.library.data.types["NOUN" if is_noun else "VERB"].stock[0]
        if not element.capture:
            return self._reader.entries(element.choices[0])[0]
        if not element.types:
            raise untyped(element.capture)
        stock = self._english.library.data.types[element.types[0]].stock
        used[element.types[0]] += 1
        return stock[(used[element.types[0]] - 1) % len(stock)]

    def _mentions(self, sentence: Sentence, elements: dict[int, Element]) -> list[Mention]:
        firsts = [*elements, len(sentence.words) - 1]
        mentions = []
        for (first, element), last in zip(elements.items(), firsts[1:], strict=True):
            if element.capture and element.types[0] not in {"NOUN", "WORD", *WIDE, *dict(element.classes)}:
                is_name = "NAME" in self._english.kinds(element.types[0])
                mentions.append(
                    Mention(sentence, first, last, element.types[:1], "name" if is_name else "value")
                )
            elif last - first > 1 and sentence.words[first][0].isupper():
                mentions.append(Mention(sentence, first, last, ("NAME",), "name"))
        taken = {i for mention in mentions for i in range(mention.first, mention.last)}
        listed = [m for m in self._parser.listed.find(sentence) if taken.isdisjoint(range(m.first, m.last))]
        return sorted(mentions + listed, key=lambda mention: mention.first)

    def patterns(self, reading: Reading) -> list[GraphPattern]:
        """Once it is parsed. An optional part that changes the rest makes a pattern of its own."""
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


def _check_part(element: Element) -> None:
    """Refuses what would parse, but not as it was meant."""
    if element.gap or element.is_list or element.anchor:
        advice = "A phrase already covers lists." if element.is_list else "A phrase has no word order."
        raise PatternError(f"'{element.text}' works only in 'words:'", advice)
    for form, advice in _MISTAKEN.items():
        if form.fullmatch(element.text):
            raise PatternError(f"'{element.text}' is no word of a phrase", advice)


def _captures(group: Element) -> bool:
    return any(element.is_named for element in leaves([group]))


def _joined(shapes: Sequence[list[Element]]) -> list[Element]:
    return [element for shape in shapes for element in shape]


def _check_count(readings: int) -> None:
    if readings > MAX_READINGS:
        raise PatternError(
            f"the phrase has over {MAX_READINGS} readings", "Move alternatives into a lexicon."
        )
