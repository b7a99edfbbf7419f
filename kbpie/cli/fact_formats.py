"""Facts as a table, JSONL or CSV."""

import csv
import json
from collections.abc import Iterable
from dataclasses import fields
from datetime import date
from itertools import groupby
from typing import TextIO

from kbpie.cli.writing import aligned, cell, write_lines, write_records
from kbpie.library.temporal_schema import BOUNDS
from kbpie.slots.fact import Fact, qualifiers, roles_in_words
from kbpie.tac.columns import format_offsets


def write_jsonl(stream: TextIO, facts: Iterable[Fact]) -> None:
    write_records(stream, map(Fact.to_dict, facts))


def write_csv(stream: TextIO, facts: Iterable[Fact]) -> None:
    last = ("held", "status")
    columns = [field.name for field in fields(Fact) if field.name not in ("period", "roles", *last)]
    writer = csv.DictWriter(stream, [*columns, *BOUNDS, *last, "roles", "role_offsets"], lineterminator="\n")
    writer.writeheader()
    for fact in facts:
        cells = {name: cell(getattr(fact, name)) for name in (*columns, *last)}
        if fact.roles:
            offsets = {role: [one.offsets for one in values] for role, values in fact.roles.items()}
            cells |= {
                "roles": roles_in_words(fact.roles),
                "role_offsets": json.dumps(offsets, separators=(",", ":")),
            }
        writer.writerow(cells | (fact.period or {}))


def write_table(stream: TextIO, facts: Iterable[Fact]) -> None:
    docid = None
    for docid, group in groupby(facts, lambda fact: fact.docid):
        ordered = list(group)
        entities = {
            entity: rank for rank, entity in enumerate(dict.fromkeys(fact.entity for fact in ordered))
        }
        rows = [_row(fact) for fact in sorted(ordered, key=lambda fact: entities[fact.entity])]
        write_lines(stream, [docid, *(f"  {line}" for line in aligned(rows))])
    if docid is None:
        stream.write("No facts found.\n")


def _row(fact: Fact) -> list[str]:
    entity = fact.entity + (f" [{fact.entity_id}]" if fact.entity_id else "")
    filler = fact.filler + (f" [{fact.filler_id}]" if fact.filler_id else "")
    filler += f" at {fact.organisation}" if fact.organisation else ""
    return [
        entity,
        fact.slot,
        (filler + qualifiers(fact.status, fact.roles)).strip() or "-",
        f"{fact.confidence:.2f}",
        format_offsets((fact.filler_offsets or fact.entity_offsets)[:1]),
        fact.rule,
        ", ".join(filter(None, (period_in_words(fact.period or {}), fact.held))),
    ]


def period_in_words(period: dict[str, str | None]) -> str:
    """What is known of its start, its end or else a time when it held: "from 1990 to 1995-03"."""
    t1, t2, t3, t4 = map(period.get, BOUNDS)
    start = f"from {_days(t1, t2)}" if t1 and t2 else f"from {t1} or later" if t1 else ""
    is_dated_end = t3 and t4 and int(t4[:4]) - int(t3[:4]) <= 1
    if t3 and t4 and is_dated_end and (t3 != t1 or t4 == t2):
        return f"{start} to {_days(t3, t4)}" if start else f"until {_days(t3, t4)}"
    if t1:
        held = f"held {t3}" if t3 and t3 > (t2 or t1) else ""
    else:
        held = f"held {_days(*sorted((t2, t3)))}" if t2 and t3 else ""
    return ", ".join(filter(None, (start, held, f"ended by {t4}" if t4 else "")))


def _days(first: str, last: str) -> str:
    """A whole year or month goes by its name."""
    following = date.fromisoformat(last).toordinal() % date.max.toordinal() + 1
    if first.endswith("-01") and date.fromordinal(following).day == 1:
        if first[:7] == last[:7]:
            return first[:7]
        if (first[4:], last) == ("-01-01", first[:4] + "-12-31"):
            return first[:4]
    return first if first == last else f"{first}..{last}"
