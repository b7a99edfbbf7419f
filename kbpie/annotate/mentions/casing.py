"""Restoring letter case in headlines and in text typed all in capitals or all in lower case."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from kbpie.annotate.english import English
from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.mentions.places import WELL_KNOWN, Places
from kbpie.annotate.text import Note, Sentence

Spellings = Phrases[tuple[str, ...]]
_LONGEST_PLACE = 3
_LONGEST_NAME = 4
_LONGEST_ACRONYM = 5


class CaseRestorer:
    def __init__(self, english: English, kinds: NameWords, places: Places) -> None:
        self._tokenizer, self._lexicon = english.tokenizer, english.words
        self._kinds, self._places = kinds, places

    def restore(self, sentences: list[Sentence], names: Iterable[str]) -> None:
        """`names`, and the capitalised runs of well-cased sentences, show how to write the rest."""
        caseless = dict.fromkeys(filter(self._is_caseless, sentences))
        if not caseless:
            return
        vocabulary = {word for sentence in caseless for word in sentence.lowers if word.isalpha()}
        vocabulary -= self._lexicon["never_a_name"]
        spelt = [self._tokenizer.words(name.title() if name.islower() else name) for name in names]
        telling = [sentence for sentence in sentences if not vocabulary.isdisjoint(sentence.lowers)]
        spelt += [run for sentence in telling if sentence not in caseless for run in self._runs(sentence)]
        known = _spellings(spelt)
        for sentence in caseless:
            sentence.words = self._restored(sentence, known)
        short_forms = _spellings(form for sentence in telling for form in self._short_forms(sentence))
        for sentence in caseless:
            self._restore_short_forms(sentence, short_forms)
            if sentence.notes is not None:
                size, reason = len(sentence.words), "a headline, or text typed all in one case"
                sentence.note(Note("letter-case", 0, size, f"read as: {sentence.cased(0, size)}", reason))

    def _is_caseless(self, sentence: Sentence) -> bool:
        words = sentence.words
        if sentence.block.kind in ("author", "dateline") or sentence.in_entry:
            return False
        text = sentence.text
        if text.islower() or text.isupper():
            return len(words) > 1
        if words[1:] == sentence.lowers[1:] or "I" in words:
            return self._has_uncapitalised_name(sentence)
        is_register_entry = words[0][2:].isupper() and "," in words[1:3] and len(words) <= _LONGEST_NAME + 2
        if len(words) < 3 or is_register_entry or any(map(self._is_plain_word, words)):
            return False
        return sentence.block.kind == "headline" or any(map(self._is_headline_word, words[1:]))

    def _has_uncapitalised_name(self, sentence: Sentence) -> bool:
        """Some writers use capitals only for "I" and to start a sentence."""
        rest = [word for word in sentence.words[1:] if word != "I"]
        return all(word == word.lower() for word in rest) and not self._surely_proper.isdisjoint(rest)

    def _is_plain_word(self, word: str) -> bool:
        """One that a headline in Title Case would not leave in lower case."""
        return len(word) > 3 and word.islower() and word not in self._lexicon["preposition"]

    def _is_headline_word(self, word: str) -> bool:
        return word.istitle() and word.lower() in self._lexicon["headline_word"]

    @cached_property
    def _surely_proper(self) -> frozenset[str]:
        listed = (
            self._lexicon["places/countries"]
            | self._lexicon["places/states"]
            | self._lexicon["nationalities"]
        )
        return frozenset(word for word in (*listed, *self._kinds.given) if len(word) > 3) - self._kinds.common

    @cached_property
    def _organisations(self) -> Spellings:
        """Those whose names cannot be mistaken for plain words."""
        spelt = map(self._tokenizer.words, sorted(self._kinds.organisations))
        return _spellings(words for words in spelt if len(words) > 1 or not self._is_word(words[0].lower()))

    def _is_word(self, lower: str) -> bool:
        return self._kinds.is_common(lower) or lower in self._lexicon["never_a_name"]

    def _runs(self, sentence: Sentence) -> Iterator[list[str]]:
        run: list[str] = []
        for position, word in enumerate([*sentence.words, "."]):
            opens_name = position == 0 and self._opens_name(sentence)
            if word[0].isupper() and (position or opens_name):
                run.append(word)
            elif run:
                if len(run) > 1 or not self._kinds.is_ordinary(run[0].lower()) or run[0].isupper():
                    yield run
                if len(run) > 1:
                    yield from ([part] for part in run if not self._kinds.is_common(part.lower()))
                    yield from (run[:size] for size in range(2, len(run)))
                run = []

    def _opens_name(self, sentence: Sentence) -> bool:
        first, is_continued = sentence.lowers[0], sentence.words[1:2] != sentence.lowers[1:2]
        return first not in self._lexicon["never_a_name"] and (
            is_continued or not self._kinds.is_common(first)
        )

    def _restored(self, sentence: Sentence, known: Spellings) -> list[str]:
        lowers, is_shouted = sentence.lowers, sentence.text.isupper()
        words = list(lowers)
        for position, (typed, lower) in enumerate(zip(sentence.words, lowers, strict=True)):
            if lower[0].isalpha() and self._is_proper(sentence, words, position):
                is_kept = typed != lower and not is_shouted
                words[position] = typed if is_kept else self._capitalised(sentence, position)
        self._restore_places(sentence, words)
        self._restore_institutions(sentence, words)
        for spellings in self._organisations, known:
            for first, last, (spelling, *_) in spellings.longest(lowers):
                if len(spelling) == last - first:
                    words[first:last] = spelling
        words[0] = _with_capital(words[0])
        return words

    def _is_proper(self, sentence: Sentence, words: list[str], position: int) -> bool:
        kinds, lower = self._kinds, sentence.lowers[position]
        before, following = sentence.lower(position - 1), sentence.lower(position + 1)
        if lower == "us":
            return before == "the" or (sentence.words[position] == "US" and not sentence.text.isupper())
        if lower in self._lexicon["never_a_name"] or lower == "n't" or following == "n't":
            return lower == "i" or lower in self._lexicon["courtesy_title"]
        if "." in lower:
            return lower[-1] == "."  # an abbreviation, and not a web address
        if not kinds.is_common(lower) or lower in self._lexicon["nationalities"]:
            return lower not in self._lexicon["titles"] or lower in kinds.surnames
        if before in self._lexicon["courtesy_title"] and before not in kinds.common:
            return True
        if position and words[position - 1][0].isupper() and lower in kinds.surnames:
            return kinds.is_forename(before) and not lower.endswith("ed")
        return lower in kinds.given and self._is_given_name(before, lower, following)

    def _is_given_name(self, before: str, word: str, following: str) -> bool:
        """An English word is a given name if a surname follows and no article precedes: "bill jones"."""
        if before in self._lexicon["article"] or word in self._lexicon["relative"]:
            return False
        if before.isdecimal() or before in self._lexicon["number_word"]:
            return False
        if following in self._lexicon["never_a_name"] or not following[:1].isalpha():
            return False
        is_surname = following in self._kinds.surnames and word not in self._lexicon["unreal_modal"]
        return is_surname or not self._kinds.is_common(following)

    def _capitalised(self, sentence: Sentence, position: int) -> str:
        lower = sentence.lowers[position]
        is_bracketed = (sentence.lower(position - 1), sentence.lower(position + 1)) == ("(", ")")
        is_unknown = not self._kinds.is_personal(lower) and not self._places.knows(lower)
        is_short = len(lower) <= (_LONGEST_ACRONYM if is_bracketed else 3) and lower.isalpha()
        is_acronym = is_short and is_unknown and lower not in self._lexicon["spelt_like_a_word"]
        if is_acronym or lower.count(".") > 1 or lower in self._lexicon["capitals"]:
            return lower.upper()
        return lower.title() if "'" in lower[:2] else lower.capitalize()

    def _restore_places(self, sentence: Sentence, words: list[str]) -> None:
        """Places spelt with ordinary words: "new york", "in buffalo", "mobile, ala."."""
        lowers, places = sentence.lowers, self._places
        for first, lower in enumerate(lowers):
            if not lower[0].isalpha() or lower in self._lexicon["never_a_name"]:
                continue
            for last in range(first + 1, min(first + _LONGEST_PLACE, len(lowers)) + 1):
                name = " ".join(lowers[first:last])
                if not (fame := places.fame(name)):
                    continue
                state = sentence.lower(last + 1) if sentence.lower(last) == "," else ""
                is_in_state = places.lies_in_state(name, state.upper() if len(state) == 2 else state)
                is_located = (fame >= WELL_KNOWN or last - first > 1) and sentence.lower(first - 1) in (
                    "in",
                    "near",
                )
                is_several = last - first > 1 and (
                    fame >= WELL_KNOWN or words[first:last] != lowers[first:last]
                )
                if is_in_state or is_located or is_several:
                    words[first:last] = map(_with_capital, words[first:last])
                if is_in_state and len(state) == 2 and not sentence.lower(last + 2).isalpha():
                    words[last + 1] = state.upper()

    def _restore_institutions(self, sentence: Sentence, words: list[str]) -> None:
        """Names that end in a word such as "inc." or "university", or go on from one with "of"."""
        for head, lower in enumerate(sentence.lowers):
            if lower in self._kinds.institutional:
                first = self._start_of_institution(sentence, words, head)
                beyond = "".join(words[head + 2 : head + 3])
                is_followed = sentence.lower(head + 1) == "of" and beyond.istitle()
                if first < head or (is_followed and lower not in self._lexicon["generic_organisation_noun"]):
                    words[first : head + 1] = map(_with_capital, words[first : head + 1])

    def _start_of_institution(self, sentence: Sentence, words: list[str], head: int) -> int:
        lowers, noun = sentence.lowers, sentence.lowers[head]
        first = head
        while first and head - first < _LONGEST_NAME and self._may_precede_head(lowers[first - 1]):
            first -= 1
        if noun in self._kinds.legal and noun not in self._lexicon["generic_organisation_noun"]:
            return first
        if sentence.lower(first - 1) in ("a", "an"):
            return head
        proper = [i for i in range(first, head) if words[i] != lowers[i]]
        own = [i for i in proper if not self._is_origin(lowers[i])]
        if noun not in self._lexicon["institution_word"]:
            is_trade = noun not in self._lexicon["plain_head_word"]
            return own[0] if own and is_trade and head - own[-1] <= 2 else head
        is_long = head - first > 1
        opens_like_name = first in proper or lowers[first] in self._lexicon["institution_opening"]
        if is_long and (opens_like_name or sentence.lower(first - 1) in ("at", "of", "from")):
            return first
        return own[0] if own else head

    def _is_origin(self, lower: str) -> bool:
        return (
            lower in self._lexicon["nationalities"]
            or lower in self._lexicon["religions"]
            or self._places.is_country(lower)
        )

    def _may_precede_head(self, lower: str) -> bool:
        """Not a small word, a verb or a description: "bought", "the retailer"."""
        if lower in self._lexicon["institution_opening"] or lower in self._lexicon["institution_word"]:
            return lower not in self._lexicon["generic_organisation_noun"]
        if not lower[0].isalpha() or lower.endswith("ed") or self._tokenizer.is_irregular(lower):
            return False
        return lower not in self._lexicon["outside_institution"]

    def _short_forms(self, sentence: Sentence) -> Iterator[list[str]]:
        """The surnames, and the first words of companies, in a sentence whose case is restored."""
        for run in self._runs(sentence):
            lowers = [word.lower() for word in run]
            if len(run) > 1 and lowers[-1] in self._kinds.legal:
                shortest = 2 if lowers[0] in self._lexicon["institution_opening"] else 1
                yield from (run[:size] for size in range(shortest, len(run)))
            elif len(run) > 1 and lowers[-1] in self._kinds.surnames and self._kinds.is_forename(lowers[-2]):
                yield run[-1:]

    def _restore_short_forms(self, sentence: Sentence, forms: Spellings) -> None:
        for first, last, (spelling, *_) in forms.longest(sentence.lowers):
            is_noun = last - first == 1 and sentence.lower(first - 1) in self._lexicon["article"]
            if len(spelling) == last - first and not is_noun:
                sentence.words[first:last] = spelling


def _with_capital(word: str) -> str:
    return word[0].upper() + word[1:]


def _spellings(names: Iterable[list[str]]) -> Spellings:
    spellings: Spellings = Phrases()
    for words in names:
        spellings.add([word.lower() for word in words], tuple(words))
    return spellings
