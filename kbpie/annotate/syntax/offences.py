"""An offence hangs on the word that it was read after, however the parser took a long list of counts."""

from kbpie.annotate.syntax.graph import link
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import is_verb


def link_offence(text: Stretch, position: int) -> None:
    offence = text.nodes[position]
    if offence.mention is None or offence.mention.governor is None:
        return
    cue, via = (next(node for node in text.nodes if node.last > token) for token in offence.mention.governor)
    for edge in [edge for edge in offence.into if is_verb(edge.head) and edge.head is not cue]:
        edge.head.out.remove(edge)
        offence.into.remove(edge)
    label = via.word.lower() if via.word.lower() in text.words["preposition"] else "object"
    link(label, cue, offence, cue, via)
