"""What every step of `syntax/` works on, and how a table runs a step only where its cue is."""

from collections.abc import Callable, Sequence

from kbpie.annotate.english import English
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.text import Node, Sentence
from kbpie.annotate.trace import Step, run


class Stretch:
    """Nodes of one sentence in their order: all of them, or those that the parser read together."""

    __slots__ = ("_found", "english", "hidden", "keys", "lemmas", "nodes", "nouns", "sentence", "words")

    def __init__(self, english: English, nouns: NounKinds, sentence: Sentence, nodes: list[Node]) -> None:
        self.english, self.words, self.lemmas = english, english.words, english.lemmas
        self.nouns = nouns
        self.sentence, self.nodes = sentence, nodes
        self.keys = {key for node in nodes for key in node.keys}
        self.hidden: set[Node] = set()
        """Nodes that the parser does not read."""
        self._found: dict[str, list[int]] = {}

    def apply(self, steps: Sequence["Step[[Stretch]]"]) -> None:
        run(steps, (self.sentence,), self)

    def word(self, position: int) -> str:
        """What the parser reads there, or nothing beyond either end."""
        return self.nodes[position].word if 0 <= position < len(self.nodes) else ""

    def has(self, position: int, lexicon: str) -> bool:
        """True if the word there, in any letter case, is in the lexicon."""
        return 0 <= position < len(self.nodes) and self.nodes[position].word.lower() in self.words[lexicon]

    def fits(self, position: int, test: Callable[[Node], bool]) -> bool:
        return 0 <= position < len(self.nodes) and test(self.nodes[position])

    def ends_in(self, word: str, lexicon: str) -> bool:
        return any(map(word.endswith, self.words[lexicon]))

    def stand_in(self, lexicon: str) -> str:
        """The word that the parser reads in place of another."""
        return self.english.library.lexicon(lexicon)[0]

    def positions(self, cue: str) -> list[int]:
        """Where a cue is: a mention type, a punctuation mark, or `$lexicon` for its lemmas."""
        if cue not in self._found:
            keys = self.lemmas[cue[1:]] if cue[0] == "$" else frozenset(cue.split("|"))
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


def at(cue: str, repair: Callable[[Stretch, int], object]) -> Callable[[Stretch], None]:
    """The repair, at each position where the cue is."""

    def apply(stretch: Stretch) -> None:
        for position in stretch.positions(cue):
            repair(stretch, position)

    return apply


def at_dependency(dep: str, repair: Callable[[Stretch, Node, Node], object]) -> Callable[[Stretch], None]:
    """The repair, for each node that hangs by this dependency, and its head."""

    def apply(stretch: Stretch) -> None:
        for node in stretch.nodes:
            if node.dep == dep and node.head:
                repair(stretch, node, node.head)

    return apply
