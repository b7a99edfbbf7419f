"""A title's first words: "Chief Harbour Safety Officer", "Regional Loans Manager", "recruitment officer"."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.names.titles import names_an_office
from kbpie.annotate.mentions.posts.remits import is_area_word, is_field_word, is_plain_word, take_remit
from kbpie.annotate.mentions.type_names import DESCRIPTIVE, TITLE
from kbpie.annotate.text import Mention

_LONGEST_OPENING = 7
BY_FORM = "title-by-form"
"""The sign of a title that is longer than any listed one."""


def read_posts(clues: Clues) -> None:
    """Around each word for a job, take in what says which job it is."""
    heads = clues.lexicon["job_head"]
    if heads.isdisjoint(clues.lowers):
        return
    # A chief officer's title may hold other words for jobs, so it is read first.
    found = [position for position, lower in enumerate(clues.lowers) if lower in heads]
    for head in sorted(
        found,
        key=lambda position: (
            clues.lowers[position] != "officer"
            or "chief" not in clues.lowers[max(position - _LONGEST_OPENING, 0) : position]
        ),
    ):
        value, known = clues.value_at.get(head), clues.guesses.known.get(head)
        if head in clues.taken or (value and value.type != TITLE) or (known and known.last > head):
            continue
        first, last = (value.first, value.last) if value else (head, head + 1)
        if (clues.lower(last) in ("'s", "'") and not value) or names_an_office(clues, first):
            continue
        start = _start_of_chief(clues, first, head) if clues.lowers[head] == "officer" else first
        if start == first:
            is_formal = clues.has_capital(head) or _follows_portfolio(clues, first, head)
            start = (_start_in_capitals if is_formal else _start_in_lower_case)(clues, first, last)
        title = Mention(clues.sentence, start, _end_of_tail(clues, last) if value else last, (TITLE,))
        has_remit = clues.lowers[head] in clues.lexicon["remit_holder"] and take_remit(clues, title, head)
        is_longer = (title.first, title.last) != (first, last)
        if is_longer or (value and has_remit) or _is_placed(clues, head):
            title.signs[BY_FORM] = float(is_longer)
            clues.add_value(title)
            # Its first word stays free where a name before it may yet claim modifiers, or give them up.
            is_open = start == first and clues.has_capital(first - 1)
            clues.taken.update(range(head + 1 if is_open else title.first, title.last + title.trailing))


def _follows_portfolio(clues: Clues, first: int, head: int) -> bool:
    """True in "Water Resources minister", where only the field has capitals."""
    is_holder = clues.lowers[head] in clues.lexicon["portfolio_holder"]
    return is_holder and clues.has_capital(first - 1) and is_field_word(clues, clues.lowers[first - 1])


def _is_placed(clues: Clues, head: int) -> bool:
    is_word = clues.lowers[head] in clues.lexicon["title_if_placed"] and clues.has_capital(head)
    is_opened = clues.lower(head - 1) in clues.lexicon["before_post"]
    return is_word and is_opened and clues.lower(head + 1) in clues.lexicon["remit_preposition"]


def take_prefixes(clues: Clues) -> None:
    """The "Co" of "Co-Chief Executive" is part of the title, and ends no firm's name."""
    for title in clues.values if "-" in clues.lowers else ():
        prefix = title.first - 2
        is_prefixed = title.type == TITLE and clues.sentence.is_hyphen(prefix + 1)
        if (
            is_prefixed
            and clues.lowers[prefix] in clues.lexicon["title_prefix"]
            and prefix not in clues.value_at
        ):
            title.first = prefix
            clues.value_at.update(dict.fromkeys((prefix, prefix + 1), title))
        if title.type == TITLE and clues.lowers[title.first] in clues.lexicon["title_prefix"]:
            clues.taken.update([title.first] * clues.sentence.is_hyphen(title.first + 1))


def _end_of_tail(clues: Clues, last: int) -> int:
    """Past "in Charge" or "-at-Large". In lower case with no hyphens, "in charge" is a phrase of its own."""
    found = clues.kinds.title_tails.starting_at(clues.lowers, last)
    if not found or clues.lowers[found[-1][0] - 1] == "-":
        return last
    end = found[-1][0]
    is_joined = clues.lowers[last] == "-" or clues.has_capital(end - 1) or clues.lower(end) != "of"
    return end if is_joined and clues.taken.isdisjoint(range(last, end)) else last


def _start_of_chief(clues: Clues, first: int, head: int) -> int:
    """Whatever stands between "chief" and "officer" is one title."""
    for position in range(head - 1, max(head - _LONGEST_OPENING - 1, -1), -1):
        lower = clues.lowers[position]
        if lower == "chief":
            is_two_posts = clues.type_at(position) == TITLE and clues.value_at[position].last > position + 1
            is_followed = clues.lowers[position + 1].isalpha() and clues.lowers[position + 1] != "and"
            return (
                min(position, first) if is_followed and not (is_two_posts and position < first - 1) else first
            )
        is_word = lower[0].isalpha() and clues.has_capital(position) == clues.has_capital(head)
        is_word = (
            is_word
            and lower not in clues.lexicon["never_in_a_name"]
            and lower not in clues.lexicon["job_head"]
        )
        if position in clues.taken or not (is_word or lower in clues.lexicon["field_link"]):
            break
    return first


