"""The text of a pattern, read into elements: words, captures and gaps."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from kbpie.annotate.english import English
from kbpie.annotate.text import Node
from kbpie.errors import did_you_mean

MAX_ELEMENTS = 40
MAX_GAP = 60
_DEFAULT_GAP = 5

_CHUNK = re.compile(r"<[^<>]*>\??|[^\s<>]+|[<>]")
_CAPTURE = re.compile(r"<\s*(\w+)\s*(?::\s*([\w|]+)([+!]{0,2}))?((?:\s+!?[\w$|/.&'-]+)*)\s*>")
_GAP = re.compile(r"\.\.\.(\d*)")
_PUNCTUATED = re.compile(r"([(\"-](?=[\w$]))?(.*?)(['’]s|['’]|(?<=\w\w\w\w\w)\.|[,;:)\"])?")


class PatternError(Exception):
    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message)
        self.advice = advice


@dataclass(frozen=True, eq=False)
class Element:
    """One step of a pattern. A node fits it if they share a key."""

    text: str
    keys: frozenset[str] = frozenset()
    choices: tuple[str, ...] = ()
    """The alternatives of a word, as written."""
    capture: str = ""
    types: tuple[str, ...] = ()
    holds: tuple[frozenset[str], ...] = ()
    lacks: frozenset[str] = frozenset()
    is_list: bool = False
    optional: bool = False
    gap: int = 0
    glued: bool = False
    """No space before it."""

    @cached_property
    def needs(self) -> frozenset[str]:
        """A node that fits has one of these keys."""
        return self.holds[0] if self.is_listed_word else self.keys

    @cached_property
    def is_listed_word(self) -> bool:
        """`<verb:WORD marry|wed>` is as rare as its words."""
        return bool(self.holds) and {*self.types} <= {"WORD", "NOUN"}


class PatternReader:
    def __init__(self, english: English) -> None:
        self._english = english
        self._library = english.library
        self._keys_of: dict[str, frozenset[str]] = {}
        self.terms: set[str] = set()
        """Every key of several words that a pattern has used."""

    def read(self, pattern: str) -> list[Element]:
        elements: list[Element] = []
        for chunk in _CHUNK.finditer(pattern):
            glued = chunk.start() > 0 and not pattern[chunk.start() - 1].isspace()
            for piece in _pieces(chunk[0]):
                elements.append(self.element(piece, glued))
                glued = True
            if len(elements) > MAX_ELEMENTS:
                raise PatternError(
                    f"a pattern may have at most {MAX_ELEMENTS} parts", "Split it into two rules."
                )
        names = [element.capture for element in elements if element.capture.strip("_")]
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise PatternError(f"the capture '{repeated}' stands twice in one pattern", "Rename one of them.")
        if not elements:
            raise PatternError("the pattern is empty")
        return elements

    def element(self, text: str, glued: bool = False) -> Element:
        optional = len(text) > 1 and text.endswith("?")
        body = text[:-1] if optional else text
        if gap := _GAP.fullmatch(body):
            if not 0 < (size := int(gap[1][:4] or _DEFAULT_GAP)) <= MAX_GAP:
                raise PatternError(f"a gap may span 1 to {MAX_GAP} words, not {gap[1]}")
            return Element(text, gap=size)
        if body[0] in "<>":
            return self._capture(text, body, optional, glued)
        choices = tuple(body.split("|")) if len(body) > 1 else (body,)
        return Element(text, self.keys(*choices), choices, optional=optional, glued=glued)

    def keys(self, *choices: str) -> frozenset[str]:
        for choice in choices:
            if choice not in self._keys_of:
                self._keys_of[choice] = frozenset(
                    key for entry in self.entries(choice) for key in self._keys(entry)
                )
                self.terms.update(key for key in self._keys_of[choice] if " " in key and key[0] != "=")
        if len(choices) == 1:
            return self._keys_of[choices[0]]
        return frozenset().union(*(self._keys_of[choice] for choice in choices))

    def entries(self, choice: str) -> list[str]:
        """The words and phrases that one alternative stands for."""
        if not choice:
            raise PatternError(
                "an alternative is empty", "Write a|b with no spaces, and a? for an optional word."
            )
        if choice[0] != "$" or len(choice) == 1:
            return [choice.replace("_", " ").strip() or choice]
        if not self._library.has_lexicon(choice[1:]):
            known = [f"${name}" for name in (*self._library.data.lexicons, *self._library.gazetteer_files)]
            raise PatternError(
                f"no lexicon '{choice}'", did_you_mean(choice, known) or "Define it under 'lexicons:'."
            )
        if not (entries := self._library.lexicon(choice[1:])):
            raise PatternError(f"the lexicon '{choice}' is empty")
        return entries

    def _keys(self, entry: str) -> Iterator[str]:
        """A word with a capital may also be a whole name."""
        term = self._english.tokenizer.term(entry)
        if term:
            yield from (term, "=" + term) if entry != entry.lower() else (term,)

    def _capture(self, text: str, body: str, optional: bool, glued: bool) -> Element:
        parts = _CAPTURE.fullmatch(body)
        if not parts:
            raise PatternError(
                f"cannot read the capture '{body}'", "Write it as <name:TYPE>, such as <who:PER>."
            )
        types = tuple(parts[2].split("|")) if parts[2] else ()
        for type in types:
            if type not in self._library.data.types:
                advice = did_you_mean(type, self._library.data.types) or "Declare it under 'types:'."
                raise PatternError(f"no mention type '{type}'", advice)
        filters = parts[4].split()
        return Element(
            text,
            frozenset({*types, *("?" + type for type in types if "!" not in parts[3])}),
            capture=parts[1],
            types=types,
            holds=tuple(self._filter(words) for words in filters if words[0] != "!"),
            lacks=frozenset().union(*(self._filter(words[1:]) for words in filters if words[0] == "!")),
            is_list="+" in (parts[3] or ""),
            optional=optional,
            glued=glued,
        )

    def _filter(self, words: str) -> frozenset[str]:
        """A filter may also name a type: `<who:PER NAME>` takes no pronoun."""
        types = self._library.data.types
        return frozenset().union(*({word} if word in types else self.keys(word) for word in words.split("|")))


def _pieces(chunk: str) -> list[str]:
    """There are two elements in "wife," and two in "-based"."""
    parts = _PUNCTUATED.fullmatch(chunk)
    if chunk[0] == "<" or not parts or not re.search(r"\w$", parts[2]) or chunk in ("'s", "’s"):
        return [chunk]
    return [part for part in parts.groups() if part]


class Fitter:
    """Decides whether a node fits an element."""

    def __init__(self, english: English) -> None:
        self._lemma = english.tokenizer.lemma

    def takes(self, element: Element, node: Node, bound: Mapping[str, tuple[Node, ...]]) -> bool:
        """A capture that is already bound takes only its own nodes, and needs no type."""
        if element.capture in bound:
            return node in bound[element.capture] and (not element.keys or self(element, node))
        return self(element, node)

    def __call__(self, element: Element, node: Node) -> bool:
        if element.keys.isdisjoint(node.keys):
            return False
        if not element.holds and not element.lacks:
            return True
        inside = node.keys if element.is_listed_word else node.keys | self._inside(element, node)
        return element.lacks.isdisjoint(inside) and not any(
            wanted.isdisjoint(inside) for wanted in element.holds
        )

    def _inside(self, element: Element, node: Node) -> set[str]:
        """The words, and runs of words, of a mention or of the fullest name of its entity."""
        mention, referent = node.mention, node.referent
        if referent and referent.entity and (node.is_name or referent.type in element.types):
            mention = referent.entity.name
        if mention is None:
            return set(node.keys)
        lemmas = [self._lemma(word.lower()) for word in mention.words if word != "-"]
        return {" ".join(lemmas[i : i + size]) for size in (1, 2, 3, 4) for i in range(len(lemmas))}
