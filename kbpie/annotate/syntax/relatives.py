"""Lists of relatives, which parsers get wrong: "a son, Bo of Dayton; and two daughters, Ann and Eva"."""

from collections.abc import Iterator

from kbpie.annotate.english import English
from kbpie.annotate.syntax.tree import is_possessor, is_verb
from kbpie.annotate.text import SUBJECTS, Node, Sentence

_MARKS = (",", ":", "-")
_DESCRIBING = frozenset(("TITLE", "NATIONALITY", "STATED_AGE"))
_ASIDES = _DESCRIBING | {"AGE", "DATE", "PLACE"}
NUMERIC = frozenset(("NUMBER", "DURATION"))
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
        """As in "the son of Bo and his wife", "the son of Bo and a nephew of Cy"."""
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
        """As in "the son of Ann and the late Bo"."""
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
        if start == len(following) or not _may_be_person(following[start]) or is_possessor(following, start):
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
            if node.word not in self._is["kin_aside"] and NUMERIC.isdisjoint(node.keys):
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
                if is_possessor(following, position):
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


def _holder(kin: Node) -> Node | None:
    """The Bo of "the son of Bo"."""
    return next((child.child("pobj") for child in kin.children if child.word == "of"), None)


def _has_holder(kin: Node) -> bool:
    """As in "the mother of his sons", "Bo's cousin"."""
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


def _is_plural(sentence: Sentence, kin: Node) -> bool:
    return any(word.endswith(("s", "children")) for word in sentence.lowers[kin.first : kin.last])


def _may_be_person(node: Node) -> bool:
    return "PER" in node.keys or "?PER" in node.keys


def _may_be_listed(node: Node, is_last: bool) -> bool:
    return _may_be_person(node) and not (is_last and node.dep in SUBJECTS)


def _continues(following: list[Node], position: int) -> bool:
    """After "Ann and Bo, both of Dayton," a list of survivors may still go on."""
    return position + 1 < len(following) and not following[position + 1].is_name


def _restore_holder(kin: Node, following: list[Node]) -> None:
    """In "the widow of the opposition lawmaker Bo Park", Bo is not the widow."""
    if following and following[0].word == "of":
        for node in following[1:_LONGEST_ASIDE]:
            if "PER" in node.keys and node.head is kin and node.dep == "appos":
                node.reattach(following[0], "pobj")
            if "PER" in node.keys or not node.word[0].isalpha() or not NUMERIC.isdisjoint(node.keys):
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
