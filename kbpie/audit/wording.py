"""Claims in words, for the terminal."""

from kbpie.errors import one_line
from kbpie.slots.fact import qualifiers
from kbpie.tac.claims import Claim


def value_of(claim: Claim) -> str:
    """The filler, with the organisation, status, roles and period that qualify it."""
    organisation = f" at {claim.organisation}" if claim.organisation else ""
    said = qualifiers(claim.status, claim.roles)
    return one_line(f"{claim.filler}{organisation}{said}  {claim.bounds}".strip())
