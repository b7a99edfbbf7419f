"""Sums of money and percentages, with their values: "$1.5bn" is 1500000000 USD."""

import re
from collections.abc import Iterator
from decimal import Decimal

from kbpie.annotate.english import English
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Mention, Sentence
from kbpie.library.gazetteer import alternatives

_NUMERAL = re.compile(r"([^\W\d]{1,3})?(\d{1,3}(?:,\d{3})+|\d{1,18})(\.\d{1,9}|,\d\d?)?([a-z]{1,4})?")
_PERCENT = "%"
_HALF = 50


class Amounts:
    def __init__(self, english: English) -> None:
        library, words = english.library, english.tokenizer.words
        self._before: Phrases[str] = Phrases()
        self._after: Phrases[str] = Phrases()
        self._cues: set[str] = set()
        self._prefixes: dict[str, str] = {}
        for code, signs, names, *_ in library.gazetteer("english/currencies"):
            codes = [code] if code != _PERCENT else []
            for phrases, spellings in (self._before, signs), (self._after, names):
                for spelling in (*codes, *alternatives(spellings)):
                    phrases.add(tokens := words(spelling.lower()), code)
                    self._cues.add(tokens[-1])
            self._prefixes |= {sign.lower(): code for sign in (*codes, *alternatives(signs))}
        numbers = library.gazetteer("english/numbers")
        self._numbers = {row[0]: Decimal(row[1]) for row in numbers if not row[2]}
        self._scales = {row[0]: Decimal(row[1]) for row in numbers if row[2]}
        self._suffixes = {short: Decimal(row[1]) for row in numbers for short in alternatives(row[2])}
        self._glued = re.compile(rf"\b(?:{'|'.join(filter(str.isalpha, self._prefixes))})\d", re.IGNORECASE)
        self._openers = {words(sign)[0] for sign in self._prefixes} | self._numbers.keys()
        self._measures = english.words["weight_sign"]

    def find(self, sentence: Sentence) -> Iterator[Mention]:
        """In order, without overlaps."""
        lowers = sentence.lowers
        if self._cues.isdisjoint(lowers) and not self._glued.search(sentence.text):
            return
        end = 0
        for position, word in enumerate(lowers):
            may_open = word in self._openers or (not word.isalpha() and word[0].isalnum())
            if may_open and position >= end and (amount := self._amount_at(sentence, position)):
                end = amount.last
                yield amount

    def _amount_at(self, sentence: Sentence, first: int) -> Mention | None:
        lowers = sentence.lowers
        signs = self._before.starting_at(lowers, first) if lowers[first] != "-" else []
        if len(lowers[first]) == 1 and lowers[first].isalpha() and not _touches_next(sentence, first):
            return None  # "a $5 note" is not A$5
        start, (unit, *_) = signs[-1] if signs else (first, [""])
        if (number := self._number_at(sentence, start)) is None:
            return None
        value, last, prefix = number
        unit = unit or self._prefixes.get(prefix, "")
        if prefix and not unit:
            return None
        for end, (named, *_) in self._after.starting_at(lowers, last)[-1:]:
            is_weight = (
                lowers[end - 1] in self._measures and not unit and not self._is_large(lowers[last - 1])
            )
            is_next_sign = (
                sentence.lower(end)[:1].isdigit() and not lowers[last].isalpha() and named != _PERCENT
            )
            if not is_weight and not is_next_sign and (not unit or named != _PERCENT):
                unit, last = named if unit in ("", "USD") else unit, end
        if not unit:
            return None
        written = f"{value.normalize():f}"
        if unit != _PERCENT:
            return Mention(sentence, first, last, ("MONEY",), normal=f"{written} {unit}")
        return Mention(
            sentence, first, last, ("PERCENT", *["MAJORITY"] * (value > _HALF)), normal=written + unit
        )

    def _is_large(self, word: str) -> bool:
        return word in self._scales or word.lstrip("0123456789.,") in self._suffixes

    def _number_at(self, sentence: Sentence, position: int) -> tuple[Decimal, int, str] | None:
        """Its value, the token after it, and any letters that it starts with: the EUR of EUR20m."""
        word, last = sentence.lower(position), position + 1
        prefix = suffix = ""
        if (
            sentence.lower(last) == "."
            and sentence.lower(last + 1)[:1].isdigit()
            and _touches_next(sentence, position)
            and _touches_next(sentence, last)
        ):
            word, last = f"{word}.{sentence.lower(last + 1)}", last + 2  # "EUR1.5bn" is cut at its point
        if numeral := _NUMERAL.fullmatch(word):
            prefix, whole, fraction, suffix = numeral.groups("")
            value = Decimal(whole.replace(",", "") + fraction.replace(",", "."))
        elif word in self._numbers:
            value, unit = self._numbers[word], last + sentence.is_hyphen(last)
            if word.endswith("ty") and 0 < self._numbers.get(sentence.lower(unit), 0) < len("0123456789"):
                value, last = value + self._numbers[sentence.lower(unit)], unit + 1
        else:
            return None
        if suffix:
            return (value * self._suffixes[suffix], last, prefix) if suffix in self._suffixes else None
        while scale := self._scale(sentence.lower(following := last + sentence.is_hyphen(last))):
            value, last = value * scale, following + 1
        return value, last, prefix

    def _scale(self, word: str) -> Decimal | None:
        return self._scales.get(word) or self._suffixes.get(word.removesuffix("."))


def _touches_next(sentence: Sentence, position: int) -> bool:
    return sentence.starts[position + 1 : position + 2] == [sentence.ends[position]]
