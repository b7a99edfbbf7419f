"""What a run asserts, in one form for extract's JSONL and the three response files."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from html import unescape
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError

from kbpie.errors import Where, error
from kbpie.library import Library
from kbpie.library.rule_schema import Status
from kbpie.slots.fact import Fact, RoleValue, roles_to_dict
from kbpie.tac.columns import read_input
from kbpie.tac.kinds import Kind, query_kind, require_same_task, response_kind
from kbpie.tac.queries import (
    LinkQuery,
    SlotQuery,
    TemporalQuery,
    read_link_queries,
    read_slot_queries,
    read_temporal_queries,
)
from kbpie.tac.responses import (
    FillResponse,
    LinkResponse,
    SlotResponse,
    TemporalResponse,
    read_fill_responses,
    read_link_responses,
    read_temporal_responses,
)

Query = SlotQuery | LinkQuery | TemporalQuery
LINK_SLOT = "link"


def _in_order(span: tuple[int, int]) -> tuple[int, int]:
    if not 0 <= span[0] <= span[1]:
        raise ValueError("a span must start at 0 or later, and not after its end")
    return span


_Offsets = tuple[Annotated[tuple[int, int], AfterValidator(_in_order)], ...]
_Period = dict[Literal["T1", "T2", "T3", "T4"], Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")] | None]


@dataclass(frozen=True)
class Claim:
    """A fact, a fill, a link (whose filler is the KB id), or the bounds that one passage gives a period.

    A field that the file does not have is empty.
    """

    __pydantic_config__ = ConfigDict(allow_inf_nan=False)

    slot: str
    docid: str
    entity: str
    filler: str
    kind: Kind = Kind.FACTS
    query: str = ""
    rule: str = ""
    source: str = ""
    confidence: float | None = None
    entity_offsets: _Offsets = ()
    filler_offsets: _Offsets = ()
    justification_offsets: _Offsets = ()
    date_offsets: _Offsets = ()
    justification: str = ""
    organisation: str | None = None
    period: _Period | None = field(default=None, hash=False)
    entity_id: str | None = None
    filler_id: str | None = None
    status: Status = "asserted"
    roles: dict[str, tuple[RoleValue, ...]] = field(default_factory=dict, hash=False)
    held: Literal["past", "current"] | None = None
    where: Where | None = field(default=None, compare=False)

    @classmethod
    def of(cls, fact: Fact, query: str = "") -> "Claim":
        shared = (each.name for each in fields(cls) if hasattr(fact, each.name))
        return cls(**{name: getattr(fact, name) for name in shared}, query=query)

    @property
    def bounds(self) -> str:
        """The period on one line: `T1=1979-01-01 T2=1979-12-31`."""
        return " ".join(f"{name}={day}" for name, day in sorted((self.period or {}).items()) if day)

    @property
    def details(self) -> dict[str, str]:
        """What sets apart two facts with one filler, folded: the status, the organisation and each role."""
        roles = {
            role: "|".join(sorted(fold_filler(one.value) for one in values))
            for role, values in self.roles.items()
        }
        at = {"at": fold_filler(self.organisation)} if self.organisation else {}
        return roles | at | {"status": self.status}

    def is_as_sure_as(self, confidence: float | None) -> bool:
        return self.confidence is None or confidence is None or self.confidence >= confidence

    def to_dict(self) -> dict[str, Any]:
        plain = vars(self) | {"roles": roles_to_dict(self.roles)}
        return {name: value for name, value in plain.items() if value and name != "where"}


def fold_filler(filler: str) -> str:
    """Fillers are equal whatever their case, spacing, escapes and leading article."""
    return "".join(re.sub(r"^(the|an?)\s+", "", unescape(filler).casefold().strip()).split())


def read_queries(path: Path, library: Library, answers: Kind | None = None) -> dict[str, Query]:
    """The queries of any task, by id. `answers` is the kind of output that answers them."""
    queries: Iterable[Query]
    match query_kind(path, answers):
        case Kind.FILL:
            queries = read_slot_queries(path, library)
        case Kind.TEMPORAL:
            queries = read_temporal_queries(path, library)
        case _:
            queries = read_link_queries(path)
    return {query.id: query for query in queries}


def read_claims(path: Path, library: Library, queries: Path | None = None) -> list[Claim]:
    """Any run's output, without its NIL fills. Queries supply the names that TAC's columns leave out."""
    kind = response_kind(path)
    if queries:
        require_same_task(path, kind, queries, query_kind(queries, kind))
    asked = read_queries(queries, library, kind) if queries else {}
    match kind:
        case Kind.FACTS:
            return _facts(path)
        case Kind.FILL:
            return [fill_claim(fill, asked) for fill in read_fill_responses(path, library) if not fill.is_nil]
        case Kind.TEMPORAL:
            return temporal_claims(read_temporal_responses(path, library), asked)
        case Kind.LINK:
            return [_link_claim(link, asked) for link in read_link_responses(path)]
    return []


def fill_claim(response: FillResponse, queries: Mapping[str, Query]) -> Claim:
    query = queries.get(response.query)
    entity = query.name if isinstance(query, SlotQuery) else ""
    return replace(_cited(response, Kind.FILL, entity, response.filler), confidence=response.confidence)


def temporal_claims(responses: Iterable[TemporalResponse], queries: Mapping[str, Query]) -> list[Claim]:
    """The bounds of a query that cite the same text make one claim."""
    periods: dict[Claim, dict[Any, str | None]] = {}
    for response in responses:
        if not response.is_nil:
            query = queries.get(response.query)
            names = (query.entity, query.filler) if isinstance(query, TemporalQuery) else ("", "")
            claim = replace(_cited(response, Kind.TEMPORAL, *names), date_offsets=response.date_offsets)
            periods.setdefault(claim, {})[response.bound] = response.day.isoformat() if response.day else None
    return [replace(claim, period=period) for claim, period in periods.items()]


def explain_invalid_json(invalid: ValidationError) -> str:
    fault = invalid.errors()[0]
    path = ".".join(map(str, fault["loc"]))
    if fault["type"] == "missing":
        return f"'{path}' is missing"
    message = fault["msg"].removeprefix("Value error, ")
    return f"'{path}': {message}" if path else message


def _cited(response: SlotResponse, kind: Kind, entity: str, filler: str) -> Claim:
    return Claim(
        response.slot,
        response.docid,
        entity,
        filler,
        kind,
        response.query,
        entity_offsets=response.entity_offsets,
        filler_offsets=response.filler_offsets,
        justification_offsets=response.justification_offsets,
        where=response.line.where,
    )


def _link_claim(response: LinkResponse, queries: Mapping[str, Query]) -> Claim:
    query = queries.get(response.query)
    mention = query if isinstance(query, LinkQuery) else LinkQuery(response.query, "")
    return Claim(
        LINK_SLOT,
        mention.docid,
        mention.name,
        response.link,
        Kind.LINK,
        response.query,
        confidence=response.confidence,
        entity_offsets=(mention.span,) if mention.span else (),
        where=response.line.where,
    )


def _facts(path: Path) -> list[Claim]:
    claims = []
    for number, text in enumerate(StringIO(read_input(path), newline=None), 1):
        if text.strip():
            where = Where(str(path), number)
            try:
                claims.append(replace(_claim_reader().validate_json(text), where=where))
            except ValidationError as invalid:
                advice = "Each line must be one fact, as 'kbpie extract --format jsonl' writes it."
                raise error(explain_invalid_json(invalid), where, advice) from None
    return claims


@cache
def _claim_reader() -> TypeAdapter[Claim]:
    return TypeAdapter(Claim)
