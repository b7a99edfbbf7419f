"""Period rules: compiled as slot rules are, and matched against one statement at a time."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbpie.annotate.annotator import Parser
from kbpie.annotate.text import Mention, Node
from kbpie.errors import Problem, did_you_mean
from kbpie.library.temporal_schema import PeriodRule
from kbpie.rules.compiled import CompiledRule
from kbpie.rules.compiler import Compiler
from kbpie.rules.matcher import Matcher
from kbpie.rules.syntax import PatternError
from kbpie.rules.terms import Terms
from kbpie.temporal.clues import Clue, clue_of
from kbpie.temporal.evidence import TEMPORAL_ROLES
from kbpie.temporal.statements import GIVEN, Statement

SECTION = "period_rules"
NOW = "now"
"""In `gives:`, the date of the document or post."""

_CALL = re.compile(r"\s*(\w+)\s*\(\s*(\w+)\s*\)\s*")


class Setting(NamedTuple):
    """What decides which rules may read a sentence."""

    slot: str
    reads: tuple[str, ...]
    is_news: bool


class Reading(NamedTuple):
    rule: PeriodRule
    confidence: float
    times: dict[str, Mention | None]
    """By relation. None is the date of the document or post."""
    nodes: list[Node]


class PeriodRules:
    def __init__(self, parser: Parser, rules: Sequence[PeriodRule]) -> None:
        self._library = parser.english.library
        self._sources = {rule.id: rule for rule in rules}
        compiler = Compiler(parser, given=GIVEN)
        self._compiled = compiler.compile(
            [rule.model_copy(update={"gives": []}) for rule in rules],
            lambda *path: self._library.where(SECTION, *path),
        )
        self.problems = compiler.problems
        self._terms = Terms(compiler.reader.terms, parser.english)
        self._gives = {rule.id: dict(self._read_gives(rule)) for rule in self._compiled}
        self._check_slots()
        self._matchers: dict[tuple[Setting, str], Matcher] = {}

    def readings(self, statement: Statement, setting: Setting) -> list[Reading]:
        """Every match, the surest first, and of equally sure ones the nearest."""
        return sorted(
            self._readings(statement, setting),
            key=lambda found: (-found.confidence, min(map(statement.distance, found.nodes), default=0)),
        )

    def _readings(self, statement: Statement, setting: Setting) -> Iterator[Reading]:
        for match in self._matcher(setting, statement.tense).matches(statement.sentence, statement.given):
            times: dict[str, Mention | None] = {}
            nodes = []
            for relation, name in self._gives[match.rule.id].items():
                if name == NOW:
                    times[relation] = None
                for node in match.hit.bindings.get(name, ())[:1]:
                    if node.mention:
                        times[relation] = node.mention
                        nodes.append(node)
            yield Reading(self._sources[match.rule.id], match.rule.confidence, times, nodes)

    def clues(self, statement: Statement, setting: Setting) -> list[Clue]:
        """A statement takes each relation once, and each date for one relation."""
        clues: list[Clue] = []
        taken: set[object] = set()
        for rule, confidence, times, nodes in self.readings(statement, setting):
            claims = {*nodes, *((relation, mention is None) for relation, mention in times.items())}
            is_dated = any(clue.evidence.datings for clue in clues)
            if taken.isdisjoint(claims) and not (rule.otherwise and is_dated):
                taken |= claims
                if clue := clue_of(times, statement.sentence, confidence, rule.id):
                    clues.append(clue)
        return clues

    def _matcher(self, setting: Setting, tense: str) -> Matcher:
        if (setting, tense) not in self._matchers:
            rules = [rule for rule in self._compiled if self._suits(self._sources[rule.id], setting, tense)]
            self._matchers[setting, tense] = Matcher(rules, self._terms)
        return self._matchers[setting, tense]

    def _suits(self, rule: PeriodRule, setting: Setting, tense: str) -> bool:
        slots = self._library.data.slots
        dated = [
            name for slot in rule.slots if slot in slots for name in (slot, *slots[slot].levels.values())
        ]
        return (
            rule.reads in setting.reads
            and (not rule.slots or setting.slot in dated)
            and (not rule.tense or tense in rule.tense)
            and (setting.is_news or not rule.in_news)
        )

    def _read_gives(self, rule: CompiledRule) -> Iterator[tuple[str, str]]:
        for index, text in enumerate(self._sources[rule.id].gives):
            try:
                yield _read_give(text, rule)
            except PatternError as fault:
                where = self._library.where(SECTION, rule.id, "gives", index)
                self.problems.append(Problem(str(fault), where, fault.advice))

    def _check_slots(self) -> None:
        slots = self._library.data.slots
        temporal = [
            name
            for name, slot in slots.items()
            if slot.temporal or any(slots[level].temporal for level in slot.levels.values() if level in slots)
        ]
        finals = self._library.data.final_dates
        named: list[tuple[tuple[str, ...], list[str]]] = [
            ((SECTION, rule.id, "slots"), rule.slots) for rule in self._sources.values()
        ]
        named += [(("final_dates", name), lifelong) for name, lifelong in finals.items()]
        uses = [(path, "temporal slot", name, temporal) for path, names in named for name in names]
        uses += [(("final_dates", name), "slot", name, list(slots)) for name in finals]
        self.problems += [
            Problem(f"no {kind} '{name}'", self._library.where(*path), did_you_mean(name, known))
            for path, kind, name, known in uses
            if name not in known
        ]


def _read_give(text: str, rule: CompiledRule) -> tuple[str, str]:
    if not (call := _CALL.fullmatch(text)):
        raise PatternError(f"'{text}' is not relation(capture)", "Write it as beginning(when).")
    relation, name = call.groups()
    if relation not in TEMPORAL_ROLES:
        advice = did_you_mean(relation, TEMPORAL_ROLES) or f"Use {', '.join(TEMPORAL_ROLES)}."
        raise PatternError(f"no temporal relation '{relation}'", advice)
    captures = [
        *(item for pattern in rule.patterns for item in pattern.captures.items()),
        *rule.condition_captures.items(),
    ]
    times = {own for own, element in captures if {"DATE", "DURATION"} & set(element.types)}
    if name != NOW and name not in times:
        raise PatternError(
            f"no pattern captures a date '{name}'", did_you_mean(name, times) or f"Add <{name}:DATE> to one."
        )
    return relation, name
