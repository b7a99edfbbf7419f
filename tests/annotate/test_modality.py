import pytest

UNASSERTED = [
    "Is Ann Lee the president of Acme Corp.?",
    "Did Ann Lee marry Bo Park?",
    "Ann Lee denied that she had married Bo Park.",
    "If Ann Lee joins Acme Corp., the shares will rise.",
    "Had Ann Lee married Bo Park, she would be rich.",
    "Ann Lee is expected to be named chairman of Acme Corp.",
    "Ann Lee joins Acme Corp. next month.",
    "Ann Lee has yet to join Acme Corp.",
    "Ann Lee turned down an offer to join Acme Corp.",
    "Ann Lee failed to graduate from Yale University.",
    "Ann Lee did not attend Yale University and never lived in Boston.",
    "Neither Ann Lee nor Bo Park works for Acme Corp.",
    "It is not true that Ann Lee works for Acme Corp.",
    "Rumours that Ann Lee died in Lyon are false.",
    "I wish Ann Lee were mayor of Dayton.",
    "Acme Corp. agreed to buy Bolt Inc.",
    "Acme Corp. is in talks about buying Bolt Inc.",
    "Bo Park, Ann Lee's future husband, laughed.",
    "Ann Lee is not a doctor.",
    "Ann Lee denied reports that she had married Bo Park.",
    "Acme Corp. is buying Bolt Inc.",
    "Acme Corp. to buy Bolt Inc.",
]

ASSERTED = [
    ("Ann Lee would later become president of Acme Corp.", ("per:title", "Ann Lee", "president")),
    ("Ann Lee went on to marry Bo Park.", ("per:spouse", "Ann Lee", "Bo Park")),
    ("Ann Lee is no longer married to Bo Park.", ("per:spouse", "Ann Lee", "Bo Park")),
    ("Ann Lee wants her husband, Bo Park, to quit.", ("per:spouse", "Ann Lee", "Bo Park")),
    ("Ann Lee will step down as chairman of Acme Corp. in May.", ("per:title", "Ann Lee", "chairman")),
    ("Ann Lee left Acme Corp. to join Bolt Inc.", ("per:employee_or_member_of", "Ann Lee", "Bolt Inc.")),
    ('"Who founded it?" asked Ann Lee, the mayor of Dayton.', ("per:title", "Ann Lee", "mayor")),
    ("Ann Lee, who is not a doctor, was born in Lyon.", ("per:city_of_birth", "Ann Lee", "Lyon")),
]


@pytest.mark.parametrize("text", UNASSERTED)
def test_what_is_not_asserted_gives_no_asserted_fact(extractor, text):
    assert [fact for fact in extractor.extract(text) if fact.status == "asserted"] == []


@pytest.mark.parametrize(("text", "fact"), ASSERTED)
def test_what_is_taken_for_granted_still_counts(facts_in, text, fact):
    assert fact in facts_in(text)


@pytest.mark.parametrize(
    "text", ["Ann Lee, not Bo Park, founded Acme Corp.", "Acme Corp. was founded by Ann Lee, not by Bo Park."]
)
def test_a_name_that_is_ruled_out_takes_no_part(facts_in, text):
    assert {filler for slot, _, filler in facts_in(text) if slot == "org:founded_by"} == {"Ann Lee"}


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Ann Lee resigned from Acme Corp.", "asserted"),
        ("Ann Lee not only resigned from Acme Corp. but sued it.", "asserted"),
        ("Ann Lee did not resign until May.", "asserted"),
        ("Ann Lee will resign from Acme Corp.", "planned"),
        ("Ann Lee may resign from Acme Corp.", "possible"),
        ("Ann Lee is said to have resigned from Acme Corp.", "possible"),
        ("Ann Lee did not refuse to resign.", "possible"),
        ("Ann Lee refused to resign from Acme Corp.", "negated"),
        ("Ann Lee has in no way resigned.", "negated"),
        ("No director resigned.", "negated"),
    ],
)
def test_a_verb_has_its_status_whatever_rules_there_are(annotate, text, status):
    nodes = annotate(text).sentences[0].nodes
    assert [node.status for node in nodes if node.lemma == "resign"] == [status]
