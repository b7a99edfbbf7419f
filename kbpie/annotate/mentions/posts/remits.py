"""What a post is in charge of: "Director of Harbour Safety", "Vice President, Payroll". It is no employer."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.names.people import ends_like_institution, is_full_name
from kbpie.annotate.mentions.type_names import DESCRIPTIVE, TITLE
from kbpie.annotate.text import Mention

_MOST_PARTS = 5
_LONGEST_PART = 5
_LONGEST_ACRONYM = 4


def take_remit(clues: Clues, title: Mention, head: int) -> bool:
    """After "of" or "for" it is part of the title. After a comma, a dash or nothing, it only trails it."""
    link = head + 1 if clues.lower(head + 1) in clues.lexicon["remit_link"] else title.last
    if link < title.last and clues.lower(title.last) == "for" and _holds_subject(clues, head):
        link = title.last  # "Minister of State for Trade"
    is_advice = clues.lower(link) == "on" and clues.lowers[head] in clues.lexicon["advises_on"]
    is_spelt = clues.lower(link) in clues.lexicon["remit_link"] or (is_advice and clues.has_capital(head))
    start = link + (is_spelt or clues.lower(link) in (",", "-", "/"))
    if not is_spelt and not (clues.has_capital(start) and clues.has_capital(head)):
        return False
    is_subject = is_spelt and _holds_subject(clues, head)
    ends = _ends_of_parts(clues, start, _takes_any_remit(clues, title, head, is_spelt), is_subject)
    if not ends or ends[-1] < title.last:
        return False
    is_amid_name = (
        start == head + 1 == title.first + 1
        and clues.has_capital(head - 1)
        and head - 1 not in clues.value_at
    )
    if is_amid_name and clues.lowers[ends[-1] - 1] in clues.kinds.heads:
        return False  # "Tolland Advisor Solutions"
    if is_spelt:
        is_list = len(ends) > 1 and not clues.lexicon["list_conjunction"].isdisjoint(
            clues.lowers[ends[-2] : ends[-1]]
        )
        whole = ends[-1] if is_list else next((end for end in ends if clues.lower(end) == ","), ends[-1])
        title.last = max(title.last, whole)
    title.trailing = ends[-1] - title.last
    return True


def _takes_any_remit(clues: Clues, title: Mention, head: int, is_spelt: bool) -> bool:
    """Some posts are seldom followed by an employer's name, so any English words there are a remit."""
    if _holds_subject(clues, head):
        return True
    is_deputy = clues.lower(head - 1 - (clues.lower(head - 1) == "-")) == "vice"
    is_deputy = is_deputy and clues.has_capital(head)
    return is_deputy or (not is_spelt and clues.lowers[head] in clues.lexicon["holds_part"])


def _ends_of_parts(clues: Clues, start: int, takes_any: bool, is_subject: bool) -> list[int]:
    """A remit may be a list. Each of its parts is an unbroken run of words."""
    ends: list[int] = []
    if clues.lower(start - 2) in clues.lexicon["no_title_alone"] and _opens_with_area(clues, start):
        start += 1  # "head of European bonds"
    is_capitalised = clues.has_capital(start)
    while len(ends) < _MOST_PARTS:
        end = _end_in_capitals(clues, start) if is_capitalised else _end_in_lower_case(clues, start)
        if end == start:
            break
        follows_and = bool(ends) and clues.lowers[start - 1] != ","
        is_sure = not is_capitalised or (is_subject and _is_all_fields(clues, start, end))
        is_sure = is_sure or (not ends and _is_part_of_employer(clues, start, end))
        if not is_sure and not _is_remit(clues, start, end, takes_any or follows_and, bool(ends)):
            # "Safety" in "Safety & Acme Corp." was the start of a name.
            return ends[:-1] if ends and clues.lowers[start - 1] == "&" else ends
        ends.append(end)
        if clues.lower(end) not in clues.lexicon["field_link"] or (
            clues.lowers[end] == "," and not is_capitalised
        ):
            break
        start = end + 1 + (clues.lowers[end : end + 2] == [",", "and"])
    return ends


