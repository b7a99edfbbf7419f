import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.library import load_library
from kbpie.names import Names, check_alias_examples, fold
from kbpie.names.transliteration import Transliterator, WordTree, simplified

TYPES = st.sampled_from(["PER", "ORG", "GPE", None])
PIECES = ["Dr.", "Ann", "J.", "Lee", "van", "Jr.", ",", "Inc.", "The", "U.S.", "&", '"Al"', "Ohio", "-", "李"]
NAMES = st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join)


@pytest.fixture(scope="module")
def names(library):
    return Names(library)


def with_rules(folder, text):
    (folder / "mine.yaml").write_text(text)
    return load_library(folder)


def test_every_alias_rule_has_examples_and_they_hold(library):
    assert all(rule.examples for rule in library.data.aliases)
    assert check_alias_examples(library) == []


def test_a_failing_or_unreadable_example_is_reported_at_its_line(tmp_path):
    rule = "aliases:\n  - id: mine\n    types: ORG\n    drop_last: Group\n    examples:\n"
    examples = "      - Avalon Group = Avalon\n      - Avalon = Brandt\n      - Avalon\n"
    problems = check_alias_examples(with_rules(tmp_path, rule + examples))
    assert [problem.where.line for problem in problems] == [7, 8]
    assert "missing ORG alias: Avalon = Brandt" in problems[0].message


def test_an_unknown_list_is_reported(tmp_path):
    library = with_rules(tmp_path, "aliases:\n  - {id: mine, drop_last: $name_generation}\n")
    [problem] = check_alias_examples(library)
    assert problem.advice == "Did you mean 'name_generations'?"


def test_a_user_adds_names_and_turns_a_rule_off(tmp_path, names):
    text = "disable: alias-nickname\naliases:\n  - {id: mine, names: {Avalon Mills: Big Blue Mill}}\n"
    mine = Names(with_rules(tmp_path, text))
    assert mine.same("Big Blue Mill", "Avalon Mills Inc.", "ORG")
    assert names.same("Bill Hart", "William Hart", "PER")
    assert not mine.same("Bill Hart", "William Hart", "PER")


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Dr. Ann K. Lee Jr.", ("Ann", ("K.",), "Lee", "Jr.")),
        ("Piet van der Berg", ("Piet", (), "van der Berg", "")),
        ("Lee, Ann", ("Ann", (), "Lee", "")),
        ("J.K. O'Hara-Lee", ("J.", ("K.",), "O'Hara-Lee", "")),
        ("Mr. Lee's", ("", (), "Lee", "")),
    ],
)
def test_parts_of_a_name(names, name, parts):
    person = names.person(name)
    assert (person.given, person.middle, person.surname, person.suffix) == parts


def test_a_quoted_nickname_counts_whatever_its_accents(names):
    assert names.shortens("Zizí", 'Marta "Zizí" Orlo', "PER")


def test_variants_are_full_names(names):
    people = names.variants("William H. Hart", "PER")
    assert people[:2] == ["William H. Hart", "William Hart"]
    assert "Bill Hart" in people
    assert "Hart" not in people
    assert names.variants("The Avalon Co.", "ORG") == ["The Avalon Co.", "Avalon"]


def test_without_a_type_a_place_is_no_surname(names):
    assert names.shortens("Hart", "Jane Hart")
    assert not names.shortens("York", "New York")


@given(NAMES, NAMES, TYPES)
def test_sameness_is_symmetric_and_follows_from_keys(names, a, b, type):
    assert names.same(a, a, type)
    assert names.same(a, b, type) == names.same(b, a, type)
    if type and names.key(a, type) == names.key(b, type):
        assert names.same(a, b, type)
    assert not names.shortens(a, b, type) or fold(a)
    assert all(map(fold, names.variants(a, type)))


def test_names_of_no_letters_are_not_all_the_same(names):
    assert not any(names.same("!!!", "???", type) for type in ("PER", "ORG", "GPE", None))


@given(st.text())
def test_simplifying_keeps_positions(text):
    assert len(simplified(text)) == len(text)


@pytest.mark.parametrize(
    ("chinese", "word"), [("哈特曼", "hartman"), ("布兰特", "brandt"), ("托利弗", "tolliver")]
)
def test_a_transliteration_finds_its_spelling(library, chinese, word):
    words = ["brandt", "brenda", "harman", "hartman", "oliver", "tolliver"]
    assert Transliterator(library).spellings(chinese, WordTree(words))[0][0] == word
