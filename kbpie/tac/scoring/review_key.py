"""An audit's verdicts as a key. A fact that nobody reviewed is left unjudged."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.kinds import Kind
from kbpie.tac.scoring.judgement import Judgement, Verdict
from kbpie.tac.verdicts import Review, read_verdicts

_Statement = tuple[str, ...]


class ReviewKey:
    def __init__(self, path: Path) -> None:
        self._reviews = read_verdicts(path)
        self._by_statement: dict[_Statement, list[Review]] = defaultdict(list)
        for review in self._reviews:
            for statement in _statements(review.fact):
                self._by_statement[statement].append(review)

    def known(self) -> list[Claim]:
        return [review.fact for review in self._reviews if review.verdict == "accept"]

    def judge(self, claims: Sequence[Claim]) -> list[Judgement]:
        judgements = [Judgement(self._verdict(claim), claim) for claim in claims]
        found = {
            statement
            for judgement in judgements
            if judgement.verdict is Verdict.CORRECT
            for statement in _statements(judgement.claim)
        }
        for fact in self.known():
            if found.isdisjoint(_statements(fact)):
                found.update(_statements(fact))
                judgements.append(Judgement(Verdict.MISSED, fact))
        return judgements

    def _verdict(self, claim: Claim) -> Verdict:
        """A verdict on the same spans decides; else one on the same statement elsewhere in the document."""
        matches = (self._by_statement.get(statement) for statement in _statements(claim))
        if not (reviews := next(filter(None, matches), None)):
            return Verdict.UNJUDGED
        exact = [review for review in reviews if _place(review.fact) == _place(claim)]
        accepted = any(review.verdict == "accept" for review in exact or reviews)
        return Verdict.CORRECT if accepted else Verdict.WRONG


def _statements(claim: Claim) -> Iterator[_Statement]:
    """By query id and by name, so that verdicts on `fill` judge `extract`, and the reverse."""
    if claim.kind is Kind.LINK:
        yield claim.query, "NIL" if claim.filler.startswith("NIL") else claim.filler
    elif claim.kind is Kind.TEMPORAL:
        yield claim.query, claim.docid, claim.bounds
    else:
        for subject in filter(None, (claim.query, fold_filler(claim.entity))):
            yield subject, claim.slot, claim.docid, fold_filler(claim.filler)


def _place(claim: Claim) -> object:
    return claim.entity_offsets[:1], claim.filler_offsets[:1]
