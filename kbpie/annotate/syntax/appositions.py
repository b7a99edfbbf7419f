"""Which name goes with which description. Mention types know this better than the parser does."""

from kbpie.annotate.english import English
from kbpie.annotate.syntax.noun_phrases import (
    PREMODIFIERS,
    NounKinds,
    enclosing,
    first_conjunct,
    has_own_name,
    is_unclaimed,
    outermost,
    phrase_head,
)
from kbpie.annotate.text import SUBJECTS, Node

_LOOSE = ("appos", "conj", "npadvmod", "dep")
_ASIDE_MARKS = (",", "-", ":")
_PREDICATE_TAGS = ("VBD", "VBZ", "MD", "RB")


class Appositions:
    def __init__(self, english: English, nouns: NounKinds) -> None:
        self._is, self._nouns = english.words, nouns
        self._speech_verbs, self._any_nouns = english.lemmas["speech_verb"], english.lemmas["party_noun"]

    def repair(self, segment: list[Node]) -> None:
        names = [position for position, node in enumerate(segment) if node.is_name]
        for position in names:
            self._join_noun_before(segment, position)
        for position in names:
            self._claim_description_after(segment, position)
        for position in names:
            self._find_description_before(segment, position)
        self._attach_fronted_description(segment)
        for node in segment:
            if node.head and node.dep == "appos":
                self._check_apposition(node, node.head)
            elif node.head and node.dep == "relcl":
                self._check_relative_clause(segment, node, node.head)
            elif node.head and node.dep == "conj" and not has_own_name(node):
                if "TITLE" in node.keys:
                    _check_further_title(node, node.head)
                elif self._nouns.describes_person(node):
                    self._check_further_description(node, node.head)

    def _check_further_description(self, noun: Node, head: Node) -> None:
        """In "Bo, a graduate of Yale and the son of Cy," he is both."""
        if noun.child("det") and not self._nouns.is_person(head):
            earlier = next((above for above in enclosing(head) if self._nouns.describes_person(above)), None)
            if earlier and earlier.dep in ("appos", "attr"):
                noun.reattach(earlier, "conj")

    def _join_noun_before(self, segment: list[Node], position: int) -> None:
        """In "Acme's young founder Ann Lee" she is the founder, and the other words go with that noun."""
        name = segment[position]
        titles = [child for child in name.children if child.dep == "appos" and child.index < name.index]
        noun = min(titles, key=lambda title: title.index) if titles else segment[position - 1]
        if not titles:
            is_modifier = noun.head is name and noun.mention is None
            if (
                not position
                or "NOUN" not in noun.keys
                or not (self._nouns.describes(noun, name) or is_modifier)
            ):
                return
            if name.head is noun or name.dep in _LOOSE or (name.head is noun.head and name.dep == noun.dep):
                name.reattach(noun, "appos")
            elif noun.dep not in ("pobj", "dobj") or noun.tag == "NNP":
                noun.reattach(name, "appos")
        for child in list(name.children):
            if child.index < noun.index and (child.dep in PREMODIFIERS or "NOUN" in child.keys):
                _hand_over(child, name, noun)

    def _claim_description_after(self, segment: list[Node], position: int) -> None:
        """A description after "Ann Lee," is hers, whatever the parser made of it."""
        name = segment[position]
        if position + 2 >= len(segment) or segment[position + 1].word not in _ASIDE_MARKS[:2]:
            return
        noun = phrase_head(segment, _after_period(segment, position + 2))
        if noun is None or has_own_name(noun):
            return
        # A second subject of one verb is an apposition; a subject of its own opens a new clause.
        if noun.dep in SUBJECTS and noun.head and noun.head is not outermost(name).head:
            return
        if noun.tag == "NNS":
            first = first_conjunct(name)
            if first is not name and self._nouns.describes(noun, name):
                noun.reattach(first, "appos")
        elif (noun.head is name and noun.dep == "dep") or (
            self._nouns.describes(noun, name) and not self._suits_outer_name(noun, name)
        ):
            if name.head is noun and name.dep in _LOOSE:
                name.reattach(noun.head, noun.dep)
            noun.reattach(name, "appos")

    def _suits_outer_name(self, noun: Node, name: Node) -> bool:
        """In "Ann, wife of Bo, mother of Cy", the parser's choice stands."""
        outer = [above for above in enclosing(name) if above.is_name and above is not first_conjunct(name)]
        has_article = noun.child("det", "poss") is not None
        is_suited = any(self._nouns.describes(noun, above) for above in outer)
        return is_suited and not has_article and "TITLE" not in noun.keys

    def _find_description_before(self, segment: list[Node], position: int) -> None:
        """In "the chairman of Acme, Ann Lee, said" she is the chairman."""
        name = segment[position]
        if position < 2 or segment[position - 1].word not in _ASIDE_MARKS:
            return
        after = [node.tag for node in segment[position + 1 : position + 3]]
        is_aside = _has_age(name) or (after[:1] == [","] and after[-1] in _PREDICATE_TAGS)
        closed = is_aside or not after or after[0] in (",", ".", ":", "CC", "IN")
        if not closed or any(child.index < name.index and child.dep == "appos" for child in name.children):
            return
        last = segment[position - 2]
        for noun in (last, *enclosing(last)):
            if noun.is_name and noun is not last:
                return
            is_open = self._nouns.describes(noun, name) and is_unclaimed(noun)
            outer = outermost(noun)
            is_second_subject = name.dep in SUBJECTS and outer.dep in SUBJECTS and outer.head is name.head
            if is_open and (name.dep in _LOOSE or is_second_subject):
                name.reattach(noun, "appos")
                return
            if is_open and is_aside and name.dep in SUBJECTS and noun.tag == "NN":
                noun.reattach(name, "appos")
                return

    def _attach_fronted_description(self, segment: list[Node]) -> None:
        """In "A native of Lyon, Ann Lee writes" the phrase before the comma describes the subject."""
        after_commas = (i for i in range(1, len(segment)) if segment[i - 1].word == ",")
        position = next((i for i in after_commas if segment[i].dep in SUBJECTS), 0)
        subject, verb = segment[position], segment[position].head
        if position < 2 or verb is None:
            return
        start = max((i + 1 for i, node in enumerate(segment[: position - 1]) if node.word == ","), default=0)
        for first in dict.fromkeys((start, 0)):
            opening = segment[first].word.lower()
            is_phrase = opening in self._is["article"] or opening in self._is["former_word"]
            noun = phrase_head(segment, first) if is_phrase else None
            if noun is None or not is_unclaimed(noun) or noun.dep in ("pobj", "dobj"):
                continue
            is_other_subject = noun.dep in SUBJECTS and noun.head is not verb
            is_own_clause = is_other_subject and not self._is_reduced(noun, verb)
            if not is_own_clause and self._may_open_for(noun, subject):
                if verb.head is noun:
                    verb.reattach(noun.head, noun.dep)
                noun.reattach(subject, "appos")
                return

    def _is_reduced(self, noun: Node, verb: Node) -> bool:
        """In "A nurse trained in Lyon, Ann Lee left" nothing is reported, so "trained" is a participle."""
        clause = noun.head
        is_bare = clause is not None and clause.dep == "ccomp" and clause.tag in ("VBD", "VBN")
        return is_bare and verb.lemma not in self._speech_verbs and noun.index < verb.index

    def _may_open_for(self, noun: Node, subject: Node) -> bool:
        if subject.is_name:
            return self._nouns.describes(noun, subject)
        return subject.tag == "PRP" or (
            self._nouns.describes_person(subject) and noun.tag != "NNS" and self._nouns.is_someone(noun)
        )

    def _check_apposition(self, node: Node, head: Node) -> None:
        """Two names make a list, and a person's description does not belong to a company."""
        is_person = "PER" in node.keys or (
            self._nouns.describes_person(node) and not self._nouns.describes_organisation(node)
        )
        is_person &= node.lemma not in self._any_nouns
        if (
            node.index > head.index
            and is_person
            and not self._nouns.is_person(head)
            and "?PER" not in head.keys
        ):
            better = next((above for above in enclosing(head) if self._nouns.is_person(above)), None)
            if better and better.is_name != node.is_name:
                node.reattach(better, "appos")
                return
        if "PER" in head.keys and not is_person and self._nouns.describes_organisation(node):
            verb = next((above for above in head.ancestors() if above.head is None), None)
            if verb and verb.index > node.index and not verb.child(*SUBJECTS):
                node.reattach(verb, "nsubj")  # "Founded by Ann Lee, the party grew"
        elif node.is_name and head.is_name:
            are_alike = not (node.keys & head.keys).isdisjoint(("PER", "ORG", "PLACE"))
            node.dep = "conj" if are_alike else "dep"
        elif "DATE" in head.keys and head.head:
            node.reattach(head.head, "dep")

    def _check_relative_clause(self, segment: list[Node], verb: Node, head: Node) -> None:
        """A clause with "who" is about a person, and one with "which" is not."""
        pronoun = verb.child(*SUBJECTS, "dobj")
        if (
            pronoun
            and pronoun.word.lower() in self._is["person_relative"]
            and not self._nouns.is_person(head)
        ):
            if better := next((above for above in enclosing(head) if self._nouns.is_person(above)), None):
                verb.reattach(better, "relcl")
        elif pronoun and pronoun.lemma == "which" and self._nouns.is_person(head):
            before = [node for node in segment if node.index < pronoun.index and node.word != ","]
            if before and before[-1].is_name:
                verb.reattach(before[-1], "relcl")


