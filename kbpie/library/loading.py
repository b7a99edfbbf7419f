"""Reading, checking and merging the files of a library."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError, create_model

from kbpie.errors import KbpieError, Problem, Where, did_you_mean, error
from kbpie.library.amending import ADDED, AMEND, amended, as_rule
from kbpie.library.gazetteer import SUFFIXES
from kbpie.library.library import BUILT_IN, Library
from kbpie.library.references import resolve_references
from kbpie.library.rule_schema import Rule
from kbpie.library.schema import ALL_BUILT_IN, PatternFile
from kbpie.library.section import Strict
from kbpie.library.validation import explain_invalid
from kbpie.library.yaml_source import KeyPath, YamlSource, read_yaml

Overlays = Path | str | Iterable[Path | str | YamlSource] | None
"""Folders and inline rules. Each is laid over those before it."""

_YAML = (".yaml", ".yml")
_Entry = tuple[str, str, Any, KeyPath]
"""A section, a name in it, its value, and its place in the file."""


def load_library(overlays: Overlays = None) -> Library:
    """The built-in library with a user's folders and inline rules laid over it. Raises on any fault."""
    library, problems = read_library(overlays)
    if problems:
        raise KbpieError(*problems)
    return library


def read_library(overlays: Overlays = None) -> tuple[Library, list[Problem]]:
    """As much of the library as is sound, and every fault found."""
    layers = as_layers(overlays)
    patterns, gazetteers = BUILT_IN / "patterns", BUILT_IN / "gazetteers"
    merger = _Merger()
    merger.add_layer(patterns)
    built_in = dict(merger.origins)
    gazetteer_files = {name: [path] for name, path in _gazetteers_in(gazetteers)}
    homes = dict.fromkeys(gazetteer_files, "gazetteers") | {
        name: Path(source.file).parent.name
        for (section, name), (source, _) in merger.origins.items()
        if section == "lexicons"
    }
    for layer in layers:
        if isinstance(layer, YamlSource):
            merger.add_sources([layer])
        elif layer.is_file():
            advice = "Put it in a folder of its own, and give that."
            raise error("this is a file, not a pattern folder", Where(str(layer)), advice)
        elif not layer.is_dir():
            raise error("no such pattern folder", Where(str(layer)), "Start one with 'kbpie patterns init'.")
        elif layer.resolve() != patterns.resolve():
            merger.add_layer(layer)
            for name, path in _gazetteers_in(layer):
                gazetteer_files.setdefault(name, []).append(path)
                if name.lower().endswith(_YAML):
                    advice = f"If it holds rules, rename it {path.stem}."
                    merger.problems.append(Problem("this would be read as a list", Where(str(path)), advice))
    library = Library(
        layers, merger.merged(built_in), merger.origins, gazetteer_files, homes, frozenset(built_in)
    )
    return library, merger.problems + resolve_references(library)


def as_layers(overlays: Overlays) -> tuple[Path | YamlSource, ...]:
    listed = [overlays] if isinstance(overlays, str | PathLike) else overlays or ()
    return tuple(layer if isinstance(layer, YamlSource) else Path(layer) for layer in listed if layer)


def library_files(own: Iterable[Path] = ()) -> list[Path]:
    """Every file that `read_library` may read."""
    folders = [BUILT_IN / "patterns", BUILT_IN / "gazetteers", *own]
    return [path for each in folders for path in _files_in(each, (*_YAML, *SUFFIXES))]


def _files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in suffixes
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _gazetteers_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in _files_in(folder, SUFFIXES):
        yield path.relative_to(folder).with_suffix("").as_posix().removeprefix("gazetteers/"), path


