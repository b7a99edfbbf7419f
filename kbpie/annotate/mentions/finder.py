"""All the mentions of a document, found before any sentence is parsed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kbpie.annotate.english import English
from kbpie.annotate.mentions import other_senses
from kbpie.annotate.mentions.casing import CaseRestorer
from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.dated import dates_by_sentence
from kbpie.annotate.mentions.excerpts import Excerpts
from kbpie.annotate.mentions.guesses import Guess, Guesser, Guesses, KnownName
from kbpie.annotate.mentions.in_sentence import SentenceMentions
from kbpie.annotate.mentions.listed import ListedMentions
from kbpie.annotate.mentions.names.edges import cut_heading_words, drop_stray_words, keep_possessives
from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.place_levels import PlaceLevels
from kbpie.annotate.mentions.places import Places
from kbpie.annotate.mentions.type_names import NAME
from kbpie.annotate.mentions.usage import Usage
from kbpie.annotate.mentions.votes.election import Election, NameTyper
from kbpie.annotate.mentions.votes.signs import leave_signs
from kbpie.annotate.model.model import Entities
from kbpie.annotate.text import Annotated, Mention, Sentence
from kbpie.annotate.trace import Step, run
from kbpie.dates import DateFinder
from kbpie.names import Names


@dataclass(slots=True)
class Draft:
    """A document whose sentences have their mentions, while its names are mended and typed."""

    sentences: list[Sentence]
    usage: Usage
    guesses: dict[Sentence, Guesses]
    known: Sequence[KnownName]
    names: list[Mention]
    elections: list[Election] = field(default_factory=list)


class MentionFinder:
    def __init__(self, english: English, listed: ListedMentions, names: Names) -> None:
        self._kinds, self.places = kinds, places = NameWords(english), Places(english)
        self._library, self._listed = english.library, listed
        self._guesser = Guesser(english)
        self._in_sentence = SentenceMentions(listed)
        self._typer = NameTyper(english, kinds, places, names)
        self.excerpts = Excerpts(english)
        self.casing = CaseRestorer(english, kinds, places)
        levels = PlaceLevels(english, places)
        self._steps: list[Step[[Draft]]] = [
            Step(
                "own-possessive", "elsewhere the name has its 's", lambda draft: keep_possessives(draft.names)
            ),
            Step(
                "heading-words",
                "in running text the name lacks these words",
                lambda draft: cut_heading_words(draft.names, kinds),
            ),
            Step(
                "stray-word",
                "elsewhere the name lacks this first or last word",
                lambda draft: drop_stray_words(draft.names, kinds, places),
            ),
            Step("name-type", "the vote on this name in the whole document", self._elect),
            Step(
                "short-name",
                "a trade's word is also a surname or a firm's name here",
                lambda draft: other_senses.retype_short_names(draft.sentences, draft.names, kinds),
            ),
            Step(
                "relative's-name",
                "a given name in a list of relatives",
                lambda draft: other_senses.retype_given_names(draft.sentences, kinds),
            ),
            Step(
                "letters-after-name",
                "a degree, an honour or a seat trails a person's name",
                lambda draft: other_senses.trail_letters(draft.names, kinds),
            ),
            Step("other-sense", "an ambiguous word is no noun here", self._drop_other_senses),
            Step(
                "place-level",
                "a town, state or country, and the wider places after it",
                lambda draft: levels.assign(draft.sentences),
            ),
        ]

    @cached_property
    def _dates(self) -> DateFinder:
        return DateFinder(self._library)

    def find(
        self,
        text: Annotated,
        entities: dict[Sentence, Entities],
        known: Sequence[KnownName],
        *,
        dated: bool = True,
    ) -> list[Election]:
        """Leaves the mentions on the sentences, and returns the vote on each name's type."""
        sentences, usage = text.sentences, Usage(text.sentences, self._kinds)
        dates = dates_by_sentence(text, self._dates) if dated else {}
        guesses = dict(zip(sentences, self._guesser.guess(sentences, entities, known, usage), strict=True))
        for sentence, own in guesses.items():
            self._in_sentence.find(
                Clues(self._kinds, self.places, usage, sentence, own, dates.get(sentence, []))
            )
        names = [mention for sentence in sentences for mention in sentence.mentions if mention.form == "name"]
        also_listed = {name: name.types[1:] for name in names if len(name.types) > 1}
        draft = Draft(sentences, usage, guesses, known, names)
        run(self._steps, sentences, draft)
        for name, types in also_listed.items():
            name.types += types
        return draft.elections

    def _elect(self, draft: Draft) -> None:
        guesses: dict[Mention, Guess | None] = {
            name: draft.guesses[name.sentence].covering(name.first, name.last) for name in draft.names
        }
        told = {name.text.lower(): name.kind for name in draft.known if name.kind != NAME}
        draft.elections = self._typer.assign(guesses, told, draft.usage)
        for election in draft.elections:
            leave_signs(election, guesses, self._kinds)

    def _drop_other_senses(self, draft: Draft) -> None:
        for sentence in draft.sentences:
            sentence.mentions = self._listed.without_other_senses(sentence.mentions)
