"""Repairs for a parse that took the wrong word for the main verb, or for its subject."""

from kbpie.annotate.syntax.stretch import Stretch, at, at_dependency
from kbpie.annotate.syntax.tags import (
    AUXILIARIES,
    FINITE,
    PAST_FORMS,
    is_date,
    is_nominal,
    is_verb,
)
from kbpie.annotate.text import SUBJECTS, Node
from kbpie.annotate.trace import Step


def _reduce_participle(part: Stretch, comma: int) -> None:
    position = comma + 1 + part.fits(comma + 1, lambda node: node.tag == "RB")
    if not comma or not part.fits(position, lambda node: node.tag in PAST_FORMS):
        return
    participle = part.nodes[position]
    subject, verb = participle.child(*SUBJECTS), participle.head
    is_bare = participle.dep in ("advcl", "ccomp") and not participle.child(*AUXILIARIES)
    if subject is None or verb is None or not is_bare:
        return
    if subject.index < participle.index < verb.index and is_verb(verb) and not verb.child(*SUBJECTS):
        subject.reattach(verb, "nsubjpass" if verb.child("auxpass") else "nsubj")
        participle.reattach(subject, "acl")
        participle.tag = "VBN"


def _open_with_birth_name(part: Stretch) -> None:
    nodes = part.nodes
    if (
        len(nodes) > 2
        and nodes[0].head is nodes[1]
        and nodes[0].word.istitle()
        and part.has(0, "birth_name_opener")
    ):
        born, name = nodes[:2]
        born.reattach(name.head, "advcl")
        for child in list(name.children):
            child.reattach(born, child.dep)
        name.reattach(born, "oprd")


def _find_verb_after_aside(part: Stretch) -> None:
    name = part.nodes[0]
    if len(part.nodes) < 5 or not name.is_name or part.word(1) != "," or name.dep in SUBJECTS:
        return
    starts = [comma + 1 + part.fits(comma + 1, is_date) for comma in part.positions(",")[1:]]
    finites = [part.nodes[start] for start in starts if part.fits(start, _is_finite)]
    # The verbs after "announced that" have subjects of their own.
    reporting = [node for node in finites if node.lemma in part.lemmas["reporting_verb"]]
    for finite in reporting[:1] or finites[-1:]:
        verb = finite.head if finite.head and finite.dep in AUXILIARIES else finite
        subject = verb.child(*SUBJECTS)
        if subject is None or subject.index < finite.index - 1:
            if subject:
                subject.reattach(name, "dep")
            verb.reattach(None, "ROOT")
            name.reattach(verb, "nsubj")


def _find_verb_after_participle(part: Stretch, comma: int) -> None:
    verb = part.nodes[comma + 1] if part.word(comma + 1) else None
    participle = verb.head if verb and verb.dep == "conj" else None
    noun = participle.head if participle and participle.dep == "acl" and not participle.child("cc") else None
    if verb and noun and noun.head is None and is_nominal(noun):
        verb.reattach(None, "ROOT")
        verb.tag = "VBD"
        noun.reattach(verb, "nsubj")


def _reduce_aside(part: Stretch) -> None:
    name = part.nodes[0]
    if name.is_name and name.dep in SUBJECTS and part.word(1) == "," and part.has(2, "indefinite_article"):
        noun = part.nodes[2].head
        verb = noun.head if noun and noun.dep == "nsubj" else None
        if noun and verb and verb.tag in PAST_FORMS and verb.head is name.head and not verb.child("dobj"):
            noun.reattach(name, "appos")
            verb.reattach(noun, "acl")
            verb.tag = "VBN"


def _promote_participle(part: Stretch) -> None:
    root = next((node for node in part.nodes if node.dep == "ROOT"), None)
    verb = root.child("acl") if root and is_nominal(root) and part.nodes[-1].word == "." else None
    if (
        root
        and verb
        and verb.tag in PAST_FORMS
        and verb.child("dobj")
        and verb.child("oprd", "prep", "xcomp")
    ):
        verb.reattach(None, "ROOT")
        verb.tag = "VBD"
        root.reattach(verb, "nsubj")


