"""Period rules: compiled as slot rules are, and matched against one statement at a time."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kbpie.annotate.parser import Parser
from kbpie.annotate.positions import indices
from kbpie.annotate.text import Mention, Node
from kbpie.errors import Problem, did_you_mean
from kbpie.library.temporal_schema import PeriodRule
from kbpie.rules.compiled import CompiledRule, Match
from kbpie.rules.compiler import Compiler
from kbpie.rules.matcher import Matcher
from kbpie.rules.syntax import PatternError
from kbpie.rules.terms import Terms
from kbpie.temporal.clues import Clue, clue_of
from kbpie.temporal.evidence import TEMPORAL_ROLES
from kbpie.temporal.outlook import Outlook
from kbpie.temporal.statements import GIVEN, OWN_DATE, WHAT, Statement

SECTION = "period_rules"
NOW = "now"
"""In `gives:`, the date of the document or post."""
LAST_START = "last_start"
"""In `gives:`, the start of the post that the sentence before has dated."""

_TIMES = frozenset({"DATE", "DURATION", "AGE", "STATED_AGE", "NUMBER"})
_SENTENCES_IN_HAND = 8
_CALL = re.compile(r"\s*(\w+)\s*\(\s*([\w:]+)\s*\)\s*")


class Setting(NamedTuple):
    """What decides which rules may read a sentence."""

    slot: str
    reads: tuple[str, ...]
    outlook: Outlook


class Reading(NamedTuple):
    rule: PeriodRule
    match: Match
    times: dict[str, Mention | None]
    """By relation. None is the date of the document or post."""
    nodes: list[Node]
    number: int
    """Its pattern's bit."""

    def distance(self, statement: Statement) -> int:
        return min(map(statement.distance, self.nodes), default=0)


