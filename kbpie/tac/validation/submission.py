"""Checking a response file of any task."""

from pathlib import Path

from kbpie.corpus import Corpus
from kbpie.errors import Problem, Where, error
from kbpie.library import Library
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.tac.kinds import Kind, query_kind, require_same_task, response_kind
from kbpie.tac.queries import read_link_queries, read_slot_queries, read_temporal_queries
from kbpie.tac.validation.fills import fill_faults
from kbpie.tac.validation.form import form_faults
from kbpie.tac.validation.links import link_faults
from kbpie.tac.validation.temporal import temporal_faults


def find_faults(
    responses: Path,
    queries: Path,
    library: Library,
    corpus: Corpus | None = None,
    kb: KnowledgeBase | None = None,
) -> list[Problem]:
    """Every fault, in the order of the lines. Docids and offsets are checked only given a corpus."""
    given = response_kind(responses)
    kind = query_kind(queries, given)
    if given is Kind.FACTS:
        advice = "To check extract's offsets, run 'kbpie audit'."
        raise error("this is JSONL, not a TAC submission", Where(str(responses)), advice)
    require_same_task(responses, given, queries, kind)
    faults = list(form_faults(responses, kind))
    report = faults.append
    if kind is Kind.FILL:
        found = fill_faults(responses, read_slot_queries(queries, library), corpus, library, report)
    elif kind is Kind.TEMPORAL:
        found = temporal_faults(responses, read_temporal_queries(queries, library), corpus, library, report)
    else:
        found = link_faults(responses, read_link_queries(queries), corpus, kb, report)
    for fault in found:
        report(fault)
    if corpus is None and kind is not Kind.LINK:
        report(Problem("docids and offsets were not checked", advice="Give --corpus.", is_warning=True))
    return sorted(faults, key=lambda fault: (fault.where and fault.where.line) or float("inf"))
