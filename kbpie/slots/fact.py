"""A fact, as users receive it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

from kbpie.library.rule_schema import Status

Offsets = tuple[tuple[int, int], ...]
"""Spans of the raw document, in code points, with inclusive ends."""


@dataclass(frozen=True, slots=True)
class RoleValue:
    text: str
    """As the document writes it. For a constant, the word that the rule matched."""
    value: str
    """The fullest name of an entity, the value of a date or an amount, a constant, or else the words."""
    offsets: Offsets
    """The text, then the fullest name or a date's anchor if that is another mention."""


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
    status: Status = "asserted"
    roles: dict[str, tuple[RoleValue, ...]] = field(default_factory=dict, hash=False)
    """The roles that the slot declares, of which the text fills some."""
    held: Literal["past", "current"] | None = None
    """Whether a relation was over or still held when the text was written, if the text says."""

    def _repr_html_(self) -> str:
        from kbpie.slots.notebook import as_html

        return as_html([self])

    def to_dict(self) -> dict[str, Any]:
        """One JSONL record. Fields that do not apply are left out."""
        record = {
            field.name: value for field in fields(self) if (value := getattr(self, field.name)) is not None
        }
        return record | {"roles": roles_to_dict(self.roles)}


def roles_to_dict(roles: Mapping[str, Sequence[RoleValue]]) -> dict[str, list[dict[str, Any]]]:
    return {role: list(map(asdict, values)) for role, values in roles.items()}


def roles_in_words(roles: Mapping[str, Sequence[RoleValue]]) -> str:
    return "; ".join(f"{role}: {', '.join(one.value for one in values)}" for role, values in roles.items())


def qualifiers(status: Status, roles: Mapping[str, Sequence[RoleValue]]) -> str:
    """What every view shows after a filler: " (planned; price: 5000 USD)", or nothing for a plain fact."""
    said = "; ".join(filter(None, ["" if status == "asserted" else status, roles_in_words(roles)]))
    return f" ({said})" if said else ""
