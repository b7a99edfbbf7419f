"""Lists of relatives, which parsers get wrong: "a son, Bo of Dayton; and two daughters, Ann and Eva"."""

from collections.abc import Iterator

from kbpie.annotate.syntax.noun_phrases import enclosing
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import (
    AUXILIARIES,
    NOUN,
    NUMERIC,
    OF,
    is_nominal,
    is_person,
    is_possessor,
    is_pronoun,
    is_verb,
    may_be_person,
)
from kbpie.annotate.text import SUBJECTS, Node, Sentence

_MARKS = (",", ":", "-")
_DESCRIBING = frozenset(("TITLE", "NATIONALITY", "STATED_AGE"))
_ASIDES = _DESCRIBING | {"AGE", "DATE", "PLACE"}
_LONGEST_ASIDE = 8
_LONGEST_OPENING = 4


def repair_relatives(text: Stretch) -> None:
    """Put each name in apposition to its word of kinship, going by the order of words."""
    nodes = _unbracketed(text.sentence) if text.positions("$relative") else []
    earlier: list[Node] = []
    for position, kin in enumerate(nodes):
        if kin.lemma in text.lemmas["relative"] and not text.ends_in(kin.word, "kin_verb_ending"):
            _share(text, kin, nodes[:position])
            _skip_description(text, kin)
            if names := _names(text, kin, nodes[position + 1 :]):
                _attach(text, kin, names)
            else:
                _restore_holder(kin, nodes[position + 1 :])
                _join_other_parent(text, kin, nodes)
            _coordinate(text, kin, nodes[:position], earlier)
            # The next item of a list is no description of the last.
            if kin.dep == "appos" and kin.head in earlier and (names or not _has_holder(kin)):
                kin.dep = "conj"
            elif (
                earlier
                and kin.dep == "appos"
                and kin.head
                and is_pronoun(kin.head)
                and _opens_item(kin, nodes)
            ):
                kin.reattach(earlier[0], "conj")
            earlier += [kin, *names]


def _opens_item(kin: Node, nodes: list[Node]) -> bool:
    return any(node.word == ";" and 0 < kin.index - node.index <= _LONGEST_OPENING for node in nodes)


def _share(text: Stretch, kin: Node, before: list[Node]) -> None:
    """In "Ann and Bo's son was born", he is the son of both, and it is not Ann who was born."""
    first, second = kin.head, kin.child("poss")
    if kin.dep != "conj" or first is None or second is None or not (first.mention and second.mention):
        return
    is_pair = second.index == first.index + 2 and first in before and is_person(first) and is_person(second)
    verb = first.head and first.dep in SUBJECTS and (first.head.child(*AUXILIARIES) or first.head)
    is_singular = bool(verb and (verb.tag == "VBZ" or verb.word in text.words["singular_past"]))
    is_family = len(first.mention.words) == 1 and len(second.mention.words) > 1
    if is_pair and (is_singular or is_family or first.mention.words[-1] == second.mention.words[-1]):
        kin.reattach(first.head, first.dep)
        first.reattach(kin, "poss")
        for child in [child for child in first.children if child.index > kin.index]:
            child.reattach(kin, child.dep)


def _skip_description(text: Stretch, kin: Node) -> None:
    """In "Bo, founder of a paper, son of Ann" it is not the paper that is a son."""
    noun = kin.head
    if kin.dep == "appos" and noun and noun.dep == "pobj" and _holder(kin):
        person = next(filter(is_person, enclosing(noun)), None)
        if person and not may_be_person(noun) and not text.nouns.describes_person(noun):
            kin.reattach(person, "appos")


def _coordinate(text: Stretch, kin: Node, before: list[Node], earlier: list[Node]) -> None:
    """List a relative after "and" with the last one or its holder: "the son of Bo and his wife"."""
    first = next(
        (node for node in reversed(earlier) if node.lemma in text.lemmas["relative"] and _holder(node)), None
    )
    if (
        first is None
        or kin.dep in SUBJECTS
        or text.words["list_conjunction"].isdisjoint(node.word for node in before[-3:])
    ):
        return
    holder = _holder(first)
    if holder and kin.child("poss") and kin.lemma in text.lemmas["spouse"]:
        if not any(map(is_verb, before[before.index(first) :])):
            kin.reattach(holder, "conj")
    elif _holder(kin) and not kin.child("appos"):
        kin.reattach(first, "conj")


def _join_other_parent(text: Stretch, kin: Node, nodes: list[Node]) -> None:
    """List the second parent with the first: "the son of Ann and the late Bo"."""
    first = _holder(kin)
    if first is None or first not in nodes or kin.lemma not in text.lemmas["child"]:
        return
    rest = [
        node for node in nodes[nodes.index(first) + 1 :] if node.word not in text.words["name_introducer"]
    ]
    is_listed = (
        len(rest) > 1
        and rest[0].word in text.words["list_conjunction"]
        and is_person(rest[1])
        and is_person(first)
    )
    if is_listed and rest[1].dep not in SUBJECTS and kin.dep != "appos":
        rest[1].reattach(first, "conj")


