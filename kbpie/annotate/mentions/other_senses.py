"""Listed words that turn out, once names have their types, to be names or something else."""

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.type_names import NATIONALITY, ORG, PER, RELIGION, TITLE
from kbpie.annotate.text import Mention, Sentence

_LIST_MARKS = (",", "and")


def retype_short_names(sentences: list[Sentence], names: list[Mention], kinds: NameWords) -> None:
    """Once there is an Ann Baker or a Ranger Inc., "Baker" and "Ranger" alone are no longer trades."""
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


def pass_over_seats(names: list[Mention], kinds: NameWords) -> None:
    """The letters of a seat straight after a person's name trail it: "Ann Lee MP was born"."""
    for name in names:
        lower = name.sentence.lower
        is_seat = lower(name.last) in kinds.lexicon["seat_letters"] and name.type == PER
        if is_seat and lower(name.last + 1) not in kinds.lexicon["remit_link"]:
            name.trailing = 1
