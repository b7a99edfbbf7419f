"""Each description goes to the right name, and to no other."""

import pytest

TITLES = {
    "Dayton Mayor Cy Voss and Toledo Police Chief Al Reed judged the pies.": {
        ("Cy Voss", "Mayor"),
        ("Al Reed", "Police Chief"),
    },
    "Bo Park, 61, was then made a vice chairman and treasurer, an unpaid job.": {
        ("Bo Park", "vice chairman"),
        ("Bo Park", "treasurer"),
    },
    "The mill's chairman and chief executive, Al Reed, keeps bees.": {
        ("Al Reed", "chairman"),
        ("Al Reed", "chief executive"),
    },
    "Ann Lee, the mayor, and Bo Park arrived.": {("Ann Lee", "mayor")},
    "They thanked Ann Lee and Bo Park, a dentist.": {("Bo Park", "dentist")},
    "The chairman of Acme Corp., Ann Lee, resigned.": {("Ann Lee", "chairman")},
    "A former teacher, Ann Lee writes in French.": {("Ann Lee", "teacher")},
    "Bo Park succeeded Ann Lee as treasurer.": {("Ann Lee", "treasurer"), ("Bo Park", "treasurer")},
    "Ann Lee told reporters Bo Park had left.": set(),
    "It is done, said Acme chairman and CEO Bo Park.": {("Bo Park", "chairman"), ("Bo Park", "CEO")},
    "His lawyer, Bo Park, 94, was also charged.": {("Bo Park", "lawyer")},
    "The picnic ended when the chair of Acme Corp., Ann Lee, suddenly left.": {("Ann Lee", "chair")},
    "She fed her guests Ann Lee, tenor Bo Park and the dancers Cy Voss and Di Falk.": {
        ("Bo Park", "tenor"),
        ("Cy Voss", "dancers"),
        ("Di Falk", "dancers"),
    },
}


@pytest.mark.parametrize(("text", "expected"), TITLES.items())
def test_titles_and_their_holders(facts_in, text, expected):
    assert {(entity, filler) for slot, entity, filler in facts_in(text) if slot == "per:title"} == expected


def test_an_employer_goes_with_the_nearest_title(facts_in):
    facts = facts_in("Acme Corp. Chairman Cy Voss and Bolt Inc. President Al Reed met.")
    employers = {(entity, filler) for slot, entity, filler in facts if slot == "per:employee_or_member_of"}
    assert employers == {("Cy Voss", "Acme Corp."), ("Al Reed", "Bolt Inc.")}


EMPLOYERS = [
    "Acme Corp. on Monday named Ann Lee, a chemist, as its chief executive.",
    "Acme Corp. named Ann Lee president.",
    "Ann Lee is a partner in the law firm Acme Corp.",
    "Ann Lee sits on the board of directors of Acme Corp.",
    "Ann Lee will leave Acme Corp. in June.",
    "Ann Lee is treasurer of Bolt Inc. and a director of Acme Corp.",
]


@pytest.mark.parametrize("text", EMPLOYERS)
def test_constructions_that_parsers_get_wrong(facts_in, text):
    assert ("per:employee_or_member_of", "Ann Lee", "Acme Corp.") in facts_in(text)


def test_the_subject_is_found_behind_a_long_aside(facts_in):
    text = "Bo Park, a potter whose jugs were sold in 40 shops, few of them his own, died in Lyon."
    assert ("per:city_of_death", "Bo Park", "Lyon") in facts_in(text)


def test_a_clause_of_time_has_its_own_subject(facts_in):
    text = "Bo Park became mayor after his predecessor as mayor, Cy Voss, died suddenly of a stroke in May."
    assert {entity for slot, entity, _ in facts_in(text) if slot == "per:cause_of_death"} == {"Cy Voss"}


def test_a_reported_clause_keeps_its_own_subject(facts_in):
    text = (
        "Ann Lee, Attorney for the City of Dayton, announced today that on May 6, 2013, Bo Park, 48, of Lima,"
        " pled guilty to a two-count information charging him with bank fraud."
    )
    assert {entity for slot, entity, _ in facts_in(text) if slot == "per:charges"} == {"Bo Park"}
