"""Runs of name words, with the small words that join them: the raw material of names."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.names.links import joins
from kbpie.annotate.mentions.names.words import is_initial

_MAX_TOKENS = 16
"""More capitalised words than these in a row are several names."""
_LONGEST_LINK = 3
_LONGEST_ASIDE = 4
_CLOSERS = {'"': '"', "'": "'", "(": ")"}


def find_runs(clues: Clues) -> None:
    last = 0
    for first in sorted(clues.named):
        if first >= last:
            last = first + 1
            while last - first < _MAX_TOKENS and (further := _continued(clues, first, last)):
                last = further
            clues.spans.append((first, last))


def _continued(clues: Clues, first: int, position: int) -> int | None:
    """Where the run ends after taking in the token at `position`, if it does."""
    named = clues.named
    if position in named:
        return position + 1
    if position >= len(clues.words) or position in clues.taken:
        return None
    word = clues.words[position]
    if end := _end_of_place(clues, first, position):
        return end
    if word == "-" and clues.sentence.is_hyphen(position):
        return position + 2 if _is_hyphenated(clues, position + 1) else None
    end = position + 1 + (word == ",")
    if (
        _is_numeral(clues, position)
        or " ".join(clues.words[end - 1 : end]) in clues.lexicon["lower_case_suffix"]
    ):
        named.add(end - 1)
        return end
    if word in _CLOSERS and (end := _after_aside(clues, first, position)):
        return end
    for resume in range(position + 1, position + _LONGEST_LINK + 1):
        if resume in clues.taken:
            break
        if resume in named:
            return resume + 1 if joins(clues, first, position, resume) else None
    return None


def _end_of_place(clues: Clues, first: int, position: int) -> int | None:
    """A listed place may hold any small word: "Frankfurt am Main", "Stratford-upon-Avon"."""
    last = position + (4 if clues.words[position] == "-" else 2)
    if last - 1 in clues.named and clues.words[position] != ",":
        is_on_river = last == position + 4 and clues.lowers[position + 1] in clues.lexicon["inner_place_word"]
        return (
            last if clues.fame(first, last) or (is_on_river and clues.sentence.is_hyphen(position)) else None
        )
    return None


def _is_hyphenated(clues: Clues, position: int) -> bool:
    """Does the name go on past a hyphen? It does in "Ki-moon", but not in "Boston-based"."""
    lower = clues.lowers[position]
    if position in clues.named:
        return True
    is_participle = lower in clues.lexicon["place_participle"] or lower in clues.lexicon["agent_participle"]
    if is_participle or not lower.isalpha() or position in clues.taken:
        return False
    if lower in clues.lexicon["name_syllable"] and position - 3 in clues.named:
        return True
    return not clues.kinds.is_common(lower) or clues.guesses.over(position - 2, position) is not None


def _is_numeral(clues: Clues, position: int) -> bool:
    """A monarch's "I", or the number of a union's branch or a channel."""
    word, before = clues.words[position], clues.lowers[position - 1]
    if word == "I":
        following = clues.lower(position + 1)
        is_monarch = before in clues.kinds.given or clues.lower(position - 2) in clues.lexicon["monarch"]
        return is_monarch and (following in ("of", "and") or following in ",.;()")
    if word[0].isdecimal() and word in clues.kinds.generations:  # "Bo Falk 3d"
        return not is_initial(before) and position - 2 in clues.named
    return word.isdecimal() and before in clues.lexicon["numbered_name"]


def _after_aside(clues: Clues, first: int, opening: int) -> int | None:
    """A name goes on past a nickname, a maiden name or a place: `Ann "Annie" Lee`, "Acme (Peru) Ltd."."""
    kinds, closer = clues.kinds, _CLOSERS[clues.words[opening]]
    inside = clues.words[opening + 1 : opening + _LONGEST_ASIDE + 2]
    if closer not in inside:
        return None
    resume = opening + inside.index(closer) + 2
    resume += resume not in clues.named and clues.lower(resume) in kinds.particles
    if resume not in clues.named:
        return None
    inside = [word for word in inside[: inside.index(closer)] if word not in "\"'"]
    if not inside or not all(
        word[0].isupper() or word in clues.lexicon["maiden_name_word"] for word in inside
    ):
        return None
    rest = clues.lowers[resume : clues.end_of_words(resume)]
    if kinds.institutional.issuperset(rest[-1:]) and rest[-1] not in kinds.surnames:
        is_unfinished = (clues.lowers[opening - 1] not in kinds.legal or rest[0] in kinds.legal) and all(
            word in kinds.legal or kinds.is_common(word) for word in rest
        )
        is_place = clues.fame(opening + 1, resume - 1) or clues.places.is_state_code(inside[0])
        return (
            resume + 1 if closer == ")" and is_unfinished and (is_place or rest[0] in kinds.legal) else None
        )
    before = clues.lowers[opening - 1]
    is_forename = kinds.is_forename(before) or is_initial(clues.lowers[first])
    is_unknown = not kinds.is_common(before) and not clues.fame(first, opening) and len(rest) == 1
    is_nickname = (
        inside[-1].istitle()
        and inside[-1].lower() not in clues.lexicon["place_word"]
        and resume not in clues.value_at
    )
    return resume + 1 if inside[-1][0].isupper() and (is_forename or (is_unknown and is_nickname)) else None
