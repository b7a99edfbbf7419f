"""What one run gained, lost and changed against another."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from kbpie.audit.wording import value_of
from kbpie.errors import Where, error, one_line
from kbpie.library import Library
from kbpie.tac.claims import Claim, fold_filler, read_claims
from kbpie.tac.columns import format_offsets
from kbpie.tac.docids import with_docids_of
from kbpie.tac.kinds import Kind, response_kind
from kbpie.tac.provenance import spans_by_role
from kbpie.tac.slot_names import SlotNames

Outcome = Literal["gained", "lost", "changed"]
SIGNS: dict[Outcome, str] = {"gained": "+", "lost": "-", "changed": "~"}


@dataclass(frozen=True)
class Difference:
    outcome: Outcome
    claim: Claim
    """As the new run has it, unless it was lost."""
    changes: tuple[str, ...] = ()

    @property
    def cause(self) -> str:
        """TAC's files name no rule."""
        return self.claim.rule or self.claim.slot


def compare_files(
    old: Path, new: Path, library: Library, *, confidences: bool = True, min_confidence: float | None = None
) -> list[Difference]:
    before, after = response_kind(old), response_kind(new)
    if before and after and before != after:
        raise error(f"this is {after} output, but {old} holds {before} output", Where(str(new)))
    earlier, later = (
        [claim for claim in read_claims(run, library) if claim.is_as_sure_as(min_confidence)]
        for run in (old, new)
    )
    return compare(earlier, later, library, confidences=confidences)


def compare(
    old: Sequence[Claim], new: Sequence[Claim], library: Library, *, confidences: bool = True
) -> list[Difference]:
    """Facts are paired by ever looser likeness. What is left over was lost or gained."""
    describe = partial(_fields, confidences=confidences)
    likenesses: list[Callable[[Claim], Hashable]] = [
        lambda claim: (claim.query, claim.slot, *describe(claim).values()),
        lambda claim: (*_statement(claim), claim.docid, claim.filler_offsets[:1], claim.organisation),
        lambda claim: (*_statement(claim), claim.docid),
        partial(_filler_edge, edge=0),
        partial(_filler_edge, edge=1),
        lambda claim: (
            claim.filler_offsets
            and (claim.query, claim.slot, claim.docid, claim.filler_offsets[0], claim.entity_offsets[:1])
        ),
        lambda claim: claim.query and _statement(claim),
        partial(_only_answer, slots=SlotNames(library)),
    ]
    differences = []
    old = with_docids_of(new, old)
    for likeness in likenesses:
        pairs, old, new = _pair(old, new, likeness)
        for before, after in pairs:
            if changes := tuple(_changes(describe(before), describe(after))):
                differences.append(Difference("changed", after, changes))
    differences += [Difference("lost", claim) for claim in old]
    differences += [Difference("gained", claim) for claim in new]
    return sorted(
        differences, key=lambda one: (one.cause, list(SIGNS).index(one.outcome), _statement(one.claim))
    )


def listing(differences: Sequence[Difference]) -> Iterator[str]:
    cause = None
    for difference in differences:
        if difference.cause != cause:
            yield from [] if cause is None else [""]
            yield one_line(cause := difference.cause)
        claim = difference.claim
        statement = f"{claim.slot}({claim.entity or claim.query}, {value_of(claim)})"
        yield one_line(f"  {SIGNS[difference.outcome]} {statement}  {claim.docid}".rstrip())
        details = difference.changes or filter(None, [claim.justification])
        yield from (one_line(f"      {detail}") for detail in details)
    if differences:
        yield ""


def totals(differences: Sequence[Difference]) -> Iterator[str]:
    if not differences:
        yield "no differences"
        return
    counts: dict[str, Counter[Outcome]] = defaultdict(Counter)
    for difference in differences:
        counts[difference.cause][difference.outcome] += 1
    yield "".join(f"{outcome:>8}" for outcome in SIGNS)
    for cause, count in [*counts.items(), ("in all", Counter(one.outcome for one in differences))]:
        yield "".join(f"{count[outcome]:8,}" for outcome in SIGNS) + one_line(f"  {cause}")


def _pair(
    old: Sequence[Claim], new: Sequence[Claim], likeness: Callable[[Claim], Hashable]
) -> tuple[list[tuple[Claim, Claim]], list[Claim], list[Claim]]:
    """The pairs, and the old and new claims left. An empty likeness pairs with nothing."""
    waiting: dict[Hashable, deque[Claim]] = defaultdict(deque)
    for claim in old:
        waiting[likeness(claim)].append(claim)
    pairs, unpaired = [], []
    for claim in new:
        if (like := likeness(claim)) and waiting.get(like):
            pairs.append((waiting[like].popleft(), claim))
        else:
            unpaired.append(claim)
    return pairs, [claim for claims in waiting.values() for claim in claims], unpaired


def _statement(claim: Claim) -> tuple[str, str, str]:
    return claim.query or claim.entity, claim.slot, fold_filler(claim.filler)


def _filler_edge(claim: Claim, edge: int) -> Hashable:
    """Alike if the filler was only trimmed or extended."""
    return claim.filler_offsets and (*_statement(claim)[:2], claim.docid, claim.filler_offsets[0][edge])


def _only_answer(claim: Claim, slots: SlotNames) -> Hashable:
    has_one = claim.kind is not Kind.FILL or slots.is_single(claim.slot)
    return has_one and claim.query and (claim.query, claim.slot)


def _fields(claim: Claim, confidences: bool) -> dict[str, object]:
    named = "entity", "filler", "organisation", "docid", "rule", "entity_id", "filler_id", "status"
    return {
        **{name: getattr(claim, name) for name in named},
        "period": claim.bounds,
        **{f"{role} role": ", ".join(one.value for one in values) for role, values in claim.roles.items()},
        "confidence": claim.confidence if confidences else None,
        **{f"{role} offsets": format_offsets(offsets) for role, offsets in spans_by_role(claim).items()},
    }


def _changes(before: dict[str, object], after: dict[str, object]) -> Iterator[str]:
    for name in before | after:
        if (old := before.get(name)) != (new := after.get(name)):
            yield f"{name}: {old or 'none'} -> {new or 'none'}"
