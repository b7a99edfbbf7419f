"""From documents and a query to T1-T4."""

import pytest

TITLE, EMPLOYER, SPOUSE, CITY = (
    "per:title",
    "per:employee_or_member_of",
    "per:spouse",
    "per:cities_of_residence",
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Treasurer Ida Voss opened the meeting.", "- 20010101 20010101 -"),
        ("Ida Voss, who has been treasurer for two years, opened it.", "- 19990101 20010101 -"),
        ("Ida Voss, who was appointed treasurer two years ago, opened it.", "19990101 19990101 19990101 -"),
        ("Treasurer Ida Voss, who quit last October, stayed away.", "- 20001001 20001001 20001031"),
        (
            "Ida Voss worked as treasurer for 7 years before leaving in 1991.",
            "19840101 19841231 19910101 19911231",
        ),
        ("Ida Voss was elected treasurer in 1980.", "19800101 19801231 19800101 -"),
    ],
)
def test_the_tuples_of_the_task_description(period, text, expected):
    filler = "Treasurer" if "Treasurer" in text else "treasurer"
    assert period(TITLE, "Ida Voss", filler, ("2001-01-01", text)) == expected


@pytest.mark.parametrize(
    ("slot", "filler", "text", "expected"),
    [
        (EMPLOYER, "Acme Corp.", "Ida Voss joined Acme Corp. in 1999.", "19990101 19991231 19990101 -"),
        (EMPLOYER, "Acme Corp.", "Ida Voss left Acme Corp. in 1999.", "- 19990101 19990101 19991231"),
        (
            TITLE,
            "welder of the month",
            "Ida Voss was named welder of the month for June 1999.",
            "19990601 19990601 19990630 19990630",
        ),
        (EMPLOYER, "Acme Corp.", "Ida Voss worked for Acme Corp. in 1999.", "- 19991231 19990101 -"),
        (
            CITY,
            "Dayton",
            "Ida Voss drove to the plant from her house in Dayton for all of 1999.",
            "- 19990101 19991231 -",
        ),
        (
            EMPLOYER,
            "Acme Corp.",
            "In 1999, before Ida Voss joined Acme Corp., the plant burned.",
            "19990101 - 19990101 -",
        ),
        (EMPLOYER, "Acme Corp.", "By 1999 Ida Voss had already quit Acme Corp.", "- 19991231 - 19991231"),
    ],
    ids=["beginning", "ending", "beg_and_end", "within", "throughout", "before_start", "after_end"],
)
def test_the_seven_relations(period, slot, filler, text, expected):
    assert period(slot, "Ida Voss", filler, ("2001-01-01", text)) == expected


@pytest.mark.parametrize(
    ("slot", "filler", "text", "expected"),
    [
        (TITLE, "mayor", "Ida Voss, a former mayor, spoke.", "- 20100317 - 20100317"),
        (TITLE, "mayor", "The late mayor Ida Voss loved trees, he said.", "- 20100317 - 20100317"),
        (TITLE, "mayor", "Bo Park succeeded Ida Voss as mayor in 2004.", "- 20040101 20040101 20041231"),
        (TITLE, "mayor", "Ida Voss succeeded Bo Park as mayor in 2004.", "20040101 20041231 20040101 -"),
        (TITLE, "mayor", "Ida Voss, the mayor, died Monday.", "- 20100315 20100315 20100315"),
        (TITLE, "mayor", "Ida Voss was mayor. She died Monday.", "- 20100315 - 20100315"),
        (TITLE, "mayor", "Ida Voss will become mayor in 2012.", "- - - -"),
        (TITLE, "mayor", "Ida Voss was mayor.", "- - - -"),
        (TITLE, "mayor", "Ida Voss has been mayor from 2002 to the present.", "20020101 20021231 20100317 -"),
        (
            TITLE,
            "mayor",
            "Ida Voss became mayor in 1990. She was mayor for four years.",
            "19900101 19901231 19940101 19941231",
        ),
        (
            TITLE,
            "mayor",
            "Ida Voss was mayor from 1985 to 1989. She was mayor from 1993 to 1997.",
            "19850101 19851231 19970101 19971231",
        ),
        (
            TITLE,
            "mayor",
            "Ida Voss became mayor in March 1990 and resigned in 1990.",
            "19900301 19900331 19900301 19901231",
        ),
        (
            SPOUSE,
            "Bo Park",
            "Ida Voss married Bo Park in 1950. He died in 1994.",
            "19500101 19501231 19940101 19941231",
        ),
        (
            SPOUSE,
            "Bo Park",
            "Ida Voss married Bo Park in 1950. They divorced in 1961.",
            "19500101 19501231 19610101 19611231",
        ),
    ],
)
def test_what_implies_a_bound(period, slot, filler, text, expected):
    assert period(slot, "Ida Voss", filler, ("2010-03-17", text)) == expected


