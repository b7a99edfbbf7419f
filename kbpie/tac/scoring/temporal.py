"""The temporal score S: each of T1 to T4 earns 1/(1 + its distance from the key in years)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from kbpie.errors import error
from kbpie.library import Library
from kbpie.library.temporal_schema import BOUNDS
from kbpie.tac.claims import fold_filler
from kbpie.tac.columns import Line, parse_lines, read_lines, refuse_repeats
from kbpie.tac.periods import Period, read_bound
from kbpie.tac.queries import TemporalQuery
from kbpie.tac.responses import TemporalResponse
from kbpie.tac.scoring.judgement import Scores, ratio
from kbpie.tac.slot_names import SlotNames

_DAYS_A_YEAR = 365.25


@dataclass(frozen=True)
class GoldPeriod:
    query: str
    slot: str
    period: Period


@dataclass(frozen=True)
class PeriodJudgement:
    gold: GoldPeriod
    period: Period

    def credit(self, bound: str) -> float:
        wanted, given = self.gold.period.get(bound), self.period.get(bound)
        if wanted is None or given is None:
            return float(wanted is given)
        return 1 / (1 + abs((wanted - given).days) / _DAYS_A_YEAR)

    @property
    def score(self) -> float:
        return sum(map(self.credit, BOUNDS)) / len(BOUNDS)


def read_temporal_key(
    path: Path, library: Library, queries: Iterable[TemporalQuery] = ()
) -> list[GoldPeriod]:
    """A line for each query (id, slot, T1 to T4), or one for each bound as in TAC 2011."""
    slots, lines = SlotNames(library), list(read_lines(path))
    if any(line[3] in BOUNDS for line in lines):
        return _key_of_2011(lines, slots, list(queries))
    key = parse_lines(lines, lambda line: _gold_period(line, slots))
    refuse_repeats((line[1], line.where) for line in lines)
    return key


def periods_of(responses: Iterable[TemporalResponse]) -> dict[str, Period]:
    bounds: dict[str, dict[str, date | None]] = {}
    for response in responses:
        period = bounds.setdefault(response.query, {})
        if response.bound in period:
            raise error(f"a second {response.bound} for {response.query}", response.line.where)
        if not response.is_nil:
            period[response.bound] = response.day
    return {query: {name: day for name, day in period.items() if day} for query, period in bounds.items()}


def judge_periods(periods: Mapping[str, Period], key: Iterable[GoldPeriod]) -> list[PeriodJudgement]:
    """A judgement for each query of the key. One with no answer has four open bounds."""
    return [PeriodJudgement(gold, periods.get(gold.query, {})) for gold in key]


def mean_score(judgements: Sequence[PeriodJudgement]) -> float:
    return ratio(sum(judgement.score for judgement in judgements), len(judgements))


def period_scores(judgements: Sequence[PeriodJudgement]) -> Scores:
    """As in slot filling, NIL earns nothing."""
    earned = [judgement.score for judgement in judgements if judgement.period]
    return Scores(ratio(sum(earned), len(earned)), ratio(sum(earned), len(judgements)))


def _gold_period(line: Line, slots: SlotNames) -> GoldPeriod:
    line.require(2, 6)
    period = {name: day for column, name in enumerate(BOUNDS, 3) if (day := read_bound(line, column, name))}
    return GoldPeriod(line[1], slots.resolve(line[2], line.where), period)


def _key_of_2011(lines: list[Line], slots: SlotNames, queries: list[TemporalQuery]) -> list[GoldPeriod]:
    """A query of 2011 was an entity, so a relation's query is found by its slot and filler."""
    asked: dict[tuple[str, str], list[str]] = {}
    for query in queries:
        asked.setdefault((query.slot, fold_filler(query.filler)), []).append(query.id)
    relations: dict[tuple[str, str, str], GoldPeriod] = {}
    for line in lines:
        if line[3] == "NIL":
            continue
        line.require(7, 7)
        slot, filler = slots.resolve(line[2], line.where), fold_filler(line[7])
        ids = asked.get((slot, filler), [])
        gold = GoldPeriod(ids[0] if len(ids) == 1 else line[1], slot, {})
        gold = relations.setdefault((line[1], slot, filler), gold)
        if line[3] in BOUNDS and (day := read_bound(line, 4, line[3])):
            gold.period[line[3]] = day
    return list(relations.values())
