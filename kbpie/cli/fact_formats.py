"""Facts as a table, JSONL or CSV."""

import csv
import json
from collections.abc import Iterable
from dataclasses import fields
from itertools import groupby
from typing import TextIO

from kbpie.slots.fact import Fact
from kbpie.tac.columns import format_offsets

_PERIOD = ("T1", "T2", "T3", "T4")
_WIDEST = 40


def write_jsonl(stream: TextIO, facts: Iterable[Fact]) -> None:
    for fact in facts:
        stream.write(json.dumps(fact.to_dict(), ensure_ascii=False) + "\n")


def write_csv(stream: TextIO, facts: Iterable[Fact]) -> None:
    columns = [field.name for field in fields(Fact) if field.name != "period"]
    writer = csv.DictWriter(stream, [*columns, *_PERIOD], lineterminator="\n")
    writer.writeheader()
    for fact in facts:
        writer.writerow({name: _cell(getattr(fact, name)) for name in columns} | (fact.period or {}))


def write_table(stream: TextIO, facts: Iterable[Fact]) -> None:
    docid = None
    for docid, group in groupby(facts, lambda fact: fact.docid):
        ordered = list(group)
        entities = {
            entity: rank for rank, entity in enumerate(dict.fromkeys(fact.entity for fact in ordered))
        }
        rows = [_row(fact) for fact in sorted(ordered, key=lambda fact: entities[fact.entity])]
        widths = [min(max(map(len, column)), _WIDEST) for column in zip(*rows, strict=True)]
        stream.write(f"{docid}\n")
        for row in rows:
            stream.write("  " + "  ".join(map(str.ljust, row, widths)).rstrip() + "\n")
    if docid is None:
        stream.write("No facts found.\n")


def _row(fact: Fact) -> list[str]:
    entity = fact.entity + (f" [{fact.entity_id}]" if fact.entity_id else "")
    filler = fact.filler + (f" [{fact.filler_id}]" if fact.filler_id else "")
    filler += f" at {fact.organisation}" if fact.organisation else ""
    return [
        entity,
        fact.slot,
        filler,
        f"{fact.confidence:.2f}",
        format_offsets(fact.filler_offsets[:1]),
        fact.rule,
    ]


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, and turn "3-12" into a date."""
    if isinstance(value, tuple):
        return json.dumps(value, separators=(",", ":"))
    return (
        "'" + value
        if isinstance(value, str) and value.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r"))
        else value
    )
