"""Optional parts, groups, word classes, expressions and repeated edges."""

import pytest

from kbpie.errors import KbpieError

DEAL = "org:acquired(a, b, seller=s, price=p)"
BOUGHT = "<a:ORG> bought <b:ORG> [from <s:ORG>] [for <p:MONEY>]"
OPTIONAL_GRAPH = (
    "<a:ORG> <-subject- bought -object-> <b:ORG>; [bought -from-> <s:ORG>]; [bought -for-> <p:MONEY>]"
)


@pytest.mark.parametrize("pattern", [{"like": BOUGHT}, {"words": BOUGHT}, {"graph": OPTIONAL_GRAPH}])
@pytest.mark.parametrize(
    ("rest", "roles"),
    [
        ("", ""),
        (" from Crane Ltd.", ", seller=Crane Ltd."),
        (" for $5 million.", ", price=5000000 USD"),
        (" from Crane Ltd. for £2bn.", ", seller=Crane Ltd., price=2000000000 GBP"),
    ],
)
def test_an_optional_part_is_taken_wherever_it_fits(found, pattern, rest, roles):
    facts = found(f"Acme Corp. bought Bolt Inc.{rest}", DEAL, **pattern)
    assert facts == {f"org:acquired(Acme Corp., Bolt Inc.{roles})"}


def test_an_optional_part_may_be_a_list(found):
    facts = found("Acme Corp. bought Bolt Inc. from Crane Ltd. and Dyno Corp.", DEAL, like=BOUGHT)
    assert facts == {"org:acquired(Acme Corp., Bolt Inc., seller=Crane Ltd., seller=Dyno Corp.)"}


@pytest.mark.parametrize(
    ("pattern", "text", "fits"),
    [
        ({"like": "<a:PER> [secretly] wed <b:PER>"}, "Ann Lee wed Bo Park.", True),
        ({"like": "<a:PER> (wed | ran off with) <b:PER>"}, "Ann Lee has run off with Bo Park.", True),
        ({"words": "<a:PER> (wed | ran off with) <b:PER>"}, "Ann Lee ran off with Bo Park.", True),
        ({"words": "<a:PER> (wed | ran off with) <b:PER>"}, "Ann Lee ran Bo Park.", False),
        ({"words": "<a:PER> (at last)? wed <b:PER>"}, "Ann Lee at last wed Bo Park.", True),
        ({"words": "<a:PER> (at last)? wed <b:PER>"}, "Ann Lee wed Bo Park.", True),
        ({"words": "<a:PER> (wife <b:PER>)"}, "Ann Lee (wife Eva Diaz) won.", True),
        ({"words": "<a:PER> (wife <b:PER>)"}, "Ann Lee, wife Eva Diaz won.", False),
        ({"words": r"<a:PER> \[ wife <b:PER> \]"}, "Ann Lee [wife Eva Diaz] won.", True),
        ({"words": "<a:PER> paid $ <_:NUMBER> to <b:PER>"}, "Ann Lee paid $20 to Bo Park.", True),
        ({"words": r"<a:PER> paid \$ <_:NUMBER> to <b:PER>"}, "Ann Lee paid $20 to Bo Park.", True),
        (
            {"words": "<a:PER> got <_:NUMBER> percent from <b:PER>"},
            "Ann Lee got 9 percent from Bo Park.",
            True,
        ),
        ({"words": "<a:PER> <_:VERB> <b:PER>"}, "Ann Lee hugged Bo Park.", True),
        ({"words": "<a:PER> <_:VERB> <b:PER>"}, "Ann Lee and Bo Park won.", False),
        ({"like": "<a:PER> <v:VERB /hug.*/> <b:PER>"}, "Bo Park was hugged by Ann Lee.", True),
        ({"like": "<a:PER> /hug.*/ <b:PER>"}, "Bo Park was hugged by Ann Lee.", True),
        ({"like": "<a:PER> /hug.*/ <b:PER>"}, "Ann Lee kissed Bo Park.", False),
        ({"words": "<a:PER> /[hm]ugg(ed|ing)/ <b:PER>"}, "Ann Lee mugged Bo Park.", True),
        (
            {"graph": "<a:PER> -is-> friend -of{1,3}-> <b:PER>"},
            "Ann Lee is a friend of a son of Bo Park.",
            True,
        ),
        (
            {"graph": "<a:PER> -is-> friend -of{1}-> <b:PER>"},
            "Ann Lee is a friend of a son of Bo Park.",
            False,
        ),
        (
            {"graph": "<a:PER> <-subject- met -object-> <_:PER|NOUN> -of{0,1}-> <b:PER>"},
            "Ann Lee met Bo Park.",
            True,
        ),
    ],
)
def test_a_part_matches_what_it_says(found, pattern, text, fits):
    assert bool(found(text, **pattern)) is fits


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ({"words": "<a:PER> [tag=/^V/] <b:PER>"}, "<v:VERB>"),
        ({"words": "<a:PER> phosphoryl* <b:PER>"}, "/phosphoryl.*/"),
        ({"words": "<a:PER> /ran off/ <b:PER>"}, "holds no space"),
        ({"words": "<a:PER> /ran(/ <b:PER>"}, "bad regular expression"),
        ({"words": "<a:PER> [wed <b:PER>"}, "never closed"),
        ({"words": "<a:PER> wed] <b:PER>"}, "has no '['"),
        ({"words": "<a:PER> (wed | ) <b:PER>"}, "empty part"),
        ({"words": "<a:PER> (<b:PER> | <b:ORG>)"}, "two types"),
        ({"words": "<a:PER> -of-> <b:PER>"}, "belong in 'graph:'"),
        ({"graph": "<a:PER> -of*-> <b:PER>"}, "-of{0,3}->"),
        ({"graph": "<a:PER> -of{1,99}-> <b:PER>"}, "9 or less"),
        ({"like": "<a:PER> will wed <b:PER>"}, "add planned to the slot's 'statuses:'"),
        ({"like": "<a:PER> wed <b:PER>", "gives": "per:spouse(a)"}, "takes a filler"),
        ({"like": "<a:PER> wed <b:PER>", "gives": "per:spouse(a, b, venue=b)"}, "has no role 'venue'"),
        ({"like": "<a:PER> did <b:CHARGE>", "gives": 'per:charges(a, b, outcome="aquitted")'}, "'acquitted'"),
    ],
)
def test_what_could_never_match_is_refused_with_its_cause(found, pattern, cause):
    with pytest.raises(KbpieError) as refusal:
        found("Ann Lee wed Bo Park.", **pattern)
    assert cause in str(refusal.value)


def test_a_list_may_be_of_any_length(found):
    givens = ("Ann", "Bo", "Eva", "Carl", "Mary", "John", "Paul", "Jane", "Omar", "Rosa")
    families = ("Lee", "Park", "Diaz", "Cole", "Ward", "Reed", "Ross", "Allen", "Scott", "Adams")
    names = [f"{given} {family}" for given in givens for family in families]
    text = f"Tom Baker thanked {', '.join(names[:-1])} and {names[-1]}."
    for pattern in {"words": "<a:PER> thanked <b:PER+>"}, {"like": "<a:PER> thanked <b:PER>"}:
        assert len(found(text, **pattern)) == len(names) == 100


def test_a_filter_applies_to_a_capture_that_a_condition_reuses(found):
    keys = {"words": "<a:PER> <v:VERB> <b:PER>", "when": {"words": "<v wed|married>"}}
    assert [len(found(f"Ann Lee {verb} Bo Park.", **keys)) for verb in ("married", "sued")] == [1, 0]
