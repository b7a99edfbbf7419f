"""One order of day and month for all the numeric dates of a text."""

from kbpie.dates.grammar import Reading
from kbpie.dates.tokens import Tokens

_MONTHS = 12
_DAY_FIRST, _MONTH_FIRST = "day-first", "month-first"


def settle_order(readings: list[Reading], tokens: Tokens) -> None:
    """Dates that can be read only one way decide. Where they disagree, the others keep only their year."""
    doubtful, shown, spelt = [], set(), set()
    for reading in readings:
        fields = reading.fields
        if not fields.keys() >= {"order", "day", "month"}:
            continue
        if any(not word.isdigit() and word.isalnum() for word in tokens.words[reading.first : reading.stop]):
            spelt.add(fields["order"])
        elif int(fields["day"]) > _MONTHS:
            shown.add(fields["order"])
        elif int(fields["day"]) != int(fields["month"]):
            doubtful.append(fields)
    if not shown:
        is_hinted = spelt == {_DAY_FIRST} or any(fields["order"] == _DAY_FIRST for fields in doubtful)
        shown = {_DAY_FIRST if is_hinted else _MONTH_FIRST}
    for fields in doubtful:
        if len(shown) > 1:
            del fields["day"], fields["month"]
        elif fields["order"] not in shown:
            fields["day"], fields["month"] = fields["month"], fields["day"]
