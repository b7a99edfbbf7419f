"""Trying a pattern that is in no file yet."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations

from kbpie.annotate.english import English
from kbpie.authoring.trial import Trial
from kbpie.corpus import Corpus, Document, Record, Span
from kbpie.errors import Problem, Report
from kbpie.library.gazetteer import alternatives
from kbpie.library.rule_schema import STATUSES, Rule, Status
from kbpie.pipeline.engine import Engine, Job
from kbpie.rules.compiled import Match
from kbpie.rules.pattern import Pattern
from kbpie.slots.finding import value_of

_KIND = re.compile(r"\s*(like|words|graph):\s*")
_ENDINGS = ("", "s", "d", "ed", "ing", "eds", "ings")


@dataclass(frozen=True)
class Captured:
    name: str
    value: str
    """The fullest name of an entity, the value of a date, or else the words."""
    offsets: Span


@dataclass(frozen=True)
class Result:
    docid: str
    offsets: Span
    sentence: str
    """With each capture in [brackets]."""
    captures: tuple[Captured, ...]
    status: Status


@dataclass(frozen=True)
class Search:
    """Work for a runner. `phrase` is a `like:` phrase, unless it starts with `words:` or `graph:`."""

    phrase: str

    def __call__(self, engine: Engine, jobs: Sequence[Job]) -> list[list[Result]]:
        found = _trial(engine, self.phrase).run(job.record for job in jobs)
        return [_results(text.document, matches) if text else [] for text, matches in found]

    def patterns(self, engine: Engine) -> list[Pattern]:
        return _trial(engine, self.phrase).rule.patterns

    def candidates(
        self, engine: Engine, corpus: Corpus, limit: int | None, report: Report
    ) -> Iterable[Record]:
        """The documents that hold one of the pattern's words; all of them if it has only captures."""
        triggers = [_trigger(pattern) for pattern in self.patterns(engine)]
        if not all(triggers):
            return corpus.records()
        lemmas = frozenset[str]().union(*triggers)
        words = sorted(spellings(lemmas, engine.parser.english))
        records = corpus.search({self.phrase: words}, limit and limit + 1).matches[self.phrase]
        if limit and len(records) > limit:
            message = f"more than {limit:,} documents hold the pattern's words; the rest are not read"
            report(Problem(message, advice="Raise --documents to read more.", is_warning=True))
        return sorted(records[:limit], key=lambda record: record.id)


@lru_cache(1)
def _trial(engine: Engine, phrase: str) -> Trial:
    kind = _KIND.match(phrase)
    written = {kind[1]: phrase[kind.end() :]} if kind else {"like": phrase}
    return Trial(engine, Rule.model_validate({"id": "PHRASE", "gives": [], **written}), STATUSES)


def _trigger(pattern: Pattern) -> frozenset[str]:
    """The lemmas of the required word that is likely to be rarest: the one whose shortest form is longest."""
    choices = [
        frozenset(max(key.lstrip("=").split(), key=len) for key in element.keys)
        for element in pattern.required
        if element.choices
    ]
    searchable = [lemmas for lemmas in choices if all(map(str.isalnum, lemmas))]
    return max(searchable, key=lambda lemmas: min(map(len, lemmas)), default=frozenset())


def spellings(lemmas: frozenset[str], english: English) -> set[str]:
    """Every word that has one of these lemmas, since an index holds words as they are written."""
    stems = {
        stem
        for lemma in lemmas
        for root in (lemma, lemma[:-1] + "i")
        for stem in (root, root[:-1], root + "e", root + root[-1], root + root[-1] + "e")
    }
    words = {stem + ending for stem in stems for ending in _ENDINGS}
    for _, forms, *_ in english.library.gazetteer("english/irregular_forms"):
        words.update(alternatives(forms))
    return {word for word in words if word and english.tokenizer.lemma(word) in lemmas}


def _is_reflexive(match: Match) -> bool:
    """Extraction drops a match that ties an entity to its own pronoun, as in "Acme sold its shares"."""
    mentions = [found.mention for name in match.pattern.captures for found in match.captures(name)]
    return any(
        one.form == "pronoun" and one.entity and one.entity is other.entity
        for one, other in permutations(mentions, 2)
    )


def _results(document: Document, matches: list[Match]) -> list[Result]:
    return list(dict.fromkeys(_result(document, match) for match in matches if not _is_reflexive(match)))


def _result(document: Document, match: Match) -> Result:
    taken = [(name, found) for name in match.pattern.captures for found in match.captures(name)]
    captures = tuple(
        Captured(name, value_of(found.mention), document.raw_span(found.mention.start, found.mention.end))
        for name, found in sorted(taken, key=lambda item: item[1].mention.start)
    )
    offsets = document.raw_span(match.sentence.start, match.sentence.end)
    return Result(document.id, offsets, _marked(match), captures, match.hit.status)


def _marked(match: Match) -> str:
    sentence = match.sentence
    captured = (found.mention for name in match.pattern.captures for found in match.captures(name))
    spans = {(one.first, one.last) for one in captured if one.sentence is sentence and one.last}
    pieces, position = [], sentence.start
    for first, last in sorted(spans or {(node.first, node.last) for node in match.hit.nodes if node.last}):
        if (start := sentence.starts[first]) >= position:
            pieces += [
                sentence.source[position:start],
                f"[{sentence.source[start : sentence.ends[last - 1]]}]",
            ]
            position = sentence.ends[last - 1]
    return "".join(pieces) + sentence.source[position : sentence.end]
