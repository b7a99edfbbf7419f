"""From a foreign name in Chinese characters back to its spelling, by walking a list of known words."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import cast

from kbpie.library import Library
from kbpie.library.gazetteer import alternatives

_SYLLABLE = re.compile("([zcs]h|[^aeiouv])?(.*)")
_RARE = 1.0
"""The cost of a rarer spelling. A usual one costs a little more for each that is listed before it."""
_STEP = 0.06
_SILENT = [(letter, 0.8 if letter in "ehr" else 1.3) for letter in "ehraioutdslwygnck"]
"""The cost of a letter that the Chinese leaves out."""
_BEAM = 120
_END = " "

Spellings = list[tuple[str, float]]
Prefixes = dict[str, float]


class WordTree:
    """Folded words, to be walked letter by letter."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words)
        self.next_letters = lru_cache(200_000)(self._next_letters)

    def _next_letters(self, prefix: str) -> str:
        """The letters that follow a prefix in any word, with _END if it is a word itself."""
        words, letters = self._words, ""
        index = bisect_left(words, prefix)
        while index < len(words) and words[index].startswith(prefix):
            letters += words[index][len(prefix) : len(prefix) + 1] or _END
            index = bisect_left(words, prefix + chr(ord(letters[-1]) + 1), index)
        return letters


class Transliterator:
    def __init__(self, library: Library) -> None:
        self._sounds: dict[str, Spellings] = {
            sound: [(letters.strip("_"), rank * _STEP) for rank, letters in enumerate(alternatives(usual))]
            + [(letters.strip("_"), _RARE) for letters in alternatives(rare)]
            for sound, usual, rare, *_ in library.gazetteer("chinese/sounds")
        }

    def spellings(self, name: str, words: WordTree) -> Spellings:
        """The words that the name may transcribe, each with a cost, best first."""
        syllables = pinyin(name)
        extend = partial(_extend, words, 1.1 + 0.5 * len(syllables))
        prefixes = {"": 0.0}
        for syllable in syllables:
            prefixes = _best(prefixes)
            initial, final = _SYLLABLE.findall(syllable)[0]
            reached = extend(prefixes, self._sounds.get(syllable, []))
            if initial:
                begun = extend(prefixes, self._sounds.get(f"{initial}+", []))
                _keep_cheapest(reached, extend(begun, self._sounds.get(f"+{final}", [])))
            prefixes = _keep_cheapest(extend(_best(reached), _SILENT), reached)
        found = [(word, cost) for word, cost in prefixes.items() if _END in words.next_letters(word)]
        return sorted(found, key=lambda item: (item[1], item[0]))


def _extend(words: WordTree, budget: float, prefixes: Prefixes, spellings: Spellings) -> Prefixes:
    """The prefixes of known words that one more spelling reaches. Spellings come cheapest first."""
    reached: Prefixes = {}
    for prefix, spent in prefixes.items():
        possible = words.next_letters(prefix)
        for letters, cost in spellings:
            if (total := spent + cost) >= budget:
                break
            if letters in ("n", "m") and prefix.endswith(letters):  # one letter serves two syllables
                reached[prefix] = min(total, reached.get(prefix, total))
            if letters[:1] in possible and total < reached.get(longer := prefix + letters, budget):
                if following := words.next_letters(longer):
                    reached[longer] = total
                if letters and letters[-1] in following:
                    doubled = longer + letters[-1]
                    reached[doubled] = min(total + _STEP, reached.get(doubled, budget))
    return reached


def _best(prefixes: Prefixes) -> Prefixes:
    return dict(sorted(prefixes.items(), key=lambda item: item[1])[:_BEAM])


def _keep_cheapest(prefixes: Prefixes, more: Prefixes) -> Prefixes:
    for prefix, cost in more.items():
        prefixes[prefix] = min(cost, prefixes.get(prefix, cost))
    return prefixes


def pinyin(name: str) -> list[str]:
    """Syllables without tones; ü is v."""
    from pypinyin import lazy_pinyin

    return lazy_pinyin(name)


def simplified(text: str) -> str:
    """Simplified characters for traditional ones, one for one, so that positions stay as they are."""
    return "".join(map(_simplified_character, text)) if not text.isascii() else text


@cache
def _simplified_character(character: str) -> str:
    may_be_traditional = character >= "\u3400" and not "\ud800" <= character <= "\udfff"
    return _converter()(character)[:1] if may_be_traditional else character


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC

    return cast(Callable[[str], str], OpenCC("t2s").convert)
