"""The verdict on each response, and the scores that follow from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from kbpie.tac.claims import Claim


class Verdict(StrEnum):
    CORRECT = "correct"
    REDUNDANT = "redundant"
    """In the key, but already answered."""
    INEXACT = "inexact"
    WRONG = "wrong"
    MISSED = "missed"
    OPTIONAL = "optional"
    """Perhaps true but not clearly stated. This and the next two count for nothing."""
    IGNORED = "ignored"
    """The query does not ask for the slot."""
    UNJUDGED = "unjudged"
    """The key does not cover the fact."""


PENALISED = Verdict.REDUNDANT, Verdict.INEXACT, Verdict.WRONG


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    claim: Claim
    """The response; for a miss, the key's row, whose slot may be several joined by `|`."""
    in_kb: bool = False
    """True of a correct or missed fill that the reference KB already has."""


class Key(Protocol):
    def judge(self, claims: Sequence[Claim], *, with_missed: bool = True) -> list[Judgement]:
        """A judgement for each claim, in their order, then one for each answer missed."""

    def subject(self, claim: Claim) -> str | None:
        """Equal for claims about one entity of the key. None if the key has no such entity."""

    def known(self) -> list[Claim]:
        """Every statement of a true fact in the key."""


@dataclass(frozen=True)
class Scores:
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return ratio(2 * self.precision * self.recall, self.precision + self.recall)

    def __str__(self) -> str:
        return f"P={self.precision:.4f} R={self.recall:.4f} F1={self.f1:.4f}"


class Tally(Counter[Verdict]):
    @classmethod
    def of(cls, judgements: Iterable[Judgement]) -> "Tally":
        return cls(judgement.verdict for judgement in judgements)

    @property
    def system(self) -> int:
        return self[Verdict.CORRECT] + sum(self[verdict] for verdict in PENALISED)

    @property
    def reference(self) -> int:
        return self[Verdict.CORRECT] + self[Verdict.MISSED]

    @property
    def scores(self) -> Scores:
        return Scores(ratio(self[Verdict.CORRECT], self.system), ratio(self[Verdict.CORRECT], self.reference))


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
