"""Telling a title beside a name ("Judge Ann Lee") from the same word in one ("General Mills")."""

from collections.abc import Iterator

from kbpie.annotate.mentions.clues import Clues, Range
from kbpie.annotate.mentions.names.people import ends_like_institution, is_alias, is_full_name, opens_person
from kbpie.annotate.mentions.names.words import is_initial
from kbpie.annotate.mentions.places import WELL_KNOWN
from kbpie.annotate.mentions.type_names import ORG, PER, TITLE
from kbpie.annotate.mentions.usage import is_heading


def without_titles(clues: Clues, first: int, last: int) -> Iterator[Range]:
    """The pieces of a run that are left when its titles and honorifics are cut out."""
    position = first
    if last - first == 2 and (is_alias(clues, first) or _is_place(clues, first, last)):
        position = last
    while position < last:
        end = end_of_title(clues, position)
        if end and _stands_apart(clues, position, end, first, last):
            if position > first:
                yield first, _before_modifiers(clues, first, position)
            first = end
        position = end or position + 1
    yield first, last


def _is_place(clues: Clues, first: int, last: int) -> bool:
    """A town may be named for a prince or a bishop."""
    return clues.lower(first - 1) in clues.lexicon["locative"] and clues.fame(first, last) > 0


def is_lone_surname(clues: Clues, position: int) -> bool:
    """A trade or a nationality is a surname after a capitalised title: "Mr. Baker", "Senator French"."""
    if not position or not clues.kinds.is_personal(clues.lowers[position]):
        return False
    is_one_title = (
        clues.type_at(position) == TITLE and clues.lowers[position - 1] in clues.lexicon["remit_word"]
    )
    return (
        end_of_title(clues, position - 1) == position and clues.has_capital(position - 1) and not is_one_title
    )


def names_an_office(clues: Clues, first: int) -> bool:
    """The title is part of a body's name: "Office of the Legal Counsel"."""
    while clues.has_capital(first - 1) and clues.lowers[first - 1] in clues.lexicon["remit_word"]:
        first -= 1
    link = first - 1 - (clues.lower(first - 1) == "the")
    return (
        clues.lower(link) == "of"
        and clues.has_capital(link - 1)
        and clues.lowers[link - 1] in clues.lexicon["officials_body"]
    )


def end_of_title(clues: Clues, position: int) -> int | None:
    value = clues.value_at.get(position)
    if value and value.type == TITLE:
        return value.last
    openers, lower = clues.lexicon["name_opener"], clues.lowers[position]
    if f"{lower} {clues.lower(position + 1)}" in openers:  # "Tan Sri"
        return position + 2
    return position + 1 if lower in openers else None


def _stands_apart(clues: Clues, start: int, end: int, first: int, last: int) -> bool:
    """Is this a title here, rather than part of the name that runs from `first` to `last`?"""
    known = clues.guesses.known.get(start)
    if known and known.last >= end and not (known.type == PER and clues.words[start][-1] == "."):
        return False
    if clues.lowers[end - 1] in clues.lexicon["armed_service"] and end < last:
        return False
    if start > first and names_an_office(clues, start) and not opens_person(clues, end, last):
        return False
    if end - start > 1 and is_full_name(clues, first, start):  # a signature
        return True
    if clues.words[end - 1][-1] == ".":
        return start == first or clues.lowers[start] not in clues.kinds.legal
    is_one_word = end == start + 1 and (start not in clues.value_at or clues.value_at[start].first == start)
    if is_one_word and _is_personal_name(clues, start, first, last):
        return False
    if end >= last:
        return _ends_apart(clues, start, end, first)
    return _precedes_apart(clues, start, end, first, last)


