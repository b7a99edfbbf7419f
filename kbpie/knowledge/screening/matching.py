"""How well a listed name matches a written one. Looser than the test of identity: a person looks next."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from anyascii import anyascii
from rapidfuzz.distance import OSA

from kbpie.names import Names
from kbpie.names.spelling import Words, words_of

Reasons = list[str]
"""Ids of weights, in patterns/screening.yaml."""

_CACHE_SIZE = 200_000
_SHORTEST_SLIP = 4
_SHORTEST_PREFIX = 3
_SHORTEST_RUN, _LONG_RUN = 6, 10


class Spelt(NamedTuple):
    words: Words
    """In Latin letters, without honorifics, particles, joiners or a legal form."""
    form: str
    """A generation, or the kind of a company."""
    runs: tuple[str, ...]
    """The name without its spaces: those words, then all of it."""


class NameMatcher:
    def __init__(self, names: Names) -> None:
        self._names, self._sounds, self._vocabulary = names, names.sounds, names.vocabulary
        self._weights = names.library.data.weights
        self._numbers = self._vocabulary.pairs("screen_numbers")
        self.spelt = lru_cache(_CACHE_SIZE)(self._spelt)
        self._word = lru_cache(_CACHE_SIZE)(self._word_match)

    def compare(self, listed: str, written: str, is_person: bool) -> Reasons | None:
        """How they differ, or None if they are different names."""
        a, b = self.spelt(listed, is_person), self.spelt(written, is_person)
        if not (a.words and b.words):
            return None
        reasons = self._as_runs(a, b)
        if reasons is None and 1 in (len(a.words), len(b.words)):
            reasons = self._with_one_word(*sorted((a.words, b.words), key=len), is_person=is_person)
        elif reasons is None:
            x, y = self._respaced(a.words, b.words), self._respaced(b.words, a.words)
            reasons = self._people(x, y) if is_person else self._organisations(x, y)
        if reasons is None:
            return None
        if a.form and b.form and a.form != b.form:
            reasons.append("screen-other-generation" if is_person else "screen-other-legal-form")
        if len(a.words) == len(b.words) == 1:
            reasons += self._vagueness(a.words[0], is_person)
        return reasons

    def _spelt(self, name: str, is_person: bool) -> Spelt:
        vocabulary = self._vocabulary
        name = name if name.isascii() else anyascii(name)
        whole = words_of(name)
        words, form = self._names.legal_forms.split(whole)
        if is_person and (len(words) < 2 or not form or "," in name):
            person = self._names.person(name)
            words, form = person.words, person.generation
        if is_person:
            light = vocabulary["name_particles"] | vocabulary["screen_honorifics"]
            named = tuple(dict.fromkeys(word for word in words if word not in light or len(word) == 1))
            words = named if len(named) > 1 else words
        else:
            core = self._names.organisations.core(" ".join(words))
            words = (
                tuple(self._numbers.get(w, w) for w in core if w not in vocabulary["name_joiners"]) or core
            )
        return Spelt(words, form, tuple(dict.fromkeys(("".join(words), "".join(whole)))))

    def _as_runs(self, a: Spelt, b: Spelt) -> Reasons | None:
        if not set(a.runs).isdisjoint(b.runs):
            return []
        x, y = self._sounds.respelt(a.runs[0]), self._sounds.respelt(b.runs[0])
        has_initial = any(len(word) == 1 for word in (*a.words, *b.words))
        if len(a.words) == len(b.words) or has_initial or len(x) < _SHORTEST_RUN:
            return None
        if x == y:
            return ["screen-transliterated"]
        return ["screen-slip"] if len(x) >= _LONG_RUN and OSA.distance(x, y) == 1 else None

    def _with_one_word(self, short: Words, long: Words, *, is_person: bool) -> Reasons | None:
        """One word has nothing to bear it out, so only a long and rare one may be spelt another way."""
        word, reasons = short[0], []
        if word not in long:
            near = (
                other
                for other in long
                if not self._vagueness(other, is_person) and self._sounds.likeness(word, other)
            )
            if (
                len(word) < _SHORTEST_RUN
                or self._vagueness(word, is_person)
                or not (other := next(near, None))
            ):
                return None
            word, reasons = other, [self._word(word, other, is_person) or "screen-slip"]
        if is_person and len(long) > 1:
            return [*reasons, "screen-surname-alone"] if word == long[-1] else None
        more = self._organisations((word,), long)
        return None if more is None else reasons + more

    def _respaced(self, words: Words, others: Words) -> Words:
        """Two words are run together if the other name has them as one: Abdul Rahman."""
        respelt = self._sounds.respelt
        for index, pair in enumerate(pairwise(words)):
            if min(map(len, pair)) > 1 and respelt("".join(pair)) in map(respelt, others):
                return self._respaced((*words[:index], "".join(pair), *words[index + 2 :]), others)
        return words

    def _people(self, a: Words, b: Words) -> Reasons | None:
        """Every word of the shorter name must be in the longer."""
        short, long = sorted((a, b), key=len)
        pairs = self._aligned(short, long, is_person=True)
        reasons = [reason for _, reason in pairs.values() if reason]
        if len(pairs) < len(short) or reasons.count("screen-initial") == len(short):
            return None
        places = [pairs[index][0] for index in range(len(short))]
        last = next((reason for place, reason in pairs.values() if place == len(long) - 1), None)
        if "screen-initial" in reasons and (last in (None, "screen-initial") or 0 not in places):
            reasons.append("screen-initial-elsewhere")
        if places != sorted(places):
            reasons.append("screen-other-order")
        for place in set(range(len(long))).difference(places):
            reasons.append("screen-middle-name" if 0 < place < len(long) - 1 else "screen-outer-name")
        return reasons

    def _organisations(self, a: Words, b: Words) -> Reasons | None:
        short, long = sorted((a, b), key=len)
        pairs = self._aligned(short, long, is_person=False)
        if len(pairs) < len(short):
            return None
        places = [pairs[index][0] for index in range(len(short))]
        reasons = [reason for _, reason in pairs.values() if reason]
        reasons += ["screen-other-order"] * (places != sorted(places))
        is_rare = not all(self._vagueness(word, False) for word in short)
        for place in set(range(len(long))).difference(places):
            if long[place] in self._vocabulary["screen_optional_words"] and (is_rare or len(short) > 1):
                reasons.append("screen-optional-word")
            elif is_rare:
                reasons.append("screen-further-word")
            else:
                return None
        return reasons

    def _aligned(self, short: Words, long: Words, *, is_person: bool) -> dict[int, tuple[int, str]]:
        """By each word of the short name: the place of its match, and how it differs."""
        options = [
            (-self._weights[reason] if reason else 0, abs(i - j), i, j, reason)
            for i, x in enumerate(short)
            for j, y in enumerate(long)
            if (reason := self._word(x, y, is_person)) is not None
        ]
        pairs: dict[int, tuple[int, str]] = {}
        for _, _, i, j, reason in sorted(options):
            if i not in pairs and all(j != taken for taken, _ in pairs.values()):
                pairs[i] = j, reason
        return pairs

    def _word_match(self, a: str, b: str, is_person: bool) -> str | None:
        if a == b:
            return ""
        a, b = sorted((a, b), key=len)
        if len(a) == 1:
            return "screen-initial" if is_person and b[0] == a and a.isalpha() else None
        if not is_person and (len(b) <= _SHORTEST_SLIP or a.isdecimal()):
            return None
        likeness = self._sounds.likeness(a, b)
        if likeness == "respelt" or (not is_person and b == a + "s"):
            return "screen-transliterated"
        vocabulary = self._vocabulary
        if is_person and {vocabulary.genders.get(a), vocabulary.genders.get(b)} == {"m", "f"}:
            return None
        if is_person and self._is_nickname(a, b):
            return "screen-nickname"
        return "screen-slip" if likeness or self._is_garbled(a, b, is_person) else None

    def _is_nickname(self, short: str, full: str) -> bool:
        is_clipped = len(short) >= _SHORTEST_PREFIX and full.startswith(short)
        given = self._vocabulary["people/given_names"]
        return full in self._vocabulary.nicknames.get(short, ()) or (
            is_clipped and short in given and full in given
        )

    def _is_garbled(self, a: str, b: str, is_person: bool) -> bool:
        """Other vowels, as scripts that write none give, or one slip in a word that no list has."""
        vocabulary, sounds = self._vocabulary, self._sounds
        is_known = vocabulary.is_personal if is_person else vocabulary.is_ordinary
        if is_known(a) and is_known(b):
            return (
                is_person
                and len(a) > _SHORTEST_SLIP
                and sounds.consonants(a) == sounds.consonants(b)
                and a[-1] == b[-1]
            )
        slips = min(OSA.distance(a, b), OSA.distance(sounds.respelt(a), sounds.respelt(b)))
        if len(b) >= _SHORTEST_SLIP and slips == 1 and (is_person or len(a) > _SHORTEST_SLIP):
            return a[0] == b[0] or len(a) > _SHORTEST_SLIP
        return (
            len(sounds.consonants(a)) > 2
            and sounds.consonants(a) == sounds.consonants(b)
            and len(b) - len(a) < 3 + is_person
        )

    def _vagueness(self, word: str, is_person: bool) -> Reasons:
        """Of a name that is this one word."""
        vocabulary = self._vocabulary
        if is_person and vocabulary.is_personal(word):
            return ["screen-one-personal-name"]
        if vocabulary.is_ordinary(word) or vocabulary.is_place(word):
            return ["screen-one-ordinary-word"]
        return ["screen-one-short-word"] * (len(word) < _SHORTEST_SLIP or vocabulary.is_personal(word))
