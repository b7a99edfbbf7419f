"""The small words inside names: "Bank of Lyon", "Fish and Game Commission", "Ann van Dam"."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.guesses import Guess
from kbpie.annotate.mentions.names.lists import (
    and_links,
    comma_links,
    has_campuses,
    is_topic,
    is_whole,
    lists_topics,
    stands_alone,
)
from kbpie.annotate.mentions.names.people import is_full_name
from kbpie.annotate.mentions.names.words import is_initial
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN
from kbpie.annotate.mentions.type_names import NAME, PER, TITLE
from kbpie.annotate.mentions.usage import is_heading


def joins(clues: Clues, first: int, position: int, resume: int) -> bool:
    """Do the words from `position` to `resume` belong to the name that starts at `first`?"""
    kinds, lexicon = clues.kinds, clues.lexicon
    between = clues.lowers[position:resume]
    if "-" in between and any(map(clues.sentence.is_hyphen, range(position, resume))):  # "Karim al-Rashid"
        return kinds.particles.issuperset(word for word in between if word != "-")
    link = " ".join(between)
    if link == "-" and clues.lowers[position - 1] in kinds.particles:  # "Karim Al- Rashid"
        return clues.sentence.ends[position - 1] == clues.sentence.starts[position]
    if link in (",", ", and"):
        return comma_links(clues, first, position, resume)
    if link == "and":
        return and_links(clues, first, position)
    if link == "and the" and lists_topics(clues, first, position):
        return clues.end_of_words(resume) == resume + 1 and clues.lowers[resume] in lexicon["field_of_work"]
    if link in lexicon["ampersand"] or kinds.particles.issuperset(between):
        return not _is_two_posts(clues, position, resume) and not (
            link == "&" and _is_two_people(clues, first, position)
        )
    return _word_links(clues, first, position, resume, link)


def _word_links(clues: Clues, first: int, position: int, resume: int, link: str) -> bool:
    """A preposition or a possessive joins by the word before it, or else by the model's guess."""
    kinds, lexicon, guess = clues.kinds, clues.lexicon, clues.guesses.over(position - 1, resume)
    if position - first == 1 and clues.lowers[first] in lexicon["relation_noun"]:  # "Subsidiaries of Acme"
        return False
    if link.endswith("the") and _is_another_body(clues, resume):
        return guess is not None and position - first == 1
    if link.startswith("of") and position - first == 1 and clues.lowers[first] in lexicon["before_of"]:
        return True
    is_chapter = " ".join(clues.lowers[first:position]) in lexicon["has_chapters"]
    if link == "of" and (is_chapter or clues.lowers[position - 1] in lexicon["part_of_state"]):
        return True
    if link in lexicon["name_link"] and clues.lowers[position - 1] in kinds.heads:
        return _completes_institution(clues, first, position, resume)
    if link in ("'s", "'"):
        return _possessive_links(clues, first, position, guess)
    if link in lexicon["plain_link"] and _are_plain_parts(clues, first, position, resume):
        return True
    if link in ("at", "in", "in the"):
        return _place_links(clues, first, position, resume, guess)
    if guess is None or link == "and the":
        return False
    if link not in lexicon["name_inner_word"]:
        return link.isalpha() and len(link) < 4 and link not in kinds.common  # foreign: "og", "dei"
    if guess.type == PER:
        return link in ("of", "the") and position - first == 1
    return not (link.startswith("for") and is_whole(clues, resume, clues.end_of_words(resume)))


def _are_plain_parts(clues: Clues, first: int, link: int, resume: int) -> bool:
    """English words stand on both sides, and neither side is a name without the other."""
    kinds, last, before = clues.kinds, clues.end_of_words(resume), clues.lowers[link - 1]
    if link - 1 in clues.value_at or before in kinds.institutional or not kinds.is_ordinary(before):
        return False
    if before in clues.lexicon["job_head"] or before in clues.lexicon["honorific"] or link == 1:
        return False
    if clues.lower(last) == "'s" or clues.lowers[resume] in clues.lexicon["compass_word"]:
        return False
    if not is_topic(clues, resume, last) or is_whole(clues, first, link) or is_whole(clues, resume, last):
        return False
    return not (
        is_heading(clues.sentence)
        or clues.usage.is_used_as_name(clues.sentence, first, link)
        or clues.usage.is_used_as_name(clues.sentence, resume, last)
    )


def _is_two_people(clues: Clues, first: int, link: int) -> bool:
    last = clues.end_of_words(link + 1)
    is_firm = clues.lower(last + (clues.lower(last) == ",")) in clues.kinds.legal
    are_given = clues.lowers[first] in clues.kinds.given and clues.lowers[link + 1] in clues.kinds.given
    return (
        are_given and not is_firm and is_full_name(clues, first, link) and is_full_name(clues, link + 1, last)
    )


def _is_two_posts(clues: Clues, position: int, resume: int) -> bool:
    return clues.type_at(position - 1) == clues.type_at(resume) == TITLE and clues.lowers[resume][-1] != "s"


