"""The bodies that every organisation has inside it: "the Board of Directors", "the Audit Committee"."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.type_names import TITLE


def mark_inner_bodies(clues: Clues) -> None:
    """They are no names, and are put in lower case so that the parser reads them as common nouns."""
    nouns = clues.lexicon["inner_body"]
    for noun in clues.capitals if not nouns.isdisjoint(clues.lowers) else ():
        if clues.lowers[noun] in nouns and noun not in clues.guesses.known:
            first, last = _start(clues, noun), _end(clues, noun)
            if _is_generic(clues, first, noun, last):
                title = (
                    clues.value_at[noun] if clues.type_at(noun) == TITLE else None
                )  # "Chairman of the Board"
                clues.mark_plain(first, last)
                if title:
                    clues.add_value(title)


def _start(clues: Clues, noun: int) -> int:
    first, kinds = noun, clues.lexicon["inner_body_kind"]
    while True:
        before = first - 1 - (first < noun and clues.lower(first - 1) in ("and", "&"))
        if clues.lower(before) not in kinds or not clues.has_capital(before):
            return first
        first = before


def _end(clues: Clues, noun: int) -> int:
    has_members = clues.lower(noun + 1) == "of" and clues.lower(noun + 2) in clues.lexicon["board_member"]
    return noun + 3 if has_members else noun + 1


def _is_generic(clues: Clues, first: int, noun: int, last: int) -> bool:
    """It has no name of its own, as "Dairy Board" and "Board of Education" have."""
    lexicon = clues.lexicon
    if last > noun + 1:
        return True
    before = clues.lower(first - 1)
    is_named = (
        clues.has_capital(first - 1)
        and before not in lexicon["never_a_name"]
        and before not in clues.kinds.legal
    )
    is_board = clues.lowers[noun].removesuffix("s") in lexicon["board_noun"]
    if is_named and not (is_board and (first < noun or clues.type_at(first - 1) == TITLE)):
        return False
    if (
        clues.has_capital(last)
        and clues.type_at(last) != TITLE
        and clues.lowers[last] not in lexicon["honorific"]
    ):
        return False
    if clues.lower(last) not in lexicon["name_link"] or not clues.has_capital(last + 1):
        return is_board or first < noun or clues.type_at(noun) == TITLE
    if is_board and clues.lowers[last] == "for" and clues.type_at(noun) == TITLE:
        return True  # "Chairman of the Board for Acme"
    if not is_board or clues.lowers[last] != "of":
        return first < noun and clues.lowers[last] == "of"
    end = last + 1
    while clues.has_capital(end):
        end += 1
    words = clues.lowers[last + 1 : end]
    is_topic = all(map(clues.kinds.is_common, words)) and words[-1] not in clues.kinds.bodies
    return not is_topic or clues.is_organisation(last + 1, end) or clues.type_at(noun) == TITLE
