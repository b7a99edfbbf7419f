"""Which sentences a temporal query needs parsed."""

from kbpie.annotate.annotator import Demand
from kbpie.annotate.mentions.phrases import Phrases


class AboutPeople:
    """Those that slot rules need, and any with a person or a date: "they parted in 1990" fills no slot."""

    def __init__(self, slots: Demand) -> None:
        self._slots = slots

    @property
    def terms(self) -> Phrases[str]:
        return self._slots.terms

    def may_match(self, keys: set[str]) -> bool:
        return not keys.isdisjoint(("PER", "?PER", "DATE")) or self._slots.may_match(keys)