class _Merger:
    """Within a layer an id may stand once; a later layer replaces it."""

    def __init__(self) -> None:
        self.entries: dict[str, dict[str, Any]] = {section: {} for section in PatternFile.model_fields}
        self.origins: dict[tuple[str, str], tuple[YamlSource, KeyPath]] = {}
        self.problems: list[Problem] = []

    def add_layer(self, folder: Path) -> None:
        sources = []
        for path in _files_in(folder, _YAML):
            try:
                sources.append(read_yaml(path))
            except KbpieError as fault:
                self.problems += fault.problems
        self.add_sources(sources)

    def add_sources(self, sources: Sequence[YamlSource]) -> None:
        seen: dict[tuple[str, str], Where] = {}
        amendments = []
        for source in sources:
            entries, problems = _checked(source)
            self.problems += problems
            for section, name, value, key_path in entries:
                where = source.where(key_path)
                if section == AMEND:
                    amendments.append((value, source, key_path))
                elif (first := seen.setdefault((section, name), where)) is not where and section != "disable":
                    advice = f"It is also at {first}. Rename one of them."
                    self.problems.append(Problem(f"duplicate id '{name}' in {section}", where, advice))
                else:
                    self._replace(section, name, value)
                    self.origins[section, name] = source, key_path
        for amendment in amendments:
            self._amend(*amendment)

    def _amend(self, amendment: Rule, source: YamlSource, path: KeyPath) -> None:
        """The rule keeps its place, and each item that is added has its own."""
        rules, id = self.entries["rules"], amendment.id
        if id not in rules:
            advice = did_you_mean(id, rules) or "A fact's 'rule' gives the id of the rule that found it."
            self.problems.append(Problem(f"no rule '{id}' to amend", source.where((*path, AMEND)), advice))
        elif amendment.when and rules[id].when:
            advice = "Say with 'unless:' where it should not fire, or replace the rule by giving its 'id:'."
            self.problems.append(
                Problem(f"'{id}' has a 'when:' already", source.where((*path, "when")), advice)
            )
        else:
            self.origins["rules", f"{id} {AMEND}"] = source, path
            for key in ADDED:
                for index in range(len(getattr(amendment, key))):
                    name = f"{id} {key} {len(getattr(rules[id], key)) + index}"
                    self.origins["rules", name] = source, (*path, key, index)
            if amendment.confidence:
                self.entries["confidences"].pop(id, None)
            rules[id] = amended(rules[id], amendment)

    def _replace(self, section: str, name: str, value: Any) -> None:
        if section == "lexicons" and (earlier := self.entries[section].get(name)):
            value = [word for entry in value for word in (earlier if entry == f"${name}" else [entry])]
        self.entries[section][name] = value

    def merged(self, built_in: dict[tuple[str, str], tuple[YamlSource, KeyPath]]) -> PatternFile:
        if not ALL_BUILT_IN.isdisjoint(self.entries["disable"]):
            rules, origins = self.entries["rules"].items(), self.origins
            self.entries["rules"] = {
                id: rule for id, rule in rules if origins["rules", id] != built_in.get(("rules", id))
            }
        listed = [name for name, field in PatternFile.model_fields.items() if field.default == []]
        switchable = [self.entries[section] for section in listed if section != "disable"]
        ids = [name for entries in switchable for name in entries]
        for pattern in sorted(self.entries["disable"].keys() - ALL_BUILT_IN):
            disabled = {name for name in ids if fnmatchcase(name, pattern)}
            if not disabled:
                source, path = self.origins["disable", pattern]
                message = f"no rule '{pattern}' to disable"
                self.problems.append(Problem(message, source.where(path), did_you_mean(pattern, ids)))
            for entries in switchable:
                for name in disabled & entries.keys():
                    del entries[name]
        sections: dict[str, Any] = {
            name: list(entries.values()) if name in listed else entries
            for name, entries in self.entries.items()
        }
        return PatternFile.model_construct(**sections)


@lru_cache(256)
def _checked(source: YamlSource) -> tuple[list[_Entry], list[Problem]]:
    problems = list(source.problems)
    return list(_entries_of(source, problems)), problems


def _entries_of(source: YamlSource, problems: list[Problem]) -> Iterator[_Entry]:
    """Each entry is validated alone, so that one fault hides no other."""
    sections = source.data if isinstance(source.data, dict) else {}
    if not isinstance(source.data, dict):
        advice = "Put the rules under a line 'rules:'."
        problems.append(Problem("a pattern file must be a mapping", source.where(()), advice))
    for section, content in sections.items():
        for key, piece in _pieces(content):
            amendment = as_rule(piece[0]) if section == "rules" and isinstance(piece, list) else None
            try:
                checked = getattr(
                    _only(section).model_validate({section: [amendment] if amendment else piece}), section
                )
            except ValidationError as invalid:
                problems += explain_invalid(invalid, source, key)
                if section not in PatternFile.model_fields:
                    break
                continue
            value = checked[key] if isinstance(checked, dict) else checked[0]
            name = key if isinstance(key, str) else getattr(value, "id", value)
            yield AMEND if amendment else section, str(name), value, (section, key)


@lru_cache(64)
def _only(section: str) -> type[Strict]:
    """A file with no other section, which would each get a copy of its default."""
    if (field := PatternFile.model_fields.get(section)) is None:
        return PatternFile
    fields: dict[str, Any] = {section: (field.annotation, field)}
    return create_model(f"Only {section}", __base__=Strict, **fields)


def _pieces(content: object) -> list[tuple[str | int, object]]:
    """A section cut into sections of one entry each."""
    if isinstance(content, dict):
        return [(key, {key: value}) for key, value in content.items()]
    if isinstance(content, list):
        return [(index, [item]) for index, item in enumerate(content)]
    return [(0, content)] if content else []
