"""Repairs for a list of posts or of employers that the parser broke off."""

from kbpie.annotate.syntax.noun_phrases import enclosing, first_conjunct, has_own_name
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import LOOSE, is_date, is_organisation, is_plural, is_verb
from kbpie.annotate.text import Node


def list_further_post(part: Stretch, position: int) -> None:
    post = part.nodes[position]
    body = post.head
    if not (body and body.is_name and is_organisation(body) and body.index < post.index and _has_body(post)):
        return
    earlier = next((above for above in enclosing(body) if part.nouns.describes_person(above)), None)
    if earlier is None or first_conjunct(earlier).dep not in ("attr", "appos") or has_own_name(post):
        return
    if post.dep == "conj":
        is_other = any(child.word == "," for child in body.children) and post.child("det") is not None
        is_further = not is_plural(post) and not (is_other and earlier.dep == "appos")
    else:  # a firm too may be "a member of the Bolt Group"
        is_firm = part.nouns.describes(post, body) and earlier.lemma not in part.lemmas["belonging_noun"]
        is_further = post.dep == "appos" and not is_firm
    if is_further:
        post.reattach(earlier, "conj")


def _has_body(post: Node) -> bool:
    objects = (child.child("pobj") for child in post.children if child.dep == "prep")
    return post.child("poss") is not None or any(name and is_organisation(name) for name in objects)


def list_bodies(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    joint = position - 1 - part.has(position - 1, "definite_article")
    is_closing = part.has(joint, "list_conjunction")
    if name.dep not in LOOSE or name.head is None or is_organisation(name.head) or is_plural(name.head):
        return
    if is_closing and is_date(name.head):  # "of Acme since 2001 and Bolt"
        before = [node for node in part.nodes[:joint] if node.is_name or is_verb(node)]
    # With no "and" or "the", "Acme, Paint Division" is one body.
    elif is_closing or (part.word(joint) == "," and joint < position - 1):
        is_item = part.word(position + 1) in (",", ".") and not name.child("appos")
        before = [node for node in part.nodes[:joint] if is_item and node.word != ","]
    else:
        return
    if before and is_organisation(before[-1]) and first_conjunct(before[-1]).dep == "pobj":
        name.reattach(before[-1], "conj")