def _names(text: Stretch, kin: Node, following: list[Node]) -> list[Node]:
    if kin.word[0].isupper() and kin.index and not kin.child("poss"):
        return []
    start = _skip_introduction(text, following)
    if start == len(following) or not may_be_person(following[start]) or is_possessor(following, start):
        return []
    name = following[start]
    if _is_plural(text, kin):
        return [name, *_further_names(text, following[start + 1 :])]
    # "Like his father, Bo is a lawyer."
    opens_clause = following[0].word == "," and name.dep in SUBJECTS and kin.head is not name
    is_closed = start + 1 == len(following) or following[start + 1].word in (*_MARKS, ".", ";", OF)
    return [] if opens_clause and not is_closed else [name]


def _skip_introduction(text: Stretch, following: list[Node]) -> int:
    """Where the name may start, after words such as "of 40 years", a comma and "the actress"."""
    position = 0
    for index, node in enumerate(following[:_LONGEST_ASIDE]):
        if node.word in _MARKS:
            position = index + 1
            break
        if node.word not in text.words["kin_aside"] and NUMERIC.isdisjoint(node.keys):
            break
    while position < len(following) and (
        following[position].word in text.words["name_introducer"]
        or not _DESCRIBING.isdisjoint(following[position].keys)
    ):
        position += 1
    return position


def _further_names(text: Stretch, following: list[Node]) -> Iterator[Node]:
    """The rest of a list, without what is said of each: "Ann, 12, Bo of Dayton and his wife, Eva, and Cy"."""
    is_last = is_in_law = False
    for position, node in enumerate(following):
        before = following[position - 1].word if position else ""
        is_joined = before in (",", ";") or before in text.words["list_conjunction"]
        if node.is_name and is_joined and _may_be_listed(node, is_last):
            if is_possessor(following, position):
                return
            if not is_in_law:
                yield node
                is_last = before in text.words["list_conjunction"]
            is_in_law = False
        elif node.word in text.words["in_law_word"]:
            is_in_law = True
        elif is_in_law and node.is_name:
            is_in_law = False
        elif not _is_aside(text, node, before):
            return
        if is_last and node.word in (",", ";") and not _continues(following, position):
            return


def _is_aside(text: Stretch, node: Node, before: str) -> bool:
    return (
        node.word in (",", ";")
        or node.word in text.words["list_filler"]
        or not _ASIDES.isdisjoint(node.keys)
        or (node.is_name and before == OF)
    )


def _holder(kin: Node) -> Node | None:
    """Whose relative it is, where a preposition says so: "the son of Bo"."""
    holder = next((child.child("pobj") for child in kin.children if child.word == OF), None)
    return holder if holder and "DURATION" not in holder.keys else None  # "his wife of 50 years"


def _has_holder(kin: Node) -> bool:
    """True if the phrase says whose relative it is: "the mother of his sons", "Bo's cousin"."""
    owner = kin.child("poss")
    return _holder(kin) is not None or (owner is not None and owner.is_name)


def _unbracketed(sentence: Sentence) -> list[Node]:
    kept, depth = [], 0
    for node in sentence.nodes:
        depth += node.word == "("
        if not depth:
            kept.append(node)
        depth -= depth > 0 and node.word == ")"
    return kept


def _is_plural(text: Stretch, kin: Node) -> bool:
    return any(text.ends_in(word, "plural_kin_ending") for word in text.sentence.lowers[kin.first : kin.last])


def _may_be_listed(node: Node, is_last: bool) -> bool:
    return may_be_person(node) and not (is_last and node.dep in SUBJECTS)


def _continues(following: list[Node], position: int) -> bool:
    """After "Ann and Bo, both of Dayton," a list of survivors may still go on."""
    return position + 1 < len(following) and not following[position + 1].is_name


def _restore_holder(kin: Node, following: list[Node]) -> None:
    """In "the widow of the opposition lawmaker Bo Park", Bo is not the widow."""
    if following and following[0].word == OF:
        for node in following[1:_LONGEST_ASIDE]:
            if is_person(node) and node.head is kin and node.dep == "appos":
                node.reattach(following[0], "pobj")
            if is_person(node) or not node.word[0].isalpha() or not NUMERIC.isdisjoint(node.keys):
                return


def _attach(text: Stretch, kin: Node, names: list[Node]) -> None:
    """Each name hangs on `kin` directly, and what the parser had listed after a name now follows `kin`."""
    if len(names) == 1 and kin.head is names[0] and kin.dep == "appos" and not names[0].child("conj"):
        return
    kin.keys |= NOUN
    kin.tag = kin.tag if is_nominal(kin) else "NN"
    for name in names:
        if name in kin.ancestors():
            kin.reattach(name.head, name.dep)
        name.reattach(kin, "appos")
    is_owned = kin.child("poss") is not None
    for holder in (kin, *names):
        for child in list(holder.children):
            is_later_name = child.is_name and child.dep == "appos" and child.index > names[-1].index
            if child.word in text.words["list_summary"] and child.index > names[0].index:
                child.dep = "dep"  # "both of Lyon" names nobody
            elif child not in names and (child.dep == "conj" or is_later_name):
                child.reattach(kin, "conj")
            elif holder is not kin and child.dep == "poss" and not is_owned:
                child.reattach(kin, "poss")
