"""A sentence as nodes, each with the word that the parser reads in its place.

The parser sees "John, the president of Microsoft, spoke" however long the real names are. That text is
shorter, parses better, and looks like the phrases of `like:` rules.
"""

from functools import lru_cache
from itertools import pairwise

from kbpie.annotate.english import English
from kbpie.annotate.entries import DroppedWords
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Mention, Node, Sentence

_LEVEL_NOUNS = {"STATE": "province_noun", "CITY": "settlement_noun"}


class NodeBuilder:
    def __init__(self, english: English) -> None:
        self._english, self._words = english, english.words
        self._lemma = english.tokenizer.lemma
        self._dropped = DroppedWords(english)
        self._types = english.library.data.types
        self._word = lru_cache(200_000)(self._lemma_and_keys)
        self._phrase = lru_cache(50_000)(self._describe_phrase)
        self._compound_nouns: Phrases[bool] = Phrases()
        for noun in english.words["organisation_noun"] | english.words["person_noun"]:
            if " " in noun:
                self._compound_nouns.add(noun.split(), True)

    def build(self, sentence: Sentence) -> list[Node]:
        nodes = [
            Node(index, 0, 0, word, *self._word(word.lower()))
            for index, word in enumerate(self._dropped.before(sentence))
        ]
        mentions = {mention.first: mention for mention in sentence.mentions}
        compounds = {first: last for first, last, _ in self._compound_nouns.longest(sentence.lowers)}
        words, lowers = sentence.words, [*sentence.lowers, ""]
        position = 0
        while position < len(words):
            if position in mentions:
                node = self._for_mention(mentions[position], nodes)
            elif position in compounds and mentions.keys().isdisjoint(range(position, compounds[position])):
                node = self._for_compound(sentence, position, compounds[position], len(nodes))
            elif lowers[position + 1] == "-" and words[position][0].isalpha():
                node = self._for_hyphenated(sentence, position, len(nodes), mentions)
            else:
                node = Node(
                    len(nodes), position, position + 1, words[position], *self._word(lowers[position])
                )
            nodes.append(node)
            position = node.last
        return nodes

    def _lemma_and_keys(self, lower: str) -> tuple[str, frozenset[str]]:
        return self._lemma(lower), frozenset((self._lemma(lower), "WORD"))

    def _is_strange(self, mention: Mention) -> bool:
        """True of a word of a user's own type that the parser may not know, unless it is a plural."""
        word = mention.sentence.lowers[mention.first]
        is_own = ("types", mention.type) not in self._english.library.shipped
        return is_own and word not in self._words["english/common_words"] and not word.endswith("s")

    def _for_mention(self, mention: Mention, before: list[Node]) -> Node:
        sentence, first = mention.sentence, mention.first
        last = (mention.containers or (mention,))[-1].last
        word = sentence.words[first]
        if mention.form == "name" or last - first > 1 or mention.type == "URL" or self._is_strange(mention):
            stock = self._types[mention.type].stock[0]
            word = stock.capitalize() if word[0].isupper() and mention.type == "TITLE" else stock
            word += "s" * (mention.type == "TITLE" and self._is_plural(sentence.lowers[first:last]))
        last += mention.trailing
        if mention.type == "PER":
            while before and sentence.lowers[before[-1].first] in self._words["courtesy_title"]:
                first = before.pop().first
            last += sentence.lowers[last : last + 2] == [",", "("]
        elif noun := _LEVEL_NOUNS.get((mention.containers or (mention,))[-1].type):
            last += sentence.lower(last) in self._words[noun] and self._ends_phrase(sentence, last + 1)
        referent = mention if mention.form == "name" else None
        return Node(len(before), first, last, word, *self._describe(mention), mention, referent)

    def _ends_phrase(self, sentence: Sentence, position: int) -> bool:
        word = sentence.lower(position)
        return not word.isalpha() or word in self._words["phrase_end"]

    def _is_plural(self, title: list[str]) -> bool:
        head = next(
            (word for word, after in pairwise(title) if after in self._words["preposition"]), title[-1]
        )
        return (
            head.endswith(tuple(self._words["plural_title_ending"]))
            and not head.endswith(tuple(self._words["singular_ending"]))
            and head not in self._words["titles"]
        )

    def _for_compound(self, sentence: Sentence, first: int, last: int, index: int) -> Node:
        lemmas = [self._lemma(word) for word in sentence.lowers[first:last] if word != "-"]
        keys = frozenset((" ".join(lemmas), lemmas[-1], "WORD"))
        return Node(index, first, last, sentence.words[last - 1], " ".join(lemmas), keys)

    def _for_hyphenated(
        self, sentence: Sentence, first: int, index: int, mentions: dict[int, Mention]
    ) -> Node:
        last, lower = first + 1, sentence.lowers[first]
        if lower in self._words["former_prefix"] and sentence.is_hyphen(last):
            return Node(
                index, first, last + 1, self._english.library.lexicon("plain_former")[0], *self._word(lower)
            )
        while sentence.is_hyphen(last) and last + 1 not in mentions and sentence.words[last + 1].isalpha():
            last += 2
        lemma = " ".join(map(self._lemma, sentence.lowers[first:last:2]))
        word, keys = sentence.cased(first, last), {lemma, "WORD"}
        if last - first == 3 and lower in self._words["transparent_prefix"]:
            word, lemma = sentence.lowers[last - 1], self._lemma(sentence.lowers[last - 1])
        return Node(index, first, last, word, lemma, frozenset(keys | {lemma}))

    def _describe(self, mention: Mention) -> tuple[str, frozenset[str]]:
        words = tuple(mention.sentence.lowers[mention.first : mention.last])
        return self._phrase(words, mention.types, mention.doubts, mention.form == "name")

    def _describe_phrase(
        self, words: tuple[str, ...], types: tuple[str, ...], doubts: tuple[str, ...], is_name: bool
    ) -> tuple[str, frozenset[str]]:
        """A senior vice president also answers to "vice president" and "president"; a name only to itself."""
        kinds = self._english.kinds
        keys = {kind for type in types for kind in kinds(type)}
        keys |= {"?" + kind for type in doubts for kind in kinds(type)}
        words = tuple(word for word in words if word != "-") or words
        lemmas = list(map(self._lemma, words))
        if is_name:
            return "", frozenset({*keys, "=" + " ".join(lemmas)})
        head = next(
            (i for i, word in enumerate(words) if i and word in self._words["preposition"]), len(words)
        )
        endings = (" ".join(lemmas[first:head]) for first in range(head))
        return lemmas[head - 1], frozenset({*keys, "WORD", " ".join(lemmas), *endings})
