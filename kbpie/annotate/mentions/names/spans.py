"""The edges of each name within its sentence, and the capitalised words that are no name at all."""

import re
from collections.abc import Iterator

from kbpie.annotate.mentions.clues import Clues, Range
from kbpie.annotate.mentions.names.boundaries import describes
from kbpie.annotate.mentions.names.people import is_alias, is_full_name
from kbpie.annotate.mentions.names.titles import end_of_title, is_lone_surname
from kbpie.annotate.mentions.names.words import is_caseless
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN, WORLD_FAMOUS
from kbpie.annotate.mentions.type_names import TITLE
from kbpie.annotate.text import Mention

_DOTTED_DEGREE = re.compile(r"(?:[A-Z][a-zL]{1,4}\.[BDM]|[BDMR]\.[A-Z][a-z]{1,3})\.")
_WORD = re.compile(r"[^\W\d]|.*[A-Z]$|\d[A-Z][a-z]{3}|\d+[a-z]+[A-Z]")
"""It may start with digits, as "3M" and "4Harbours" do."""
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")


def trim(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """A name neither starts nor ends with a linking word, nor ends with a party's member or a degree."""
    named, lexicon = clues.named, clues.lexicon
    while first < last and first not in named:
        first += 1
    while first < last and last - 1 not in named and not clues.sentence.is_hyphen(last - 2):
        last -= 1
    if last - first > 1 and clues.lowers[first] in lexicon["generic_acronym"] and first + 1 in named:
        first += (
            not clues.kinds.is_common(clues.lowers[first + 1])
            and clues.words[first + 1][1:].islower()
            and not clues.fame(first + 1, last)
        )
    if last - first > 1 and clues.lowers[last - 1] in lexicon["party_member"]:  # "an Ohio Democrat"
        is_body = clues.cased(first, last - 1).lower() in lexicon["legislature"]
        last -= is_body or clues.fame(first, last - 1) >= WELL_KNOWN
    while last - first > 2 and last - 2 in named and _is_qualification(clues, last - 1):
        last -= 1
    yield first, last


def _is_qualification(clues: Clues, position: int) -> bool:
    word = clues.words[position]
    is_listed = clues.lowers[position] in clues.lexicon["qualification"]
    return (is_listed or _DOTTED_DEGREE.fullmatch(word) is not None) and sum(map(str.isupper, word)) > 1


def narrow_place(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """A known place drops the first words of "Western Ohio" and "City of Dayton"."""
    opening, start, fame = clues.lowers[first], first, TOWN
    if last - first > 2 and opening in clues.lexicon["town_noun"] and clues.lowers[first + 1] == "of":
        start = first + 2
    elif opening in clues.lexicon["realm_word"] and "of" in (words := clues.lowers[first:last]):
        of = words.index("of")
        if clues.lexicon["realm_word"].issuperset(words[:of]) and of + 1 < len(words):
            start, fame = first + of + 1 + (words[of + 1] == "the"), WORLD_FAMOUS
    elif opening in clues.lexicon["compass_word"]:
        start, fame = first + 1, WELL_KNOWN
        state = " ".join(clues.words[last + 1 : last + 2]) if clues.lower(last) == "," else ""
        is_state = clues.places.is_state(state) or clues.places.is_state_code(state)
        if is_state and not clues.places.lies_in_state(clues.cased(start, last), state):
            start = first  # a town of its own: "East Boston, Ohio"
    is_place = start > first and clues.fame(start, last) >= fame and not clues.fame(first, last)
    yield (start if is_place else first), last


def drop_non_names(clues: Clues) -> None:
    clues.spans = [span for span in clues.spans if span[0] in clues.guesses.known or _is_name(clues, *span)]


def _is_name(clues: Clues, first: int, last: int) -> bool:
    """Not if it is only a number, a letter, a nationality, or part of a listed phrase."""
    kinds, lexicon, words, lower = clues.kinds, clues.lexicon, clues.words[first:last], clues.lowers[first]
    if not any(map(_WORD.match, words)) or _is_ordinal(clues, first, last):
        return False
    if _names_a_chair(clues, first, last) or clues.lowers[last - 1] in lexicon["legislatures"]:
        return False
    if len(words) == 1:
        if first not in clues.named or _is_letters_after_name(clues, first) or _is_praise(clues, first):
            return False
        if len(lower.strip(".")) == 1 or lower in lexicon["never_a_name"] or lower in kinds.legal:
            return len(lower) > 1 and lower.isalpha() and words[0].isupper()  # "US", "OR", "SA"
        if lower in kinds.generations or (
            lower in lexicon["generic_acronym"] and not kinds.is_personal(lower)
        ):
            return False
        if is_lone_surname(clues, first):
            return True
        if lower in lexicon["bare_body"] and not (
            kinds.is_personal(lower) and clues.lower(first - 1) != "the"
        ):
            return words[0] in kinds.organisations
    if all(describes(clues, i) or clues.lowers[i] in lexicon["compass_word"] for i in range(first, last)):
        name = clues.cased(first, last)
        is_surname = first not in clues.value_at and lower in kinds.surnames and len(words) == 1
        is_town = (
            clues.lower(last) == ","
            and clues.lower(first - 1) == "in"
            and clues.places.is_state(clues.lower(last + 1))
        )
        is_famous = clues.places.fame(name) == WORLD_FAMOUS or name in kinds.organisations
        return is_famous or is_town or (is_surname and clues.guesses.is_person(first, first))
    value = clues.value_at.get(first)
    if value is None or value.last < last:
        return True
    return value.type == TITLE or value.type not in kinds.yielding_types


def _names_a_chair(clues: Clues, first: int, last: int) -> bool:
    """A donor's name, which is part of a post's: "the Ann Voss Professor of Law"."""
    title = clues.value_at.get(last)
    if not title or clues.lower(first - 1) != "the" or not clues.has_capital(last):
        return False
    lowers = clues.lowers[title.first : title.last + 1]
    is_chair = not clues.lexicon["endowed_post"].isdisjoint(lowers) and ("of" in lowers or "in" in lowers)
    is_body = clues.lowers[last - 1] in clues.kinds.institutional or clues.is_organisation(first, last)
    return is_chair and not is_body and not clues.fame(first, last)


def _is_ordinal(clues: Clues, first: int, last: int) -> bool:
    """It is only a number in words, as "Forty-first" is."""
    *opening, ending = clues.lowers[first:last]
    if not ending.endswith(clues.kinds.ordinal_endings) or clues.kinds.is_personal(ending):
        return False
    return all(
        word == "-"
        or any(word in clues.lexicon[kind] for kind in ("number_word", "unit_word", "number_scale"))
        for word in opening
    )


def _is_letters_after_name(clues: Clues, position: int) -> bool:
    """A degree or an honour. "MD" is the state only after one of its towns."""
    word = clues.words[position]
    if not _is_qualification(clues, position):
        is_unknown = (
            word.isupper() and word not in clues.kinds.organisations and not clues.places.is_state_code(word)
        )
        is_letters = is_unknown and not clues.places.knows(word) and ("." in word or len(word) < 5)
        return is_letters and clues.lower(position + 1) in ",®" and _follows_full_name(clues, position)
    if not clues.places.is_state_code(word):
        return clues.lower(position - 1) == "," or (
            clues.words[position] not in clues.kinds.organisations and len(word) > 3
        )
    first = last = position - (clues.lower(position - 1) == ",")
    while first - 1 in clues.named:
        first -= 1
    return first == last or (
        last - first > 1 and not clues.places.lies_in_state(clues.cased(first, last), word)
    )


def _follows_full_name(clues: Clues, position: int) -> bool:
    """With a comma between, and being used nowhere else as a name."""
    first = next((first for first, last in clues.spans if last == position - 1), None)
    if first is None or clues.words[position - 1] != "," or not is_full_name(clues, first, position - 1):
        return False
    return not clues.usage.is_used_as_name(clues.sentence, position, position + 1)


def _is_praise(clues: Clues, position: int) -> bool:
    """An ordinary word before a capitalised title, and nowhere a name: "Legendary Coach Lee"."""
    if not clues.has_capital(position + 1) or not end_of_title(clues, position + 1):
        return False
    lower, span = clues.lowers[position], (position, position + 1)
    is_known = clues.is_organisation(*span) or clues.fame(*span) >= WELL_KNOWN
    if is_known or lower in clues.lexicon["body_before_title"] or not clues.kinds.is_ordinary(lower):
        return False
    return (
        clues.words[position].istitle()
        and not any(
            other.lower(end) != clues.lowers[position + 1] and start
            for other, start, end in clues.usage.elsewhere(clues.sentence, *span)
        )
        and (position == 0 or clues.lower(position + 1) not in clues.lexicon["company_officer"])
    )


def widen(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """A name takes in the words around it that have no capital or are seldom part of one."""
    before, lexicon = clues.lower(first - 1), clues.lexicon
    if before == "the":
        first -= first > 1 and clues.words[first - 1] == "The" and is_alias(clues, first - 1)
    elif before[:1].isdecimal():
        first -= bool(_ORDINAL.fullmatch(before)) and not lexicon["numbered_body"].isdisjoint(
            clues.lowers[first:last]
        )
    elif before in lexicon["wifes_honorific"]:
        first -= (
            last - first > 1
            and clues.kinds.given.get(clues.lowers[first]) == "m"
            and clues.lower(first - 2) != "and"
        )
    else:
        first = _with_particle(clues, first)
    yield first, last


def _with_particle(clues: Clues, first: int) -> int:
    """Back to the start of "al-Rashid" or "de Gaulle"."""
    before = first - 1 - (clues.lower(first - 1) == "-" and clues.sentence.is_hyphen(first - 1))
    particle = clues.lower(before)
    if particle not in clues.kinds.particles or before in clues.named or before in clues.taken:
        return first
    is_word = before == first - 1 and particle in clues.kinds.common
    return first if is_word and not clues.guesses.over(first, before) else _with_particle(clues, before)


def add_other_scripts(clues: Clues) -> None:
    for _, last in clues.spans[:] if "(" in clues.words else ():
        if (clues.lower(last), clues.lower(last + 2)) == ("(", ")") and is_caseless(clues.words[last + 1]):
            clues.spans.append((last + 1, last + 2))


def around_firm_phrases(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """A user's listed phrase cuts a name that it is only part of, unless that is an organisation's."""
    inside = firm_values(clues, first, last)
    is_equal = len(inside) == 1 and (inside[0].first, inside[0].last) == (first, last)
    if (
        not inside
        or is_equal
        or clues.lowers[last - 1] in clues.kinds.institutional
        or first in clues.guesses.known
    ):
        yield first, last
        return
    edges = [first, *(edge for value in inside for edge in (value.first, value.last)), last]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if capitals := [i for i in range(start, end) if clues.has_capital(i)]:
            yield capitals[0], capitals[-1] + 1


def firm_values(clues: Clues, first: int, last: int) -> list[Mention]:
    """Those among these tokens whose type does not yield to a name, in order."""
    values = dict.fromkeys(filter(None, map(clues.value_at.get, range(first, last))))
    return [value for value in values if value.type not in clues.kinds.yielding_types]
