"""A name's first and last words, checked against how the rest of the document writes it."""

from collections import Counter

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.places import Places
from kbpie.annotate.mentions.usage import is_heading
from kbpie.annotate.text import Mention


def drop_stray_words(names: list[Mention], kinds: NameWords, places: Places) -> None:
    """Where any word may have a capital, "Substitute Lee" and "Acme Wins" hold names that recur alone."""
    counts = Counter(name.cased for name in names)
    lexicon, is_ordinary = kinds.lexicon, kinds.is_ordinary
    for name in names:
        sentence, first, last = name.sentence, name.first, name.last
        opening, ending = sentence.lowers[first], sentence.lowers[last - 1]
        is_stray = is_ordinary(ending) or ending == sentence.lowers[last - 2]
        if last - first == 1 or not (is_stray or kinds.is_common(opening)) or counts[name.cased] > 1:
            continue
        if (
            ending in kinds.institutional
            or ending in lexicon["name_head"]
            or name.cased in kinds.organisations
        ):
            continue
        shorter, in_heading = sentence.cased(first, last - 1), is_heading(sentence)
        follows_person = last - first > 2 and not is_ordinary(opening)
        follows_person = follows_person and not places.knows(shorter) and shorter not in kinds.organisations
        is_epithet = is_ordinary(opening) or (opening in lexicon["age_epithet"] and not first)
        if is_stray and (in_heading or follows_person) and shorter in counts:
            name.last -= 1
        elif is_epithet and (in_heading or not first) and sentence.cased(first + 1, last) in counts:
            name.first += opening not in lexicon["institution_opening"]


def keep_possessives(names: list[Mention]) -> None:
    """The ending of "Voss's" stays if the document has a "Voss's Stores" and no bare "Voss"."""
    possessors = [name for name in names if name.sentence.lower(name.last) == "'s"]
    if not possessors:
        return
    stems = {name.words[0] for name in names if name.words[1:2] == ["'s"]}
    stems -= {name.words[-1] for name in names if name.sentence.lower(name.last) != "'s"}
    for name in possessors:
        if name.cased in stems:
            name.last += 1
