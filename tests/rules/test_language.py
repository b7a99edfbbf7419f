import pytest

from kbpie.errors import KbpieError

ANN_AND_TOM = {"per:spouse(Ann Lee, Tom Baker)"}


@pytest.mark.parametrize(
    ("pattern", "fits", "does_not"),
    [
        ("<a:PER> married <b:PER>", "Ann Lee marries Tom Baker.", "Ann Lee met Tom Baker."),
        ("<a:PER> wed|ran_off_with <b:PER>", "Ann Lee ran off with Tom Baker.", "Ann Lee ran Tom Baker."),
        ("<a:PER> finally? wed <b:PER>", "Ann Lee wed Tom Baker.", "Ann Lee then wed Tom Baker."),
        ("<a:PER> ...2 wed <b:PER>", "Ann Lee at last wed Tom Baker.", "Ann Lee at long last wed Tom Baker."),
        ("<a:PER> ... wed <b:PER>", "Ann Lee then wed Tom Baker.", "Ann Lee never wed Tom Baker."),
        ("^ <a:PER> wed <b:PER>", "Ann Lee wed Tom Baker.", "Then Ann Lee wed Tom Baker."),
        ("<a:PER> wed <b:PER> $", "Ann Lee wed Tom Baker.", "Ann Lee wed Tom Baker there."),
        ("<a:PER> ( and <b:PER> )", "Ann Lee (and Tom Baker) left.", "Ann Lee and Tom Baker left."),
        ("<a:PER> , $titles , wed <b:PER>", "Ann Lee, mayor, wed Tom Baker.", "Ann Lee, too, wed Tom Baker."),
        ("<a:PER> wed <b:PER Baker>", "Ann Lee wed Tom Baker.", "Ann Lee wed Tom Cole."),
        ("<a:PER> wed <b:PER !Cole|Ray>", "Ann Lee wed Tom Baker.", "Ann Lee wed Tom Cole."),
        ("<a:PER NAME> wed <b:PER>", "Ann Lee wed Tom Baker.", "Ann Lee left. She wed Tom Baker."),
        ("<a:PER> wed <b:PER>", "Ann Lee left. She wed Tom Baker.", "Ann Lee wed Acme Corp."),
        ("<a:PER> of <_:ORG|PLACE> wed <b:PER>", "Ann Lee of Ohio wed Tom Baker.", "Ann Lee wed Tom Baker."),
    ],
)
def test_each_part_of_a_sequence(found, pattern, fits, does_not):
    assert found(fits, words=pattern) == ANN_AND_TOM
    assert found(does_not, words=pattern) == set()


def test_a_gap_stops_at_another_person(found):
    text = "Mary Cole said Ann Lee wed Tom Baker."
    assert found(text, words="<a:PER> ...9 wed <b:PER>") == ANN_AND_TOM


def test_a_list_gives_a_fact_for_each_item(found):
    text = "Ann Lee raised Tom Baker, Mary Cole and John Ray."
    assert found(text, "per:children(a, b)", words="<a:PER> raised <b:PER+>") == {
        f"per:children(Ann Lee, {name})" for name in ("Tom Baker", "Mary Cole", "John Ray")
    }


@pytest.mark.parametrize(
    "pattern",
    [
        "married -subject-> <a:PER>; married -object-> <b:PER>",
        "<a:PER> <-subject- married -object|with-> <b:PER>",
        "<married:WORD> -subject-> <a:PER>; <married> -object-> <b:PER>",
    ],
)
def test_graph_patterns(found, pattern):
    assert found("Tom Baker was married by Ann Lee.", graph=pattern) == ANN_AND_TOM


def test_a_word_and_a_capture_of_one_name_are_two_nodes(found):
    pattern = "wed -subject-> <a:PER>; wed -object-> <wed:PER>"
    assert found("Ann Lee wed Tom Baker.", "per:spouse(a, wed)", graph=pattern) == ANN_AND_TOM


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"preceded_by": "yesterday ,"}, True),
        ({"preceded_by": "yesterday"}, False),
        ({"followed_by": ["at home", "in <_:PLACE>"]}, True),
        ({"followed_by": "Chicago"}, False),
        ({"words": "<b> in"}, True),
        ({"words": "<a> in"}, False),
        ({"like": "<a:PER> married in <_:PLACE>"}, True),
        ({"graph": "married -in-> <b>"}, False),
        ({"words": "married", "followed_by": "at"}, False),
        ([{"words": "divorced"}, {"words": "married"}], True),
    ],
)
def test_conditions(found, condition, holds):
    text, like = "Yesterday, Ann Lee married Tom Baker in Chicago.", "<a:PER> married <b:PER>"
    assert bool(found(text, like=like, when=condition)) is holds
    assert bool(found(text, like=like, unless=condition)) is not holds


