"""The kinds of word that names are made of."""

from functools import cached_property, lru_cache

from kbpie.annotate.english import English
from kbpie.annotate.mentions.phrases import Phrases

_SHORTEST_STEM = 4


class NameWords:
    """Every set is in lower case, and every method takes a word in lower case."""

    def __init__(self, english: English) -> None:
        self.lexicon = lexicon = english.words
        self.common = lexicon["english/common_words"]
        self.given = english.genders
        self.surnames = lexicon["people/surnames"]
        self.heads = lexicon["organisations/head_words"]
        self.legal = lexicon["organisations/legal_suffixes"]
        self.institutional = self.heads | self.legal
        self.bodies = self.heads - lexicon["field_of_work"] - lexicon["title_modifiers"] | self.legal
        """The words that end an organisation's name and could not end that of a field of work."""
        self.generations = lexicon["name_suffix"]
        self.particles = lexicon["joining_particle"]
        self.suffixes = self.legal | self.generations
        self.organisations = english.organisations
        """Well-known ones, in their own letter case."""
        self.public_bodies, self.title_tails = (
            _phrases(lexicon["public_body"]),
            _phrases(lexicon["title_tail"]),
        )
        self.title_idioms = _phrases(lexicon["no_post"] | {idiom + "s" for idiom in lexicon["no_post"]})
        self.public_body_openings = {
            body.split()[0] for body in lexicon["public_body"] | lexicon["political_body"]
        }
        self._like_legal_forms = {
            spelling
            for form in english.library.lexicon("organisations/legal_suffixes")
            if form.isupper() and (len(form) == 2 or self.is_personal(form.lower()))
            for spelling in (form.capitalize(), form.lower())
        }
        self.ordinal_endings = tuple(lexicon["ordinal_ending"])
        self.relatives = {word + ending for word in lexicon["relative"] for ending in ("", "s", "ren")}
        self.field_endings = tuple(lexicon["field_ending"])
        self.yielding_types = english.yielding_types
        self.is_common = lru_cache(100_000)(self._is_common)
        self._word_endings = tuple(lexicon["word_ending"])
        self._prefixes, self._suffixes = tuple(lexicon["word_prefix"]), tuple(lexicon["word_suffix"])

    def _is_common(self, word: str) -> bool:
        """An English word: listed, or a listed one with an affix, or with an ending that names lack."""
        if word in self.common:
            return True
        if self.is_personal(word):
            return False
        if word in self.lexicon["describing_noun"] or word.endswith(self._word_endings):
            return True
        stems = list(map(word.removeprefix, self._prefixes)) if word.startswith(self._prefixes) else []
        if word.endswith(self._suffixes):
            stems += [
                word[: -len(end)] + e for end in self._suffixes if word.endswith(end) for e in ("", "e")
            ]
        stems += [word[:-3] + "y"] * word.endswith("ies")
        return any(len(stem) >= _SHORTEST_STEM and stem in self.common for stem in stems)

    @cached_property
    def short_organisations(self) -> frozenset[str]:
        """Well-known ones without the words that say what they are: "Oracle", "Arsenal", "Cornell"."""
        parts = (name.split() for name in self.organisations if " " in name)
        return frozenset(
            own
            for own, *rest in parts
            if own.istitle() and self.institutional.issuperset(map(str.lower, rest))
        ) - {
            word.title()
            for word in self.lexicon["institution_opening"] | self.lexicon["nationalities"] | self.heads
        }

    @cached_property
    def plurals_of_organisations(self) -> frozenset[str]:
        """The last words that alone may stand for a well-known team: "Lakers"."""
        endings = (
            name.rpartition(" ")[2] for name in self.organisations if " " in name and " of " not in name
        )
        return frozenset(word for word in endings if word[-1] == "s" and word.lower() not in self.heads)

    @cached_property
    def organisations_in_lower_case(self) -> frozenset[str]:
        return frozenset(map(str.lower, self.organisations))

    def is_legal_form(self, typed: str) -> bool:
        """This one takes a word as typed: "ASA" is a legal form, and "Asa" a name."""
        return typed.lower() in self.legal and typed not in self._like_legal_forms

    def is_personal(self, word: str) -> bool:
        return word in self.given or word in self.surnames

    def is_ordinary(self, word: str) -> bool:
        """An English word that is not also a person's name."""
        return self.is_common(word) and word not in self.given and word not in self.surnames

    def is_forename(self, word: str) -> bool:
        return word in self.given or is_initial(word)


def _phrases(entries: frozenset[str]) -> Phrases[bool]:
    phrases: Phrases[bool] = Phrases()
    for entry in entries:
        phrases.add(entry.split(), True)
    return phrases


def is_initial(word: str) -> bool:
    return len(word) in (2, 4) and word[1::2].strip(".") == "" and word[0].isalpha()


def is_caseless(word: str) -> bool:
    """It is in a script such as Chinese or Arabic."""
    return word.isalpha() and word.lower() == word.upper()
