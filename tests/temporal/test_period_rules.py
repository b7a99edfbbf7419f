import pytest

from kbpie.authoring.period_examples import check_period_examples, readings_of
from kbpie.errors import KbpieError
from kbpie.pipeline.extractor import Extractor
from kbpie.rules.calls import read_fact


def with_patterns(tmp_path, text):
    (tmp_path / "own.yaml").write_text(text)
    return Extractor(patterns=tmp_path, date="2010-03-17", jobs=1)


def test_every_rule_passes_its_examples(extractor):
    rules = extractor.engine.library.data.period_rules
    assert [rule.id for rule in rules if not rule.examples] == []
    assert check_period_examples(extractor.engine, rules) == []


def test_every_pattern_has_an_example(extractor):
    engine = extractor.engine
    used = {
        reading.match.pattern
        for rule in engine.library.data.period_rules
        for example in rule.examples
        for readings in readings_of(engine, rule, example, read_fact(example.gives[0]))
        for reading in readings
    }
    compiled = engine.dater.rules.compiled
    assert [(rule.id, one.source) for rule in compiled for one in rule.patterns if one not in used] == []


def test_a_slot_rule_dates_its_own_fact(tmp_path):
    extractor = with_patterns(
        tmp_path,
        """
disable: period-*
rules:
  - id: badged
    like: <who:PER> visited <org:ORG> in|on <when:DATE>
    gives: per:employee_or_member_of(who, org, beginning=when)
""",
    )
    (fact,) = extractor.extract("Ida Voss visited Acme Corp. in March 1999.")
    assert fact.period == {"T1": "1999-03-01", "T2": "1999-03-31", "T3": "1999-03-01", "T4": None}


def test_a_user_adds_a_rule_and_changes_the_table(tmp_path):
    extractor = with_patterns(
        tmp_path,
        """
temporal_relations:
  ending: {T4: last}
period_rules:
  - id: expired
    words: <what> , expired <when:DATE>
    gives: ending(when)
    examples:
      - text: Ida Voss was treasurer, expired June 1999.
        gives: per:title(Ida Voss, treasurer, ending=1998-XX-XX)
""",
    )
    (fact,) = extractor.extract("Ida Voss was treasurer, expired June 1999.")[-1:]
    assert (fact.slot, fact.period) == ("per:title", {"T1": None, "T2": None, "T3": None, "T4": "1999-06-30"})
    (problem,) = check_period_examples(extractor.engine, extractor.engine.library.data.period_rules[-1:])
    assert "ending=1999-06-XX instead of ending=1998-XX-XX" in str(problem)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("gives: begining(when)", "no temporal relation 'begining'"),
        ("gives: ending(wen)", "no pattern captures a date 'wen'"),
        ("gives: ending", "is not relation"),
        ("slots: per:age\n    gives: ending(when)", "no temporal slot 'per:age'"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, line, message):
    text = f"period_rules:\n  - id: own\n    words: <what> till <when:DATE>\n    {line}\n"
    with pytest.raises(KbpieError, match=f"own.yaml:4:.*{message}"):
        with_patterns(tmp_path, text).extract("Ida Voss was treasurer.")
