"""The phrase that says where an organisation is from and what it is: "the Dutch frozen food maker Acme".

The parser seldom finds the head of so many nouns, so it reads only "the Acme", or "Acme, a Dutch maker".
"""

from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import is_organisation, is_person, is_place, is_title, may_be_organisation
from kbpie.annotate.text import Node

_LONGEST_KIND = 10
_LONGEST_OPENING = 4
"""Words between "Acme," and the place, as in "a fast-growing, privately held"."""


def hide_site(text: Stretch, position: int) -> None:
    """The hyphen of "a Boston-based firm" is often left out."""
    is_modifier = text.has(position + 1, "siting_verb") and _is_modifier(text, position + 2)
    if is_modifier and not text.has(position - 1, "locative"):
        text.nodes[position + 1].word = text.stand_in("participle_before_noun")
        text.hide(text.nodes[position], text.nodes[position + 1], "site", "NNP")


def hide_modifiers_of_kind(text: Stretch, position: int) -> None:
    place = text.nodes[position]
    marker = place.head if place.dep == "site" else place
    if marker is None or marker in text.hidden or not text.positions("$organisation_noun|$loose_kind"):
        return
    is_owner = text.word(marker.index + 1) == "'s"
    first = text.after(marker.index + is_owner)
    if (kind := _kind_from(text, first)) is None:
        return
    modifiers = [node for node in text.nodes[first : kind.index] if node not in text.hidden]
    is_named = (
        text.fits(kind.index + 1, _is_organisation_name) and text.nodes[kind.index + 1] not in text.hidden
    )
    if is_named and (any(node.is_name for node in modifiers) or _is_subject(text, place, is_owner)):
        return
    if not (is_named or _follows_name(text, position)):
        return
    for node in modifiers:
        if node.word[0].isalnum() and not text.has(node.index, "list_conjunction"):
            text.hide(node, kind, "compound" if node.mention else "amod", "NNP" if node.is_name else "NN")
        text.hidden.add(node)
    dep = "poss" if is_owner else "compound" if is_place(marker) else "amod"
    if not is_named:
        text.pin(marker, kind, dep)
        return
    text.hide(kind, text.nodes[kind.index + 1], "appos", "NN")
    text.hide(marker, kind, dep, "VBN" if marker is not place else "NNP" if is_place(place) else "JJ")
    if is_owner:
        text.hide(text.nodes[marker.index + 1], marker, "case", "POS")


def _kind_from(text: Stretch, first: int) -> Node | None:
    """The word for an organisation that ends the run of modifiers starting here."""
    position = first
    while position < min(first + _LONGEST_KIND, len(text.nodes)):
        node, following = text.nodes[position], text.after(position)
        if text.has(position, "loose_kind") and text.fits(position + 1, is_organisation):
            return node
        if _is_kind(text, position) and _ends_phrase(text, following):
            return None if text.looks_plural(node) or text.word(following) == "'s" else node
        is_link = node.word in (",", "/", "-") or text.has(position, "list_conjunction")
        if is_link and node.word != "-" and (position == first or is_title(text.nodes[position - 1])):
            return None  # "an Irish actor and producer"
        if not (is_link or _is_modifier(text, position)):
            return None
        position = following
    return None


def _is_kind(text: Stretch, position: int) -> bool:
    kinds = text.lemmas["organisation_noun"]
    return text.fits(position, lambda node: node.word.islower() and not node.keys.isdisjoint(kinds))


def _ends_phrase(text: Stretch, position: int) -> bool:
    if not _is_modifier(text, position) or text.nodes[position].is_name:
        return not (text.word(position) == "-" and text.sentence.is_hyphen(text.nodes[position].first))
    return text.ends_in(text.word(position), "gerund_ending") and not _is_kind(text, position + 1)


def _is_modifier(text: Stretch, position: int) -> bool:
    word = text.word(position)
    if not word[:1].isalnum() or is_person(text.nodes[position]):
        return False
    is_past = (
        text.ends_in(word, "past_ending") and not text.has(position, "trade_participle") and "-" not in word
    )
    return not (is_past or text.has(position, "function_word") or text.has(position, "after_clause_subject"))


def _is_organisation_name(node: Node) -> bool:
    return node.is_name and may_be_organisation(node) and not is_person(node) and not is_place(node)


def _is_subject(text: Stretch, place: Node, is_owner: bool) -> bool:
    """A verb may follow a bare place: "Peru fines airline Acme"."""
    is_bare = is_place(place) and place.dep != "site" and not is_owner
    return (
        is_bare and not text.has(place.index - 1, "article") and text.fits(place.index + 1, text.looks_plural)
    )


def _follows_name(text: Stretch, position: int) -> bool:
    """True of the place in "Acme, a big Dutch maker" and "Acme is Peru's largest bank"."""
    for _ in range(_LONGEST_OPENING):
        position = text.before(position)
        if (
            not (text.has(position, "article") or _is_modifier(text, position))
            or text.nodes[position].is_name
        ):
            break
    is_linked = text.has(position, "describing_link")
    return is_linked and (text.word(position - 1) == ")" or text.fits(position - 1, may_be_organisation))
