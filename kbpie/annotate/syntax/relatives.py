"""Lists of relatives, which parsers get wrong: "a son, Bo of Dayton; and two daughters, Ann and Eva"."""

from collections.abc import Iterator
from dataclasses import replace

from kbpie.annotate.coreference.salience import SUBJECTS, Salience, entity_of, linked
from kbpie.annotate.english import English
from kbpie.annotate.syntax.graph import link
from kbpie.annotate.syntax.tree import is_verb
from kbpie.annotate.text import Mention, Node, Sentence

_MARKS = (",", ":", "-")
_DESCRIBING = frozenset(("TITLE", "NATIONALITY", "STATED_AGE"))
_ASIDES = _DESCRIBING | {"AGE", "DATE", "PLACE"}
_NUMERIC = frozenset(("NUMBER", "DURATION"))
_PERSON = frozenset(("PER",))
_LONGEST_ASIDE = 8


class RelativeNames:
    """Puts each name in apposition to its word of kinship, going by the order of words."""

    def __init__(self, english: English) -> None:
        self._is = english.words
        self._kin, self._spouse = english.lemmas["relative"], english.lemmas["spouse"]
        self._child = english.lemmas["child"]

    def repair(self, sentence: Sentence) -> None:
        nodes = [] if all(node.lemma not in self._kin for node in sentence.nodes) else _unbracketed(sentence)
        earlier: list[Node] = []
        for position, kin in enumerate(nodes):
            if kin.lemma in self._kin and not kin.word.endswith(("ed", "ering")):
                if names := self._names(sentence, kin, nodes[position + 1 :]):
                    _attach(kin, names)
                else:
                    _restore_holder(kin, nodes[position + 1 :])
                    self._join_other_parent(kin, nodes)
                self._coordinate(kin, nodes[:position], earlier)
                # The next item of a list is no description of the last.
                if kin.dep == "appos" and kin.head in earlier and (names or not _has_holder(kin)):
                    kin.dep = "conj"
                earlier += [kin, *names]

    def _coordinate(self, kin: Node, before: list[Node], earlier: list[Node]) -> None:
        """ "the son of Bo and his wife", "the son of Bo and a nephew of Cy"."""
        first = next((node for node in reversed(earlier) if node.lemma in self._kin and _holder(node)), None)
        if first is None or kin.dep in SUBJECTS or "and" not in [node.word for node in before[-3:]]:
            return
        holder = _holder(first)
        if holder and kin.child("poss") and kin.lemma in self._spouse:
            if not any(map(is_verb, before[before.index(first) :])):
                kin.reattach(holder, "conj")
        elif _holder(kin) and not kin.child("appos"):
            kin.reattach(first, "conj")

    def _join_other_parent(self, kin: Node, nodes: list[Node]) -> None:
        """ "the son of Ann and the late Bo"."""
        first = _holder(kin)
        if first is None or first not in nodes or kin.lemma not in self._child:
            return
        rest = [
            node for node in nodes[nodes.index(first) + 1 :] if node.word not in self._is["name_introducer"]
        ]
        is_listed = len(rest) > 1 and rest[0].word == "and" and "PER" in rest[1].keys & first.keys
        if is_listed and rest[1].dep not in SUBJECTS and kin.dep != "appos":
            rest[1].reattach(first, "conj")

    def _names(self, sentence: Sentence, kin: Node, following: list[Node]) -> list[Node]:
        if kin.word[0].isupper() and kin.index and not kin.child("poss"):
            return []
        start = self._skip_introduction(following)
        if start == len(following) or not _may_be_person(following[start]) or _owns(following, start):
            return []
        name = following[start]
        if _is_plural(sentence, kin):
            return [name, *self._further_names(following[start + 1 :])]
        # "Like his father, Bo is a lawyer."
        opens_clause = following[0].word == "," and name.dep in SUBJECTS and kin.head is not name
        is_closed = start + 1 == len(following) or following[start + 1].word in (*_MARKS, ".", ";", "of")
        return [] if opens_clause and not is_closed else [name]

    def _skip_introduction(self, following: list[Node]) -> int:
        """Over "of 40 years", a comma, and "the actress"."""
        position = 0
        for index, node in enumerate(following[:_LONGEST_ASIDE]):
            if node.word in _MARKS:
                position = index + 1
                break
            if node.word not in self._is["kin_aside"] and _NUMERIC.isdisjoint(node.keys):
                break
        while position < len(following) and (
            following[position].word in self._is["name_introducer"]
            or not _DESCRIBING.isdisjoint(following[position].keys)
        ):
            position += 1
        return position

    def _further_names(self, following: list[Node]) -> Iterator[Node]:
        """Without what is said of each: "Ann, 12, Bo of Dayton and his wife, Eva, and Cy"."""
        is_last = is_in_law = False
        for position, node in enumerate(following):
            before = following[position - 1].word if position else ""
            if node.is_name and before in (",", ";", "and", "&") and _may_be_listed(node, is_last):
                if _owns(following, position):
                    return
                if not is_in_law:
                    yield node
                    is_last = before in ("and", "&")
                is_in_law = False
            elif node.word in self._is["in_law_word"]:
                is_in_law = True
            elif is_in_law and node.is_name:
                is_in_law = False
            elif not self._is_aside(node, before):
                return
            if is_last and node.word in (",", ";") and not _continues(following, position):
                return

    def _is_aside(self, node: Node, before: str) -> bool:
        return (
            node.word in (",", ";")
            or node.word in self._is["list_filler"]
            or not _ASIDES.isdisjoint(node.keys)
            or (node.is_name and before == "of")
        )


