"""Starting a user's own pattern folder."""

import json
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from kbpie.errors import Where, error
from kbpie.files import replacing
from kbpie.library.amending import AMEND
from kbpie.library.schema import PatternFile

SCHEMA_FILE = "kbpie.schema.json"
RULES_FILE = "rules.yaml"


def start_folder(folder: Path) -> list[Path]:
    """The files written. A folder that has rules already only gets the current schema."""
    if folder.exists() and not folder.is_dir():
        raise error("this is a file", Where(str(folder)), "Name a folder, which need not exist yet.")
    folder.mkdir(parents=True, exist_ok=True)
    contents = {folder / SCHEMA_FILE: json.dumps(json_schema(), indent=2) + "\n"}
    if not any(path.suffix.lower() in (".yaml", ".yml") for path in folder.rglob("*")):
        contents[folder / RULES_FILE] = Path(__file__).with_name("starter.yaml").read_text("utf-8")
    for path, text in contents.items():
        with replacing(path) as stream:
            stream.write(text)
    return sorted(contents)


def json_schema() -> JsonSchemaValue:
    schema = PatternFile.model_json_schema(schema_generator=_AsEditorsSeeIt)
    rule = schema["$defs"]["Rule"]
    rule["properties"][AMEND] = {
        "type": "string",
        "description": "The id of a rule to add to, in place of 'id'.",
    }
    rule["anyOf"] = [{"required": rule.pop("required")}, {"required": [AMEND]}]
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}


class _AsEditorsSeeIt(GenerateJsonSchema):
    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A list may be written as its only item."""
        inner = super().function_before_schema(schema)
        return {"anyOf": [inner["items"], inner]} if inner.get("type") == "array" else inner

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """An editor reads `1984` and `no` as a number and a boolean, where kbpie reads words."""
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        numbers = [int(value) for value in schema["expected"] if str(value).isdigit()]
        return {"enum": [*schema["expected"], *numbers]}
