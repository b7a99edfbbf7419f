"""The steps that find the mentions of one sentence, in order. Names get their types later."""

from dataclasses import replace
from operator import attrgetter

from kbpie.annotate.mentions.clues import Clues, each_span
from kbpie.annotate.mentions.dated import add_dates, free_opening_dates
from kbpie.annotate.mentions.listed import ListedMentions
from kbpie.annotate.mentions.names import boundaries, spans
from kbpie.annotate.mentions.names.name_words import mark_name_words
from kbpie.annotate.mentions.names.public_bodies import add_public_bodies
from kbpie.annotate.mentions.names.runs import find_runs
from kbpie.annotate.mentions.names.titles import without_titles
from kbpie.annotate.mentions.posts import senses
from kbpie.annotate.mentions.posts.boards import mark_inner_bodies
from kbpie.annotate.mentions.posts.degrees import mark_subjects
from kbpie.annotate.mentions.posts.forms import read_posts, take_prefixes
from kbpie.annotate.mentions.posts.signs import leave_title_signs
from kbpie.annotate.mentions.type_names import NAME
from kbpie.annotate.text import Mention, Sentence
from kbpie.annotate.trace import Step, run

_VALUE_STEPS: list[Step[[Clues]]] = [
    Step("date", "the date finder reads these words as a date", add_dates),
    Step("date-opens-name", "a year or a day is the first word of a name", free_opening_dates),
    Step("inner-body", "a board or a committee with no name of its own", mark_inner_bodies),
    Step("degree-subject", "what a degree is in", mark_subjects),
    Step("idiom", "a word for a job ends a set phrase that is none", senses.drop_idioms),
    Step("title-as-verb", "a word for a job is the verb of its clause", senses.drop_verbs),
    Step("title-letters", "letters that may stand for a job have no holder or employer", senses.drop_letters),
    Step("title-as-name", "capitals show that a word for a job is a name", senses.drop_names),
    Step("playing-position", "a word between a team and a name is a title", senses.add_positions),
    Step("title-by-form", "a word for a job takes in its rank, field and remit", read_posts),
    Step("title-prefix", "a prefix and its hyphen belong to the title", take_prefixes),
]
_NAME_STEPS: list[Step[[Clues]]] = [
    Step("name-word", "which capitals are those of names", mark_name_words),
    Step("capital-run", "capitalised words, and the small words that join them", find_runs),
    Step("title-apart", "a title beside a name is no part of it", each_span(without_titles)),
    Step(
        "description-apart",
        "nor is a nationality or religion that describes it",
        each_span(boundaries.without_descriptions, 2),
    ),
    Step("hyphenated-pair", "a hyphen joins two places or parties", each_span(boundaries.split_pair, 3)),
    Step("two-names", "one name ends and another begins", each_span(boundaries.split_neighbours, 2)),
    Step("loose-end", "a linking word, party or degree at the edge of a name", each_span(spans.trim, 2)),
    Step(
        "place-proper",
        "a known place, without its compass point or 'City of'",
        each_span(spans.narrow_place, 2),
    ),
    Step(
        "no-name",
        "a letter, degree, nationality, listed phrase or bare word for a body",
        spans.drop_non_names,
    ),
    Step("name-widened", "a particle or an ordinal belongs to the name", each_span(spans.widen)),
    Step("public-body", "a place or a nationality and a body in lower case make a name", add_public_bodies),
    Step(
        "other-script",
        "a name is repeated in brackets, in letters that have no case",
        spans.add_other_scripts,
    ),
    Step(
        "listed-phrase",
        "a phrase of a user's type cuts the name that holds it",
        each_span(spans.around_firm_phrases, 2),
    ),
]


class SentenceMentions:
    def __init__(self, listed: ListedMentions) -> None:
        self._listed = listed
        opening: Step[[Clues]] = Step(
            "listed", "a gazetteer, a type's words or its expression has this", self._add_listed
        )
        closing: list[Step[[Clues]]] = [
            Step("name-over-value", "a name replaces the listed words inside it", _settle),
            Step("modifier", "a listed phrase takes in the modifiers before it", self._extend),
            Step("title-signs", "how sure a title's own words make it", leave_title_signs),
        ]
        self._without_names = [opening, *_VALUE_STEPS, *closing]
        self._steps = [opening, *_VALUE_STEPS, *_NAME_STEPS, *closing]
        self._traced = [*map(_shown, [opening, *_VALUE_STEPS, *_NAME_STEPS]), *closing]

    def find(self, clues: Clues) -> None:
        sentence = clues.sentence
        if sentence.block.kind == "author":
            sentence.mentions = [_author(sentence)]
        elif sentence.notes is not None:
            run(self._traced, [sentence], clues)
        else:
            run(self._steps if _may_have_names(clues) else self._without_names, (), clues)

    def _add_listed(self, clues: Clues) -> None:
        clues.values = self._listed.find(clues.sentence)
        clues.value_at = {at: value for value in clues.values for at in range(value.first, value.last)}

    def _extend(self, clues: Clues) -> None:
        clues.sentence.mentions = self._listed.extend(clues.sentence.mentions)


def _may_have_names(clues: Clues) -> bool:
    if clues.guesses.likely or clues.guesses.known or clues.named or len(clues.capitals) > 1:
        return True
    return any(at or clues.lowers[0] not in clues.lexicon["never_in_a_name"] for at in clues.capitals)


def _shown(step: Step[[Clues]]) -> Step[[Clues]]:
    """The same step, leaving its work so far on the sentence, where a trace can see it."""

    def apply(clues: Clues) -> None:
        step.apply(clues)
        clues.sentence.mentions = clues.values + clues.names()

    return replace(step, apply=apply)


def _settle(clues: Clues) -> None:
    """Leave the names and the remaining values on the sentence, in order and without overlaps."""
    names = clues.names()
    for name in names:
        if not clues.value_at.keys().isdisjoint(tokens := range(name.first, name.last)):
            for value in spans.firm_values(clues, name.first, name.last):
                if (value.first, value.last) == (name.first, name.last) and value.timex is None:
                    name.types += value.types
            clues.clear(tokens)
    kept: list[Mention] = []
    for mention in sorted(names + clues.values, key=attrgetter("first")):
        if not kept or mention.first >= kept[-1].last:
            kept.append(mention)
    clues.sentence.mentions = kept


def _author(sentence: Sentence) -> Mention:
    """The name in `"Ann Lee" <ann@example.org>` or `ann@example.org (Ann Lee)`."""
    words = sentence.words
    first, last = 0, len(words)
    if "<" in words[1:]:
        last = words.index("<", 1)
    elif "@" in words and words[-1] == ")" and "(" in words[:-2]:
        first, last = words.index("(") + 1, last - 1
    if last - first > 2 and words[first] == words[last - 1] == '"':
        first, last = first + 1, last - 1
    return Mention(sentence, first, last, (NAME,), "name")