def _is_personal_name(clues: Clues, position: int, first: int, last: int) -> bool:
    kinds, lower = clues.kinds, clues.lowers[position]
    if position > first:
        before = clues.lowers[position - 1]
        if before == ",":  # "VOSS, Earl"
            return lower in kinds.given
        if before in clues.lexicon["title_modifiers"] and not kinds.is_forename(before):
            return False
        follows_name = kinds.is_forename(before) or clues.guesses.is_person(position - 1, position)
        is_name = lower in kinds.surnames or lower in clues.lexicon["title_in_name"]
        if clues.fame(first, position) >= WELL_KNOWN and is_heading(clues.sentence):
            return False
        return is_name and follows_name and not is_full_name(clues, position + 1, last)
    if position + 1 == last:
        is_guessed = lower in kinds.surnames and clues.guesses.is_person(position, position)
        is_guessed = is_guessed and lower not in clues.lexicon["office"] and clues.lower(last).isalpha()
        is_guessed = is_guessed and clues.lowers[last] not in clues.lexicon["remit_link"]
        return is_guessed or is_lone_surname(clues, position) or _is_town(clues, position)
    if clues.lowers[position + 1] == ",":
        return True
    if lower in clues.lexicon["trade_name"] and position + 1 in clues.named:
        return (
            position > 0
            or is_initial(clues.lowers[position + 1])
            or not is_full_name(clues, position + 1, last)
        )
    follows_title = position > 0 and end_of_title(clues, position - 1) == position
    is_given = lower in kinds.given and lower not in clues.lexicon["honorific"]
    has_initial = is_initial(clues.lowers[position + 1]) and lower not in clues.lexicon["office"]
    return is_given and (follows_title or has_initial or not is_full_name(clues, position + 1, last))


def _is_town(clues: Clues, position: int) -> bool:
    """A trade's name is a town's after "in", or before its state."""
    word = clues.words[position]
    state = clues.lower(position + 2) if clues.lower(position + 1) == "," else ""
    is_located = clues.lower(position - 1) == "in" and (
        clues.places.knows(word) or clues.places.is_state(state)
    )
    return is_located or clues.places.lies_in_state(word, state)


def _is_plural(clues: Clues, title: str) -> bool:
    return (
        title[-1] == "s" and title not in clues.lexicon["titles"] and title not in clues.lexicon["honorific"]
    )


def _ends_apart(clues: Clues, start: int, end: int, first: int) -> bool:
    """The title ends the run. It stands apart in "Acme Chairman", but not in "Acme Builders"."""
    title, heads = clues.lowers[end - 1], clues.kinds.heads
    is_plural = _is_plural(clues, title)
    if start == first:
        is_team = is_plural and clues.lower(start - 1) == "the" and end == start + 1
        return not (is_team and clues.guesses.type_of(start, end) == ORG)
    is_joined = clues.guesses.over(start - 1, start) is not None
    is_no_person = clues.guesses.is_person(start - 1, start) and clues.kinds.is_ordinary(
        clues.lowers[start - 1]
    )
    if is_no_person or (
        is_heading(clues.sentence) and clues.fame(first, start) >= WELL_KNOWN
    ):  # "Ohio Doctor"
        is_joined = False
    if is_plural:
        if clues.lexicon["title_modifiers"].issuperset(clues.lowers[first:start]):
            return title not in heads
        return title[:-1] in clues.lexicon["office"] and not is_joined
    follows_whole = clues.lowers[start - 1] in heads and title not in heads
    is_abbreviation = clues.words[start].isupper() and not clues.words[start - 1].isupper()
    is_surely_title = title in clues.lexicon["office"] or is_abbreviation or end > start + 1
    return is_surely_title or follows_whole or not is_joined


def _precedes_apart(clues: Clues, start: int, end: int, first: int, last: int) -> bool:
    """More of the run follows. The title stands apart in "Professor Lee", but not in "General Motors"."""
    kinds, lexicon, title, following = clues.kinds, clues.lexicon, clues.lowers[end - 1], clues.lowers[end]
    has_remit = clues.lower(end - 2) in lexicon["remit_link"] and clues.type_at(end - 2) == TITLE
    if following in ("'s", "'") or (title in kinds.heads and not has_remit):
        return False
    is_office = title in lexicon["office"] and title not in lexicon["ambiguous_title"]
    if following in ("&", "and") and not is_office and ends_like_institution(clues, end, last):
        return False  # "Weavers & Dyers Bank"
    if _opens_body_or_thing(clues, end, last) and title not in lexicon["party_role"]:
        return False
    has_later_title = title in lexicon["rank_modifier"] and TITLE in map(clues.type_at, range(end + 1, last))
    if clues.words[end - 1].isupper() or title in lexicon["party_role"] or has_later_title:
        return following not in kinds.legal
    if following in lexicon["never_a_town"] and (
        following not in kinds.surnames or clues.lower(start - 1).isdecimal()
    ):  # "King Street"
        return False
    if end_of_title(clues, end):
        return not ends_like_institution(clues, end, last)
    if opens_person(clues, end, last) or (
        end in clues.guesses.known and start == first and start not in clues.guesses.known
    ):
        return True
    guess = clues.guesses.over(start, end)
    if guess and guess.type != PER and end + 1 == last and kinds.is_common(following):
        return False  # "Pilot Meadow"
    if following in lexicon["name_inner_word"]:
        return start == first or is_office
    if ends_like_institution(clues, end, last):
        is_whole = clues.guesses.known.get(end) is not None or last - end > 2
        return is_whole and end > start + 1 and start == first
    if is_office:
        return True
    is_thing = clues.lowers[last - 1] in lexicon["name_head"] and not kinds.is_personal(
        clues.lowers[last - 1]
    )
    is_acronym = clues.words[end].isupper() and not clues.words[end - 1].isupper() and end + 1 == last
    return not (kinds.is_ordinary(following) or is_thing or is_acronym)


