"""An audit's verdicts as a key. A fact that nobody reviewed is left unjudged."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.docids import with_docids_of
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

    def subject(self, claim: Claim) -> str | None:
        return claim.query or fold_filler(claim.entity)

    def judge(self, claims: Sequence[Claim], *, with_missed: bool = True) -> list[Judgement]:
        renamed = with_docids_of((review.fact for review in self._reviews), claims)
        judgements = [
            Judgement(self._verdict(same), claim) for claim, same in zip(claims, renamed, strict=True)
        ]
        if not with_missed:
            return judgements
        correct = (
            same
            for same, judged in zip(renamed, judgements, strict=True)
            if judged.verdict is Verdict.CORRECT
        )
        found = {review for claim in correct for review in self._about(claim)}
        for review in self._reviews:
            if review.verdict == "accept" and review not in found:
                found.update(self._about(review.fact))
                judgements.append(Judgement(Verdict.MISSED, review.fact))
        return judgements

    def _verdict(self, claim: Claim) -> Verdict:
        """A verdict with the same details decides, and of several, one on the same spans."""
        if not (reviews := self._about(claim)):
            return Verdict.UNJUDGED

        def closeness(review: Review) -> tuple[bool, ...]:
            fact = review.fact
            return fact.details == claim.details, _place(fact) == _place(claim), review.verdict == "accept"

        return Verdict.CORRECT if max(reviews, key=closeness).verdict == "accept" else Verdict.WRONG

    def _about(self, claim: Claim) -> list[Review]:
        """The verdicts on the same statement that give no detail of it otherwise."""
        matches = (self._by_statement.get(statement) for statement in _statements(claim))
        details = claim.details
        return [
            review
            for review in next(filter(None, matches), [])
            if all(details.get(name, value) == value for name, value in review.fact.details.items())
        ]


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
