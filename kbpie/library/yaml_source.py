"""YAML read as plain strings, with the place of every value."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from textwrap import dedent

import yaml

from kbpie.errors import Problem, Where, error
from kbpie.files import decode
from kbpie.library.pasted import as_it_looks

KeyPath = tuple[str | int, ...]
KEY = -1
"""At the end of a path: the place of the key, and not of its value."""

MAX_BYTES = 10_000_000
MAX_DEPTH = 20
_FIRST_KEY = re.compile(r" *(?:- )?[\w:]+:(?= |$)")
_QUOTING = (
    "YAML gives a meaning to ': ', ' #' and a leading [ { * & ! | > % @ or quote. Put the value in quotes."
)


@dataclass(frozen=True, eq=False)
class YamlSource:
    """`no`, `on` and `1984` are words in a pattern file, so every scalar stays a string."""

    file: str
    data: object
    places: dict[KeyPath, tuple[int, int]]
    problems: list[Problem]

    def where(self, path: KeyPath) -> Where:
        """The place of a value, or of the nearest thing around it."""
        while path and path not in self.places:
            path = path[:-1]
        return Where(self.file, *self.places.get(path, (1, 1)))


def read_yaml(path: Path) -> YamlSource:
    if path.stat().st_size > MAX_BYTES:
        raise error(f"a pattern file may hold at most {MAX_BYTES:,} bytes", Where(str(path)), "Split it.")
    return _parsed(path, path.read_bytes())


def inline_yaml(rules: str | Mapping[str, object] | Sequence[object]) -> YamlSource:
    """A pattern file given as its text or as data. A list, or one rule, stands for `rules:`."""
    text = dedent(rules) if isinstance(rules, str) else yaml.safe_dump(_plain(rules), sort_keys=False)
    source = _parsed(Path("<rules>"), text.encode())
    is_one_rule = isinstance(source.data, dict) and not {"id", "amend", "gives"}.isdisjoint(source.data)
    if not is_one_rule and not isinstance(source.data, list):
        return source
    outer: KeyPath = ("rules", 0) if is_one_rule else ("rules",)
    places = {(*outer, *path): place for path, place in source.places.items()}
    return replace(source, data={"rules": [source.data] if is_one_rule else source.data}, places=places)


def _plain(data: object) -> object:
    """A copy, since YAML would write a list that is used twice as an alias."""
    if isinstance(data, Mapping):
        return {str(key): _plain(value) for key, value in data.items()}
    return list(map(_plain, data)) if isinstance(data, list | tuple | set) else str(data)


@lru_cache(256)
def _parsed(path: Path, content: bytes) -> YamlSource:
    """Kept for the next load, which `--watch` makes on every save."""
    builder = _Builder(str(path), as_it_looks(decode(content, str(path))))
    try:
        data = builder.document()
    except yaml.MarkedYAMLError as fault:
        mark = fault.problem_mark
        where = Where(str(path), mark.line + 1, mark.column + 1) if mark else Where(str(path))
        advice = _advice(builder.line(where.line), where.column)
        raise error(f"bad YAML: {fault.problem}", where, advice) from None
    except yaml.YAMLError as fault:
        raise error(f"bad YAML: {fault}", Where(str(path))) from None
    return YamlSource(str(path), data, builder.places, builder.problems)


def _advice(line: str, column: int) -> str:
    """For a fault of syntax. One at a line's first key, or at that key's colon, is one of indentation."""
    if "\t" in line:
        return "Indent with spaces, not tabs."
    if (key := _FIRST_KEY.match(line)) and column <= key.end():
        return "Check the indentation: the keys of one item start in the same column, after its '- '."
    return _QUOTING


class _Builder:
    """Builds values from parser events, which leaves no way for tags to run code or aliases to multiply."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.places: dict[KeyPath, tuple[int, int]] = {}
        self.problems: list[Problem] = []

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def document(self) -> object:
        roots = [self._value(event, ()) for event in self.events if isinstance(event, yaml.NodeEvent)]
        if len(roots) > 1:
            raise error("more than one YAML document", Where(self.file), "Remove the '---' between them.")
        return roots[0] if roots and roots[0] != "" else {}

    def _where(self, event: yaml.Event) -> Where:
        assert event.start_mark
        return Where(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _value(self, event: yaml.Event, path: KeyPath) -> object:
        assert event.start_mark
        self.places.setdefault(path, (event.start_mark.line + 1, event.start_mark.column + 1))
        is_marked = getattr(event, "anchor", None) or getattr(event, "tag", None)
        if is_marked and not isinstance(event, yaml.AliasEvent):
            self.problems.append(Problem("YAML drops a leading &word or !word", self._where(event), _QUOTING))
        if isinstance(event, yaml.ScalarEvent):
            self._check_cut_short(event)
            return event.value
        if len(path) > MAX_DEPTH:
            raise error(f"nested more than {MAX_DEPTH} deep", self._where(event))
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[object] = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                items.append(self._value(item, (*path, len(items))))
            return items
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(path)
        raise error("YAML aliases (*name) are not supported", self._where(event), _QUOTING)

    def _mapping(self, path: KeyPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise error("a key must be a plain word", self._where(key), _QUOTING)
            where = self._where(key)
            if key.value in mapping:
                advice = "Write it once, with a list of values."
                self.problems.append(Problem(f"duplicate key '{key.value}'", where, advice))
            self.places[(*path, key.value, KEY)] = where.line, where.column
            mapping[key.value] = self._value(next(self.events), (*path, key.value))
        return mapping

    def _check_cut_short(self, event: yaml.ScalarEvent) -> None:
        """A comment is set off by '# '. ' #1' is more likely text that YAML has silently dropped."""
        assert event.end_mark
        rest = self.line(event.end_mark.line + 1)[event.end_mark.column :]
        if not event.style and rest.startswith(" #") and rest[2:3].strip():
            message = f"YAML reads '{rest.strip()}' as a comment"
            self.problems.append(Problem(message, self._where(event), "Put the value in quotes."))
