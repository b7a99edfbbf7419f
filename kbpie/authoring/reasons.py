"""Why a sentence was read as it was: the steps that changed it, and the votes that were cast."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kbpie.annotate.text import Mention, Node, Note, Sentence
from kbpie.annotate.trace import UNDONE

_GRAPH, _TOPIC = "edges", "topic"
"""The step whose work is shown as the graph, and the vote that matters only to a rule that uses `topic`."""


def touches(tokens: Mention | Node | Note, about: Sequence[Mention | Node] | None) -> bool:
    return about is None or any(
        (part.first < tokens.last and part.last > tokens.first) or part.last == tokens.last for part in about
    )


def reasons(sentence: Sentence, about: Sequence[Mention | Node] | None, *, with_topic: bool) -> Iterator[str]:
    """Of a traced sentence, in the order of the steps. With `about`, only what touched those."""
    notes = [
        note
        for note in dict.fromkeys(sentence.notes or ())
        if (with_topic if note.step == _TOPIC else note.step != _GRAPH and touches(note, about))
    ]
    for step, group in groupby(notes, lambda note: note.step):
        own = list(group)
        purpose = next((note.reason for note in own if not note.is_vote), "")
        yield f"{step}: {purpose}" if purpose else step
        voted = {(note.first, note.last) for note in own if note.is_vote}
        changed = voted | {(note.first, note.last) for note in own if not note.outcome.startswith(UNDONE)}
        for note in own:
            if note.is_vote:
                yield f"  {_words(sentence, note)}{note.outcome} from {note.reason}"
            elif (note.first, note.last) not in (changed if note.outcome.startswith(UNDONE) else voted):
                yield f"  {_words(sentence, note)}{note.outcome}"


def _words(sentence: Sentence, note: Note) -> str:
    if note.first == note.last:
        return ""
    return sentence.cased(note.first, note.last) + (" " if note.outcome.startswith("-") else ": ")
