"""Updates, profiles and routes, as text for a terminal."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TextIO

from kbpie.cli.fact_formats import period_in_words
from kbpie.cli.writing import aligned, write_lines
from kbpie.errors import counted
from kbpie.knowledge.database import Database
from kbpie.knowledge.records import (
    Doubt,
    Entity,
    Event,
    Hit,
    KnownFact,
    Naming,
    Profile,
    Route,
    Source,
    Update,
)
from kbpie.slots.fact import qualifiers
from kbpie.tac.columns import format_offsets

_LISTED = 20
_DOCIDS = 3
_EVIDENCE = 2
"""The facts shown for a step of a route, and the sources for each."""


class _Notes:
    """Sources as numbered notes, so that a sentence stands once however many facts it gives."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def cite(self, sources: Iterable[Source]) -> str:
        numbers = set()
        for source in sources:
            stated = source.fact
            place = filter(None, (stated.docid, source.date, format_offsets(stated.justification_offsets)))
            note = f"{' '.join(place)}: {stated.justification}"
            numbers.add(self._numbers.setdefault(note, len(self._numbers) + 1))
        runs = [
            [n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])
        ]
        parts = (f"{run[0]}-{run[-1]}" if len(run) > 2 else ",".join(map(str, run)) for run in runs)
        return f"[{','.join(parts)}]"

    def lines(self) -> list[str]:
        return [f"[{number}] {note}" for note, number in self._numbers.items()]


def write_update(stream: TextIO, database: Database, update: Update) -> None:
    lines = [f"{database.file}: {_counts(update) or 'nothing has changed'}"]
    if update.read_again:
        lines.append("The rules or settings have changed, so every document was read again.")
    if update.missing_documents:
        gone = counted(len(update.missing_documents), "document has", "documents have")
        lines.append(
            f"{gone} gone from these paths, such as {update.missing_documents[0]}. --prune removes them."
        )
    made = database.corrections() if update.corrections else {}
    lines += _section(
        "Corrections", [f"{n}  {made[n]}" for n in update.corrections[:_LISTED]], len(update.corrections)
    )
    for heading, ids in (
        ("New", [] if update.is_first else update.new_facts),
        ("Changed", update.changed_facts),
    ):
        facts = database.facts(ids[:_LISTED]) if ids else ()
        lines += _section(heading, aligned([[*_stated(fact), fact.id] for fact in facts]), len(ids))
    conflicts = database.conflicts(update.new_conflicts[:_LISTED]) if update.new_conflicts else []
    lines += _section("Conflicts", list(map(_conflict, conflicts)), len(update.new_conflicts))
    write_lines(stream, lines)


def write_profile(stream: TextIO, profile: Profile, doubts: Sequence[Doubt], *, brief: bool) -> None:
    entity = profile.entity
    lines = [_heading(entity)]
    if entity.other_names:
        lines.append(f"Also called {'; '.join(entity.other_names)}")
    own = [fact for fact in profile.facts if fact.entity_id == entity.id]
    notes = _Notes()
    for heading, facts in ("Facts", own), ("Named in the facts of others", profile.facts[len(own) :]):
        lines += _section(heading, aligned([_fact(fact, entity, notes.cite(fact.sources)) for fact in facts]))
    lines += _section("Timeline", aligned([_event(event, entity) for event in profile.timeline]))
    lines += _section("Sources", [] if brief else notes.lines())
    cited = {source.fact.docid for fact in profile.facts for source in fact.sources}
    others = [] if brief else [naming for naming in profile.mentions if naming.docid not in cited]
    lines += _section("Also named in", list(map(_naming, others)))
    lines += _section("Doubtful", [_doubt(doubt, entity) for doubt in doubts[:_LISTED]], len(doubts))
    write_lines(stream, lines)


def write_candidates(stream: TextIO, name: str, sketches: Sequence[tuple[Entity, str]]) -> None:
    lines = [f"'{name}' may be any of {len(sketches):,} entities. Give the id of one."]
    for entity, about in sketches:
        lines += [f"  {_heading(entity)}", f"      {about}"]
    write_lines(stream, lines)