def _start_in_capitals(clues: Clues, first: int, last: int) -> int:
    """English words before a capitalised title belong to it, unless they may be its employer's name."""
    lexicon, lowers, start = clues.lexicon, clues.lowers, first
    while first - start < _LONGEST_OPENING and (before := _word_before(clues, start)) is not None:
        start = before
    if lowers[last - 1] in lexicon["portfolio_holder"] and "and" in lowers[start:first]:
        while clues.lower(start - 1) == "," and _is_listed_field(clues, start - 2):
            start -= 2  # "Trade, Industry and Energy Minister"
    if start == first or _follows_name(clues, start) or _continues_as_name(clues, last):
        return first
    opening = [word for word in lowers[start:first] if word not in lexicon["field_link"] and word != "'s"]
    if lexicon["rank_modifier"].issuperset(opening):
        return start
    is_name = clues.is_organisation(start, first) or clues.fame(start, first) > 1
    if (
        is_name
        or lowers[last - 1] in lexicon["head_of_whole"]
        or clues.usage.is_used_as_name(clues.sentence, start, first)
    ):
        return first
    is_ranked = opening[0] in lexicon["rank_modifier"]
    if len(opening) > 2 and opening[-1] in clues.kinds.heads and clues.has_capital(last) and not is_ranked:
        return first  # "National Weather Service Director Ann Lee"
    if all(is_field_word(clues, word) for word in opening):
        return start
    if lowers[last - 1] in lexicon["portfolio_holder"] and clues.kinds.bodies.isdisjoint(opening):
        return start if all(map(clues.kinds.is_ordinary, opening)) else first
    is_predicate = not clues.has_capital(last) and clues.lower(start - 1) in lexicon["before_post"]
    return start if is_predicate and lexicon["institution_word"].isdisjoint(opening) else first


def _is_listed_field(clues: Clues, position: int) -> bool:
    is_free = clues.has_capital(position) and position not in clues.taken
    is_object = clues.lower(position - 1) in clues.lexicon["remit_link"]
    return is_free and not is_object and clues.lowers[position] in clues.lexicon["field_of_work"]


def _word_before(clues: Clues, start: int) -> int | None:
    """The capitalised English word that comes before this one, perhaps across "&", "and" or a hyphen."""
    link = clues.lower(start - 1)
    before = start - 1 - (link in ("&", "and") or (link == "-" and clues.sentence.is_hyphen(start - 1)))
    before -= link == "'s" and clues.lower(before - 1) + link in clues.lexicon["title_modifiers"]  # Women's
    if not clues.has_capital(before) or before in clues.taken or before in clues.guesses.known:
        return None
    lower, type, lexicon = clues.lowers[before], clues.type_at(before), clues.lexicon
    if link in ("&", "and"):
        is_pair = is_field_word(clues, lower) and clues.lowers[start] not in lexicon["rank_modifier"]
        is_pair = (
            is_pair
            and type != TITLE
            and (clues.type_at(start) != TITLE or is_field_word(clues, clues.lowers[start]))
        )
        is_pair = is_pair and clues.lowers[start] not in lexicon["job_head"]
        return before if is_pair else None
    if lower in lexicon["rank_modifier"] and not (type == TITLE and clues.value_at[before].first < before):
        return before
    is_other = (
        (type == TITLE and lower not in lexicon["remit_word"])
        or type in DESCRIPTIVE
        or lower in lexicon["never_a_name"]
        or lower in lexicon["honorific"]
    )
    is_opener = before == 0 and not is_field_word(clues, lower)
    return before if is_plain_word(clues, before) and not is_other and not is_opener else None


def _follows_name(clues: Clues, start: int) -> bool:
    """The words before may be the rest of an employer's name."""
    before = start - 1 - (clues.lower(start - 1) == "&" or clues.sentence.is_hyphen(start - 1))
    if not clues.has_capital(before) or clues.lowers[before] in clues.lexicon["never_a_name"]:
        return False
    if clues.places.is_country(clues.words[before]) and not clues.has_capital(before - 1):
        return False
    return (
        clues.type_at(before) not in (TITLE, *DESCRIPTIVE) and clues.lowers[before] not in clues.kinds.legal
    )


def _continues_as_name(clues: Clues, last: int) -> bool:
    """The title is only a word of something's name: "Young Engineer Award", "Asset Manager Inc."."""
    following = clues.lower(last)
    is_ending = following in clues.kinds.institutional or following in clues.lexicon["other_name_word"]
    return clues.has_capital(last) and is_ending and following not in clues.kinds.given


def _start_in_lower_case(clues: Clues, first: int, last: int) -> int:
    """A noun for a field of work opens a title, where the word before shows that the phrase starts there."""
    lexicon, noun = clues.lexicon, clues.lower(first - 1)
    if clues.lowers[last - 1] in lexicon["covers_area"] and clues.lower(first - 2) in lexicon["before_area"]:
        is_area = clues.has_capital(first - 1) and is_area_word(clues, first - 1, first)
        if is_area and not clues.is_organisation(first - 1, first):
            return first - 2
    if clues.lowers[last - 1] not in lexicon["takes_field"] or first - 1 in clues.value_at or first < 2:
        return first
    is_field = noun in lexicon["field_of_work"] or noun.endswith(clues.kinds.field_endings)
    is_employer = noun in lexicon["organisation_noun"] or noun in lexicon["employer_word"]
    if not is_field or is_employer or clues.words[first - 1] != noun or noun in lexicon["title_modifiers"]:
        return first
    before = clues.lowers[first - 2]
    opens = (
        before in lexicon["before_noun"]
        or before in ",;"
        or before in lexicon["title_modifiers"]
        or clues.type_at(first - 2) in DESCRIPTIVE
    )
    return first - 1 if opens else first
