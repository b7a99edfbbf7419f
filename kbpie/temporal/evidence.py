"""What a document says about when a relation held, as plain data that outlives the document."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, NamedTuple

from kbpie.dates import Length
from kbpie.library.temporal_schema import RELATIONS

LASTING = "lasting"
"""The argument of `gives:` that says how long a relation held, without saying when."""
FINAL = "final"
"""The argument of `gives:` for a date that no relation of the person outlasts, such as that of a death."""
PAST = "past"
"""The argument of `gives:` that marks a relation as past, and sets no bound."""
LIFELONG = "lifelong"
"""The same for one that lasted until a final date, which the text may give elsewhere."""
TEMPORAL_ROLES = (*RELATIONS, LASTING, FINAL, PAST, LIFELONG)

Held = Literal["past", "current"]


class Dating(NamedTuple):
    """A temporal relation and the days of its date."""

    relation: str
    first: date
    last: date
    is_now: bool = False
    """True if its last day is only the text's own: the relation still held, or the person was dead."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """What one match says. It is believed whole or not at all."""

    datings: tuple[Dating, ...]
    confidence: float
    rule: str = ""
    length: Length | None = None
    held: Held | None = None
    """What it says of the relation at the time of writing, where no dating can say it."""
    docid: str = ""
    """A length is added only to a date of its own document."""
    post: str = ""
    """The one post that it dates, of the several that a person may hold with an employer."""
    is_lifelong: bool = False

    def to_data(self) -> list[Any]:
        """For JSON."""
        datings = [[d.relation, d.first.isoformat(), d.last.isoformat(), d.is_now] for d in self.datings]
        length = self.length and [self.length.count, self.length.unit]
        rest = self.held, self.docid, self.post, self.is_lifelong
        return [datings, self.confidence, self.rule, length, *rest]

    @classmethod
    def from_data(cls, data: list[Any]) -> "Evidence":
        rows, confidence, rule, length, *rest = data
        read = date.fromisoformat
        datings = tuple(Dating(relation, read(first), read(last), now) for relation, first, last, now in rows)
        return cls(datings, confidence, rule, length and Length(*length), *rest)
