"""What a name alone says across documents: whom it may meet, and how surely it singles out one bearer."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log10

from kbpie.names import Names
from kbpie.names.spelling import Words, acronym_letters, words_of

NAMED = "PER", "ORG", "NAME"
"""The types whose names vary. Any other is known by its very words."""

_CACHE_SIZE = 100_000
_FEWEST_CONSONANTS = 4
_MILLION = 1e6
_UNLISTED, _LISTED = 8, 40
"""Bearers in a million of a name with no known frequency, by whether a gazetteer has it."""
_INITIAL = 60_000
_MIDDLE_INITIAL, _MIDDLE_NAME = 1.0, 1.7
_RAREST = 4.5


@dataclass(frozen=True, slots=True)
class Form:
    name: str
    type: str
    words: Words
    """Folded, without honorifics, joiners or a legal form. A known organisation's are its usual name's."""
    suffix: str
    """A person's generation, or the kind of a company."""
    is_listed: bool
    """True if `words` are those of another name, which a gazetteer lists with this one."""
    block: str
    """Names that are compared with each other have one block."""
    reaches: tuple[str, ...]
    """The blocks of shorter names that may stand for it."""
    kind: str
    """The weight that says what sharing the name is worth."""
    rarity: float
    """A person's, or the letters of an acronym beyond two."""

    @property
    def is_personal(self) -> bool:
        return self.type == "PER" and len(self.words) > 1

    @property
    def fullness(self) -> tuple[int, ...]:
        spelt_out = sum(len(word) > 1 for word in self.words)
        return self.type != "NAME", not self.is_listed, spelt_out, len(self.words), bool(self.suffix)


class Forms:
    def __init__(self, names: Names) -> None:
        self.names = names
        self._vocabulary, self._sounds = names.vocabulary, names.sounds
        self.of = lru_cache(_CACHE_SIZE)(self._of)

    def _of(self, name: str, type: str) -> Form:
        if type == "PER" and (person := self.names.person(name)).words:
            return self._person(name, person.words, person.generation)
        if type in NAMED and words_of(name):
            return self._organisation(name, type)
        words = words_of(name) or (name,)
        return Form(name, type, words, "", False, f"{type} {''.join(words)}", (), "same-distinctive-name", 0)

    def _person(self, name: str, words: Words, generation: str) -> Form:
        given, *others = words
        rarity = -log10(self._bearers(words[-1], 2))
        if not others:
            rarity = min(rarity, -log10(self._bearers(given, 1)))
            return Form(name, "PER", words, generation, False, self._block(words), (), "same-person", rarity)
        rarity -= log10(self._bearers(given, 1) / _MILLION)
        middle = [word for word in words[1:-1] if word not in self._vocabulary["name_particles"]]
        rarity += sum(_MIDDLE_NAME if len(word) > 1 else _MIDDLE_INITIAL for word in middle)
        nicknames = [nick for nick in self._vocabulary.nicknames.get(given, ()) if len(nick) <= len(given)]
        used = *nicknames, *words_of(self.names.person(name).nickname), *(middle if len(given) == 1 else ())
        reaches = {self._block(words[-1:]), *(self._personal_block(word, words[-1]) for word in used)}
        block = self._personal_block(given, words[-1])
        others = sorted(reaches - {block})
        return Form(
            name, "PER", words, generation, False, block, (*others,), "same-person", min(rarity, _RAREST)
        )

    def _organisation(self, name: str, type: str) -> Form:
        organisations, joiners = self.names.organisations, self._vocabulary["name_joiners"]
        proper, suffix = self.names.legal_forms.split(words_of(name))
        core = organisations.core(" ".join(proper))
        usual = tuple(organisations.key(" ".join(proper)).split())
        words = tuple(word for word in usual if word not in joiners) or usual
        letters = acronym_letters(name) if usual == core else ""
        kind = "same-ordinary-word" if letters else self._kind(words, has_form=bool(suffix), name=name)
        if group_words := self._group_words(words):
            words = group_words
        reaches = set()
        if len(words) > 1:
            reaches = {self._block(words[:1])} if kind == "same-distinctive-name" else set()
            for spelt in usual, words, words_of(name), (*words, *words_of(name)[len(proper) :]):
                reaches.add(self._block(("".join(word[0] for word in spelt),)))
        block = self._block(words)
        rarity = min(max(len(letters) - 2, 0), 3)
        return Form(
            name, type, words, suffix, usual != core, block, (*sorted(reaches - {block}),), kind, rarity
        )

    def _group_words(self, words: Words) -> Words:
        """A rare name without its "Group", or nothing."""
        kept = tuple(word for word in words if word not in self._vocabulary["name_group_words"])
        return kept if any(map(self._is_coined, kept)) else ()

    def _kind(self, words: Words, *, has_form: bool, name: str) -> str:
        vocabulary = self._vocabulary
        if not has_form and all(word in vocabulary["name_local_bodies"] for word in words):
            return "same-local-body"
        if not all(map(vocabulary.is_ordinary, words)) or vocabulary.is_place(" ".join(words[:2])):
            is_shared = len(words) == 1 and (
                vocabulary.is_personal(words[0]) or vocabulary.is_place(words[0])
            )
            return "same-ordinary-name" if is_shared and not has_form else "same-distinctive-name"
        if not has_form and len(words) < 5 and not vocabulary["name_national_bodies"].isdisjoint(words):
            return "same-national-body"
        if self.names.key(name, "ORG") in self._known:
            return "same-distinctive-name" if len(words) > 1 else "same-ordinary-name"
        if len(words) + has_form > 3:
            return "same-distinctive-name"
        return "same-ordinary-name" if len(words) + has_form > 1 else "same-ordinary-word"

    def _is_coined(self, word: str) -> bool:
        vocabulary = self._vocabulary
        return not (vocabulary.is_ordinary(word) or vocabulary.is_personal(word) or vocabulary.is_place(word))

    def _block(self, words: Words) -> str:
        """The consonants, sorted: spacing, word order, a plural and most slips make no difference."""
        joined = "".join(words)
        consonants = self._sounds.consonants(joined).replace("s", "")
        is_long = len(consonants) >= _FEWEST_CONSONANTS
        return "".join(sorted(consonants)) if is_long else self._sounds.respelt(joined).rstrip("s") or joined

    def _personal_block(self, given: str, surname: str) -> str:
        return f"{self._sounds.respelt(given[0])[0]}. {self._sounds.consonants(surname) or surname}"

    def _bearers(self, word: str, column: int) -> float:
        if len(word) == 1:
            return _INITIAL
        least = _LISTED if self._vocabulary.is_personal(word) else _UNLISTED
        counted = self._frequencies[word][column] if word in self._frequencies else ""
        return max(int(counted), least) if counted.isdecimal() else least

    @cached_property
    def _frequencies(self) -> dict[str, tuple[str, ...]]:
        return {row[0].lower(): row for row in self.names.library.gazetteer("people/frequencies")}

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(
            self.names.key(name, "ORG") for name in self._vocabulary.as_listed("organisations/known")
        )
