"""Who holds a post, where no verb says that they are it: "with Ann Lee as editor", "while a clerk"."""

from kbpie.annotate.syntax.graph import equate, link, unlink
from kbpie.annotate.syntax.posts import post_at
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import AS, OF, is_noun, is_person, is_pronoun, is_title, is_verb
from kbpie.annotate.text import SUBJECTS, Node


def give_role_to_neighbour(text: Stretch, position: int) -> None:
    """The post is that of the name just before it, after "with", "and" or a noun of appointment."""
    name, marker = text.nodes[position], text.after(position)
    marker += text.word(marker) == ","
    if not (title := post_at(text, marker + 1)) or not text.has(marker, "before_new_post"):
        return
    events = [at for at in text.positions("$hiring_noun") if at < position and text.nodes[at].tag[:2] == "NN"]
    before = text.before(position)
    is_listed = text.word(before) in (",", ";", OF) or text.has(before, "list_conjunction")
    is_appointed = bool(events) and is_listed and not any(map(is_verb, text.nodes[events[-1] : position]))
    if is_appointed or (text.word(before) == "with" and text.word(marker) == AS and _is_aside(text, before)):
        post = text.nodes[title]
        for edge in [edge for edge in (*post.into, *post.out) if edge.label in (AS, "is")]:
            unlink(edge)
        event = text.nodes[events[-1]] if is_appointed else None
        equate(name, post, event, derived=True)
        if event:
            link(OF, event, name, None, text.nodes[before], derived=True)


def _is_aside(text: Stretch, preposition: int) -> bool:
    """False of "worked with Ann Lee as a clerk"."""
    return text.word(preposition - 1) in ("", ",", "(", "-")


def state_past_post(text: Stretch, position: int) -> None:
    """The subject of the sentence holds the post that follows "while"."""
    title = post_at(text, position + 1)
    if title and text.nodes[title].dep not in SUBJECTS and not _is_held(text.nodes[title]):
        subjects = (node for node in text.nodes if node.dep in SUBJECTS)
        people = [node for node in subjects if is_person(node) or is_pronoun(node)]
        later = [node for node in people if node.index > title and text.word(text.before(node.index)) == ","]
        for holder in [node for node in people if node.index < position][-1:] or later[:1]:
            equate(holder, text.nodes[title], None, derived=True)


def state_promotion(text: Stretch, verb: Node) -> None:
    for edge in [edge for edge in verb.out if edge.label in ("to", "from") and is_title(edge.child)]:
        label = OF if is_noun(verb) else "object"
        for holder in [one.child for one in verb.out if one.label == label and one.child.tag != "JJ"][:1]:
            if not _is_held(edge.child):
                equate(holder, edge.child, verb if edge.label == "to" else None, derived=True)


def _is_held(post: Node) -> bool:
    return any(edge.label == "is" for edge in post.out)
