"""Names in Spanish documents."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

import regex

from kbpie.linking.kb.name_terms import any_of, name_key
from kbpie.linking.languages.english import English
from kbpie.linking.languages.glossary import Glossary, combinations
from kbpie.linking.mention import Form
from kbpie.names.spelling import words_of

_LONGEST_PHRASE = 6
_WORD = re.compile(r"\w+")


class Spanish(English):
    @cached_property
    def _glossary(self) -> Glossary:
        return Glossary(self._library, "spanish")

    def forms(self, name: str) -> list[Form]:
        forms = super().forms(name)
        if listed := self._glossary.names.get(name_key(name)):
            return [*self._translated(listed), forms[0]]
        words = words_of(name)
        joiners = self._names.vocabulary["name_joiners"]
        phrases = list(self._phrases(words))
        if any(english for _, english in phrases):
            translated = [english or [word] for word, english in phrases if word not in joiners]
            forms += [Form(english, "word_by_word") for english in combinations(translated)]
        if len(words) > 2 and super().shape(name) == "PER":  # known abroad without the second surname
            forms.append(Form(name.rsplit(maxsplit=1)[0], "word_by_word"))
        return forms

    def shape(self, name: str) -> str | None:
        return self._glossary.types.get(name_key(name)) or super().shape(name)

    def in_english(self, text: str) -> str:
        """The capitalised words, which are mostly names, then what the glossary translates."""
        names = _WORD.sub(lambda word: word[0] if word[0][0].isupper() else ",", text)
        return ", ".join([names, *(english[0] for _, english in self._phrases(words_of(text)) if english)])

    def for_name_finder(self, text: str) -> str:
        """In English text, words such as "la" and "y" are parts of names. Here most of them part names."""
        return self._small_words.sub(lambda words: words[1] or ";".center(len(words[0])), text)

    @cached_property
    def _small_words(self) -> regex.Pattern[str]:
        small, inner = (
            any_of(self._library.lexicon(f"link_spanish_{kind}")) for kind in ("words", "joiners")
        )
        inside_name = rf"(?<=\p{{Lu}}\p{{L}}* ){inner}(?= \p{{Lu}})"
        return regex.compile(rf"\b(?:({inside_name})|{small}\b)")

    def _phrases(self, words: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
        """The words, with listed names as one, each with its translations."""
        start = 0
        while start < len(words):
            keys = list(accumulate(words[start : start + _LONGEST_PHRASE]))
            key = next(filter(self._glossary.names.__contains__, reversed(keys)), keys[0])
            yield key, self._word(key) or (self._glossary.names.get(key, []) if len(key) > 2 else [])
            start += keys.index(key) + 1

    def _word(self, word: str) -> list[str]:
        """A plural is a plural noun, or an adjective, which English leaves as it is."""
        words = self._glossary.words
        singular = words.get(word.removesuffix("s")) or words.get(word.removesuffix("es")) or []
        return words.get(word) or [*singular, *(f"{english}s" for english in singular)]
