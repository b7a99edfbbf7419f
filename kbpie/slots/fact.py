"""A fact, as users receive it."""

from dataclasses import dataclass, fields
from typing import Any

Offsets = tuple[tuple[int, int], ...]
"""Spans of the raw document, in code points, with inclusive ends."""


@dataclass(frozen=True, slots=True)
class Fact:
    docid: str
    source: str
    slot: str
    entity: str
    filler: str
    confidence: float
    rule: str
    entity_offsets: Offsets
    """The mention that matched, then the fullest name if that is another mention."""
    filler_offsets: Offsets
    """Likewise; for a relative date, the second span is its anchor."""
    justification_offsets: Offsets
    justification: str
    """The clean text of the justification spans, joined by a space."""
    organisation: str | None = None
    """Where a title is held."""
    period: dict[str, str | None] | None = None
    """T1 to T4, each yyyy-mm-dd or None where open."""
    entity_id: str | None = None
    filler_id: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """One JSONL record. Fields that do not apply are left out."""
        return {
            field.name: value for field in fields(self) if (value := getattr(self, field.name)) is not None
        }
