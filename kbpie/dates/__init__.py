"""Text to TIMEX2 values and day ranges."""

from kbpie.dates.examples import check_examples
from kbpie.dates.finder import DateFinder
from kbpie.dates.length import Length
from kbpie.dates.timex import Timex

__all__ = ["DateFinder", "Length", "Timex", "check_examples"]