def _opens_with_area(clues: Clues, position: int) -> bool:
    is_followed = position + 1 < len(clues.words) and clues.words[position + 1].islower()
    return is_followed and clues.has_capital(position) and is_area_word(clues, position, position + 1)


def _is_part_of_employer(clues: Clues, first: int, last: int) -> bool:
    """Any English words in "Head of ... at Acme" say what she heads there."""
    is_between = clues.lower(first - 2) in clues.lexicon["no_title_alone"] and clues.has_capital(first - 2)
    is_between = is_between and clues.lower(last) in clues.lexicon["workplace_preposition"]
    if not is_between or not clues.has_capital(last + 1) or clues.is_organisation(first, last):
        return False
    return all(is_plain_word(clues, at) or is_area_word(clues, at, last) for at in range(first, last))


def _is_all_fields(clues: Clues, first: int, last: int) -> bool:
    words = clues.lowers[first:last]
    is_field = words[-1] in clues.lexicon["field_of_work"] and all(
        is_field_word(clues, word) for word in words
    )
    return is_field and clues.type_at(first) not in DESCRIPTIVE and clues.lower(last) not in clues.kinds.legal


def _end_in_capitals(clues: Clues, start: int) -> int:
    """Up to the end of the capitalised words, or to the name of the post's holder."""
    end = start
    while (
        clues.has_capital(end)
        and end not in clues.taken
        and clues.lowers[end] not in clues.lexicon["never_in_a_name"]
    ):
        is_bridged = clues.sentence.is_hyphen(end + 1) and clues.sentence.is_hyphen(end + 3)  # Go-to-Market
        end += 4 if is_bridged else 1 + (clues.sentence.is_hyphen(end + 1) and clues.has_capital(end + 2))
    for position in range(start + 1, end - 1):
        is_given = not clues.kinds.is_ordinary(clues.lowers[position]) and not clues.fame(position, end)
        is_foreign = not any(map(clues.kinds.is_common, clues.lowers[position : position + 2]))
        is_holder = (
            is_foreign
            and not clues.fame(position, position + 1)
            and not ends_like_institution(clues, position, end)
        )
        if (
            is_given
            and is_field_word(clues, clues.lowers[position - 1])
            and (is_holder or is_full_name(clues, position, end))
        ):
            return position
    return end


def _end_in_lower_case(clues: Clues, start: int) -> int:
    """Up to the last word for a field of work, if the phrase ends with it."""
    lexicon, end = clues.lexicon, start
    for position in range(start, min(start + _LONGEST_PART - 1, len(clues.words))):
        word = clues.words[position]
        if word == "'s" and position > start:  # "women's studies"
            end = start
            continue
        if (
            not (word.isalpha() and word.islower())
            or word in lexicon["phrase_end"]
            or word in lexicon["determiner"]
        ):
            is_closed = not clues.has_capital(position) or _opens_holder(clues, position)
            return end if end == position and is_closed else start
        if (clues.type_at(position) == TITLE and position > start) or word in lexicon["job_head"]:
            return start
        if word in lexicon["field_of_work"]:
            end = position + 1
        elif end == position > start and word.endswith("ed"):
            return end
    return end if end == len(clues.words) else start


def _opens_holder(clues: Clues, position: int) -> bool:
    is_named = clues.lowers[position] in clues.kinds.given and clues.has_capital(position + 1)
    return is_named or clues.lowers[position] in clues.lexicon["courtesy_title"]


def _cannot_be_remit(clues: Clues, first: int, last: int) -> bool:
    """It is another title, or has the form of an organisation's name."""
    lexicon, words = clues.lexicon, clues.lowers[first:last]
    after = clues.lower(last + (clues.lower(last) == ","))
    if last - first > _LONGEST_PART or after in clues.kinds.legal or clues.lower(last) in ("'s", "'"):
        return True
    ends_in_title = clues.type_at(last - 1) == TITLE and clues.value_at[last - 1].first >= first
    if ends_in_title or not lexicon["job_head"].isdisjoint(words):
        return True
    if words[-1] in lexicon["field_of_work"]:
        return last - first > 1 and clues.is_organisation(first, last)
    is_body = words[-1] in clues.kinds.bodies or words[-1] in lexicon["institution_word"]
    return is_body or clues.is_organisation(first, last)


