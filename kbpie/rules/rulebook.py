"""A library's rules, compiled, with a digest of each pattern under which its matches can be stored."""

from collections.abc import Sequence
from functools import cached_property

from kbpie.annotate.parser import Parser
from kbpie.cache import digest
from kbpie.errors import KbpieError
from kbpie.library.rule_schema import Rule
from kbpie.rules.compiled import CompiledRule
from kbpie.rules.compiler import Compiler
from kbpie.rules.matcher import Matcher
from kbpie.rules.terms import Terms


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
        self._pattern_digests: dict[CompiledRule, list[bytes]] = earlier._pattern_digests if earlier else {}
        self.matcher = Matcher(list(self._compiled.values()), Terms(self._terms, parser.english))

    @cached_property
    def pattern_digests(self) -> list[bytes]:
        """In the matcher's order. An edit to one of a rule's patterns leaves the others' as they were."""
        self._pattern_digests = {
            rule: self._pattern_digests.get(rule) or self._digest_patterns(self._sources[key], rule)
            for key, rule in self._compiled.items()
        }
        return [one for own in self._pattern_digests.values() for one in own]

    def _digest_patterns(self, source: Rule, rule: CompiledRule) -> list[bytes]:
        shared = digest(self._digests.rule(source, with_patterns=False), repr(rule.confidence))
        lists_in = self._digests.lists_in
        return [digest(shared, one.source, str(one), lists_in(one.source))[:8] for one in rule.patterns]
