"""Knows a document again in another run, whose id for it depends on what else was read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from os.path import abspath, basename

from kbpie.tac.claims import Claim


def with_docids_of(others: Iterable[Claim], claims: Sequence[Claim]) -> list[Claim]:
    """The claims, with the ids that the others give to the same documents."""
    docids = {_document(other): other.docid for other in others if other.source}
    renamed = (docids.get(_document(claim), claim.docid) if claim.source else claim.docid for claim in claims)
    return [
        claim if docid == claim.docid else replace(claim, docid=docid)
        for claim, docid in zip(claims, renamed, strict=True)
    ]


def _document(claim: Claim) -> tuple[str, str]:
    """Its file, and what its id says beyond the path of that file."""
    _, name, rest = claim.docid.rpartition(basename(claim.source))
    return abspath(claim.source), rest if name else f"#{rest}"
