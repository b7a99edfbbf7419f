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
