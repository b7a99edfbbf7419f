import re
from collections import Counter
from pathlib import Path

import pytest

from kbpie.library import BUILT_IN
from kbpie.library.gazetteer import alternatives

FOLDER = BUILT_IN / "gazetteers"
COLUMNS = {
    "causes_of_death": 1,
    "charges": 2,
    "english/common_words": 1,
    "ideologies": 2,
    "nationalities": 3,
    "organisations/head_words": 1,
    "organisations/known": 2,
    "organisations/legal_suffixes": 1,
    "people/given_names": 2,
    "people/nicknames": 2,
    "people/surnames": 1,
    "places/cities": 5,
    "places/countries": 2,
    "places/regions": 1,
    "places/states": 3,
    "religions": 2,
    "title_letters": 2,
    "title_modifiers": 1,
    "titles": 2,
}
# Places share names, so the places that hold them are part of their identity.
KEY_COLUMNS = {"places/cities": 3, "places/states": 2}
CELL = re.compile(r"([^\s|]+([ |][^\s|]+)*)?")


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def rows_named(library, gazetteer, name):
    """The rows that have this name, or list it in their last column."""
    last = COLUMNS[gazetteer] - 1
    return [row for row in library.gazetteer(gazetteer) if name in (row[0], *alternatives(row[last]))]


@pytest.mark.parametrize("name", COLUMNS)
def test_file_is_well_formed(name):
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    assert lines[0].startswith("# Columns: ")
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    assert [row for row in rows if not row[0] or len(row) > COLUMNS[name]] == []
    assert [cell for row in rows for cell in row if not CELL.fullmatch(cell)] == []
    assert [cell for row in rows for cell in row if "|" in cell and repeated(cell.split("|"))] == []
    assert repeated("\t".join(row[: KEY_COLUMNS.get(name, 1)]).casefold() for row in rows) == []


@pytest.mark.parametrize("name", ["places/countries", "nationalities", "organisations/known"])
def test_a_name_stands_for_one_entry(library, name):
    last = COLUMNS[name] - 1
    assert (
        repeated(form for row in library.gazetteer(name) for form in (row[0], *alternatives(row[last]))) == []
    )


@pytest.mark.parametrize(
    ("name", "column"), [("places/states", 1), ("places/cities", 2), ("nationalities", 1)]
)
def test_countries_referred_to_exist(library, name, column):
    assert {row[column] for row in library.gazetteer(name)} - {
        "",
        *library.lexicon("places/countries"),
    } == set()


def test_cities_have_a_known_state_and_a_population(library):
    states = {row[:2] for row in library.gazetteer("places/states")}
    cities = library.gazetteer("places/cities")
    assert {row[1:3] for row in cities if row[1]} - states == set()
    assert [row for row in cities if not row[3].isdecimal()] == []


@pytest.mark.parametrize("name", ["titles", "religions", "ideologies"])
def test_a_canonical_form_is_an_entry_that_leads_no_further(library, name):
    canonical = {row[0]: row[1] or row[0] for row in library.gazetteer(name)}
    assert [form for form in canonical.values() if canonical.get(form) != form] == []


@pytest.mark.parametrize("name", ["titles", "english/common_words"])
def test_entries_are_lower_case(library, name):
    assert [entry for entry in library.lexicon(name) if entry != entry.lower()] == []


def test_genders(library):
    genders = dict(row[:2] for row in library.gazetteer("people/given_names"))
    assert set(genders.values()) == {"m", "f", "u"}
    assert [genders[name] for name in ("John", "Mary", "Jean", "Dmitry", "Keiko")] == list("mfumf")


def test_no_other_name_of_an_organisation_is_an_ordinary_word_or_a_place(library):
    taken = library.words("english/common_words") | library.words("places/countries")
    taken |= {row[0].lower() for row in library.gazetteer("places/cities") if int(row[3]) > 50_000}
    others = [name for row in library.gazetteer("organisations/known") for name in alternatives(row[1])]
    assert [name for name in others if not name.isupper() and name.lower() in taken] == []


@pytest.mark.parametrize(
    ("gazetteer", "name", "row"),
    [
        ("places/countries", "U.S.", ("United States",)),
        ("places/countries", "Côte d'Ivoire", ("Ivory Coast",)),
        ("places/states", "W.Va.", ("West Virginia", "United States")),
        ("places/states", "Bayern", ("Bavaria", "Germany")),
        ("places/cities", "Bombay", ("Mumbai", "Maharashtra", "India")),
        ("places/cities", "New York", ("New York City", "New York", "United States")),
        ("places/cities", "Saint Louis", ("St. Louis", "Missouri", "United States")),
        ("places/cities", "Sao Paulo", ("São Paulo", "São Paulo", "Brazil")),
        ("places/cities", "Washington", ("Washington", "District of Columbia", "United States")),
        ("nationalities", "Dutchman", ("Dutch", "Netherlands")),
    ],
)
def test_the_first_row_with_a_name_is_the_one_usually_meant(library, gazetteer, name, row):
    assert rows_named(library, gazetteer, name)[0][: len(row)] == row


@pytest.mark.parametrize(
    ("gazetteer", "words"),
    [
        ("titles", "leader member official head senior mr. dr. father wife victim fan resident winner"),
        ("title_modifiers", "former new acting interim late veteran famous american company team army"),
        ("charges", "felony misdemeanor crime"),
        ("nationalities", "european asian african"),
        ("people/given_names", "in so my major king"),
        ("english/common_words", "john smith china"),
    ],
)
def test_words_that_would_give_wrong_fills_are_left_out(library, gazetteer, words):
    assert library.words(gazetteer) & set(words.split()) == set()


def test_the_manual_counts_the_rows_rightly(library):
    page = (Path(__file__).parents[1] / "docs" / "data.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `([\w/]+)` \| ([\d,]+) \|", page, re.MULTILINE)
    assert len(stated) >= 9
    for name, count in stated:
        assert int(count.replace(",", "")) == pytest.approx(len(library.gazetteer(name)), rel=0.03), name
