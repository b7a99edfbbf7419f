"""Restoring letter case in headlines and in text typed all in capitals or all in lower case."""

from collections.abc import Iterable

from kbpie.annotate.english import English
from kbpie.annotate.phrases import Phrases
from kbpie.annotate.places import Places
from kbpie.annotate.text import Sentence

_LONGEST_PLACE = 3


class CaseRestorer:
    def __init__(self, english: English, places: Places) -> None:
        self._english = english
        self._places = places

    def restore(self, sentences: list[Sentence], names: Iterable[str]) -> None:
        """`names`, and the capitalised runs of well-cased sentences, show how to write the rest."""
        caseless = {sentence for sentence in sentences if self._is_caseless(sentence)}
        if not caseless:
            return
        known: Phrases[tuple[str, ...]] = Phrases()
        spelt = [self._english.tokenizer.words(name.title() if name.islower() else name) for name in names]
        spelt += [run for sentence in sentences if sentence not in caseless for run in self._runs(sentence)]
        for words in spelt:
            known.add([word.lower() for word in words], tuple(words))
        for sentence in caseless:
            self._restore(sentence, known)

    def _is_caseless(self, sentence: Sentence) -> bool:
        if sentence.block.kind in ("author", "dateline") or len(sentence.words) < 3:
            return False
        text = sentence.text
        if text.islower() or text.isupper():
            return True
        if sentence.block.kind != "headline":
            return False
        return not any(word.islower() and len(word) > 4 for word in sentence.words)

    def _runs(self, sentence: Sentence) -> Iterable[list[str]]:
        common = self._english.words["english/common_words"]
        run: list[str] = []
        for position, word in enumerate([*sentence.words, "."]):
            if word[0].isupper() and (position or word.lower() not in common):
                run.append(word)
            elif run:
                yield run
                yield from ([part] for part in run if part.lower() not in common)
                run = []

    def _restore(self, sentence: Sentence, known: Phrases[tuple[str, ...]]) -> None:
        lowers = sentence.lowers
        words = list(lowers)
        for position, lower in enumerate(lowers):
            if lower[0].isalpha() and self._is_proper(lowers, words, position):
                words[position] = self._capitalised(sentence, position)
        for first in range(len(lowers)):
            for last in range(first + 2, min(first + _LONGEST_PLACE, len(lowers)) + 1):
                if self._places.knows(" ".join(lowers[first:last])):
                    words[first:last] = map(str.capitalize, lowers[first:last])
        for first, last, spellings in known.longest(lowers):
            if len(spellings[0]) == last - first:
                words[first:last] = spellings[0]
        words[0] = words[0][0].upper() + words[0][1:]
        sentence.words = words

    def _is_proper(self, lowers: list[str], words: list[str], position: int) -> bool:
        listed, genders = self._english.words, self._english.genders
        common, lower = listed["english/common_words"], lowers[position]
        following = lowers[position + 1] if position + 1 < len(lowers) else ""
        if lower in listed["never_a_name"] or "'" in lower[:2] or following == "n't":
            return lower == "i" or lower in listed["honorific"]
        if lower not in common or lower in listed["nationalities"] or lower in listed["places/countries"]:
            return "/" not in lower and not lower.startswith("www.")
        if position and words[position - 1][0].isupper():
            if lower in listed["organisations/head_words"] or lower in listed["organisations/legal_suffixes"]:
                return True
            if (
                lower in listed["people/surnames"]
                and lowers[position - 1] in genders
                and not lower.endswith("ed")
            ):
                return True
        if lower in listed["organisations/head_words"] and following == "of":
            return position + 2 < len(lowers) and lowers[position + 2] not in common
        return (
            lower in genders
            and following in listed["people/surnames"]
            and following not in listed["never_a_name"]
        )

    def _capitalised(self, sentence: Sentence, position: int) -> str:
        word, lower = sentence.words[position], sentence.lowers[position]
        if word[0].isupper() and not sentence.text.isupper():
            return word
        is_acronym = lower.upper() in self._english.organisations or lower.count(".") > 1
        return lower.upper() if is_acronym else lower.capitalize()
