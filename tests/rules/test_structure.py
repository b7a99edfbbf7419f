"""Conditions on headings, lists, tables and neighbouring lines."""

import pytest

PERSON = "^ <b:PER> $"
PAIR = {"per:spouse(Mara Quist, Odo Brandt)"}
TABLE = "Our couples:\n\nWitness | Bride | Current Husband\nUna Holm | Mara Quist | Odo Brandt"


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ({"column": "husband", "row": {"bride": "<a:PER>"}}, PAIR),
        ({"column": "husband", "row": "<a:PER>"}, {"per:spouse(Una Holm, Odo Brandt)"}),
        ({"column": "husband", "row": {"bride": "<a:PER>"}, "under": "couples", "block": "cell"}, PAIR),
        ({"column": "husband", "row": {"bride": "<a:PER>"}, "under": "cast"}, set()),
        ({"column": "husband", "row": {"bride": "<a:PER>"}, "block": ["item", "paragraph"]}, set()),
        ({"column": "husband", "row": {"mother": "<a:PER>"}}, set()),
        ({"column": "husband", "line_above": "<a:PER>"}, set()),
    ],
)
def test_a_table(found, when, expected):
    assert found(TABLE, words=PERSON, when=when) == expected


def test_under_takes_the_nearest_line_that_fits(found):
    text = "Una Holm\n\nShe sings.\n\nMara Quist\n\nFamily\n\nHer husbands were:\n- Odo Brandt"
    assert found(text, words=PERSON, when={"block": "item", "under": "^ <a:PER NAME> $"}) == PAIR


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Better half: Odo Brandt", PAIR),
        ("Born\t1950\nBetter half\tOdo Brandt", PAIR),
        ("Better half:\n- Odo Brandt", PAIR),
        ("Friend of her better half: Odo Brandt", set()),
    ],
)
def test_a_label_must_fit_whole(found, lines, expected):
    when = {"label": "better_half", "under": "^ <a:PER> $"}
    assert found(f"Mara Quist\n\n{lines}", words="<b:PER NAME> $", when=when) == expected


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        ("Mara Quist\nSurgeon\nOdo Brandt\nTreasurer", "line_above"),
        ("Surgeon\nMara Quist\nTreasurer\nOdo Brandt", "line_below"),
    ],
)
def test_alternating_lines_pair_off_from_the_top(found, lines, key):
    rule = {"words": "^ <post:TITLE> $", "gives": "per:title(b, post)"}
    text, other = f"Our people\n\n{lines}", ({"line_above", "line_below"} - {key}).pop()
    assert found(text, when={key: PERSON}, **rule) == {
        "per:title(Mara Quist, Surgeon)",
        "per:title(Odo Brandt, Treasurer)",
    }
    assert found(text, when={other: PERSON}, **rule) == set()


def test_offsets_point_into_both_cells_when_the_annotation_is_loaded_again(extractor):
    text = "Name | Age | Office\nMara Quist | 51 | Surgeon"
    for _ in "made", "stored":
        title = {fact.slot: fact for fact in extractor.extract(text)}["per:title"]
        spans = title.entity_offsets[0], title.filler_offsets[0], *title.justification_offsets
        assert [text[start : end + 1] for start, end in spans] == ["Mara Quist", "Surgeon"] * 2
