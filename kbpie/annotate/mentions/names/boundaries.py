"""Where one name in a run of capitalised words ends and the next begins."""

from collections.abc import Iterator

from kbpie.annotate.mentions.clues import Clues, Range
from kbpie.annotate.mentions.names.people import (
    ends_like_institution,
    is_first_name,
    is_full_name,
    opens_person,
)
from kbpie.annotate.mentions.places import WELL_KNOWN
from kbpie.annotate.mentions.type_names import DESCRIPTIVE, NATIONALITY, ORG, PER
from kbpie.annotate.mentions.usage import is_heading


def describes(clues: Clues, position: int) -> bool:
    """The token is a nationality, a religion or the like, or a prefix of one."""
    lower, lexicon = clues.lowers[position], clues.lexicon
    is_listed = lower == "-" or lower in lexicon["name_prefix"] or lower in lexicon["nationalities"]
    return is_listed or clues.type_at(position) in DESCRIPTIVE


def without_descriptions(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """The first words of "Danish Lutheran Ann Lee" are dropped, but not those of "Danish Lutheran Church"."""
    start = first
    while start < last and start not in clues.guesses.known and describes(clues, start):
        start += 1
    if start in (first, last):
        yield first, last
    elif _is_given_name(clues, start - 1, last):
        yield start - 1, last
    else:
        is_whole = clues.fame(first, last) or clues.is_organisation(first, last)
        yield (start if not is_whole and _needs_no_description(clues, start, last) else first), last


def _needs_no_description(clues: Clues, first: int, last: int) -> bool:
    is_generic = all(map(clues.kinds.is_common, clues.lowers[first:last]))  # "Danish Red Cross"
    if _opens_whole_name(clues, first) or (clues.is_organisation(first, last) and not is_generic):
        return True
    return (
        clues.fame(first, last) >= WELL_KNOWN
        or opens_person(clues, first, last)
        or _is_unfamiliar(clues, first, last)
    )


def _is_unfamiliar(clues: Clues, first: int, last: int) -> bool:
    """An acronym, or several words of no dictionary."""
    kinds, words = clues.kinds, clues.lowers[first:last]
    if last - first == 1:
        return clues.words[first].isupper() and words[0] not in kinds.institutional
    return not any(map(kinds.is_common, words)) and kinds.institutional.isdisjoint(words)


def _is_given_name(clues: Clues, position: int, last: int) -> bool:
    """A word such as "Christian" or "Finn" is a given name, unless it describes a whole name that follows."""
    if clues.lowers[position] in clues.lexicon["nationality_as_name"] and last - position == 2:
        surname = clues.words[last - 1]
        is_new = not clues.kinds.is_ordinary(surname.lower()) and not clues.usage.follows_given_name(surname)
        return is_new and surname.istitle() and clues.lower(position - 1) not in clues.lexicon["article"]
    if clues.lowers[position] not in clues.kinds.given:
        return False
    is_adjective = (
        clues.type_at(position) == NATIONALITY or clues.lower(position - 1) in clues.lexicon["article"]
    )
    return not (is_adjective and is_full_name(clues, position + 1, last))


def split_pair(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """A hyphen may join two places, peoples or parties: "Lima-Oslo", "U.S.-Danish", "R-Ohio"."""
    is_hyphenated = last - first == 3 and clues.words[first + 1] == "-" and first not in clues.guesses.known
    if is_hyphenated and not clues.fame(first, last) and _is_side(clues, first) and _is_side(clues, last - 1):
        yield from ((first, first + 1), (last - 1, last))
    else:
        yield first, last


def _is_side(clues: Clues, position: int) -> bool:
    word = clues.words[position]
    is_place = clues.places.fame(word) >= WELL_KNOWN or clues.places.is_state_code(word)
    return is_place or describes(clues, position) or word.lower() in clues.lexicon["party_letter"]


def split_neighbours(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """Cut a run where one name clearly ends and another begins."""
    named, known = clues.named, clues.guesses.known
    for position in range(first + 1, last):
        is_inside_known = position in known and known[position].first < position
        is_between_words = position in named and position - 1 in named and not is_inside_known
        if is_between_words and _is_boundary(clues, first, position, last):
            yield first, position
            first = position
    yield first, last


def _is_boundary(clues: Clues, first: int, position: int, last: int) -> bool:
    kinds, before, after = clues.kinds, clues.lowers[position - 1], clues.lowers[position]
    if after in kinds.suffixes and not clues.places.is_state_code(clues.words[position]):
        return False
    if kinds.is_legal_form(clues.words[position - 1]) and position - first > 1 and before not in kinds.common:
        return after not in kinds.heads or after in clues.lexicon["inner_body"]
    is_repeated = (
        position - first > 1 and clues.words[first:position] == clues.words[position : 2 * position - first]
    )
    if is_repeated or _signs_off(clues, first, position, last):
        return True
    if last - position > 1 and position - first > 1 and _follows_person_in_line(clues, first, position, last):
        return True
    if ends_like_institution(clues, position, last):
        return _follows_nation(clues, first, position)
    if _ends_sought_person(clues, position) or _is_town_and_state(clues, first, position, last):
        return True
    if opens_person(clues, position, last):
        return _is_before_person(clues, first, position, last)
    return _follows_nation(clues, first, position)


def _follows_person_in_line(clues: Clues, first: int, position: int, last: int) -> bool:
    """A byline or a menu has no commas: a whole name is followed by another, or by plain words."""
    kinds, lowers = clues.kinds, clues.lowers
    *forenames, surname = lowers[first:position]
    if not all(map(kinds.is_forename, forenames)) or kinds.is_forename(surname) or kinds.is_ordinary(surname):
        return False
    if (
        lowers[position] in kinds.particles
        or ends_like_institution(clues, position, last)
        or lowers[last - 1] in clues.lexicon["name_head"]
    ):
        return False
    is_another = (
        lowers[position] in kinds.given
        and lowers[position] not in kinds.surnames
        and lowers[position + 1] != "-"
    )
    return (is_another or all(map(kinds.is_ordinary, lowers[position:last]))) and is_heading(clues.sentence)


def _signs_off(clues: Clues, first: int, position: int, last: int) -> bool:
    """A byline or a transcript has no comma between a person and an employer: "Ann Lee BBC"."""
    word = clues.words[position]
    is_brand = (
        position + 1 == last
        and word in clues.kinds.organisations
        and not clues.kinds.is_personal(word.lower())
    )
    if not (word.isupper() or is_brand) or not word.isalpha() or not clues.words[position - 1].istitle():
        return False
    is_employer = word in clues.kinds.organisations or (
        last - position > 1 and clues.cased(position, last).isupper()
    )
    return is_employer and is_full_name(clues, first, position)


def _is_before_person(clues: Clues, first: int, position: int, last: int) -> bool:
    """What stands before a person's name is a body, a place or a plain word, and no further given name."""
    kinds, before = clues.kinds, clues.lowers[position - 1]
    is_full = is_full_name(clues, position, last)
    if before in kinds.heads and before not in kinds.surnames and position - first > 1:
        return is_full
    if is_full and "of" in clues.lowers[first:position] and clues.lowers[first] not in kinds.given:
        after_link = position - clues.lowers[first:position][::-1].index("of")
        if clues.fame(after_link, position) >= WELL_KNOWN:
            return True
    if kinds.is_forename(before) or clues.guesses.over(position - 1, position):
        return False
    if position - first == 1 and is_first_name(clues, first):
        return False
    if clues.is_organisation(first, position) or clues.fame(first, position) >= WELL_KNOWN:
        return is_full or before not in kinds.surnames
    guess = clues.guesses.at(position - 1)
    is_guessed_apart = (
        guess and guess.type != PER and (guess.size > 1 or clues.cased(first, position).isupper())
    )
    is_plain = kinds.is_ordinary(before) and before not in kinds.heads
    return is_full and bool(is_guessed_apart or is_plain)


def _follows_nation(clues: Clues, first: int, position: int) -> bool:
    """A country stands apart in "U.S. Food and Drug Administration", but not in "U.S. Air Force"."""
    return _opens_whole_name(clues, position) and clues.places.is_country(clues.cased(first, position))


def _opens_whole_name(clues: Clues, position: int) -> bool:
    """Is there a known organisation here, whose name needs no country to complete it?"""
    known = clues.guesses.known.get(position)
    if known is None or known.type != ORG or known.first != position:
        return False
    is_distinctive = known.size > 2 and clues.lowers[position] not in clues.kinds.heads
    return is_distinctive or (known.source == "caller" and known.size > 1)


def _ends_sought_person(clues: Clues, position: int) -> bool:
    """A person whom the caller names in full is joined by more names, but by no other words."""
    for inside, outside in (position, position - 1), (position - 1, position):
        guess = clues.guesses.known.get(inside)
        if guess and guess.source == "caller" and guess.type == PER and guess.size > 1:
            word = clues.words[outside]
            is_acronym = word.isupper() and word.isalpha() and not clues.words[inside].isupper()
            return is_acronym or clues.kinds.is_ordinary(word.lower()) or clues.places.is_country(word)
    return False


def _is_town_and_state(clues: Clues, first: int, position: int, last: int) -> bool:
    """The comma between a town and its state is left out: "Dayton Ohio"."""
    places, wide = clues.places, clues.cased(position, last)
    if not places.is_wide(wide) and not places.is_state_code(wide):
        return False
    return places.lies_in(clues.cased(first, position), wide) and not clues.fame(first, last)
