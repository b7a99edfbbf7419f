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
class _Heading:
    format: str
    version: int


@dataclass(frozen=True)
class _Body:
    verdicts: list[Review]


def read_verdicts(path: Path) -> list[Review]:
    text, where = read_input(path), Where(str(path))
    heading = _parse(_Heading, text, where)
    if heading.format != FORMAT:
        raise error(f"the format is '{heading.format}', not '{FORMAT}'", where)
    if heading.version != VERSION:
        advice = "Use the kbpie whose audit page exported it."
        raise error(f"this verdict file has version {heading.version}; kbpie reads {VERSION}", where, advice)
    reviews = _parse(_Body, text, where).verdicts
    return [replace(review, fact=replace(review.fact, where=where)) for review in reviews]


def _parse(shape: type[T], text: str, where: Where) -> T:
    try:
        return TypeAdapter(shape).validate_json(text)
    except ValidationError as invalid:
        advice = "Export one from the page that 'kbpie audit --html' writes."
        raise error(f"not a verdict file: {explain_invalid_json(invalid)}", where, advice) from None
