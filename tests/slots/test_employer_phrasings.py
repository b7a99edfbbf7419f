"""Where people work, and whether they are at the top, in the phrasings of news and press releases."""

import re
from pathlib import Path

import pytest

LINES = Path(__file__).with_name("employer_phrasings.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("marked", [line for line in LINES if line and not line.startswith("#")])
def test_gives_exactly_the_marked_employers(extractor, marked):
    who = re.search(r"\[(.+?)\]", marked)[1]
    facts = extractor.extract(re.sub(r"[\[\]}]|\{\*?", "", marked))
    employers = {one.filler for one in facts if (one.slot, one.entity) == ("per:employee_or_member_of", who)}
    led = {one.entity for one in facts if (one.slot, one.filler) == ("org:top_members_employees", who)}
    assert employers == set(re.findall(r"\{\*?(.+?)\}", marked))
    assert led == set(re.findall(r"\{\*(.+?)\}", marked))


@pytest.mark.parametrize(
    "clause",
    [
        "member, board of trustees, Tolland Museum, 1950-1960",
        "chairman of board, Tolland Museum (later closed) until 1960",
        "chairman of the board, Tolland Museum, 1950-1960",
        "retired July 1, 1960, as senior curator, Tolland Museum",
        "promoted to the rank of curator of the Tolland Museum",
    ],
)
def test_reads_a_post_in_an_entry(extractor, clause):
    entry = (
        f"BRANDT, Odo, a Representative from Ohio; born in Dayton, Ohio, May 3, 1900; {clause}; died in 1970."
    )
    facts = extractor.extract(entry)
    assert "Tolland Museum" in {one.filler for one in facts if one.slot == "per:employee_or_member_of"}
