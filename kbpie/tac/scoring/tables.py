"""Scores and errors as lines of text. The last line is the task's main measure."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from kbpie.library.temporal_schema import BOUNDS
from kbpie.slots.fact import qualifiers
from kbpie.tac.claims import Query
from kbpie.tac.periods import Period
from kbpie.tac.queries import LinkQuery
from kbpie.tac.scoring.judgement import PENALISED, Judgement, Scores, Tally, Verdict, ratio
from kbpie.tac.scoring.links import LinkJudgement, average
from kbpie.tac.scoring.temporal import PeriodJudgement, mean_score, period_scores

T = TypeVar("T")


def fill_errors(judgements: Iterable[Judgement]) -> Iterator[str]:
    errors = [judged for judged in judgements if judged.verdict in (*PENALISED, Verdict.MISSED)]
    for judged in sorted(errors, key=lambda one: (one.claim.query or one.claim.entity, one.claim.slot)):
        claim = judged.claim
        name = claim.entity if claim.entity != claim.query else ""
        value = (claim.filler or claim.bounds) + qualifiers(claim.status, claim.roles)
        cells = claim.query, name, claim.slot, claim.docid, value, claim.rule
        yield "\t".join((judged.verdict, *cells)).rstrip()


def fills_by_slot(judgements: Sequence[Judgement], known_slots: Iterable[str]) -> Iterator[str]:
    """Slots that the key does not tell apart share a line."""
    label = {slot: joined for joined in known_slots for slot in joined.split("|")}
    rows = []
    for slot, group in _grouped(judgements, lambda judged: label.get(judged.claim.slot, judged.claim.slot)):
        tally = Tally.of(group)
        if tally.system or tally.reference:
            rows.append(
                (tally[Verdict.CORRECT], tally.system, tally.reference, *_measures(tally.scores), slot)
            )
    return _table(("correct", "system", "reference", "P", "R", "F1", "slot"), rows)


def fill_summary(judgements: Sequence[Judgement]) -> Iterator[str]:
    tally = Tally.of(judgements)
    always = Verdict.CORRECT, Verdict.WRONG, Verdict.MISSED
    yield " ".join(
        f"{verdict}={tally[verdict]}" for verdict in Verdict if tally[verdict] or verdict in always
    )
    if any(judged.in_kb for judged in judgements):
        novel = Tally.of(judged for judged in judgements if not judged.in_kb)
        yield f"diagnostic, without the fills already in the KB: {novel.scores}"
    yield str(tally.scores)


def period_errors(judgements: Iterable[PeriodJudgement]) -> Iterator[str]:
    for judged in judgements:
        if judged.score < 1:
            periods = f"key={_tuple(judged.gold.period)}\tgot={_tuple(judged.period)}"
            yield f"{judged.gold.query}\t{judged.gold.slot}\tS={judged.score:.4f}\t{periods}"


def periods_by_slot(judgements: Sequence[PeriodJudgement]) -> Iterator[str]:
    groups = _grouped(judgements, lambda judged: judged.gold.slot)
    return _table(("queries", "S", "slot"), [(len(group), mean_score(group), slot) for slot, group in groups])


def period_summary(judgements: Sequence[PeriodJudgement]) -> Iterator[str]:
    total = len(judgements)
    yield f"queries={total} answered={sum(bool(judged.period) for judged in judgements)}"
    yield " ".join(
        f"{name}={ratio(sum(one.credit(name) for one in judgements), total):.4f}" for name in BOUNDS
    )
    yield str(period_scores(judgements))
    yield f"S={mean_score(judgements):.4f}"


def link_errors(judgements: Iterable[LinkJudgement], queries: Mapping[str, Query]) -> Iterator[str]:
    for judged in judgements:
        gold, query = judged.gold, queries.get(judged.gold.query)
        if not judged.is_right or (gold.is_nil and judged.b_cubed != Scores(1, 1)):
            mention = f"\t{query.name}\t{query.docid}" if isinstance(query, LinkQuery) else ""
            fault = "cluster" if judged.is_right else "link"
            yield f"{fault}\t{gold.query}\tkey={gold.link}\tgot={judged.link or '-'}{mention}"


def link_summary(judgements: Sequence[LinkJudgement]) -> Iterator[str]:
    groups = [
        *_grouped(judgements, lambda judged: "NIL" if judged.gold.is_nil else "in KB"),
        *_grouped([judged for judged in judgements if judged.gold.type], lambda judged: judged.gold.type),
        ("all", list(judgements)),
    ]
    rows = [
        (
            len(group),
            ratio(sum(judged.is_right for judged in group), len(group)),
            average(judged.b_cubed for judged in group).f1,
            *_measures(average(judged.b_cubed_plus for judged in group)),
            name,
        )
        for name, group in groups
    ]
    yield from _table(("queries", "accuracy", "B3 F1", "B3+ P", "B3+ R", "B3+ F1", ""), rows)
    yield str(average(judged.b_cubed_plus for judged in judgements))


def _grouped(items: Iterable[T], name: Callable[[T], str]) -> list[tuple[str, list[T]]]:
    groups = defaultdict(list)
    for item in items:
        groups[name(item)].append(item)
    return sorted(groups.items())


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Numbers, then the name of the row."""
    for *cells, name in (header, *rows):
        numbers = (f"{cell:9.4f}" if isinstance(cell, float) else f"{cell!s:>9}" for cell in cells)
        yield f"{' '.join(numbers)}  {name}".rstrip()


def _measures(scores: Scores) -> tuple[float, float, float]:
    return scores.precision, scores.recall, scores.f1


def _tuple(period: Period) -> str:
    return " ".join(str(period.get(name, "-")) for name in BOUNDS)
