"""Telling what a file holds from its content."""

import re
from collections import Counter
from enum import StrEnum
from itertools import islice
from pathlib import Path

from kbpie.errors import Where, error
from kbpie.library.temporal_schema import BOUNDS
from kbpie.tac.columns import NIL, Line, read_input, read_lines, split_at_spaces
from kbpie.tac.query_xml import read_query_elements

_SAMPLE = 200
ENTITY_TYPES = frozenset({"PER", "ORG", "GPE"})
_DAY_OR_OPEN = re.compile(r"-?|[\dX]{5,8}|\w{1,9}[-/. ]\w{1,9},?[-/. ][\dX]{1,4}", re.IGNORECASE)
_TABLE = re.compile(r"[^\t\n]+\n  [^\t\n]+  [01]\.\d\d  \d+-\d+ ")


class Kind(StrEnum):
    FACTS = "extract"
    FILL = "slot-filling"
    TEMPORAL = "temporal"
    LINK = "linking"


def is_json(path: Path) -> bool:
    return read_input(path).lstrip().startswith("{")


def response_kind(path: Path) -> Kind | None:
    """What most lines look like. None if no line tells, as when every answer is NIL."""
    if is_json(path):
        return Kind.FACTS
    if read_input(path).startswith("docid,source,slot,"):
        raise error("this is extract's CSV", Where(str(path)), "Run extract with --format jsonl.")
    if _TABLE.match(read_input(path)):
        raise error("this is extract's table", Where(str(path)), "Run extract with --format jsonl.")
    answers = (line for line in read_lines(path) if line[4].upper() != NIL)
    votes = Counter(map(_response_kind, islice(answers, _SAMPLE)))
    if not votes:
        return None
    if kind := votes.most_common(1)[0][0]:
        return kind
    advice = "Give the output of fill, temporal or link, or of extract with --format jsonl."
    raise error("this is neither a TAC response file nor JSONL", Where(str(path)), advice)


def query_kind(path: Path, answers: Kind | None = None) -> Kind:
    """`link` also takes slot-filling queries, so the kind of the answers may decide."""
    text = read_input(path).lstrip()
    if not text:
        raise error("no query in this file", Where(str(path)))
    if not text.startswith("<"):
        return Kind.TEMPORAL
    typed = any(element.get("enttype") or element.get("entype") for element in read_query_elements(path))
    return Kind.FILL if typed and answers is not Kind.LINK else Kind.LINK


def key_kind(path: Path) -> Kind:
    """The task that a table of answers is for."""
    votes = Counter(map(_key_kind, islice(read_lines(path), _SAMPLE)))
    if not votes:
        raise error("the key is empty", Where(str(path)))
    return votes.most_common(1)[0][0]


def require_same_task(responses: Path, given: Kind | None, other: Path, kind: Kind) -> None:
    """Extract's facts answer slot-filling queries."""
    if given not in (None, kind) and (given, kind) != (Kind.FACTS, Kind.FILL):
        raise error(
            f"this reads as a {kind} file, but {responses} holds {given} output",
            Where(str(other)),
            "Check that it is the right file, and the order of its columns.",
        )


def _response_kind(line: Line) -> Kind | None:
    if line[4].upper() in BOUNDS:
        return Kind.TEMPORAL
    if len(line.cells) > 3:
        return Kind.FILL
    return Kind.LINK if len(split_at_spaces(line).cells) in (2, 3) else None


def _key_kind(line: Line) -> Kind:
    if len(line.cells) <= 3:
        return Kind.FILL if line[2].lower().startswith(("per:", "org:")) else Kind.LINK
    if ENTITY_TYPES.intersection(line.cells[2:]):
        return Kind.LINK
    is_period = all(_DAY_OR_OPEN.fullmatch(line[column]) for column in range(3, 7))
    return Kind.TEMPORAL if is_period or line[3] in BOUNDS else Kind.FILL
