"""Temporal relations, and the rules that date a statement, as a pattern file writes them."""

from typing import Literal, get_args

from pydantic import Field

from kbpie.library.rule_schema import Rule
from kbpie.library.section import OneOrMore, Strict

Relation = Literal["beginning", "ending", "beg_and_end", "within", "throughout", "before_start", "after_end"]
RELATIONS: tuple[str, ...] = get_args(Relation)
BOUNDS = "T1", "T2", "T3", "T4"
Day = Literal["first", "last"]
Tense = Literal["past", "perfect", "present", "none"]


class Bounds(Strict):
    """Which day of a date each bound takes. Of two, the second is used where the first lies before T1."""

    T1: OneOrMore[Day] = Field([], max_length=1, description="The earliest start.")
    T2: OneOrMore[Day] = Field([], max_length=2, description="The latest start.")
    T3: OneOrMore[Day] = Field([], max_length=1, description="The earliest end.")
    T4: OneOrMore[Day] = Field([], max_length=1, description="The latest end.")


class PeriodRule(Rule):
    """Dates a relation that is already known. The captures <who>, <what> and <verb> are given."""

    gives: OneOrMore[str] = Field(description="Each as relation(capture), relation(now) or lasting(capture).")
    slots: OneOrMore[str] = Field([], description="The slots that it dates. By default, all temporal ones.")
    tense: OneOrMore[Tense] = Field([], description="The tenses of the statement. By default, any.")
    reads: Literal["query", "statements", "near", "person"] = Field(
        "statements",
        description="Only a query's own sentence; any that states the relation; also those soon after one; "
        "or also any that mentions the person.",
    )
    in_news: bool = Field(False, description="True if it holds only in a text that reports on its own day.")
    otherwise: bool = Field(False, description="True if it is tried only where no surer rule gave a date.")
