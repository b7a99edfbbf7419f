"""A rule that is in no file yet, ready to run."""

from collections.abc import Iterable

from kbpie.annotate.text import Annotated
from kbpie.corpus import Record
from kbpie.errors import KbpieError, Where
from kbpie.library.rule_schema import Rule
from kbpie.pipeline.engine import ROLES, Engine
from kbpie.rules.compiled import Match
from kbpie.rules.compiler import Compiler
from kbpie.rules.matcher import Matcher
from kbpie.rules.terms import Terms


class Trial:
    def __init__(self, engine: Engine, rule: Rule) -> None:
        """Raises KbpieError if the rule has a fault, which it places at the rule's id."""
        compiler = Compiler(engine.parser, ROLES)
        compiled = compiler.compile([rule], lambda *_: Where(rule.id))
        if compiler.problems:
            raise KbpieError(*compiler.problems)
        (self.rule,) = compiled
        self._matcher = Matcher(compiled, Terms(compiler.reader.terms, engine.parser.english))
        self._annotator = engine.annotator

    def run(self, records: Iterable[Record]) -> list[tuple[Annotated, list[Match]]]:
        return [
            (text, [match for sentence in text.sentences for match in self._matcher.matches(sentence)])
            for text in self._annotator.annotate([(record.document(), ()) for record in records])
        ]
