"""Which tokens are words of a name, and which have a capital for another reason."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.names.people import is_first_name
from kbpie.annotate.mentions.names.words import is_initial
from kbpie.annotate.mentions.type_names import NAME, ORG, TITLE
from kbpie.annotate.mentions.usage import OPENING_MARKS

_ADDRESSES = ("www.", "http", "n't")


def mark_name_words(clues: Clues) -> None:
    taken = clues.taken
    candidates = {*clues.capitals, *clues.guesses.likely} - taken
    clues.named.update(clues.guesses.known.keys() - taken, (i for i in candidates if _is_name_word(clues, i)))


def _is_name_word(clues: Clues, position: int) -> bool:
    word, lower = clues.words[position], clues.lowers[position]
    if not word[0].isalnum() or lower.startswith(_ADDRESSES):
        return False
    if clues.type_at(position) == "URL" and _is_visited(clues, position):
        return False
    if word == lower:
        return _is_uncapitalised_name(clues, position)
    if len(word) < 3 and word.isupper() and clues.lower(position + 1) == "$":  # "US$"
        return False
    if position == 0 and clues.lower(2) == ":" and clues.words[1].islower():  # a label: "Home port:"
        return clues.lowers[1] in clues.lexicon["speech_word"]
    if lower in clues.lexicon["never_a_name"]:
        return _is_small_word_in_name(clues, position)
    if _opens(clues, position) and word.istitle() and clues.kinds.is_common(lower):
        return _opens_name(clues, position)
    return True


def _is_visited(clues: Clues, position: int) -> bool:
    """After "visit" or "learn more at", Example.com is an address and no company."""
    before = clues.lowers[max(position - 2, 0) : position]
    return not clues.lexicon["before_address"].isdisjoint((" ".join(before), *before[-1:]))


def _opens(clues: Clues, position: int) -> bool:
    """Would any word have a capital here?"""
    if position == 0:
        return True
    if (mark := clues.words[position - 1]) not in OPENING_MARKS:
        return False
    starts, ends = clues.sentence.starts, clues.sentence.ends
    is_closing = (
        mark in "\"'" and position > 1 and ends[position - 2] == starts[position - 1] < starts[position] - 1
    )
    if is_closing:
        return False
    return not clues.sentence.is_hyphen(position - 1) and not _is_enclosed(clues, position)


def _is_enclosed(clues: Clues, position: int) -> bool:
    """It stands alone in quotation marks or brackets."""
    closer = position + 1 + (position > 1 and clues.lower(position + 1) in (",", "."))
    return clues.lower(position - 1) + clues.lower(closer) in ('""', "''", "()")


def _is_uncapitalised_name(clues: Clues, position: int) -> bool:
    """The model may know a name typed without capitals, or a number that is part of one."""
    guess, lower = clues.guesses.likely[position], clues.lowers[position]
    if guess.type == NAME or clues.kinds.is_common(lower):
        return False
    lowers = clues.lowers[guess.first : guess.last]
    is_all_lower = clues.words[guess.first : guess.last] == lowers
    if lower[0].isdigit():
        return guess.type == ORG and not is_all_lower
    is_listed = any(map(clues.kinds.is_personal, lowers)) or clues.places.knows(" ".join(lowers))
    return is_all_lower and len(lower) > 2 and is_listed


def _is_small_word_in_name(clues: Clues, position: int) -> bool:
    """A word that is no name alone may be an initial, an acronym, or one of several capitalised words."""
    lower, lexicon = clues.lowers[position], clues.lexicon
    is_followed = _is_capitalised(clues, position + 1)
    if is_initial(lower):
        return is_followed
    if clues.words[position] == "A" and is_followed and not _opens(clues, position):  # "A S Voss"
        following = clues.lowers[position + 1]
        if not clues.has_capital(position - 1) or position - 1 in clues.value_at:
            return len(following) == 1 or not clues.kinds.is_ordinary(following)
    if _is_acronym(clues, position) or _is_small_name(clues, position):
        return True
    if lower in lexicon["never_in_a_name"]:
        return _is_amid_name(clues, position)
    if _opens(clues, position):
        return is_followed and _goes_with_next(clues, position)
    follows = _is_capitalised(clues, position - 1) and position > 1
    return is_followed or follows or clues.lower(position - 1) == "&"


def _is_small_name(clues: Clues, position: int) -> bool:
    """Some are spelt like small words: "He Mingzu", "Han In-sook", "Amal Said"."""
    lower, lexicon, kinds = clues.lowers[position], clues.lexicon, clues.kinds
    if not clues.words[position].istitle():
        return False
    if _is_capitalised(clues, position - 1):
        is_syllable = clues.sentence.is_hyphen(position + 1) and lower in lexicon["name_syllable"]
        is_surname = lower in lexicon["small_last_name"] and not kinds.is_ordinary(clues.lowers[position - 1])
        if is_surname or (is_syllable and clues.lowers[position - 1] in kinds.surnames):
            return True
    is_first = lower in lexicon["small_surname"] and _is_capitalised(clues, position + 1)
    if not is_first or (lower not in lexicon["subject_pronoun"] and _opens(clues, position)):
        return False
    is_listed = position + 1 in clues.value_at or clues.places.is_country(clues.words[position + 1])
    following = clues.lowers[position + 1]
    return (following in kinds.particles or not kinds.is_common(following)) and not is_listed


def _is_amid_name(clues: Clues, position: int) -> bool:
    """In running text, a small word has a capital between others only within a name: "Dare To Care"."""
    lower = clues.lowers[position]
    if position < 2 or not clues.words[position].istitle():
        return False
    if lower in clues.lexicon["former_word"]:
        return _is_capitalised(clues, position - 1) and position + 1 not in clues.value_at
    if (
        lower != "the"
        and not clues.has_capital(position - 1)
        and clues.words[position - 1] not in OPENING_MARKS
    ):
        return _opens_company(clues, position)
    follows_preposition = clues.lowers[position - 1] in clues.lexicon["preposition"]
    is_link = (
        lower in clues.lexicon["preposition"]
        or lower in clues.lexicon["speakers_pronoun"]
        or (lower == "the" and follows_preposition)
    )
    return is_link and clues.has_capital(position - 1) and clues.has_capital(position + 1)


def _opens_company(clues: Clues, position: int) -> bool:
    """The capitalised words that start here end in a legal form: "At Ease Stores, Inc."."""
    last = position + 1
    while clues.has_capital(last):
        last += 1
    ending = last + 1 if clues.lower(last) == "," and clues.lower(last + 1) in clues.kinds.legal else last - 1
    is_small = (
        clues.lowers[position] in clues.lexicon["preposition"]
        or clues.lowers[position] in clues.lexicon["article"]
    )
    return (
        is_small
        and ending > position + 1
        and clues.lowers[ending] in clues.kinds.legal
        and clues.words[position - 1][-1] != "."
    )


def _goes_with_next(clues: Clues, position: int) -> bool:
    """This word and the next also stand together in mid-sentence."""
    uses = clues.usage.elsewhere(clues.sentence, position, position + 2)
    return any(first and other.words[first - 1].islower() for other, first, _ in uses)


def _is_acronym(clues: Clues, position: int) -> bool:
    """Some are spelt like small words: "WHO", and the "OR" of "Salem, OR"."""
    word = clues.words[position]
    if len(word) < 2 or not word.isupper():
        return False
    if word in clues.kinds.organisations or clues.places.is_country(word) or _is_enclosed(clues, position):
        return True
    return clues.lower(position - 1) == "," and clues.places.is_state_code(word)


def _is_capitalised(clues: Clues, position: int) -> bool:
    return clues.has_capital(position) and clues.lowers[position] not in clues.lexicon["never_in_a_name"]


def _opens_name(clues: Clues, position: int) -> bool:
    """Is this English word, which would have a capital here anyway, a name or the start of one?"""
    lexicon, lower, guess = clues.lexicon, clues.lowers[position], clues.guesses.at(position)
    is_seen = clues.usage.is_capitalised(clues.words[position])
    if not _is_capitalised(clues, position + 1):
        return _is_lone_name(clues, position, is_seen)
    if (
        lower in clues.kinds.given
        or lower in lexicon["trade_name"]
        or clues.fame(position, position + 2)
        or _goes_with_next(clues, position)
        or is_first_name(clues, position)
    ):
        return True
    following = clues.guesses.at(position + 1)
    if lower in lexicon["institution_opening"] and not (following and following.source != "model"):
        return True
    is_incomplete = clues.lowers[position + 1] in lexicon["institution_word"]
    if following and following.first == position + 1 and not (is_incomplete and following.size == 1):
        return is_seen and guess is not None
    describes = lower in lexicon["describing_noun"] or lower in lexicon["number_word"]
    is_inflected = lower.endswith("ed") or (lower.endswith(("ing", "ly")) and guess is None)
    return is_seen or not (describes or is_inflected)


def _is_before_member(clues: Clues, position: int) -> bool:
    """A post and a name follow: "Congress leader Ann Lee"."""
    value = clues.value_at.get(position)
    last = value.last if value and value.type == TITLE else position + 1
    is_post = clues.type_at(position) == TITLE or clues.lower(position) in clues.lexicon["person_noun"]
    return is_post and _is_capitalised(clues, last)


def _is_lone_name(clues: Clues, position: int, is_seen_capitalised: bool) -> bool:
    """An English word with no capital after it needs two signs that it is a name."""
    kinds, word, lower = clues.kinds, clues.words[position], clues.lowers[position]
    guess, following = clues.guesses.at(position), clues.lowers[position + 1 : position + 3]
    if following[:1] == ["&"] or (lower in kinds.heads and following[:1] == ["of"]):
        return _is_capitalised(clues, position + 2)
    if lower in clues.lexicon["organisation_noun"]:  # "Party officials said"
        return False
    is_body = word in kinds.organisations or lower in clues.lexicon["legislature"]
    if is_body and _is_before_member(clues, position + 1):
        return True
    is_subject = not clues.lexicon["after_subject"].isdisjoint((*following[:1], " ".join(following)))
    signs = (
        kinds.is_personal(lower)
        or word in kinds.organisations
        or word in kinds.short_organisations
        or clues.places.knows(word),
        is_seen_capitalised,
        guess is not None,
        guess is not None and guess.size > 1,
        is_subject and lower[-1] != "s",
        word in kinds.short_organisations and clues.type_at(position + 1) == TITLE,
        is_seen_capitalised and following[:1] in (["'s"], [","]),
    )
    return sum(signs) > 1
