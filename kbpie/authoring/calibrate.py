"""Measuring each rule against a key, and keeping the result as its confidence."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import wrap

import yaml

from kbpie.corpus import Corpus
from kbpie.errors import Report, Where, error
from kbpie.files import read_text, replacing
from kbpie.library import BUILT_IN, Library, load_library
from kbpie.library.rule_schema import Rule
from kbpie.pipeline.engine import Engine, Job
from kbpie.pipeline.filling import Filler
from kbpie.pipeline.runner import Runner
from kbpie.progress import Progress, quietly
from kbpie.rules.compiler import PRIOR
from kbpie.slots.confidence import log_odds, probability
from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.queries import SlotQuery
from kbpie.tac.scoring import Key, Verdict
from kbpie.tac.scoring.review_key import ReviewKey

FILE_NAME = "confidences.yaml"
PRIOR_WEIGHT = 5
"""A rule's own `confidence:` counts for as much as this many judged facts."""
NOISY = 0.5
"""Below this confidence, a rule's facts fall under the default threshold."""

_HEADER = (
    "# Written by `kbpie patterns calibrate`, which replaces the values of the rules that it measures.\n"
)
_IS_RIGHT = {Verdict.CORRECT: True, Verdict.WRONG: False, Verdict.INEXACT: False}

Statement = tuple[str, ...]
"""Subject, slot, docid, filler, then the details."""


@dataclass
class Measure:
    prior: float
    given: int = 0
    """Facts, whether or not the key covers them."""
    right: set[Statement] = field(default_factory=set)
    wrong: list[Claim] = field(default_factory=list)
    shifts: list[float] = field(default_factory=list)
    """For each judged fact, what its signs add to the log-odds. Their errors are not the rule's."""

    @property
    def judged(self) -> int:
        return len(self.right) + len(self.wrong)

    @property
    def confidence(self) -> float:
        """That with which as many of its facts are expected to be right as are."""
        right = len(self.right) + PRIOR_WEIGHT * self.prior

        def expected(hundredths: float) -> float:
            odds = log_odds(hundredths / 100)
            return sum(probability(odds + shift) for shift in self.shifts) + PRIOR_WEIGHT * hundredths / 100

        return (1 + bisect_left(range(1, 99), right, key=lambda hundredths: expected(hundredths + 0.5))) / 100


def find_claims(
    runner: Runner[Engine],
    corpus: Corpus,
    queries: Sequence[SlotQuery],
    report: Report,
    progress: Progress = quietly,
) -> list[Claim]:
    """What every rule says, before facts are merged: about the queries, or else about anyone."""
    if not queries:
        jobs = map(Job, progress(corpus.records(), "documents"))
        return [claim for claims in runner.map(_claims, jobs) for claim in claims]
    return [
        Claim.of(fact, query.id)
        for query, sightings in Filler(runner, corpus, report, progress).sightings(queries)
        for sighting in sightings
        for fact in sighting.facts
    ]


def _claims(engine: Engine, jobs: Sequence[Job]) -> list[list[Claim]]:
    return [[Claim.of(f.to_fact(text.document)) for f in findings] for text, findings in engine.read(jobs)]


class Calibration:
    """For a user's folder, a built-in rule starts from what was measured for it, and not from a guess."""

    def __init__(self, engine: Engine) -> None:
        self._library = engine.library
        self._rules = {rule.id: rule for rule in engine.matcher.rules}
        self._is_users = engine.library.folder is not None and not _is_built_in(engine.library.folder)
        rules = engine.library.data.rules
        measured = _shipped_confidences(rules) if self._is_users else {}
        self.measures = {
            rule.id: Measure(measured.get(rule.id) or rule.confidence or PRIOR) for rule in rules
        }

    def add(self, claims: Iterable[Claim], key: Key) -> None:
        """A rule is counted once for each fact of each document."""
        stated: dict[Statement, dict[str, Claim]] = defaultdict(dict)
        for claim in sorted(claims, key=lambda claim: -(claim.confidence or 0)):
            if claim.rule in self.measures:
                stated[_statement(claim)].setdefault(claim.rule, claim)
        judged = judge_claims([next(iter(by_rule.values())) for by_rule in stated.values()], key)
        verdicts = {_statement(claim): is_right for claim, is_right in judged.items()}
        for statement, by_rule in stated.items():
            for id, claim in by_rule.items():
                measure = self.measures[id]
                measure.given += 1
                if statement in verdicts:
                    measure.shifts.append(
                        log_odds(claim.confidence or 0) - log_odds(self._rules[id].confidence)
                    )
                    if verdicts[statement]:
                        measure.right.add(statement)
                    else:
                        measure.wrong.append(claim)

    @property
    def judged(self) -> dict[str, Measure]:
        return {id: measure for id, measure in sorted(self.measures.items()) if measure.judged}

    def noisy(self) -> list[str]:
        return [id for id, measure in self.judged.items() if measure.confidence < NOISY]

    def dead(self) -> list[str]:
        """For a user's folder, only among the user's own rules."""
        dead = (id for id, measure in self.measures.items() if not measure.given)
        return sorted(id for id in dead if not (self._is_users and self._library.is_built_in("rules", id)))

    def redundant(self) -> dict[str, list[str]]:
        """Rules that can all be removed at no loss of a right fact, each with the rules that cover for it.

        A rule that adds a date or an organisation says more than a key judges, so it is never listed.
        """
        kept = {id: measure.right for id, measure in self.judged.items() if measure.confidence >= NOISY}
        spare = {}
        for id in sorted(kept, key=lambda id: (len(kept[id]), self.measures[id].confidence)):
            others = (facts for other, facts in kept.items() if other != id)
            adds_more = any(give.roles for give in self._rules[id].gives)
            if kept[id] and not adds_more and not kept[id].difference(*others):
                spare[id] = kept.pop(id)
        return {id: [other for other in kept if kept[other] & spare[id]] for id in sorted(spare)}

    def lines(self) -> Iterator[str]:
        width = max(map(len, ["rule", *self.judged]))
        yield f"{'rule':<{width}}  right  wrong  prior  confidence"
        for id, m in self.judged.items():
            yield f"{id:<{width}}{len(m.right):>7}{len(m.wrong):>7}{m.prior:>7.2f}{m.confidence:>12.2f}"
        yield f"\nNoisy (confidence under {NOISY}): {len(noisy := self.noisy())}"
        for id in noisy:
            yield f"  {id}  {self._library.where('rules', id)}"
            for claim in self.measures[id].wrong[:3]:
                yield f"    {claim.slot}({claim.entity}, {claim.filler}) in {claim.docid}"
                yield f"      {claim.justification}"
        yield f"\nRedundant (other rules give all their right facts): {len(redundant := self.redundant())}"
        yield from (f"  {id}, covered by {', '.join(others)}" for id, others in redundant.items())
        yield f"\nDead (gave no fact here): {len(dead := self.dead())}"
        yield from wrap(
            ", ".join(dead), 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
        )

    def write(self, path: Path) -> None:
        """What an earlier run measured for other rules is kept."""
        kept = {
            id: confidence
            for id, confidence in self._library.data.confidences.items()
            if id in self.measures and Path(self._library.where("confidences", id).file) == path
        }
        measured = {id: (one.confidence, len(one.right), one.judged) for id, one in self.judged.items()}
        write_confidences(path, measured, kept)


