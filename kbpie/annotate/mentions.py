"""All the mentions of a document, found before any sentence is parsed."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kbpie.annotate.casing import CaseRestorer
from kbpie.annotate.english import English
from kbpie.annotate.listed import ListedMentions
from kbpie.annotate.model import Entities
from kbpie.annotate.name_spans import Guess, NameSpans
from kbpie.annotate.name_types import NameTyper
from kbpie.annotate.phrases import Phrases
from kbpie.annotate.places import Places
from kbpie.annotate.text import Annotated, Mention, Sentence
from kbpie.dates import DateFinder
from kbpie.names import Names

_MODEL_TYPES = {"PERSON": "PER", "ORG": "ORG", "GPE": "PLACE", "LOC": "PLACE"} | dict.fromkeys(
    ("FAC", "EVENT", "PRODUCT", "WORK_OF_ART", "LAW"), "NAME"
)
_OPINIONS = 2
"""How many of a name's sentences the model reads. The rest take their type from those."""


@dataclass(frozen=True)
class KnownName:
    """A name that the caller is looking for, and so knows to be one."""

    text: str
    type: str | None = None


class MentionFinder:
    def __init__(self, english: English, listed: ListedMentions, names: Names) -> None:
        self._english = english
        self._places = Places(english)
        self._listed = listed
        self._typer = NameTyper(english, self._places, names)
        self._dates = DateFinder(english.library)
        self.casing = CaseRestorer(english, self._places)
        self._famous: Phrases[str] = Phrases()
        countries = english.library.lexicon("places/countries")
        for type, famous in ("ORG", sorted(english.organisations)), ("PLACE", countries):
            for name in famous:
                if " " in name:
                    self._famous.add(english.tokenizer.words(name), type)

    def needing_model(self, text: Annotated) -> Iterator[Sentence]:
        """The sentences that hold a capitalised word which the model has not yet seen often in this document."""
        ordinary = self._english.words["never_a_name"]
        seen: Counter[tuple[str, str]] = Counter()
        for sentence in text.sentences:
            words = sentence.words
            pairs = {
                (word, following if following[0].isupper() else "")
                for word, lower, following in zip(words, sentence.lowers, [*words[1:], "."], strict=True)
                if word != lower and lower not in ordinary
            }
            if any(seen[pair] < _OPINIONS for pair in pairs):
                seen.update(pairs)
                yield sentence

    def find(self, text: Annotated, entities: dict[Sentence, Entities], known: Sequence[KnownName]) -> None:
        sought: Phrases[str] = Phrases()
        for name in known:
            sought.add(self._english.tokenizer.words(name.text.lower()), name.type or "NAME")
        capitalised = {
            word for sentence in text.sentences for word in sentence.words[1:] if word[0].isupper()
        }
        dates = self._find_dates(text)
        guessed: dict[Mention, Guess | None] = {}
        after_title: set[Mention] = set()
        for sentence in text.sentences:
            guesses = self._guesses(sentence, entities.get(sentence, []), sought)
            self._find_in(sentence, guesses, dates[sentence], capitalised)
            previous = None
            for mention in sentence.mentions:
                if mention.form == "name":
                    guessed[mention] = _best_guess(mention, guesses)
                    if previous and previous.type == "TITLE" and previous.last == mention.first:
                        after_title.add(mention)
                previous = mention
        self._typer.assign(
            guessed, after_title, {name.text.lower(): name.type for name in known if name.type}
        )
        surnames = {
            mention.words[-1] for mention in guessed if mention.type == "PER" and len(mention.words) > 1
        }
        for sentence in text.sentences:
            _retype_surnames(sentence, surnames)
            self._places.assign_levels(sentence)

    def _find_dates(self, text: Annotated) -> dict[Sentence, list[Mention]]:
        document, sentences = text.document, text.sentences
        starts = [sentence.start for sentence in sentences]
        found: dict[Sentence, list[Mention]] = defaultdict(list)
        anchors = [(block.start, block.date and block.date.day) for block in document.blocks]
        for timex in self._dates.find(document.text, anchors):
            sentence = sentences[bisect_right(starts, timex.start) - 1]
            first, last = bisect_right(sentence.ends, timex.start), bisect_left(sentence.starts, timex.end)
            if first < last and not (found[sentence] and found[sentence][-1].last > first):
                type = "DATE" if timex.kind == "date" else "DURATION"
                found[sentence].append(Mention(sentence, first, last, (type,), timex=timex))
        return found

    def _guesses(self, sentence: Sentence, entities: Entities, sought: Phrases[str]) -> list[Guess]:
        """Later ones take precedence."""
        guesses = [
            Guess(_MODEL_TYPES[label], first, last)
            for label, first, last in entities
            if label in _MODEL_TYPES
        ]
        common = self._english.words["english/common_words"]
        known = list(self._famous.longest(sentence.words)) + [
            (first, last, types)
            for first, last, types in sought.longest(sentence.lowers)
            if not (sentence.cased(first, last).islower() and common.issuperset(sentence.lowers[first:last]))
        ]
        return guesses + [Guess(types[0], first, last, known=True) for first, last, types in known]

    def _find_in(
        self, sentence: Sentence, guesses: list[Guess], dates: list[Mention], capitalised: set[str]
    ) -> None:
        if sentence.block.kind == "author":
            sentence.mentions = [Mention(sentence, 0, len(sentence.words), ("NAME",), "name")]
            return
        values = self._listed.find(sentence)
        exact = [mention for mention in values if mention.type in ("STATED_AGE", "URL")]
        named = {
            i
            for guess in guesses
            if guess.known or guess.type == "PER"
            for i in range(guess.first, guess.last)
        }
        dates = [
            date for date in _clear_of(dates, exact) if not named.issuperset(range(date.first, date.last))
        ]
        values = _clear_of(values, dates)
        taken = {i for mention in (*dates, *exact) for i in range(mention.first, mention.last)}
        spans = NameSpans(self._english, self._places, self._listed, sentence, guesses).find(
            taken, values, capitalised
        )
        names = [Mention(sentence, first, last, ("NAME",), "name") for first, last in spans]
        found = sorted([*names, *_clear_of([*dates, *values], names)], key=lambda mention: mention.first)
        sentence.mentions = self._listed.extend(found)


def _clear_of(mentions: list[Mention], others: list[Mention]) -> list[Mention]:
    if not others:
        return mentions
    used = {i for other in others for i in range(other.first, other.last)}
    return [mention for mention in mentions if used.isdisjoint(range(mention.first, mention.last))]


def _best_guess(mention: Mention, guesses: list[Guess]) -> Guess | None:
    """The guess that covers most of the name, if it covers half."""
    size = mention.last - mention.first
    for guess in guesses:
        if 2 * (min(guess.last, mention.last) - max(guess.first, mention.first)) >= size:
            return guess
    return None


def _retype_surnames(sentence: Sentence, surnames: set[str]) -> None:
    """Once there is an Ann Baker, "Baker" alone is no longer a trade."""
    for mention, following in zip(sentence.mentions, [*sentence.mentions[1:], None], strict=False):
        is_word = (
            mention.form == "value" and mention.last == mention.first + 1 and mention.words[0] in surnames
        )
        if is_word and not (following and following.first == mention.last and following.form == "name"):
            mention.types, mention.form = ("PER",), "name"
