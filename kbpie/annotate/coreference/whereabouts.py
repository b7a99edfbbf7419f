"""The place or organisation meant by "lived there", "worked there" and a report's "died here"."""

from kbpie.annotate.english import English
from kbpie.annotate.syntax.graph import link
from kbpie.annotate.text import Annotated, Mention, Node, Sentence

_REACH = 4
"""Tokens by which the adverb may follow its verb."""


def pointed_type(english: English, sentence: Sentence, position: int) -> str | None:
    """PLACE or ORG, if the token is a "there" or "here" that a verb just before it calls for."""
    if sentence.lowers[position] not in english.words["place_adverb"]:
        return None
    for word in reversed(sentence.lowers[max(position - _REACH, 0) : position]):
        lemma = english.tokenizer.lemma(word)
        if lemma in english.lemmas["placed_word"]:
            return "PLACE"
        if lemma in english.lemmas["employed_word"]:
            return "ORG" if sentence.lowers[position] == "there" else None
    return None


class Whereabouts:
    def __init__(self, english: English, text: Annotated) -> None:
        self._english, self._sentences = english, text.sentences
        datelines = [sentence for sentence in text.sentences if sentence.block.kind == "dateline"]
        places = [m for sentence in datelines for m in sentence.mentions if self._is_a(m, "PLACE")]
        self._dateline = places[0] if len({place.cased for place in places}) == 1 else None

    def resolve(self, sentence: Sentence, node: Node) -> None:
        type = pointed_type(self._english, sentence, node.first)
        if type is None or node.head is None or node.dep == "expl":
            return
        is_here = node.word.lower() == "here"
        if meant := self._dateline if is_here else self._last_named(sentence, node, type):
            node.mention = node.referent = meant
            node.keys = frozenset(self._english.kinds(meant.type))
            for label in "in", "at", "to":
                link(label, node.head, node, node.head)

    def _last_named(self, sentence: Sentence, node: Node, type: str) -> Mention | None:
        """The nearest name of a place or organisation must be of the type wanted."""
        previous = self._sentences[max(sentence.index - 1, 0) : sentence.index]
        mentions = [m for earlier in previous if earlier.block.kind == "body" for m in earlier.mentions]
        mentions += [mention for mention in sentence.mentions if mention.last <= node.first]
        names = [m for m in mentions if self._is_a(m, type) or (type == "ORG" and self._is_a(m, "PLACE"))]
        return names[-1] if names and self._is_a(names[-1], type) else None

    def _is_a(self, mention: Mention, type: str) -> bool:
        return type in self._english.kinds(mention.type)
