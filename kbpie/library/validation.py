"""pydantic's findings in the words of someone editing a pattern file."""

from collections.abc import Iterator, Sequence
from typing import get_args

from pydantic import ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from kbpie.errors import Problem, did_you_mean
from kbpie.library.schema import PatternFile
from kbpie.library.section import Strict
from kbpie.library.yaml_source import KEY, KeyPath, YamlSource

_EXPECTED = {
    "list_type": ("a list", "Start each item with '- '."),
    "dict_type": ("a mapping", "Write 'name: value' lines."),
    "float_parsing": ("a number", "Write it as 0.8."),
    "bool_parsing": ("true or false", ""),
}


def explain_invalid(invalid: ValidationError, source: YamlSource, key: str | int) -> Iterator[Problem]:
    """`key` is the place in its section of the one entry that was validated."""
    faults = invalid.errors()
    unknown = [fault["loc"] for fault in faults if fault["type"] == "extra_forbidden"]
    for fault in faults:
        section, *inside = location = fault["loc"]
        beside = [str(other[-1]) for other in unknown if other[:-1] == location[:-1]]
        if fault["type"] != "missing" or not did_you_mean(str(location[-1]), beside):
            yield _problem(fault, source, (section, key, *inside[1:]) if inside else (section,))


def _problem(fault: ErrorDetails, source: YamlSource, path: KeyPath) -> Problem:
    kind, where = fault["type"], source.where(path)
    name = next(part for part in reversed(fault["loc"]) if isinstance(part, str))
    if kind == "extra_forbidden":
        advice = _for_unknown_key(name, fault["input"], _keys_in(fault["loc"][:-1]))
        return Problem(f"unknown key '{name}'", source.where((*path, KEY)), advice)
    if kind == "missing":
        field = _keys_in(fault["loc"][:-1]).get(name)
        meaning = f" {field.description}" if field and field.description else ""
        return Problem(f"'{name}' is missing", where, f"Add a line '{name}: ...'.{meaning}")
    if kind == "string_type":
        mark, shape = ("': '", "mapping") if isinstance(fault["input"], dict) else ("'[' or '- '", "list")
        advice = f"YAML reads {mark} as the start of a {shape}. Put the value in quotes."
        return Problem(f"expected text in '{name}'", where, advice)
    if kind == "model_type":
        keys = ", ".join(_keys_in(fault["loc"]))
        return Problem(
            f"expected a mapping in '{name}'", where, f"Write 'key: value' with these keys: {keys}."
        )
    if kind in _EXPECTED:
        expected, advice = _EXPECTED[kind]
        return Problem(f"expected {expected} in '{name}'", where, advice)
    message = fault["msg"].removeprefix("Value error, ").replace("Input", f"'{name}'", 1)
    return Problem(message, where)


def _for_unknown_key(name: str, value: object, keys: dict[str, FieldInfo]) -> str:
    if value == "" and name.partition(":")[0] in keys:
        return "Put a space after the colon."
    if any(name in model.model_fields for model in _narrower(Strict)):
        return "It does not belong at this level. Check its indentation."
    if " " in name or value == "":
        return "Inside {...} YAML splits at commas: put the value in quotes."
    return did_you_mean(name, keys) or f"The keys here are {', '.join(keys)}."


def _keys_in(location: Sequence[str | int]) -> dict[str, FieldInfo]:
    """Those of the innermost structure on the way to a place in a file."""
    keys = PatternFile.model_fields
    for part in location:
        if part in keys and (model := _model_in(keys[str(part)].annotation)):
            keys = model.model_fields
    return keys


def _model_in(annotation: object) -> type[Strict] | None:
    named = (model for model in _narrower(Strict) if model is annotation)
    return next(named, None) or next(filter(None, map(_model_in, get_args(annotation))), None)


def _narrower(base: type[Strict]) -> Iterator[type[Strict]]:
    for model in base.__subclasses__():
        yield model
        yield from _narrower(model)
