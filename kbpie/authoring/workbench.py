"""`kbpie.Extractor`: extraction, with the tools for writing rules."""

from collections.abc import Iterable, Iterator
from glob import escape
from itertools import chain
from typing import TYPE_CHECKING

from kbpie.corpus import Paths
from kbpie.errors import error
from kbpie.library.amending import AMEND
from kbpie.pipeline import extractor
from kbpie.pipeline.engine import Job
from kbpie.pipeline.texts import Text

if TYPE_CHECKING:
    from kbpie.authoring.search import Result


class Printed(str):
    """Text that a prompt or a notebook shows as it is, with no quotes or escapes."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


class Extractor(extractor.Extractor):
    __doc__ = extractor.Extractor.__doc__

    def explain(self, text: Text, *, slot: str | None = None, rule: str | None = None) -> Printed:
        """How a text is read, which rules fire, and why a `slot` or a `rule` does not."""
        from kbpie.authoring.explain import Explanation

        explanation = Explanation(self.engine, [slot] if slot else [], [rule] if rule else [])
        return Printed("\n".join(explanation.lines(self.record(text), self.min_confidence)))

    def search(
        self,
        pattern: str,
        texts: "Text | Iterable[Text] | None" = None,
        *,
        corpus: Paths | None = None,
        any_status: bool = False,
    ) -> Iterator["Result"]:
        """Where a pattern matches: a `like:` phrase, or one that starts with `words:` or `graph:`."""
        from kbpie.authoring.search import Search

        search = Search(pattern)
        search.patterns(self.engine)  # a fault is raised now, and not at the first result
        if texts is not None and corpus is None:
            records = self.records(texts)
        elif corpus is not None and texts is None:
            records = search.candidates(self.engine, self.corpus(corpus), self.max_documents, self.report)
        else:
            raise error("search takes either texts or a corpus", advice="Give files as corpus=PATH.")
        results = chain.from_iterable(self.runner.map(search, map(Job, records)))
        return (result for result in results if any_status or result.status == "asserted")

    def test(self, rule: str | None = None) -> list[str]:
        """What is missing, extra or wrong in the examples of a rule, or of all your own."""
        from kbpie.authoring.examples import check_examples

        library = self.engine.library
        own = [
            escape(one.id)
            for one in library.data.rules
            if not library.is_built_in("rules", one.id) or ("rules", f"{one.id} {AMEND}") in library.origins
        ]
        chosen = [rule] if rule else own
        return list(map(str, check_examples(self.engine, chosen)[1])) if chosen else []
