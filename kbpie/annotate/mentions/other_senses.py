"""Listed words that turn out, once names have their types, to be names or something else."""

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.type_names import NATIONALITY, ORG, PER, RELIGION, TITLE
from kbpie.annotate.text import Mention, Sentence

_LIST_MARKS = (",", "and")


def retype_short_names(sentences: list[Sentence], names: list[Mention], kinds: NameWords) -> None:
    """A trade is a name where the document has a person or a firm so called: "Baker", "Ranger Inc."."""
    short_names = {}
    for name in names:
        if name.last - name.first > 1:
            words, lowers = name.sentence.words, name.sentence.lowers
            if name.type == PER and lowers[name.last - 1] in kinds.surnames:
                short_names[words[name.last - 1]] = PER
            elif lowers[name.last - 1] in kinds.legal and lowers[name.first] in kinds.lexicon["titles"]:
                short_names[words[name.first]] = ORG
    for sentence in sentences:
        for mention in sentence.mentions:
            if mention.form == "value" and (type := short_names.get(sentence.words[mention.first])):
                is_word = mention.last - mention.first == 1 and mention.timex is None and not mention.trailing
                is_followed = any(other.first == mention.last for other in sentence.mentions)
                if (
                    is_word
                    and not is_followed
                    and sentence.lower(mention.first - 1) not in kinds.lexicon["article"]
                ):
                    mention.types, mention.form = (type,), "name"


def retype_given_names(sentences: list[Sentence], kinds: NameWords) -> None:
    """In a list of relatives, "Mason" and "Finn" are no trade or nationality."""
    for sentence in sentences:
        for mention in () if kinds.relatives.isdisjoint(sentence.lowers) else sentence.mentions:
            before, after = sentence.lower(mention.first - 1), sentence.lower(mention.last)
            is_listed = (before in _LIST_MARKS or before in kinds.relatives) and after in (
                *_LIST_MARKS,
                ".",
                ";",
            )
            is_given = mention.cased.istitle() and mention.cased.lower() in kinds.given
            if is_listed and is_given and mention.type in (TITLE, NATIONALITY, RELIGION):
                mention.types, mention.form = (PER,), "name"


def trail_letters(names: list[Mention], kinds: NameWords) -> None:
    """Degrees, honours and the letters of a seat trail a person's name: "Ann Lee MP", "Ann Lee, OBE, DDS"."""
    for name in names:
        last = name.last
        while name.type == PER and (end := _end_of_letters(name.sentence, last, kinds)):
            last = end
        lower = name.sentence.lower
        is_verb = lower(last + 1).endswith("ed") or lower(last + 1) in kinds.lexicon["after_clause_subject"]
        closes_aside = last > name.last and lower(name.last) == lower(last) == "," and is_verb
        name.trailing = last + closes_aside - name.last


def _end_of_letters(sentence: Sentence, position: int, kinds: NameWords) -> int | None:
    letters = position + (sentence.lower(position) == ",")
    if letters >= len(sentence.words) or sentence.words[letters] == sentence.lowers[letters]:
        return None
    lower, lexicon = sentence.lowers[letters], kinds.lexicon
    there = next((mention for mention in sentence.mentions if mention.first == letters), None)
    if sentence.words[letters].istitle() and "." not in lower:
        return None
    if lower in lexicon["seat_letters"]:  # "Ann Lee, MP for Leeds" has a title
        is_letters = letters == position and sentence.lower(letters + 1) not in lexicon["remit_link"]
    elif there:
        is_letters = lower in lexicon["qualification"] and there.form != "name" and there.last == letters + 1
        is_letters = is_letters and not (there.type == TITLE and sentence.lower(letters + 1) == "of")
    else:
        is_abbreviation = (sentence.words[letters].isupper() or lower.count(".") > 1) and len(lower) > 1
        is_unlisted = letters > position and is_abbreviation and lower not in kinds.common
        is_letters = is_unlisted or lower in lexicon["qualification"]
    return letters + 1 + (sentence.lower(letters + 1) == "®") if is_letters else None
