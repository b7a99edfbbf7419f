import pytest

STORY = "U.S. Attorney Bo Park said that Ann Lee, 54, was sentenced on Monday."


def titles(extractor, text):
    return {(fact.entity, fact.filler) for fact in extractor.extract(text) if fact.slot == "per:title"}


@pytest.mark.parametrize(
    ("headline", "title"),
    [("Dayton Florist Jailed for Arson", "Florist"), ("Former Judge Sentenced for Bribery", "Judge")],
)
def test_a_headline_gives_the_job_of_the_first_person_who_is_no_official(extractor, headline, title):
    assert titles(extractor, f"{headline}\n\n{STORY}") == {("Ann Lee", title), ("Bo Park", "U.S. Attorney")}


@pytest.mark.parametrize(
    "headline", ["Judge Sends Woman to Prison", "Florist's Daughter Jailed", "Florist Opens Second Shop"]
)
def test_a_job_in_a_headline_may_be_that_of_someone_else(extractor, headline):
    assert titles(extractor, f"{headline}\n\n{STORY}") == {("Bo Park", "U.S. Attorney")}


@pytest.mark.parametrize(
    ("story", "charged"),
    [
        ("Bo Park, 44, was arrested on Monday.", {"Bo Park"}),
        ("Bo Park, 44, was stabbed on Monday. Police arrested a neighbour.", set()),
        ("A clerk at Carl Diaz's shop was held on Monday. Bo Park, 44, was arraigned.", {"Bo Park"}),
    ],
)
def test_a_headlines_charge_goes_only_to_a_defendant(extractor, story, charged):
    facts = extractor.extract(f"Dayton Man Charged With Murder\n\n{story}")
    assert {fact.entity for fact in facts if fact.slot == "per:charges"} == charged
