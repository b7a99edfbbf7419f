"""One plain phrase covers the grammatical forms of its statement, and nothing that does not assert it."""

import pytest

FORMS = {
    ("<b:PER> founded <a:ORG>", "org:founded_by", "Acme Corp., Ann Lee"): [
        "Ann Lee founded Acme Corp. in 1990.",
        "Acme Corp. was founded by Ann Lee.",
        "Ann Lee, who founded Acme Corp. in 1990, spoke.",
        "Acme Corp., which Ann Lee founded, grew.",
        "Acme Corp., founded by Ann Lee, grew.",
        "Acme Corp. is a chipmaker founded by Ann Lee.",
        "Ann Lee founded and ran Acme Corp. for years.",
        "Ann Lee moved west and founded Acme Corp. there.",
        "Ann Lee has founded a company, Acme Corp.",
        "After founding Acme Corp., Ann Lee retired.",
        "Ann Lee retired. She had founded Acme Corp. in 1990.",
        "Ann Lee co-founded Acme Corp. in 1990.",
    ],
    ("<b:PER> is the wife of <a:PER>", "per:spouse", "Tom Baker, Ann Lee"): [
        "Ann Lee is the wife of Tom Baker.",
        "Ann Lee was Tom Baker's wife.",
        "Tom Baker's wife, Ann Lee, spoke.",
        "Tom Baker's wife Ann Lee spoke.",
        "Tom Baker's wife is Ann Lee.",
        "Ann Lee, wife of Tom Baker, spoke.",
        "Tom Baker came with his wife, Ann Lee.",
        "Ann Lee, who is the second wife of Tom Baker, spoke.",
        "Ann Lee became the wife of Tom Baker.",
    ],
    ("<a:PER> was born in <b:CITY>", "per:city_of_birth", "Ann Lee, Boston"): [
        "Ann Lee was born in Boston.",
        "Born in Boston, Ann Lee studied law.",
        "Ann Lee, born in Boston, studied law.",
        "Ann Lee was born and raised in Boston.",
        "Ann Lee was born on May 3, 1950, in Boston.",
        "The Boston-born Ann Lee studied law.",
    ],
    ("<b:PER> is the president of <a:ORG>", "org:top_members_employees", "Acme Corp., Ann Lee"): [
        "Acme Corp. President Ann Lee spoke.",
        "Ann Lee, president and founder of Acme Corp., spoke.",
        "Ann Lee served as president of Acme Corp. for years.",
        "Ann Lee was named president of Acme Corp. in May.",
    ],
}


@pytest.mark.parametrize(
    ("like", "slot", "arguments", "text"), [(*rule, text) for rule, texts in FORMS.items() for text in texts]
)
def test_a_phrase_covers_its_paraphrases(found, like, slot, arguments, text):
    assert found(text, f"{slot}(a, b)", like=like) == {f"{slot}({arguments})"}


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee did not marry Tom Baker.",
        "Did Ann Lee marry Tom Baker?",
        "Ann Lee may marry Tom Baker.",
        "Ann Lee plans to marry Tom Baker.",
        "If Ann Lee married Tom Baker, we would know.",
        "Ann Lee married a friend of Tom Baker.",
        "Ann Lee's sister married Tom Baker.",
    ],
)
def test_a_phrase_needs_its_statement_asserted(found, text):
    assert found(text, like="<a:PER> married <b:PER>") == set()


@pytest.mark.parametrize(
    ("phrase", "stated", "not_stated"),
    [
        ("<a:PER> partners with <b:PER>", "Ann Lee has partnered with Bo Park.", "Ann Lee met Bo Park."),
        ("<a:PER> partners with <b:PER>", "Ann Lee partners with Bo Park.", "Ann Lee met Bo Park."),
        (
            "<a:PER> mentors <b:PER> [in <c:CITY>]",
            "Bo Park was mentored by Ann Lee.",
            "Ann Lee's mentor, Bo Park, left.",
        ),
    ],
)
def test_a_verb_that_looks_like_a_plural_is_still_the_verb(found, phrase, stated, not_stated):
    assert found(stated, like=phrase) == {"per:spouse(Ann Lee, Bo Park)"}
    assert not found(not_stated, like=phrase)


def test_a_group_within_a_regular_expression_is_left_as_written(found):
    phrase, gives = "<a:PER> (hired|took on) <b:PER /(bo|cy).*/>", "per:spouse(a, b)"
    assert found("Ann Lee took on Bo Park.", gives, like=phrase) == {"per:spouse(Ann Lee, Bo Park)"}
    assert not found("Ann Lee hired Di Evans.", gives, like=phrase)