class RelativeOwners:
    """Says whose relative "a son, Bo" is, by an `of` edge to a node that no word spells."""

    def __init__(self, english: English, salience: Salience) -> None:
        self._lemmas = english.lemmas
        self._salience = salience

    def supply(self, sentence: Sentence) -> None:
        for kin in sentence.nodes:
            if kin.lemma not in self._lemmas["relative"]:
                continue
            if owner := self._owner(sentence, kin) if self._lacks_owner(kin) else self._mourned(kin):
                link("of", kin, Node(kin.index, kin.first, kin.last, owner.text, "", _PERSON, referent=owner))

    def _mourned(self, kin: Node) -> Mention | None:
        """In an obituary, "Eva Diaz, a niece, said" is of the person who died."""
        deceased, article = self._salience.deceased, kin.child("det")
        if deceased is None or kin.dep != "appos" or article is None or article.lemma not in ("a", "an"):
            return None
        is_bare = not kin.child("prep") and kin.lemma not in self._lemmas["anyones_relative"]
        return _less_sure(self._salience.latest.get(deceased), 0.85) if is_bare else None

    def _lacks_owner(self, kin: Node) -> bool:
        return (
            not kin.child("poss")
            and (kin.word.islower() or (kin.index == 0 and kin.lemma not in self._lemmas["religious_kin"]))
            and any(name.is_name and name.index > kin.index for name in linked(kin, "is"))
            and not any(edge.label == "of" and edge.via and _is_someone(edge.child) for edge in kin.out)
        )

    def _owner(self, sentence: Sentence, kin: Node) -> Mention | None:
        before = sentence.nodes[: kin.index]
        for node in reversed(before):
            if node.lemma in self._lemmas["surviving_verb"]:
                return _person(node, "object", kin) or _less_sure(sentence.topics.get("PER"), 0.9)
            if node.lemma in self._lemmas["survivor_noun"]:
                return _person(node, "of", kin) or _less_sure(sentence.topics.get("PER"), 0.95)
            governs = node.lemma in self._lemmas["family_verb"] and node in kin.ancestors()
            if governs and (owner := _person(node, "subject", kin)):
                return self._with_spouse(node, owner)
        if any(child.word.lower() == "the" for child in kin.children) or kin.dep == "attr":
            return None
        own_names = {entity_of(name) for name in linked(kin, "is")}
        people = [node for node in before if entity_of(node, "PER") not in (None, *own_names)]
        is_indefinite = kin.child("det", "nummod") is not None
        is_mutual = kin.tag == "NNS" and kin.lemma in self._lemmas["mutual_relative"]
        if is_mutual and not is_indefinite and sentence.lower(kin.first - 1) not in ("with", "and"):
            return None  # "brothers Bo and Cy" are each other's
        holders = [node for node in people if not self._is_relative(node)]
        if holders:
            return _less_sure(holders[-1].referent, 0.85)
        topic = sentence.topics.get("PER")
        if topic and topic.entity and kin.lemma in self._lemmas["anyones_relative"]:
            roles = self._lemmas["dead_person"] | self._lemmas["accused_person"]
            topic = None if roles.isdisjoint(topic.entity.descriptions) else topic
        return _less_sure(topic, 0.85 if is_indefinite else 0.75)

    def _is_relative(self, node: Node) -> bool:
        return any(noun.lemma in self._lemmas["relative"] for noun in linked(node, "is"))

    def _with_spouse(self, verb: Node, owner: Mention) -> Mention:
        """ "He and Ann have...", "Ann, with whom he had..."."""
        for other in linked(verb, "subject", "with"):
            if other.referent and entity_of(other, "PER") not in (None, owner.entity):
                return replace(owner, partner=other.referent)
        return owner


