"""A sentence as nodes, and the simpler text that the parser reads in its place.

The parser sees "John, the president of Microsoft, spoke" however long the real names are, without brackets,
ages and "Boston-based". That text is shorter, parses better, and looks like the phrases of `like:` rules.
"""

from collections.abc import Iterator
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
_BRACKETS = {"(": ")", "[": "]"}
_SHORT_QUOTATION = 4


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
        """ "senior vice president" also answers to "vice president" and "president"; a name only to itself."""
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

    def segments(self, sentence: Sentence) -> list[list[Node]]:
        """What the parser reads: the sentence without its brackets, then the inside of each bracket."""
        main: list[Node] = []
        bracketed: list[list[Node]] = []
        closer = ""
        hidden = set(self._hidden(sentence))
        for node in sentence.nodes:
            if node.word == closer:
                closer = ""
            elif not closer and _BRACKETS.get(node.word, "") in sentence.words[node.last :]:
                closer = _BRACKETS[node.word]
                bracketed.append([])
            elif node not in hidden:
                (bracketed[-1] if closer else main).append(node)
        return [segment for segment in (main, *bracketed) if segment]

    def _hidden(self, sentence: Sentence) -> Iterator[Node]:
        nodes = sentence.nodes
        for node, second, third in zip(nodes, nodes[1:], nodes[2:], strict=False):
            if node.mention and second.word == "-" and self.is_hyphenated_participle(sentence, third):
                third.word = (
                    "giant" if third.index + 1 < len(nodes) and nodes[third.index + 1].is_name else "new"
                )
                yield from (node, second)
            elif second.word == "," and is_age_aside(nodes, third):
                closed = third.index + 1 < len(nodes) and nodes[third.index + 1].word == ","
                yield from (second, third)
                if closed and self._opens_predicate(nodes, third.index + 2):
                    yield nodes[third.index + 1]
            elif (
                second.word == '"'
                and third.word[0].isalnum()
                and sentence.ends[second.first] == sentence.starts[third.first]
            ):
                closing = next(
                    (n for n in nodes[third.index : third.index + _SHORT_QUOTATION] if n.word == '"'), None
                )
                yield from (second, closing) if closing else ()

    def _opens_predicate(self, nodes: list[Node], index: int) -> bool:
        """After "Ann Lee, 54," does the clause go on, or is there another aside?"""
        if index >= len(nodes) or nodes[index].mention:
            return False
        word = nodes[index].word.lower()
        return (
            word not in self._is["sentence_opener"]
            and word not in self._is["former_word"]
            and not word.endswith("ing")
        )

    def is_hyphenated_participle(self, sentence: Sentence, node: Node) -> bool:
        word = sentence.lowers[node.first]
        listed = word in self._is["place_participle"] or word in self._is["agent_participle"]
        return listed and sentence.is_hyphen(node.first - 1)


def is_age_aside(nodes: list[Node], node: Node) -> bool:
    """The 54 of "Ann Lee, 54, said"."""
    if "AGE" not in node.keys or node.index < 2 or nodes[node.index - 1].word != ",":
        return False
    closed = node.index + 1 == len(nodes) or nodes[node.index + 1].word in (",", ".", ";", "and", "-")
    return closed and not nodes[node.index - 2].keys.isdisjoint(("PER", "?PER"))


def _is_plural(word: str) -> bool:
    return word.endswith(("ers", "ors", "ents", "ists", "men", "ives"))
