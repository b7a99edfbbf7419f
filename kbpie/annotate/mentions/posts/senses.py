"""Words that are a job in some places and not in others: idioms, verbs, letters, names and sports."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.type_names import TITLE
from kbpie.annotate.mentions.usage import is_heading
from kbpie.annotate.text import Mention


def drop_idioms(clues: Clues) -> None:
    """A "role model" is no model, and a "Doctor of Letters" no doctor."""
    if any(value.type == TITLE for value in clues.values):
        for first, last, _ in clues.kinds.title_idioms.longest(clues.lowers):
            inside = [v for v in clues.values if v.type == TITLE and first <= v.first and v.last <= last]
            for title in inside:
                if title.last == title.first + 1:
                    clues.clear(range(title.first, title.last))


def drop_verbs(clues: Clues) -> None:
    """Whoever is "hired to coach Ann Voss" does not make her a coach."""
    openers = clues.lexicon["before_bare_verb"]
    for value in [value for value in clues.values if value.type == TITLE and value.last == value.first + 1]:
        if clues.words[value.first] not in clues.lexicon["post_or_verb"]:
            continue
        before = clues.lowers[max(value.first - 2, 0) : value.first]
        if " ".join(before) in openers or " ".join(before[-1:]) in openers:
            clues.clear(range(value.first, value.last))


def drop_letters(clues: Clues) -> None:
    """ "PM" is a title in "PM Ann Lee", and "MD" in "as MD of Acme". Most such letters are something else."""
    letters = clues.lexicon["title_letters"]
    for value in [value for value in clues.values if value.type == TITLE and value.last == value.first + 1]:
        lower = clues.lowers[value.first]
        is_listed = lower in letters or (lower[:-1] in letters and lower not in clues.lexicon["titles"])
        if is_listed and not (lower in letters and _are_post(clues, value)):
            clues.clear(range(value.first, value.last))


def _are_post(clues: Clues, letters: Mention) -> bool:
    before, after, kinds = clues.lower(letters.first - 1), letters.last, clues.kinds
    if not clues.words[letters.first].isupper() or before[:1].isdecimal():
        return False
    if clues.lower(after) in clues.lexicon["employer_link"]:
        is_degree = before == "," and clues.lower(after) != "of"
        is_opened = before in clues.lexicon["before_title_letters"] and not is_degree
        return is_opened and clues.lower(after) != "with" and not clues.fame(after + 1, after + 2)
    after += clues.lower(after) in clues.lexicon["courtesy_title"]
    if not clues.has_capital(after) or clues.words[after].isupper() or after in clues.value_at:
        return False
    lower = clues.lowers[after]
    is_name = lower in kinds.given or not (kinds.is_common(lower) or clues.fame(after, after + 1))
    is_full = clues.has_capital(after + 1) and not kinds.is_ordinary(clues.lowers[after + 1])
    if (
        len(clues.words[letters.first]) == 2
        and clues.lowers[letters.first] not in clues.lexicon["seldom_initials"]
    ):
        return is_name and is_full and clues.type_at(letters.first - 1) != TITLE  # not "CS Lewis"
    return is_name and (is_full or kinds.is_personal(lower) or clues.guesses.is_person(after, after))


def drop_names(clues: Clues) -> None:
    """In running text, "The Cameraman" is a work, and a trade in capitals is a ticker or a surname."""
    for value in [value for value in clues.values if value.type == TITLE and value.last == value.first + 1]:
        word, lower = clues.words[value.first], clues.lowers[value.first]
        if word == lower or lower in clues.lexicon["plain_post"] or lower in clues.lexicon["job_head"]:
            continue
        is_work = (
            value.first > 1 and clues.words[value.first - 1] == "The" and not clues.has_capital(value.last)
        )
        is_work = is_work and lower not in clues.lexicon["office"] and clues.lower(value.last) != "of"
        is_shouted = word.isupper() and lower in clues.kinds.common and not clues.has_capital(value.last)
        is_shouted = is_shouted and lower not in clues.lexicon["title_letters"] and len(word) > 2
        if (is_work or is_shouted) and not is_heading(clues.sentence):
            clues.clear(range(value.first, value.last))


def add_positions(clues: Clues) -> None:
    """An everyday word is a place in a team where it stands between the team and a player's name."""
    positions = clues.lexicon["playing_position"]
    for at in () if positions.isdisjoint(clues.words) else range(1, len(clues.words) - 1):
        if clues.words[at] in positions and clues.has_capital(at - 1) and clues.has_capital(at + 1):
            is_free = at not in clues.value_at and at + 1 not in clues.value_at
            is_named = clues.guesses.is_person(at + 1, at + 1) or (
                clues.lowers[at + 1] in clues.kinds.given and clues.has_capital(at + 2)
            )
            if is_free and is_named:
                clues.add_value(Mention(clues.sentence, at, at + 1, (TITLE,)))
