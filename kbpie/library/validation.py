"""pydantic's findings in the words of someone editing a pattern file."""

from collections.abc import Iterator

from pydantic import ValidationError

from kbpie.errors import Problem, did_you_mean
from kbpie.library.section import Strict
from kbpie.library.yaml_source import YamlSource

_EXPECTED = {
    "string_type": ("text", "YAML reads ': ' as the start of a mapping. Put the value in quotes."),
    "list_type": ("a list", "Start each item with '- '."),
    "dict_type": ("a mapping", "Write 'name: value' lines."),
    "model_type": ("a mapping", "Write 'name: value' lines."),
}


def explain_invalid(invalid: ValidationError, source: YamlSource, key: str | int) -> Iterator[Problem]:
    """`key` is the place in its section of the one entry that was validated."""
    for fault in invalid.errors():
        section, *inside = fault["loc"]
        path = (section, key, *inside[1:]) if inside else (section,)
        where, last = source.where(path), str(fault["loc"][-1])
        if fault["type"] == "extra_forbidden":
            known = {name for model in Strict.__subclasses__() for name in model.model_fields}
            advice = did_you_mean(last, known - {last}) or "Check its spelling and indentation."
            yield Problem(f"unknown key '{last}'", where, advice)
        elif fault["type"] == "missing":
            yield Problem(f"'{last}' is missing", where, f"Add a line '{last}: ...'.")
        elif fault["type"] in _EXPECTED:
            expected, advice = _EXPECTED[fault["type"]]
            yield Problem(f"expected {expected} here", where, advice)
        else:
            yield Problem(fault["msg"].removeprefix("Value error, "), where)
