import pytest

from kbpie.dates import DateFinder, check_examples
from kbpie.library import load_library, read_library


def faults(folder, text):
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    library, problems = read_library(folder)
    return [(problem.where.line, problem.message) for problem in problems or check_examples(library)]


def test_built_in_examples_pass(library):
    assert [str(problem) for problem in check_examples(library)] == []


def test_every_built_in_rule_has_examples(library):
    assert [rule.id for rule in library.data.dates if not rule.examples] == []


def test_a_users_rule_is_used_and_its_examples_checked(tmp_path):
    text = """dates:
  - id: harvest
    words: harvest_home <year>
    sets: {month: 9}
    examples:
      - It was <harvest home 1990 = 1990-09>.
      - It was <harvest home 1990 = 1990-10>.
      - It was harvest home 1990.
      - It was <harvest = 1990>.
"""
    assert faults(tmp_path, text) == [
        (7, "harvest: wrong <harvest home 1990 = 1990-09>, expected 1990-10"),
        (8, "harvest: extra <harvest home 1990 = 1990-09>"),
        (9, "harvest: missing <harvest = 1990>"),
    ]


def test_a_users_exception_beats_a_built_in_rule_of_the_same_length(tmp_path):
    rule = "dates:\n  - {id: cars, words: $year, means: nothing, when: {preceded_by: Peugeot}}"
    (tmp_path / "mine.yaml").write_text(rule)
    found = DateFinder(load_library(tmp_path)).find("He bought a Peugeot 2008 in 2014.")
    assert [timex.value for timex in found] == ["2014"]


def test_an_order_with_no_day_to_settle_is_ignored(tmp_path):
    (tmp_path / "mine.yaml").write_text("dates:\n  - {id: a, words: <year> ~, sets: {order: day-first}}")
    assert [timex.value for timex in DateFinder(load_library(tmp_path)).find("1990~")] == ["1990"]


def test_disabling_a_rule_reads_numeric_dates_day_first(tmp_path):
    (tmp_path / "mine.yaml").write_text("disable: date-numeric-month-first\n")
    found = DateFinder(load_library(tmp_path)).find("01/02/2010 and 12/25/2010")
    assert [timex.value for timex in found] == ["2010-02-01", "2010-12-25"]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("dates:\n  - id: a\n    words: <mnth>", 3, "no date term '<mnth>'"),
        ("dates:\n  - id: a\n    words: x\n    when: {preceded_by: $nope}", 4, "or lexicon '$nope'"),
        ("dates:\n  - id: a\n    words: x| y", 3, "empty alternative"),
        ("dates:\n  - id: a\n    words: x\n    sets: {month: 13}", 2, "expected 1 to 12"),
        ("dates:\n  - id: a\n    words: x\n    sets: {mnth: 1}", 2, "Did you mean 'month'?"),
        ("date_terms:\n  a: {regex: '('}", 2, "bad regular expression"),
        ("date_terms:\n  a: {field: unit, regex: x}", 2, "List words instead"),
        ("date_phrases:\n  amount: x $amount", 2, "contains itself"),
    ],
)
def test_a_fault_is_reported_with_its_line(tmp_path, text, line, message):
    [(found_line, found)] = faults(tmp_path, text)
    assert found_line == line
    assert message in found
