"""Whether some name words look like a person's name, before any name is typed."""

from itertools import takewhile

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.type_names import PER
from kbpie.annotate.text import Sentence

_ALIAS_REACH = 6
_LONGEST_NAME = 5


def opens_person(clues: Clues, position: int, last: int) -> bool:
    if position >= last or ends_like_institution(clues, position, last):
        return False
    return clues.kinds.is_forename(clues.lowers[position]) or clues.guesses.is_person(position, position)


def is_full_name(clues: Clues, first: int, last: int) -> bool:
    return last - first > 1 and opens_person(clues, first, last)


def is_first_name(clues: Clues, position: int) -> bool:
    """An English word opens a name if it stands both before the surname and before a middle name and that."""
    if position in clues.value_at or clues.lowers[position] in clues.lexicon["name_opener"]:
        return False
    rest = _capitals_after(clues.sentence, position)
    for other, first, _ in clues.usage.elsewhere(clues.sentence, position, position + 1):
        shorter, longer = sorted((rest, _capitals_after(other, first)), key=len)
        if len(longer) > 1 and shorter == longer[-1:] and clues.kinds.is_forename(longer[0].lower()):
            return True
    return False


def _capitals_after(sentence: Sentence, position: int) -> list[str]:
    return list(takewhile(str.istitle, sentence.words[position + 1 : position + _LONGEST_NAME]))


def ends_like_institution(clues: Clues, first: int, last: int) -> bool:
    """Its head word is a body's or a region's, and no surname: "Lee Foundation", but not "Ann Church"."""
    kinds, lowers, ending = clues.kinds, clues.lowers, clues.lowers[last - 1]
    if "of" in lowers[first:last] and lowers[lowers.index("of", first) - 1] in kinds.heads:
        return True
    if ending not in kinds.institutional and ending not in clues.lexicon["region_word"]:
        return False
    may_be_person = ending in kinds.surnames and lowers[first] in kinds.given and last - first <= 3
    return not (may_be_person and clues.guesses.type_of(first, last) in (None, PER))


def is_alias(clues: Clues, first: int) -> bool:
    """Words such as "alias" and "known as" come before, so a title or an article is part of the name."""
    before = [word for word in clues.lowers[max(first - _ALIAS_REACH, 0) : first] if word != '"']
    if before and before[-1] in clues.lexicon["alias_link"]:
        return not clues.lexicon["alias_verb"].isdisjoint(before)
    return bool(before) and before[-1] in clues.lexicon["before_alias"]
