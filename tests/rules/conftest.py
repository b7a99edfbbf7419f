import pytest

from kbpie.authoring.examples import as_call
from kbpie.authoring.trial import Trial
from kbpie.corpus import text_record
from kbpie.library.rule_schema import Rule
from kbpie.pipeline.engine import Engine, Settings
from kbpie.rules.calls import show_call


@pytest.fixture(scope="session")
def engine(library):
    return Engine(Settings(), library)


@pytest.fixture(scope="session")
def found(engine):
    """What one rule, given by its keys, finds in a text: found(text, like=..., gives=...)."""

    def run(text, gives="per:spouse(a, b)", **keys):
        written = {"id": "rule", "gives": gives, **keys}
        ((_, matches),) = Trial(engine, Rule.model_validate(written)).run([text_record(text)])
        return {show_call(as_call(f)) for match in matches for f in engine.facts.deriver.direct(match)}

    return run
