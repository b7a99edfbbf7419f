from kbpie.corpus import text_record
from kbpie.pipeline.engine import Engine, Job, Settings

FIRST, SECOND = "Bo Park thanked his mother, Eva Diaz.", "Eva Diaz has a brother, Carl Holt."


def test_a_chained_fact_cites_both_steps_and_is_less_sure_than_either(library):
    text = f"{FIRST} It was raining. {SECOND}"
    [facts] = Engine(Settings(), library).extract([Job(text_record(text))])
    by_pair = {(fact.entity, fact.filler): fact for fact in facts}
    uncle = by_pair["Bo Park", "Carl Holt"]
    assert uncle.slot == by_pair["Carl Holt", "Bo Park"].slot == "per:other_family"
    assert [text[start : end + 1] for start, end in uncle.justification_offsets] == [FIRST, SECOND]
    steps = by_pair["Bo Park", "Eva Diaz"], by_pair["Eva Diaz", "Carl Holt"]
    assert uncle.confidence < min(step.confidence for step in steps)
