"""Sentences that look like a fact and state none, or state another."""

import pytest

TRAPS = {
    "Ann Lee sold off her stake in Acme Corp. and new owner Bo Park was named CEO.": (
        "per:title",
        "Ann Lee",
        "CEO",
    ),
    "They met Senator Bo Park, the Swiss fencing scout Carl Diaz and a cook.": (
        "per:origin",
        "Bo Park",
        "Swiss",
    ),
    "Water Resources minister Ann Lee spoke.": ("per:employee_or_member_of", "Ann Lee", "Water Resources"),
    "Bo Park serves on a panel for the Ohio Insurance Fraud Commission.": (
        "per:charges",
        "Bo Park",
        "Ohio Insurance Fraud Commission",
    ),
    "Bo Park was charged with conspiring to act as a foreign agent.": (
        "per:charges",
        "Bo Park",
        "conspiring to act",
    ),
    "Reuters Asia editor Ann Lee spoke.": ("org:top_members_employees", "Reuters", "Ann Lee"),
    "Senate Republican Leader Bo Park spoke.": ("org:top_members_employees", "Senate", "Bo Park"),
    "Ann Lee has served in staff positions in the FDA counsel's office.": ("per:title", "Ann Lee", "counsel"),
    "Ohio's top federal prosecutor, Ann Lee, spoke.": ("per:employee_or_member_of", "Ann Lee", "Ohio"),
    "Japan's Nikkei fell sharply.": ("org:country_of_headquarters", "Nikkei", "Japan"),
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
    "The former treasurer of Acme Corp., today admitted theft, Sheriff Bo Park announced.": (
        "per:title",
        "Bo Park",
        "treasurer",
    ),
    "A Dayton woman today admitted that she took bribes, Sheriff Bo Park announced.": (
        "per:cities_of_residence",
        "Bo Park",
        "Dayton",
    ),
    "The movie stars Bo Park as a drifter.": ("per:title", "Bo Park", "movie stars"),
    "Carl Diaz plays a thief, Ann Lee a dentist, and Bo Park plays a spy.": (
        "per:title",
        "Ann Lee",
        "dentist",
    ),
    "Ann Lee is a keen gardener.": ("per:title", "Ann Lee", "gardener"),
    "Ann Lee, the dog's owner, wept.": ("per:title", "Ann Lee", "owner"),
    "Bo Park was elected judge in 1801 but refused the post.": ("per:title", "Bo Park", "judge"),
    "A 44-year-old Austin man won the raffle.": ("per:age", "Austin", "44"),
    "Bo Park was almost sixty years old.": ("per:age", "Bo Park", "sixty"),
    "The family moved when Ann Lee was four years old.": ("per:age", "Ann Lee", "four"),
    "Bo Park was elected as an American to the state senate.": ("per:origin", "Bo Park", "American"),
    "Bo Park chaired it as chairman, Committee on Waste in the Department of Justice.": (
        "per:employee_or_member_of",
        "Bo Park",
        "Department of Justice",
    ),
    "Carl Diaz thanked Ann Lee and Bo Park, both of Dayton.": (
        "per:cities_of_residence",
        "Carl Diaz",
        "Dayton",
    ),
    "Acme Corp. is a New Jersey insurance holding company.": ("org:subsidiaries", "Acme Corp.", "New Jersey"),
    "Ann Lee was accepted to Tolland University but stayed at home.": (
        "per:schools_attended",
        "Ann Lee",
        "Tolland University",
    ),
    "The Liquid Fuel Motor (LFM) failed.": ("org:alternate_names", "Liquid Fuel Motor", "LFM"),
    "Acme Corp., a portable dental equipment (PDE) company, grew.": (
        "org:alternate_names",
        "Acme Corp.",
        "PDE",
    ),
    "The Peruvian Embassy shut on Monday. The Embassy said it would reopen.": (
        "org:alternate_names",
        "Peruvian Embassy",
        "Embassy",
    ),
    "Bo Park served until his death in the Tolland Naval Hospital.": (
        "per:employee_or_member_of",
        "Bo Park",
        "Tolland Naval Hospital",
    ),
    "Bo Park served in Italy as a supply officer.": ("per:employee_or_member_of", "Bo Park", "Italy"),
    "Bo Park, co-founder with Zelinsky of Acme Corp., spoke.": (
        "per:employee_or_member_of",
        "Bo Park",
        "Zelinsky",
    ),
    "Bo Park, a noted Cajun chemist, spoke.": ("per:employee_or_member_of", "Bo Park", "Cajun"),
}
FACTS = {
    "Ann Lee, M.D., FAAN, co-chair of Acme Corp., spoke.": ("per:title", "Ann Lee", "co-chair"),
    "Bo Park was convicted of all substantive wire fraud counts.": ("per:charges", "Bo Park", "wire fraud"),
    "Lt. Colonel Ann Lee spoke.": ("per:title", "Ann Lee", "Lt. Colonel"),
    "Bo Park is Director of Acute Patient Care.": ("per:title", "Bo Park", "Director of Acute Patient Care"),
    "Acme Corp. is based in Taipei, Taiwan.": ("org:country_of_headquarters", "Acme Corp.", "Taiwan"),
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


def test_a_country_named_only_late_employs_no_minister(facts_in):
    opening = "Labour Minister Ann Lee spoke. " + "The talks went on. " * 9
    text = opening + "Peru has such a law. Peruvian unions say that Peru gained."
    assert ("per:employee_or_member_of", "Ann Lee", "Peru") not in facts_in(text)