def write_confidences(
    path: Path, measured: dict[str, tuple[float, int, int]], kept: dict[str, float]
) -> None:
    """`measured` has each rule's confidence, its right facts and its judged ones."""
    entries = {id: f"{confidence:.2f}" for id, confidence in kept.items()}
    for id, (confidence, right, judged) in measured.items():
        entries[id] = f"{min(confidence, 0.99):.2f}  # {right} of {judged} right"
    with replacing(path) as stream:
        stream.write(f"{_HEADER}confidences:\n")
        for id in sorted(entries):
            key = yaml.safe_dump([id], default_flow_style=True, allow_unicode=True, width=10**6)
            stream.write(f"  {key.strip()[1:-1]}: {entries[id]}\n")


def confidences_file(library: Library) -> Path:
    """Where measurements go: the user's folder, or else the built-in patterns/."""
    folder = library.folder
    path = (BUILT_IN / "patterns" if folder is None or _is_built_in(folder) else folder) / FILE_NAME
    if path.exists() and _HEADER.strip() not in read_text(path):
        raise error(
            "calibrate did not write this file, so it will not replace it", Where(str(path)), "Move it."
        )
    for id in library.data.confidences:
        where = library.where("confidences", id)
        if Path(where.file) != path and Path(where.file).is_relative_to(path.parent):
            advice = "Give the rule a 'confidence:' instead."
            raise error(f"calibrate keeps all confidences in {FILE_NAME}", where, advice)
    return path


def _shipped_confidences(rules: Sequence[Rule]) -> dict[str, float | None]:
    """Of those that are built in, and neither amended nor replaced."""
    shipped = load_library().data
    as_shipped = {rule.id: rule for rule in shipped.rules}
    return {rule.id: shipped.confidences.get(rule.id) for rule in rules if rule == as_shipped.get(rule.id)}


def _is_built_in(folder: Path) -> bool:
    return folder.resolve() == (BUILT_IN / "patterns").resolve()


def _statement(claim: Claim) -> Statement:
    subject = claim.query or fold_filler(claim.entity)
    return subject, claim.slot, claim.docid, fold_filler(claim.filler), *sorted(claim.details.values())


def judge_claims(claims: list[Claim], key: Key) -> dict[Claim, bool]:
    """Right or wrong, where the key says. A labelled key says nothing of a slot that it never fills.

    A key calls a second answer redundant, so claims go in rounds that have one for each subject and slot.
    """
    turns = [claims]
    if not isinstance(key, ReviewKey):
        labelled = {slot for known in key.known() for slot in known.slot.split("|")}
        rivals = defaultdict(list)
        for claim in claims:
            if claim.slot in labelled:
                rivals[_statement(claim)[:2]].append(claim)
        turns = _in_turns(rivals.values())
    return {
        judgement.claim: _IS_RIGHT[judgement.verdict]
        for turn in turns
        for judgement in key.judge(turn, with_missed=False)
        if judgement.verdict in _IS_RIGHT
    }


def _in_turns(groups: Iterable[list[Claim]]) -> list[list[Claim]]:
    """The first of each group, then the second of each, and so on."""
    turns = defaultdict(list)
    for group in groups:
        for number, claim in enumerate(group):
            turns[number].append(claim)
    return list(turns.values())
