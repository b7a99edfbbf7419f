"""`words:` patterns. One path is kept to each position, so a match costs at most elements x nodes x gap."""

from collections.abc import Iterator

from kbpie.annotate.english import English
from kbpie.annotate.positions import indices
from kbpie.annotate.syntax.tree import is_possessor
from kbpie.annotate.text import Node, Sentence
from kbpie.rules.pattern import Bindings, Hit, Pattern
from kbpie.rules.syntax import Element, Fitter

_START, _END = "^", "$"
_QUOTE = frozenset('"')


class SequencePattern(Pattern):
    def __init__(self, source: str, elements: list[Element], english: English) -> None:
        super().__init__(source, elements)
        self.required = [element for element in self.required if element.text not in (_START, _END)]
        self._backwards = [element for element in elements[::-1] if element.text not in (_START, _END)]
        self._fits = Fitter(english)
        self._lemmas = english.lemmas

    def __str__(self) -> str:
        return " ".join(element.text for element in self.elements)

    def hits(self, sentence: Sentence, bound: Bindings) -> Iterator[Hit]:
        for start in indices(self._possible_starts(sentence)):
            yield from self.hits_from(sentence, start, bound)

    def _possible_starts(self, sentence: Sentence) -> int:
        """A quick pass from the last element to the first, at all positions at once. It errs towards yes."""
        positions = sentence.positions
        rest, quotes = positions.everywhere, positions[_QUOTE]
        for element in self._backwards:
            if element.gap or element.is_list:
                rest = _spread(rest, element.gap or len(sentence.nodes))
            if element.keys:
                starts = positions[element.needs] & rest >> 1
                if sentence.terms and not element.capture:
                    starts |= _term_starts(sentence, element, rest)
                starts |= quotes & starts >> 1
                rest = starts | rest if element.optional else starts
            elif element.capture:
                rest = _spread(rest, 2)
            if not rest:
                break
        return rest

    def hits_from(self, sentence: Sentence, start: int, bound: Bindings) -> Iterator[Hit]:
        for end, bindings in self.reach(sentence, start, bound, len(self.elements)).items():
            nodes = tuple(sentence.nodes[start:end])
            if nodes and all(node.is_asserted for node in nodes):
                yield Hit(bindings, nodes)

    def reach(self, sentence: Sentence, start: int, bound: Bindings, steps: int) -> dict[int, Bindings]:
        """Where the first `steps` elements can end, and what they capture on the way."""
        reached: dict[int, Bindings] = {start: {}}
        for element in self.elements[:steps]:
            following: dict[int, Bindings] = {}
            for position, bindings in reached.items():
                for end, taken in self._advance(element, sentence, position, bound):
                    if end not in following:
                        following[end] = {**bindings, element.capture: taken} if taken else bindings
            if not (reached := following):
                break
        return reached

    def _advance(
        self, element: Element, sentence: Sentence, position: int, bound: Bindings
    ) -> Iterator[tuple[int, tuple[Node, ...]]]:
        nodes = sentence.nodes
        if element.gap:
            yield from ((end, ()) for end in self._skip(nodes, position, element.gap))
            return
        if element.text in (_START, _END):
            passed = nodes[:position] if element.text == _START else nodes[position:]
            if not any(node.word[0].isalnum() for node in passed):
                yield position, ()
            return
        if element.optional:
            yield position, ()
        if position < len(nodes) and nodes[position].word == '"' and '"' not in element.keys:
            position += 1
        if position < len(nodes) and self._fits.takes(element, nodes[position], bound):
            taken = self._list(element, nodes, position) if element.is_list else (nodes[position],)
            yield taken[-1].index + 1, taken if element.capture else ()
        for term, end in sentence.terms.get(position, ()):
            if term in element.keys:
                yield end, ()

    def _skip(self, nodes: list[Node], position: int, most: int) -> Iterator[int]:
        """A gap stops at a person's or organisation's name, since what follows is likelier about them.

        In brackets, which often give a name in other forms, it stops at the closing bracket instead.
        """
        yield position
        bracketed = next((node.word for node in reversed(nodes[:position]) if node.word in "()"), "") == "("
        for node in nodes[position : position + most]:
            is_actor = node.is_name and not node.keys.isdisjoint(("PER", "ORG"))
            closes = node.word == ")" and "(" not in [n.word for n in nodes[node.index + 1 :][:1]]
            if (closes if bracketed else is_actor) or node.lemma in self._lemmas["negation"]:
                return
            yield node.index + 1

    def _list(self, element: Element, nodes: list[Node], position: int) -> tuple[Node, ...]:
        """The items of "Ann, 12, Bo (Cy) of Dayton, and Di", without what is said about each."""
        taken = [nodes[position]]
        separated = bracketed = False
        for node in nodes[position + 1 :]:
            if bracketed or node.word == "(":
                bracketed = node.word != ")"
            elif node.word == "," or node.lemma in self._lemmas["list_conjunction"]:
                separated = True
            elif separated and self._is_item(element, node, taken[0]) and not is_possessor(nodes, node.index):
                taken.append(node)
                separated = False
            elif (
                node.lemma in self._lemmas["list_aside"]
                or "AGE" in node.keys
                or ("PLACE" in node.keys and not separated)
            ):
                separated = False
            elif not (separated and node.lemma == "the") and not _describes(node, taken[-1]):
                break
        return tuple(taken)

    def _is_item(self, element: Element, node: Node, first: Node) -> bool:
        """A list that opens with a name holds only names."""
        return self._fits(element, node) and (node.is_name or not first.is_name)


def _spread(bits: int, distance: int) -> int:
    """These positions, and those up to `distance` before them."""
    done = 0
    while done < distance:
        step = min(done + 1, distance - done)
        bits |= bits >> step
        done += step
    return bits


def _term_starts(sentence: Sentence, element: Element, rest: int) -> int:
    starts = 0
    for start, terms in sentence.terms.items():
        for term, end in terms:
            if term in element.keys and rest >> end & 1:
                starts |= 1 << start
    return starts


def _describes(node: Node, item: Node) -> bool:
    """True of each word of "a grocer" in "Ann, a grocer, and Bo"."""
    return not node.is_name and any(
        part.head is item and part.dep == "appos" for part in (node, *node.ancestors())
    )
