"""Whether a comma or "and" lies inside one name or between two."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN
from kbpie.annotate.mentions.type_names import PER, TITLE

_LONGEST_LIST = 5


def comma_links(clues: Clues, first: int, comma: int, resume: int) -> bool:
    if resume == comma + 1:
        if clues.lowers[resume] in clues.kinds.generations or clues.kinds.is_legal_form(clues.words[resume]):
            return (
                not _is_state(clues, first, comma)
                and clues.lower(resume + 1) not in clues.lexicon["job_head"]
            )
        if _is_surname_first(clues, first, comma):
            return True
        if comma - first > 1 and has_campuses(clues, first, comma):
            last, places = clues.end_of_words(resume), clues.places
            is_address = clues.lower(last) == "," and places.is_state(clues.lower(last + 1))
            return places.is_city(town := clues.cased(resume, last)) and not (
                places.is_wide(town) or is_address
            )
    return _is_list_of_partners(clues, first, comma) or _is_list_of_topics(clues, first, comma)


def has_campuses(clues: Clues, first: int, last: int) -> bool:
    return " ".join(clues.lowers[first:last]) in clues.lexicon["has_campuses"]


def _is_state(clues: Clues, first: int, comma: int) -> bool:
    """Letters such as "S.C." are a state after a town, and a legal form after a firm."""
    is_firm = "&" in clues.words[first:comma] or (comma - first > 2 and not clues.fame(first, comma))
    return clues.places.is_state_code(clues.words[comma + 1]) and not is_firm


def _is_surname_first(clues: Clues, first: int, comma: int) -> bool:
    """An entry in a register opens with a surname in capitals, then the given names: "VOSS, Ann Marie"."""
    surname, last = clues.cased(first, comma), clues.end_of_words(comma + 1)
    if first or "." in surname or clues.sentence.block.kind == "dateline":
        return False
    is_whole_line = comma == 1 and last == len(clues.words) and clues.lowers[2] in clues.kinds.given
    is_whole_line = (
        is_whole_line
        and not clues.kinds.is_ordinary(clues.lowers[0])
        and clues.lowers[0] not in clues.lexicon["never_a_name"]
    )
    if (
        len(surname) < 3
        or not (surname[2:].isupper() or is_whole_line)
        or surname in clues.kinds.organisations
    ):
        return False
    given = clues.words[comma + 1 : last]
    if not all(word.istitle() or not word.isupper() for word in given) or clues.lower(last) not in (
        "",
        ",",
        "(",
        ";",
        ".",
        ":",
        "-",
    ):
        return False
    is_place = clues.places.is_wide(rest := clues.cased(comma + 1, last)) or clues.places.is_state_code(rest)
    opening = clues.lowers[comma + 1]
    is_given = opening in clues.kinds.given or not clues.kinds.is_common(opening)
    is_given = is_given and not all(word.endswith(".") for word in given)  # "VOSS, J." is a judge
    is_title = clues.type_at(last - 1) == TITLE and last - comma == 2 and clues.lower(last) != ""
    return is_given and not is_place and not is_title


def _is_list_of_partners(clues: Clues, first: int, comma: int) -> bool:
    """Single names, with "&" or a partnership's legal form at the end: "Kane, Abel & Seth"."""
    kinds = clues.kinds
    if any(word != "," for word in clues.words[first + 1 : comma : 2]) or (comma - first) % 2 == 0:
        return False
    position = comma
    while clues.lower(position) == "," and position + 1 in clues.named:
        position += 2
    if clues.lower(position) == "and":
        suffix = position + 2 + (clues.lower(position + 2) == ",")
        noun = first - 1 - (clues.lower(first - 1) == "of")
        is_firm = (
            clues.lower(suffix) in clues.lexicon["partnership_suffix"]
            or clues.lower(noun) in clues.lexicon["firm_noun"]
        )
    else:
        is_firm = clues.lower(position) in clues.lexicon["ampersand"]
    word = clues.words[first]
    is_other = (
        word in kinds.organisations or word[3:] != word[3:].lower() or clues.places.fame(word) >= WELL_KNOWN
    )
    return is_firm and comma + 1 not in clues.guesses.known and not is_other


def lists_topics(clues: Clues, first: int, last: int) -> bool:
    """These words name a public body and its concerns so far: "Ministry of Roads"."""
    words = clues.lowers[first:last]
    link = next((at for at, word in enumerate(words) if word in clues.lexicon["name_link"]), 0)
    is_open = link > 0 and words[link - 1] in clues.lexicon["body_with_topic"] and "and" not in words[link:]
    return is_open and _is_plain(clues, words[-1])


def _is_list_of_topics(clues: Clues, first: int, comma: int) -> bool:
    """The concerns go on to an "and": "Ministry of Roads, Ports and Rail"."""
    position = comma
    for _ in range(_LONGEST_LIST if lists_topics(clues, first, comma) else 0):
        start = position + 1 + (clues.lowers[position : position + 2] == [",", "and"])
        is_last = clues.lower(start - 1) == "and"
        start += is_last and clues.lower(start) == "the" and clues.end_of_words(start + 1) == start + 2
        position = clues.end_of_words(start)
        if position == start or not is_topic(clues, start, position):
            return False
        if is_last or clues.lower(position) not in (",", "and"):
            return is_last
    return False


