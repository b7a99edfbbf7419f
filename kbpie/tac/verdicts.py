"""The file of accepted and rejected facts that the audit page exports."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from kbpie.errors import Where, error
from kbpie.tac.claims import Claim, explain_invalid_json
from kbpie.tac.columns import read_input

T = TypeVar("T")

FORMAT = "kbpie-verdicts"
VERSION = 1


@dataclass(frozen=True)
class Review:
    verdict: Literal["accept", "reject"]
    fact: Claim


@dataclass(frozen=True)
class Named:
    docid: str
    name: str


@dataclass(frozen=True)
class Identity:
    """Whether the names in two documents mean one entity."""

    verdict: Literal["same", "different"]
    mentions: tuple[Named, Named]


@dataclass(frozen=True)
class _Heading:
    format: str
    version: int


@dataclass(frozen=True)
class _Body:
    verdicts: list[Review]
    identities: tuple[Identity, ...] = ()


def read_verdicts(path: Path) -> list[Review]:
    where = Where(str(path))
    return [replace(review, fact=replace(review.fact, where=where)) for review in _read(path).verdicts]


def read_identities(path: Path) -> tuple[Identity, ...]:
    return _read(path).identities


def _read(path: Path) -> _Body:
    text, where = read_input(path), Where(str(path))
    heading = _parse(_Heading, text, where)
    if heading.format != FORMAT:
        raise error(f"the format is '{heading.format}', not '{FORMAT}'", where)
    if heading.version != VERSION:
        advice = "Use the kbpie whose audit page exported it."
        raise error(f"this verdict file has version {heading.version}; kbpie reads {VERSION}", where, advice)
    return _parse(_Body, text, where)


def _parse(shape: type[T], text: str, where: Where) -> T:
    try:
        return TypeAdapter(shape).validate_json(text)
    except ValidationError as invalid:
        advice = "Export one from the page that 'kbpie audit --html' writes."
        raise error(f"not a verdict file: {explain_invalid_json(invalid)}", where, advice) from None
