"""The simpler sentence that the parser reads.

Word order alone settles "Acme Chairman Ann Lee", "Boston-based", ", 54," and "president and founder", and a
parser often gets them wrong. So they are attached here and hidden from it, and brackets are parsed apart.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from kbpie.annotate.english import English
from kbpie.annotate.text import Node, Sentence

_BRACKETS = {"(": ")", "[": "]"}
_SHORT_QUOTATION = 4
_BEFORE_TITLE = frozenset(("ORG", "PLACE", "NATIONALITY", "STATED_AGE", "RELIGION", "IDEOLOGY", "?ORG"))


class Attachment(NamedTuple):
    node: Node
    head: Node
    dep: str
    tag: str


@dataclass
class Mask:
    segments: list[list[Node]] = field(default_factory=list)
    """The sentence without its brackets, then the inside of each bracket."""
    attachments: list[Attachment] = field(default_factory=list)
    hidden: set[Node] = field(default_factory=set)

    def hide(self, node: Node, head: Node, dep: str, tag: str) -> None:
        self.attachments.append(Attachment(node, head, dep, tag))
        self.hidden.add(node)


class Masker:
    def __init__(self, english: English) -> None:
        self._is, self._lemmas = english.words, english.lemmas
        self._bare_date = english.library.lexicon("bare_date")[0]
        self._before_name = english.library.lexicon("participle_before_name")[0]
        self._before_noun = english.library.lexicon("participle_before_noun")[0]
        self._participles = english.words["place_participle"] | english.words["agent_participle"]

    def mask(self, sentence: Sentence) -> Mask:
        mask, nodes = Mask(), sentence.nodes
        for node in nodes:
            if node.mention:
                self._hide_around(mask, sentence, node)
            elif node.word == '"':
                self._hide_quotes(mask, sentence, node)
        visible = [node for node in nodes if node not in mask.hidden]
        bracketed = not _BRACKETS.keys().isdisjoint(sentence.words)
        segments = _segments(sentence, visible) if bracketed else [visible]
        mask.segments = [segment for segment in segments if segment]
        return mask

    def _hide_around(self, mask: Mask, sentence: Sentence, node: Node) -> None:
        nodes = sentence.nodes
        _hide_percentage(mask, nodes, node)
        if _word(nodes, node.index + 1) == "-" and node.index + 2 < len(nodes):
            self._hide_participle_argument(mask, sentence, node)
        if node.is_name and node.index < 2 and len(nodes) > 4:
            self._hide_date_before_verb(mask, nodes, node)
        if "PER" in node.keys:
            self._hide_titles_before(mask, nodes, node)
            self._hide_post_before(mask, nodes, node)
            self._hide_seat(mask, nodes, node)
        if "ORG" in node.keys or "?ORG" in node.keys:
            self._hide_noun_after(mask, nodes, node)
        if "ORG" in node.keys and self._follows_its_kind(mask, nodes, node):
            self._hide_kind_or_name(mask, nodes, node)
        if node.mention and node.mention.containers:
            self._hide_comma_after_place(mask, nodes, node)
        if "DATE" in node.keys and node.index and nodes[node.index - 1].is_name:
            node.word = self._bare_date
        if "TITLE" in node.keys and node not in mask.hidden:
            self._hide_further_titles(mask, nodes, node)
        if "PER" in node.keys or "?PER" in node.keys:
            self._hide_age(mask, nodes, node)

    def _hide_kind_or_name(self, mask: Mask, nodes: list[Node], name: Node) -> None:
        """Of "the law firm Acme" the parser needs only the noun; of "German carmaker Acme", only the name."""
        noun, before = nodes[name.index - 1], _word(nodes, name.index - 2)
        if before.islower() and before not in self._is["preposition"]:
            mask.hide(name, noun, "appos", "NNP")
        else:
            self._hide_description(mask, nodes, noun, name)

    def _hide_comma_after_place(self, mask: Mask, nodes: list[Node], place: Node) -> None:
        """The second comma of "a Dayton, Ohio, firm" ends no phrase."""
        is_modifier = _word(nodes, place.index - 1).lower() in self._is["determiner"]
        if is_modifier and _word(nodes, place.index + 1) == ",":
            mask.hidden.add(nodes[place.index + 1])

    def _hide_participle_argument(self, mask: Mask, sentence: Sentence, node: Node) -> None:
        """The parser reads "Boston-based Acme" as "giant Acme"."""
        nodes = sentence.nodes
        hyphen, participle = nodes[node.index + 1 : node.index + 3]
        word = sentence.lowers[participle.first]
        if word in self._participles and sentence.is_hyphen(hyphen.first):
            before_name = participle.index + 1 < len(nodes) and nodes[participle.index + 1].is_name
            participle.word = self._before_name if before_name else self._before_noun
            mask.hide(node, participle, "doer" if word in self._is["agent_participle"] else "site", "NNP")
            mask.hidden.add(hyphen)

    def _hide_noun_after(self, mask: Mask, nodes: list[Node], name: Node) -> None:
        """The parser reads "the Argus newspaper" as the name alone, but "an Acme unit" is not Acme."""
        first = name.index
        while first and self._may_modify_name(nodes[first - 1]):
            first -= 1
        opener = _word(nodes, first - 1).lower()
        is_definite = opener in self._is["definite_determiner"]
        noun, after = [*nodes[name.index + 1 : name.index + 3], name, name][:2]
        is_named_later = after is not name and (
            after.is_name or after.lemma in self._lemmas["organisation_noun"]
        )
        classifies = noun.lemma in self._lemmas["classifying_noun"] and not noun.word.endswith("s")
        if is_definite and classifies and not is_named_later:
            mask.hide(noun, name, "appos", "NN")

    def _may_modify_name(self, node: Node) -> bool:
        return not node.is_name and (node.mention is not None or node.word in self._is["standing_modifier"])

    def _hide_further_titles(self, mask: Mask, nodes: list[Node], title: Node) -> None:
        """The parser reads "chairman, president and treasurer" as "chairman"."""
        chain: list[Node] = []
        position = title.index
        while joint := self._joint(nodes, position + 1):
            position += 1 + len(joint)
            if position >= len(nodes) or "TITLE" not in nodes[position].keys:
                return
            words = title.word, nodes[position].word
            if title.index and any(map(str.istitle, words)) and any(map(str.islower, words)):
                return
            chain.append(nodes[position])
            if joint[-1] != ",":
                mask.hidden.update(nodes[title.index + 1 : position])
                for other in chain:
                    mask.hide(other, title, "conj", "NN")
                return

    def _joint(self, nodes: list[Node], position: int) -> list[str]:
        words = [_word(nodes, position), _word(nodes, position + 1)]
        if words[0] == "," and words[1] in self._is["list_conjunction"]:
            return words
        return words[:1] if words[0] in (",", "/") or words[0] in self._is["list_conjunction"] else []

    def _hide_titles_before(self, mask: Mask, nodes: list[Node], name: Node) -> None:
        """The parser reads "U.S. Senate Majority Leader Ann Lee" as the name alone."""
        last = nodes[name.index - 1]
        is_title = "TITLE" in last.keys or last.word in self._is["distinction"]
        if not name.index or not is_title or not _is_bare_noun(last):
            return
        title = next(
            (found.head for found in mask.attachments if found.node is last and found.dep == "conj"), last
        )
        self._hide_description(mask, nodes, title, name)

    def _follows_its_kind(self, mask: Mask, nodes: list[Node], name: Node) -> bool:
        """True in "the German carmaker Acme", but not in "to fund Acme"."""
        noun = nodes[name.index - 1]
        if not name.index or noun in mask.hidden or noun.lemma not in self._lemmas["organisation_noun"]:
            return False
        return noun.word in self._is["organisation_noun"] and noun.word not in self._is["verb_or_noun"]

    def _hide_description(self, mask: Mask, nodes: list[Node], title: Node, name: Node) -> None:
        first = title.index
        while first and self._qualifies(nodes[first - 1]) and nodes[first - 1] not in mask.hidden:
            first -= 1
        if _word(nodes, first - 1).lower() in self._is["possessive_pronoun"]:
            return
        mask.hide(title, name, "appos", "NN")
        for position in range(title.index - 1, first - 1, -1):
            # In "U.S. Senate leader" it is the Senate that belongs to the U.S.
            inner = nodes[position + 1]
            nested = "PLACE" in nodes[position].keys and "ORG" in inner.keys
            mask.hide(nodes[position], inner if nested else title, "compound", "NNP")

    def _qualifies(self, node: Node) -> bool:
        return not _BEFORE_TITLE.isdisjoint(node.keys) or node.word in self._is["rank_word"]

    def _hide_post_before(self, mask: Mask, nodes: list[Node], name: Node) -> None:
        """Likewise "ambassador to Kenya Ann Lee"."""
        first = name.index - 3 - (_word(nodes, name.index - 2) == "the")
        if first < 0 or "TITLE" not in nodes[first].keys:
            return
        title, preposition, body = nodes[first], nodes[first + 1], nodes[name.index - 1]
        if preposition.word not in self._is["post_preposition"]:
            return
        is_fronted = _word(nodes, first - 1).lower() == "as"
        if not is_fronted and not _BEFORE_TITLE.isdisjoint(body.keys) and title not in mask.hidden:
            mask.hidden.update(nodes[first : name.index])
            mask.hide(title, name, "appos", "NN")
            mask.hide(preposition, title, "prep", "IN")
            mask.hide(body, preposition, "pobj", "NNP")

    def _hide_seat(self, mask: Mask, nodes: list[Node], name: Node) -> None:
        """The parser reads "Ann Lee, D-Ohio, a nurse" as "Ann Lee, a nurse"."""
        tag = nodes[name.index + 1 : name.index + 5]
        words = [node.word.lower() for node in tag]
        if len(tag) == 4 and words[0] == "," and words[1] in self._is["party_letter"] and words[2] == "-":
            mask.hidden.update(tag)
            mask.hide(tag[3], name, "dep", "NNP")

    def _hide_age(self, mask: Mask, nodes: list[Node], name: Node) -> None:
        if _word(nodes, name.index + 1) != "," or name.index + 2 >= len(nodes):
            return
        age, after = nodes[name.index + 2], _word(nodes, name.index + 3)
        if "AGE" in age.keys and after in ("", ",", ".", ";", "and", "-"):
            mask.hide(age, name, "appos", "CD")
            mask.hidden.add(nodes[name.index + 1])
            if after == "," and not self._opens_aside(nodes, name.index + 4):
                mask.hidden.add(nodes[name.index + 3])

    def _opens_aside(self, nodes: list[Node], position: int) -> bool:
        word = _word(nodes, position).lower()
        return (
            not word
            or nodes[position].mention is not None
            or word in self._is["aside_opener"]
            or word.endswith("ing")
        )

    def _hide_date_before_verb(self, mask: Mask, nodes: list[Node], name: Node) -> None:
        """The parser reads "Acme on Monday named" as "Acme named"."""
        preposition, date, verb = nodes[name.index + 1 : name.index + 4]
        is_past = verb.word.islower() and (
            verb.word.endswith("ed") or verb.lemma in self._lemmas["speech_verb"]
        )
        if preposition.word in self._is["time_preposition"] and "DATE" in date.keys and is_past:
            mask.hide(preposition, verb, "prep", "IN")
            mask.hide(date, preposition, "pobj", "NNP")

    def _hide_quotes(self, mask: Mask, sentence: Sentence, mark: Node) -> None:
        """Quotation marks around a word or two are no speech."""
        following = sentence.nodes[mark.index + 1 : mark.index + 1 + _SHORT_QUOTATION]
        opens = following and sentence.ends[mark.first] == sentence.starts[following[0].first]
        if opens and mark not in mask.hidden:
            closing = next((node for node in following[1:] if node.word == '"'), None)
            if closing and following[0].word[0].isalnum():
                mask.hidden.update((mark, closing))


def _hide_percentage(mask: Mask, nodes: list[Node], number: Node) -> None:
    """The parser reads "40%-owned" as "owned"."""
    following = nodes[number.index + 1 : number.index + 4]
    if len(following) == 3 and following[0].word == "%" and following[1].word == "-":
        percent, hyphen, participle = following
        mask.hide(percent, participle, "advmod", "NN")
        mask.hide(number, percent, "nummod", "CD")
        mask.hidden.add(hyphen)


def _segments(sentence: Sentence, visible: list[Node]) -> list[list[Node]]:
    segments: list[list[Node]] = [[]]
    closer = ""
    for node in visible:
        if node.word == closer:
            closer = ""
        elif not closer and node.word in _BRACKETS and _BRACKETS[node.word] in sentence.words[node.last :]:
            closer = _BRACKETS[node.word]
            segments.append([])
        else:
            segments[-1 if closer else 0].append(node)
    return segments


def _word(nodes: list[Node], position: int) -> str:
    return nodes[position].word if 0 <= position < len(nodes) else ""


def _is_bare_noun(title: Node) -> bool:
    """In "coaches Ann Lee" it may be a verb, and "told reporters Ann Lee left" is no apposition."""
    return not title.word.endswith("s") or title.word.endswith("ss") or title.word[0].isupper()
