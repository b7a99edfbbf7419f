import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "[Ann Lee PER], [Co-Chief Lending Officer TITLE], spoke.",
        "[Ann Lee PER], [minister of lands and housing TITLE], spoke.",
        "[Minister of State for Petroleum Resources TITLE] [Ann Lee PER] spoke.",
        "The [Minister for Local Government and Rural Development TITLE] spoke.",
        "[Women's Affairs Minister TITLE] [Ann Lee PER] spoke.",
        "[Senior Superintendent of Police TITLE] [Rakesh Verma PER] spoke.",
        "[Ann Lee PER], [head of European bonds TITLE], spoke.",
        "It is cheap, [director of energy research TITLE] [Tony Lane PER] said.",
        "[Ann Lee PER], the new [Dean TITLE] of the college, spoke.",
        "[Ann Lee PER] was [principal TITLE] of the school.",
        "[Ann Lee PER], [Sr. Vice President TITLE], spoke.",
        "[Ann Lee PER], [VP of Go-to-Market TITLE], spoke.",
        "[Ann Lee PER], [chief Asia economist TITLE], spoke.",
        "[Ann Lee PER], [Head of Developer Experience TITLE] at [Tarn Inc. ORG], spoke.",
        "[Ann Lee PER], [Associate TITLE] at [Tarn LLP ORG], spoke.",
        "[Trade, Industry and Energy Minister TITLE] [Ann Lee PER] spoke.",
        "[Inspector-General of Police TITLE] [Rakesh Verma PER] spoke.",
        "[Ann Lee PER] is a [stand-up comedian TITLE] and [children's book author TITLE].",
        "He met [model TITLE]/[actress TITLE] [Ann Lee PER].",
    ],
)
def test_a_title_is_whole(check_marks, marked):
    check_marks(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "[DSP TITLE] [Rakesh Verma PER] confirmed it.",
        "[Ann Lee PER], [MD TITLE] of [Tarn Bank ORG], spoke.",
        "She served as [GM TITLE] of [Tarn Mills Inc. ORG] for a time.",
        "[Ann Lee PER], MD, spoke.",
        "[Mayor TITLE] [PS Rao PER] spoke.",
        "They dig for clams.",
    ],
)
def test_letters_are_a_title_only_beside_a_holder_or_an_employer(check_marks, marked):
    check_marks(marked)


@pytest.mark.parametrize(
    "marked",
    ["She thanked her business partner [Bo Park PER].", "They were tennis partners."],
)
def test_an_idiom_is_no_title(check_marks, marked):
    check_marks(marked)
