"""Findings in the terminal: in colour, or with brackets where there is none."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TextIO

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from kbpie.audit.evidence import Mark, passages
from kbpie.audit.findings import Finding, Group
from kbpie.audit.wording import value_of
from kbpie.corpus.document import Range
from kbpie.errors import counted, one_line
from kbpie.tac.columns import format_offsets

_MARGIN = 40
_INDENT = 4
_STYLES = {
    "justification": "not dim",
    "entity": "not dim bold cyan",
    "filler": "not dim bold yellow",
    "date": "not dim bold magenta",
    "role": "not dim bold green",
}
_BRACKETS = {"justification": "«»", "entity": "[]", "filler": "{}", "date": "<>", "role": "‹›"}


def show(groups: Sequence[Group], stream: TextIO, *, are_sources: bool = False) -> None:
    """`are_sources` says that several findings may be one fact's."""
    console = Console(file=stream)
    in_colour = console.color_system is not None and not console.no_color

    def write(line: Text, indent: int = 0) -> None:
        if in_colour:
            console.print(Padding(line, (0, 0, 0, indent), expand=False))
        else:
            stream.write(f"{' ' * indent}{line.plain}\n")

    for group in groups:
        write(Text.assemble((one_line(group.name), "bold underline"), one_line(f"  {group.id}").rstrip()))
        for finding in group.findings:
            write(_statement(finding), _INDENT // 2)
            for line in _evidence(finding, in_colour):
                write(line, _INDENT)
            write(Text())
    if groups:
        key = (_keyed(role, in_colour) for role in _STYLES)
        write(Text("  ").join([Text("Key:"), *key]))
    write(Text(summary(groups, are_sources=are_sources)))


def summary(groups: Sequence[Group], *, are_sources: bool = False) -> str:
    findings = [finding for group in groups for finding in group.findings]
    flagged = sum(bool(finding.misfits) for finding in findings)
    facts, entities = (
        counted(len(findings), "statement" if are_sources else "fact"),
        counted(len(groups), "entity", "entities"),
    )
    return f"{facts} about {entities}; {flagged:,} flagged"


def _statement(finding: Finding) -> Text:
    claim = finding.claim
    confidence = "" if claim.confidence is None else f"  {claim.confidence:.2f}"
    return Text.assemble(
        (one_line(claim.slot), "bold"), "  ", (value_of(claim), _STYLES["filler"]), confidence
    )


def _evidence(finding: Finding, in_colour: bool) -> Iterator[Text]:
    claim = finding.claim
    for misfit in finding.misfits:
        yield Text(one_line(f"! {misfit.message}"), "bold red")
    if document := finding.document:
        for passage in passages(document.text, finding.marks, _MARGIN):
            yield _passage(document.text, passage, finding.marks, in_colour)
    yield Text(one_line("  ".join([claim.docid, *map(_offsets, finding.marks)])), "dim")
    if claim.rule:
        yield Text(one_line(f"rule {claim.rule}  {finding.rule_at or ''}").rstrip(), "dim")


def _offsets(mark: Mark) -> str:
    quoted = f" '{mark.text}'" if mark.note else ""
    return f"{mark.note or mark.name} {format_offsets((mark.span,))}{quoted}"


def _passage(text: str, passage: Range, marks: Iterable[Mark], in_colour: bool) -> Text:
    start, end = passage
    shown = [mark for mark in marks if start <= mark.clean[0] < mark.clean[1] <= end]
    line = Text("…" if start and text[start - 1] != "\n" else "", "dim")
    for left, right in pairwise(sorted({start, end, *(edge for mark in shown for edge in mark.clean)})):
        over = [mark for mark in shown if mark.clean[0] <= left < mark.clean[1]]
        piece = one_line(text[left:right])
        if not in_colour:
            opening = "".join(_BRACKETS[mark.role][0] for mark in over if mark.clean[0] == left)
            closing = "".join(_BRACKETS[mark.role][1] for mark in reversed(over) if mark.clean[1] == right)
            piece = opening + piece + closing
        line.append(piece, _STYLES[over[-1].role] if over else None)
    return line.append("…" if text[end : end + 1] not in ("", "\n") else "")


def _keyed(role: str, in_colour: bool) -> Text:
    return Text(role, _STYLES[role]) if in_colour else Text(role.join(_BRACKETS[role]))
