"""A rule that is in no file yet, ready to run."""

from collections.abc import Iterable, Sequence

from kbpie.annotate.text import Annotated
from kbpie.corpus import Record
from kbpie.errors import KbpieError, Where
from kbpie.library.rule_schema import Rule, Status
from kbpie.pipeline.engine import Engine
from kbpie.rules.compiled import Match
from kbpie.rules.compiler import Compiler
from kbpie.rules.concordance import Sieve
from kbpie.rules.matcher import Matcher
from kbpie.rules.terms import Terms


class Trial:
    def __init__(self, engine: Engine, rule: Rule, statuses: Sequence[Status] = ("asserted",)) -> None:
        """Raises KbpieError if the rule has a fault, which it places at the rule's id."""
        compiler = Compiler(engine.parser, statuses=statuses)
        compiled = compiler.compile([rule], lambda *_: Where(rule.id))
        if compiler.problems:
            raise KbpieError(*compiler.problems)
        (self.rule,) = compiled
        self._matcher = Matcher(compiled, Terms(compiler.reader.terms, engine.parser.english))
        self._sieve, self._annotations = Sieve(self.rule.patterns), engine.annotations

    def run(self, records: Iterable[Record]) -> list[tuple[Annotated | None, list[Match]]]:
        """A stored document in which this rule cannot match is not even loaded, and is given as None."""
        entries = list(map(self._annotations.entry, records))
        passed = self._annotations.sift(entries, self._sieve)
        return [(entry.text, self._matches(entry.text, passed.get(entry, ()))) for entry in entries]

    def _matches(self, text: Annotated | None, numbers: Iterable[int]) -> list[Match]:
        sentences = [text.sentences[number] for number in numbers] if text else []
        return [match for sentence in sentences for match in self._matcher.matches(sentence)]
