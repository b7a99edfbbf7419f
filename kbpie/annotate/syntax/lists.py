"""Lists of names, read by word order: who has which title, and what the examples after "including" are of."""

from kbpie.annotate.syntax.posts import joint, post_at
from kbpie.annotate.syntax.stretch import Stretch, at
from kbpie.annotate.syntax.tags import is_person, may_be_organisation, may_be_person
from kbpie.annotate.text import Node
from kbpie.annotate.trace import Step

_EXAMPLES_REACH = 25
_DESCRIPTION_REACH = 35


def _listed(text: Stretch, position: int) -> list[int]:
    """The positions of the names in a list that starts here, or of the one name if there is no list."""
    found = [position]
    fits = may_be_person if is_person(text.nodes[position]) else may_be_organisation
    while joining := _name_joint(text, found[-1]):
        following = joining.stop + text.has(joining.stop, "definite_article")
        if not text.fits(following, lambda node: node.is_name and fits(node)):
            break
        found.append(following)
        if text.word(joining[-1]) not in (",", ";"):
            return found
    return found[:1]


def _name_joint(text: Stretch, name: int) -> range:
    position = text.past_bracket(text.after(name))
    is_parted = text.word(position) == ";" and not is_person(text.nodes[name])
    return joint(text, position) or range(position, position + is_parted)


def _share_title_before(text: Stretch, position: int) -> None:
    title = text.nodes[position]
    if text.looks_plural(title) and text.fits(position + 1, is_person):
        first, *others = _listed(text, position + 1)
        for other in others:
            text.pin(text.nodes[other], text.nodes[first], "conj")


def _shorten_list(text: Stretch, position: int) -> None:
    """The first and the last name stay, since the words around the list may belong to either."""
    first, *others = listed = _listed(text, position)
    is_inside = position > 0 and text.word(position - 1) != "," and text.nodes[position] not in text.hidden
    if len(listed) > 2 and is_inside and text.hidden.isdisjoint(text.nodes[first : listed[-1] + 1]):
        for name, other in zip(listed, others, strict=False):
            joining = _name_joint(text, name)
            text.hidden.update(text.nodes[joining.start : other if other != others[-1] else joining[-1]])
        for other in others[:-1]:
            text.hide(text.nodes[other], text.nodes[first], "conj", "NNP")
        text.pin(text.nodes[others[-1]], text.nodes[first], "conj")


def _list_described(text: Stretch, position: int) -> None:
    """The next item opens after a semicolon or a conjunction, and has a description too."""
    if not _is_described(text, position):
        return
    for item in range(position + 3, min(position + _DESCRIPTION_REACH, len(text.nodes))):
        if text.fits(item, _is_body) and _opens_item(text, item) and _is_described(text, item):
            text.pin(text.nodes[item], text.nodes[position], "conj")
            return
        if text.word(item - 2) == ";" and not text.has(item - 1, "list_conjunction"):
            return


def _is_described(text: Stretch, name: int) -> bool:
    comma = text.past_bracket(text.after(name))
    if not text.fits(name, _is_body) or text.word(comma) != ",":
        return False
    return text.has(comma + 1, "description_opener") or text.fits(
        comma + 1, lambda noun: noun.lemma in text.lemmas["organisation_noun"]
    )


def _opens_item(text: Stretch, name: int) -> bool:
    before = name - 1 - text.has(name - 1, "definite_article")
    is_last = text.has(before, "list_conjunction") and text.word(before - 1) in (",", ";")
    return is_last or text.word(before) == ";" or (text.word(before) == "," and text.has(name + 2, "article"))


def _pair_name_and_title(text: Stretch, position: int) -> None:
    """A bare title is the name's. So is one between two names, where the second has a title after it too."""
    comma = text.after(position)
    title = post_at(text, comma + 1) if text.word(comma) == "," else 0
    if not title or text.nodes[title].head:
        return
    if not any(text.has(at, "article") or text.has(at, "possessive_pronoun") for at in range(comma, title)):
        text.pin(text.nodes[title], text.nodes[position], "appos")
    later = (other for other in text.positions("PER") if other > title)
    if (other := next(later, 0)) and _opens_pair(text, other):
        text.pin(text.nodes[title], text.nodes[position], "appos")
        text.pin(text.nodes[other], text.nodes[position], "conj")
        if text.word(text.after(other)) == "," and (own := post_at(text, text.after(other) + 1)):
            text.pin(text.nodes[own], text.nodes[other], "appos")


def _opens_pair(text: Stretch, name: int) -> bool:
    before, comma = text.before(name), text.after(name)
    is_listed = text.word(before) in (",", ";") or text.has(before, "list_conjunction")
    return is_listed and text.word(comma) == "," and post_at(text, comma + 1) > 0


def _pair_appointees(text: Stretch, position: int) -> None:
    verbs = [verb for verb in text.positions("$appointing_verb") if verb < position]
    marker = text.after(position)
    if verbs and text.has(text.before(position), "list_conjunction") and text.has(marker, "role_preposition"):
        earlier = [at for at in range(verbs[-1], position) if text.has(at, "role_preposition")]
        if earlier and (title := post_at(text, marker + 1)):
            text.pin(text.nodes[position], text.nodes[verbs[-1]], "dobj")
            text.pin(text.nodes[marker], text.nodes[verbs[-1]], "prep")
            text.pin(text.nodes[title], text.nodes[marker], "pobj")


def _attach_examples(text: Stretch, position: int) -> None:
    """Titles are examples of the last word for posts, and names of the last word for organisations."""
    marker, start = text.nodes[position], position + 1
    if marker.word not in text.words["example_word"] or marker.head:
        return
    while (
        text.has(start, "post_adverb")
        or text.has(start, "role_preposition")
        or text.has(start, "role_gerund")
    ):
        start += 1
    if example := post_at(text, start):
        kinds = "post_noun"
    elif text.fits(example := start + text.has(start, "definite_article"), _is_body):
        kinds = "organisation_noun"
    else:
        return
    earlier = reversed(text.nodes[max(position - _EXAMPLES_REACH, 0) : position])
    if noun := next(
        (node for node in earlier if node.lemma in text.lemmas[kinds] and text.looks_plural(node)), None
    ):
        marker.word = text.stand_in("example_word")
        text.hidden.update(node for node in text.nodes[position + 1 : start])
        text.pin(marker, noun, "prep")
        text.pin(text.nodes[example], marker, "pobj")


def _is_body(node: Node) -> bool:
    return node.is_name and may_be_organisation(node)


LIST_MASKS: list[Step[[Stretch]]] = [
    Step("list-of-organisations", "a long list of names is read as two", at("ORG", _shorten_list)),
    Step(
        "described-organisations",
        '"Acme, a mill; Bolt, a bank; and Cog, a mine" is one list',
        at("ORG|?ORG", _list_described),
    ),
    Step(
        "one-title-for-several",
        'each name in "Judges Lee, Park and Voss" has the title',
        at("TITLE", _share_title_before),
    ),
    Step(
        "names-with-titles",
        'in "Ann, Mayor, Bo, Clerk" each title follows its holder',
        at("PER", _pair_name_and_title),
    ),
    Step(
        "further-appointee",
        'the verb of "named Ann as chair and Bo as clerk" has both',
        at("PER", _pair_appointees),
    ),
    Step(
        "examples",
        'what follows "including" or "such as" goes with a noun of its kind',
        at("$example_word", _attach_examples),
    ),
]
