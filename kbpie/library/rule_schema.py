"""Rules, slots and mention types as a pattern file writes them."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from kbpie.library.section import OneOrMore, Strict

Status = Literal["asserted", "planned", "possible", "negated"]
STATUSES: tuple[Status, ...] = ("asserted", "planned", "possible", "negated")


def weakest(statuses: Iterable[Status]) -> Status:
    """The status of a statement whose parts have these."""
    return max(statuses, key=STATUSES.index, default="asserted")


class Example(Strict):
    text: str = Field(description="One or more sentences.")
    gives: OneOrMore[str] = Field(description="The rule's own facts, as slot(entity, filler), or 'nothing'.")
    date: str | None = Field(None, description="The document date, as yyyy-mm-dd.")


class Condition(Strict):
    """Holds when all of its parts do. Each part is a pattern."""

    preceded_by: OneOrMore[str] = Field([], description="Words just before the match.")
    followed_by: OneOrMore[str] = Field([], description="Words just after the match.")
    words: OneOrMore[str] = Field([], description="Words anywhere in the sentence; may reuse captures.")
    like: OneOrMore[str] = Field([], description="A phrase in the sentence; may reuse captures.")
    graph: OneOrMore[str] = Field([], description="A graph pattern; may reuse captures.")
    block: OneOrMore[Literal["paragraph", "heading", "item", "cell", "quote"]] = Field(
        [], description="What the sentence stands in."
    )
    under: OneOrMore[str] = Field([], description="Words in a heading above, or before its list or table.")
    label: OneOrMore[str] = Field(
        [], description="All the words before its colon, or of its row's first cell."
    )
    column: OneOrMore[str] = Field([], description="Words in the header of its column.")
    row: OneOrMore[str | dict[str, str]] = Field(
        [],
        description="Words in another cell of its row; or, by the words of a header, in that column's cell.",
    )
    line_above: OneOrMore[str] = Field([], description="Words in the line above.")
    line_below: OneOrMore[str] = Field([], description="Words in the line below.")
    opening: OneOrMore[str] = Field([], description="A graph pattern in the document's first sentences.")


class Rule(Strict):
    id: str = Field(description="Unique. The id of a built-in rule replaces that rule.")
    like: OneOrMore[str] = Field([], description="Plain phrases, matched in any grammatical form.")
    words: OneOrMore[str] = Field([], description="Token sequences, matched as written.")
    graph: OneOrMore[str] = Field([], description="Patterns over the sentence graph.")
    when: OneOrMore[Condition] = Field([], description="The rule fires only if one of these holds.")
    unless: OneOrMore[Condition] = Field([], description="The rule does not fire if one of these holds.")
    gives: OneOrMore[str] = Field(description="The facts, as slot(entity capture, filler capture).")
    presupposes: bool = Field(False, description="True if the facts hold whatever the status of the match.")
    confidence: float | None = Field(None, gt=0, le=1, description="Stands until the rule is calibrated.")
    examples: list[Example] = []


class Role(Strict):
    type: OneOrMore[str] = Field([], description="The mention types that can fill it.")
    values: OneOrMore[str] = Field([], description="The constants that it can be, from first stage to last.")
    single: bool = Field(False, description="True if a fact has one value: the last stage, or the surest.")


def _as_role(written: object) -> object:
    """Alone, types stand for `type:`, and constants for the `values:` of a single role."""
    if not isinstance(written, str | list):
        return written
    items = written if isinstance(written, list) else written.split("|")
    types = [item for item in items if not isinstance(item, str) or item.isupper()]
    return {"type": types, "values": [item for item in items if item not in types], "single": not types}


ShortRole = Annotated[Role, BeforeValidator(_as_role, json_schema_input_type=Role | str | list[str])]


class Source(Strict):
    """Another slot, from whose facts those of this one follow."""

    slot: str
    entity: str = Field("entity", description="What becomes the entity: its entity, its filler or a role.")
    filler: str = Field("filler", description="What becomes the filler.")
    when: dict[str, OneOrMore[str]] = Field({}, description="By role, types or constants: it must have one.")
    without: OneOrMore[str] = Field([], description="Roles that must be empty.")


class Slot(Strict):
    entity: OneOrMore[str] = Field(description="The mention types that have this slot.")
    filler: OneOrMore[str] = Field([], description="The mention types that can fill it, if it has a filler.")
    label: str = Field("", description="What the audit page calls it.")
    roles: dict[str, ShortRole] = Field(
        {}, description="Further arguments, each with its types or constants."
    )
    statuses: OneOrMore[Status] = Field(["asserted"], description="The statuses of the facts that it keeps.")
    tac: bool = Field(True, description="False if TAC's response files leave it out.")
    follows: OneOrMore[Source] = Field([], description="Slots from whose arguments and roles it follows.")
    single: bool = Field(False, description="True if an entity has at most one value.")
    inverse: OneOrMore[str] = Field([], description="Slots that hold with entity and filler swapped.")
    implies: OneOrMore[str] = Field([], description="Slots that hold for the same entity and filler.")
    excludes: OneOrMore[str] = Field([], description="Slots that the same filler cannot also fill.")
    chains: list[tuple[str, str]] = Field([], description="Pairs of slots that give it, one after the other.")
    levels: dict[str, str] = Field({}, description="By the filler's type, the slot that is written instead.")
    aliases: bool = Field(False, description="True if the fillers are other names of the entity.")
    identifying: bool = Field(False, description="True if its fillers tell namesakes apart.")
    temporal: bool = Field(False, description="True if facts hold for a period.")
    spellings: OneOrMore[str] = Field([], description="Other names accepted in input files.")


class MentionType(Strict):
    stock: OneOrMore[str] = Field(description="Words that stand for a capture when a phrase is parsed.")
    kind_of: str | None = Field(None, description="A wider type, whose captures also match this one.")
    gazetteer: OneOrMore[str] = Field([], description="Gazetteers that list the mentions.")
    words: OneOrMore[str] = Field([], description="Mentions listed here: a|b, $lexicon, a final `...`.")
    modifiers: OneOrMore[str] = Field([], description="Gazetteers of words that extend a mention leftwards.")
    ambiguous: OneOrMore[str] = Field([], description="Lexicons of entries that count only as nouns.")
    part_of_names: bool = Field(False, description="True if an entry within a name is no mention.")
    regex: str | None = Field(None, description="A regular expression that the whole of a mention fits.")
    tags: OneOrMore[str] = Field([], description="Prefixes of the tags allowed for the head word.")
    takes_modifiers: bool = Field(False, description="True if a filler includes the adjectives before it.")
    case: Literal["any", "capitalised"] = "any"
    labels: OneOrMore[str] = Field(
        [], description="Labels of the spans, given or found by NER, that are mentions."
    )
    pronouns: OneOrMore[str] = Field([], description="Pronouns that may stand for a mention, such as it.")

    @property
    def has_source(self) -> bool:
        return bool(self.gazetteer or self.words or self.regex or self.labels)

    @property
    def is_word_class(self) -> bool:
        """True of a type such as VERB, which only its tags define."""
        return bool(self.tags) and not self.has_source
