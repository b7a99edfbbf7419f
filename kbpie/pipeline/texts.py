"""What the API takes as a text: a string, a spaCy Doc, or a mapping such as a JSONL row."""

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from kbpie.corpus import Record, as_day, text_record
from kbpie.errors import error

if TYPE_CHECKING:
    from spacy.tokens import Doc

Text: TypeAlias = "str | Doc | Mapping[str, Any]"

_ARTICLE, _POSSESSIVES = "the", ("'s", "’s")


def as_record(text: Text, id: str, date: datetime.date | None) -> Record:
    """A mapping's own `id` and `date` come before those given here."""
    if isinstance(text, str):
        return text_record(text, id, date)
    if isinstance(text, Mapping) and isinstance(text.get("text"), str):
        day = as_day(text.get("date")) or date
        return text_record(text["text"], str(text.get("id", id)), day, text.get("spans") or ())
    if not isinstance(text, Mapping) and hasattr(text, "ents"):
        return text_record(text.text, id, date, entities_of(text))
    advice = "Give a string, a spaCy Doc or a dict with 'text'. "
    advice += "For several, use extract_texts; for files, extract_files."
    raise error(f"cannot read a {type(text).__name__} as a text", advice=advice)


def entities_of(doc: "Doc") -> list[tuple[int, int, str]]:
    """Without the article and the possessive that spaCy's models take for part of a name."""
    spans = []
    for entity in doc.ents:
        has_article = len(entity) > 1 and entity[0].text == _ARTICLE
        words = entity[has_article : len(entity) - (len(entity) > 1 and entity[-1].text in _POSSESSIVES)]
        if len(words):
            spans.append((words.start_char, words.end_char, entity.label_))
    return spans
