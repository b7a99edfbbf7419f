import pytest


def cases(text):
    return pytest.mark.parametrize(
        "marked", [line.strip().replace("¶", "\n\n") for line in text.strip().splitlines()]
    )


@pytest.fixture
def check_names(annotate):
    """check_names("[Ann Lee] spoke.") asserts that exactly these names are found, of whatever type."""

    def check(marked):
        text = annotate(marked.replace("[", "").replace("]", ""))
        found = [name.text for one in text.sentences for name in one.mentions if name.form == "name"]
        assert found == [part.partition("]")[0] for part in marked.split("[")[1:]]

    return check


@cases("""
    She sat in the [State senate ORG] and the [Ohio state house of representatives ORG].
    He left the [Tolland County school board ORG] for the [Dayton city council ORG].
    She joined the [Socialist party ORG] and then the [Peruvian national team ORG].
""")
def test_a_public_body_may_end_in_lower_case(check_marks, marked):
    check_marks(marked)


@cases("""
    They met [Han In-sook], [Choi So-young] and [Amal Said].
    They greeted [To Van Minh] and [Marie Ngo-Bassa].
    They met Cde [Farai Moyo], Supt [Bo Falk] and Mallam [Sani Garba].
    They met [Shah Nawaz Voss] and [German Ortiz].
    Codefendant [Ann R. Voss] met Nominee [Bo Falk].
    They met [Lin Mei-hua] ([林美華]).
    They greeted [A S Morvath] and [Ramon "Bo" dela Cruz].
    [VOSS, Ann McKinley]
    [Branch Morvath] coached there. [Branch Edwin Morvath] was born in 1901.
""")
def test_where_a_person_s_name_starts_and_ends(check_names, marked):
    check_names(marked)


@cases("""
    She leads the [Faculty of Forestry, Horticulture and Soil Science].
    She leads the [Department of Roads, Ports and the Environment].
    She joined the [Guardians of Progress] and [Women in Quarrying].
    She leads [Tolland Royalty and Streaming] and [Harbour + Pine].
    She leads [CEO Mentoring International] and writes for [Harbour Today].
    She worked at [Tolland Systems] and [Orbit Design Technologies].
    She worked at [Zentara] and [Uber], then at [4Harbours].
    She studied at the [University of Colorado, Boulder] and the [University of Iowa] at [Iowa City].
    It is a SaaS firm that sells AI to SMEs.
""")
def test_where_an_organisation_s_name_starts_and_ends(check_names, marked):
    check_names(marked)


@cases("""
    He has backed startups such as [Morvath ORG], [Quenby ORG] and [Zania ORG].
    They met in [Kolomba CITY] district.
    Prior to [Zentara ORG], she led [United Way of Central Ohio ORG].
    She left the 900-member [Morvath ORG].
    [Zentara ORG] is at [www.zentara.com URL].
""")
def test_the_phrase_around_a_name_speaks_for_its_type(check_marks, marked):
    check_marks(marked)


def test_a_war_or_a_prize_is_no_employer(facts_in):
    assert not facts_in("Ann Voss served in the Tolland Border War.")
    assert not facts_in("Ann Voss served in the War of 1812.")


@cases("""
    [Ann Voss] Chief Executive Officer [Tolland Corp.]
    They greeted [Ann Voss] & [Bo Falk], Tan Sri [Omar Razak] and [Edwin H. Falk 3d].
    She is Minister of Health and Welfare [Hsiao Mei-ling].
    She leads [Tolland Advisor Solutions] and [Falk & Co. (Peru) Limited].
    She was Chairman of the Board for [Zentara] and of the ISP [Morvath].
    She sat on the [Regional Court of Administrative Justice].
""")
def test_where_a_name_and_a_title_part(check_names, marked):
    check_names(marked)


@cases("""
    [Arsenal ORG] [manager TITLE] [Bo Falk PER] greeted [Kwon Mi-se PER].
    She greeted them at [Oracle ORG] and at [Gamestop ORG].
""")
def test_a_form_of_a_well_known_name_is_an_organisation(check_marks, marked):
    check_marks(marked)
