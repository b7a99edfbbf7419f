import json
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from kbpie.dates import Length
from kbpie.library.temporal_schema import RELATIONS
from kbpie.temporal.bounds import Combiner
from kbpie.temporal.evidence import FINAL, Dating, Evidence


def said(relation, year, confidence=0.8):
    return Evidence((Dating(relation, date(year, 1, 1), date(year, 12, 31)),), confidence)


def years(library, *evidence):
    return {name: bound.day.year for name, bound in Combiner(library).bounds("per:title", evidence).items()}


def test_the_tightest_bounds_win(library):
    evidence = said("within", 1992), said("within", 1996), said("before_start", 1990), said("after_end", 1999)
    assert years(library, *evidence) == {"T1": 1990, "T2": 1992, "T3": 1996, "T4": 1999}


def test_the_surer_side_of_a_contradiction_wins(library):
    assert years(library, said("beginning", 1990, 0.6), said("beginning", 1995, 0.9))["T1"] == 1995
    assert years(library, said("beginning", 1990, 0.9), said("beginning", 1995, 0.6))["T1"] == 1990


def test_separate_spells_span_from_first_start_to_last_end(library):
    evidence = said("beginning", 1990), said("beginning", 2000), said("ending", 1994), said("ending", 2004)
    assert years(library, *evidence) == {"T1": 1990, "T2": 1990, "T3": 2004, "T4": 2004}


def test_a_weak_clue_opens_no_spell(library):
    assert years(library, said("ending", 1994), said("beginning", 2000, 0.5))["T4"] == 1994


DAYS = st.dates(date(1990, 1, 1), date(1993, 1, 1)) | st.sampled_from([date.min, date.max])
DATINGS = st.builds(
    lambda relation, days, is_now: Dating(relation, min(days), max(days), is_now),
    st.sampled_from([*RELATIONS, FINAL]),
    st.lists(DAYS, min_size=1, max_size=2),
    st.booleans(),
)
EVIDENCE = st.builds(
    Evidence,
    st.lists(DATINGS, max_size=2).map(tuple),
    st.floats(0.1, 1),
    length=st.none() | st.builds(Length, st.integers(0, 5), st.just("year")),
)


@given(st.lists(EVIDENCE, max_size=8), st.sampled_from(["per:title", "per:spouse"]))
def test_any_evidence_gives_a_consistent_tuple_with_sources(library, evidence, slot):
    bounds = Combiner(library).bounds(slot, evidence)
    for early, late in ("T1", "T2"), ("T3", "T4"), ("T1", "T4"):
        assert early not in bounds or late not in bounds or bounds[early].day <= bounds[late].day
    assert all(bound.dating < len(evidence[bound.evidence].datings) for bound in bounds.values())


def test_each_of_many_spells_finds_its_place(library):
    starts = range(1000, 4000, 3)
    evidence = [
        Evidence(said("beginning", year).datings + said("ending", year + 1).datings, 0.7 + year % 7 / 30)
        for year in starts
    ]
    assert years(library, *evidence) == {"T1": 1000, "T2": 1000, "T3": 3998, "T4": 3998}


def test_a_length_is_counted_only_from_a_date_of_its_own_document(library):
    start = Evidence(said("beginning", 1990).datings, 0.8, docid="a")
    for docid, end in ("a", 1994), ("b", None):
        assert (
            years(library, start, Evidence((), 0.8, length=Length(4, "year"), docid=docid)).get("T4") == end
        )


@given(EVIDENCE)
def test_evidence_survives_json(evidence):
    assert Evidence.from_data(json.loads(json.dumps(evidence.to_data()))) == evidence
