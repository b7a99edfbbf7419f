import pytest

from kbpie.library import load_library
from kbpie.library.gazetteer import read_gazetteer


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("list.txt", "# products\ncafe\u0301 au lait\tcoffee\n\n  milk, oat \n"),
        ("list.txt", 'café au lait\tcoffee\r\n"milk, oat"\t\r\n\t\r\n'.encode("utf-16")),
        ("list.tsv", "Our products\nName\tUsual\ncafé au lait\tcoffee\nmilk, oat\n".encode("cp1252")),
        ("list.csv", 'name,usual\ncafé au lait,coffee\n,\n"milk, oat",\n'.encode("utf-8-sig")),
        ("list.csv", 'Aisle,Usual form,Name\n3,coffee,café\xa0au lait\n4,,"milk, oat"\n'),
        ("list.CSV", "café au lait;coffee\rmilk, oat;\r"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(folder, name, content):
    rows = read_gazetteer([folder("", {name: content}) / name])
    assert [row[:2] for row in rows] == [("café au lait", "coffee"), ("milk, oat", "")]


def test_a_plain_list_may_start_with_a_word_that_could_be_a_heading(folder):
    rows = read_gazetteer([folder("", {"list.txt": "name\nword\n"}) / "list.txt"])
    assert [row[0] for row in rows] == ["name", "word"]


def test_a_users_list_adds_to_and_removes_from_a_built_in_one(folder, library):
    titles = load_library(folder("", {"gazetteers/titles.txt": "chief zorbler\n-Mayor\n"})).words("titles")
    assert titles ^ library.words("titles") == {"chief zorbler", "mayor"}
