"""Findings as one HTML page that needs no other file and no network."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha1, sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment

from kbpie.audit.evidence import passages
from kbpie.audit.findings import Finding, Group
from kbpie.corpus import Document
from kbpie.tac import verdicts
from kbpie.tac.claims import Claim
from kbpie.tac.kinds import Kind
from kbpie.tac.periods import expand

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = "elements", "verdicts", "text", "timeline", "detail", "list", "filters", "main"
_MARGIN = 300


def render_page(groups: Sequence[Group], title: str) -> str:
    script = "\n".join(_part(f"{name}.js") for name in _SCRIPTS)
    environment = Environment(autoescape=True, keep_trailing_newline=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_part("page.html")).render(
        title=title,
        style=_part("page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        data=_data(groups),
    )


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _data(groups: Sequence[Group]) -> dict[str, Any]:
    findings = [finding for group in groups for finding in group.findings]
    documents = dict.fromkeys(finding.document for finding in findings if finding.document)
    numbers = {document: number for number, document in enumerate(documents)}
    # A temporal query's bounds may be spread over several claims.
    periods: dict[str, dict[Any, str | None]] = {}
    for claim in (finding.claim for finding in findings if finding.claim.kind is Kind.TEMPORAL):
        periods.setdefault(claim.query, {}).update(claim.period or {})
    return {
        "format": verdicts.FORMAT,
        "version": verdicts.VERSION,
        "documents": [{"source": one.source, "raw": one.raw, "text": one.text} for one in documents],
        "groups": [
            {
                "name": group.name,
                "id": group.id,
                "items": [_item(one, numbers, periods.get(one.claim.query)) for one in group.findings],
            }
            for group in groups
        ],
    }


def _item(
    finding: Finding, numbers: dict[Document, int], period: dict[Any, str | None] | None
) -> dict[str, Any]:
    claim, document = finding.claim, finding.document
    return {
        "id": _identity(claim),
        "fact": claim.to_dict(),
        "document": numbers[document] if document else None,
        "marks": [(mark.role, mark.note, mark.span, mark.clean) for mark in finding.marks],
        "passages": passages(document.text, finding.marks, _MARGIN) if document else [],
        "flags": [misfit.message for misfit in finding.misfits],
        "ruleAt": str(finding.rule_at or ""),
        "entry": finding.entry and f"{finding.entry.name}: {finding.entry.text[:_MARGIN]}".rstrip(": "),
        "period": _days_of(claim.filler) if finding.has_date_filler else period or claim.period,
    }


def _days_of(filler: str) -> dict[str, str] | None:
    """A date, as a period that begins and ends within it."""
    first, last = expand(filler), expand(filler, latest=True)
    return {"T1": str(first), "T4": str(last)} if first and not filler.startswith("X") else None


def _identity(claim: Claim) -> str:
    """Leaves out rule and confidence, so that a verdict outlasts an edit to the rules."""
    statement = claim.query, claim.slot, claim.docid, claim.entity, claim.filler, claim.organisation
    spans = claim.entity_offsets[:1], claim.filler_offsets[:1]
    bounds = claim.bounds if claim.kind is Kind.TEMPORAL else ""
    return sha1(json.dumps([statement, spans, bounds]).encode()).hexdigest()[:16]
