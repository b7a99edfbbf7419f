from datetime import date
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.errors import KbpieError
from kbpie.slots.fact import Fact
from kbpie.tac import (
    Constraint,
    SlotQuery,
    TemporalQuery,
    read_fill_responses,
    write_constraints,
    write_fills,
    write_links,
)
from kbpie.tac.periods import expand

QUERY = SlotQuery("Q1", "Ann Lee", "PER", ignore=frozenset({"per:religion"}))
SPAN = st.tuples(st.integers(0, 10**6), st.integers(0, 10**6)).map(lambda ends: tuple(sorted(ends)))
OFFSETS = st.lists(SPAN, min_size=1, max_size=2).map(tuple)


def fact(slot, filler, confidence=0.5, offsets=((1, 2),)):
    return Fact("D1", "d.txt", slot, "Ann Lee", filler, confidence, "rule", ((3, 4),), offsets, ((1, 9),), "")


def written(writer, *arguments):
    stream = StringIO()
    writer(stream, *arguments)
    return stream.getvalue().splitlines()


@pytest.mark.parametrize(("kind", "slots"), [("PER", 25), ("ORG", 16)])
def test_every_slot_is_answered(library, kind, slots):
    lines = written(write_fills, SlotQuery("Q1", "A", kind), [], "run", library)
    assert [line.split("\t")[2:] for line in lines] == [["run", "NIL"]] * slots


def test_only_what_tac_allows_is_written(library):
    facts = [
        fact("per:age", "40"),
        fact("per:age", "41", 0.9),
        fact("per:religion", "Hindu"),
        fact("per:title", "chief\n\texecutive", 0),
    ]
    assert [line for line in written(write_fills, QUERY, facts, "run", library) if "D1" in line] == [
        "Q1\tper:age\trun\tD1\t41\t1-2\t3-4\t1-9\t0.900",
        "Q1\tper:title\trun\tD1\tchief executive\t1-2\t3-4\t1-9\t0.001",
    ]


def test_a_run_id_is_one_word(library):
    with pytest.raises(KbpieError, match="not one word"):
        written(write_fills, QUERY, [], "my run", library)


@given(st.from_regex(r"[\w,;&é李][\w,;&\"' ]*\w", fullmatch=True), OFFSETS)
def test_fills_read_back(tmp_path_factory, library, filler, offsets):
    path = tmp_path_factory.getbasetemp() / "fills.tsv"
    with path.open("w", encoding="utf-8") as stream:
        write_fills(stream, QUERY, [fact("per:spouse", filler, offsets=offsets)], "run", library)
    [fill] = [response for response in read_fill_responses(path, library) if not response.is_nil]
    assert (fill.filler, fill.filler_offsets) == (" ".join(filler.split()), offsets)


def test_constraints_or_nil():
    query = TemporalQuery("T", "per:title", "Ann Lee", "D1", "mayor")
    bound = Constraint("T2", date(987, 1, 2), "D1", ((1, 2),), ((3, 4),), ((1, 9),), ((6, 7), (0, 0)))
    assert written(write_constraints, query, [bound], "run") == [
        "T\tper:title\trun\tT2\tD1\t1-2\t3-4\t1-9\t0987-01-02\t6-7,0-0"
    ]
    assert written(write_constraints, query, [], "run") == ["T\tper:title\trun\tNIL"]


def test_links_are_best_first_in_fixed_decimals():
    assert written(write_links, "Q", [("NIL1", 5e-05), ("E1", 1)]) == ["Q\tE1\t1.000", "Q\tNIL1\t0.001"]


@pytest.mark.parametrize(
    ("text", "earliest", "latest"),
    [
        ("2008-02-XX", date(2008, 2, 1), date(2008, 2, 29)),
        ("199XXXXX", date(1990, 1, 1), date(1999, 12, 31)),
        ("2009-02-29", None, None),
    ],
)
def test_unknown_digits_expand(text, earliest, latest):
    assert (expand(text), expand(text, latest=True)) == (earliest, latest)


@given(st.dates(), st.sets(st.sampled_from([2, 3, 5, 6, 8, 9])))
def test_expansion_encloses_the_day(day, hidden):
    text = "".join("X" if place in hidden else digit for place, digit in enumerate(day.isoformat()))
    assert expand(text) <= day <= expand(text, latest=True)