def _opens_body_or_thing(clues: Clues, end: int, last: int) -> bool:
    """After the title, the run ends as no person's name does: "CEO Coaching Group", "Queen Anne Prize"."""
    kinds, words = clues.kinds, clues.lowers[end:last]
    if kinds.is_personal(words[-1]) or end in clues.guesses.known or end_of_title(clues, last - 1):
        return False
    if words[-1] in clues.lexicon["never_a_body"] or words[-1] in clues.lexicon["building_word"]:
        return clues.lower(end - 2) == "the" or words[-1] in clues.lexicon["building_word"]
    return (
        clues.words[end - 1].isupper()
        and words[-1] in kinds.heads
        and all(map(kinds.is_ordinary, words))
        and clues.words[end].istitle()
    )


def _before_modifiers(clues: Clues, first: int, title: int) -> int:
    """Where a name ends before a title's modifiers: at "Marketing" in "Acme Marketing Director"."""
    lexicon, lowers, end = clues.lexicon, clues.lowers, title
    modifiers = lexicon["title_modifiers"]
    if title not in clues.value_at or lowers[title] in lexicon["party_post"]:
        return end
    if title - first > 1 and (
        clues.is_organisation(first, title) or clues.usage.is_used_as_name(clues.sentence, first, title)
    ):
        return end
    holds_portfolio = lowers[title] in lexicon["portfolio_holder"]
    portfolio = {word for word in lowers[first:title] if holds_portfolio and _is_portfolio_word(clues, word)}
    while end > first and (
        lowers[end - 1] in modifiers or lowers[end - 1] in portfolio or clues.sentence.is_hyphen(end - 1)
    ):
        if lowers[end - 1] in lexicon["armed_service"] or clues.places.is_wide(clues.cased(first, end)):
            break
        if (
            lowers[end - 1] in clues.kinds.surnames
            and end - first > 1
            and all(map(clues.kinds.is_forename, lowers[first : end - 1]))
        ):
            break
        if _ends_company(clues, first, end) and clues.value_at[title].last > title + 1:
            break
        guess = clues.guesses.over(end - 2, end - 1)
        ends_guess = guess and guess.last == end and not holds_portfolio
        if guess and ends_guess and _has_proper_word(clues, max(first, guess.first), end):
            break
        end -= 1
    return end


def _ends_company(clues: Clues, first: int, last: int) -> bool:
    """A plural such as "Securities" ends a company's name sooner than it opens a title."""
    word = clues.lowers[last - 1]
    return word[-1] == "s" and word in clues.kinds.heads and _has_proper_word(clues, first, last)


def _is_portfolio_word(clues: Clues, word: str) -> bool:
    is_own_name = word in clues.kinds.heads or word in clues.lexicon["never_a_name"]
    return clues.kinds.is_ordinary(word) and not is_own_name


def _has_proper_word(clues: Clues, first: int, last: int) -> bool:
    """Is there more here than a country or nationality and a field, as in "Danish Transport"?"""
    if first in clues.guesses.known and clues.guesses.known[first].type == ORG:
        return True
    rest = [i for i in range(first, last) if clues.lowers[i] not in clues.lexicon["title_modifiers"]]
    if not rest or rest[0] in clues.value_at:
        return False
    return not clues.places.is_wide(clues.cased(rest[0], rest[-1] + 1))
