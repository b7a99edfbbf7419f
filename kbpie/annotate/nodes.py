"""A sentence as nodes, each with the word that the parser reads in its place.

The parser sees "John, the president of Microsoft, spoke" however long the real names are. That text is shorter,
parses better, and looks like the phrases of `like:` rules.
"""

from functools import lru_cache

from kbpie.annotate.english import English
from kbpie.annotate.text import Mention, Node, Sentence

_PRONOUN_TYPES = {
    "male_pronoun": "PER",
    "female_pronoun": "PER",
    "speaker_pronoun": "PER",
    "speakers_pronoun": "PER",
    "thing_pronoun": "ORG",
    "plural_pronoun": "ORG",
}


class NodeBuilder:
    def __init__(self, english: English) -> None:
        self._english, self._is = english, english.words
        self._lemma = english.tokenizer.lemma
        self._types = english.library.data.types
        self._word_keys = lru_cache(200_000)(lambda lower: frozenset((self._lemma(lower), "WORD")))
        self._pronouns = {word: type for name, type in _PRONOUN_TYPES.items() for word in english.words[name]}

    def possible_keys(self, sentence: Sentence) -> set[str]:
        """Every one-word key that a node of this sentence could have once it is parsed and resolved."""
        keys = {*map(self._lemma, sentence.lowers), "WORD", "NOUN"}
        for mention in sentence.mentions:
            keys |= self._mention_keys(mention)
        referring = {self._pronouns[word] for word in self._pronouns.keys() & sentence.lowers}
        if not self._is["definite"].isdisjoint(sentence.lowers):
            if "TITLE" in keys or not self._is["person_noun"].isdisjoint(sentence.lowers):
                referring.add("PER")
            if not self._is["organisation_noun"].isdisjoint(sentence.lowers):
                referring.add("ORG")
        return keys | referring | ({"NAME"} if referring else set())

    def build(self, sentence: Sentence) -> list[Node]:
        nodes: list[Node] = []
        mentions = {mention.first: mention for mention in sentence.mentions}
        words, lowers = sentence.words, sentence.lowers
        position = 0
        while position < len(words):
            if mention := mentions.get(position):
                node = self._for_mention(mention, nodes)
            elif sentence.lower(position + 1) == "-" and words[position][0].isalpha():
                node = self._for_hyphenated(sentence, position, len(nodes), mentions)
            else:
                lower = lowers[position]
                node = Node(
                    len(nodes),
                    position,
                    position + 1,
                    words[position],
                    self._lemma(lower),
                    self._word_keys(lower),
                )
            nodes.append(node)
            position = node.last
        return nodes

    def _for_mention(self, mention: Mention, before: list[Node]) -> Node:
        sentence, first = mention.sentence, mention.first
        last = (mention.containers or (mention,))[-1].last
        while (
            mention.type == "PER"
            and before
            and sentence.lowers[before[-1].first] in self._is["courtesy_title"]
        ):
            first = before.pop().first
        word = sentence.words[mention.first]
        if mention.form == "name" or last - first > 1 or mention.type == "URL":
            stock = self._types[mention.type].stock[0]
            word = stock.capitalize() if word[0].isupper() and mention.type == "TITLE" else stock
            word += "s" * (mention.type == "TITLE" and _is_plural(sentence.lowers[last - 1]))
        node = Node(
            len(before), first, last, word, self._head_lemma(mention), self._mention_keys(mention), mention
        )
        node.referent = mention if mention.form == "name" else None
        return node

    def _for_hyphenated(
        self, sentence: Sentence, first: int, index: int, mentions: dict[int, Mention]
    ) -> Node:
        last, lower = first + 1, sentence.lowers[first]
        if lower in self._is["former_prefix"] and sentence.is_hyphen(last):
            return Node(index, first, last + 1, "former", self._lemma(lower), self._word_keys(lower))
        while sentence.is_hyphen(last) and last + 1 not in mentions and sentence.words[last + 1].isalpha():
            last += 2
        lemma = " ".join(map(self._lemma, sentence.lowers[first:last:2]))
        word, keys = sentence.cased(first, last), {lemma, "WORD"}
        if last - first == 3 and lower in self._is["transparent_prefix"]:
            word, lemma = sentence.lowers[last - 1], self._lemma(sentence.lowers[last - 1])
        return Node(index, first, last, word, lemma, frozenset(keys | {lemma}))

    def _head_lemma(self, mention: Mention) -> str:
        return "" if mention.form == "name" else self._lemma(self._before_preposition(mention)[-1])

    def _before_preposition(self, mention: Mention) -> list[str]:
        words = [word for word in mention.sentence.lowers[mention.first : mention.last] if word != "-"] or [
            "-"
        ]
        cut = next((i for i, word in enumerate(words) if i and word in self._is["preposition"]), len(words))
        return words[:cut]

    def _mention_keys(self, mention: Mention) -> frozenset[str]:
        """A senior vice president also answers to "vice president" and "president"; a name only to itself."""
        kinds = self._english.kinds
        keys = {kind for type in mention.types for kind in kinds(type)}
        keys |= {"?" + kind for type in mention.doubts for kind in kinds(type)}
        whole = " ".join(
            [
                self._lemma(word)
                for word in mention.sentence.lowers[mention.first : mention.last]
                if word != "-"
            ]
        )
        if mention.form == "name":
            return frozenset({*keys, "=" + whole})
        lemmas = list(map(self._lemma, self._before_preposition(mention)))
        return frozenset({*keys, "WORD", whole, *(" ".join(lemmas[i:]) for i in range(len(lemmas)))})


def _is_plural(word: str) -> bool:
    return word.endswith(("ers", "ors", "ents", "ists", "men", "ives"))
