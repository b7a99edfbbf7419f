"""The parser's commonest mistakes about which name is a verb's subject or object, put right."""

from itertools import pairwise

from kbpie.annotate.english import English
from kbpie.annotate.text import SUBJECTS, Node

_FINITE = ("VBD", "VBZ", "VBP", "MD")
_ASIDES = ([",", "a"], [",", "an"])


class Clauses:
    def __init__(self, english: English) -> None:
        self._is, self._lemmas = english.words, english.lemmas

    def repair(self, segment: list[Node]) -> None:
        for position, node in enumerate(segment):
            if node.is_name:
                self._split_appointment(segment, position)
                _claim_participle(segment, position)
                _free_purpose_clause(node)
                _restore_subject(node)
                self._open_relative_clause(segment, position)
                _list_with_name(node)
                _list_subjects(node)
                _narrow_relative_clause(node)
                _undo_cleft(segment, position)
            elif node.dep == "pobj" and node.word in self._is["nominative_pronoun"]:
                _free_pronoun(node, segment[position:])
            elif node.tag in ("VBN", "VBD") and _follows_comma(segment, position):
                _reduce_participle(node)
        if segment[0].word.istitle() and segment[0].word.lower() in self._is["birth_name_opener"]:
            _open_with_birth_name(segment)
        _find_verb_after_aside(segment)
        _find_verb_after_participle(segment)
        _reduce_aside(segment)
        _undo_apposition_in_question(segment)

    def _split_appointment(self, segment: list[Node], position: int) -> None:
        """In "named Ann Lee president" she is the object, and no part of the title."""
        verb, name = segment[position - 1], segment[position]
        if position and verb.tag[:2] == "VB" and verb.lemma in self._lemmas["appointing_verb"]:
            title = name.head
            is_holder = "PER" in name.keys and name.dep != "poss"
            if title and "TITLE" in title.keys and title.index > name.index and is_holder:
                title.reattach(verb, "oprd")
                name.reattach(verb, "dobj")

    def _open_relative_clause(self, segment: list[Node], position: int) -> None:
        """In "the company Ann Lee founded" she is the subject, and not the company."""
        if not 0 < position < len(segment) - 1:
            return
        noun, name, verb = segment[position - 1 : position + 2]
        is_body = noun.lemma in self._lemmas["organisation_noun"]
        is_thing = is_body and noun.lemma not in self._lemmas["person_noun"]
        if is_thing and "PER" in name.keys and verb.tag[:2] == "VB" and noun.head is verb:
            noun.reattach(verb.head, "dep")
            verb.reattach(noun, "relcl")
            name.reattach(verb, "nsubj")


def _claim_participle(segment: list[Node], position: int) -> None:
    """In "Acme, based in Lyon, makes bolts" the participle is about Acme."""
    name, *following = segment[position : position + 3]
    if len(following) == 2 and following[0].word == ",":
        participle = following[1]
        is_loose = participle.dep == "prep" or (participle.dep == "advcl" and name.dep in SUBJECTS)
        if participle.tag == "VBN" and is_loose:
            participle.reattach(name, "acl")


def _reduce_aside(segment: list[Node]) -> None:
    """In "Acme, a charity started by Ann, feeds" the charity starts nothing."""
    name = segment[0]
    if name.is_name and name.dep in SUBJECTS and [node.word for node in segment[1:3]] in _ASIDES:
        noun = segment[2].head
        verb = noun.head if noun and noun.dep == "nsubj" else None
        if noun and verb and verb.tag in ("VBD", "VBN") and verb.head is name.head and not verb.child("dobj"):
            noun.reattach(name, "appos")
            verb.reattach(noun, "acl")
            verb.tag = "VBN"


def _free_purpose_clause(name: Node) -> None:
    """In "left Acme to join Bolt" it is not Acme that joins."""
    for clause in [child for child in name.children if child.dep in ("relcl", "acl")]:
        if clause.is_infinitive:
            verb = next((above for above in name.ancestors() if above.tag[:2] == "VB"), name)
            clause.reattach(verb, "advcl")


def _list_with_name(name: Node) -> None:
    """In "Bo Park, a grocer, and Ann Lee" she is listed with him, not with the grocer."""
    noun = name.head if name.dep == "conj" else None
    if noun and noun.dep == "appos" and noun.head and "PER" in name.keys & noun.head.keys:
        name.reattach(noun.head, "conj")


