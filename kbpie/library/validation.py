"""pydantic's findings in the words of someone editing a pattern file."""

from collections.abc import Iterator

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kbpie.errors import Problem, did_you_mean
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
        return Problem(
            f"unknown key '{name}'", source.where((*path, KEY)), _for_unknown_key(name, fault["input"])
        )
    if kind == "missing":
        return Problem(f"'{name}' is missing", where, f"Add a line '{name}: ...'.")
    if kind == "string_type":
        mark, shape = ("': '", "mapping") if isinstance(fault["input"], dict) else ("'[' or '- '", "list")
        advice = f"YAML reads {mark} as the start of a {shape}. Put the value in quotes."
        return Problem(f"expected text in '{name}'", where, advice)
    if kind == "model_type":
        keys = ", ".join(_models()[fault["ctx"]["class_name"]].model_fields)
        return Problem(
            f"expected a mapping in '{name}'", where, f"Write 'key: value' with these keys: {keys}."
        )
    if kind in _EXPECTED:
        expected, advice = _EXPECTED[kind]
        return Problem(f"expected {expected} in '{name}'", where, advice)
    message = fault["msg"].removeprefix("Value error, ").replace("Input", f"'{name}'", 1)
    return Problem(message, where)


def _for_unknown_key(name: str, value: object) -> str:
    known = {field for model in _models().values() for field in model.model_fields}
    if name in known:
        return "It does not belong at this level. Check its indentation."
    if " " in name or value == "":
        return "Inside {...} YAML splits at commas: put the value in quotes."
    return did_you_mean(name, known) or "Check its spelling and indentation."


def _models(base: type[Strict] = Strict) -> dict[str, type[Strict]]:
    narrower = (item for model in base.__subclasses__() for item in _models(model).items())
    return {base.__name__: base, **dict(narrower)}
