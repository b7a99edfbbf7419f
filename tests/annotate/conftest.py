import re

import pytest

from kbpie.annotate.mentions.guesses import KnownName
from kbpie.corpus import text_record
from kbpie.pipeline.engine import Engine, Settings

MARK = re.compile(r"\[([^][]+) ([A-Z_]+)\]")
UNMARKED_TYPES = ("DATE", "DURATION", "NUMBER")


@pytest.fixture(scope="session")
def annotate(library):
    """annotate(text, sought={"Ann Lee": "PER"}) gives the annotated document."""
    built_in = Engine(Settings(), library)

    def run(text, sought=None, engine=built_in):
        known = [KnownName(name, type) for name, type in (sought or {}).items()]
        return engine.annotator.annotate([(text_record(text).document(), known)])[0]

    return run


@pytest.fixture(scope="session")
def check_marks(annotate):
    """check_marks("[Ann Lee PER] spoke.") asserts that exactly these mentions are found, besides numbers."""

    def check(marked, **options):
        text = annotate(MARK.sub(r"\1", marked), **options)
        found = [
            (part.text, part.type)
            for sentence in text.sentences
            for mention in sentence.mentions
            for part in (mention, *mention.containers)
            if part.form in ("name", "value") and part.type not in UNMARKED_TYPES
        ]
        assert found == MARK.findall(marked)

    return check
