"""A key that anyone can label: query, slot, class, docid, filler, and optionally offsets and details."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from kbpie.errors import error
from kbpie.library.rule_schema import STATUSES
from kbpie.slots.fact import RoleValue
from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.columns import Line, parse_lines, read_named_columns
from kbpie.tac.kinds import Kind
from kbpie.tac.periods import read_date
from kbpie.tac.queries import SlotQuery
from kbpie.tac.scoring.judgement import Judgement, Verdict
from kbpie.tac.scoring.subjects import Subjects
from kbpie.tac.slot_names import SlotNames

OPTIONAL_FILE = "optional.tsv"
_HEADINGS = (
    "query(id)?|entity|name",
    "slot",
    "class",
    "doc(ument)?(id)?",
    "filler",
    "(filler)?offsets",
    "details|status|roles",
)
_Class = tuple[str, str, str]


class SimpleKey:
    def __init__(self, path: Path, slots: SlotNames, queries: Mapping[str, SlotQuery]) -> None:
        self._slots = slots
        self._rows = self._read(path)
        beside = path.with_name(OPTIONAL_FILE)
        optional = self._read(beside) if beside.is_file() else []
        self._subjects = Subjects(queries, [row for _, row in self._rows + optional])
        self._classes = {
            (row.query, slot, row.docid, fold_filler(row.filler)): answer
            for answer, row in optional + self._rows
            for slot in row.slot.split("|")
        }
        self._reference: dict[_Class, Claim] = {}
        for answer, row in self._rows:
            self._reference.setdefault(answer, row)

    def known(self) -> list[Claim]:
        return [self._subjects.named(row) for _, row in self._rows]

    def subject(self, claim: Claim) -> str | None:
        return self._subjects.query_of(claim)

    def judge(self, claims: Sequence[Claim], *, with_missed: bool = True) -> list[Judgement]:
        judgements = []
        answered: set[_Class] = set()
        filled: set[tuple[str | None, str]] = set()
        for claim in claims:
            query = self._subjects.query_of(claim)
            answer = self._classes.get((query or "", claim.slot, claim.docid, fold_filler(claim.filler)))
            if query is None:
                verdict = Verdict.UNJUDGED
            elif self._subjects.ignores(query, claim.slot):
                verdict = Verdict.IGNORED
            elif answer is None:
                verdict = Verdict.WRONG
            elif claim.kind is Kind.FACTS and not _has_details(claim, self._reference.get(answer)):
                verdict = Verdict.INEXACT
            elif answer in answered or (self._slots.is_single(claim.slot) and (query, claim.slot) in filled):
                verdict = Verdict.REDUNDANT
            else:
                answered.add(answer)
                verdict = Verdict.CORRECT if answer in self._reference else Verdict.OPTIONAL
            filled.add((query, claim.slot))
            judgements.append(Judgement(verdict, claim))
        if not with_missed:
            return judgements
        missed = (row for answer, row in self._reference.items() if answer not in answered)
        return judgements + [Judgement(Verdict.MISSED, self._subjects.named(row)) for row in missed]

    def _read(self, path: Path) -> list[tuple[_Class, Claim]]:
        return parse_lines(read_named_columns(path, _HEADINGS, 4), self._row)

    def _row(self, line: Line) -> tuple[_Class, Claim]:
        has_filler = line[5] or not self._slots.has_filler(line[2])
        if not (line[1] and line[4] and has_filler):
            advice = "The columns are query or name, slot, class (may be empty), docid and filler."
            raise error("a row of the key needs a query, a docid and a filler", line.where, advice)
        line.require(5, 7)
        slot = "|".join(self._slots.resolve(spelling, line.where) for spelling in line[2].split("|"))
        filler = read_date(line, 5) if self._slots.is_date(slot) else line[5]
        row = Claim(
            slot, line[4], "", filler, Kind.FILL, line[1], filler_offsets=line.offsets(6), where=line.where
        )
        return (row.query, slot, line[3] or fold_filler(row.filler)), _with_details(row, line)


def _with_details(row: Claim, line: Line) -> Claim:
    """The last column is written as the table shows it: "planned; price: 5000 USD"."""
    for part in filter(None, map(str.strip, line[7].split(";"))):
        role, is_role, value = map(str.strip, part.partition(":"))
        if is_role:
            row = replace(
                row, roles={**row.roles, role: (*row.roles.get(role, ()), RoleValue(value, value, ()))}
            )
        elif part in STATUSES:
            row = replace(row, status=part)
        else:
            advice = "Write a status, roles or both, as in: planned; price: 5000 USD"
            raise error(f"'{part}' is no status and no role", line.where, advice)
    return row


def _has_details(claim: Claim, row: Claim | None) -> bool:
    """It must have the row's status, and each value that the row gives a role."""
    given = {(role, fold_filler(one.value)) for role, values in claim.roles.items() for one in values}
    return row is None or (
        claim.status == row.status
        and all(
            (role, fold_filler(one.value)) in given for role, values in row.roles.items() for one in values
        )
    )
