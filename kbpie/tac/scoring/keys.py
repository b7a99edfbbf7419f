"""Opening a slot-filling key of any of the three forms."""

from collections.abc import Iterable
from pathlib import Path

from kbpie.errors import Where, error
from kbpie.library import Library
from kbpie.tac.columns import read_lines
from kbpie.tac.kinds import Kind, is_json, key_kind
from kbpie.tac.queries import SlotQuery
from kbpie.tac.scoring.judgement import Key
from kbpie.tac.scoring.official_key import COLUMNS, Matching, OfficialKey, QuerySlot
from kbpie.tac.scoring.review_key import ReviewKey
from kbpie.tac.scoring.simple_key import SimpleKey
from kbpie.tac.slot_names import SlotNames

_LENIENT = Matching(ignore_offsets=True, no_case=True)


def read_key(
    path: Path,
    library: Library,
    queries: Iterable[SlotQuery] = (),
    matching: Matching = _LENIENT,
    scored: set[QuerySlot] | None = None,
) -> Key:
    """A verdict file, a simple key, or TAC's key, to which alone `matching` and `scored` apply."""
    if is_json(path):
        return ReviewKey(path)
    if (kind := key_kind(path)) is not Kind.FILL:
        raise error(f"this is a {kind} key, not a slot-filling one", Where(str(path)))
    slots, by_id = SlotNames(library), {query.id: query for query in queries}
    if is_official(path):
        return OfficialKey(path, slots, by_id, matching, scored)
    return SimpleKey(path, slots, by_id)


def is_official(path: Path) -> bool:
    return any(len(line.cells) == COLUMNS for line in read_lines(path))
