"""Fit the built-in rules' confidences and the weights of the signs, on the read parts of the sets.

The model is a logistic regression. Each fact counts once, under the statement that kbpie is surest of. That
depends on the weights, so run this twice after a large change.

The rules were tuned on most of the documents, so their facts are right too often there. A sign that only
those facts have takes up their difference from the pool's held-back part, and is not shipped.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, starmap
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.real import PARTS, TUNED
from benchmarks.sets import argument_parser, is_unread, print_table, real_scorer
from kbpie.authoring.calibrate import judge_claims, write_confidences
from kbpie.corpus import open_corpus
from kbpie.library import BUILT_IN
from kbpie.pipeline.engine import Engine, Job, Settings
from kbpie.pipeline.runner import Runner
from kbpie.rules.compiler import PRIOR
from kbpie.slots.confidence import Weighing, log_odds
from kbpie.slots.fact import Fact
from kbpie.tac.claims import Claim
from kbpie.tac.queries import read_slot_queries
from kbpie.tac.scoring import read_key

INCOMPLETE = "sf-broad", "sf-redocred"
"""Their keys lack many true facts, which would count against sound rules."""
WEIGHTS = BUILT_IN / "patterns" / "confidence_weights.yaml"
TUNED_ON = "tuned-on"
UNLABELLED = "chained"
"""The sign of facts that labels seldom list even when they are true, such as a wife's brother."""
PRIOR_WEIGHT = 10
"""The facts that a rule's `confidence:` counts for. A rare rule's errors are mostly those of its names."""
PENALTY = 2.0
"""On the square of a sign's weight."""
BANDS = 0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 1.01


class Answer(NamedTuple):
    fact: Fact
    rule: str | None
    """That whose confidence is the prior. None for a fact that no one rule gives."""
    weighing: Weighing


Judged = tuple[Answer, bool]


def answers_of(engine: Engine, jobs: Sequence[Job]) -> list[list[Answer]]:
    return [
        [
            Answer(finding.to_fact(text.document), finding.weighing.rule, finding.weighing)
            for finding in engine.facts.answers(findings)
        ]
        for text, findings in engine.read(jobs)
    ]


def answers_in(engine: Engine, paths: list[Path]) -> Iterator[list[Answer]]:
    """Those of each document that has some."""
    jobs = map(Job, open_corpus(paths, report=print).records())
    return filter(None, Runner(engine, lambda problem: None).map(answers_of, jobs))


def judged_in_part(engine: Engine, sets: Path, part: str) -> Iterator[Judged]:
    scorer = real_scorer(sets)
    with TemporaryDirectory() as scratch:
        documents = PARTS[part](sets, folder := Path(scratch, part))
        labels, found = scorer.read_set(folder)[0], list(answers_in(engine, documents))
    for answers in found:
        ranked = sorted(
            (one for one in answers if one.fact.slot in scorer.SLOTS), key=lambda one: one.fact.confidence
        )
        # The scorer hands back a fact's confidence with its verdict, so a rank in its place identifies it.
        facts = [one.fact.to_dict() | {"confidence": rank} for rank, one in enumerate(ranked)]
        for verdict, _, rank, _ in scorer.judge(facts, labels[answers[0].fact.docid]):
            if verdict != "missed":
                yield ranked[rank], verdict != "wrong"


def judged_in_queries(engine: Engine, folder: Path) -> Iterator[Judged]:
    queries = read_slot_queries(folder / "queries.xml", engine.library)
    key = read_key(folder / "key.tsv", engine.library, queries)
    read = {query.id for query in queries if not is_unread(query.docid)}
    # `fill` gives alternate names relative to its query, so the key does not judge those of `extract`.
    answers = {
        Claim.of(answer.fact): answer
        for own in answers_in(engine, [folder / "docs.sgml"])
        for answer in own
        if not is_unread(answer.fact.docid) and not engine.library.data.slots[answer.fact.slot].aliases
    }
    verdicts = judge_claims([claim for claim in answers if key.subject(claim) in read], key)
    return ((answers[claim], is_right) for claim, is_right in verdicts.items())


def as_tuned(answer: Answer, is_right: bool) -> Judged:
    return answer._replace(
        weighing=replace(answer.weighing, signs={**answer.weighing.signs, TUNED_ON: 1})
    ), is_right


