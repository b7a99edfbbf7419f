"""Where in time a narrative stands, as its dates are read one after another."""

from enum import IntEnum
from typing import NamedTuple

from kbpie.dates.periods import Period

Range = tuple[int, int]
_GENERATION = 30


class Standing(IntEnum):
    """How firmly a date moves the story."""

    PASSING = 0
    """It dates a thing, or reaches out of the story: "the 1925 treaty", "since 1614", "(1791-1792)"."""
    PLAIN = 1
    OPENING = 2
    """It opens its sentence or is a heading."""


class Mention(NamedTuple):
    """A date that others can be counted from."""

    period: Period
    range: Range | None = None
    """None for the document date."""
    year_range: Range | None = None
    """The expression that its year goes back to; None if that is the document date."""
    standing: Standing = Standing.OPENING
    stop: int = 0
    """The token after it."""

    @property
    def sets_scene(self) -> bool:
        """A bare year does so only where it opens its sentence."""
        return self.standing + (self.period.grain != "year") >= Standing.OPENING


class Story:
    def __init__(self, text: str) -> None:
        self._text = text
        self.latest: Mention | None = None
        self.latest_year: Mention | None = None
        """The latest date other than a day near the document's own, as in "he said Monday"."""
        self.has_begun = False
        """True once a date has been told other than in passing."""
        self._thread: Mention | None = None
        self._digression: Mention | None = None

    def thread(self, position: int) -> Mention | None:
        """The latest date that moved the narrative on. A digression lasts to the end of its paragraph."""
        if self._digression and not self.is_in_paragraph(self._digression, position):
            self._digression = None
        return self._digression or self._thread

    def is_in_paragraph(self, mention: Mention, position: int) -> bool:
        return mention.range is not None and self._text.find("\n", mention.range[1], position) < 0

    def tell(self, mention: Mention, upcoming: Mention | None) -> None:
        """`upcoming` is the next date in the text that states its year."""
        assert mention.range
        self.latest = mention
        self.has_begun |= mention.standing is not Standing.PASSING
        if mention.year_range or mention.period.grain not in ("day", "week", "weekend"):
            self.latest_year = mention
        thread = self.thread(mention.range[0])
        if not self._thread or not thread:
            self._thread = mention
        elif mention.range != mention.year_range:
            if mention.standing is not Standing.PASSING or thread.period.first <= mention.period.first:
                self._go_on(mention)
        elif mention.period.grain == "year" and mention.period.first.year == thread.period.middle.year:
            if mention.standing > thread.standing and thread.period.grain == "year":
                self._go_on(mention)
        elif not _is_aside(mention, self._thread, upcoming):
            self._thread, self._digression = mention, None
        elif mention.sets_scene:
            self._digression = mention

    def _go_on(self, mention: Mention) -> None:
        if self._digression:
            self._digression = mention
        else:
            self._thread = mention

    def lose_track(self) -> None:
        """After a date that could not be placed, "the next day" cannot be either."""
        self.latest = None


def _is_aside(mention: Mention, thread: Mention, upcoming: Mention | None) -> bool:
    """A date that the story leaves again, to go on from where it was."""
    if mention.standing is Standing.OPENING or not thread.year_range:
        return False
    if thread.standing is Standing.PASSING and mention.standing is not Standing.PASSING:
        return False
    step = mention.period.middle.year - thread.period.middle.year
    if step < (0 if mention.standing is Standing.PASSING else -_GENERATION):
        return True
    next_step = upcoming.period.middle.year - thread.period.middle.year if upcoming else step
    return step < 0 <= next_step or 0 <= next_step < step
