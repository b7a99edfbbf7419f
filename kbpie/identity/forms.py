"""What a name alone says across documents: whom it may meet, and how surely it singles out one bearer."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log10

from kbpie.library.gazetteer import alternatives
from kbpie.names import Names
from kbpie.names.spelling import Words, acronym_letters, fold, words_of

NAMED = "PER", "ORG", "NAME"
"""The types whose names vary. Any other is known by its very words."""

_CACHE_SIZE = 100_000
_FEWEST_CONSONANTS = 4
_MILLION = 1e6
_UNLISTED, _LISTED = 2, 20
"""Bearers in a million of a name with no known frequency, by whether a gazetteer has it."""
_INITIAL = 60_000
_MIDDLE_INITIAL, _MIDDLE_NAME = 1.0, 1.7
_RAREST = 4.5
_LONGEST_NATION = 3


@dataclass(frozen=True, slots=True)
class Form:
    name: str
    type: str
    words: Words
    """Folded, without honorifics, joiners or a legal form. A known organisation's are its usual name's."""
    suffix: str
    """A person's generation, the kind of a company, or the country of a national body."""
    is_listed: bool
    """True if `words` are those of another name, which a gazetteer lists with this one."""
    block: str
    """Names that are compared with each other have one block."""
    reaches: tuple[str, ...]
    """The blocks of shorter names that may stand for it."""
    kind: str
    """The weight that says what sharing the name is worth."""
    rarity: float
    """A person's, or else the letters of an acronym or the words of a national body beyond two."""
    middle: float = 0
    """The rarity that a person's middle names add, if the other name has them too."""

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
        given, surname, whole = words[0], words[-1], self._block(words)
        if len(words) == 1:
            rarity = -log10(max(self._bearers(given, 1), self._bearers(given, 2)))
            kind = "same-coined-name" if self._is_coined(given) else "same-person"
            return Form(
                name, "PER", words, generation, False, whole, (), kind, rarity * (kind == "same-person")
            )
        middle = [word for word in words[1:-1] if word not in self._vocabulary["name_particles"]]
        rarity = -log10(self._bearers(given, 1) * self._bearers(surname, 2) / _MILLION)
        more = sum(_MIDDLE_NAME if len(word) > 1 else _MIDDLE_INITIAL for word in middle)
        nicknames = [nick for nick in self._vocabulary.nicknames.get(given, ()) if len(nick) <= len(given)]
        used = *nicknames, *words_of(self.names.person(name).nickname), *(middle if len(given) == 1 else ())
        block = self._personal_block(given, surname)
        reaches = {whole, self._block((surname,)), *(self._personal_block(word, surname) for word in used)}
        shorter = tuple(sorted(reaches - {block}))
        return Form(
            name, "PER", words, generation, False, block, shorter, "same-person", min(rarity, _RAREST), more
        )

    def _organisation(self, name: str, type: str) -> Form:
        organisations = self.names.organisations
        proper, suffix = self.names.legal_forms.split(words_of(name))
        core = organisations.core(" ".join(proper))
        usual = tuple(organisations.key(" ".join(proper)).split())
        words = self._telling(usual)
        if (
            usual == core
            and len(words) > 1
            and acronym_letters(name.split()[0])
            and not self.nation_and_rest(words)[0]
        ):
            words = self._telling((*organisations.key(words[0]).split(), *words[1:]))  # UN Security Council
        nation, rest = self.nation_and_rest(words)
        if nation and not suffix and self._is_public_body(rest):
            words, suffix, kind = rest, nation, "same-national-body"
        else:
            kind = self._kind(words, has_form=bool(suffix))
        further = len(words) - 2 if kind == "same-national-body" else 0
        if usual == core and (letters := acronym_letters(name)) and words not in self._known:
            kind, further = "same-acronym", len(letters) - 2
        reaches = set()
        if len(words) > 1:
            spelt = (
                usual,
                words,
                self._telling(core),
                words_of(name),
                (*words, *words_of(name)[len(proper) :]),
            )
            reaches = {self._block(("".join(word[0] for word in each),)) for each in spelt}
            reaches |= {self._block(words[:1])} if kind == "same-distinctive-name" else set()
        block = self._block(words)
        shorter = tuple(sorted(reaches - {block}))
        return Form(name, type, words, suffix, usual != core, block, shorter, kind, min(max(further, 0), 3))

    def nation_and_rest(self, words: Words) -> tuple[str, Words]:
        """The country that a name begins with, by any of its names or by its people's."""
        for size in range(min(len(words) - 1, _LONGEST_NATION), 0, -1):
            if nation := self.nations.get(" ".join(words[:size])):
                return nation, words[size:]
        return "", words

    def _telling(self, words: Words) -> Words:
        """Without joiners, nor a rare name's word for a group. A party's members stand for the party."""
        vocabulary = self._vocabulary
        words = tuple(word for word in words if word not in vocabulary["name_joiners"]) or words
        kept = tuple(word for word in words if word not in vocabulary["name_group_words"])
        if any(map(self._is_coined, kept)):
            return kept
        return words[:-1] + tuple(self._parties.get(words[-1], words[-1]).split())

    def _kind(self, words: Words, *, has_form: bool) -> str:
        vocabulary = self._vocabulary
        if not has_form and all(word in vocabulary["name_local_bodies"] for word in words):
            return "same-local-body"
        if not all(map(vocabulary.is_ordinary, words)) or vocabulary.is_place(" ".join(words[:2])):
            is_shared = len(words) == 1 and not has_form and not self._is_coined(words[0])
            return "same-ordinary-name" if is_shared else "same-distinctive-name"
        is_known = words in self._known
        is_body = not has_form and self._is_public_body(words)
        if is_body and len(words) < (3 if is_known else 5):
            return "same-national-body"
        size = len(words) + has_form + 2 * is_known
        if size > 3:
            return "same-distinctive-name"
        return "same-ordinary-name" if size > 1 else "same-ordinary-word"

    def _is_public_body(self, words: Words) -> bool:
        vocabulary = self._vocabulary
        return not vocabulary["name_national_bodies"].isdisjoint(words) and all(
            map(vocabulary.is_ordinary, words)
        )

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
    def nations(self) -> dict[str, str]:
        """By a folded name of a country or of its people: its usual name."""
        library = self.names.library
        countries = {
            name: row[0]
            for row in library.gazetteer("places/countries")
            for name in (row[0], *alternatives(row[1]))
        }
        peoples = {row[0]: row[1] for row in library.gazetteer("nationalities") if row[1]}
        return {fold(name): country for name, country in (peoples | countries).items()}

    @cached_property
    def _parties(self) -> dict[str, str]:
        return self._vocabulary.pairs("name_party_members")

    @cached_property
    def _known(self) -> frozenset[Words]:
        core, joiners = self.names.organisations.core, self._vocabulary["name_joiners"]
        listed = self._vocabulary.as_listed("organisations/known")
        return frozenset(tuple(word for word in core(name) if word not in joiners) for name in listed)
