"""A library's rules to compiled rules, with every fault found on the way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from kbpie.annotate.parser import Parser
from kbpie.errors import Problem, Where, did_you_mean
from kbpie.library import Library
from kbpie.library.rule_schema import STATUSES, Condition, Rule, Status
from kbpie.library.yaml_source import KeyPath
from kbpie.rules.calls import read_call
from kbpie.rules.compiled import Check, CompiledRule, Give
from kbpie.rules.graph_syntax import read_graph
from kbpie.rules.like import PhraseCompiler
from kbpie.rules.pattern import Pattern
from kbpie.rules.readings import PhraseReader, Reading
from kbpie.rules.sequence import SequencePattern
from kbpie.rules.soundness import check_can_give, check_give, check_patterns, check_status
from kbpie.rules.structure import PLACES, BlockCheck, PlaceCheck
from kbpie.rules.syntax import PatternError, PatternReader

PRIOR = 0.8
"""The confidence of a rule that states none and has not been measured."""


def is_outdated(library: Library, rule: str, slot: str) -> bool:
    """True if a built-in rule was written for a slot that a user has declared anew."""
    return library.is_built_in("rules", rule) and not library.is_built_in("slots", slot)


class Compiler:
    def __init__(
        self, parser: Parser, given: Sequence[str] = (), *, statuses: Sequence[Status] = STATUSES[:1]
    ) -> None:
        """`given` captures are bound beforehand. `statuses` are those kept by a rule that gives no slot."""
        self._english = parser.english
        self._library = parser.english.library
        self._given, self._statuses = given, frozenset(statuses)
        self.reader = PatternReader(parser.english)
        self._phrases, self._graphs = PhraseReader(parser, self.reader), PhraseCompiler(parser, self.reader)
        self._unparsed: list[tuple[list[Reading], list[Pattern], Where, frozenset[Status]]] = []
        self.problems: list[Problem] = []

    def compile(self, rules: Sequence[Rule], where: Callable[..., Where] | None = None) -> list[CompiledRule]:
        """The sound rules. `where(rule id, *keys)` places a fault, by default in the library's files."""
        self._where = where or (lambda *path: self._library.where("rules", *path))
        compiled = [self._rule(rule) for rule in rules]
        self._phrases.parse([reading for readings, *_ in self._unparsed for reading in readings])
        for readings, patterns, place, statuses in self._unparsed:
            with self._at(place):
                for reading in readings:
                    check_status(reading.status, statuses)
                found = (pattern for reading in readings for pattern in self._graphs.patterns(reading))
                patterns += {str(pattern): pattern for pattern in found}.values()
        self._unparsed.clear()
        for condition in (condition for rule in compiled for condition in rule.when + rule.unless):
            # A check that gives a capture its type must come before those that only reuse it.
            condition.sort(key=lambda check: not check.names_captures)
        return [rule for source, rule in zip(rules, compiled, strict=True) if self._check(source, rule)]

    @contextmanager
    def _at(self, where: Where) -> Iterator[None]:
        try:
            yield
        except PatternError as fault:
            self.problems.append(Problem(str(fault), where, fault.advice))

    def _rule(self, rule: Rule) -> CompiledRule:
        gives = []
        for index, text in enumerate(rule.gives):
            with self._at(self._where(rule.id, "gives", index)):
                gives.append(self._give(rule, text))
        statuses = frozenset(STATUSES) if rule.presupposes else self._statuses_of(gives)
        patterns: list[Pattern] = []
        for kind in ("like", "words", "graph"):
            self._add_patterns(patterns, kind, getattr(rule, kind), (rule.id, kind), statuses)
        when = [self._condition(one, (rule.id, "when", i), statuses) for i, one in enumerate(rule.when)]
        unless = [self._condition(one, (rule.id, "unless", i), statuses) for i, one in enumerate(rule.unless)]
        return CompiledRule(
            rule.id, patterns, when, unless, gives, self._confidence(rule), statuses, rule.presupposes
        )

    def _statuses_of(self, gives: list[Give]) -> frozenset[Status]:
        """Those of the matches that give a fact. With `status=`, an asserted one does, whatever the slot."""
        kept = {status for give in gives for status in self._library.data.slots[give.slot].statuses}
        if any(give.status for give in gives):
            kept.add("asserted")
        return frozenset(kept) or self._statuses

    def _add_patterns(
        self,
        patterns: list[Pattern],
        kind: str,
        sources: list[str],
        path: KeyPath,
        statuses: frozenset[Status],
    ) -> None:
        for index, source in enumerate(sources):
            where = self._where(*path, index)
            with self._at(where):
                if kind == "like":
                    self._unparsed.append((self._phrases.readings(source), patterns, where, statuses))
                elif kind in ("graph", "opening"):
                    patterns.append(read_graph(source, self.reader, self._english))
                else:
                    patterns.append(SequencePattern(source, self.reader.read(source), self._english))

    def _condition(self, condition: Condition, path: KeyPath, statuses: frozenset[Status]) -> list[Check]:
        checks: list[Check] = [BlockCheck("block", [], tuple(condition.block))] if condition.block else []
        lemma = self._english.tokenizer.lemma
        for kind, written in condition:
            sources = [source for source in written if isinstance(source, str) and kind != "block"]
            if sources:
                checks.append(PlaceCheck(kind, [], lemma) if kind in PLACES else Check(kind, []))
                self._add_patterns(checks[-1].patterns, kind, sources, (*path, kind), statuses)
        for header, cell in (
            item for cells in condition.row if isinstance(cells, dict) for item in cells.items()
        ):
            column = PlaceCheck("column", [], lemma)
            checks.append(PlaceCheck("row", [], lemma, column))
            self._add_patterns(column.patterns, "words", [header], (*path, "row"), statuses)
            self._add_patterns(checks[-1].patterns, "words", [cell], (*path, "row"), statuses)
        return checks

    def _give(self, rule: Rule, text: str) -> Give:
        """A built-in rule gives a slot that a user has declared anew only the roles that it still has."""
        library, give = self._library, read_call(text)
        if give.slot not in (slots := library.data.slots):
            raise PatternError(
                f"no slot '{give.slot}'", did_you_mean(give.slot, slots) or "Declare it under 'slots:'."
            )
        if not is_outdated(library, rule.id, give.slot):
            return give
        kept = library.roles(give.slot)
        return replace(
            give,
            roles={role: names for role, names in give.roles.items() if role in kept},
            constants={role: values for role, values in give.constants.items() if role in kept},
        )

    def _confidence(self, rule: Rule) -> float:
        """What was measured for a built-in rule says nothing about a user's rule with its id."""
        library = self._library
        is_measured = rule.id in library.data.confidences and ("rules", rule.id) in library.origins
        is_replaced = library.is_built_in("confidences", rule.id) and not library.is_built_in(
            "rules", rule.id
        )
        if is_measured and not is_replaced:
            return library.data.confidences[rule.id]
        return rule.confidence or PRIOR

    def _check(self, source: Rule, rule: CompiledRule) -> bool:
        before = len(self.problems)
        with self._at(self._where(rule.id)):
            check_patterns(source, rule, self._given, self._library)
        for index, give in enumerate(rule.gives):
            with self._at(self._where(rule.id, "gives", index)):
                if not is_outdated(self._library, rule.id, give.slot):
                    check_give(rule, give, self._english)
        if len(self.problems) == before and len(rule.gives) == len(source.gives) > 0:
            for pattern in rule.patterns:
                with self._at(self._where(rule.id)):
                    check_can_give(rule, pattern)
        return len(self.problems) == before and bool(rule.patterns)
