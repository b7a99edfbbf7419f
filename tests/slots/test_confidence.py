import re
from pathlib import Path

import pytest
import yaml

from kbpie.pipeline.extractor import Extractor
from kbpie.slots.confidence import log_odds

RULES = {
    "slots": {"per:rival": {"entity": "PER", "filler": "PER"}},
    "rules": [
        {"id": "duel", "like": "<a:PER> duelled <b:PER>", "gives": "per:rival(a, b)", "confidence": 0.7}
    ],
}


@pytest.fixture(scope="module")
def shift(tmp_path_factory, library):
    """How far a text's one fact lies from its rule's confidence, in log-odds, when few signs count."""
    folder = tmp_path_factory.mktemp("rules")
    own = {"reference-by-pronoun": -1, "person-of-one-word": -0.25, "further-statements": 2}
    weights = dict.fromkeys(library.data.confidence_weights, 0) | own
    (folder / "mine.yaml").write_text(yaml.safe_dump(RULES | {"confidence_weights": weights}))
    extractor = Extractor(patterns=folder, min_confidence=0)

    def of(text):
        (fact,) = [fact for fact in extractor.extract(text) if fact.slot == "per:rival"]
        return log_odds(fact.confidence) - log_odds(0.7)

    return of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann Lee duelled Tom Baker.", 0),
        ("Ann Lee arrived. She duelled Tom Baker.", -1),
        ("Mrs. Lee duelled Mr. Baker.", -0.5),
        ("Ann Lee duelled Tom Baker. Later, Ann Lee duelled Tom Baker again.", 2 * 0.7),
    ],
)
def test_each_sign_moves_the_rules_confidence_by_its_weight(shift, text, expected):
    assert shift(text) == pytest.approx(expected, abs=0.01)


def test_the_shipped_weights_make_a_contested_pronoun_less_sure_than_a_name():
    unfiltered = Extractor(min_confidence=0)

    def confidence(text):
        facts = unfiltered.extract(text)
        return max(fact.confidence for fact in facts if fact.slot == "per:city_of_birth")

    contested = confidence("Ann Lee spoke. Mary Cole listened. She was born in Lyon.")
    assert (
        contested
        < confidence("Ann Lee spoke. She was born in Lyon.")
        < confidence("Ann Lee was born in Lyon.")
    )


def test_every_sign_of_a_statement_has_a_weight(library):
    source = (Path(__file__).parents[2] / "kbpie/slots/signs.py").read_text()
    ids = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', source))
    assert len(ids) > 15 and ids <= set(library.data.confidence_weights)
