"""`nlp.add_pipe("kbpie")`, which sets `doc._.facts`."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc


@Language.factory("kbpie", assigns=["doc._.facts"])
def make_component(
    nlp: Language,
    name: str,
    patterns: str | None = None,
    min_confidence: float | None = None,
    date: str | None = None,
) -> Callable[[Doc], Doc]:
    """kbpie parses a simplified sentence of its own, so it needs nothing from the other components."""
    from kbpie.pipeline.extractor import Extractor

    Doc.set_extension("facts", default=[], force=True)
    extractor = Extractor(patterns=patterns, min_confidence=min_confidence, date=date)

    def add_facts(doc: Doc) -> Doc:
        doc._.facts = extractor.extract(doc.text)
        return doc

    return add_facts
