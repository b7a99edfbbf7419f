"""Fit the votes in patterns/english/reference_votes.yaml on the read parts of the labelled sets.

No set labels coreference. But where a rule takes a pronoun, a description or a shared surname, each
candidate would give another fact, and the labels say which of those facts are true.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize

from benchmarks.pool import write_pool
from benchmarks.real import write_part
from benchmarks.sets import argument_parser, is_unread, print_table, real_scorer, show
from kbpie.annotate.coreference.choosing import AntecedentBallot, Choice
from kbpie.annotate.coreference.discourse import is_named
from kbpie.annotate.text import Entity, Sentence
from kbpie.corpus import Record, open_corpus
from kbpie.library import BUILT_IN
from kbpie.pipeline.engine import Engine, Job, Settings
from kbpie.pipeline.runner import Runner
from kbpie.slots.finding import Finding
from kbpie.tac.claims import Claim
from kbpie.tac.kinds import Kind
from kbpie.tac.queries import read_slot_queries
from kbpie.tac.scoring.judgement import Verdict
from kbpie.tac.scoring.keys import read_key

QUERY_SETS = "sf-newswire", "sf-business", "sf-mixed", "sf-knowledgenet", "sf-dwie"
LINE = re.compile(r"(?m)^  ([\w-]+\.[\w-]+): +\S+ +# (-?[\d.]+)")
"""A vote, its weight, and in a comment the weight that was expected of it."""
PULL = 3.0
"""How strongly a weight is held to the expected one, which is all that speaks for rare votes."""
LABELLED = 0.8
"""How often a fact with the right antecedent is among the labels."""

Judge = Callable[[str, str, str, str], bool | None]
"""By document, slot, entity and filler: whether the fact is true, or None if the labels do not cover it."""


class Case(NamedTuple):
    kind: str
    votes: np.ndarray
    """A row for each candidate."""
    chances: np.ndarray
    """For each: how likely the labels would be as they are, if it were the antecedent."""


def real_labels(sets: Path, files: list[Path]) -> tuple[list[Record], Judge]:
    scorer = real_scorer(sets)
    labels = scorer.read_set(files[0].parent)[0]

    def judge(docid: str, slot: str, entity: str, filler: str) -> bool | None:
        pair = scorer.canonical(entity), scorer.canonical(filler)
        fact = (scorer.INVERSE[slot], *pair[::-1]) if slot in scorer.INVERSE else (slot, *pair)
        marks = {label.mark for label in labels[docid] if label.fits(*fact)}
        return bool(marks) if slot in scorer.SLOTS and marks != {"?"} else None

    records = open_corpus(files, report=show).records()
    return [record for record in records if not is_unread(record.id)], judge


def query_labels(folder: Path, engine: Engine) -> tuple[list[Record], Judge]:
    queries = [q for q in read_slot_queries(folder / "queries.xml", engine.library) if not is_unread(q.docid)]
    key = read_key(
        folder / "key.tsv", engine.library, read_slot_queries(folder / "queries.xml", engine.library)
    )
    asked = defaultdict(list)
    for query in queries:
        asked[query.docid].append(query)

    def judge(docid: str, slot: str, entity: str, filler: str) -> bool | None:
        for query in asked[docid]:
            if engine.names.same(query.name, entity, query.type) and slot[:3] == query.type.lower():
                verdict = key.judge([Claim(slot, docid, query.name, filler, Kind.FILL, query.id)])[0].verdict
                return {Verdict.CORRECT: True, Verdict.WRONG: False}.get(verdict)
        return None

    records = open_corpus([folder / "docs.sgml"], report=show).records()
    return [record for record in records if record.id in asked], judge


def cases(engine: Engine, records: list[Record], judge: Judge, ids: list[str]) -> Iterator[Case]:
    ballots: dict[tuple[Sentence, int], AntecedentBallot] = {}
    kinds = {id.partition(".")[0] for id in ids}
    decide = AntecedentBallot.decide

    def decide_for_someone(
        ballot: AntecedentBallot, sentence: Sentence, first: int, last: int
    ) -> Choice | None:
        """Where nobody wins, rules would not fire, and nothing could be learnt."""
        choice = decide(ballot, sentence, first, last)
        named = [entity for entity, _ in ballot.ranking() if entity and is_named(entity)]
        if ballot.id not in kinds or not named:
            return choice
        ballots[sentence, first] = ballot
        return choice if choice and is_named(choice.entity) else Choice(named[0], 0.1)

    with patch.object(AntecedentBallot, "decide", decide_for_someone):
        readings = list(Runner(engine, lambda problem: None).map(Engine.read, map(Job, records)))
    for text, findings in readings:
        resting = defaultdict(list)
        for finding in findings:
            for mention in {finding.entity.mention, finding.filler.mention}:
                is_reference = mention.form != "name" or "reference-by-shared-name" in mention.signs
                if is_reference and finding.match and finding.match.sentence is mention.sentence:
                    resting[mention.sentence, mention.first].append(finding)
        for place in resting.keys() & ballots.keys():
            ballot = ballots[place]
            truths = [
                _truth(judge, text.document.id, resting[place], place, entity) for entity in ballot.scores
            ]
            if any(truth is not None for truth in truths):
                yield _case(ballot, truths, ids)


def _truth(
    judge: Judge, docid: str, findings: list[Finding], place: tuple[Sentence, int], entity: Entity | None
) -> bool | None:
    """Whether any of the findings is true with the entity in place of the reference."""
    if entity is None or not is_named(entity):
        return None
    verdicts = set()
    for finding in findings:
        is_entity = (finding.entity.mention.sentence, finding.entity.mention.first) == place
        pair = (
            (entity.name.text, finding.filler_text) if is_entity else (finding.entity_name, entity.name.text)
        )
        verdicts.add(judge(docid, finding.slot, *pair))
    return True if True in verdicts else False if False in verdicts else None


def _case(ballot: AntecedentBallot, truths: list[bool | None], ids: list[str]) -> Case:
    rows = {candidate: row for row, candidate in enumerate(ballot.scores)}
    votes = np.zeros((len(rows), len(ids)))
    for candidate, vote, strength in ballot.votes:
        votes[rows[candidate], ids.index(f"{ballot.id}.{vote}")] += strength
    if True in truths:
        chances = [LABELLED if truth else 0.01 for truth in truths]
    else:
        chances = [1.0 if truth is None else 1 - LABELLED for truth in truths]
    return Case(ballot.id, votes, np.array(chances))


def shares(case: Case, weights: np.ndarray) -> np.ndarray:
    scores = case.votes @ weights
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores)))


def fit(examples: Iterable[Case], expected: np.ndarray) -> np.ndarray:
    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, slope = PULL * float(np.sum((weights - expected) ** 2)) / 2, PULL * (weights - expected)
        for case in examples:
            before = shares(case, weights)
            likelihood = float(before @ case.chances)
            total -= np.log(likelihood)
            slope += (before - before * case.chances / likelihood) @ case.votes
        return total, slope

    return np.asarray(minimize(loss, expected, jac=True, method="L-BFGS-B").x)


def main() -> None:
    sets = argument_parser(__doc__).parse_args().sets
    path = BUILT_IN / "patterns" / "english" / "reference_votes.yaml"
    text = path.read_text("utf-8")
    ids, expected = zip(*((id, float(weight)) for id, weight in LINE.findall(text)), strict=True)
    engine = Engine(Settings(use_cache=False))
    with TemporaryDirectory() as scratch:
        real = write_part(sets, Path(scratch, "real"), unread=False)
        pool = write_pool(sets, Path(scratch, "pool"), held_back=False)
        labelled = [real_labels(sets, real), real_labels(sets, pool)]
    labelled += [query_labels(sets / name, engine) for name in QUERY_SETS]
    examples = [case for records, judge in labelled for case in cases(engine, records, judge, list(ids))]
    fitted = fit(examples, np.array(expected))
    weights = dict(zip(ids, fitted, strict=True))
    text = LINE.sub(lambda line: f"  {line[1]}: {weights[line[1]]:.2f}  # {line[2]}", text)
    path.write_text(text, "utf-8", newline="\n")
    rows = []
    for kind in dict.fromkeys(case.kind for case in examples):
        own = [case for case in examples if case.kind == kind]
        telling = [case for case in own if case.chances.max() == LABELLED]
        right = [case.chances[shares(case, fitted).argmax()] == LABELLED for case in telling]
        rows.append([kind, len(own), len(telling), float(np.mean(right))])
    print_table(("reference", "cases", "with a known antecedent", "chosen right"), rows)


if __name__ == "__main__":
    main()
