import pytest

from kbpie.library.temporal_schema import BOUNDS
from kbpie.pipeline.extractor import Extractor
from kbpie.tac import TemporalQuery


def news(docid, day, text):
    return f'<DOC id="{docid}">\n<DATETIME> {day} </DATETIME>\n<TEXT>\n<P>\n{text}\n</P>\n</TEXT>\n</DOC>\n'


@pytest.fixture(scope="session")
def extractor():
    return Extractor(jobs=1)


@pytest.fixture
def corpus(tmp_path):
    """Write (day, text) pairs as the documents D0, D1 and so on. Gives the file and each raw text."""

    def write(*documents):
        raws = [news(f"D{index}", day, text) for index, (day, text) in enumerate(documents)]
        path = tmp_path / "news.sgml"
        path.write_text("".join(raws), encoding="utf-8", newline="\n")
        return path, raws

    return write


@pytest.fixture
def constraints(extractor, corpus):
    """Ask about a relation that the first document states, pointing at the first place of each party."""

    def ask(slot, entity, filler, *documents):
        path, raws = corpus(*documents)
        filler_span, entity_span = (
            ((start := raws[0].index(name), start + len(name) - 1),) for name in (filler, entity)
        )
        query = TemporalQuery("Q1", slot, entity, "D0", filler, filler_span, entity_span)
        ((_, found),) = extractor.temporal([query], path)
        return {bound.name: bound for bound in found}, raws

    return ask


@pytest.fixture
def period(constraints):
    """The same, as four dates in the form yyyymmdd, with - for an open bound."""

    def ask(*arguments):
        found, _ = constraints(*arguments)
        return " ".join(f"{found[name].day:%Y%m%d}" if name in found else "-" for name in BOUNDS)

    return ask
