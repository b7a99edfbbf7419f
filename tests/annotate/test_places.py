import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "She lives in [Salem CITY], [OR STATE], or in [Gary CITY], [IN STATE].",
        "Choose [Dayton CITY], or me, or ok.",
        "He moved to [Dayton CITY] [Ohio STATE].",
        "[Sen. TITLE] [Ann Voss PER], R-[Ohio STATE], met [Bo Falk PER] (D-[TX STATE]).",
        "The [governor TITLE] of [New York STATE] met the [mayor TITLE] of [New York CITY].",
        "She left [Washington CITY] for [Washington STATE] state.",
        "He was born in [Tbilisi CITY]. He left [Georgia COUNTRY].",
        "He was born in [Atlanta CITY]. He left [Georgia STATE].",
        "She toured the City of [Dayton CITY] and Northern [Ohio STATE], then [Western Australia STATE].",
        "[Norwood Inc. ORG] grew. [Norwood ORG] is based in [Norwood CITY], [Mass. STATE]",
        "She farmed in [Peru CITY], [Miami County REGION], [Ind. STATE]",
        "She farmed in [Elk Lake CITY], [Minn. STATE]",
        "He flew to the Kingdom of [Bhutan COUNTRY].",
        "The [Berlin CITY]-[Ankara CITY] talks ended in [Winston-Salem CITY].",
    ],
)
def test_levels(check_marks, marked):
    check_marks(marked)


@pytest.mark.parametrize(
    ("places", "chains"),
    [
        ("Dayton, Ohio, United States", [["Dayton", "Ohio", "United States"]]),
        ("Tarnby, Peru's wettest town", [["Tarnby"], ["Peru"]]),
        ("Albany, New York", [["Albany", "New York"]]),
        ("Chicago, New York, London", [["Chicago"], ["New York"], ["London"]]),
        ("Texas, Ohio and Peru", [["Texas"], ["Ohio"], ["Peru"]]),
        ("London, France and Spain", [["London"], ["France"], ["Spain"]]),
        ("Lyon, France and Madrid", [["Lyon", "France"], ["Madrid"]]),
    ],
)
def test_a_chain_is_one_mention_and_a_list_is_several(annotate, places, chains):
    mentions = annotate(f"Rain fell in {places}.").sentences[0].mentions
    assert [[place.text for place in (mention, *mention.containers)] for mention in mentions] == chains
