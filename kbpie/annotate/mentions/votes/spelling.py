"""The clues to a name's type in its own words, wherever it stands."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from kbpie.annotate.mentions.names.words import NameWords, is_initial
from kbpie.annotate.mentions.places import Places

_BY_FAME = ("", "known-town", "known-city-or-state", "known-country")
_ENDINGS = {
    "company_ending": "spelt-like-company",
    "place_ending": "spelt-like-place",
    "surname_ending": "spelt-like-surname",
}
"""By lexicon of last letters: the clue that they give in an unlisted word."""
_HEADS = {
    "never_a_body": "law-war-or-prize-head",
    "other_name_word": "thing-head",
    "scheme_word": "scheme-head",
    "building_word": "building-head",
    "institution_word": "institution-head",
    "firm_word": "firm-word-head",
}
"""By lexicon: the clue that its words give as a name's head. An earlier line wins."""
_LONGEST_ACRONYM = 6
_LONGEST_PERSON = 5


class NameSpelling:
    def __init__(self, kinds: NameWords, places: Places) -> None:
        self._kinds, self._lexicon, self._places = kinds, kinds.lexicon, places
        self._endings = [(tuple(kinds.lexicon[name]), clue) for name, clue in _ENDINGS.items()]
        self._heads = dict.fromkeys(kinds.heads, "trade-head") | dict.fromkeys(kinds.bodies, "body-head")
        self._heads |= {word: clue for name, clue in reversed(_HEADS.items()) for word in kinds.lexicon[name]}
        self._public_endings = {
            body.split()[-1] for body in kinds.lexicon["public_body"] | kinds.lexicon["political_body"]
        }
        self.clues = lru_cache(50_000)(self._clues)

    def _clues(self, name: str, words: tuple[str, ...]) -> tuple[str, ...]:
        if not self._lexicon["versus"].isdisjoint(words[1:-1]):
            return ("lawsuit",)
        if words[-1] in self._public_endings:
            return ("public-body",)
        fame, lowers = self._places.fame(name), [word.lower() for word in words]
        found = [_BY_FAME[fame]] if fame else []
        found += ["known-state"] * self._places.is_state(name)
        if name in self._kinds.organisations and fame:
            found.append("known-organisation-and-place")
        elif name in self._kinds.organisations:
            found.append("known-organisation" if len(words) > 1 else "known-one-word-organisation")
        else:
            found += self._of_likeness(name, fame)
        if len(words) == 1:
            found += self._of_one_word(name, lowers[0], fame)
        else:
            tails = (" ".join(words[start:]) for start in range(1, len(words) - 1))
            found += ["ends-in-known-organisation"] * (not self._kinds.organisations.isdisjoint(tails))
            found += ["legal-suffix"] if self._kinds.is_legal_form(words[-1]) else self._of_head(lowers, fame)
            found += self._of_person(words, lowers, fame)
            found += ["known-place-of-several-words"] if fame else self._of_opening(words, lowers)
        return tuple(found)

    def _of_likeness(self, name: str, fame: int) -> Iterator[str]:
        """It is not a well-known organisation's name as listed, but may be a form of one."""
        kinds, lower = self._kinds, name.lower()
        if name in kinds.short_organisations:
            is_other = "-and-place" if fame else "-and-surname" if kinds.is_personal(lower) else ""
            yield "short-for-known-organisation" + is_other
        elif name in kinds.plurals_of_organisations:
            yield "short-for-known-team"
        elif lower in kinds.organisations_in_lower_case and len(name) > 3 and not kinds.is_common(lower):
            yield "known-in-another-case"

    def _of_one_word(self, word: str, lower: str, fame: int) -> Iterator[str]:
        kinds, lexicon = self._kinds, self._lexicon
        yield "one-word"
        if lower in lexicon["armed_service"]:
            yield "armed-service"
        elif kinds.is_personal(lower) and not (word.isupper() and len(word) < 4):
            yield "given-name" if lower in kinds.given else "surname"
            if kinds.is_common(lower):
                yield "name-and-english-word"
        elif fame:
            return
        elif self._places.is_state_code(word):
            yield "state-code"
        elif lower in lexicon["legislature"] or lower in lexicon["party_name"]:
            yield "chamber-or-party"
        elif lower in lexicon["other_name_word"]:
            yield from ("thing-word", *["law-war-or-prize-head"] * (lower in lexicon["never_a_body"]))
        elif word.isupper() and len(word) <= _LONGEST_ACRONYM:
            is_word = len(word) > 3 and kinds.is_common(lower)
            yield "english-word-in-capitals" if is_word else "acronym" if len(word) > 2 else "two-capitals"
        elif kinds.is_common(lower):
            yield "english-word"
        elif any(map(str.isdecimal, word)) and "." not in word:
            yield "digits-and-word" if word[-1].islower() and len(word) > 5 else "has-digits"
        elif _is_camel_case(word):
            yield "inner-capital"
        else:
            yield from self._of_last_letters(lower)

    def _of_last_letters(self, lower: str) -> Iterator[str]:
        yield next((clue for endings, clue in self._endings if lower.endswith(endings)), "unknown-word")

    def _of_head(self, lowers: list[str], fame: int) -> Iterator[str]:
        """The head is the last word, or the one before "of" or "for"."""
        kinds, lexicon, last = self._kinds, self._lexicon, lowers[-1]
        if lowers[-2] == "-" and last in kinds.legal:  # "Kwon Mi-se"
            return
        is_plain = not fame and all(not word.isalpha() or kinds.is_common(word) for word in lowers)
        if not lexicon["ampersand"].isdisjoint(lowers) or (lowers[1] == "," and lowers[-2] == "and"):
            yield "ampersand-in-english" if is_plain else "ampersand"
        if last in kinds.surnames and all(map(kinds.is_forename, lowers[:-1])):
            if last in kinds.heads:
                yield "surname-or-body"
            return
        link = next((at for at, word in enumerate(lowers) if at and word in lexicon["name_link"]), 0)
        head = lowers[link - 1]
        if link and head not in self._heads and lowers[-1] in self._heads:
            head = last
        head = next(
            (word for word, link in pairwise(lowers) if link == "for" and word in lexicon["never_a_body"]),
            head,
        )
        if clue := self._kind_of_head(head, lowers, fame):
            yield clue + "-in-english" * (is_plain and clue == "trade-head")
            if is_plain and clue in ("scheme-head", "body-head", "firm-word-head"):
                yield f"{clue}-in-english"
        if is_plain and all(
            word in lexicon["field_of_work"] or word in lexicon["remit_word"] or word in lexicon["field_link"]
            for word in lowers
        ):
            yield "all-fields-of-work"
        if is_plain:
            yield "all-english-words"

    def _kind_of_head(self, head: str, lowers: list[str], fame: int) -> str | None:
        kinds, lexicon = self._kinds, self._lexicon
        if lowers[0] in lexicon["other_name_opening"] and head not in kinds.bodies:
            return "thing-head"
        if clue := self._heads.get(head):
            may_be_person = len(lowers) == 2 and head in kinds.surnames and not kinds.is_common(lowers[0])
            return None if may_be_person and clue == "thing-head" else clue
        if head == "state" and not self._places.is_state(" ".join(lowers[:-1])):
            return "state-college"
        if head in lexicon["place_word"] or lowers[0] in lexicon["place_opening"]:
            return "place-head"
        if lowers[0] in kinds.bodies and not kinds.is_common(lowers[0]):
            return "body-head"  # other languages put it first
        if not fame and not kinds.bodies.isdisjoint(lowers):
            return "body-word-inside"
        return "field-head" if head in lexicon["field_of_work"] else None

    def _of_person(self, words: tuple[str, ...], lowers: list[str], fame: int) -> Iterator[str]:
        kinds, lexicon, last = self._kinds, self._lexicon, lowers[-1]
        is_turned = "," in words[1:3] and "and" not in lowers and "&" not in lowers and "of" not in lowers
        if last in kinds.generations:
            yield "generation"
        elif lowers[0] in lexicon["wifes_honorific"] or (
            is_turned and not words[-1].isupper() and not kinds.is_legal_form(words[-1])
        ):
            yield "form-of-person"
            return
        elif len(lowers) > 2 and self._places.is_country(last) and not kinds.is_personal(last):
            yield "ends-in-country"
        size = sum(word[0].isupper() for word in words)
        if (lowers[0] in kinds.given or lowers[0] in lexicon["small_surname"]) and size <= _LONGEST_PERSON:
            yield "opens-with-given-name"
            if last in kinds.surnames:
                yield "given-name-and-surname"
            elif not fame and not any(map(self._is_impersonal, lowers)):
                yield "given-name-and-no-english"
        elif size < _LONGEST_PERSON and not fame and not any(map(self._is_impersonal, lowers)):
            yield (
                "given-name-inside" if any(word in kinds.given for word in lowers[1:]) else "no-english-word"
            )
        yield from self._of_last_word(words, lowers, size, fame)
        yield from self._of_marks(words, lowers)
        if any(map(is_initial, lowers[:-1])) and not self._places.is_country(lowers[0]):
            yield "initial"
        if any(map(str.isdecimal, last)) and lowers[-2] not in lexicon["numbered_name"]:
            yield "has-digits"

    def _of_marks(self, words: tuple[str, ...], lowers: list[str]) -> Iterator[str]:
        """From its quotation marks, hyphens and capitals."""
        kinds, last = self._kinds, lowers[-1]
        if '"' in words[1:-1] or ("'" in words[1:-2] and words.count("'") == 2):
            yield "nickname-inside"
        if words[-2] == "-" and len(words) > 2 and words[-1].islower() and len(last) < 7:
            yield (
                "hyphenated-given-name"
                if lowers[0] in kinds.surnames and len(words) == 4
                else "ends-in-suffix"
            )
        if words[0].isupper() and len(words[0]) < 4 and words[-1].istitle() and not kinds.is_ordinary(last):
            yield "capitals-then-name"

    def _of_last_word(self, words: tuple[str, ...], lowers: list[str], size: int, fame: int) -> Iterator[str]:
        kinds, last = self._kinds, lowers[-1]
        if last in kinds.surnames:
            yield "ends-in-surname"
        elif kinds.is_ordinary(last) and lowers[-2] != "-":
            is_short = size == 2 and not kinds.is_ordinary(lowers[0])
            yield "name-then-english-word" if is_short else "ends-in-english-word"
        elif (
            words[-1].isupper()
            and not words[0].isupper()
            and last not in kinds.suffixes
            and not is_initial(last)
        ):
            yield "ends-in-acronym"
        elif words[-1].istitle() and not fame and not kinds.is_personal(last) and last not in kinds.suffixes:
            yield from self._of_last_letters(last)

    def _is_impersonal(self, word: str) -> bool:
        is_origin = word in self._lexicon["nationalities"] or self._places.is_country(word)
        return is_origin or self._kinds.is_ordinary(word)

    def _of_opening(self, words: tuple[str, ...], lowers: list[str]) -> Iterator[str]:
        """A branch, a product or a team is named after an organisation or a town."""
        kinds, first, last = self._kinds, words[0], lowers[-1]
        is_acronym = first.isupper() and first.isalpha() and len(first) > 1 and not words[-1].isupper()
        if (first in kinds.organisations or is_acronym) and not kinds.is_personal(lowers[0]):
            yield "opens-with-organisation"
        elif last[-1] == "s" and kinds.is_ordinary(last):
            yield "town-and-plural" if self._places.knows(" ".join(words[:-1])) else "ends-in-plural"
        elif lowers[0] in self._lexicon["institution_opening"]:
            yield "opens-like-institution"


def _is_camel_case(word: str) -> bool:
    """It has a capital later than a surname's would be: "AirAsia", but not "McCoy" or "DiMaggio"."""
    has_late_capital = (
        word[-1].isupper() or word[3:] != word[3:].lower() or word[0].islower() != word.islower()
    )
    return len(word) > 2 and has_late_capital and not word.isupper() and not word.startswith("Mac")
