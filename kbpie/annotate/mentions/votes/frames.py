"""The clues to a name's type in the phrase that holds it: a list, an owner, a byline."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from operator import attrgetter

from kbpie.annotate.english import English
from kbpie.annotate.mentions.places import Places
from kbpie.annotate.text import Mention

_LIST_GAPS = ([","], ["and"], [",", "and"], ["or"], [",", "or"])
_FOLLOWING = {
    "achiever": "before-winner",
    "firm_verb": "before-firm-s-verb",
    "area_noun": "before-area",
    "reign_noun": "before-reign",
    "after_source": "before-source-word",
}
"""By lexicon: the clue that its words give just after a name."""
_LONGEST_LIST = 12


class NameFrames:
    def __init__(self, english: English, places: Places, nouns: Mapping[str, str]) -> None:
        """`nouns` says of what kind the things are that each noun describes."""
        self._lexicon, self._places = english.words, places
        self._following = {word: clue for name, clue in _FOLLOWING.items() for word in english.words[name]}
        self._lemma, self._is_irregular = english.tokenizer.lemma, english.tokenizer.is_irregular
        self._kinds = {self._lemma(noun): kind for noun, kind in nouns.items()}

    def clues(self, mention: Mention) -> Iterator[str]:
        mentions = mention.sentence.mentions
        own = bisect_left(mentions, mention.first, key=attrgetter("first"))
        names = [name for name in mentions[max(own - _LONGEST_LIST, 0) : own] if name.form == "name"]
        yield from self._of_list(mention, names)
        if clue := self._of_owner(mention, names[-1] if names else None):
            yield clue
        if clue := self._of_following(mention):
            yield clue
        lower, first = (
            mention.sentence.lower,
            mention.first - (mention.sentence.lower(mention.first - 1) == "the"),
        )
        if lower(first - 1) == "of" and lower(first - 2) in self._lexicon["area_noun"]:
            yield "after-area-of"
        elif not self._lexicon["before_source"].isdisjoint(
            (lower(first - 1), f"{lower(first - 2)} {lower(first - 1)}")
        ):
            yield "after-source-word"
        elif f"{lower(first - 2)} {lower(first - 1)}" in self._lexicon["before_earlier_post"]:
            yield "after-prior-to"

    def _of_list(self, mention: Mention, earlier: list[Mention]) -> Iterator[str]:
        """What opens the list speaks for each name in it: "firms such as A, B and C"."""
        lexicon, sentence, first = self._lexicon, mention.sentence, mention.first
        for name in reversed(earlier):
            if [word for word in sentence.lowers[name.last : first] if word != "the"] not in _LIST_GAPS:
                break
            first = name.first
        before = [
            word for word in sentence.lowers[max(first - 5, 0) : first] if word not in (",", "the", ":")
        ]
        if first < mention.first and not lexicon["before_organisation"].isdisjoint(
            (" ".join(before[-2:]), " ".join(before[-1:]))
        ):
            yield "listed-after-employer-word"
        for size in 2, 1:
            if " ".join(before[-size:]) in lexicon["before_examples"]:
                before = before[:-size]
                break
        if before and self._is_plural(before[-1]) and (kind := self._kinds.get(self._lemma(before[-1]))):
            yield f"among-{kind}-nouns"

    def _is_plural(self, noun: str) -> bool:
        return noun.endswith("s") or self._is_irregular(noun)

    def _of_owner(self, mention: Mention, previous: Mention | None) -> str | None:
        """From the pronoun or the name just before it."""
        sentence, lexicon = mention.sentence, self._lexicon
        if sentence.lower(mention.first - 1) in lexicon["possessive_pronoun"]:
            return "after-its-or-our"
        if mention.first == 1 and sentence.lowers[0] in lexicon["about_word"]:
            return "after-about"
        if previous is None:
            return None
        gap = " ".join(sentence.lowers[previous.last : mention.first]).removesuffix(" the")
        if gap in ("'s", "'"):
            return (
                "after-possessive-place" if self._places.is_wide(previous.cased) else "after-possessive-name"
            )
        if previous.last - previous.first > 1 and previous.words[0].lower() in lexicon["people/given_names"]:
            if gap == "," and mention.last == len(sentence.words) and previous.first < 2:
                return "ends-byline"
            if gap in lexicon["employer_link"] or gap == "from":
                return f"after-full-name-{'of' if gap in ('of', 'from') else 'at'}"
        return None

    def _of_following(self, mention: Mention) -> str | None:
        lexicon, lower, last = self._lexicon, mention.sentence.lower, mention.last
        word = lower(last + (lower(last) == "'s"))
        if word in lexicon["trademark_sign"] or (
            mention.cased.endswith("TM") and not mention.cased.isupper()
        ):
            return "trademarked"
        if lower(last) == "-":
            return "before-owned" if lower(last + 1) in lexicon["agent_participle"] else None
        if word in lexicon["company_officer"] or word in lexicon["body_insider"]:
            return "before-officer"
        return self._following.get(lower(last))