class PeriodRules:
    def __init__(self, parser: Parser, rules: Sequence[PeriodRule]) -> None:
        self._library = parser.english.library
        self._sources = {rule.id: rule for rule in rules}
        compiler = Compiler(parser, given=GIVEN)
        self.compiled = compiler.compile(
            [rule.model_copy(update={"gives": []}) for rule in rules],
            lambda *path: self._library.where(SECTION, *path),
        )
        self.problems = compiler.problems
        self._dated_slots = [name for name, slot in self._library.data.slots.items() if "DATE" in slot.filler]
        self._gives = {rule.id: dict(self._read_gives(rule)) for rule in self.compiled}
        self._check_slots()
        ranked = sorted(self.compiled, key=lambda rule: -rule.confidence)
        self._matcher = Matcher(ranked, Terms(compiler.reader.terms, parser.english))
        self._owners = [self._sources[rule.id] for rule in ranked for _ in rule.patterns]
        doubts = [-rule.confidence for rule in ranked for _ in rule.patterns]
        self._as_sure_as = [(1 << bisect_right(doubts, doubt)) - 1 for doubt in doubts]
        self._candidates = lru_cache(_SENTENCES_IN_HAND)(self._matcher.candidates)
        self._suited = cache(self._suited_patterns)
        self._giving = cache(self._patterns_giving)
        self._fallbacks = _bits(rule.otherwise for rule in self._owners)
        self._needing = {
            name: _bits(
                any(one.capture == name for one in pattern.required) for pattern in self._matcher.patterns
            )
            for name in GIVEN
        }

    def patterns_for(self, statement: Statement, setting: Setting) -> int:
        """Those that the setting, the sentence's words and the statement's nodes allow, as bits."""
        is_news = setting.outlook.is_news(statement.sentence)
        among = self._suited(setting.slot, setting.reads, statement.tense, is_news)
        for name, nodes in statement.given.items():
            if not nodes:
                among &= ~self._needing[name]
        return among & self._candidates(statement.sentence)

    def readings(self, statement: Statement, outlook: Outlook, among: int) -> Iterator[Reading]:
        for number in indices(among):
            rule = self._owners[number]
            for match in self._matcher.matches_of(number, statement.sentence, statement.given):
                times: dict[str, Mention | None] = {}
                nodes: list[Node] = []
                for relation, name in self._gives[rule.id].items():
                    taken = match.hit.bindings.get(name, ())[:1]
                    if name == NOW:
                        times[relation] = None
                    elif time := _time(name, taken, statement, outlook):
                        times[relation] = time
                        nodes += taken
                # A pattern that names the post's own date knows which other it takes.
                if times and (OWN_DATE in match.pattern.captures or all(map(statement.may_use, nodes))):
                    yield Reading(rule, match, times, nodes, number)

    def clues(self, statement: Statement, outlook: Outlook, among: int) -> list[Clue]:
        """A statement takes each relation once and each date once: the surest first, then the nearest.

        So a pattern is not even tried once a surer one has taken what it would give.
        """
        clues: list[Clue] = []
        taken: set[Node] = set()
        while among:
            surest = among & self._as_sure_as[(among & -among).bit_length() - 1]
            readings = sorted(
                self.readings(statement, outlook, surest), key=lambda one: one.distance(statement)
            )
            for rule, match, times, nodes, number in readings:
                if not among >> number & 1 or not taken.isdisjoint(nodes):
                    continue
                taken.update(nodes)
                for relation, mention in times.items():
                    among &= ~self._giving(relation, mention is None)
                names_both = bool(statement.who and statement.what) and WHAT in match.pattern.captures
                source = match.rule.confidence, rule.id, outlook.docid
                if clue := clue_of(times, statement.sentence, *source, statement.post, names_both):
                    clues.append(clue)
                    among &= ~self._fallbacks if clue.places else -1
                elif _is_to_come(times.get("beginning")):
                    among &= ~self._fallbacks & ~self._giving("within", True)
            among &= ~surest
        return clues

    def _patterns_giving(self, relation: str, is_now: bool) -> int:
        gives = (self._gives[rule.id].get(relation) for rule in self._owners)
        return _bits(name is not None and (name == NOW) == is_now for name in gives)

    def _suited_patterns(self, slot: str, reads: tuple[str, ...], tense: str, is_news: bool) -> int:
        slots = self._library.data.slots
        wider = {slot, *(name for name, other in slots.items() if slot in other.levels.values())}
        return _bits(
            rule.reads in reads
            and (not rule.slots or not wider.isdisjoint(rule.slots))
            and (not rule.tense or tense in rule.tense)
            and (is_news or not rule.in_news)
            for rule in self._owners
        )

    def _read_gives(self, rule: CompiledRule) -> Iterator[tuple[str, str]]:
        for index, text in enumerate(self._sources[rule.id].gives):
            try:
                yield _read_give(text, rule, self._dated_slots)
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
        for rule in self._sources.values():
            self._require(rule.slots, temporal, "temporal slot", SECTION, rule.id, "slots")
        for name, lifelong in self._library.data.final_dates.items():
            self._require(lifelong, temporal, "temporal slot", "final_dates", name)
            self._require([name], slots, "slot", "final_dates", name)

    def _require(self, names: list[str], known: Collection[str], what: str, *path: str) -> None:
        self.problems += [
            Problem(f"no {what} '{name}'", self._library.where(*path), did_you_mean(name, known))
            for name in names
            if name not in known
        ]


def _time(name: str, taken: Sequence[Node], statement: Statement, outlook: Outlook) -> Mention | None:
    """What an argument of `gives:` stands for: a captured date or age, or a date found elsewhere."""
    if taken:
        mention = taken[0].mention
        return mention if not mention or mention.timex else outlook.at_age(mention, statement.who)
    if name == LAST_START:
        return outlook.last_start(statement.sentence)
    return outlook.date_of(name, statement.who + statement.what)


def _is_to_come(time: Mention | None) -> bool:
    """A post that begins after the document's date is not held on it."""
    today, days = time and time.sentence.block.date, time and time.timex and time.timex.days
    return bool(today and days and days[0] > today.day)


def _bits(flags: Iterable[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def _read_give(text: str, rule: CompiledRule, dated_slots: Sequence[str]) -> tuple[str, str]:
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
    times = {own for own, element in captures if _TIMES & set(element.types)}
    if name not in (NOW, LAST_START, *times, *dated_slots):
        raise PatternError(
            f"no pattern captures a date '{name}'", did_you_mean(name, times) or f"Add <{name}:DATE> to one."
        )
    return relation, name