def _hand_over(modifier: Node, name: Node, noun: Node) -> None:
    """A word before "founder Ann Lee" goes with the founder, unless it is one more title of hers."""
    if "TITLE" in modifier.keys and modifier.word[0].isupper():
        modifier.reattach(name, "appos")
        return
    if modifier.dep == "amod" and (owner := modifier.child("poss")):
        owner.reattach(noun, "poss")
    modifier.reattach(noun, modifier.dep if modifier.dep in PREMODIFIERS else "compound")


def _check_further_title(title: Node, head: Node) -> None:
    """In "treasurer of Acme and director of Bolt" the two titles go together."""
    if "TITLE" not in head.keys and not title.child("poss"):
        earlier = next((above for above in enclosing(head) if "TITLE" in above.keys), None)
        if earlier and title.tag == earlier.tag:
            title.reattach(earlier, "conj")


def _after_period(segment: list[Node], position: int) -> int:
    """Past the opening of "for ten years director of" and "until 1990 a judge"."""
    opening = segment[position : position + 3]
    is_timed = (
        len(opening) == 3 and opening[0].tag == "IN" and not opening[1].keys.isdisjoint(("DATE", "DURATION"))
    )
    return position + 2 if is_timed and opening[2].word != "," else position


def _has_age(name: Node) -> bool:
    return any("AGE" in child.keys and child.dep == "appos" for child in name.children)