def is_topic(clues: Clues, first: int, last: int) -> bool:
    """English words that end in no word for a body or a post."""
    kinds, words = clues.kinds, clues.lowers[first:last]
    is_body = words[-1] in kinds.bodies or words[-1] in clues.lexicon["institution_word"]
    is_plain = all(_is_plain(clues, word) for word in words) and not kinds.is_forename(words[0])
    is_title = clues.type_at(last - 1) == TITLE and words[-1] not in clues.lexicon["field_of_work"]
    return is_plain and not is_body and not is_title and not clues.fame(first, last)


def _is_plain(clues: Clues, word: str) -> bool:
    is_field = word in clues.lexicon["field_of_work"] or word.endswith(clues.kinds.field_endings)
    return is_field or word in clues.lexicon["generic_acronym"] or clues.kinds.is_common(word)


def and_links(clues: Clues, first: int, position: int) -> bool:
    """Is "and" inside one name? The words on both sides decide, or failing that the model."""
    kinds, last = clues.kinds, clues.end_of_words(position + 1)
    left, right = clues.lowers[first:position], clues.lowers[position + 1 : last]
    guess = clues.guesses.over(position - 1, position + 1)
    if (by_form := _and_links_by_form(clues, first, position, last)) is not None:
        return by_form
    if guess is None or guess.type == PER or clues.words[last - 1].isupper():
        return False
    if len(left) == 1 and left[0] in kinds.given and not kinds.is_common(left[0]) and right[0] in kinds.given:
        return False
    if len(left) == len(right) == 1 and not kinds.organisations.isdisjoint(clues.words[first:last]):
        return False
    is_list = clues.lower(first - 1) == "," and first - 2 in clues.named
    if is_list or stands_alone(clues, first, position):
        return False
    return not (is_whole(clues, first, position) and is_whole(clues, position + 1, last))


def _and_links_by_form(clues: Clues, first: int, position: int, last: int) -> bool | None:
    kinds, lexicon = clues.kinds, clues.lexicon
    left, right = clues.lowers[first:position], clues.lowers[position + 1 : last]
    if left[-1] in kinds.legal or left[0] == right[0]:
        return False
    suffix = clues.lower(last + (clues.lower(last) == ","))
    is_partnership = (
        len(right) == 1 and suffix in lexicon["partnership_suffix"] and left[-1] not in kinds.heads
    )
    is_partnership = is_partnership or (
        len(right) == 1
        and left[1:2] == [","]
        and "and" not in left
        and "&" not in left
        and not clues.words[first].isupper()
    )
    if right[0] in lexicon["name_after_and"] or is_partnership:
        return True
    if clues.lower(last) == "of" and right[0] in lexicon["body_with_topic"] and left[-1] in kinds.heads:
        return False
    is_plain = all(_is_plain(clues, word) for word in right) and position + 1 not in clues.guesses.known
    if not lexicon["name_link"].isdisjoint(left) or "," in left:  # Department of Health and Social Care
        goes_on = clues.lower(last) in lexicon["plain_link"] and clues.has_capital(last + 1)
        if goes_on and kinds.heads.isdisjoint(left):
            return False
        is_subject = (
            is_plain
            and _is_plain(clues, left[-1])
            and (right[-1] not in kinds.bodies or right[-1] in lexicon["field_of_work"])
        )
        return right[-1] not in lexicon["titles"] if is_subject else None
    if len(right) == 1:  # Voss Parks and Resorts
        are_plural = left[-1][-1] == right[0][-1] == "s" and kinds.is_common(left[-1])
        are_trades = kinds.is_ordinary(left[-1]) and right[0] in lexicon["field_of_work"]
        are_trades = are_trades and left[-1] not in kinds.bodies and position - 1 not in clues.value_at
        return (len(left) > 1 and (are_trades or (are_plural and right[0] in kinds.heads))) or None
    if right[-1] not in kinds.institutional:
        return None
    if f"{left[-1]} and {right[0]}" in lexicon["fixed_pair"]:
        return True
    is_two_firms = len(right) > 2 and len(left) > 1 and left[-1] in kinds.heads and left[-1][-1] == "s"
    if is_two_firms or left[-1] in lexicon["institution_word"] or position - 1 in clues.guesses.known:
        return False
    is_unfinished = right[0] in kinds.heads and kinds.institutional.issuperset(right)
    is_plain = is_plain and kinds.is_ordinary(left[-1]) and left[-1] not in kinds.bodies
    if (is_plain or is_unfinished) and left[-1] not in lexicon["titles"]:  # Fish and Game Commission
        return not clues.is_organisation(first, position)
    return None


def is_whole(clues: Clues, first: int, last: int, least_fame: int = TOWN) -> bool:
    """Could these words be a name without more?"""
    is_institution = last - first > 1 and clues.lowers[last - 1] in clues.kinds.institutional
    return is_institution or clues.is_organisation(first, last) or clues.fame(first, last) >= least_fame


def stands_alone(clues: Clues, first: int, last: int) -> bool:
    """Elsewhere these words are a name with nothing more."""
    following = (
        " ".join(other.words[end : end + 1])
        for other, _, end in clues.usage.elsewhere(clues.sentence, first, last)
    )
    return any(word.isalpha() and word.islower() and word != "and" for word in following)
