"""The ways that news and posts speak of titles, employers and organisations, and the traps among them."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest


class Phrasing(NamedTuple):
    slots: list[str]
    marked: str

    @property
    def text(self):
        return re.sub(r"[\[\]{}]", "", self.marked)

    @property
    def entity(self):
        return re.search(r"\[(.+?)\]", self.marked)[1]

    @property
    def fillers(self):
        return set(re.findall(r"\{(.+?)\}", self.marked))


def read_phrasings():
    slots = []
    for line in Path(__file__).with_name("work_phrasings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("== "):
            slots = line.split()[1:]
        elif line and not line.startswith("#"):
            yield Phrasing(slots, line)


def fillers_found(extractor, phrasing):
    return {
        fact.filler.removesuffix("-XX-XX")
        for fact in extractor.extract(phrasing.text)
        if fact.slot in phrasing.slots and fact.entity == phrasing.entity
    }


@pytest.mark.parametrize("phrasing", list(read_phrasings()), ids=lambda phrasing: phrasing.marked)
def test_gives_exactly_the_marked_fillers(extractor, phrasing):
    assert fillers_found(extractor, phrasing) == phrasing.fillers
