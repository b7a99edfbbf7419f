"""How the names in two documents differ, if they can be one entity's at all."""

from functools import lru_cache

from rapidfuzz.distance import Prefix

from kbpie.identity.forms import NAMED, Form, Forms
from kbpie.names.spelling import Words

Differences = tuple[str, ...]
"""Ids of weights. None stands for names that cannot be one entity's."""

OTHER_SUFFIX = "other-suffix"
"""A son, or a like-named unit: they share too much for any evidence to join them."""

_CACHE_SIZE = 200_000
_STEM = 6
_SHORTEST_VARYING, _SHORTEST_VARYING_ALONE = 5, 7


class Agreement:
    def __init__(self, forms: Forms) -> None:
        self._forms, self._names = forms, forms.names
        self._sounds, self._vocabulary = forms.names.sounds, forms.names.vocabulary
        self.between = lru_cache(_CACHE_SIZE)(self._between)

    def _between(self, one: tuple[str, str], other: tuple[str, str]) -> Differences | None:
        """Each is a name and its type."""
        short, full = sorted((self._forms.of(*one), self._forms.of(*other)), key=lambda form: len(form.words))
        types = {short.type, full.type}
        if not types.issubset(NAMED):
            return () if short.block == full.block else None
        if "PER" not in types or len(full.words) == 1:
            found = self._organisations(short, full)
        elif full.is_personal and (short.type == "PER" or len(short.words) == 1):
            found = self._people(short, full)
        else:
            found = () if short.words == full.words and not (short.suffix or full.suffix) else None
        if found is None:
            return None
        is_other = short.suffix != full.suffix and (full.type == "PER" or bool(short.suffix and full.suffix))
        return (
            found
            + (OTHER_SUFFIX,) * is_other
            + ("same-but-untyped" if "NAME" in types else "same-but-type",) * (len(types) > 1)
        )

    def _people(self, short: Form, full: Form) -> Differences | None:
        if "".join(short.words) == "".join(full.words):
            return ()
        if len(short.words) == 1:
            return ("same-but-surname",) if short.words[0] == full.words[-1] else None
        if self._names.people.forenames_agree(*map(self._names.person, (short.name, full.name))):
            surnames = self._spelling(short.words[-1:], full.words[-1:])
            is_shorter = short.words[:-1] != full.words[:-1]
            is_initial = (len(short.words[0]) == 1) != (len(full.words[0]) == 1)
            forenames = ("same-but-shorter",) * is_shorter + ("same-but-initial",) * is_initial
            return None if surnames is None else surnames + forenames
        if len(short.words) == 2 < len(full.words):
            ends = self._spelling(short.words, (full.words[0], full.words[-1]))
            return None if ends is None else (*ends, "same-but-shorter")
        spelling = self._spelling(short.words, full.words)
        return (
            ("same-but-misspelt",) if spelling is None and self._differ_in_vowels(short, full) else spelling
        )

    def _differ_in_vowels(self, short: Form, full: Form) -> bool:
        """Whether only the vowels of a long name differ, as when it comes from a script with none."""
        one, other = (self._sounds.consonants("".join(form.words)) for form in (short, full))
        genders = {self._vocabulary.genders.get(form.words[0]) for form in (short, full)}
        if [word[0] for word in short.words] != [word[0] for word in full.words]:
            return False
        return (
            one == other and len(full.words) > 2 and genders != {"m", "f"} and min(map(len, short.words)) > 1
        )

    def _organisations(self, short: Form, full: Form) -> Differences | None:
        listed = ("same-but-listed",) * (short.is_listed != full.is_listed)
        # In a short word, such as an acronym or a numeral, every letter counts.
        shortest = _SHORTEST_VARYING if len(full.words) > 1 else _SHORTEST_VARYING_ALONE
        may_vary = all(len(word) >= shortest for word in {*short.words} ^ {*full.words})
        spelling = self._spelling(short.words, full.words)
        if spelling == () or (spelling and may_vary):
            return spelling + listed
        respelt = self._sounds.respelt
        if may_vary and sorted(map(respelt, short.words)) == sorted(map(respelt, full.words)):
            return ("same-but-reordered",)
        if short.kind == "same-acronym" and self._names.acronym_of(short.name, full.name):
            return ("same-but-abbreviated",)
        rest = full.words[len(short.words) :]
        if short.words + rest == full.words and not any(map(self._makes_a_unit, rest)):
            return ("same-but-part",)
        return None

    def _makes_a_unit(self, word: str) -> bool:
        vocabulary = self._vocabulary
        is_division = word in vocabulary["name_unit_words"] or vocabulary.is_ordinary(word)
        return is_division or vocabulary.is_nation(word) or vocabulary.is_region(word) or not word.isalpha()

    def _spelling(self, a: Words, b: Words) -> Differences | None:
        if "".join(a) == "".join(b):
            return ()
        if self._sounds.respelt("".join(a)) == self._sounds.respelt("".join(b)):
            return ("same-but-respelt",)
        if len(a) != len(b):
            return None
        found = [self._word(x, y, in_phrase=len(a) > 2) for x, y in zip(a, b, strict=True) if x != y]
        if None in found or found.count("misspelt") > 1 + (len(a) > 3):
            return None
        return ("same-but-misspelt",) if "misspelt" in found else ("same-but-respelt",)

    def _word(self, a: str, b: str, *, in_phrase: bool) -> str | None:
        """How two words differ, if they may be one. Within a long name, so may their endings."""
        is_inflected = Prefix.similarity(a, b) >= max(_STEM, len(a) - 3, len(b) - 3)
        if in_phrase and (is_inflected or a.rstrip("s") == b.rstrip("s")):
            return "respelt"
        return self._sounds.likeness(a, b)
