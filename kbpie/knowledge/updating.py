"""One change to a database: what it says is stored, and what follows is worked out again."""

from collections.abc import Iterable
from sqlite3 import Connection

from kbpie.annotate.english import English
from kbpie.identity.resolving import Resolver
from kbpie.knowledge.clustering import Clusterer
from kbpie.knowledge.corrections import Correction
from kbpie.knowledge.documents import Disturbed, Documents
from kbpie.knowledge.entities import Entities
from kbpie.knowledge.facts import FactWriter
from kbpie.knowledge.merging import Merger
from kbpie.knowledge.records import Update
from kbpie.knowledge.rulings import Rulings
from kbpie.knowledge.storage import remember
from kbpie.names import Names
from kbpie.pipeline.batches import collector_paused
from kbpie.progress import Progress, quietly


class Updater:
    def __init__(self, db: Connection, english: English, names: Names) -> None:
        self._db, self._english, self.names = db, english, names
        self._resolver = Resolver(names)
        self.disturbed = Disturbed()
        self.documents = Documents(db, self._resolver, self.disturbed)

    def finish(self, altered: Iterable[Correction] = (), progress: Progress = quietly) -> Update:
        """`altered` are the corrections that have been made or undone."""
        db, disturbed, update = self._db, self.disturbed, Update()
        slots = self.names.library.data.slots
        # So that a profile can be shown without loading the library.
        dates = [name for name, slot in slots.items() if "DATE" in slot.filler]
        remember(db, inverses={name: slot.inverse for name, slot in slots.items()}, date_slots=dates)
        with collector_paused():
            rulings = Rulings(db, disturbed, altered)
            Clusterer(db, self._resolver, disturbed, rulings.sides).run(progress)
            entities = Entities(db, self._resolver.forms, disturbed, rulings)
            entities.run()
            update.new_entities, update.dropped_entities = entities.new, entities.dropped
            merger = Merger(self._english, self.names)
            writer = FactWriter(db, merger, slots, rulings.of_facts(), update)
            for entity_id in progress(sorted(disturbed.entities), "entities"):
                writer.write(entity_id)
        return update
