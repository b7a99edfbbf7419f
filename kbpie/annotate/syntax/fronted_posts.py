"""A post with its employer, before the name of its holder: "Director of Acme Ann Lee said"."""

from kbpie.annotate.syntax.beside_names import qualifies
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import OF, is_date, is_organisation, is_person, is_title
from kbpie.annotate.text import Node

_LONGEST_POST = 14
_MOST_MODIFIERS = 3


def hide_post_before(text: Stretch, position: int) -> None:
    nodes, end = text.nodes, position
    while text.fits(end - 1, lambda node: is_title(node) and not text.lemmas["style"].isdisjoint(node.keys)):
        end -= 1
    if end < 3 or not _may_name_body(text, end - 1) or text.has(end - 1, "body_link"):
        return
    first = _title_before(text, end)
    if first is None or text.has(first - 1, "role_preposition"):
        return
    title = nodes[first].head if nodes[first].dep == "conj" else nodes[first]
    link = text.after(first)
    bodies = [node for node in nodes[link + 1 : end] if node.mention]
    is_placed = text.has(link, "remit_preposition") and bodies and is_organisation(bodies[0])
    is_post = text.word(link) == OF or (end == position and text.has(link, "post_preposition")) or is_placed
    if title and is_post and link < end - 1 and text.hidden.isdisjoint([title, *nodes[link:end]]):
        text.hidden.update(nodes[first:end])
        text.hide(title, nodes[position], "appos", "NN")
        text.hide(nodes[link], title, "prep", "IN")
        for body in bodies:
            text.hide(body, nodes[link], "pobj", "NNP")
        for style in nodes[end:position]:
            text.hide(style, nodes[position], "appos", "NN")


def _title_before(text: Stretch, end: int) -> int | None:
    """The title whose employer's name runs up to here."""
    first = end - 1
    while first > max(end - _LONGEST_POST, 0) and _may_name_body(text, first):
        first -= 1
    if text.word(first + 1) == ")" and text.nodes[first] in text.hidden and first > 1:  # "Treasurer (CFO)"
        first -= 2
    return first if is_title(text.nodes[first]) else None


def _is_superior(text: Stretch, position: int) -> bool:
    """True of the second title in "Adviser to the President Ann Lee", if no earlier name has the first."""
    if not (text.has(position - 1, "definite_article") and text.has(position - 2, "infinitive_marker")):
        return False
    is_taken = text.word(position - 4) == "," and text.fits(text.before(position - 4), is_person)
    is_taken = (
        is_taken or text.has(position - 4, "indefinite_article") or text.has(position - 4, "before_predicate")
    )
    return text.fits(position - 3, is_title) and not is_taken


def _may_name_body(text: Stretch, position: int) -> bool:
    node = text.nodes[position]
    if is_title(node):
        return _is_superior(text, position)
    if node.mention:
        return qualifies(text, node) or (node.is_name and not is_person(node))
    is_kind = node.lemma in text.lemmas["organisation_noun"] and text.has(position - 1, "definite_article")
    return node.word.istitle() or is_kind or text.has(position, "body_link") or node.word == ")"


def attach_post_before_comma(text: Stretch, position: int) -> None:
    """Many writers put a comma before the name and none after it, and the parser misses the apposition."""
    comma = text.before(position)
    if text.word(comma) != "," or not _is_before_verb(text, position):
        return
    end = comma
    start = _start_of_phrase(text, end)
    if text.fits(start + text.has(start, "definite_article"), is_organisation) and not _title_in(
        text, start, end
    ):
        start = _start_of_phrase(text, end := start - 1)  # "Director, Acme, Ann Lee said"
    title = _title_in(text, start, end)
    if (
        title is None
        or title.head
        or text.looks_plural(title)
        or text.fits(text.before(start - 1), is_person)
    ):
        return
    rest = range(title.index + 1, comma)
    if all(_may_name_body(text, at) or text.nodes[at] in text.hidden or at == end for at in rest):
        text.hidden.add(text.nodes[comma])
        text.set_apart(text.nodes[start:comma])
        text.pin(title, text.nodes[position], "appos")


def _is_before_verb(text: Stretch, name: int) -> bool:
    """The name opens a clause that says something more than "Ann Lee said"."""
    verb = name + 1 + 2 * (text.has(name + 1, "time_preposition") and text.fits(name + 2, is_date))
    verb += text.fits(verb, is_date)
    is_word = (
        text.word(verb).islower() and not text.has(verb, "preposition") and not text.has(verb, "conjunction")
    )
    return is_word and not text.fits(verb, is_title) and verb + 2 < len(text.nodes)


def _start_of_phrase(text: Stretch, end: int) -> int:
    start = end
    while start > 0 and (text.word(start - 1) != "," or text.nodes[start - 1] in text.hidden):
        start -= 1
    return start


def _title_in(text: Stretch, start: int, end: int) -> Node | None:
    """The title that heads the phrase between these positions."""
    start += text.has(start, "definite_article")
    for node in text.nodes[max(start, 0) : max(min(start + _MOST_MODIFIERS, end), 0)]:
        if is_title(node):
            return node
        if not qualifies(text, node) and not text.has(node.index, "former_word"):
            break
    return None


def pin_name_to_aide(text: Stretch, position: int) -> None:
    """In "a spokesman for the mayor, Bo Park, said" the name is the spokesman's."""
    if (
        text.word(position - 1) != ","
        or text.word(position + 1) != ","
        or not text.fits(position - 2, is_title)
    ):
        return
    article = position - 3
    while text.fits(article, lambda node: qualifies(text, node)) or text.has(article, "province_noun"):
        article -= 1
    if (
        not (text.has(article, "definite_article") and text.has(article - 1, "post_preposition"))
        or article < 2
    ):
        return
    aide, name = text.nodes[article - 2], text.nodes[position]
    is_wife = (
        aide.lemma in text.lemmas["wife_noun"]
        and text.sentence.lowers[name.first] in text.words["female_honorific"]
    )
    start = _start_of_phrase(text, aide.index)
    is_free = aide.index - start < _MOST_MODIFIERS and not text.fits(text.before(start - 1), is_person)
    if is_free and (is_wife or not aide.keys.isdisjoint(text.lemmas["aide_noun"])):
        text.pin(name, aide, "appos")


def pin_title_after(text: Stretch, position: int) -> None:
    """A speaker's post may follow the full name with no comma."""
    name, after = text.nodes[position], position + 1
    is_speaker = text.fits(position - 1, lambda node: node.lemma in text.lemmas["speech_verb"])
    if not (is_speaker and name.last > name.first + 1 and text.fits(after, is_title)):
        return
    following = text.after(after)
    if text.has(following, "employer_link") and text.nodes[after] not in text.hidden:
        text.pin(text.nodes[after], name, "appos")
