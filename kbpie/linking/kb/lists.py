"""A user's own entities in CSV or JSONL, and the alias list that may lie beside KB files."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from kbpie.errors import Problem, Report, Where, error
from kbpie.linking.kb.entry import Entry, RawEntry
from kbpie.linking.kb.particulars import births
from kbpie.names import fold
from kbpie.tables import Rows, find_header, plain_heading, split_rows, under_header

_TYPES = {
    **dict.fromkeys(["PERSON", "PEOPLE", "INDIVIDUAL"], "PER"),
    **dict.fromkeys(["ORGANISATION", "ORGANIZATION", "COMPANY", "ENTITY"], "ORG"),
    **dict.fromkeys(["PLACE", "LOCATION", "LOC", "CITY", "STATE", "COUNTRY"], "GPE"),
}
_COLUMNS = {
    **dict.fromkeys(["entityid", "kbid", "listid"], "id"),
    **dict.fromkeys(["title", "fullname", "entityname", "companyname", "names"], "name"),
    **dict.fromkeys(["firstname", "givenname", "forename"], "given"),
    **dict.fromkeys(["lastname", "familyname"], "surname"),
    **dict.fromkeys(["alias", "aka"], "aliases"),
    **dict.fromkeys(["dob", "birthdate", "dateofbirth"], "born"),
    "nationality": "country",
    "text": "description",
}
_GATHERED = "alias", "aliases", "aka", "description", "country", "nationality"
_OPENING = 4096
_SEPARATOR = re.compile(r"[|;\n]")


class ListedAlias(NamedTuple):
    name: str
    id: str
    uses: int
    line: int


def read_table(rows: Rows, file: str, report: Report, *, needs_ids: bool) -> Iterator[RawEntry]:
    def fits(headings: set[str]) -> bool:
        columns = set(map(_column, headings))
        return not columns.isdisjoint(("name", "surname")) and ("id" in columns or not needs_ids)

    if (header := find_header(rows, fits)) is None:
        advice = "Write a header such as id,name,type,aliases,description."
        raise error(f"no header row names the column{'s id and' * needs_ids} name", Where(file), advice)
    for line, record in under_header(rows, header, _GATHERED, file, report):
        yield _entry(record, Where(file, line))


def as_column(rows: list[tuple[int, list[str]]]) -> Rows:
    """Rows of one cell each, under a header whether they had one or not."""
    has_header = rows and _column(rows[0][1][0]) == "name"
    return iter(rows if has_header else [(0, ["name"]), *rows])


def is_table(text: str) -> bool:
    """Whether a line names several columns, of which one is for names."""
    lines = (re.split("[,;\t]", line.replace('"', "")) for line in text[:_OPENING].splitlines())
    return any(len(cells) > 1 and not {"name", "surname"}.isdisjoint(map(_column, cells)) for cells in lines)


def read_json(text: str, file: str, report: Report) -> Iterator[RawEntry]:
    """An object on each line, or one list of objects, where an object's position stands in for its line."""
    whole = _parsed(text) if text.lstrip().startswith("[") else None
    if isinstance(whole, list):
        records: Iterable[tuple[int, object]] = enumerate(whole, 1)
    else:
        lines = enumerate(re.split(r"\r\n?|\n", text), 1)
        records = ((number, _parsed(line)) for number, line in lines if line.strip())
    for line, record in records:
        if isinstance(record, dict):
            yield _entry(record, Where(file, line))
        else:
            report(Problem("skipped a record that is not a valid JSON object", Where(file, line)))


def _parsed(text: str) -> object:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError):
        return None


def read_aliases(text: str, file: str, report: Report) -> Iterator[ListedAlias]:
    """Columns: alias, id, and optionally a count and a language."""
    for line, cells in split_rows(text, file):
        name, id, uses = (*map(str.strip, cells), "", "")[:3]
        if _column(id) == "id":
            continue
        if name and id and re.fullmatch("[0-9]{0,15}", uses):
            yield ListedAlias(name, id, int(uses or 0), line)
        else:
            report(Problem("skipped a row that is not an alias, an id and a count", Where(file, line)))


def _entry(record: Mapping[str, object], where: Where) -> RawEntry:
    # A column called title holds the name only if no other does.
    fields = {_column(name): value for name, value in record.items() if plain_heading(name) != "title"}
    fields |= {name.strip().lower(): value for name, value in record.items()}
    listed = fields.get("aliases")
    aliases = map(_text, listed) if isinstance(listed, list) else _SEPARATOR.split(_text(listed))
    type = fold(_text(fields.get("type"))).upper()
    parts = " ".join(filter(None, (_text(fields.get(part)) for part in ("given", "middlename", "surname"))))
    name = _text(fields.get("name")) or parts or _text(fields.get("title"))
    entry = Entry(
        _text(fields.get("id")),
        name,
        _TYPES.get(type, type),
        [alias.strip() for alias in aliases if alias.strip()],
        text="; ".join(filter(None, (_text(fields.get(part)) for part in ("description", "country")))),
        is_own=True,
    )
    return RawEntry(entry, where, births=births(_SEPARATOR.split(_text(fields.get("born")))))


def _column(name: str) -> str:
    plain = plain_heading(name)
    return _COLUMNS.get(plain, plain)


def _text(value: object) -> str:
    """JSON can spell half a character, which no index can hold."""
    return value.strip().encode(errors="replace").decode() if isinstance(value, str) else ""