def _narrow_relative_clause(name: Node) -> None:
    """In "Acme and Bolt, which is in Lyon" the clause is about Bolt alone."""
    verb, last = name.child("relcl"), name
    while verb and (further := last.child("conj")) and further.index < verb.index:
        last = further
    if verb and last is not name:
        finite, subject = verb.child("aux", "auxpass") or verb, verb.child(*SUBJECTS)
        owner = subject and subject.child("poss")
        is_about_one = "ORG" in last.keys if owner else finite.tag == "VBZ" or finite.word == "was"
        if is_about_one:
            verb.reattach(last, "relcl")


def _restore_subject(name: Node) -> None:
    verb = name.head
    if verb and name.dep in ("npadvmod", "dep") and verb.index > name.index and verb.tag[:2] == "VB":
        name.dep = name.dep if verb.child(*SUBJECTS) else "nsubj"


def _follows_comma(segment: list[Node], position: int) -> bool:
    """An adverb may come between."""
    before = position - 1 - (segment[position - 1].tag == "RB")
    return before > 0 and segment[before].word == ","


def _reduce_participle(participle: Node) -> None:
    """In "Ann Lee, credited with the idea, left" she is the subject of "left"."""
    subject, verb = participle.child(*SUBJECTS), participle.head
    is_bare = participle.dep in ("advcl", "ccomp") and not participle.child("aux", "auxpass")
    if subject is None or verb is None or not is_bare:
        return
    if subject.index < participle.index < verb.index and verb.tag[:2] == "VB" and not verb.child(*SUBJECTS):
        subject.reattach(verb, "nsubjpass" if verb.child("auxpass") else "nsubj")
        participle.reattach(subject, "acl")
        participle.tag = "VBN"


def _undo_cleft(segment: list[Node], position: int) -> None:
    """In "It was Ann Lee who hired him" the clause is about her."""
    name, *following = segment[position : position + 2]
    verb = following[0].head if following and following[0].word == "who" else None
    if verb and name.dep == "attr" and verb.head is name.head:
        verb.reattach(name, "relcl")


def _free_pronoun(pronoun: Node, following: list[Node]) -> None:
    """In "in 2002 he and a friend, Bo Park, started" he is no object of "in"."""
    verb = next((node for node in following if node.tag in _FINITE), None)
    subject = verb and verb.child(*SUBJECTS)
    if verb is None or (subject and not (subject.is_name and pronoun.child("conj"))):
        return
    pronoun.reattach(verb, "nsubj")
    if subject:
        subject.reattach(pronoun, "conj")


def _list_subjects(name: Node) -> None:
    """In "Acme, Bolt and Crane joined" the verb has one subject, a list."""
    if name.dep in SUBJECTS and name.head and name.child("cc", "conj"):
        first = name.head.child(*SUBJECTS)
        if first and first.is_name and first.index == name.index - 2 and first.word == name.word:
            name.reattach(first, "conj")


def _open_with_birth_name(segment: list[Node]) -> None:
    """In "Born Eva Diaz in Lyon, she sang" the name is not the subject."""
    if len(segment) > 2 and segment[0].head is segment[1]:
        born, name = segment[:2]
        born.reattach(name.head, "advcl")
        for child in list(name.children):
            child.reattach(born, child.dep)
        name.reattach(born, "oprd")


def _find_verb_after_aside(segment: list[Node]) -> None:
    """A sentence that opens "Ann Lee, a poet whose ..., died" is about her, however long the aside."""
    name = segment[0]
    if len(segment) < 5 or not name.is_name or segment[1].word != "," or name.dep in SUBJECTS:
        return
    for comma, finite in reversed(list(pairwise(segment[2:]))):
        if comma.word == "," and finite.tag in _FINITE:
            verb = finite.head if finite.head and finite.dep in ("aux", "auxpass") else finite
            subject = verb.child(*SUBJECTS)
            if subject is None or subject.index < comma.index:
                if subject:
                    subject.reattach(name, "dep")
                verb.reattach(None, "ROOT")
                name.reattach(verb, "nsubj")
            return


def _find_verb_after_participle(segment: list[Node]) -> None:
    """In "The boxer, billed as Tiger, signed in May" the last verb is no further participle."""
    for comma, verb in pairwise(segment):
        participle = verb.head if comma.word == "," and verb.dep == "conj" else None
        noun = participle.head if participle and participle.dep == "acl" else None
        if participle and noun and noun.head is None and noun.tag[:2] == "NN" and not participle.child("cc"):
            verb.reattach(None, "ROOT")
            verb.tag = "VBD"
            noun.reattach(verb, "nsubj")


def _undo_apposition_in_question(segment: list[Node]) -> None:
    """There is no apposition in "Is Ann the mayor?"."""
    if segment[-1].word == "?":
        for subject in list(segment[0].children):
            if predicate := subject.child("appos"):
                predicate.reattach(segment[0], "attr")
