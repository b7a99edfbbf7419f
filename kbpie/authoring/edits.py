"""What an edit of the pattern library does to the facts of some documents."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from kbpie.audit.differences import compare, listing, totals
from kbpie.errors import counted
from kbpie.pipeline.batches import collector_paused
from kbpie.pipeline.extractor import Extractor
from kbpie.slots.fact import Fact
from kbpie.tac.claims import Claim
from kbpie.tac.scoring.files import score_facts
from kbpie.tac.scoring.judgement import Scores


class Watch:
    """Extraction that stays loaded, and tells what each edit of the library did to the facts."""

    def __init__(
        self, start: Callable[[], Extractor], find: Callable[[Extractor], Iterable[Fact]], key: Path | None
    ) -> None:
        self._start, self._find, self._key = start, find, key
        self.facts: list[Fact] | None = None
        """Those of the last turn that had no fault."""
        self._scores: Scores | None = None

    @cached_property
    def _extractor(self) -> Extractor:
        """Made in a turn, so that a fault in the library at the start can be mended like any other."""
        return self._start()

    def turn(self) -> list[str]:
        """Raises KbpieError if the library has a fault. The next turn then compares with the one before."""
        with collector_paused():
            self._extractor.reload()
            before, facts = self.facts, list(self._find(self._extractor))
            lines = [] if before is None else self._changes(before, facts)
            gain = "" if before is None else f" ({len(facts) - len(before):+,})"
            lines += [counted(len(facts), "fact") + gain, *self._score(facts)]
        self.facts = facts
        return lines

    def _changes(self, before: list[Fact], after: list[Fact]) -> list[str]:
        old, new = _by_document(before), _by_document(after)
        changed = [docid for docid in old | new if old.get(docid) != new.get(docid)]
        earlier, later = (
            [Claim.of(f) for docid in changed for f in run.get(docid, ())] for run in (old, new)
        )
        differences = compare(earlier, later, self._extractor.engine.library, confidences=False)
        return [*listing(differences), *totals(differences)]

    def _score(self, facts: list[Fact]) -> list[str]:
        if not self._key:
            return []
        before, claims = self._scores, list(map(Claim.of, facts))
        self._scores = now = score_facts(claims, self._key, self._extractor.engine.library)
        figures = [
            f"{label} {getattr(now, name):.3f}"
            + (f" ({getattr(now, name) - getattr(before, name):+.3f})" if before else "")
            for name, label in (("precision", "precision"), ("recall", "recall"), ("f1", "F1"))
        ]
        return ["  ".join(figures)]


def _by_document(facts: list[Fact]) -> dict[str, list[Fact]]:
    grouped: dict[str, list[Fact]] = {}
    for docid, group in groupby(facts, attrgetter("docid")):
        grouped.setdefault(docid, []).extend(group)
    return grouped
