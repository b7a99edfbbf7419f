"""Mentions that a list or an expression defines (titles, charges, numbers, a user's own), and stated ages."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import regex

from kbpie.annotate.english import English
from kbpie.annotate.phrases import Phrases
from kbpie.annotate.text import Mention, Sentence
from kbpie.library.gazetteer import alternatives
from kbpie.library.rule_schema import MentionType

_REGEX_SECONDS = 1


class ListedMentions:
    def __init__(self, english: English) -> None:
        self._english = english
        self._types = english.library.data.types
        self._phrases: Phrases[str] = Phrases()
        for name, kind in self._types.items():
            for entry in self._entries(kind):
                words = english.tokenizer.words(entry.lower())
                self._phrases.add(words, name)
                if words:
                    self._phrases.add([*words[:-1], _plural(words[-1])], name)
        self._expressions = {
            name: regex.compile(kind.regex) for name, kind in self._types.items() if kind.regex
        }
        self._fitting = lru_cache(100_000)(self._types_fitting)
        self._modifiers = {
            name: frozenset().union(*(english.words[lexicon] for lexicon in kind.modifiers))
            for name, kind in self._types.items()
        }
        self._age_endings: Phrases[bool] = Phrases()
        for ending in english.words["age_ending"]:
            self._age_endings.add(english.tokenizer.words(ending), True)

    def find(self, sentence: Sentence) -> list[Mention]:
        """In order, without overlaps, and not yet extended by modifiers."""
        found = {}
        for first, last, types in self._phrases.longest(sentence.lowers):
            fitting = tuple(name for name in types if self._cased_for(name, sentence.words[first]))
            if fitting:
                found[first] = Mention(sentence, first, last, fitting)
        covered = {position for mention in found.values() for position in range(mention.first, mention.last)}
        for position, types_ in enumerate(map(self._fitting, sentence.words)):
            if types_ and position not in covered:
                found[position] = Mention(sentence, position, position + 1, types_)
        mentions = self._with_ages(sentence, [found[first] for first in sorted(found)])
        starts = {mention.first for mention in mentions}
        return [mention for mention in mentions if not self._is_prefix(mention, starts)]

    def extend(self, mentions: list[Mention]) -> list[Mention]:
        """Take in the modifiers that belong to each: "deputy finance" before "minister"."""
        extended: list[Mention] = []
        for mention in mentions:
            modifiers = self._modifiers[mention.type] if mention.form == "value" else None
            while modifiers and (first := self._modifier_before(mention, modifiers)) is not None:
                if extended and extended[-1].last > first:
                    if extended[-1].type != mention.type or extended[-1].last - extended[-1].first > 2:
                        break
                    first = extended.pop().first
                mention.first = first
            extended.append(mention)
        return extended

    def is_modifier(self, word: str, type: str) -> bool:
        return word in self._modifiers[type]

    def _modifier_before(self, mention: Mention, modifiers: frozenset[str]) -> int | None:
        sentence = mention.sentence
        before = mention.first - 1 - sentence.is_hyphen(mention.first - 1)
        if sentence.lower(before) not in modifiers:
            return None
        ends_other_word = sentence.is_hyphen(before - 1) and sentence.lower(before - 2) not in modifiers
        return (
            None
            if ends_other_word and sentence.lower(before - 2) not in self._english.words["former_prefix"]
            else before
        )

    def _entries(self, kind: MentionType) -> Iterator[str]:
        library = self._english.library
        for name in kind.gazetteer:
            for row in library.gazetteer(name):
                yield row[0]
                yield from alternatives(row[2])
        for template in kind.words:
            choices = [
                library.lexicon(part[1:])
                if part[0] == "$" and library.has_lexicon(part[1:])
                else part.split("|")
                for part in template.split()
            ]
            yield from map(" ".join, product(*choices))

    def _cased_for(self, type: str, word: str) -> bool:
        return self._types[type].case == "any" or word[0].isupper()

    def _types_fitting(self, word: str) -> tuple[str, ...]:
        return tuple(
            name for name, known in self._expressions.items() if known.fullmatch(word, timeout=_REGEX_SECONDS)
        )

    def _with_ages(self, sentence: Sentence, mentions: list[Mention]) -> list[Mention]:
        """Join "fifty-four" into one number, and a number with "years old" into an age."""
        if not any("AGE" in mention.types for mention in mentions):
            return mentions
        endings = {first: last for first, last, _ in self._age_endings.longest(sentence.lowers)}
        joined: list[Mention] = []
        for mention in mentions:
            if joined and mention.first < joined[-1].last:
                continue
            if "AGE" in mention.types:
                spelt = mention.words[0].isalpha() and sentence.is_hyphen(mention.first - 1)
                if spelt and joined and "AGE" in joined[-1].types and joined[-1].last == mention.first - 1:
                    mention.first = joined.pop().first
                if last := endings.get(mention.last + sentence.is_hyphen(mention.last)):
                    mention = Mention(sentence, mention.first, last, ("STATED_AGE",), value=mention)
            joined.append(mention)
        return joined

    def _is_prefix(self, mention: Mention, starts: set[int]) -> bool:
        """ "student" in "student-run" and "2" in "2 million" only qualify the next word."""
        sentence = mention.sentence
        if "NUMBER" in mention.types and sentence.lower(mention.last) in self._english.words["number_scale"]:
            return True
        return (
            sentence.is_hyphen(mention.last)
            and mention.last + 1 not in starts
            and not mention.words[0][0].isupper()
        )


def _plural(word: str) -> str:
    if word.endswith("man"):
        return word[:-2] + "en"
    return word[:-1] + "ies" if word.endswith("y") and word[-2:-1] not in "aeo" else word + "s"
