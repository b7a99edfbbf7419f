"""Deals, funding rounds and charges in many phrasings, each with its exact status and roles."""

import re
from pathlib import Path

import pytest

from kbpie.rules.calls import read_fact

NAMES = {"A": "Acme Corp.", "B": "Bolt Inc.", "C": "Crane Ltd.", "P": "Bo Park", "Q": "Carl Diaz"}
LETTER = re.compile(r"(?<!Series )\b[ABCPQ]\b(?! (?:court|jury|judge)\b)")
LINES = Path(__file__).with_name("record_phrasings.txt").read_text(encoding="utf-8").splitlines()


def spelt(text):
    return LETTER.sub(lambda letter: NAMES[letter[0]], text.strip())


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_a_phrasing_gives_exactly_its_records(extractor, line):
    text, calls = map(spelt, line.split("=>"))
    wanted = [read_fact(call) for call in calls.split("; ") if call]
    found = [
        (
            slot,
            fact.entity,
            fact.filler,
            fact.status,
            {role: {one.value for one in values} for role, values in fact.roles.items()},
        )
        for fact in extractor.extract(text)
        if (slot := fact.slot.partition(":")[2]) in ("acquired", "raised", "charges")
    ]
    expected = [
        (c.slot, c.entity, c.filler, c.status, {role: set(values) for role, values in c.roles.items()})
        for c in wanted
    ]
    assert sorted(found, key=str) == sorted(expected, key=str)


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("A bought B", {"org:subsidiaries", "org:parents"}),
        ("A bought 60% of B", {"org:subsidiaries", "org:parents", "org:shareholders"}),
        ("A bought 20% of B", {"org:shareholders"}),
        ("A bought a stake in B", {"org:shareholders"}),
        ("A agreed to buy B", set()),
        ("A acquires B The deal is expected to close in May.", set()),
    ],
)
def test_ownership_follows_only_from_a_purchase_that_is_done(extractor, text, slots):
    assert {fact.slot for fact in extractor.extract(spelt(text))} == {"org:acquired", *slots}


def test_an_outcome_from_another_sentence_is_cited(extractor):
    text = "Bo Park was tried for arson. It rained. He was acquitted."
    (fact,) = extractor.extract(text)
    ((start, end),) = fact.roles["outcome"][0].offsets
    assert (text[start : end + 1], fact.justification) == ("acquitted", text.replace(" It rained.", ""))
