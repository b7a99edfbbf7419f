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
    """The expression that its year goes back to."""
    sets_scene: bool = False


class Story:
    def __init__(self) -> None:
        self.latest: Mention | None = None
        self.thread: Mention | None = None
        """The latest date that moved the narrative, and was not said in passing."""

    def tell(self, mention: Mention, upcoming: Period | None) -> None:
        """`upcoming` is the next date in the text that states its year."""
        self.latest = mention
        if not (self.thread and _is_aside(mention, self.thread.period, upcoming)):
            self.thread = mention


def _is_aside(mention: Mention, thread: Period, upcoming: Period | None) -> bool:
    """A bare year that the story is in already, or that it leaves again to go on from where it was."""
    if mention.period.grain != "year" or thread.grain == "year":
        return False
    step = mention.period.first.year - thread.first.year
    if step == 0 or mention.sets_scene or not upcoming:
        return step == 0
    next_step = upcoming.first.year - thread.first.year
    return step < 0 <= next_step or 0 <= next_step < step