def _person(head: Node, label: str, kin: Node) -> Mention | None:
    people = [node for node in linked(head, label) if entity_of(node, "PER") and node.index < kin.index]
    return people[0].referent if people else None


def _less_sure(mention: Mention | None, share: float) -> Mention | None:
    return replace(mention, certainty=mention.certainty * share) if mention else None


def _holder(kin: Node) -> Node | None:
    """The Bo of "the son of Bo"."""
    return next((child.child("pobj") for child in kin.children if child.word == "of"), None)


def _has_holder(kin: Node) -> bool:
    """ "the mother of his sons", "Bo's cousin"."""
    owner = kin.child("poss")
    return _holder(kin) is not None or (owner is not None and owner.is_name)


def _is_someone(node: Node) -> bool:
    return _NUMERIC.isdisjoint(node.keys) and "PLACE" not in node.keys and node.word != "years"


def _unbracketed(sentence: Sentence) -> list[Node]:
    kept, depth = [], 0
    for node in sentence.nodes:
        depth += node.word == "("
        if not depth:
            kept.append(node)
        depth -= depth > 0 and node.word == ")"
    return kept


def _is_plural(sentence: Sentence, kin: Node) -> bool:
    return any(word.endswith(("s", "children")) for word in sentence.lowers[kin.first : kin.last])


def _may_be_person(node: Node) -> bool:
    return "PER" in node.keys or "?PER" in node.keys


def _may_be_listed(node: Node, is_last: bool) -> bool:
    return _may_be_person(node) and not (is_last and node.dep in SUBJECTS)


def _continues(following: list[Node], position: int) -> bool:
    """After "Ann and Bo, both of Dayton," a list of survivors may still go on."""
    return position + 1 < len(following) and not following[position + 1].is_name


def _owns(nodes: list[Node], position: int) -> bool:
    return position + 1 < len(nodes) and nodes[position + 1].tag == "POS"


def _restore_holder(kin: Node, following: list[Node]) -> None:
    """In "the widow of the opposition lawmaker Bo Park", Bo is not the widow."""
    if following and following[0].word == "of":
        for node in following[1:_LONGEST_ASIDE]:
            if "PER" in node.keys and node.head is kin and node.dep == "appos":
                node.reattach(following[0], "pobj")
            if "PER" in node.keys or not node.word[0].isalpha() or not _NUMERIC.isdisjoint(node.keys):
                return


def _attach(kin: Node, names: list[Node]) -> None:
    """Each name hangs on `kin` directly, and what the parser had listed after a name now follows `kin`."""
    if len(names) == 1 and kin.head is names[0] and kin.dep == "appos" and not names[0].child("conj"):
        return
    kin.keys |= {"NOUN"}
    kin.tag = kin.tag if kin.tag[:2] == "NN" else "NN"
    for name in names:
        if name in kin.ancestors():
            kin.reattach(name.head, name.dep)
        name.reattach(kin, "appos")
    is_owned = kin.child("poss") is not None
    for holder in (kin, *names):
        for child in list(holder.children):
            is_later_name = child.is_name and child.dep == "appos" and child.index > names[-1].index
            if child.word in ("both", "all") and child.index > names[0].index:
                child.dep = "dep"  # "both of Lyon" names nobody
            elif child not in names and (child.dep == "conj" or is_later_name):
                child.reattach(kin, "conj")
            elif holder is not kin and child.dep == "poss" and not is_owned:
                child.reattach(kin, "poss")
