"""How world news names parties, firms and officials, and what stands around its stories."""

import pytest

STORY = "Veltra Corp. said that the sale should close in May, if regulators agree. " * 3


def found(extractor, text):
    return {(fact.slot.partition(":")[2], fact.entity, fact.filler) for fact in extractor.extract(text)}


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("Bo Park was convicted in Peru of arson.", ("charges", "Bo Park", "arson")),
        ("Bo Park pleaded guilty to blowing up a dam.", ("charges", "Bo Park", "blowing up a dam")),
        (
            "He left the International Monetary Fund. An IMF loan is due.",
            ("alternate_names", "International Monetary Fund", "IMF"),
        ),
        ("The Liberal Democrats (LDP) lost.", ("alternate_names", "Liberal Democrats", "LDP")),
        (
            "He sued the Danish weekly magazine Karen Blik.",
            ("country_of_headquarters", "Karen Blik", "Danish"),
        ),
        (
            "Veltra to buy its rival's stake in Orvex\nVeltra Corp. is based in Dayton. " + STORY,
            ("city_of_headquarters", "Veltra Corp.", "Dayton"),
        ),
    ],
)
def test_finds(extractor, text, fact):
    assert fact in found(extractor, text)


@pytest.mark.parametrize(
    "credits", ["Author: Ann Lee (AFP, AP) Editor: Bo Park", "al/AFP/AP Editor: Bo Park"]
)
def test_credits_on_one_line_are_apart(extractor, credits):
    facts = found(extractor, f"The talks go on. {credits}")
    assert facts <= {("title", "Ann Lee", "Author"), ("title", "Bo Park", "Editor")}
