"""No pattern crashes the compiler, the matcher or the search for a miss, and none takes exponential time."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbpie.authoring.misses import MissFinder
from kbpie.authoring.trial import Trial
from kbpie.corpus import text_record
from kbpie.errors import KbpieError
from kbpie.library.rule_schema import Rule
from kbpie.rules.elements import Fitter
from kbpie.rules.subgraph import MAX_PATHS

WRITTEN = (
    "<a:PER> <b:PER> <a:PER>? <b:PER+> <a> <_:ORG> <_> <c:DATE> <d:NOUN> <e:WORD wife> <f:TITLE !mayor> "
    "married wife is the of by in not his 's , ( ) - . ? ^ $ | _ a|b of|at ran_off x? ... ...2 ...0 "
    "[ ] (a|b) (a )? /a.*/ <g:PHRASE> <h:MONEY> <i:VERB> -of{0,2}-> "
    '$copula $ < > -of-> <-is- -subject-> ; " é 中 1984 U.S. -based __ |_ ?? \u00ad'
)
PARTS = WRITTEN.split(" ")
PATTERNS = st.one_of(
    st.lists(st.tuples(st.sampled_from(PARTS), st.sampled_from(["", " ", " ", " "])), max_size=6).map(
        lambda parts: "".join(part + space for part, space in parts)
    ),
    st.text("<>:|?$_.-+!^ aPER\n", max_size=12),
)
TEXT = "Ann Lee, the wife of Tom Baker (born 1984), married in the U.S."


@settings(max_examples=300)
@given(st.sampled_from(["like", "words", "graph"]), PATTERNS, st.booleans())
def test_a_pattern_runs_or_is_refused_with_a_reason(engine, kind, pattern, as_condition):
    keys = {"words": "<a:PER>", "when": {kind: pattern}} if as_condition else {kind: pattern}
    try:
        trial = Trial(engine, Rule.model_validate({"id": "any", "gives": [], **keys}))
    except KbpieError as fault:
        assert all(problem.message and problem.where for problem in fault.problems)
        return
    ((_, matches),) = trial.run([text_record(TEXT)])
    for match in matches:
        for name in match.hit.bindings:
            assert all(found.mention.text in TEXT for found in match.captures(name))


@given(st.sampled_from(["like", "words", "graph"]), PATTERNS)
def test_a_miss_always_has_a_reason(engine, kind, pattern):
    (text,) = engine.annotator.annotate([(text_record(TEXT).document(), ())])
    written = {"id": "any", "gives": "per:spouse(y, z)", kind: f"<y:PER> {pattern} <z:PER>"}
    try:
        trial = Trial(engine, Rule.model_validate(written))
    except KbpieError:
        return
    assert MissFinder(engine.parser.english).nearest(trial.rule, text.sentences).stop.reason


@pytest.fixture
def comparisons(monkeypatch):
    """Counts the times that a part of a pattern is tried on a node."""
    calls, fits = [], Fitter.__call__
    monkeypatch.setattr(Fitter, "__call__", lambda *arguments: calls.append(1) or fits(*arguments))
    return calls


@pytest.mark.parametrize("part", ["very? very?", "...9 very"])
def test_a_sequence_does_not_backtrack(found, comparisons, part):
    text = "Ann Lee was " + "very " * 30 + "Tom Baker."
    assert found(text, words=f"<a:PER> was {(part + ' ') * 18} <b:PER !Baker>") == set()
    assert 0 < len(comparisons) < 40 * 40


def test_a_graph_pattern_that_fits_in_too_many_ways_is_refused(found, comparisons):
    adjectives = "big old red odd new wet hot dry fat shy sly wry"
    text = f"Ann Lee saw the {adjectives} dog with Tom Baker."
    star = "; ".join(f"dog -of-> <w{number}:WORD>" for number in range(9))
    with pytest.raises(KbpieError, match="fits one sentence in over 20,000 ways"):
        found(text, graph=f"{star}; dog -of-> <a:PER>; dog -of-> <b:PER>")
    assert MAX_PATHS < len(comparisons) < 11 * 12 * MAX_PATHS
