"""`nlp.add_pipe("kbpie")`, which sets `doc._.facts`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

if TYPE_CHECKING:
    from kbpie.slots.fact import Fact

_KEY = "kbpie.facts.1"
"""In `doc.user_data`: the facts as JSON, which spaCy can save. The number is the version of that format."""


def _read_facts(doc: Doc) -> list["Fact"]:
    from msgspec.json import decode

    from kbpie.slots.fact import Fact
    from kbpie.slots.notebook import Facts

    return Facts(decode(doc.user_data.get(_KEY, "[]"), type=list[Fact]))


def _write_facts(doc: Doc, facts: Sequence["Fact"]) -> None:
    from msgspec.json import encode

    doc.user_data[_KEY] = encode(list(facts)).decode()


Doc.set_extension("facts", getter=_read_facts, setter=_write_facts, force=True)


@Language.factory("kbpie", assigns=["doc._.facts"])
def make_component(
    nlp: Language,
    name: str,
    patterns: str | list[str] | None = None,
    rules: Any = None,
    min_confidence: float | None = None,
    date: str | None = None,
) -> Callable[[Doc], Doc]:
    """Of what the other components find, it uses only the entities of a user's own types."""
    from kbpie.pipeline.extractor import Extractor
    from kbpie.pipeline.texts import entities_of

    extractor = Extractor(patterns=patterns, rules=rules, min_confidence=min_confidence, date=date)
    library = extractor.engine.library
    own = [kind for type, kind in library.data.types.items() if not library.is_built_in("types", type)]
    labels = {label for kind in own for label in kind.labels}

    def add_facts(doc: Doc) -> Doc:
        spans = [span for span in entities_of(doc) if span[2] in labels]
        doc._.facts = extractor.extract({"text": doc.text, "spans": spans})
        return doc

    return add_facts
