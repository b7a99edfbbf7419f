"""Rule-based information extraction with exact offsets."""

from importlib import import_module
from typing import TYPE_CHECKING

from kbpie.errors import KbpieError, Problem

if TYPE_CHECKING:
    from kbpie.authoring.workbench import Extractor
    from kbpie.corpus import Fields
    from kbpie.knowledge.database import Database
    from kbpie.knowledge.finding import AmbiguousName
    from kbpie.pipeline.dating import DateRecord, find_dates
    from kbpie.pipeline.extractor import extract
    from kbpie.pipeline.linking import link_queries
    from kbpie.slots.fact import Fact
    from kbpie.tac.queries import SlotQuery

__all__ = [
    "AmbiguousName",
    "Database",
    "DateRecord",
    "Extractor",
    "Fact",
    "Fields",
    "KbpieError",
    "Problem",
    "SlotQuery",
    "extract",
    "find_dates",
    "link_queries",
]

_MODULES = {
    "AmbiguousName": "knowledge.finding",
    "Database": "knowledge.database",
    "DateRecord": "pipeline.dating",
    "Extractor": "authoring.workbench",
    "Fact": "slots.fact",
    "Fields": "corpus",
    "SlotQuery": "tac.queries",
    "extract": "pipeline.extractor",
    "find_dates": "pipeline.dating",
    "link_queries": "pipeline.linking",
}


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> object:
    """The engine is imported on first use, which keeps `kbpie --help` quick."""
    if name not in _MODULES:
        raise AttributeError(f"module 'kbpie' has no attribute '{name}'")
    return getattr(import_module(f"kbpie.{_MODULES[name]}"), name)
