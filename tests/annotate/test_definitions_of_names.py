"""An article's first words show what its names are."""

import pytest


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("Ann Lee was born Anna Marie Leibow in Varnissy.", ("per:city_of_birth", "Varnissy")),
        ("Bo Park (Lyon, 2 June 1663 - Voorwijk, May 1719) was a poet.", ("per:city_of_death", "Voorwijk")),
    ],
)
def test_the_context_settles_an_unknown_name(extractor, text, fact):
    assert fact in {(one.slot, one.filler) for one in extractor.extract(text) if one.confidence >= 0.5}


def test_a_mans_mother_is_not_his_wife(extractor):
    text = "Bo Park sang. He was the son of Ulvar Park of Dayton (1820-88) and his wife Eva Diaz."
    spouses = {fact.entity for fact in extractor.extract(text) if fact.slot == "per:spouse"}
    assert spouses == {"Ulvar Park", "Eva Diaz"}


@pytest.mark.parametrize(
    ("text", "slot", "facts"),
    [
        (
            "Ann Lee is the editor of the Tolland Review, established in 2005.",
            "org:date_founded",
            {("Tolland Review", "2005-XX-XX")},
        ),
        (
            "The town is served by Acme Corp., established in 1972.",
            "org:date_founded",
            {("Acme Corp.", "1972-XX-XX")},
        ),
        ("Ann Lee is a Russian film and stage actor.", "per:origin", {("Ann Lee", "Russian")}),
        (
            "Acme Corp. is based in Varnissy, Ohio, with bureaus in London.",
            "org:city_of_headquarters",
            {("Acme Corp.", "Varnissy")},
        ),
        (
            "It is made by Orvex Electronics, a division of Orvex.",
            "org:parents",
            {("Orvex Electronics", "Orvex")},
        ),
    ],
)
def test_an_aside_goes_with_its_own_name(extractor, text, slot, facts):
    assert {(one.entity, one.filler) for one in extractor.extract(text) if one.slot == slot} == facts


@pytest.mark.parametrize("opening", ["Kungsverket (pronounced kungs-ver-ket)", "Velmora, also known as VMR,"])
def test_a_description_reaches_a_name_past_an_aside(annotate, opening):
    assert annotate(f"{opening} is a Swedish orchestra.").sentences[0].mentions[0].type == "ORG"


def test_a_profit_owns_no_division(annotate):
    text = annotate("Acme Corp. said profit rose on strength at its Bolt Foods Inc. division.")
    (its,) = [node for node in text.sentences[0].nodes if node.word == "its"]
    assert its.referent.entity.name.text == "Acme Corp."
