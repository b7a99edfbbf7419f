"""The API that `import kbpie` gives for a knowledge base, and that the command line uses."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from kbpie.corpus import Paths, Record
from kbpie.errors import Report, Where, error, warn
from kbpie.files import replacing
from kbpie.knowledge import finding, queries
from kbpie.knowledge.corrections import Correction, stored_corrections
from kbpie.knowledge.documents import stored_record
from kbpie.knowledge.libraries import library_of
from kbpie.knowledge.profiles import profile, sketch
from kbpie.knowledge.records import Doubt, Entity, Hit, KnownFact, Profile, Route, Update
from kbpie.knowledge.routes import RouteFinder
from kbpie.knowledge.storage import ANY_OF, among, reading, writing
from kbpie.library import Library
from kbpie.progress import Progress, quietly

if TYPE_CHECKING:
    from kbpie.pipeline.extractor import Extractor

_EXPORTERS = {"xlsx": "workbook", "graphml": "graphml", "ftm": "follow_the_money", "ttl": "turtle"}
_ENDINGS = {".json": "ftm", ".jsonl": "ftm"}

Pairs = Iterable[tuple[str, str]]


class Database:
    """A knowledge base in one SQLite file. Each call opens it anew, and sees or leaves one whole state.

    Where a call takes a name, that may also be an entity's id, or NAME@DOCID for the bearer in one document.
    """

    def __init__(self, file: Path | str) -> None:
        self.file = Path(file)
        self.files = [Path(f"{self.file.resolve()}{ending}") for ending in ("", "-wal", "-shm")]
        """With the two that SQLite keeps beside it while it is open."""

    def populate(
        self, paths: Paths, *, prune: bool = False, extractor: "Extractor | None" = None, **options: Any
    ) -> Update:
        """Creates or updates it. Give an `Extractor`, or the options for one.

        With `prune`, documents that came from these paths and are no longer there are removed.
        """
        from kbpie.knowledge.populating import populate
        from kbpie.pipeline.extractor import Extractor

        extractor, given = extractor or Extractor(**options), list(map(Path, _listed(paths)))
        # To open and close the file as a document would release this process's locks on it.
        records = extractor.corpus(given).without(self.files).records() if given else ()
        with writing(self.file, may_create=True) as db:
            return populate(db, extractor, records, given, prune=prune)

    def remove(self, documents: Paths) -> Update:
        """Removes documents, by id or by the file or folder they came from, with all that rests on them."""
        from kbpie.knowledge.populating import remove_documents

        with writing(self.file) as db:
            return remove_documents(db, map(str, _listed(documents)))

    def find(self, name: str) -> list[Entity]:
        """The entities that a name may mean, the most documented first."""
        with reading(self.file) as db:
            return finding.find(db, name)

    def sketches(self, entities: Iterable[Entity]) -> list[tuple[Entity, str]]:
        """Each with a line that tells it from its namesakes."""
        with reading(self.file) as db:
            return [(entity, sketch(db, entity)) for entity in entities]

    def show(self, name: str) -> Profile:
        """Raises `AmbiguousName` if several entities bear the name."""
        with reading(self.file) as db:
            return profile(db, finding.find_one(db, name))

    def path(self, one: str, other: str, *, count: int = 3, steps: int = 6) -> list[Route]:
        """The best supported routes from one entity to another, of at most so many steps."""
        with reading(self.file) as db:
            ends = finding.find_one(db, one), finding.find_one(db, other)
            if ends[0] == ends[1]:
                raise error(f"'{one}' and '{other}' are one entity")
            return RouteFinder(db, count).between(*ends, steps)

    def screen(
        self, listed: Paths, *, min_score: float = 0.6, report: Report = warn, progress: Progress = quietly
    ) -> list[Hit]:
        """The entities that may be on a list, the likeliest first."""
        from kbpie.knowledge.screening.screener import Screener, named_entries
        from kbpie.names import Names

        entries = named_entries(list(map(Path, _listed(listed))), report)
        with reading(self.file) as db:
            return Screener(db, Names(library_of(db))).screen(progress(entries, "entries"), min_score)

    def export(self, file: Path | str, format: str | None = None) -> None:
        """As xlsx, graphml, ftm or ttl: by default, the one that the file's name ends in."""
        target, format = Path(file).resolve(), format_for(Path(file), format)
        if target in self.files:
            raise error("the output would overwrite the database", Where(str(file)), "Choose another file.")
        with replacing(target) as stream:
            self.write(stream.buffer, format)

    def write(self, stream: IO[bytes], format: str) -> None:
        """Exports to an open file."""
        with reading(self.file) as db:
            import_module(f"kbpie.knowledge.exporting.{_EXPORTERS[format]}").write(db, stream)

    def correct(
        self,
        verdicts: Path | str | None = None,
        *,
        reject: Iterable[str] = (),
        accept: Iterable[str] = (),
        replace: Pairs = (),
        same: Pairs = (),
        different: Pairs = (),
        undo: Iterable[int] = (),
        report: Report = warn,
    ) -> Update:
        """Facts go by id. `replace` pairs one with its new filler. `undo` takes corrections' numbers."""
        from kbpie.knowledge.correcting import Corrector, record
        from kbpie.knowledge.populating import updater_for

        with writing(self.file) as db:
            updater = updater_for(db)
            corrector = Corrector(db, updater.names)
            made = [
                *(corrector.of_file(Path(verdicts), report) if verdicts else ()),
                *(corrector.of_fact("reject", id) for id in _listed(reject)),
                *(corrector.of_fact("accept", id) for id in _listed(accept)),
                *(corrector.of_fact("replace", *pair) for pair in replace),
                *(corrector.of_entities("same", *pair) for pair in same),
                *(corrector.of_entities("different", *pair) for pair in different),
            ]
            return record(db, updater, made, list(undo))

    def corrections(self) -> dict[int, Correction]:
        """By number, the earliest first."""
        with reading(self.file) as db:
            return stored_corrections(db)

    def entities(self) -> Iterator[Entity]:
        with reading(self.file) as db:
            yield from queries.entities(db)

    def facts(self, ids: Iterable[str] | None = None, *, rejected: bool = False) -> Iterator[KnownFact]:
        """All of them, or those with these ids. `rejected` takes in the rejected ones too."""
        condition = "1" if rejected else queries.STANDING
        with reading(self.file) as db:
            if ids is None:
                yield from queries.facts(db, condition)
            else:
                yield from queries.facts(db, f"{condition} AND f.id {ANY_OF}", among(_listed(ids)))

    def conflicts(self, ids: Iterable[str] | None = None) -> list[list[KnownFact]]:
        """Sets of facts that cannot all be true: all of them, or those with these values of `conflict`."""
        with reading(self.file) as db:
            if ids is None:
                return queries.conflicts(db)
            return queries.conflicts(db, f"conflict {ANY_OF}", among(_listed(ids)))

    def connections(self) -> dict[str, list[str]]:
        """By the id of a fact that is not rejected, those of the other entities in it, in any role."""
        with reading(self.file) as db:
            return queries.connections(db)

    def doubts(self, name: str | None = None) -> list[Doubt]:
        """The merges and splits that were close calls and that no correction has settled."""
        with reading(self.file) as db:
            return queries.doubts(db, finding.find_one(db, name).id if name else None)

    def document(self, docid: str) -> Record | None:
        """As it was read, so that offsets can be checked even if its file has gone."""
        with reading(self.file) as db:
            return stored_record(db, docid)

    def library(self) -> Library:
        """The rules that it was populated with."""
        with reading(self.file) as db:
            return library_of(db)


def format_for(file: Path, given: str | None) -> str:
    format = given or _ENDINGS.get(file.suffix.lower(), file.suffix.lower()[1:])
    if format not in _EXPORTERS:
        raise error(f"no format '{format}'", Where(str(file)), f"Choose one of {', '.join(_EXPORTERS)}.")
    return format


def _listed(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | Path) else list(given)
