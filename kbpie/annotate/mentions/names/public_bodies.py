"""Names that end in lower case: "Peruvian embassy", "Ohio state senate", "Communist party"."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN
from kbpie.annotate.mentions.type_names import IDEOLOGY, NATIONALITY


def add_public_bodies(clues: Clues) -> None:
    """A place, a nationality, a political leaning or "State" takes in the body that follows it."""
    lexicon, kinds = clues.lexicon, clues.kinds
    if kinds.public_body_openings.isdisjoint(clues.words):
        return
    owners = [span for span in clues.spans if _is_place(clues, *span)]
    owners += [(value.first, value.last) for value in clues.values if value.type == NATIONALITY]
    bodies = [
        (first, _end_of_body(clues, last + (clues.lower(last) == "state")), last) for first, last in owners
    ]
    for first in clues.capitals:
        value = clues.value_at.get(first)
        if clues.words[first] == "State":
            end = _end_of_body(clues, first + 1)
            if " ".join(clues.words[first + 1 : end]) in lexicon["body_of_state"]:
                bodies.append((first, end, first + 1))
        elif value and value.type == IDEOLOGY and _is_party(clues, first, value.last):
            bodies.append((first, value.last + 1, value.last))
    for first, end, owners_end in bodies:
        is_free = not any(start < first < last for start, last in clues.spans)
        if end > owners_end and is_free and not clues.sentence.is_hyphen(first - 1):
            clues.spans = [span for span in clues.spans if span[0] != first] + [(first, end)]


def _is_place(clues: Clues, first: int, last: int) -> bool:
    ending = clues.lowers[last - 1]
    is_division = last - first > 1 and (ending in clues.lexicon["county_word"] or ending == "state")
    least = TOWN if clues.lower(last) in clues.lexicon["town_noun"] else WELL_KNOWN
    return is_division or clues.fame(first, last) >= least


def _is_party(clues: Clues, first: int, last: int) -> bool:
    is_followed = clues.lower(last) in clues.lexicon["political_body"] and not clues.has_capital(last)
    return is_followed and clues.lower(first - 1) == "the"


def _end_of_body(clues: Clues, position: int) -> int:
    """Or 0 if there is none, or it only begins a title: "army officer"."""
    found = clues.kinds.public_bodies.starting_at(clues.words, position)
    if not found or clues.words[position] == "-":
        return 0
    last = found[-1][0]
    return 0 if position in clues.value_at or clues.sentence.is_hyphen(last) else last
