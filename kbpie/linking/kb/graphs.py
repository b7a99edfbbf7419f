"""FollowTheMoney exports and Wikidata dumps: one JSON entity a line, streamed."""

import re
from collections.abc import Callable, Iterator
from typing import IO, Any

from msgspec import DecodeError, Raw, Struct, json

from kbpie.errors import Problem, Report, Where
from kbpie.linking.kb.entry import Entry, RawEntry
from kbpie.linking.kb.particulars import births

Parse = Callable[[bytes, Where], RawEntry | None]

_LONGEST_LINE = 100_000_000
_FOLLOW_THE_MONEY = re.compile(rb'"schema"\s*:\s*"[A-Z]'), re.compile(rb'"properties"\s*:\s*\{')
_WIKIDATA = re.compile(rb'"id"\s*:\s*"[QPL]\d+"'), re.compile(rb'"labels"\s*:\s*[{[]')
_SCHEMATA = {"Person": "PER", "Company": "ORG", "Organization": "ORG", "PublicBody": "ORG"}
_SCHEMATA |= {"LegalEntity": "", "Vessel": "VESSEL", "Airplane": "AIRCRAFT"}
_ENGLISH = "en", "mul", "en-gb", "en-us"
_HUMAN = "Q5"
_OF_ORGANISATIONS = {f"P{number}" for number in (112, 159, 169, 355, 414, 452, 488, 749, 1128, 1278, 1454)}
"""Headquarters, legal form, industry and the like. The classes of organisations are too many to list."""
_OF_PLACES = {"P1082", "P36"}
"""A population or a capital."""
_DAY_PRECISION, _YEAR_PRECISION = 11, 9


def parser_for(opening: bytes) -> Parse | None:
    """By the first bytes of a file."""
    if all(mark.search(opening) for mark in _WIKIDATA):
        return _wikidata_item
    return _follow_the_money if all(mark.search(opening) for mark in _FOLLOW_THE_MONEY) else None


def read_lines(stream: IO[bytes], parse: Parse, file: str, report: Report) -> Iterator[RawEntry]:
    """A dump's brackets and commas are passed over, so its first lines can be read without its last."""
    for number, line in enumerate(iter(lambda: stream.readline(_LONGEST_LINE), b""), 1):
        if text := line.removeprefix(b"\xef\xbb\xbf").strip(b"[], \t\r\n"):
            try:
                if raw := parse(text, Where(file, number)):
                    yield raw
            except (DecodeError, UnicodeDecodeError, RecursionError) as fault:
                report(Problem(f"skipped a line that is not one whole entity: {fault}", Where(file, number)))


class _Proxy(Struct):
    id: str
    schema: str
    properties: dict[str, list[Any]] = {}
    caption: str = ""
    target: bool = True


def _follow_the_money(text: bytes, where: Where) -> RawEntry | None:
    proxy = json.decode(text, type=_Proxy)
    if proxy.schema not in _SCHEMATA:
        return None

    def values(*names: str) -> list[str]:
        return [value for name in names for value in proxy.properties.get(name, ()) if isinstance(value, str)]

    names = list(dict.fromkeys(filter(None, [proxy.caption, *values("name", "alias", "previousName")])))
    name = next((name for name in names if all(letter < "\u0370" for letter in name)), "".join(names[:1]))
    description = "; ".join(values("position", "summary", "description", "birthPlace", "notes"))
    aliases = [other for other in names if other != name]
    return RawEntry(
        Entry(proxy.id, name, _SCHEMATA[proxy.schema], aliases, text=description, is_own=True),
        where,
        weak_aliases=values("weakAlias", "abbreviation"),
        births=births(values("birthDate")),
        is_listed=proxy.target,
    )


class _Text(Struct):
    value: str


class _Value(Struct):
    value: Any = None


class _Snak(Struct):
    datavalue: _Value | None = None


class _Statement(Struct):
    mainsnak: _Snak
    rank: str = "normal"


class _Item(Struct):
    """Dumps write an empty mapping as an empty list."""

    id: str
    labels: dict[str, _Text] | list[None] = []
    descriptions: dict[str, _Text] | list[None] = []
    aliases: dict[str, list[_Text]] | list[None] = []
    claims: dict[str, Raw] | list[None] = []
    sitelinks: dict[str, Raw] | list[None] = []


def _wikidata_item(text: bytes, where: Where) -> RawEntry | None:
    item = json.decode(text, type=_Item)
    labels, claims = _mapping(item.labels), _mapping(item.claims)
    if not item.id.startswith("Q") or not labels:
        return None

    def values(property: str) -> list[dict[str, Any]]:
        stated = json.decode(claims.get(property, b"[]"), type=list[_Statement])
        found = (each.mainsnak.datavalue for each in stated if each.rank != "deprecated")
        return [each.value for each in found if each and isinstance(each.value, dict)]

    if any(
        value.get("id") == _HUMAN or value.get("numeric-id") == int(_HUMAN[1:]) for value in values("P31")
    ):
        type = "PER"
    else:
        type = "GPE" if _OF_PLACES & claims.keys() else "ORG" if _OF_ORGANISATIONS & claims.keys() else "UKN"
    own = [labels[language] for language in (*_ENGLISH, "es", "zh") if language in labels]
    name, *others = dict.fromkeys(label.value for label in own or [next(iter(labels.values()))])
    others += [alias.value for language in _ENGLISH for alias in _mapping(item.aliases).get(language, ())]
    weak = [
        other for other in others if " " not in other and " " in name and type == "PER" and other.isascii()
    ]
    description = _mapping(item.descriptions).get("en")
    aliases, links = [other for other in others if other not in weak], len(item.sitelinks)
    times = ((str(value.get("time"))[1:11], value.get("precision")) for value in values("P569"))
    return RawEntry(
        Entry(item.id, name, type, aliases, text=description.value if description else "", links=links),
        where,
        weak_aliases=weak,
        births=births(
            time if precision == _DAY_PRECISION else time[:4]
            for time, precision in times
            if isinstance(precision, int) and precision >= _YEAR_PRECISION
        ),
    )


def _mapping(value: dict[str, Any] | list[None]) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