def write_routes(stream: TextIO, routes: Sequence[Route]) -> None:
    lines = []
    for route in routes:
        names = [route.steps[0].start.name, *(step.end.name for step in route.steps)]
        facts = [fact for step in route.steps for fact in step.facts[:_EVIDENCE]]
        notes = _Notes()
        rows = aligned([_fact(fact, None, notes.cite(fact.sources[:_EVIDENCE])) for fact in facts])
        lines += _section(f"{' -- '.join(names)}  {route.score:.2f}", rows + notes.lines())
    write_lines(stream, lines[1:])


def write_hits(stream: TextIO, hits: Sequence[Hit]) -> None:
    lines = []
    for hit in hits:
        more = f" and {len(hit.docids) - _DOCIDS:,} more" * (len(hit.docids) > _DOCIDS)
        lines += [
            f"{hit.score:.2f}  {hit.list_name} [{hit.list_id}]  ~  {hit.name} [{hit.entity_id}]",
            f"      '{hit.listed_as}' matches '{hit.written_as}': {', '.join(hit.reasons)}",
            f"      {', '.join(hit.docids[:_DOCIDS])}{more}: {hit.sentence}",
        ]
    write_lines(stream, lines or ["No name on the list is in the documents."])


def _counts(update: Update) -> str:
    documents = {
        "new": len(update.new_documents),
        "changed": len(update.changed_documents),
        "removed": len(update.removed_documents),
        "unchanged": update.unchanged_documents,
    }
    facts = {
        "new": len(update.new_facts),
        "changed": len(update.changed_facts),
        "dropped": len(update.dropped_facts),
    }
    things = {
        "documents": documents,
        "entities": {"new": update.new_entities, "dropped": update.dropped_entities},
        "facts": facts,
        "conflicts": {"new": len(update.new_conflicts)},
    }
    parts = {
        what: [f"{count:,} {how}" for how, count in own.items() if count] for what, own in things.items()
    }
    return "; ".join(f"{what} {', '.join(own)}" for what, own in parts.items() if own)


def _section(heading: str, lines: list[str], total: int = 0) -> list[str]:
    more = [f"and {total - len(lines):,} more"] if total > len(lines) else []
    return ["", heading, *(f"  {line}" for line in (*lines, *more))] if lines else []


def _heading(entity: Entity) -> str:
    entry = f"  [{entity.kb_id}]" if entity.kb_id else ""
    return f"{entity.name}  {entity.type}  {entity.id}{entry}  in {counted(entity.documents, 'document')}"


def _stated(fact: KnownFact, about: Entity | None = None, report: Source | None = None) -> list[str]:
    """The entity goes without saying in its own profile."""
    state = report.fact if report else fact
    filler = fact.filler + (f" at {fact.organisation}" if fact.organisation else "")
    subject = "" if about and about.id == fact.entity_id else fact.entity
    return [subject, fact.slot, filler + qualifiers(state.status, state.roles)]


def _fact(fact: KnownFact, about: Entity | None, cited: str) -> list[str]:
    copies = f"{fact.support} independent" * (fact.support < len(fact.sources))
    when = period_in_words(fact.period or {}) or fact.held
    remarks = when, fact.verdict, copies, "CONFLICT" * bool(fact.conflict)
    return [
        *_stated(fact, about),
        f"{fact.confidence:.2f}",
        fact.id,
        f"{cited} {', '.join(filter(None, remarks))}",
    ]


def _event(event: Event, about: Entity) -> list[str]:
    return [
        event.date,
        "" if event.what == "on" else event.what,
        " ".join(filter(None, _stated(event.fact, about, event.source))),
    ]


def _naming(naming: Naming) -> str:
    return f"{' '.join(filter(None, (naming.docid, naming.date)))}: {naming.sentence}"


def _doubt(doubt: Doubt, about: Entity) -> str:
    own, other = sorted((doubt.one, doubt.other), key=lambda naming: naming.entity_id != about.id)
    if doubt.is_merged:
        return f"{own.name}@{own.docid} was taken for {other.name}@{other.docid}"
    return f"{other.name}@{other.docid} ({other.entity_id}) may be the same"


def _conflict(rivals: list[KnownFact]) -> str:
    slots = " and ".join(dict.fromkeys(fact.slot for fact in rivals))
    return f"{rivals[0].entity}  {slots}  " + " or ".join(f"{fact.filler} ({fact.id})" for fact in rivals)
