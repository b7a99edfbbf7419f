"""A traced sentence says which repairs and inferences changed it."""

from kbpie.annotate.syntax.appositions import APPOSITION_REPAIRS
from kbpie.annotate.syntax.clauses import CLAUSE_REPAIRS
from kbpie.annotate.syntax.inference import INFERENCES
from kbpie.annotate.syntax.main_verbs import MAIN_VERB_REPAIRS
from kbpie.annotate.syntax.masking import MASKS
from kbpie.annotate.syntax.tree import TAG_REPAIRS
from kbpie.corpus import text_record
from kbpie.pipeline.engine import Engine, Settings


def test_each_step_has_its_own_id():
    ids = [
        step.id
        for step in (
            *MASKS,
            *TAG_REPAIRS,
            *CLAUSE_REPAIRS,
            *MAIN_VERB_REPAIRS,
            *APPOSITION_REPAIRS,
            *INFERENCES,
        )
    ]
    assert len(ids) == len(set(ids))


def test_notes_name_the_steps_that_fired_and_no_others(library):
    document = text_record("Mayor Ann Lee, 54, served as treasurer.").document()
    (text,) = Engine(Settings(), library).annotator.annotate([(document, ())], traced=True)
    notes = {(note.step, note.outcome) for note in text.sentences[0].notes}
    assert ("titles-before-name", "NN, appos of Ann Lee") in notes
    assert ("age-after-name", "CD, appos of Ann Lee") in notes
    assert ("role", "-is-> treasurer") in notes
    assert "relatives" not in {step for step, _ in notes}
