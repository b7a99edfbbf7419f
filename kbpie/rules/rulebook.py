"""A library's rules, compiled, with a digest of each pattern under which its matches can be stored."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from kbpie.annotate.parser import Parser
from kbpie.cache import digest
from kbpie.errors import KbpieError
from kbpie.library.rule_schema import Rule
from kbpie.rules.compiled import CompiledRule
from kbpie.rules.compiler import Compiler
from kbpie.rules.elements import Element
from kbpie.rules.matcher import Matcher
from kbpie.rules.terms import Terms

_PATTERNS, _CONDITIONS = ("like", "words", "graph"), ("when", "unless")


class PatternDigests(NamedTuple):
    whole: bytes
    """Of all that decides where it matches, and what follows."""
    meaning: bytes
    """Of all that decides which facts follow from a given hit."""


class Rulebook:
    def __init__(
        self, parser: Parser, compiler: Compiler, rules: Sequence[Rule], earlier: "Rulebook | None" = None
    ) -> None:
        """Rules that an `earlier` rulebook for the same annotation has are not compiled again."""
        self._digests = parser.english.library.digests
        self._sources = {self._digests.rule(rule): rule for rule in rules}
        known = earlier._compiled if earlier else {}
        new = [key for key in self._sources if key not in known]
        compiled = compiler.compile([self._sources[key] for key in new])
        if compiler.problems:
            raise KbpieError(*compiler.problems)
        known = known | dict(zip(new, compiled, strict=True))
        self._compiled: dict[bytes, CompiledRule] = {key: known[key] for key in self._sources}
        self._terms: set[str] = compiler.reader.terms | (earlier._terms if earlier else set())
        self._pattern_digests: dict[CompiledRule, list[PatternDigests]] = (
            earlier._pattern_digests if earlier else {}
        )
        self.matcher = Matcher(list(self._compiled.values()), Terms(self._terms, parser.english))

    @cached_property
    def pattern_digests(self) -> list[PatternDigests]:
        """In the matcher's order. An edit to one of a rule's patterns leaves the others' as they were."""
        self._pattern_digests = {
            rule: self._pattern_digests.get(rule) or self._digest_patterns(self._sources[key], rule)
            for key, rule in self._compiled.items()
        }
        return [one for own in self._pattern_digests.values() for one in own]

    def _digest_patterns(self, source: Rule, rule: CompiledRule) -> list[PatternDigests]:
        digests, confidence = self._digests, repr(rule.confidence)
        shared = digest(digests.rule(source, *_PATTERNS), confidence)
        meaning = digest(digests.rule(source, *_PATTERNS, *_CONDITIONS), confidence)
        return [
            PatternDigests(
                digest(shared, one.source, str(one), digests.lists_in(one.source))[:8],
                meaning + _types_of(rule.condition_captures | one.captures),
            )
            for one in rule.patterns
        ]


def _types_of(captures: dict[str, Element]) -> bytes:
    return repr([(name, element.types) for name, element in captures.items()]).encode()
