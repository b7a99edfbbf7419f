"""The rules for a slot-filling submission."""

from collections.abc import Iterator
from pathlib import Path

from kbpie.corpus import Corpus
from kbpie.errors import Problem, Report, Where, did_you_mean
from kbpie.library import Library
from kbpie.tac.claims import fill_claim
from kbpie.tac.periods import DATE_ADVICE, is_normalised
from kbpie.tac.queries import SlotQuery
from kbpie.tac.responses import FillResponse, read_fill_responses
from kbpie.tac.slot_names import SlotNames
from kbpie.tac.validation.citations import citation_faults
from kbpie.tac.validation.form import by_query, confidence_faults, nil_faults, run_id_faults


def fill_faults(
    path: Path, queries: list[SlotQuery], corpus: Corpus | None, library: Library, report: Report
) -> Iterator[Problem]:
    slots, asked = SlotNames(library), {query.id: query for query in queries}
    responses = read_fill_responses(path, library, report)
    yield from run_id_faults(responses)
    answers = by_query(responses, asked, report)
    for query in queries:
        yield from _query_faults(query, answers.get(query.id, []), slots, Where(str(path)))
    fills = [response for response in responses if not response.is_nil]
    for fill in fills:
        yield from confidence_faults(fill.line, 9)
        if slots.is_date(fill.slot) and not is_normalised(fill.filler):
            yield Problem(f"'{fill.filler}' is not a normalised date", fill.line.where, DATE_ADVICE)
    records = corpus.fetch({fill.docid for fill in fills}) if corpus else None
    # Any mention may stand for the entity, so its spans are not compared with the query's name.
    yield from citation_faults([fill_claim(fill, {}) for fill in fills], records, library)


def _query_faults(
    query: SlotQuery, responses: list[FillResponse], slots: SlotNames, file: Where
) -> Iterator[Problem]:
    by_slot: dict[str, list[FillResponse]] = {}
    for response in responses:
        by_slot.setdefault(response.slot, []).append(response)
        yield from _slot_faults(query, response, slots)
    asked = [slot for slot in slots.of_type(query.type) if slot not in query.ignore]
    if missing := [slot for slot in asked if slot not in by_slot]:
        what = ", ".join(missing) if responses else "any slot"
        yield Problem(f"{query.id} has no line for {what}", file, "Write NIL for a slot with no answer.")
    for slot, answers in by_slot.items():
        yield from nil_faults(answers, f"{slot} of {query.id}")
        fills = [answer for answer in answers if not answer.is_nil]
        if slots.is_single(slot) and len(fills) > 1:
            yield Problem(f"a second fill for the single-valued {slot} of {query.id}", fills[1].line.where)


def _slot_faults(query: SlotQuery, response: FillResponse, slots: SlotNames) -> Iterator[Problem]:
    slot, where = response.slot, response.line.where
    if slot not in slots.schema:
        yield Problem(f"unknown slot '{slot}'", where, did_you_mean(slot, slots.schema))
    elif query.type not in slots.schema[slot].entity:
        yield Problem(f"{query.id} is a {query.type}, which has no slot {slot}", where)
    elif slot in query.ignore:
        yield Problem(f"{query.id} ignores {slot}, which must have no line", where)
    elif response.line[2] != slot:
        yield Problem(f"the slot '{response.line[2]}' must be spelt '{slot}'", where)
