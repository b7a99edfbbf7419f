"""TAC's query and response files, validators and scorers."""

from kbpie.tac.queries import (
    LinkQuery,
    SlotQuery,
    TemporalQuery,
    read_link_queries,
    read_slot_queries,
    read_temporal_queries,
)
from kbpie.tac.responses import read_fill_responses
from kbpie.tac.writing import Constraint, write_constraints, write_fills, write_links

__all__ = [
    "Constraint",
    "LinkQuery",
    "SlotQuery",
    "TemporalQuery",
    "read_fill_responses",
    "read_link_queries",
    "read_slot_queries",
    "read_temporal_queries",
    "write_constraints",
    "write_fills",
    "write_links",
]
