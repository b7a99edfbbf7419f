"""A library's rules to compiled rules, with every fault found on the way."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from kbpie.annotate.annotator import Parser
from kbpie.errors import Problem, Where, did_you_mean
from kbpie.library.rule_schema import Condition, Rule
from kbpie.library.yaml_source import KeyPath
from kbpie.rules.compiled import Check, CompiledRule, Give
from kbpie.rules.like import PhraseCompiler, Reading
from kbpie.rules.pattern import Pattern
from kbpie.rules.sequence import SequencePattern
from kbpie.rules.soundness import check_can_give, check_give, check_patterns
from kbpie.rules.subgraph import read_graph
from kbpie.rules.syntax import PatternError, PatternReader

PRIOR = 0.8
"""The confidence of a rule that states none and has not been measured."""

_CALL = re.compile(r"\s*([^\s()]+)\s*\((.*)\)\s*", re.DOTALL)
_ARGUMENT = re.compile(r"""\s*(?:(\w+)\s*=\s*)?("[^"]*"|[^,]+?)\s*(?:,|$)""")


def read_call(text: str) -> Give:
    """`slot(a, b, role=c)`, as a rule or an example writes it."""
    call = _CALL.fullmatch(text)
    arguments = [(role, value.strip('"')) for role, value in _ARGUMENT.findall(call[2])] if call else []
    plain = [value for role, value in arguments if not role]
    if not call or len(plain) != 2:
        unclosed = text.count("(") != text.count(")")
        advice = (
            "Inside [...] YAML splits at commas: quote the item."
            if unclosed
            else "Quote a name that holds a comma."
        )
        raise PatternError(f"'{text}' is not slot(entity, filler)", advice)
    return Give(call[1], plain[0], plain[1], {role: value for role, value in arguments if role})


class Compiler:
    def __init__(self, parser: Parser, roles: Sequence[str] = (), given: Sequence[str] = ()) -> None:
        """`roles` are the further arguments that `gives:` accepts. `given` captures are bound beforehand."""
        self._parser, self._english = parser, parser.english
        self._library = parser.english.library
        self._roles, self._given = roles, given
        self.reader = PatternReader(parser.english)
        self._phrases = PhraseCompiler(parser, self.reader)
        self._unparsed: list[tuple[list[Reading], list[Pattern], Where]] = []
        self.problems: list[Problem] = []

    def compile(self, rules: Sequence[Rule], where: Callable[..., Where] | None = None) -> list[CompiledRule]:
        """The sound rules. `where(rule id, *keys)` places a fault, by default in the library's files."""
        self._where = where or (lambda *path: self._library.where("rules", *path))
        compiled = [self._rule(rule) for rule in rules]
        self._parser.parse([reading.sentence for readings, _, _ in self._unparsed for reading in readings])
        for readings, patterns, place in self._unparsed:
            with self._at(place):
                distinct = {str(pattern): pattern for pattern in map(self._phrases.pattern, readings)}
                patterns += distinct.values()
        self._unparsed.clear()
        return [rule for source, rule in zip(rules, compiled, strict=True) if self._check(source, rule)]

    @contextmanager
    def _at(self, where: Where) -> Iterator[None]:
        try:
            yield
        except PatternError as fault:
            self.problems.append(Problem(str(fault), where, fault.advice))

    def _rule(self, rule: Rule) -> CompiledRule:
        patterns: list[Pattern] = []
        for kind in ("like", "words", "graph"):
            self._add_patterns(patterns, kind, getattr(rule, kind), (rule.id, kind))
        gives = []
        for index, text in enumerate(rule.gives):
            with self._at(self._where(rule.id, "gives", index)):
                gives.append(self._give(text))
        when = [self._condition(one, (rule.id, "when", i)) for i, one in enumerate(rule.when)]
        unless = [self._condition(one, (rule.id, "unless", i)) for i, one in enumerate(rule.unless)]
        return CompiledRule(rule.id, patterns, when, unless, gives, self._confidence(rule))

    def _add_patterns(self, patterns: list[Pattern], kind: str, sources: list[str], path: KeyPath) -> None:
        for index, source in enumerate(sources):
            where = self._where(*path, index)
            with self._at(where):
                if kind == "like":
                    self._unparsed.append((self._phrases.readings(source), patterns, where))
                elif kind == "graph":
                    patterns.append(read_graph(source, self.reader, self._english))
                else:
                    patterns.append(SequencePattern(source, self.reader.read(source), self._english))

    def _condition(self, condition: Condition, path: KeyPath) -> list[Check]:
        checks = [Check(kind, []) for kind, sources in condition if sources]
        for check in checks:
            self._add_patterns(
                check.patterns, check.kind, getattr(condition, check.kind), (*path, check.kind)
            )
        # A check that gives a capture its type must come before those that only reuse it.
        return sorted(checks, key=lambda check: not check.names_captures)

    def _give(self, text: str) -> Give:
        give, slots = read_call(text), self._library.data.slots
        if give.slot not in slots:
            raise PatternError(
                f"no slot '{give.slot}'", did_you_mean(give.slot, slots) or "Declare it under 'slots:'."
            )
        for role in give.roles.keys() - set(self._roles):
            raise PatternError(
                f"no argument '{role}='", did_you_mean(role, self._roles) or f"Use {', '.join(self._roles)}."
            )
        return give

    def _confidence(self, rule: Rule) -> float:
        """What was measured for a built-in rule says nothing about a user's rule with its id."""
        library = self._library
        if rule.id in library.data.confidences and ("rules", rule.id) in library.origins:
            measured, written = (
                Path(library.where(section, rule.id).file) for section in ("confidences", "rules")
            )
            built_in = library.built_in / "patterns"
            if written.is_relative_to(built_in) or not measured.is_relative_to(built_in):
                return library.data.confidences[rule.id]
        return rule.confidence or PRIOR

    def _check(self, source: Rule, rule: CompiledRule) -> bool:
        before = len(self.problems)
        with self._at(self._where(rule.id)):
            check_patterns(source, rule, self._given)
        for index, give in enumerate(rule.gives):
            with self._at(self._where(rule.id, "gives", index)):
                check_give(rule, give, self._english)
        if len(self.problems) == before and len(rule.gives) == len(source.gives) > 0:
            for pattern in rule.patterns:
                with self._at(self._where(rule.id)):
                    check_can_give(rule, pattern)
        return len(self.problems) == before and bool(rule.patterns)