def test_the_query_needs_no_name_and_no_slot_rule(period):
    text = "He kept wicket for Hartley Wanderers between 1921 and 1934."
    assert (
        period(EMPLOYER, "He", "Hartley Wanderers", ("2010-03-17", text))
        == "19210101 19211231 19340101 19341231"
    )


def test_a_bare_title_in_a_history_is_not_held_today(period):
    text = "The treaty was signed by President Ida Voss on May 4, 1921."
    assert period(TITLE, "Ida Voss", "President", ("2010-03-17", text)) == "- 19210504 19210504 -"


def test_other_documents_count_and_namesakes_do_not(period):
    documents = [
        ("2008-01-10", "Ida K. Voss, the president of Acme Corp., said sales rose."),
        ("2009-06-01", "Ida K. Voss resigned as president of Acme Corp. in May."),
        ("2009-07-01", "Ida T. Voss was named president of Acme Corp. in 1970."),
    ]
    assert (
        period("org:top_members_employees", "Acme Corp.", "Ida K. Voss", *documents)
        == "- 20080110 20090501 20090531"
    )


def test_a_relative_date_cites_its_anchor(constraints):
    text = "Ida Voss runs a café. She joined Acme Corp. on Monday."
    found, (raw,) = constraints(EMPLOYER, "Ida Voss", "Acme Corp.", ("2010-03-17", text))

    def read(offsets):
        return [raw[start : end + 1] for start, end in offsets]

    assert read(found["T1"].date_offsets) == ["Monday", "2010-03-17"]
    assert read(found["T1"].entity_offsets) == ["She", "Ida Voss"]
    assert read(found["T1"].filler_offsets) == ["Acme Corp."]
    assert read(found["T1"].justification_offsets) == ["She joined Acme Corp. on Monday."]


def spans(raws, bound, offsets):
    raw = raws[int(bound.docid[1:])]
    return [raw[start : end + 1] for start, end in offsets]


def test_the_justification_states_the_relation(constraints):
    text = "Ida Voss married Bo Park in 1961. The farm did well. Park kept bees. Voss died on May 9, 1988."
    found, raws = constraints(SPOUSE, "Ida Voss", "Bo Park", ("2010-03-17", text))
    end = found["T4"]
    assert spans(raws, end, end.justification_offsets) == [
        "Ida Voss married Bo Park in 1961.",
        "Voss died on May 9, 1988.",
    ]
    assert spans(raws, end, end.date_offsets) == ["May 9, 1988"]


def test_a_document_that_only_names_both_parties_gives_no_bound(period):
    documents = [
        ("2001-01-10", "Ida Voss joined Acme Corp. in 1977."),
        ("2009-06-01", "Acme Corp. opened a plant. Ida Voss died on May 9, 1988."),
    ]
    assert period(EMPLOYER, "Ida Voss", "Acme Corp.", *documents) == "19770101 19771231 19770101 -"


@pytest.mark.parametrize(
    ("when", "cited"),
    [("in 1993", ["1993", "six years"]), ("last May", ["six years before leaving last May", "2010-03-17"])],
)
def test_a_bound_counted_by_a_duration_cites_it(constraints, when, cited):
    text = f"Ida Voss worked as treasurer for six years before leaving {when}."
    found, raws = constraints(TITLE, "Ida Voss", "treasurer", ("2010-03-17", text))
    assert spans(raws, found["T1"], found["T1"].date_offsets) == cited


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ida Voss is a director of Acme Corp. She was treasurer of Acme Corp. from 1990 to 1995.",
            "19900101 19901231 20100317 -",
        ),
        (
            "Ida Voss joined Acme Corp. in 1972. She was treasurer of Acme Corp. from 1990 to 1995.",
            "19720101 19721231 19950101 19951231",
        ),
    ],
)
def test_an_employment_spans_all_its_posts(period, text, expected):
    assert period(EMPLOYER, "Ida Voss", "Acme Corp.", ("2010-03-17", text)) == expected


@pytest.mark.parametrize(
    ("filler", "text", "expected"),
    [
        ("leader", "Ida Voss, then leader of the party, said no.", "- 20100317 - 20100317"),
        ("major", "Ida Voss, a major in 1974, said no.", "- 19741231 19740101 -"),
        ("Mayor", "In 1974 Mayor Ida Voss shut the port, he said.", "- 19741231 19740101 -"),
        ("Mayor", "Protesters urged Mayor Ida Voss to step down today.", "- 20100317 20100317 -"),
        ("Mayor", "Crowds sought the ouster of Mayor Ida Voss on Sunday.", "- 20100317 20100317 -"),
        ("CEO", "Ida Voss, the former chairman and CEO, said no.", "- 20100317 - 20100317"),
    ],
)
def test_the_past_is_not_today_and_a_demand_is_no_end(period, filler, text, expected):
    assert period(TITLE, "Ida Voss", filler, ("2010-03-17", text)) == expected
