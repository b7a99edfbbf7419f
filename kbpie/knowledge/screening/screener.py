"""A list against every name in a database. The list is streamed, so it may be of any length."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection

from msgspec import json

from kbpie.errors import Problem, Report, Where, error
from kbpie.identity.forms import Forms
from kbpie.knowledge.records import Hit
from kbpie.knowledge.screening.index import NameIndex
from kbpie.knowledge.screening.matching import NameMatcher, Reasons
from kbpie.knowledge.screening.particulars import IN_FAVOUR, Particulars
from kbpie.knowledge.storage import column, value
from kbpie.linking.kb.entry import LONGEST_NAME, RawEntry
from kbpie.linking.kb.sources import KbFiles
from kbpie.names import Names

_NAMES = """SELECT DISTINCT appearances.name, aliases, spellings, entities.type, entity_id
    FROM appearances JOIN entities ON entities.id = entity_id"""
_DOCIDS = """SELECT DISTINCT docid FROM appearances JOIN documents ON documents.id = document
    WHERE entity_id = ? ORDER BY docid"""
_SENTENCE = """SELECT sentence FROM appearances JOIN documents ON documents.id = document
    WHERE entity_id = ? ORDER BY name != ?, date DESC, docid LIMIT 1"""
_COMMON, _COMMON_COST = -0.7, 3
"""The rarity of five bearers in a million, from which each difference counts three times."""

_Match = tuple[float, str, str, Reasons]
"""The score, the listed name, the written one, and the reasons."""


def named_entries(paths: Sequence[Path], report: Report) -> Iterator[RawEntry]:
    """A list that yields no name is a fault, or it would pass for a clean result."""
    count = 0
    for listed in KbFiles(paths, report, needs_ids=False).entries():
        if not 0 < len(listed.entry.name) <= LONGEST_NAME:
            message = f"skipped an entry with no name, or one of over {LONGEST_NAME} characters"
            report(Problem(message, listed.where))
        elif listed.is_listed:
            count += 1
            yield listed
    if not count:
        raise error("this list names nobody", Where(str(paths[0])))


class Screener:
    def __init__(self, db: Connection, names: Names) -> None:
        self._db, self._weights = db, names.library.data.weights
        self._most_gained = sum(max(self._weights[id], 0) for id in IN_FAVOUR)
        self._forms = Forms(names)
        self._matcher, self._particulars = NameMatcher(names), Particulars(db, self._forms)
        bearers: dict[tuple[str, str, bool], set[str]] = defaultdict(set)
        for name, aliases, spellings, type, entity_id in db.execute(_NAMES):
            for written in name, *json.decode(aliases), *json.decode(spellings):
                bearers[written, type, written != name].add(entity_id)
        self._bearers = sorted(bearers.items())
        self._index = NameIndex(
            ((name, type == "PER") for (name, type, _), _ in self._bearers), self._matcher, names
        )

    def screen(self, entries: Iterable[RawEntry], least: float) -> list[Hit]:
        """The best first."""
        hits = [hit for listed in entries for hit in self._hits(listed, least)]
        return sorted(hits, key=lambda hit: (-hit.score, -len(hit.docids), hit.list_id, hit.entity_id))

    def _hits(self, listed: RawEntry, least: float) -> Iterator[Hit]:
        best: dict[str, _Match] = {}
        for match, entity_ids in self._matches(listed):
            for id in entity_ids if match[0] + self._most_gained >= least else ():
                best[id] = max(match, best.get(id, match), key=lambda each: each[0])
        for id, (_, listed_name, written, reasons) in best.items():
            reasons = [*reasons, *self._particulars.compare(listed, id)]
            if (score := self._score(reasons)) >= least:
                said = dict.fromkeys(each.removeprefix("screen-").replace("-", " ") for each in reasons)
                yield Hit(
                    list_id=listed.entry.id,
                    entity_id=id,
                    name=value(self._db, "SELECT name FROM entities WHERE id = ?", id),
                    score=score,
                    docids=tuple(column(self._db, _DOCIDS, id)),
                    list_name=listed.entry.name,
                    listed_as=listed_name,
                    written_as=written,
                    reasons=tuple(said) or ("same name",),
                    sentence=value(self._db, _SENTENCE, id, written),
                )

    def _matches(self, listed: RawEntry) -> Iterator[tuple[_Match, set[str]]]:
        entry = listed.entry
        kinds = [entry.type == "PER"] if entry.type in ("PER", "ORG") else [True, False]
        names = dict.fromkeys(listed.weak_aliases, "screen-weak-alias")
        names |= dict.fromkeys(entry.aliases, "screen-listed-alias") | {entry.name: ""}
        for name, origin in names.items():
            if len(name) > LONGEST_NAME:
                continue
            numbers = set[int]().union(
                *(self._index.candidates(self._matcher.spelt(name, kind), kind) for kind in kinds)
            )
            for (written, type, is_alias), entity_ids in map(self._bearers.__getitem__, sorted(numbers)):
                is_person = kinds[0] if len(kinds) == 1 else type == "PER"
                differences = self._matcher.compare(name, written, is_person)
                by_type = _by_type(entry.type, type)
                if differences is None or (
                    "screen-other-type" in by_type and "screen-outer-name" in differences
                ):
                    continue
                if is_person and self._is_common(min(name, written, key=len)):
                    differences = [*differences * _COMMON_COST, "screen-common-name"]
                reasons = [
                    *differences,
                    *by_type,
                    *filter(None, [origin]),
                    *["screen-written-alias"] * is_alias,
                ]
                yield (self._score(reasons), name, written, reasons), entity_ids

    def _is_common(self, name: str) -> bool:
        form = self._forms.of(name, "PER")
        return form.is_personal and form.rarity < _COMMON

    def _score(self, reasons: Reasons) -> float:
        return round(
            min(self._weights["screen-same-name"] + sum(map(self._weights.__getitem__, reasons)), 1), 2
        )


def _by_type(listed: str, written: str) -> Reasons:
    if written == "NAME":
        return ["screen-unknown-type"]
    if listed in ("VESSEL", "AIRCRAFT", "GPE"):
        return ["screen-other-kind-of-thing"]
    return ["screen-other-type"] * ({listed, written} == {"PER", "ORG"})
