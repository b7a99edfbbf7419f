"""Alias rules as a pattern file writes them."""

from typing import Literal, Self

from pydantic import Field, model_validator

from kbpie.library.section import OneOrMore, Strict

NameType = Literal["PER", "ORG", "GPE"]
Comparison = Literal[
    "spacing",
    "nicknames",
    "initials",
    "middle-names",
    "acronym",
    "misspelling",
    "surname",
    "given-name",
    "leading-words",
    "trailing-words",
    "before-comma",
]


class AliasRule(Strict):
    """One way in which two names of an entity may differ."""

    id: str = Field(description="Unique. The id of a built-in rule replaces that rule.")
    types: OneOrMore[NameType] = Field(["PER", "ORG", "GPE"], description="The names it applies to.")
    drop_first: OneOrMore[str] = Field([], description="Words or $lexicons ignored at the start of a name.")
    drop_last: OneOrMore[str] = Field([], description="Words or $lexicons ignored at the end of a name.")
    spell_out: dict[str, OneOrMore[str]] = Field({}, description="For a word, its abbreviations.")
    names: dict[str, OneOrMore[str]] = Field({}, description="For a whole name, its other names.")
    gazetteer: str | None = Field(None, description="A gazetteer that lists other names.")
    name_column: int = Field(1, ge=1, le=6, description="The gazetteer's column of usual names.")
    other_columns: OneOrMore[Literal["1", "2", "3", "4", "5", "6"]] = Field(
        ["2"], description="Its columns of other names."
    )
    compare: Comparison | None = Field(None, description="A built-in comparison to turn on.")
    examples: list[str] = Field([], description="'A = B', 'A != B', 'short < full' or 'short !< full'.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not any(
            (self.drop_first, self.drop_last, self.spell_out, self.names, self.gazetteer, self.compare)
        ):
            raise ValueError(
                "an alias rule needs drop_first, drop_last, spell_out, names, gazetteer or compare"
            )
        return self
