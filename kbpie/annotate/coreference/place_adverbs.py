"""The place or organisation meant by "lived there", "worked there" and a report's "died here"."""

from kbpie.annotate.coreference.grammar import ORGANISATION, PLACE
from kbpie.annotate.english import English
from kbpie.annotate.syntax.graph import link
from kbpie.annotate.text import Annotated, Mention, Node, Sentence

_REACH = 4
"""Tokens by which the adverb may follow its verb."""


class PlaceAdverbs:
    def __init__(self, english: English, text: Annotated) -> None:
        self._english, self._sentences = english, text.sentences
        datelines = [sentence for sentence in text.sentences if sentence.block.kind == "dateline"]
        places = [m for sentence in datelines for m in sentence.mentions if self._is_a(m, PLACE)]
        self._dateline = places[0] if len({place.cased for place in places}) == 1 else None

    def resolve(self, sentence: Sentence, node: Node) -> bool:
        is_here = sentence.lowers[node.first] in self._english.words["near_adverb"]
        type = self._type_wanted(sentence, node.first)
        if type is None or node.head is None or node.dep == "expl" or (is_here and type != PLACE):
            return False
        if meant := self._dateline if is_here else self._last_named(sentence, node, type):
            node.mention = node.referent = meant
            node.keys = frozenset(self._english.kinds(meant.type))
            for label in "in", "at", "to":
                link(label, node.head, node, node.head)
        return meant is not None

    def _type_wanted(self, sentence: Sentence, position: int) -> str | None:
        """A place or an organisation, as the verb just before the adverb calls for."""
        english = self._english
        for lemma in map(
            english.tokenizer.lemma, reversed(sentence.lowers[max(position - _REACH, 0) : position])
        ):
            if lemma in english.lemmas["placed_word"]:
                return PLACE
            if lemma in english.lemmas["employed_word"]:
                return ORGANISATION
        return None

    def _last_named(self, sentence: Sentence, node: Node, type: str) -> Mention | None:
        """The nearest name of a place or organisation must be of the type wanted."""
        previous = self._sentences[max(sentence.index - 1, 0) : sentence.index]
        mentions = [m for earlier in previous if earlier.block.kind == "body" for m in earlier.mentions]
        mentions += [mention for mention in sentence.mentions if mention.last <= node.first]
        names = [
            m for m in mentions if self._is_a(m, type) or (type == ORGANISATION and self._is_a(m, PLACE))
        ]
        return names[-1] if names and self._is_a(names[-1], type) else None

    def _is_a(self, mention: Mention, type: str) -> bool:
        return type in self._english.kinds(mention.type)
