import pytest

from kbpie.authoring.misses import MissFinder
from kbpie.authoring.trial import Trial
from kbpie.corpus import text_record
from kbpie.library.rule_schema import Rule
from kbpie.pipeline.engine import Engine, Settings

MARRIED = {"like": "<a:PER> married <b:PER>"}
WED = {"words": "<a:PER> ...1 wed <b:PER>"}


@pytest.fixture(scope="module")
def engine(library):
    return Engine(Settings(), library)


@pytest.mark.parametrize(
    ("keys", "text", "reason"),
    [
        (MARRIED, "It rained.", "nothing in the sentence fits married"),
        (MARRIED, "Ann Lee espoused Tom Baker.", "the text has 'espoused' where the pattern has married"),
        (MARRIED, "Ann Lee never married Tom Baker.", "'married' is negated"),
        (MARRIED, "Ann Lee married Acme Corp.", "'Acme Corp.' is ORG, so it cannot be <b:PER>"),
        (MARRIED, "Ann Lee married money.", "'money' is no mention"),
        (MARRIED, "Ann Lee married.", "'married' has no edge -object-> to <b:PER>"),
        (MARRIED, "Ann Lee married for Tom Baker.", "is -for->, not -object->"),
        (MARRIED, "Ann Lee married Ann Lee.", "'a' and 'b' are one entity"),
        ({"like": "<a:PER> married <b:PER Cole>"}, "Ann Lee married Tom Baker.", "but not the words"),
        (
            {**MARRIED, "unless": {"words": "twice"}},
            "Ann Lee married Tom Baker twice.",
            "unless words: twice",
        ),
        (
            {**MARRIED, "when": {"preceded_by": "then", "followed_by": "again"}},
            "Then Ann Lee married Tom Baker.",
            "fails: when followed_by: again",
        ),
        (WED, "Ann Lee at long last wed Tom Baker.", "the gap stops at 'long', before any wed"),
        (WED, "Ann Lee wed old Tom Baker.", "'old' is no mention"),
        (WED, "Ann Lee wed", "the sentence ends before <b:PER>"),
        (WED, "Ann Lee may wed Tom Baker.", "'wed' is possible"),
        (
            {"like": "<a:PER> died on <b:DATE>", "gives": "per:date_of_death(a, b)"},
            "Ann Lee died yesterday.",
            "needs --date",
        ),
    ],
)
def test_a_miss_names_the_first_thing_that_failed(engine, keys, text, reason):
    rule = Trial(engine, Rule.model_validate({"id": "rule", "gives": "per:spouse(a, b)", **keys})).rule
    (annotated,) = engine.annotator.annotate([(text_record(text).document(), ())])
    assert reason in MissFinder(engine.parser.english).nearest(rule, annotated.sentences).stop.reason


def test_explain_shows_each_layer(cli):
    out = cli("patterns", "explain", "Ann Lee spoke. She married Tom Baker.").out
    for part in (
        "Tom Baker: PER",
        "She = Ann Lee",
        "spoke -subject-> Ann Lee",
        "spouse.yaml:",
        "graph: ",
        "gives: per:spouse(Ann Lee, Tom Baker)",
        "\n  per:spouse(Tom Baker, Ann Lee)",
    ):
        assert part in out
    assert "Nearest miss" not in out


def test_a_slot_is_explained_by_the_rules_that_lead_to_it(cli):
    text = "Ann Lee, who married Tom Baker, was not born in Boston."
    out = cli("patterns", "explain", text, "--slot", "per:city_of_birth").out
    assert "Nearest miss for per:city_of_birth" in out and "'born' is negated" in out
    assert "per:spouse" not in out


@pytest.mark.parametrize("option", [["--slot", "per:spuse"], ["--rule", "nonesuch"]])
def test_an_unknown_slot_or_rule_is_bad_usage(cli, option):
    run = cli("patterns", "explain", "Hello.", *option)
    assert run.status == 2 and option[1] in run.err


def test_where_nothing_fired_only_a_rule_whose_word_is_there_is_near(cli):
    assert "'married' is negated" in cli("patterns", "explain", "Ann Lee never married Tom Baker.").out
    assert "No rule comes near" in cli("patterns", "explain", "Ann Lee sneezed.").out
