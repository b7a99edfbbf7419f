import pytest

NOT_ABOUT_HUGO = [
    "Hugo Brandt was stabbed by an intruder. The man was held on Friday. He was charged with burglary.",
    "Hugo Brandt was robbed by a stranger. The man ran off. He was later convicted of theft.",
    "The rumour that Hugo Brandt died in Ghent proved to be a prank.",
    "The tale that Hugo Brandt was born in Ghent turned out to be a myth.",
    "Not once has Hugo Brandt lived in Ghent.",
    "Not for one day did Hugo Brandt work for Tolland Mills Inc.",
    "Hugo Brandt rose after his forerunner as clerk, Ivo Stam, died suddenly of a stroke in May.",
]


@pytest.mark.parametrize("text", NOT_ABOUT_HUGO)
def test_what_is_denied_or_befell_another_is_no_fact_about_him(facts_in, text):
    assert [fact for fact in facts_in(text) if fact[1] == "Hugo Brandt"] == []


def test_not_until_denies_nothing(facts_in):
    facts = facts_in("Not until 1990 did Hugo Brandt live in Ghent.")
    assert ("per:cities_of_residence", "Hugo Brandt", "Ghent") in facts


def test_a_pronoun_prefers_someone_known_to_fit(facts_in):
    facts = facts_in("Caoimhe Brandt greeted Mr. Stam. He works for Tolland Mills Inc.")
    assert ("per:employee_or_member_of", "Caoimhe Brandt", "Tolland Mills Inc.") not in facts