def test_when_may_bind_a_capture(found):
    text = "Ann Lee married, and the groom was Tom Baker."
    assert found(text, like="<a:PER> married", when={"words": "groom was <b:PER>"}) == ANN_AND_TOM


def test_topic_is_whom_the_text_was_about(found):
    text = "Ann Lee died on Monday. Husband: Tom Baker."
    assert found(text, "per:spouse(topic, b)", words="^ husband : <b:PER>") == ANN_AND_TOM


def test_a_place_chooses_its_slot(found):
    text, like = "Ann Lee was born in Dayton, Ohio.", "<a:PER> was born in <b:PLACE>"
    assert found(text, "per:place_of_birth(a, b)", like=like) == {
        "per:city_of_birth(Ann Lee, Dayton)",
        "per:stateorprovince_of_birth(Ann Lee, Ohio)",
    }


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "has no pattern"),
        ({"like": "<a:PRE> wed <b:PER>"}, "Did you mean 'PER'"),
        ({"like": "<a:PER> $titels <b:PER>"}, "Did you mean '$titles'"),
        ({"like": "<a:PER> wed <c:PER>"}, "no pattern captures 'b'"),
        ({"like": "<a:PER> wed <a:PER>"}, "stands twice"),
        ({"like": "<a:PER> wed <b:ORG>"}, "cannot take the ORG 'b'"),
        ({"like": "<a:PER> never married <b:PER>"}, "does not match itself"),
        ({"like": "<a:PER> ...3 wed <b:PER>"}, "only in 'words:'"),
        ({"like": "<a:PER> wed <b:PER>", "gives": "per:spuse(a, b)"}, "Did you mean 'per:spouse'"),
        ({"like": "<a:PER> wed <b:PER>", "gives": ["per:spouse(a", "b)"]}, "splits at commas"),
        ({"like": ["<a:PER>", "the wife of <b:PER>"]}, "splits at commas"),
        ({"words": "<a> wed <b:PER>"}, "needs a type"),
        ({"words": "<a:PER wed <b:PER>"}, "a '<' has no partner"),
        ({"words": "<a:PER> ...999 <b:PER>"}, "a gap may span"),
        ({"words": "<a:PER> " + "x " * 99}, "at most 40 parts"),
        ({"graph": "wed -subjet-> <a:PER>; wed -object-> <b:PER>"}, "Did you mean 'subject'"),
        ({"graph": "wed -subject-> <a:PER>; <b:PER>"}, "nothing connects"),
        ({"like": "<a:PER> wed | married <b:PER>"}, "a|b with no spaces"),
        ({"like": "<a:PER> wed/married <b:PER>"}, "alternatives as a|b"),
        ({"like": "<a:PER> * with <b:PER>"}, "needs no wildcard"),
        ({"words": "<a:PER> .* wed <b:PER>"}, "a gap is ...5"),
        ({"like": "<PER:a> wed <PER:b>"}, "The name comes first: <a:PER>"),
        ({"like": "<PER> joined <ORG>"}, "Write <name:PER>"),
        ({"like": "<a:HUMAN> wed <b:PER>"}, "usual ones are PER, ORG"),
        ({"like": "<a:PER> wed <b:PER>", "unless": {"followed_by": "in <c>"}}, "'c' needs a type"),
        ({"like": "<a:PER> wed <b:PER>", "gives": "per:spouse(<a>, <b>)"}, "Did you mean 'a'"),
        ({"like": "<a:PER> wed <b:PER>", "gives": "per:spouse"}, "as in per:spouse(a, b)"),
    ],
)
def test_a_faulty_rule_is_explained(found, keys, message):
    with pytest.raises(KbpieError) as fault:
        found("Hello.", **keys)
    assert message in str(fault.value)


@pytest.mark.parametrize(
    "keys",
    [
        {"like": "<a:PER> (absconded|eloped) with <b:PER>"},
        {"like": "<a:PER> (ran off|eloped) with <b:PER>"},
        {"words": "<a:PER> …2 with <b:PER>"},
    ],
)
def test_a_pattern_may_be_typed_as_habit_or_an_editor_has_it(found, keys):
    assert found("Ann Lee eloped with Tom Baker.", **keys) == {"per:spouse(Ann Lee, Tom Baker)"}
