"""The organisation of a post, read by word order past whatever the post is in charge of.

In "head of design and brand for Asia at Acme" a parser may hang "at Acme" on any of four words, or on the
holder's name.
"""

from kbpie.annotate.syntax.graph import equate, link
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import (
    OF,
    is_date,
    is_noun,
    is_organisation,
    is_person,
    is_place,
    is_plural,
    is_title,
    is_verb,
    may_be_organisation,
)
from kbpie.annotate.text import Node

_LONGEST_REMIT = 16
_WORD_TAGS = ("NN", "JJ", "CC", "HY", "SY", "PO")


def reach_employer(text: Stretch, post: Node) -> None:
    if not is_noun(post) or is_plural(post) or post in text.hidden:
        return
    fields: list[Node] = []
    preposition: Node | None = None
    position = post.index
    while (position := text.past_bracket(position + 1)) < min(post.index + _LONGEST_REMIT, len(text.nodes)):
        node = text.nodes[position]
        if text.has(position, "remit_preposition"):
            preposition = node
        elif preposition and node.is_name and may_be_organisation(node) and _is_whole(text, position):
            if _is_field(text, node) and _is_only_field(text, node):
                node.keys -= {"ORG", "?ORG"}
                post.keys |= {"DEPARTMENTAL"} if _heads_part(text, post) else set()
            elif not text.has(preposition.index, "workplace_preposition") and _is_field(text, node):
                fields.append(node)
            elif not is_place(node) or text.has(preposition.index, "workplace_preposition"):
                _join(text, post, preposition, node, fields)
                return
        elif not _may_be_in_remit(text, position, post, preposition):
            return


def _join(text: Stretch, post: Node, preposition: Node, body: Node, fields: list[Node]) -> None:
    _join_whole(text, body)
    label, between = preposition.word.lower(), text.nodes[post.index + 1 : preposition.index]
    is_shared = any(is_title(node) and text.has(node.index - 1, "list_conjunction") for node in between)
    if any(is_organisation(field) for field in fields) and post.lemma not in text.lemmas["field_head"]:
        return  # "director of Tarn Ventures and former clerk at Acme"
    # The last name in "head of the paint unit of Acme" is the unit's.
    is_of_part = is_shared or any(text.has(node.index, "definite_article") for node in between)
    is_of_part |= text.word(preposition.index - 1) in text.words["charge_noun"]
    is_direct = is_organisation(body) and text.has(preposition.index, "employer_link") and not is_of_part
    if not (is_direct or text.has(preposition.index, "workplace_preposition")) or (fields and label == OF):
        return
    link(label, post, body, None, preposition, derived=True)
    if post.head and post.head in between and not any(map(text.nouns.describes_person, between)):
        # The parser takes the last noun of "Ann Lee, vp sales" for what she is.
        for edge in [edge for edge in post.head.out if edge.label == "is"]:
            equate(edge.child, post, edge.clause)
    for field in fields:
        field.keys -= {"ORG", "?ORG"}
    if between and between[0].word == OF and _heads_part(text, post):
        post.keys |= {"DEPARTMENTAL"}


def _heads_part(text: Stretch, post: Node) -> bool:
    words = text.sentence.lowers[post.first : text.nodes[min(post.index + 3, len(text.nodes) - 1)].last]
    is_whole = not (text.words["deputy_word"] | text.words["whole_body"]).isdisjoint(words)
    return post.lemma in text.lemmas["unit_head"] and not is_whole


def _join_whole(text: Stretch, part: Node) -> None:
    """The Oakes Center is the university's in "the Oakes Center at Tolland University"."""
    after = text.past_bracket(part.index + 1)
    name = after + 1 + text.has(after + 1, "definite_article")
    if text.has(after, "workplace_preposition") and text.fits(name, lambda node: node.is_name):
        link(text.word(after).lower(), part, text.nodes[name], None, text.nodes[after], derived=True)


def _is_whole(text: Stretch, name: int) -> bool:
    """False of a name that only modifies the next word."""
    return not text.fits(name + 1, lambda after: after.tag[:2] in ("PO", "NN", "JJ") and not is_date(after))


def _is_field(text: Stretch, name: Node) -> bool:
    """True of capitals such as "Capital Markets", which name a field of work if an employer follows."""
    if text.has(name.index - 1, "definite_article") or is_place(name):
        return False
    return not is_organisation(name) or text.sentence.lowers[name.last - 1] in text.words["field_of_work"]


def _is_only_field(text: Stretch, name: Node) -> bool:
    """True of "Nordic Affairs", and not of "Committee on Nordic Affairs"."""
    *others, last = text.sentence.lowers[name.first : name.last]
    return last in text.words["always_a_field"] and text.words["organisation_noun"].isdisjoint(others)


def _may_be_in_remit(text: Stretch, position: int, post: Node, preposition: Node | None) -> bool:
    node = text.nodes[position]
    if is_person(node) or is_date(node):
        return False
    if node.word == ",":  # "head of sales, marketing and design", "Director, Sales at"
        return _is_formal(text, post) and text.fits(position + 1, lambda after: _is_formal(text, after))
    if text.has(position, "definite_article"):
        return preposition is not None and preposition.index == position - 1
    if is_verb(node):  # "head of gaming"
        is_after_link = text.fits(position - 1, lambda before: before.tag in ("IN", "CC"))
        return preposition is not None and (node.dep == "amod" or (node.tag == "VBG" and is_after_link))
    is_someone = text.nouns.describes_person(node) and node.dep == "pobj" and not _is_formal(text, node)
    return (node.tag[:2] in _WORD_TAGS or node.word in "-/&") and not is_someone


def _is_formal(text: Stretch, node: Node) -> bool:
    return text.sentence.words[node.first][0].isupper()
