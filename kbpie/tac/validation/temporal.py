"""The rules for a temporal slot-filling submission."""

from collections.abc import Iterator
from pathlib import Path

from kbpie.corpus import Corpus
from kbpie.errors import Problem, Report, Where
from kbpie.library import Library
from kbpie.tac.claims import temporal_claims
from kbpie.tac.periods import is_normalised
from kbpie.tac.queries import TemporalQuery
from kbpie.tac.responses import TemporalResponse, read_temporal_responses
from kbpie.tac.validation.citations import citation_faults
from kbpie.tac.validation.form import by_query, nil_faults, run_id_faults
from kbpie.tac.validation.support import support_doubts

_IN_ORDER = ("T1", "T2"), ("T3", "T4"), ("T1", "T4")


def temporal_faults(
    path: Path, queries: list[TemporalQuery], corpus: Corpus | None, library: Library, report: Report
) -> Iterator[Problem]:
    asked = {query.id: query for query in queries}
    responses = read_temporal_responses(path, library, report)
    yield from run_id_faults(responses)
    answers = by_query(responses, asked, report)
    for query in queries:
        if query.id in answers:
            yield from _query_faults(query, answers[query.id])
        else:
            yield Problem(f"{query.id} has no line", Where(str(path)), "Write NIL if every bound is open.")
    claims = temporal_claims(responses, {})
    records = corpus.fetch({claim.docid for claim in claims}) if corpus else None
    yield from citation_faults(claims, records, library)
    if records:
        yield from support_doubts(responses, records, library)


def _query_faults(query: TemporalQuery, responses: list[TemporalResponse]) -> Iterator[Problem]:
    yield from nil_faults(responses, query.id)
    bounds: dict[str, TemporalResponse] = {}
    for response in responses:
        line = response.line
        if response.slot != query.slot:
            yield Problem(f"{query.id} asks about {query.slot}, not {response.slot}", line.where)
        if response.is_nil:
            continue
        if bounds.setdefault(response.bound, response) is not response:
            yield Problem(f"a second {response.bound} for {query.id}", line.where)
        if not is_normalised(line[9]):
            advice = "Write yyyy-mm-dd, and no line for an open bound."
            yield Problem(f"'{line[9]}' is not a normalised date", line.where, advice)
    days = {name: response.day for name, response in bounds.items() if response.day}
    for early, late in _IN_ORDER:
        if early in days and late in days and days[early] > days[late]:
            message = f"{early} of {query.id} ({days[early]}) is after its {late} ({days[late]})"
            yield Problem(message, bounds[late].line.where)