def _is_remit(clues: Clues, first: int, last: int, takes_any: bool, is_later: bool) -> bool:
    """Words for fields of work always are. Other English words need a sign from the post or what follows."""
    if _cannot_be_remit(clues, first, last):
        return False
    kinds, lexicon, name = clues.kinds, clues.lexicon, clues.cased(first, last)
    own = [position for position in range(first, last) if not is_area_word(clues, position, last)]
    if not own:
        is_acronym = name.isupper() and clues.lower(first - 1) in (",", "-") and not clues.places.knows(name)
        is_area = clues.places.is_region(name) or (is_acronym and not clues.places.is_state_code(name))
        return takes_any and is_area and not clues.usage.is_used_as_name(clues.sentence, first, last)
    words = [clues.lowers[position] for position in own]
    is_field = words[-1] in lexicon["field_of_work"]
    opens_pair = clues.lower(last) in lexicon["list_conjunction"] and is_field_word(
        clues, clues.lower(last + 1)
    )
    if last - first == 1 and (is_field or (opens_pair and is_field_word(clues, words[0]))):
        return True
    is_named = clues.places.knows(name) or (kinds.is_forename(words[0]) and kinds.is_personal(words[-1]))
    if is_named or not all(is_plain_word(clues, position) for position in own):
        return False
    if clues.usage.is_used_as_name(clues.sentence, first, last):
        return False
    has_employer = clues.lower(last) in lexicon["employer_link"] and not clues.lower(last + 1).isdecimal()
    has_employer = has_employer and not clues.guesses.over(last - 1, last + 1)
    if (
        is_field
        and (words[-1] in kinds.heads or (clues.lower(first - 1) == "for" and not takes_any))
        and clues.lower(first - 1) in lexicon["remit_link"]
        and not has_employer
    ):
        # "Voss Financial Services" and "QX Technologies" are firms.
        return all(is_field_word(clues, word) or "." in word for word in clues.lowers[first:last])
    if is_field:
        is_unlike_firm = words[-1] not in kinds.heads and words[-1] not in lexicon["firm_word"]
        return (
            takes_any or has_employer or is_unlike_firm or all(is_field_word(clues, word) for word in words)
        )
    if not kinds.is_ordinary(words[-1]) or words[-1] in lexicon["building_word"]:
        return False
    if (
        clues.lower(first - 1) == "of" and len(words) == 1 and not has_employer
    ):  # as likely a firm's short name
        return takes_any and _holds_subject(clues, first - 2)
    return takes_any or (has_employer and not is_later and clues.lower(last) != clues.lower(first - 1))


def _holds_subject(clues: Clues, holder: int) -> bool:
    return clues.lower(holder) in clues.lexicon["holds_subject"]


def is_area_word(clues: Clues, position: int, last: int) -> bool:
    """A country, a region, a short acronym or a hyphen may be in a remit, but makes none."""
    word = clues.words[position]
    if word == "-" or clues.type_at(position) in DESCRIPTIVE:
        return True
    is_acronym = word.isupper() and len(word) <= _LONGEST_ACRONYM and word not in clues.kinds.organisations
    if is_acronym and not is_field_word(clues, word.lower()):
        return True
    names = (word, clues.cased(position, min(position + 2, last)), clues.cased(position - 1, position + 1))
    return any(clues.places.is_region(name) or clues.places.is_country(name) for name in names)


def is_field_word(clues: Clues, lower: str) -> bool:
    return lower in clues.lexicon["field_of_work"] or lower in clues.lexicon["remit_word"]


def is_plain_word(clues: Clues, position: int) -> bool:
    lower = clues.lowers[position]
    is_activity = lower.endswith(tuple(clues.lexicon["field_ending"]))
    return is_activity or clues.kinds.is_common(lower) or is_field_word(clues, lower)
