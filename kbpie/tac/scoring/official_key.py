"""TAC's 12-column key of assessed responses, scored as SFScore 1.4.1 scores it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kbpie.errors import error
from kbpie.tac.claims import Claim
from kbpie.tac.columns import Line, parse_lines, read_lines
from kbpie.tac.kinds import Kind
from kbpie.tac.queries import SlotQuery
from kbpie.tac.scoring.judgement import Judgement, Verdict
from kbpie.tac.scoring.subjects import Subjects
from kbpie.tac.slot_names import SlotNames

COLUMNS = 12
_BEST_FIRST = ("C", "R", "I", "X", "W")
_TRUE = ("C", "R")

QuerySlot = tuple[str, str]
_Class = tuple[QuerySlot, str]


@dataclass(frozen=True)
class Matching:
    """What a response need not share with a line of the key."""

    any_doc: bool = False
    ignore_offsets: bool = False
    no_case: bool = False

    def identity(self, claim: Claim) -> Hashable:
        offsets = claim.filler_offsets, claim.entity_offsets, claim.justification_offsets
        return (
            claim.query,
            claim.slot,
            None if self.any_doc else claim.docid,
            None if self.any_doc or self.ignore_offsets else offsets,
            claim.filler.lower() if self.no_case else claim.filler,
        )


@dataclass(frozen=True)
class _Assessment:
    row: Claim
    judgement: str
    class_id: _Class


class OfficialKey:
    def __init__(
        self,
        path: Path,
        slots: SlotNames,
        queries: Mapping[str, SlotQuery],
        matching: Matching,
        scored: set[QuerySlot] | None = None,
    ) -> None:
        """Only the `scored` slots count; by default, all that the queries do not ignore."""
        self._slots, self._matching, self._scored = slots, matching, scored
        self._all = parse_lines(read_lines(path), self._assessment)
        self._subjects = Subjects(queries, [assessed.row for assessed in self._all])
        self._merged_into: dict[_Class, _Class] = {}
        self._best: dict[Hashable, _Assessment] = {}
        for assessed in sorted(self._all, key=lambda assessed: _BEST_FIRST.index(assessed.judgement)):
            best = self._best.setdefault(matching.identity(assessed.row), assessed)
            if assessed.judgement in _TRUE and (other := self._class_of(assessed)) != self._class_of(best):
                self._merged_into[other] = self._class_of(best)

    def known(self) -> list[Claim]:
        return [self._subjects.named(assessed.row) for assessed in self._all if assessed.judgement in _TRUE]

    def subject(self, claim: Claim) -> str | None:
        return self._subjects.query_of(claim)

    def judge(self, claims: Sequence[Claim], *, with_missed: bool = True) -> list[Judgement]:
        judgements = []
        credited: dict[_Class, str] = {}
        filled: set[QuerySlot] = set()
        for claim in claims:
            query = self._subjects.query_of(claim)
            if query is None or not self._counts((query, claim.slot)):
                judgements.append(Judgement(Verdict.IGNORED if query else Verdict.UNJUDGED, claim))
                continue
            repeated = self._slots.is_single(claim.slot) and (query, claim.slot) in filled
            if repeated and claim.kind is Kind.FILL:
                advice = "The official scorer gives such a run no score. Keep one line."
                raise error(
                    f"a second fill for the single-valued {claim.slot} of {query}", claim.where, advice
                )
            filled.add((query, claim.slot))
            assessed = self._best.get(self._matching.identity(replace(claim, query=query)))
            if assessed is None or assessed.judgement not in _TRUE:
                inexact = assessed is not None and assessed.judgement == "X"
                judgements.append(Judgement(Verdict.INEXACT if inexact else Verdict.WRONG, claim))
            elif repeated or self._class_of(assessed) in credited:
                judgements.append(Judgement(Verdict.REDUNDANT, claim))
            else:
                credited[self._class_of(assessed)] = assessed.judgement
                judgements.append(Judgement(Verdict.CORRECT, claim, assessed.judgement == "R"))
        return judgements + list(self._missed(credited) if with_missed else ())

    def _missed(self, credited: Mapping[_Class, str]) -> Iterator[Judgement]:
        """C and R classes are counted apart, each at most once for a single-valued slot."""
        reference: dict[tuple[QuerySlot, str], dict[_Class, Claim]] = defaultdict(dict)
        for assessed in self._best.values():
            asked, _ = assessed.class_id
            if assessed.judgement in _TRUE and self._counts(asked):
                reference[asked, assessed.judgement].setdefault(self._class_of(assessed), assessed.row)
        for ((_, slot), judgement), classes in reference.items():
            missed = [row for class_id, row in classes.items() if credited.get(class_id) != judgement]
            if self._slots.is_single(slot):
                missed = missed[:1] if len(missed) == len(classes) else []
            for row in missed:
                yield Judgement(Verdict.MISSED, self._subjects.named(row), judgement == "R")

    def _counts(self, asked: QuerySlot) -> bool:
        return (self._scored is None or asked in self._scored) and not self._subjects.ignores(*asked)

    def _class_of(self, assessed: _Assessment) -> _Class:
        class_id = assessed.class_id
        while class_id in self._merged_into:
            class_id = self._merged_into[class_id]
        return class_id

    def _assessment(self, line: Line) -> _Assessment:
        line.require(COLUMNS, COLUMNS)
        query, slot = asked = _query_slot(line, 2, self._slots)
        if (judgement := line[11].upper()) not in _BEST_FIRST:
            raise error(
                f"column 11: expected one of {', '.join(_BEST_FIRST)}, found '{line[11]}'", line.where
            )
        row = Claim(slot, line[3], "", line[4], Kind.FILL, query, where=line.where)
        spans = line.offsets(5), line.offsets(6), line.offsets(7)
        row = replace(row, filler_offsets=spans[0], entity_offsets=spans[1], justification_offsets=spans[2])
        return _Assessment(row, judgement, (asked, line[12]))


def read_slot_list(path: Path, slots: SlotNames) -> set[QuerySlot]:
    return set(parse_lines(read_lines(path), lambda line: _query_slot(line, 1, slots)))


def _query_slot(line: Line, column: int, slots: SlotNames) -> QuerySlot:
    query, colon, slot = line[column].partition(":")
    if not colon:
        raise error(f"column {column}: expected queryid:slot, found '{line[column]}'", line.where)
    return query, slots.resolve(slot, line.where)
