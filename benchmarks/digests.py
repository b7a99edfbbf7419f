"""Made-up digests of documents, for feeding a database without extracting anything."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path

from kbpie.corpus import Record
from kbpie.identity.appearance import Appearance
from kbpie.knowledge.digest import FILLER, Digest, Portrait, Statement
from kbpie.knowledge.populating import updater_for
from kbpie.knowledge.records import Update
from kbpie.knowledge.storage import writing
from kbpie.slots.fact import Fact

Named = tuple[str, str]
"""A name and its type."""
Said = tuple[Named, str, Named | str]
"""An entity, a slot, and another entity or a value."""


def made_up(
    docid: str, day: int, said: Sequence[Said], words: Sequence[str], also: Iterable[Named] = ()
) -> Digest:
    """A document that states these facts, is about these words, and also names those entities."""
    topic = dict.fromkeys(words, 8)
    statements: dict[Named, list[Statement]] = {named: [] for named in also}
    for entity, slot, filler in said:
        value, arguments = (filler, ()) if isinstance(filler, str) else (filler[0], ((FILLER, filler[0]),))
        sentence = f"{entity[0]} has the {slot} {value}, according to {docid}."
        spans = ((0, len(entity[0]) - 1),), ((0, len(value) - 1),), ((0, len(sentence) - 1),)
        fact = Fact(docid, docid, slot, entity[0], value, 0.9, "made-up", *spans, sentence)
        statements.setdefault(entity, []).append(Statement(fact, value, arguments))
        if not isinstance(filler, str):
            statements.setdefault(filler, [])
    portraits = []
    for (name, type), own in statements.items():
        aliases = tuple(each.value for each in own if each.fact.slot.endswith("alternate_names"))
        traits = tuple((each.fact.slot, each.value.lower()) for each in own if each.value not in aliases)
        appearance = Appearance(docid, name, type, aliases, (topic, {}), traits)
        portraits.append(Portrait(appearance, (0, len(name) - 1), f"{name} is named in {docid}.", own))
    date = datetime.date(2000, 1, 1) + datetime.timedelta(day)
    return Digest(Record(docid, docid, repr((said, words)), day=date), date.isoformat(), [], topic, portraits)


def feed(file: Path, digests: Iterable[Digest], removing: Iterable[str] = ()) -> Update:
    with writing(file, may_create=True) as db:
        updater = updater_for(db)
        for docid in removing:
            updater.documents.remove(docid)
        for digest in digests:
            updater.documents.keep(digest)
        return updater.finish()