def fit(judged: list[Judged], priors: dict[str, float]) -> tuple[dict[str, float], dict[str, float]]:
    """The confidences by rule and the weights by sign. A rule's prior counts as some facts with no sign."""
    rules = sorted({answer.rule for answer, _ in judged if answer.rule})
    signs = sorted({id for answer, _ in judged for id in answer.weighing.signs})
    column = {name: index for index, name in enumerate(signs)}
    strengths = numpy.zeros((len(judged), len(signs)))
    for row, (answer, _) in enumerate(judged):
        for id, strength in answer.weighing.signs.items():
            strengths[row, column[id]] = strength
    rule_of = numpy.array([rules.index(answer.rule) if answer.rule else len(rules) for answer, _ in judged])
    fixed = numpy.array([0 if answer.rule else log_odds(answer.weighing.prior) for answer, _ in judged])
    right, prior = (
        numpy.array([is_right for _, is_right in judged]),
        numpy.array([priors[id] for id in rules]),
    )
    # One misread list or name spoils many facts of a rule in a document. They are not so many witnesses.
    together = Counter((answer.fact.docid, answer.rule) for answer, _ in judged)
    worth = numpy.array([together[answer.fact.docid, answer.rule] for answer, _ in judged]) ** -0.5

    def loss(values: numpy.ndarray) -> tuple[float, numpy.ndarray]:
        own, weights = values[: len(rules)], values[len(rules) :]
        odds = fixed + numpy.append(own, 0)[rule_of] + strengths @ weights
        misfit = worth * (expit(odds) - right)
        total = worth @ (numpy.logaddexp(0, odds) - right * odds) + PENALTY * weights @ weights / 2
        total += PRIOR_WEIGHT * (numpy.logaddexp(0, own) - prior * own).sum()
        by_rule = numpy.bincount(rule_of, misfit, len(rules) + 1)[:-1] + PRIOR_WEIGHT * (expit(own) - prior)
        return total, numpy.concatenate([by_rule, misfit @ strengths + PENALTY * weights])

    values = minimize(loss, numpy.zeros(len(rules) + len(signs)), jac=True, method="L-BFGS-B").x
    return dict(zip(rules, expit(values), strict=False)), dict(zip(signs, values[len(rules) :], strict=True))


def write_weights(weights: dict[str, float]) -> None:
    """In place, so that each line keeps its explanation."""
    text = WEIGHTS.read_text(encoding="utf-8")
    for id, weight in weights.items():
        text, found = re.subn(rf"(?m)^(  {re.escape(id)}:) \S+", rf"\1 {weight:.2f}", text)
        text += "" if found else f"  {id}: {weight:.2f}\n"
    WEIGHTS.write_text(text, encoding="utf-8")


def print_reliability(parts: dict[str, list[Judged]]) -> None:
    rows = []
    for low, high in pairwise(BANDS):
        row: list[object] = [f"{low} to {min(high, 1)}"]
        for judged in parts.values():
            band = [is_right for answer, is_right in judged if low <= answer.fact.confidence < high]
            row += [len(band), sum(band) / len(band) if band else ""]
        rows.append(row)
    print_table(["confidence", *(cell for name in parts for cell in (f"{name} facts", "right"))], rows)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument(
        "--report", action="store_true", help="fit nothing; show how reliable confidences are"
    )
    given = parser.parse_args()
    engine = Engine(Settings())
    if given.report:
        print_reliability(
            {part: list(judged_in_part(engine, given.sets, part)) for part in ("read", "unread")}
        )
        return
    judged = [one for part in TUNED for one in judged_in_part(engine, given.sets, part)]
    for folder in sorted(given.sets.glob("sf-*")):
        judged += judged_in_queries(engine, folder) if folder.name not in INCOMPLETE else ()
    judged = [*starmap(as_tuned, judged), *judged_in_part(engine, given.sets, "held-back")]
    judged = [one for one in judged if UNLABELLED not in one[0].weighing.signs]
    confidences, weights = fit(
        judged, {rule.id: rule.confidence or PRIOR for rule in engine.library.data.rules}
    )
    counts = Counter((answer.rule, is_right) for answer, is_right in judged)
    measured = {
        id: (value, counts[id, True], counts[id, True] + counts[id, False])
        for id, value in confidences.items()
    }
    write_confidences(BUILT_IN / "patterns" / "confidences.yaml", measured, {})
    print(f"Tuning adds {weights.pop(TUNED_ON):.2f} to the log-odds.")
    write_weights(weights)
    print(f"Fitted {len(confidences)} rules and {len(weights)} signs on {len(judged):,} facts.")


if __name__ == "__main__":
    main()
