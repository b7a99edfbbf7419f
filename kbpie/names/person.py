"""People's names: their parts, and when two of them agree."""

import re
from dataclasses import dataclass
from functools import lru_cache

from kbpie.names.alias_table import AliasTable
from kbpie.names.spelling import CACHE_SIZE, Words, fold, misspelt, without_possessive, words_of
from kbpie.names.vocabulary import Vocabulary

_NICKNAME = re.compile(r"""(?<=\s)(?:["“‘'(]|``)([^"“”()]{1,30}?)(?:''|["”’')])(?=\s)""")
_INITIALS = re.compile(r"(?:[A-Z]\.){2,}|[A-Z]\.(?:[A-Z]\.)*[A-Z]|[A-Z]{2}")
_PIECE = re.compile(r"[^\s,]+")


@dataclass(frozen=True, slots=True)
class PersonName:
    """The parts as written. A name of one word is a surname."""

    given: str
    middle: tuple[str, ...]
    surname: str
    """With its particles: van der Berg."""
    suffix: str
    nickname: str
    """One that the name itself quotes."""
    words: Words
    """The folded words of all but the suffix and nickname."""
    generation: str
    """The folded suffix."""


class People:
    def __init__(self, table: AliasTable, vocabulary: Vocabulary) -> None:
        self._table = table
        self._may = table.comparisons
        self._vocabulary = vocabulary
        self.parse = lru_cache(CACHE_SIZE)(self._parse)

    def key(self, name: str) -> str:
        person = self.parse(name)
        words = (*person.words, person.generation) if person.generation else person.words
        usual = self._table.usual_names(words)
        return " ".join(usual[0] if len(usual) == 1 else words)

    def same(self, first: str, second: str) -> bool:
        if self.key(first) == self.key(second):
            return True
        a, b = self.parse(first), self.parse(second)
        if a.generation != b.generation or len(a.words) < 2 or len(b.words) < 2:
            return False
        if "spacing" in self._may and "".join(a.words) == "".join(b.words):
            return True
        if a.words[-1] == b.words[-1] and self.forenames_agree(a, b):
            return True
        return "misspelling" in self._may and misspelt(a.words, b.words)

    def shortens(self, short_name: str, full_name: str) -> bool:
        short, full = self.parse(short_name), self.parse(full_name)
        if short.generation not in ("", full.generation) or not 0 < len(short.words) <= len(full.words):
            return False
        if self._honorific_rules_out(short_name, full_name):
            return False
        if len(short.words) == 1:
            return self._stands_for(short.words[0], full)
        if short_name[0].islower() and short.words[0] in self._vocabulary["name_particles"]:  # al-Amin
            return "surname" in self._may and short.words[-1] in full.words[1:]
        if short.words[-1] == full.words[-1] and self.forenames_agree(short, full):
            return True
        if "surname" in self._may and short.words == full.words[-len(short.words) :]:
            return True
        rest = iter(full.words[1:])
        return (
            "surname" in self._may
            and self._given_agrees(short.words[0], full)
            and all(word in rest for word in short.words[1:])
        )

    def variants(self, name: str) -> list[str]:
        person = self.parse(name)
        found = [" ".join(filter(None, (person.given, *person.middle, person.surname)))]
        if person.given:
            givens = [person.given] if len(fold(person.given)) > 1 else []
            if "nicknames" in self._may:
                related = sorted(self._vocabulary.nicknames.get(fold(person.given), ()))
                givens += filter(None, [person.nickname, *map(str.title, related)])
            found += [f"{given} {person.surname}" for given in givens]
        return found + self._table.listed(self._table.core(name))

    def _honorific_rules_out(self, short_name: str, full_name: str) -> bool:
        """Whether the two differ in gender, as Mrs. Hart and Tom Hart do."""
        honorific = fold(short_name.partition(" ")[0])
        if honorific not in self._vocabulary["name_honorifics"]:
            return False
        genders = self._vocabulary.genders
        full = genders.get(fold(full_name.partition(" ")[0])) or genders.get(self.parse(full_name).words[0])
        return {genders.get(honorific), full} == {"m", "f"}

    def _stands_for(self, word: str, full: PersonName) -> bool:
        if len(word) < 2 or (word in self._vocabulary["name_particles"] and word in full.words[1:-1]):
            return False
        if "surname" in self._may:
            if word == full.words[-1] or word == "".join(words_of(full.surname)):
                return True
            # The first of two surnames: Ortega for Luis Ortega Ruiz.
            if word in full.words[1:] and word not in self._vocabulary["people/given_names"]:
                return True
        return "given-name" in self._may and len(full.words[0]) > 1 and self._given_agrees(word, full)

    def forenames_agree(self, a: PersonName, b: PersonName) -> bool:
        x, y = a.words[:-1], b.words[:-1]
        if "middle-names" not in self._may and len(x) != len(y):
            return False
        if self._given_agrees(x[0], b) or self._given_agrees(y[0], a):
            return all(map(self._word_agrees, x[1:], y[1:]))
        # Someone known by a middle name: J. Kay Hart.
        return any(
            len(own[0]) == 1 and own[1:] == used and len(used[0]) > 1 for own, used in ((x, y), (y, x))
        )

    def _given_agrees(self, word: str, person: PersonName) -> bool:
        given = person.words[0]
        if self._word_agrees(word, given):
            return True
        return "nicknames" in self._may and (
            word in self._vocabulary.nicknames.get(given, ()) or word == fold(person.nickname)
        )

    def _word_agrees(self, a: str, b: str) -> bool:
        return a == b or ("initials" in self._may and (a == b[0] or b == a[0]))

    def _parse(self, name: str) -> PersonName:
        quoted = _NICKNAME.search(name)
        pieces, suffix = self._pieces(without_possessive(_NICKNAME.sub("", name).strip()))
        if len(pieces) > 1 and _INITIALS.fullmatch(pieces[0]) and ("." in pieces[0] or not name.isupper()):
            pieces[:1] = [f"{letter}." for letter in pieces[0].replace(".", "")]
        start = len(pieces) - 1
        while start > 1 and fold(pieces[start - 1]) in self._vocabulary["name_particles"]:
            start -= 1
        if start == 1 and pieces[0].islower() and not name.islower():
            start = 0
        return PersonName(
            given=pieces[0] if start > 0 else "",
            middle=tuple(pieces[1:start]),
            surname=" ".join(pieces[start:]),
            suffix=suffix,
            nickname=quoted[1] if quoted else "",
            words=tuple(word for piece in pieces for word in words_of(piece.replace(".", " "))),
            generation=self._table.spelt_out.get(fold(suffix), fold(suffix)),
        )

    def _pieces(self, name: str) -> tuple[list[str], str]:
        """The name's pieces in spoken order, without honorifics, and its suffix."""
        pieces = [piece for piece in _PIECE.findall(name) if words_of(piece)]
        while size := self._table.droppable_first(tuple(map(fold, pieces[:5]))):
            del pieces[:size]
        while self._table.droppable_last(("", *words_of(pieces[-1])) if len(pieces) > 1 else ()):
            pieces.pop()
        last = fold(pieces[-1]) if len(pieces) > 1 else ""
        is_generation = self._table.spelt_out.get(last, last) in self._vocabulary["name_generations"]
        suffix = pieces.pop() if is_generation else ""
        if 1 < len(pieces) <= 3 and f"{pieces[0]}, {pieces[1]}" in name:
            pieces.append(pieces.pop(0))
        return pieces, suffix