def _find_subject_after_description(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    if part.word(position - 1) != "," or not part.fits(position + 1, _is_finite):
        return
    finite = part.nodes[position + 1]
    verb = finite.head if finite.head and finite.dep in AUXILIARIES else finite
    subject = verb.child(*SUBJECTS)
    if subject and subject is part.nodes[0] and subject.lemma in part.lemmas["one_word"]:
        name.reattach(verb, subject.dep)
        subject.reattach(name, "appos")


def _list_verbs(part: Stretch, comma: int) -> None:
    verb = part.nodes[comma + 1] if part.fits(comma + 1, _is_finite) else None
    verb = verb.head if verb and verb.dep in AUXILIARIES else verb
    if verb is None or verb.child(*SUBJECTS) or verb.lemma in part.lemmas["reporting_verb"]:
        return
    first = verb.child("ccomp", "advcl")
    if (
        first
        and first.index < verb.index
        and first.child(*SUBJECTS)
        and verb.child("conj")
        and not first.child("mark")
    ):
        first.reattach(verb.head, verb.dep)
        verb.reattach(first, "conj")


def _undo_apposition_in_question(part: Stretch) -> None:
    if part.nodes[-1].word == "?":
        for subject in list(part.nodes[0].children):
            if predicate := subject.child("appos"):
                predicate.reattach(part.nodes[0], "attr")


def give_verb_to_name(part: Stretch, position: int) -> None:
    name, after = part.nodes[position], part.nodes[position + 2 : position + 3]
    if name.dep != "appos" or part.word(position + 1) != "," or not (after and after[0].tag == "VBD"):
        return
    verb, above = after[0], name.ancestors()
    opens_clause = any(node.dep == "prep" and node.lemma in part.lemmas["time_conjunction"] for node in above)
    main = next(filter(is_verb, above), None)
    if (
        opens_clause
        and main
        and main is not verb
        and main.child(*SUBJECTS)
        and not verb.child(*SUBJECTS, "cc")
    ):
        description = name.head
        name.reattach(verb, "nsubj")
        if description and part.nouns.describes(description, name):
            description.reattach(name, "appos")


def free_subject(part: Stretch, position: int) -> None:
    name, after = part.nodes[position], part.nodes[position + 1 : position + 2]
    if name.dep != "appos" or part.word(position - 1) != "," or not (after and _is_finite(after[0])):
        return
    verb = after[0].head if after[0].head and after[0].dep in AUXILIARIES else after[0]
    if verb.head is None and not verb.child(*SUBJECTS, "expl"):
        name.reattach(verb, "nsubjpass" if verb.child("auxpass") else "nsubj")


def _open_time_clause(part: Stretch, verb: Node, main: Node) -> None:
    if verb.tag != "VBD" or verb.child(*SUBJECTS, "mark") or verb.index < main.index:
        return
    for opener in [child for child in main.children if main.index < child.index < verb.index]:
        if opener.lemma in part.lemmas["time_conjunction"] and (subject := opener.child("pobj")):
            subject.reattach(verb, "nsubj")
            opener.reattach(verb, "mark")
            return


def _is_finite(node: Node) -> bool:
    return node.tag in FINITE


MAIN_VERB_REPAIRS: list[Step[[Stretch]]] = [
    Step(
        "participle-aside", 'in "Ann, cheered by all, left" it is she who left', at(",", _reduce_participle)
    ),
    Step("birth-name", 'in "Born Eva Diaz, she sang" the name is not the subject', _open_with_birth_name),
    Step(
        "verb-after-aside", "an opening name is the subject, however long the aside", _find_verb_after_aside
    ),
    Step(
        "verb-after-participle",
        'in "a boxer, billed as Tiger, won" the last verb is the main one',
        at(",", _find_verb_after_participle),
    ),
    Step(
        "participle-in-aside",
        'in "Acme, a charity started by Ann," the charity starts nothing',
        _reduce_aside,
    ),
    Step("main-verb", 'in "The board named Ann chair." the verb is no participle', _promote_participle),
    Step(
        "one-of-them",
        'in "One of the best, Ann Lee won" she is the subject',
        at("PER", _find_subject_after_description),
    ),
    Step(
        "listed-verbs", 'the verbs of "she led Acme, was mayor and..." have one subject', at(",", _list_verbs)
    ),
    Step(
        "time-clause",
        'in "Ann left after the mayor, Bo, died" it is he who died',
        at_dependency("advcl", _open_time_clause),
    ),
    Step("question", 'there is no apposition in "Is Ann the mayor?"', _undo_apposition_in_question),
]
