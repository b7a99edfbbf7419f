"""A run or a knowledge base, as the page's scripts read it."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict
from hashlib import sha1
from typing import Any

from kbpie.audit.findings import Finding, Group
from kbpie.audit.knowledge import Examined, Knowledge
from kbpie.audit.page_documents import PageDocuments
from kbpie.knowledge.records import Doubt
from kbpie.library import BUILT_IN, Library
from kbpie.tac import verdicts
from kbpie.tac.claims import Claim
from kbpie.tac.kinds import Kind
from kbpie.tac.periods import expand

Data = dict[str, Any]
_ENTRY_OPENING = 300
_RECORDED = {"accepted": "accept", "replaced": "accept", "rejected": "reject"}


class PageData:
    def __init__(self, library: Library, *, whole_documents: bool) -> None:
        self._slots = library.data.slots
        self._documents = PageDocuments(library, whole=whole_documents)
        self._rules: dict[str, str] = {}
        self._labels: dict[str, str] = {}

    def of_run(self, groups: Sequence[Group]) -> Data:
        # A temporal query's bounds may be spread over several claims.
        periods: dict[str, dict[Any, str | None]] = {}
        for claim in (finding.claim for group in groups for finding in group.findings):
            if claim.kind is Kind.TEMPORAL:
                periods.setdefault(claim.query, {}).update(claim.period or {})
        return self._page(
            [
                {
                    "name": group.name,
                    "id": group.id,
                    "items": [self._stated(one, periods.get(one.claim.query)) for one in group.findings],
                }
                for group in groups
            ]
        )

    def of_knowledge(self, knowledge: Knowledge) -> Data:
        groups = [
            {
                "name": entity.name,
                "id": entity.id,
                "type": entity.type,
                "documents": entity.documents,
                "otherNames": entity.other_names,
                "kbId": entity.kb_id,
                "items": list(map(self._known, facts)),
            }
            for entity, facts in knowledge.entities.items()
        ]
        return self._page(groups) | {"doubts": list(map(_doubt, knowledge.doubts))}

    def _page(self, groups: list[Data]) -> Data:
        return {
            "format": verdicts.FORMAT,
            "version": verdicts.VERSION,
            "labels": self._labels,
            "rules": self._rules,
            "documents": self._documents.to_list(),
            "groups": groups,
        }

    def _stated(self, finding: Finding, period: dict[Any, str | None] | None) -> Data:
        claim, entry = finding.claim, finding.entry
        return _filled(
            id=_identity(claim),
            sources=[self._source(finding)],
            entry=entry and f"{entry.name}: {entry.text[:_ENTRY_OPENING]}".rstrip(": "),
            period=_days_of(claim.filler) if finding.has_date_filler else period or claim.period,
        )

    def _known(self, examined: Examined) -> Data:
        """Its id changes with what the database says of it, so that no stale verdict hides that."""
        fact, findings = examined.fact, examined.findings
        stated = {name: value for name, value in vars(fact).items() if name not in ("sources", "conflict")}
        roles = {role: [{"value": one.value} for one in values] for role, values in fact.roles.items()}
        return _filled(
            id=_hashed(fact.id, fact.filler, fact.status, roles, fact.verdict),
            fact=_filled(**stated | {"roles": roles}),
            sources=list(map(self._source, findings)),
            period=_days_of(fact.filler) if findings[0].has_date_filler else fact.period,
            others=examined.others,
            conflict=fact.conflict,
            recorded=_RECORDED.get(fact.verdict or ""),
        )

    def _source(self, finding: Finding) -> Data:
        claim = finding.claim
        if claim.slot not in self._labels:
            slot = self._slots.get(claim.slot)
            self._labels[claim.slot] = (slot and slot.label) or claim.slot.split(":")[-1].replace("_", " ")
        if finding.rule_at:
            self._rules[claim.rule] = str(finding.rule_at).removeprefix(f"{BUILT_IN}{os.sep}")
        marks = [
            (mark.role, mark.name, mark.note, mark.span, mark.clean, None if mark.is_visible else mark.text)
            for mark in finding.marks
        ]
        cited = self._documents.cite(finding.document, finding.marks) if finding.document else {}
        flags = [misfit.message for misfit in finding.misfits]
        return _filled(fact=claim.to_dict(), marks=marks, flags=flags) | cited


def _doubt(doubt: Doubt) -> Data:
    sides = doubt.one, doubt.other
    return {
        "id": _hashed(*sorted((side.docid, side.name) for side in sides)),
        "sides": list(map(asdict, sides)),
        "isMerged": doubt.is_merged,
        "score": doubt.score,
        "reasons": doubt.reasons,
    }


def _filled(**fields: object) -> Data:
    return {name: value for name, value in fields.items() if value}


def _days_of(filler: str) -> dict[str, str] | None:
    """A date, as a period that begins and ends within it."""
    first, last = expand(filler), expand(filler, latest=True)
    return {"T1": str(first), "T4": str(last)} if first and not filler.startswith("X") else None


def _identity(claim: Claim) -> str:
    """Browsers store verdicts under it. Without rule and confidence, it outlasts an edit to the rules."""
    statement = claim.query, claim.slot, claim.docid, claim.entity, claim.filler, claim.organisation
    spans = claim.entity_offsets[:1], claim.filler_offsets[:1]
    bounds = claim.bounds if claim.kind is Kind.TEMPORAL else ""
    is_qualified = claim.roles or claim.status != "asserted"
    return _hashed(statement, spans, bounds, *(sorted(claim.details.items()) if is_qualified else ()))


def _hashed(*parts: object) -> str:
    return sha1(json.dumps(parts).encode()).hexdigest()[:16]
