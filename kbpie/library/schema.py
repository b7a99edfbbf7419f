"""The sections of a pattern file. Any file may hold any of them."""

from pydantic import Field, FiniteFloat

from kbpie.library.alias_schema import AliasRule
from kbpie.library.date_schema import DateRule, DateTerm
from kbpie.library.link_schema import LinkWeight
from kbpie.library.rule_schema import MentionType, Rule, ShortRole, Slot
from kbpie.library.section import OneOrMore, Strict
from kbpie.library.temporal_schema import Bounds, PeriodRule, Relation

ALL_BUILT_IN = frozenset(("built-in", "*"))
"""Under `disable:`, either stands for every built-in rule that finds facts."""


class PatternFile(Strict):
    """A section is a mapping, or a list of items with ids, so that a user's folder can replace one entry."""

    lexicons: dict[str, OneOrMore[str]] = Field({}, description="Word lists, used in patterns as $name.")
    rules: list[Rule] = []
    aliases: list[AliasRule] = []
    link_weights: dict[str, LinkWeight] = {}
    weights: dict[str, FiniteFloat] = Field({}, description="What each vote or sign counts for, by its id.")
    slots: dict[str, Slot] = {}
    roles: dict[str, ShortRole] = Field({}, description="Roles that every slot has.")
    types: dict[str, MentionType] = {}
    dates: list[DateRule] = []
    date_terms: dict[str, DateTerm] = {}
    date_phrases: dict[str, OneOrMore[str]] = Field({}, description="Parts of date patterns, used as $name.")
    period_rules: list[PeriodRule] = []
    temporal_relations: dict[Relation, Bounds] = {}
    final_dates: dict[str, OneOrMore[str]] = Field(
        {}, description="Date slots that no relation outlasts, with the slots that last until then."
    )
    confidences: dict[str, float] = Field({}, description="Measured precision by rule id.")
    confidence_weights: dict[str, FiniteFloat] = Field({}, description="Log-odds by the id of a sign.")
    disable: OneOrMore[str] = Field(
        [], description="Ids of rules to turn off, with * as a wildcard; or built-in."
    )
