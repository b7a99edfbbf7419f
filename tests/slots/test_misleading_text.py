"""Sentences that look like a fact and state none, or state another."""

import pytest

TRAPS = {
    "Ann Lee succeeded Bo Park's father, Carl, as mayor.": ("per:parents", "Bo Park", "Ann Lee"),
    "Bo Park owns Acme Corp., which includes Bolt Inc.": ("org:shareholders", "Acme Corp.", "Bolt Inc."),
    "Two German cities, Essen and Gera, applied.": ("per:origin", "Essen", "German"),
    "Bo Park (1986-1993) was the next to lead it.": ("per:date_of_birth", "Bo Park", "1986-XX-XX"),
    "Ann Lee requested Bo Park to resign from Acme Corp.": (
        "per:employee_or_member_of",
        "Ann Lee",
        "Acme Corp.",
    ),
    "Premier League striker Bo Park scored.": ("per:employee_or_member_of", "Bo Park", "Premier League"),
    "Acme Corp. CEO: Bo Park must go": ("per:employee_or_member_of", "Bo Park", "Acme Corp."),
    "Ann Lee bought a Toyota in May.": ("org:shareholders", "Toyota", "Ann Lee"),
    "Kremlin critic Bo Park spoke.": ("per:employee_or_member_of", "Bo Park", "Kremlin"),
    "Bo Park is the king of spin.": ("per:title", "Bo Park", "king"),
    '"Harbour Nights" star Bo Park spoke.': ("per:employee_or_member_of", "Bo Park", "Harbour Nights"),
    "It owns Acme Corp. and Bolt Inc., whose founder Bo Park quit.": (
        "org:founded_by",
        "Acme Corp.",
        "Bo Park",
    ),
    "Some say Bo Park was born in Kenya.": ("per:country_of_birth", "Bo Park", "Kenya"),
    "Pablo Olmedo is a football club based in Quito.": ("per:cities_of_residence", "Pablo Olmedo", "Quito"),
    "Iraq's Green Zone was calm.": ("org:country_of_headquarters", "Green Zone", "Iraq"),
    "Acme Corp. was selected to buy Bolt Inc.": ("org:parents", "Bolt Inc.", "Acme Corp."),
    "Royal artist Bo Park spoke.": ("per:employee_or_member_of", "Bo Park", "Royal"),
    "Boston was founded in 1630.": ("org:date_founded", "Boston", "1630-XX-XX"),
    "Acme Corp. sells an Intel-based server called Bolt.": ("org:city_of_headquarters", "Bolt", "Intel"),
}
FACTS = {
    "Ann Lee, head of the ruling Zorba party, spoke.": ("org:top_members_employees", "Zorba", "Ann Lee"),
    "Ann Lee and Peru's top negotiator Bo Park met.": ("per:employee_or_member_of", "Bo Park", "Peru"),
    "It is hard, said Bo Park, a Russia expert and Asia editor of Reuters.": (
        "per:title",
        "Bo Park",
        "editor",
    ),
    "Ann Lee, head of Acme Corp., part of Bolt Inc., spoke.": ("org:parents", "Acme Corp.", "Bolt Inc."),
    "Secretary of State-designate Ann Lee spoke.": ("per:title", "Ann Lee", "Secretary of State-designate"),
    "Bo Park's Zorba movement won.": ("per:employee_or_member_of", "Bo Park", "Zorba"),
    "After talks in Moscow, Estonia joined NATO.": ("org:members", "NATO", "Estonia"),
    "It bought a stake in Bolt Inc., the lending arm of Acme Corp.": (
        "org:parents",
        "Bolt Inc.",
        "Acme Corp.",
    ),
    "Acme Corp. grew. Ann Lee founded the Company.": ("org:founded_by", "Acme Corp.", "Ann Lee"),
    "Ann Lee died in her Dayton, Ohio, home.": ("per:cities_of_residence", "Ann Lee", "Dayton"),
    "Acme, a Baptist charity started in 1984 by Ann Lee, feeds the poor.": (
        "org:date_founded",
        "Acme",
        "1984-XX-XX",
    ),
}


@pytest.mark.parametrize(("text", "fact"), TRAPS.items())
def test_a_trap_gives_no_such_fact(facts_in, text, fact):
    assert fact not in facts_in(text)


@pytest.mark.parametrize(("text", "fact"), FACTS.items())
def test_a_misleading_parse_still_gives_the_fact(facts_in, text, fact):
    assert fact in facts_in(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Reporter Ann Lee BBC news, Leeds.", "Ann Lee"),
        ("President Peter arap Kiprop spoke.", "Peter arap Kiprop"),
    ],
)
def test_a_name_is_neither_too_long_nor_too_short(facts_in, text, name):
    assert {entity for slot, entity, _ in facts_in(text) if slot == "per:title"} == {name}
