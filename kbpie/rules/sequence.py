"""`words:` patterns. One path is kept to each position, so a match costs at most elements x nodes x gap."""

from collections.abc import Iterator, Sequence

from kbpie.annotate.english import English
from kbpie.annotate.positions import indices
from kbpie.annotate.syntax.graph import conjuncts
from kbpie.annotate.syntax.tree import is_possessor
from kbpie.annotate.text import Node, Sentence
from kbpie.library.rule_schema import weakest
from kbpie.rules.elements import Element, Fitter, leaves
from kbpie.rules.extents import PHRASE, WIDE, wide_at
from kbpie.rules.pattern import Bindings, Hit, Pattern

_QUOTE = frozenset('"')

Reached = dict[int, Bindings]
"""By the position where a match so far ends: what it has captured."""


class SequencePattern(Pattern):
    def __init__(self, source: str, elements: list[Element], english: English) -> None:
        super().__init__(source, elements)
        self._fits = Fitter(english)
        self._lemmas = english.lemmas
        self._wide = {element for element in leaves(elements) if not WIDE.isdisjoint(element.types)}
        groups = [element for element in elements if element.branches]
        self._has_optional_captures = any(element.is_named for element in leaves(groups))

    def __str__(self) -> str:
        return " ".join(element.text for element in self.elements)

    def hits(self, sentence: Sentence, bound: Bindings) -> Iterator[Hit]:
        starts = self._possible_starts(self.elements, sentence, sentence.positions.everywhere, bound)
        if not starts:
            return iter(())
        hits = (hit for start in indices(starts) for hit in self.hits_from(sentence, start, bound))
        return _fullest(list(hits)) if self._has_optional_captures else hits

    def _possible_starts(
        self, elements: Sequence[Element], sentence: Sentence, rest: int, bound: Bindings
    ) -> int:
        """A quick pass from the last element to the first, at all positions at once. It errs towards yes."""
        positions = sentence.positions
        quotes = positions[_QUOTE]
        for element in reversed(elements):
            if element.branches:
                starts = rest if element.optional else 0
                for branch in element.branches:
                    starts |= self._possible_starts(branch, sentence, rest, bound)
                rest = starts
            elif element in self._wide:
                rest = _spread(rest, len(sentence.nodes))
            else:
                if element.gap or element.is_list:
                    rest = _spread(rest, element.gap or len(sentence.nodes))
                if element.capture in bound:
                    starts = sum({1 << node.index for node in bound[element.capture]}) & rest >> 1
                    starts |= quotes & starts >> 1
                    rest = starts | rest if element.optional else starts
                elif element.keys:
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
            if nodes := tuple(sentence.nodes[start:end]):
                yield Hit(bindings, nodes, (), weakest([node.status for node in nodes]))

    def reach(self, sentence: Sentence, start: int, bound: Bindings, steps: int) -> Reached:
        """Where the first `steps` elements can end, and what they capture on the way."""
        return self._through(self.elements[:steps], sentence, {start: {}}, bound)

    def _through(
        self, elements: Sequence[Element], sentence: Sentence, reached: Reached, bound: Bindings
    ) -> Reached:
        for element in elements:
            following: Reached = {}
            if element.branches:
                ways = [self._through(branch, sentence, reached, bound) for branch in element.branches]
                for end, bindings in (
                    way for one in ways + [reached] * element.optional for way in one.items()
                ):
                    if end not in following or len(bindings) > len(following[end]):
                        following[end] = bindings
            else:
                for position, bindings in reached.items():
                    for end, taken in self._advance(element, sentence, position, bound):
                        if end not in following or len(bindings) + bool(taken) > len(following[end]):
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
        if element.anchor:
            passed = nodes[:position] if element.anchor == "^" else nodes[position:]
            if not any(node.word[0].isalnum() for node in passed):
                yield position, ()
            return
        if element.optional:
            yield position, ()
        if position < len(nodes) and nodes[position].word == '"' and '"' not in element.keys:
            position += 1
        if position == len(nodes):
            return
        wide = wide_at(sentence, position, element.types) if element in self._wide else None
        if wide and self._fits.takes(element, wide[0], bound):
            taken = tuple(conjuncts(wide[0])) if element.is_list and PHRASE in element.types else (wide[0],)
            yield max(wide[1], taken[-1].index + 1), taken if element.is_named else ()
        elif self._fits.takes(element, nodes[position], bound) and not self._is_part(
            element, nodes[position]
        ):
            taken = self._list(element, nodes, position) if element.is_list else (nodes[position],)
            yield taken[-1].index + 1, taken if element.is_named else ()
        for term, end in sentence.terms.get(position, ()):
            if term in element.keys:
                yield end, ()

    def _is_part(self, element: Element, node: Node) -> bool:
        """True if the node fits only as the head of something that starts before it."""
        return element in self._wide and (element.keys - WIDE).isdisjoint(node.keys)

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
        if governor := taken[0].mention and taken[0].mention.governor:  # the list was read with the mentions
            return tuple(
                node for node in nodes[position:] if node.mention and node.mention.governor == governor
            )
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


def _fullest(hits: list[Hit]) -> Iterator[Hit]:
    """An optional part is left out only where it does not fit."""
    captured = [frozenset(hit.bindings.items()) for hit in hits]
    return (
        hit for hit, own in zip(hits, captured, strict=True) if not any(own < other for other in captured)
    )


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
