"""Titles of books, films and lawsuits, which may hold any word: a trade, a town or a person's name."""

from collections.abc import Iterator

from kbpie.annotate.english import English
from kbpie.annotate.text import Sentence

_LONGEST = 14
_SPEAKER_REACH = 6


class Works:
    def __init__(self, english: English) -> None:
        self._lexicon = english.words
        self._small = english.words["title_small_word"]

    def find(self, sentence: Sentence) -> Iterator[tuple[int, int]]:
        """Capitalised words in quotation marks, or after a noun such as "novel" and a capitalised "The"."""
        words, lowers, after = sentence.words, sentence.lowers, 0
        if not self._lexicon["versus"].isdisjoint(words):
            yield from self._cited_cases(sentence)
        if '"' not in words and self._lexicon["work_noun"].isdisjoint(lowers):
            return
        for first in range(1, len(words) - 1):
            if first < after or not words[first][0].isupper():
                continue
            if words[first - 1] == '"' and sentence.ends[first - 1] == sentence.starts[first]:
                last = self._end(sentence, first)
                is_work = self._fills_quotes(sentence, first, last)
            elif (
                lowers[first] in self._lexicon["opens_work"]
                and lowers[first - 1 - (first > 1 and words[first - 1] == ",")] in self._lexicon["work_noun"]
            ):
                last = self._end(sentence, first)
                is_work = last - first > 1 and words[first - 1] == lowers[first - 1]
            else:
                continue
            if is_work:
                yield first, (after := last)

    def _cited_cases(self, sentence: Sentence) -> Iterator[tuple[int, int]]:
        """A lawsuit's title before the number of a law report. The text says nothing of its parties."""
        words, inner = sentence.words, self._lexicon["case_inner_word"]
        for versus in [at for at, word in enumerate(words) if word in self._lexicon["versus"]]:
            first, last = versus, versus + 1
            while first and (words[first - 1] in inner or self._is_party_word(sentence, first - 1)):
                first -= 1
            while last < len(words) and (
                words[last] in inner or words[last] == "," or words[last][0].isupper()
            ):
                last += 1
            first = next((at for at in range(first, versus) if words[at][0].isupper()), versus)
            if first < versus < last - 2 and words[last - 1] == "," and sentence.lower(last).isdecimal():
                yield first, last - 1

    def _is_party_word(self, sentence: Sentence, position: int) -> bool:
        if sentence.words[position] == ",":
            return sentence.lower(position + 1) in self._lexicon["organisations/legal_suffixes"]
        return (
            sentence.words[position][0].isupper()
            and sentence.lowers[position] not in self._lexicon["never_a_name"]
        )

    def _end(self, sentence: Sentence, first: int) -> int:
        """After the last capitalised word that only small words lead on to."""
        words, last, is_quoted = sentence.words, first + 1, sentence.words[first - 1] == '"'
        for position in range(first + 1, min(first + _LONGEST, len(words))):
            word = words[position]
            if word[0].isupper() or (is_quoted and word.isdecimal()):
                last = position + 1
            elif word not in (self._small if is_quoted else self._lexicon["work_inner_word"]):
                break
        return last

    def _fills_quotes(self, sentence: Sentence, first: int, last: int) -> bool:
        """Not a nickname, a defined term, speech or the name of a company."""
        lexicon, lower, words = self._lexicon, sentence.lower, sentence.words[first:last]
        if (
            lower(last + (lower(last) in ",.!?;")) != '"'
            or len(words) < 2
            or sentence.cased(first, last).isupper()
        ):
            return False
        if lower(last) == "," and not lexicon["speech_word"].isdisjoint(
            sentence.lowers[last : last + _SPEAKER_REACH]
        ):
            return False
        before = sentence.lowers[max(first - 4, 0) : first - 1]
        if "(" in before or not lexicon["before_nickname"].isdisjoint(before):
            return False
        is_amid_name = (
            first > 1
            and sentence.words[first - 2].istitle()
            and " ".join(sentence.words[last + 1 : last + 2]).istitle()
        )
        return (
            not is_amid_name
            and lower(last - 1) not in lexicon["institution_word"]
            and lower(last - 1) not in lexicon["organisations/legal_suffixes"]
        )
