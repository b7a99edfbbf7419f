"""Equal fillers are merged, and rivals settled, however many there are."""

from itertools import islice, product
from typing import NamedTuple

import pytest

SURNAMES = [
    "".join(parts).title() for parts in islice(product(["bar", "kel", "mo", "tu", "vin"], repeat=4), 260)
]


class Said(NamedTuple):
    slot: str
    confidence: float
    organisation: str | None = None


@pytest.fixture
def settle(extractor):
    def run(*claims):
        numbered = ((said, filler, number) for number, (said, filler) in enumerate(claims))
        return [
            (each.claims[0].slot, each.fillers) for each in extractor.engine.facts.settler.settle(numbered)
        ]

    return run


def test_repeats_are_merged(settle):
    staff = [(Said("org:shareholders", 0.9), f"Ann {surname[::2]}{surname}") for surname in SURNAMES]
    last = ["William Tolliver", "Tarnside Rural Water Association"]
    repeats = ["Bill Tolliver", "TRWA", staff[-1][1].upper()]
    answers = settle(*staff, *((Said("org:shareholders", 0.8), name) for name in last + repeats))
    merged = sorted(fillers for _, fillers in answers if fillers[-1] in repeats)
    assert merged == [[staff[-1][1], repeats[2]], [last[1], "TRWA"], [last[0], "Bill Tolliver"]]


def test_titles_at_many_organisations_are_merged(settle):
    posts = [(Said("per:title", 0.9, f"{name[::2]}{name} Mills"), "chief executive") for name in SURNAMES]
    answers = settle(*posts, (Said("per:title", 0.8, f"{posts[-1][0].organisation} Inc."), "CEO"))
    assert ("per:title", ["chief executive", "CEO"]) in answers


def test_a_late_rival_outweighs(settle):
    owned = [(Said("org:subsidiaries", 0.9), f"{surname[::2]}{surname} Mills") for surname in SURNAMES]
    answers = settle(*owned, (Said("org:parents", 0.6), owned[-1][1]))
    assert {slot for slot, _ in answers} == {"org:subsidiaries"}


def test_every_child_of_a_large_family_is_chained(facts_in):
    children = [f"Ann {surname[::2]}{surname}" for surname in SURNAMES[::9][:24]]
    facts = facts_in(
        f"Ines Marlow is survived by her children, {', '.join(children[:-1])} and {children[-1]}."
    )
    assert ("per:siblings", children[-2], children[-1]) in facts
