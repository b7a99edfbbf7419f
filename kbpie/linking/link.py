"""The outcome of linking one mention."""

from dataclasses import dataclass

from kbpie.linking.identity import Identity
from kbpie.linking.mention import Reading


@dataclass(frozen=True)
class Option:
    """An entry that the mention may mean."""

    id: str
    title: str
    confidence: float
    form: str
    matched: str
    """The entry's name that `form`, a name for the mention, matches."""
    reasons: dict[str, float]
    """What each piece of evidence adds to the score."""


@dataclass(frozen=True)
class Link:
    reading: Reading
    options: list[Option]
    """Best first."""
    identity: Identity
    """Who the mention is if it is no entry."""
    nil_confidence: float

    @property
    def is_nil(self) -> bool:
        return not self.options or self.options[0].confidence <= self.nil_confidence

    @property
    def id(self) -> str:
        """The entry's id, or a NIL id that depends on this mention and its document alone."""
        return self.identity.id if self.is_nil else self.options[0].id

    def answers(self, count: int = 1) -> list[tuple[str, float]]:
        """The likeliest ids with their confidences. One of them may be NIL."""
        answers = [(self.identity.id, self.nil_confidence)]
        answers += [(option.id, option.confidence) for option in self.options]
        return sorted(answers, key=lambda answer: -answer[1])[:count]

    def explain(self) -> str:
        """The candidates, and the evidence for each."""
        reading = self.reading
        lines = [f"{reading.name} -> {self.id}"]
        if reading.longer:
            lines.append(f"  longer names: {'; '.join(longer.name for longer in reading.longer)}")
        lines.append(f"  sought as: {'; '.join(dict.fromkeys(form.name for form in reading.forms))}")
        lines.append(f"  type: {reading.cue or 'unknown'} by context, {reading.shape or 'unknown'} by name")
        rows = [(self.nil_confidence, f"+0.0  {self.identity.id}  (no entry)")]
        for option in self.options:
            reasons = sorted(option.reasons.items(), key=lambda reason: -abs(reason[1]))
            evidence = ", ".join(f"{name} {points:+.1f}" for name, points in reasons if abs(points) >= 0.05)
            heading = f"{sum(option.reasons.values()):+.1f}  {option.id}  {option.title}"
            match = f"'{option.form}' matches '{option.matched}': {evidence}"
            rows.append((option.confidence, f"{heading}\n         {match}"))
        lines += [f"  {share:.3f}  {row}" for share, row in sorted(rows, key=lambda row: -row[0])]
        return "\n".join(lines)
