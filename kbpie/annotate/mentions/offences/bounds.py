"""Where one offence starts and ends."""

from itertools import takewhile

from kbpie.annotate.mentions.offences.wording import CHARGE, Wording
from kbpie.annotate.mentions.type_names import CITY, COUNTRY, PLACE, REGION, STATE

LONGEST = 16
_BEFORE_COUNTS = 3
"""Words that may describe a count: "two further felony counts of"."""
_STATUTE_WORDS = 3


def after_counts(text: Wording, position: int) -> int | None:
    """The token after "counts of"."""
    is_noun = not (text.ends_in(position, "past_ending") or text.ends_in(position, "gerund_ending"))
    if not (text.has_stem(position, "count_noun") and is_noun):
        return None
    return text.after(position + 1 + (text.lower(position + 1) == ","), "count_link")


def start_of(text: Wording, position: int) -> tuple[int, bool]:
    """Past "two counts of", "his role in a $5 million" and the like. Also whether counts came first."""
    is_count = False
    while word := text.lower(position):
        mention = text.mention_at(position)
        is_plain = word.isalpha() and not mention and not text.has(position, "offence_end")
        reach = _BEFORE_COUNTS if is_plain and not text.has(position + 1, "offence_separator") else 1
        is_scale = text.has(position, "number_scale") or (
            text.lower(position - 1)[-1:].isdigit() and text.touches(position)
        )
        if after := next(filter(None, (after_counts(text, position + far) for far in range(reach))), None):
            position, is_count = after, True
        elif mention and (mention.type, mention.first) == (CHARGE, position):
            break
        elif after := text.after(position, "before_offence") or _after_place(text, position):
            position = after
        elif word[0].isdigit() or (word.isalpha() and is_scale):
            position += 1
        elif mention and "NUMBER" in mention.types:
            position = mention.last
        elif text.sentence.is_hyphen(position) and text.has_stem(position + 1, "count_noun"):
            position += 1  # "a two-count charge of"
        else:
            break
    return position, is_count


def _after_place(text: Wording, position: int) -> int | None:
    """Where it happened is no part of "a Dayton-area fraud", nor where he was "convicted in Dayton of" it."""
    place = text.mention_at(position)
    if place is None or place.type not in (PLACE, CITY, REGION, STATE, COUNTRY):
        return None
    if text.sentence.is_hyphen(place.last):
        return place.last + 2
    return place.last if text.lower(place.last) == "of" else None


def end_of(text: Wording, first: int) -> int:
    """After the last word of substance before something that ends the phrase."""
    last = position = first
    while position < min(first + LONGEST, len(text.stems)) and not (last > first and _is_victim(text, last)):
        mention, is_inner = text.mention_at(position), position > first
        if mention and mention.first == position and mention.type in (CHARGE, "ORG"):
            # Capitals make "Theft and Forgery" look like one name.
            is_list = mention.type != CHARGE and text.has_offence_word(mention.first, mention.last)
            last = position = position + 1 if is_list else mention.last
        elif is_inner and _is_citation(text, position):
            last = position = position + 1
        elif is_inner and (text.sentence.is_hyphen(position) or text.has(position, "inside_offence")):
            position += 1
        elif is_inner and _leads_on(text, first, position):
            last = position + 1 if _is_content(text, position) else last
            position += 1
        elif _stops(text, first, position):
            break
        else:
            last = position = position + 1
    return last


def trimmed(text: Wording, first: int, last: int) -> int:
    """The end, without the words that are no part of the offence: "fraud scheme", "evading more"."""
    while last - first > 1:
        word = last - 1
        is_head = text.ends_in(word - 1, "adjective_ending") or _is_verb_with_object(text, first)
        is_idle = text.has(word, "offence_noun") and text.is_listed(word - 1) and not text.is_listed(word)
        if not (
            is_idle or text.has(word, "offence_end") or (text.has(word, "after_offence") and not is_head)
        ):
            break
        last = word
    return last


def _is_content(text: Wording, position: int) -> bool:
    is_grammar = text.has(position, "offence_end") or text.has(position, "inside_offence")
    return text.lower(position).isalpha() and not is_grammar


def _is_verb_with_object(text: Wording, first: int) -> bool:
    """In "obstructing a fraud case", the case is part of the offence."""
    return text.is_gerund(first) and text.has(first + 1, "determiner")


