"""The mark that says whether a relation is past or current."""

import csv

import pytest


@pytest.mark.parametrize("day", [None, "2012-06-01"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ida Voss, a former judge, lives in Dayton.", {"judge": "past", "Dayton": "current"}),
        ("Ida Voss resigned as treasurer in May.", {"treasurer": "past"}),
        ("Ida Voss was mayor from 1990 to 1994.", {"mayor": "past"}),
        ("Ida Voss has been mayor since 2002.", {"mayor": "current"}),
        ("Ida Voss has been mayor for six years.", {"mayor": "current"}),
        ("Ida Voss is the former chairman and CEO of Acme Corp.", {"chairman": "past", "CEO": "past"}),
        ("Ida Voss was a teacher.", {"teacher": "past"}),
        ("Ida Voss became mayor in 1990.", {"mayor": None}),
    ],
)
def test_the_mark_needs_no_date(cli, tmp_path, text, day, expected):
    (tmp_path / "a.txt").write_text(text)
    run = cli("extract", tmp_path / "a.txt", "--format", "csv", *(["--date", day] if day else []))
    marks = {row["filler"]: row["held"] or None for row in csv.DictReader(run.out.splitlines())}
    assert {filler: marks[filler] for filler in expected} == expected
