"""A name's first and last words, checked against how the rest of the document writes it."""

from collections import Counter

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.places import Places
from kbpie.annotate.mentions.usage import is_heading
from kbpie.annotate.text import Mention


def cut_heading_words(names: list[Mention], kinds: NameWords) -> None:
    """In a heading any word may have a capital: "Ann Lee Steps Down" holds a name that recurs alone."""
    in_headings = [name for name in names if name.last - name.first > 1 and is_heading(name.sentence)]
    in_prose = {name.cased for name in names if not is_heading(name.sentence)} if in_headings else set()
    for name in in_headings:
        sentence, first, last = name.sentence, name.first, name.last
        if name.cased in in_prose or _is_complete(name, kinds) or _is_person(name, kinds):
            continue
        parts = (
            (start, start + size)
            for size in range(last - first - 1, 0, -1)
            for start in range(first, last - size + 1)
        )
        for start, end in parts:
            rest = sentence.lowers[first:start] + sentence.lowers[end:last]
            if sentence.cased(start, end) in in_prose and all(
                not word.isalpha() or kinds.is_common(word) for word in rest
            ):
                is_lone_word = end - start == 1 and kinds.is_ordinary(sentence.lowers[start])
                if not is_lone_word and (
                    start == first or sentence.lowers[first] not in kinds.lexicon["institution_opening"]
                ):
                    name.first, name.last = start, end
                break


def _is_person(name: Mention, kinds: NameWords) -> bool:
    *forenames, surname = name.sentence.lowers[name.first : name.last]
    return "," in forenames or (
        all(map(kinds.is_forename, forenames)) and (surname in kinds.surnames or len(forenames) == 1)
    )


def _is_complete(name: Mention, kinds: NameWords) -> bool:
    """It is well known, or ends as the name of a body, a place or a thing does."""
    ending = name.sentence.lowers[name.last - 1]
    return (
        ending in kinds.institutional
        or ending in kinds.lexicon["name_head"]
        or name.cased in kinds.organisations
    )


def drop_stray_words(names: list[Mention], kinds: NameWords, places: Places) -> None:
    """A sentence's first word, or a plain word beside a person, is dropped if the rest recurs without it."""
    counts = Counter(name.cased for name in names)
    lexicon, is_ordinary = kinds.lexicon, kinds.is_ordinary
    for name in names:
        sentence, first, last = name.sentence, name.first, name.last
        opening, ending = sentence.lowers[first], sentence.lowers[last - 1]
        is_stray = last - first > 2 and (is_ordinary(ending) or ending == sentence.lowers[last - 2])
        opens_person = last - first > 2 and kinds.is_forename(sentence.lowers[first + 1])
        is_epithet = not first and last > 1 and (is_ordinary(opening) or opening in lexicon["age_epithet"])
        is_epithet = is_epithet or (opens_person and (is_ordinary(opening) or _opens_with_acronym(name)))
        if not (is_stray or is_epithet) or counts[name.cased] > 1 or _is_complete(name, kinds):
            continue
        shorter = sentence.cased(first, last - 1)
        is_known = places.knows(shorter) or shorter in kinds.organisations
        if is_stray and shorter in counts and not is_ordinary(opening) and not is_known:
            name.last -= 1
        elif is_epithet and sentence.cased(first + 1, last) in counts:
            name.first += opening not in lexicon["institution_opening"]


def _opens_with_acronym(name: Mention) -> bool:
    first, second, *_ = name.words
    return first.isupper() and first.isalpha() and second.istitle()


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