def _is_victim(text: Wording, position: int) -> bool:
    """The offence is "murder" or "killing", whoever died."""
    if not text.has(position - 1, "offence_with_victim"):
        return False
    is_object = not text.looks_like_offence(position, position + 1) and not text.sentence.is_hyphen(position)
    return text.lower(position) == "of" or (text.is_gerund(position - 1) and is_object)


def _is_citation(text: Wording, position: int) -> bool:
    """True inside "Section 10(b)" and "Act of 1934", and of the mark in "clients' funds"."""
    word = text.lower(position)
    is_bracket = word == "(" or (word == ")" and text.lower(position - 2) == "(")
    if text.touches(position) and (is_bracket or (word == "'" and _is_content(text, position + 1))):
        return True
    of = position - word.isdigit()
    return text.has(of - 1, "statute_noun") and text.lower(of) == "of" and text.lower(of + 1).isdigit()


def _stops(text: Wording, first: int, position: int) -> bool:
    if position > first and text.has(position, "vague_quantity") and text.is_unfinished(first, position):
        return False  # "illegally selling" does not say what
    mention = text.mention_at(position)
    is_person = mention and mention.type == "PER" and not text.has_offence_word(mention.first, mention.last)
    if is_person or (mention and mention.timex) or text.has(position, "offence_end"):
        return True
    if position == first or not text.lower(position)[0].isalnum():
        return not text.lower(position)[0].isalnum()
    if text.lower(position)[0].isdigit() and text.is_gerund(position - 1):
        return True  # how much was taken is no part of the offence
    if text.has_stem(position, "proceeding_noun") and not _is_verb_with_object(text, first):
        return True
    is_after_noun = _is_content(text, position - 1) and not text.is_unfinished(first, position)
    is_past = text.ends_in(position, "past_ending") and text.sentence.words[position].islower()
    return is_after_noun and is_past and not _is_content(text, position + 1)


def _leads_on(text: Wording, first: int, position: int) -> bool:
    """True of a preposition or a conjunction inside the offence."""
    word, following = text.lower(position), position + 1
    if word == "or" or (word != ";" and text.has(position, "offence_separator")):
        return word == "or" or _joins(text, first, position)
    if position in text.joints or (word == "to" and text.has(position - 1, "list_conjunction")):
        return True
    if not text.lower(following).isalpha():
        return False
    if word == "of":
        return not text.has(following, "offence_end")
    if text.has(position, "verb_preposition") and text.is_gerund(position - 1):
        return text.is_unfinished(first, position)
    words, mention = text.sentence.words, text.mention_at(following)
    is_title = (
        all(words[at][0].isupper() for at in (first, position - 1, following)) and words[position].islower()
    )
    is_circumstance = mention is not None and mention.type not in (CHARGE, "ORG", "NAME")
    is_headline = text.sentence.block.kind == "headline"
    return text.has(position, "preposition") and is_title and not is_circumstance and not is_headline


def _joins(text: Wording, first: int, position: int) -> bool:
    """True of a comma or an "and" that parts no two offences."""
    is_pair = (
        text.lower(position) != "," and position == first + 1 and not text.looks_like_offence(first, position)
    )
    is_second_aim = text.has(position + 1, "second_aim") and not text.joints.isdisjoint(
        range(first, position)
    )
    words = text.sentence.words
    capitals = takewhile(
        lambda at: words[at].istitle(), range(position + 1, min(position + 1 + _STATUTE_WORDS, len(words)))
    )
    is_in_statute = words[position - 1].istitle() and any(text.has(at, "statute_noun") for at in capitals)
    is_victims = (
        words[first].islower() and _are_names(text, position - 1, position + 1) and words[position] != ","
    )
    return (
        is_pair
        or is_victims
        or is_second_aim
        or text.is_unfinished(first, position)
        or (is_in_statute and not text.is_gerund(position + 1))
    )


def _are_names(text: Wording, *positions: int) -> bool:
    """As in "defrauding Acme and Bolt"."""
    mentions = map(text.mention_at, positions)
    return all(
        one and one.type in ("ORG", "NAME") and not text.has_offence_word(one.first, one.last + 1)
        for one in mentions
    )
