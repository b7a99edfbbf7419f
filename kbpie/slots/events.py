"""The sentences of a document that tell of one event, gathered: each statement gets what all of them say."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from kbpie.annotate.text import Mention
from kbpie.library import Library
from kbpie.library.rule_schema import Status
from kbpie.rules.compiled import Capture, Match
from kbpie.slots.finding import Finding, apart_from, referent_key, value_of
from kbpie.slots.merging import latest, merged_roles
from kbpie.slots.settling import Settler

_REACH = 6
"""Sentences within which "the deal" is taken for the last of several."""
_BESIDE = 5
_TRUSTED = 0.6
"""The share of the surest statement's confidence below which another adds nothing to it."""


@dataclass(frozen=True, eq=False)
class Addition:
    """What a rule with `...` in its `gives:` says of a fact that another sentence states."""

    slot: str
    entity: Capture | None
    filler: Capture | None
    match: Match
    roles: dict[str, tuple[Capture, ...]]
    status: Status | None
    """None if it only adds roles."""


@dataclass(eq=False)
class Event:
    statements: list[Finding]
    """The surest first."""
    additions: list[Addition] = field(default_factory=list)


class Events:
    def __init__(self, library: Library, settler: Settler) -> None:
        self._settler = settler
        self._background = library.words("background_word")
        self._slots = {
            name: slot for name, slot in library.data.slots.items() if slot.roles or len(slot.statuses) > 1
        }

    def gathered(self, findings: Sequence[Finding], additions: Sequence[Addition]) -> list[Finding]:
        whole = {
            statement: told
            for event in self.events(findings, additions)
            for statement, told in zip(event.statements, self.told(event), strict=True)
        }
        return [whole.get(finding, finding) for finding in findings]

    def events(self, findings: Sequence[Finding], additions: Sequence[Addition]) -> list[Event]:
        by_entity = defaultdict(list)
        for finding in findings:
            if finding.slot in self._slots:
                by_entity[referent_key(finding.entity.mention)].append((finding, finding.filler_text, None))
        events: dict[tuple[str, object], list[Event]] = defaultdict(list)
        for entity, claims in by_entity.items():
            for slot, answers in self._settler.grouped(claims).items():
                own = [Event(answer.claims) for answer in answers]
                events[slot, entity] += own
                events[slot, None] += own
        for addition in additions:
            entity = referent_key(addition.entity.mention) if addition.entity else None
            fitting = self._with_filler(addition, events.get((addition.slot, entity), []))
            news = [one for one in fitting if entity or not self._is_background(one, addition)]
            for event in _meant(addition, news or fitting):
                if not self._is_still_so(event, addition):
                    event.additions.append(addition)
        return [event for (_, entity), own in events.items() if entity is None for event in own]

    def _is_background(self, event: Event, addition: Addition) -> bool:
        """True of a total or an earlier event that only other sentences tell of: "has raised $9m to date"."""
        for filler in (one.filler.mention for one in event.statements):
            near = filler.sentence.lowers[max(filler.first - _BESIDE, 0) : filler.last + _BESIDE]
            phrases = {*near, *map(" ".join, pairwise(near))}
            if filler.sentence is addition.match.sentence or phrases.isdisjoint(self._background):
                return False
        return True

    def _is_still_so(self, event: Event, addition: Addition) -> bool:
        """Whoever "faces charges" and "was convicted" was convicted of something else.

        So no other sentence changes a stage, past the first, that is told in the present tense.
        """
        roles = self._slots[addition.slot].roles
        later = {value for name in addition.roles.keys() & roles.keys() for value in roles[name].values[1:]}
        return all(
            one.match
            and one.match.sentence is not addition.match.sentence
            and one.match.keyword.tense == "present"
            and any(value.type in later for values in one.roles.values() for value in values)
            for one in event.statements
        )

    def _with_filler(self, addition: Addition, events: list[Event]) -> list[Event]:
        if addition.filler is None:
            return events
        filler = value_of(addition.filler.mention)
        return [
            one for one in events if self._settler.same(addition.slot, filler, one.statements[0].filler_text)
        ]

    def told(self, event: Event) -> Iterator[Finding]:
        """Its statements, each with the status and the roles of the whole."""
        slot = self._slots[event.statements[0].slot]
        floor = _TRUSTED * event.statements[0].confidence
        trusted = [finding for finding in event.statements if finding.confidence >= floor]
        said = [(one.status, one.match) for one in trusted if one.match and _is_firm(one.status, one.match)]
        said += [
            (one.status, one.match)
            for one in event.additions
            if one.status and _is_firm(one.status, one.match)
        ]
        status = latest(status for status, _ in said) if said else trusted[0].status
        given = [one.roles for one in trusted]
        given += [apart_from(one.roles, trusted[0].entity, trusted[0].filler) for one in event.additions]
        roles = merged_roles(slot.roles, given, _value)
        grounds = next((_keyword(match) for own, match in said if own == status), None)
        for finding in event.statements:
            own_grounds = None if finding.status == status else grounds
            yield replace(finding, status=status, roles=finding.roles | roles, grounds=own_grounds)


def _value(capture: Capture) -> str:
    return value_of(capture.mention)


def _keyword(match: Match) -> Mention:
    return Mention(match.sentence, match.keyword.first, match.keyword.last, ("WORD",))


def _is_firm(status: Status, match: Match) -> bool:
    """A headline's "buys" and a bare "takeover" may well tell of a deal that is only agreed."""
    if status != "asserted":
        return True
    words = [*match.hit.nodes, *(edge.clause for edge in match.hit.edges if edge.clause)]
    is_over = any(word.tense in ("past", "perfect") or word.tag == "VBN" for word in words)
    return is_over and match.sentence.block.kind != "headline"


def _meant(addition: Addition, events: list[Event]) -> list[Event]:
    """The events last told of, or failing that first. Nothing, where that leaves a doubt."""
    here = addition.match.sentence.index
    if not any(node.tense == "past" for node in addition.match.sentence.nodes):
        # "The deal is worth $5m" passes over a purchase of long ago for one that is under way.
        is_pending = any(one.status == "planned" for event in events for one in event.statements)
        events = [event for event in events if not (is_pending and _is_history(event, here))]
    distances = {
        event: min(_distance(here, finding.filler.mention.sentence.index) for finding in event.statements)
        for event in events
    }
    least = min(distances.values(), default=(False, 0))
    nearest = [event for event in events if distances[event] == least]
    has_values = any(one.node for values in addition.roles.values() for one in values)
    if least[0] and not (addition.entity or has_values):
        return []  # "the conviction was overturned" is not about what the text has yet to tell of
    if addition.entity or len(events) == 1:
        return nearest
    entities = {referent_key(event.statements[0].entity.mention) for event in nearest}
    is_plain = len(nearest) == 1 or (len(entities) == 1 and not has_values)
    return nearest if is_plain and least[1] <= _REACH else []


def _is_history(event: Event, here: int) -> bool:
    """Only other sentences tell of it, and in the simple past."""
    return all(
        one.status == "asserted"
        and one.match
        and one.match.sentence.index != here
        and one.match.keyword.tense == "past"
        for one in event.statements
    )


def _distance(here: int, there: int) -> tuple[bool, int]:
    return there > here, abs(here - there)
