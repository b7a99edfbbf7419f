"""What every step of `syntax/` works on, and how a table runs a step only where its cue is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from kbpie.annotate.english import English
from kbpie.annotate.positions import indices
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.text import Node, Sentence
from kbpie.annotate.trace import Step, run


class Stretch:
    """Nodes of one sentence in their order: all of them, or those that the parser read together."""

    __slots__ = (
        "_found",
        "apart",
        "english",
        "hidden",
        "keys",
        "lemmas",
        "nodes",
        "nouns",
        "pins",
        "sentence",
        "words",
    )

    def __init__(
        self, english: English, nouns: NounKinds, sentence: Sentence, nodes: list[Node], keys: set[str]
    ) -> None:
        self.english, self.words, self.lemmas = english, english.words, english.lemmas
        self.nouns = nouns
        self.sentence, self.nodes = sentence, nodes
        self.keys = keys
        """Those of the whole sentence, before the parse."""
        self.hidden: set[Node] = set()
        """Nodes that the parser does not read."""
        self.apart: list[list[Node]] = []
        """Phrases that it reads on their own."""
        self.pins: list[tuple[Node, Node, str]] = []
        """Nodes that it reads, each with the head and the dependency that overrule its choice."""
        self._found: dict[str, list[int]] = {}

    def part(self, nodes: list[Node]) -> "Stretch":
        return Stretch(self.english, self.nouns, self.sentence, nodes, self.keys)

    def word(self, position: int) -> str:
        """What the parser reads there, or nothing beyond either end."""
        return self.nodes[position].word if 0 <= position < len(self.nodes) else ""

    def after(self, position: int) -> int:
        """The next position that is not hidden."""
        position += 1
        while position < len(self.nodes) and self.nodes[position] in self.hidden:
            position += 1
        return position

    def past_bracket(self, position: int) -> int:
        """The position after the bracket that opens here, or this one if none does."""
        if self.word(position) != "(":
            return position
        return next((node.index for node in self.nodes[position:] if node.word == ")"), position) + 1

    def before(self, position: int) -> int:
        position -= 1
        while position >= 0 and self.nodes[position] in self.hidden:
            position -= 1
        return position

    def has(self, position: int, lexicon: str) -> bool:
        """True if the word there, in any letter case, is in the lexicon."""
        return 0 <= position < len(self.nodes) and self.nodes[position].word.lower() in self.words[lexicon]

    def fits(self, position: int, test: Callable[[Node], bool]) -> bool:
        return 0 <= position < len(self.nodes) and test(self.nodes[position])

    def ends_in(self, word: str, lexicon: str) -> bool:
        return any(map(word.endswith, self.words[lexicon]))

    def looks_plural(self, node: Node) -> bool:
        return self.ends_in(node.word, "plural_ending") and not self.ends_in(node.word, "singular_ending")

    def stand_in(self, lexicon: str) -> str:
        """The word that the parser reads in place of another."""
        return self.english.library.lexicon(lexicon)[0]

    def positions(self, cue: str) -> list[int]:
        """Where a cue is: mention types, punctuation marks or `$lexicon`s, joined by `|`."""
        if cue not in self._found:
            keys = _cue_keys(self.english, cue)
            self._found[cue] = (
                []
                if keys.isdisjoint(self.keys)
                else [at for at, node in enumerate(self.nodes) if not keys.isdisjoint(node.keys)]
            )
        return self._found[cue]

    def hide(self, node: Node, head: Node, dep: str, tag: str) -> None:
        """Attach a node by word order, and keep it from the parser."""
        node.tag = tag
        node.reattach(head, dep)
        self.hidden.add(node)

    def pin(self, node: Node, head: Node, dep: str) -> None:
        self.pins.append((node, head, dep))

    def set_apart(self, nodes: list[Node]) -> None:
        self.apart.append(nodes)


@lru_cache(1024)
def _cue_keys(english: English, cue: str) -> frozenset[str]:
    choices = (english.lemmas[choice[1:]] if choice[0] == "$" else (choice,) for choice in cue.split("|"))
    return frozenset().union(*choices)


@dataclass(frozen=True, slots=True)
class _Cued:
    cue: str
    repair: Callable[[Stretch, int], object]

    def __call__(self, stretch: Stretch) -> None:
        for position in stretch.positions(self.cue):
            self.repair(stretch, position)


class Table:
    """Steps in their order. One whose cue the sentence lacks costs nothing."""

    def __init__(self, english: English, steps: Sequence[Step[[Stretch]]]) -> None:
        self._steps = steps
        self._uncued = 0
        self._by_key: dict[str, int] = {}
        """The steps that a key calls for, as bits."""
        for number, step in enumerate(steps):
            if isinstance(step.apply, _Cued):
                for key in _cue_keys(english, step.apply.cue):
                    self._by_key[key] = self._by_key.get(key, 0) | 1 << number
            else:
                self._uncued |= 1 << number
        self._cues = frozenset(self._by_key)
        self._chosen = lru_cache(4096)(self._choose)

    def apply(self, stretch: Stretch) -> None:
        bits = self._uncued
        for key in self._cues & stretch.keys:
            bits |= self._by_key[key]
        run(self._chosen(bits), (stretch.sentence,), stretch)

    def _choose(self, bits: int) -> list[Step[[Stretch]]]:
        return [self._steps[number] for number in indices(bits)]


def at(cue: str, repair: Callable[[Stretch, int], object]) -> Callable[[Stretch], None]:
    """The repair, at each position where the cue is."""
    return _Cued(cue, repair)


def at_dependency(dep: str, repair: Callable[[Stretch, Node, Node], object]) -> Callable[[Stretch], None]:
    """The repair, for each node that hangs by this dependency, and its head."""

    def apply(stretch: Stretch) -> None:
        for node in stretch.nodes:
            if node.dep == dep and node.head:
                repair(stretch, node, node.head)

    return apply


def at_linked(infer: Callable[[Stretch, Node], None], rounds: int = 1) -> Callable[[Stretch], None]:
    """The inference, for each node that has edges of its own."""

    def apply(text: Stretch) -> None:
        for node in text.nodes * rounds:
            if node.out:
                infer(text, node)

    return apply


def at_node(cue: str, infer: Callable[[Stretch, Node], None]) -> Callable[[Stretch], None]:
    """The inference, for each node where the cue is."""
    return at(cue, lambda text, position: infer(text, text.nodes[position]))
