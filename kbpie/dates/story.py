"""Where in time a narrative stands, as its dates are read one after another."""

from typing import NamedTuple

from kbpie.dates.periods import Period

Range = tuple[int, int]


class Mention(NamedTuple):
    """A date that others can be counted from."""

    period: Period
    range: Range | None = None
    """None for the document date."""
    year_range: Range | None = None
    """The expression that its year goes back to; None if that is the document date."""
    sets_scene: bool = True
    """False for a bare year in mid-sentence, which may be said in passing."""


class Story:
    def __init__(self) -> None:
        self.latest: Mention | None = None
        self.latest_year: Mention | None = None
        """The latest date other than a day near the document's own, as in "he said Monday"."""
        self.thread: Mention | None = None
        """The latest date that moved the narrative on."""

    def tell(self, mention: Mention, upcoming: Mention | None) -> None:
        """`upcoming` is the next date in the text that states its year."""
        self.latest = mention
        if mention.year_range or mention.period.grain not in ("day", "week", "weekend"):
            self.latest_year = mention
        if not (self.thread and _is_aside(mention, self.thread.period, upcoming)):
            self.thread = mention

    def lose_track(self) -> None:
        """After a date that could not be placed, "the next day" cannot be either."""
        self.latest = None


def _is_aside(mention: Mention, thread: Period, upcoming: Mention | None) -> bool:
    """A bare year that the story is in already, or that it leaves again to go on from where it was."""
    if mention.period.grain != "year" or thread.grain == "year":
        return False
    step = mention.period.first.year - thread.first.year
    if step == 0 or mention.sets_scene or not upcoming:
        return step == 0
    next_step = upcoming.period.first.year - thread.first.year
    return step < 0 <= next_step or 0 <= next_step < step
