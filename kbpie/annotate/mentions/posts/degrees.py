"""What a degree is in: "a Bachelor of Science in Soil Mechanics". It is no name."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.posts.remits import is_plain_word


def mark_subjects(clues: Clues) -> None:
    """They are put in lower case, so that the parser reads them as common nouns."""
    degrees = clues.lexicon["before_subject"]
    if degrees.isdisjoint(clues.lowers):
        return
    for degree in [position for position, lower in enumerate(clues.lowers) if lower in degrees]:
        link = degree + 1 + (clues.lower(degree + 1) == "'s")
        if clues.lower(link) == "in" or (
            clues.lower(link) == "of" and clues.lowers[degree] in clues.lexicon["degree_of"]
        ):
            while clues.lower(link) in clues.lexicon["subject_link"] and (
                last := _end_of_subject(clues, link + 1)
            ):
                clues.mark_plain(link + 1, last)
                link = last + (clues.lower(last) in degrees and clues.lower(last + 1) == "in")


def _end_of_subject(clues: Clues, first: int) -> int | None:
    last = first
    while (
        clues.has_capital(last)
        and last not in clues.taken
        and clues.lowers[last] not in clues.lexicon["before_subject"]
    ):
        last += 1
    if last == first or not all(
        is_plain_word(clues, position) or position in clues.value_at for position in range(first, last)
    ):
        return None
    ending = clues.lowers[last - 1]
    is_name = (
        ending in clues.kinds.legal
        or ending in clues.lexicon["institution_word"]
        or clues.fame(first, last) > 0
    )
    return last if ending in clues.lexicon["field_of_work"] or not is_name else None
