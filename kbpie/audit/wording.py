"""Claims in words, for the terminal."""

from kbpie.slots.fact import qualifiers
from kbpie.tac.claims import Claim


def printable(text: str) -> str:
    """Documents may hold control characters, which a terminal would obey. The length is kept."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else " " for letter in text)


def value_of(claim: Claim) -> str:
    """The filler, with the organisation, status, roles and period that qualify it."""
    organisation = f" at {claim.organisation}" if claim.organisation else ""
    said = qualifiers(claim.status, claim.roles)
    return printable(f"{claim.filler}{organisation}{said}  {claim.bounds}".strip())
