"""A `like:` phrase as the sentences that it stands for, parsed with stock names in the captures."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod

from kbpie.annotate.parser import Parser
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import SUBJECTS, Mention, Sentence
from kbpie.corpus import Block
from kbpie.library.rule_schema import Status, weakest
from kbpie.rules.elements import Element, leaves
from kbpie.rules.extents import WIDE
from kbpie.rules.pieces import EXPRESSION
from kbpie.rules.syntax import PatternError, PatternReader, untyped

MAX_READINGS = 200
_TIGHT_GROUP = re.compile(rf"((?<!\S){EXPRESSION})|\((?:[^()<>|/]*[^\s()<>|/\\]\|(?=\S))+[^()<>|/]*\)(?!\?)")
"""`(wed|ran off with)`. A phrase has no other use for brackets, so here the bars need no spaces.

A regular expression is matched too, to be passed over.
"""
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
    as_clause: "Reading | None" = None
    """If the parser took its verb for a noun: the same with a sure verb in that place."""

    @property
    def sentences(self) -> list[Sentence]:
        return [self.sentence, *(reading.sentence for reading in self.longer)]

    @property
    def status(self) -> Status:
        return weakest(edge.status for node in self.sentence.nodes for edge in node.out if not edge.derived)


class PhraseReader:
    def __init__(self, parser: Parser, reader: PatternReader) -> None:
        self._parser, self._reader = parser, reader
        self._english = parser.english
        self._lexicons, self._lemmas = parser.english.words, parser.english.lemmas

    def readings(self, source: str) -> list[Reading]:
        """One for each combination of optional words and of alternatives that may parse differently."""
        spaced = _TIGHT_GROUP.sub(lambda found: found[1] or found[0].replace("|", " | "), source)
        elements = self._reader.read(spaced)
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

    def parse(self, readings: Sequence[Reading]) -> None:
        self._parser.parse([sentence for reading in readings for sentence in reading.sentences])
        for reading in readings:
            if verb := _lost_verb(reading):
                reading.as_clause = self._with_stock_verb(reading, verb)
        if clauses := [reading.as_clause for reading in readings if reading.as_clause]:
            self._parser.parse([sentence for clause in clauses for sentence in clause.sentences])

    def _with_stock_verb(self, reading: Reading, verb: Element) -> Reading:
        clause = self._reading(reading.source, list(reading.elements.values()), verb)
        clause.longer = [self._with_stock_verb(longer, verb) for longer in reading.longer]
        return clause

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

    def _reading(self, source: str, elements: list[Element], verb: Element | None = None) -> Reading:
        text = ""
        words: list[str] = []
        starts: list[int] = []
        by_token: dict[int, Element] = {}
        used: Counter[str] = Counter()
        for element in elements:
            by_token[len(words)] = element
            spelling = self._stock("VERB")[0] if element is verb else self._spelling(element, used, words)
            for position, word in enumerate(self._english.tokenizer.words(spelling)):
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
            return self._stock("NOUN" if is_noun else "VERB")[0]
        if not element.capture:
            return self._reader.entries(element.choices[0])[0]
        if not element.types:
            raise untyped(element.capture)
        stock = self._stock(element.types[0])
        used[element.types[0]] += 1
        return stock[(used[element.types[0]] - 1) % len(stock)]

    def _stock(self, type: str) -> list[str]:
        return self._english.library.data.types[type].stock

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


def _check_part(element: Element) -> None:
    """Refuses what would parse, but not as it was meant."""
    if element.gap or element.is_list or element.anchor:
        advice = "A phrase already covers lists." if element.is_list else "A phrase has no word order."
        raise PatternError(f"'{element.text}' works only in 'words:'", advice)
    for form, advice in _MISTAKEN.items():
        if form.fullmatch(element.text):
            raise PatternError(f"'{element.text}' is no word of a phrase", advice)


def _lost_verb(reading: Reading) -> Element | None:
    """The word after the opening capture, if it ends as a verb does but no clause was read."""
    nodes, parts = reading.sentence.nodes, list(reading.elements.items())
    if len(parts) < 3 or any(node.dep in SUBJECTS for node in nodes):
        return None
    (_, first), (start, second), (end, _) = parts[:3]
    if not (first.capture and second.choices and end == start + 1) or second.glued:
        return None
    word = reading.sentence.words[start]
    is_past = word.endswith("ed") and not any(map(is_verb, nodes))  # or it may be a participle
    return second if word.islower() and (is_past or (word.endswith("s") and word[-2:] != "ss")) else None


def _captures(group: Element) -> bool:
    return any(element.is_named for element in leaves([group]))


def _joined(shapes: Sequence[list[Element]]) -> list[Element]:
    return [element for shape in shapes for element in shape]


def _check_count(readings: int) -> None:
    if readings > MAX_READINGS:
        raise PatternError(
            f"the phrase has over {MAX_READINGS} readings", "Move alternatives into a lexicon."
        )
