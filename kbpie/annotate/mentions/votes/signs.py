"""How sure each name's span and type are, from 0 to 1, for weighing the confidence of a fact."""

from collections.abc import Iterator, Mapping

from kbpie.annotate.mentions.guesses import Guess
from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.type_names import ORG, PER, PLACE
from kbpie.annotate.mentions.votes.election import Election
from kbpie.annotate.text import Mention

_BY_CLUES = {
    "name-is-lone-unknown": ("unknown-word", "spelt-like-place", "spelt-like-surname", "inner-capital"),
    "name-is-english": ("english-word", "english-word-in-capitals", "all-english-words"),
    "name-is-a-field": ("all-fields-of-work", "field-head", "ampersand-in-english", "trade-head-in-english"),
    "name-is-a-scheme-or-building": ("scheme-head", "building-head", "thing-head"),
    "name-only-in-headings": ("only-in-headings", "english-only-in-headings"),
}
"""By sign: the clues of the type's vote that set it."""
_PLAIN_FORMS = {"opens-with-given-name", "ends-in-surname"}, {"legal-suffix"}, {"body-head"}
"""The clues with which two words are a whole name, whatever the model says."""


def leave_signs(election: Election, guesses: Mapping[Mention, Guess | None], kinds: NameWords) -> None:
    mentions, clues = election.mentions, election.clues
    signs = {sign: 1.0 for sign, own in _BY_CLUES.items() if not clues.keys().isdisjoint(own)}
    if "one-word" not in clues or "short-for-per" in clues or "short-for-org" in clues:
        signs.pop("name-is-lone-unknown", None)
    if doubt := round(1 - election.share, 2):
        signs["name-type-doubt"] = doubt
    is_plain = len(mentions[0].words) == 2 and any(clues.keys() >= own for own in _PLAIN_FORMS)
    is_plain |= "before-state" in election.context and election.winner == PLACE
    if not is_plain and not any(_agrees(mention, guesses[mention]) for mention in mentions):
        signs["name-span-unconfirmed"] = 1.0
    if "after-mr-or-ms" in election.context or "mr-and-last-word" in clues:
        signs["name-has-courtesy-title"] = 1.0
    for mention in mentions:
        mention.signs.update(signs, **dict.fromkeys(_of_edges(mention, kinds), 1.0))
        words, first, last = mention.sentence.words, mention.first, mention.last
        if last < len(words) and words[last] in "&/(-" and mention.sentence.lower(last + 1)[:1].isalpha():
            mention.signs["name-may-go-on"] = float(words[last] != "(" and words[last + 1][0].isupper())
        elif first > 1 and words[first - 1] in "&/-":
            mention.signs["name-may-go-on"] = float(words[first - 2][0].isupper())


def _of_edges(mention: Mention, kinds: NameWords) -> Iterator[str]:
    """What stands beside a name may be more of it, or show that it is none."""
    sentence, first, last = mention.sentence, mention.first, mention.last
    before, after = sentence.lower(first - 1), sentence.lower(last)

    def is_loose_capital(position: int) -> bool:
        if not 0 <= position < len(sentence.words) or not sentence.words[position][0].isupper():
            return False
        return sentence.lowers[position] not in kinds.lexicon["beside_name"] and not any(
            other.first <= position < other.last for other in sentence.mentions if other.form != "name"
        )

    if is_loose_capital(first - 1) or is_loose_capital(last):
        yield "name-beside-capital"
    if (
        mention.type == ORG
        and after == "of"
        and not kinds.is_legal_form(sentence.words[last - 1])
        and is_loose_capital(last + 1 + (sentence.lower(last + 1) == "the"))
    ):
        yield "organisation-before-of"
    elif mention.type == ORG and after == "(":
        yield "organisation-before-bracket"
    elif mention.type == PER and before in kinds.lexicon["article"]:
        yield "person-after-article"


def _agrees(mention: Mention, guess: Guess | None) -> bool:
    """The model or a list has the same words, give or take an article before and a mark after."""
    return guess is not None and mention.first - guess.first in (0, 1) and guess.last - mention.last in (0, 1)
