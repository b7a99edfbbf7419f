"""Scoring a response file against a key file, whichever task they are for."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from kbpie.errors import Problem, Report, Where, error
from kbpie.library import Library
from kbpie.tac.claims import Claim, Query, fold_filler, read_claims, read_queries
from kbpie.tac.kinds import Kind, is_json, key_kind, query_kind, require_same_task, response_kind
from kbpie.tac.queries import SlotQuery, TemporalQuery
from kbpie.tac.responses import read_fill_responses, read_link_responses, read_temporal_responses
from kbpie.tac.scoring import tables
from kbpie.tac.scoring.judgement import Judgement, Key, Scores, Tally, Verdict
from kbpie.tac.scoring.keys import is_official, read_key
from kbpie.tac.scoring.links import best_links, judge_links, read_link_key
from kbpie.tac.scoring.official_key import Matching, QuerySlot, read_slot_list
from kbpie.tac.scoring.temporal import judge_periods, periods_of, read_temporal_key
from kbpie.tac.slot_names import SlotNames


@dataclass(frozen=True)
class Scoring:
    responses: Path
    key: Path
    queries: Path | None
    library: Library
    report: Report
    matching: Matching
    slot_list: Path | None = None
    focus: Path | None = None
    by_slot: bool = False
    errors: bool = False
    min_confidence: float | None = None

    def lines(self) -> Iterator[str]:
        given = response_kind(self.responses)
        if is_json(self.key):
            self._refuse_unused_options(None)
            return self._fills(given)
        kind = key_kind(self.key)
        require_same_task(self.responses, given, self.key, kind)
        if self.queries:
            require_same_task(
                self.responses, given or kind, self.queries, query_kind(self.queries, given or kind)
            )
        self._refuse_unused_options(kind)
        if kind is Kind.FILL:
            return self._fills(given)
        return self._periods() if kind is Kind.TEMPORAL else self._links()

    def _fills(self, given: Kind | None) -> Iterator[str]:
        slots = SlotNames(self.library)
        claims = read_claims(self.responses, self.library, self.queries)
        claims = [claim for claim in claims if claim.is_as_sure_as(self.min_confidence)]
        queries = [query for query in self._asked(given).values() if isinstance(query, SlotQuery)]
        key = read_key(self.key, self.library, queries, self.matching, self._scored_slots(given, slots))
        if given is Kind.FACTS and not is_json(self.key):
            claims = _as_answers(claims, slots, key)
        for claim in claims:
            if claim.kind is Kind.FILL and claim.slot not in slots.schema:
                self.report(Problem(f"unknown slot '{claim.slot}'", claim.where, is_warning=True))
        judgements = key.judge(claims)
        if given is Kind.FACTS and (renamed := _named_otherwise(judgements)):
            ours, theirs = min(renamed)
            self._warn(
                f"entities that the key names otherwise: {len(renamed):,}, such as '{theirs}' for '{ours}'",
                "Their facts count as missed. An entity goes by its fullest name in the document.",
            )
        elif claims and Tally.of(judgements)[Verdict.UNJUDGED] == len(claims):
            self._warn("the key covers none of these facts", "If it has query ids, give --queries.")
        if self.errors:
            yield from tables.fill_errors(judgements)
        if self.by_slot:
            yield from tables.fills_by_slot(judgements, (row.slot for row in key.known()))
        yield from tables.fill_summary(judgements)

    def _scored_slots(self, given: Kind | None, slots: SlotNames) -> set[QuerySlot] | None:
        if self.slot_list:
            return read_slot_list(self.slot_list, slots)
        if self.queries or given is Kind.FACTS or not is_official(self.key):
            return None
        # As in the official scorer, where leaving out NIL lines inflates recall.
        return {(fill.query, fill.slot) for fill in read_fill_responses(self.responses, self.library)}

    def _periods(self) -> Iterator[str]:
        queries = [query for query in self._asked().values() if isinstance(query, TemporalQuery)]
        key = read_temporal_key(self.key, self.library, queries)
        periods = periods_of(read_temporal_responses(self.responses, self.library))
        self._compare_queries(periods.keys(), {gold.query for gold in key})
        judgements = judge_periods(periods, key)
        if self.errors:
            yield from tables.period_errors(judgements)
        if self.by_slot:
            yield from tables.periods_by_slot(judgements)
        yield from tables.period_summary(judgements)

    def _links(self) -> Iterator[str]:
        least = self.min_confidence or 0
        links = best_links(link for link in read_link_responses(self.responses) if link.confidence >= least)
        key = read_link_key(self.key)
        self._compare_queries(links.keys(), {gold.query for gold in key})
        judgements = judge_links(links, key)
        if self.focus:
            focus = {gold.query for gold in read_link_key(self.focus)}
            judgements = [judged for judged in judgements if judged.gold.query in focus]
        if self.errors:
            yield from tables.link_errors(judgements, self._asked(Kind.LINK))
        yield from tables.link_summary(judgements)

    def _asked(self, answers: Kind | None = None) -> dict[str, Query]:
        return read_queries(self.queries, self.library, answers) if self.queries else {}

    def _compare_queries(self, answered: Collection[str], in_key: set[str]) -> None:
        if unknown := set(answered) - in_key:
            self._warn(
                f"queries left out because the key lacks them: {len(unknown):,}, such as {min(unknown)}"
            )
        if unanswered := in_key.difference(answered):
            self._warn(
                f"queries of the key that have no line: {len(unanswered):,}, such as {min(unanswered)}"
            )

    def _refuse_unused_options(self, kind: Kind | None) -> None:
        where = Where(str(self.key))
        needs_official = self.matching != Matching() or self.slot_list
        if needs_official and not (kind is Kind.FILL and is_official(self.key)):
            raise error("--anydoc, --ignoreoffsets, --nocase and --slots need TAC's 12-column key", where)
        if self.focus and kind is not Kind.LINK:
            raise error("--focus needs a linking key", where)

    def _warn(self, message: str, advice: str = "") -> None:
        self.report(Problem(message, Where(str(self.responses)), advice, is_warning=True))


def score_facts(facts: list[Claim], key: Path, library: Library) -> Scores:
    """What `score` gives for extract's output."""
    known = read_key(key, library)
    return Tally.of(
        known.judge(facts if is_json(key) else _as_answers(facts, SlotNames(library), known))
    ).scores


def _named_otherwise(judgements: list[Judgement]) -> set[tuple[str, str]]:
    """Names in the facts and in the key, where an answer was missed only for a longer or shorter name."""

    def stated(verdict: Verdict) -> Iterator[tuple[tuple[str, ...], str]]:
        claims = (judgement.claim for judgement in judgements if judgement.verdict is verdict)
        return (((one.slot, one.docid, fold_filler(one.filler)), one.entity) for one in claims)

    missed = dict(stated(Verdict.MISSED))
    return {
        (name, missed[answer])
        for answer, name in (stated(Verdict.UNJUDGED) if missed else ())
        if answer in missed
        and ({*name.split()} > (words := {*missed[answer].split()}) or {*name.split()} < words)
    }


def _as_answers(facts: list[Claim], slots: SlotNames, key: Key) -> list[Claim]:
    """Extract repeats a fact for each document that states it; a key expects it once."""
    best: dict[tuple[str, ...], Claim] = {}
    for fact in sorted(facts, key=lambda fact: -(fact.confidence or 0)):
        value = () if slots.is_single(fact.slot) else (fact.filler, fact.organisation or "")
        subject = key.subject(fact) or fold_filler(fact.entity)
        best.setdefault((fact.slot, subject, *map(fold_filler, value)), fact)
    return list(best.values())