def _is_another_body(clues: Clues, first: int) -> bool:
    """After "of the" comes a well-known organisation, or a long name that is complete in itself."""
    last = clues.end_of_words(first)
    is_long = last - first > 2 or (last - first == 2 and clues.lower(last) == "of")
    is_complete = is_long and not clues.kinds.bodies.isdisjoint(clues.lowers[first + 1 : last])
    return is_complete or clues.is_organisation(first, last)


def _place_links(clues: Clues, first: int, link: int, resume: int, guess: Guess | None) -> bool:
    """A campus, or the place or field of a cause: "University of Ohio at Dayton", "Fund for Art in Peru"."""
    if guess and guess.type == NAME:
        return True
    before, last = clues.lowers[first : link - 1], clues.end_of_words(resume)
    is_university = " ".join(before[-2:]) in clues.lexicon["campus_opening"]
    is_unknown_university = is_university and not clues.is_organisation(first, link)
    is_campus = clues.lowers[link] == "at" and (has_campuses(clues, first, link) or is_unknown_university)
    is_guessed = guess is not None and clues.lowers[link] != "at" and not clues.kinds.heads.isdisjoint(before)
    if clues.lowers[link] == "in" and "for" in before and is_topic(clues, resume, last):
        return True
    if clues.lowers[link] == "in" and "on" in before[1:] and resume == link + 2:
        return (
            not clues.fame(resume, last) and clues.lowers[last - 1] not in clues.lexicon["legislature"]
        )  # "Committee on Waste in the Navy"
    return (is_campus or is_guessed) and clues.fame(resume, last) > 0


def _possessive_links(clues: Clues, first: int, position: int, guess: Guess | None) -> bool:
    """Is the owner part of the name? It is in "Voss's Market", but not in "Peru's Acme"."""
    kinds, lexicon, last_word = clues.kinds, clues.lexicon, clues.lowers[position - 1]
    last = clues.end_of_words(position + 1)
    ending = clues.lowers[last - 1]
    if clues.type_at(position - 1) == TITLE and clues.lowers[position + 1] in lexicon["officials_body"]:
        return True
    is_dedication = not lexicon["saint"].isdisjoint(clues.lowers[first:position])
    is_dedication = is_dedication or last_word in lexicon["common_owner"]
    is_dedication = is_dedication or (
        clues.words[position] == "'" and kinds.is_ordinary(last_word) and not is_whole(clues, first, position)
    )
    is_building = ending in lexicon["name_head"]
    if is_dedication and (is_building or ending in kinds.institutional):
        return True
    if ending in kinds.institutional and clues.lowers[position + 1] in kinds.legal:
        return True
    is_complete = last_word in kinds.institutional or is_whole(clues, first, position, WELL_KNOWN)
    if is_complete or stands_alone(clues, first, position):
        return False
    is_shop = (
        position - first == 1
        and last_word in kinds.given
        and clues.lower(last + (clues.lower(last) == ",") - (ending in kinds.legal)) in kinds.legal
    )
    if is_shop or (last == position + 2 and ending in lexicon["named_for_owner"]):
        return True
    return guess is not None and guess.type != PER and not clues.kinds.is_forename(clues.lowers[position + 1])


def _completes_institution(clues: Clues, first: int, position: int, resume: int) -> bool:
    """After a word such as "Bank" or "Committee", is what follows the link more of the name?"""
    kinds, last, head = clues.kinds, clues.end_of_words(resume), clues.lowers[position - 1]
    is_guessed = clues.guesses.over(position - 1, resume) is not None
    is_company = last - resume > 1 and clues.lower(last - 1 + 2 * (clues.lower(last) == ",")) in kinds.legal
    if position - first > 1 and (is_company or clues.is_organisation(resume, last)):
        return False
    if clues.lowers[position:resume] != ["of"]:
        takes_topic = head in clues.lexicon["body_with_topic"]
        words = clues.lowers[resume:last]
        is_subject = (takes_topic or kinds.is_ordinary(words[0])) and all(
            map(kinds.is_common, words[-1:] if takes_topic else words)
        )
        if (is_subject and words[-1] not in kinds.bodies) or (
            position - first == 1 and clues.lowers[position] == "of" and last - resume <= 2
        ):
            return True
        return is_guessed and (takes_topic or clues.lowers[position] == "of")
    fame = clues.fame(resume, last)
    if position - first == 1 or not fame or (fame == TOWN and kinds.is_ordinary(clues.lowers[resume])):
        return True
    # "First National Bank of Boston" needs its place. "Acme Partners of Boston" only says where it is.
    if clues.lower(last) == "," and clues.places.is_state(clues.lower(last + 1)):
        return False
    is_generic = all(_is_generic(clues, word) for word in clues.lowers[first:position])
    is_country = clues.places.is_country(clues.cased(resume, last))
    return is_generic or (is_guessed and is_country) or head in clues.lexicon["of_a_place"]


def _is_generic(clues: Clues, word: str) -> bool:
    is_description = word in clues.lexicon["religions"] or word in clues.lexicon["nationalities"]
    return is_description or clues.kinds.is_common(word) or is_initial(word) or not word.isalpha()
