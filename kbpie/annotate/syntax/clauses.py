"""The parser's commonest mistakes about which name is a verb's subject or object, put right."""

from kbpie.annotate.syntax.noun_phrases import enclosing
from kbpie.annotate.syntax.stretch import Stretch, at, at_dependency
from kbpie.annotate.syntax.tags import (
    AUXILIARIES,
    FINITE,
    OF,
    PAST_FORMS,
    is_date,
    is_nominal,
    is_organisation,
    is_person,
    is_title,
    is_verb,
    may_be_person,
)
from kbpie.annotate.text import SUBJECTS, Node
from kbpie.annotate.trace import Step


def _split_appointment(part: Stretch, position: int) -> None:
    verb, name = part.nodes[position - 1], part.nodes[position]
    if position and is_verb(verb) and verb.lemma in part.lemmas["appointing_verb"]:
        title = name.head
        if title and is_title(title) and title.index > name.index and name.dep != "poss":
            title.reattach(verb, "oprd")
            name.reattach(verb, "dobj")


def _claim_participle(part: Stretch, position: int) -> None:
    if part.word(position + 1) == "," and part.word(position + 2):
        name, participle = part.nodes[position], part.nodes[position + 2]
        is_loose = participle.dep == "prep" or (participle.dep == "advcl" and name.dep in SUBJECTS)
        if participle.tag == "VBN" and is_loose:
            participle.reattach(name, "acl")


def _free_purpose_clause(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    for clause in [child for child in name.children if child.dep in ("relcl", "acl") and child.is_infinitive]:
        clause.reattach(next(filter(is_verb, name.ancestors()), name), "advcl")


def _restore_subject(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    verb = name.head
    if verb and name.dep in ("npadvmod", "dep") and verb.index > name.index and is_verb(verb):
        name.dep = name.dep if verb.child(*SUBJECTS) else "nsubj"


def _open_relative_clause(part: Stretch, position: int) -> None:
    if not 0 < position < len(part.nodes) - 1:
        return
    noun, name, verb = part.nodes[position - 1 : position + 2]
    is_thing = noun.lemma in part.lemmas["organisation_noun"] and noun.lemma not in part.lemmas["person_noun"]
    if is_thing and is_verb(verb) and noun.head is verb:
        noun.reattach(verb.head, "dep")
        verb.reattach(noun, "relcl")
        name.reattach(verb, "nsubj")


def _list_with_name(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    noun = name.head if name.dep == "conj" else None
    if noun and noun.dep == "appos" and noun.head and is_person(noun.head):
        name.reattach(noun.head, "conj")


def _list_like_with_like(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    if name.dep == "conj" and name.head and name.head.is_name and not may_be_person(name.head):
        earlier = next((above for above in enclosing(name.head) if above.is_name and is_person(above)), None)
        if earlier:
            name.reattach(earlier, "conj")


def _place_organisation(part: Stretch, participle: Node, noun: Node) -> None:
    if participle.lemma in part.lemmas["siting_verb"] and noun.dep == "pobj" and not noun.is_name:
        bodies = filter(part.nouns.describes_organisation, (noun, *enclosing(noun)))
        participle.reattach(next(bodies, noun), "acl")


def _attach_adjacent_of(part: Stretch, position: int) -> None:
    if part.word(position + 1) == OF and (preposition := part.nodes[position + 1]).dep == "prep":
        holder, body = preposition.head, preposition.child("pobj")
        if holder and holder.is_name and body and body.is_name and part.nodes[position].dep == "conj":
            preposition.reattach(part.nodes[position], "prep")


def _find_subject_after_description(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    if part.word(position - 1) != "," or name.dep in SUBJECTS or not part.fits(position + 1, _is_finite):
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


def _is_finite(node: Node) -> bool:
    return node.tag in FINITE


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


def _list_subjects(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    if name.dep in SUBJECTS and name.head and name.child("cc", "conj"):
        first = name.head.child(*SUBJECTS)
        if first and first.is_name and first.index == name.index - 2 and first.word == name.word:
            name.reattach(first, "conj")


def _narrow_relative_clause(part: Stretch, position: int) -> None:
    name = last = part.nodes[position]
    verb = name.child("relcl")
    while verb and (further := last.child("conj")) and further.index < verb.index:
        last = further
    if verb and last is not name:
        finite, subject = verb.child(*AUXILIARIES) or verb, verb.child(*SUBJECTS)
        is_singular = finite.tag == "VBZ" or finite.word in part.words["singular_past"]
        if is_organisation(last) if subject and subject.child("poss") else is_singular:
            verb.reattach(last, "relcl")


def _undo_cleft(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    verb = part.nodes[position + 1].head if part.has(position + 1, "person_relative") else None
    if verb and name.dep == "attr" and verb.head is name.head:
        verb.reattach(name, "relcl")


def _free_pronoun(part: Stretch, pronoun: Node, _preposition: Node) -> None:
    if pronoun.word not in part.words["nominative_pronoun"]:
        return
    verb = next((node for node in part.nodes if node.index > pronoun.index and node.tag in FINITE), None)
    subject = verb and verb.child(*SUBJECTS)
    if verb is None or (subject and not (subject.is_name and pronoun.child("conj"))):
        return
    pronoun.reattach(verb, "nsubj")
    if subject:
        subject.reattach(pronoun, "conj")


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


def _undo_apposition_in_question(part: Stretch) -> None:
    if part.nodes[-1].word == "?":
        for subject in list(part.nodes[0].children):
            if predicate := subject.child("appos"):
                predicate.reattach(part.nodes[0], "attr")


CLAUSE_REPAIRS: list[Step[[Stretch]]] = [
    Step("appointee", 'in "named Ann Lee president" she is the object', at("PER", _split_appointment)),
    Step("participle-after-name", '"Acme, based in Lyon," is about Acme', at("NAME", _claim_participle)),
    Step(
        "purpose-clause",
        'in "left Acme to join Bolt" it is not Acme that joins',
        at("NAME", _free_purpose_clause),
    ),
    Step(
        "loose-subject",
        "a loose name before a verb with no subject is its subject",
        at("NAME", _restore_subject),
    ),
    Step(
        "bare-relative", 'in "the firm Ann Lee founded" she is the subject', at("PER", _open_relative_clause)
    ),
    Step("name-after-aside", 'in "Bo, a grocer, and Ann" she is listed with him', at("PER", _list_with_name)),
    Step("like-with-like", 'in "Ann of Acme and Bo" he is listed with her', at("PER", _list_like_with_like)),
    Step("listed-subjects", "two subjects of one verb are a list", at("NAME", _list_subjects)),
    Step(
        "singular-relative",
        'in "Acme and Bolt, which is" only Bolt is meant',
        at("NAME", _narrow_relative_clause),
    ),
    Step("cleft", 'in "it was Ann who left" the clause is about her', at("NAME", _undo_cleft)),
    Step("nominative", '"he" is never the object of a preposition', at_dependency("pobj", _free_pronoun)),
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
        "sited",
        'in "a maker of bolts based in Lyon" the maker is there',
        at_dependency("acl", _place_organisation),
    ),
    Step(
        "adjacent-of",
        '"of Acme" straight after a listed name is that name\'s',
        at("PER", _attach_adjacent_of),
    ),
    Step(
        "one-of-them",
        'in "One of the best, Ann Lee won" she is the subject',
        at("PER", _find_subject_after_description),
    ),
    Step(
        "listed-verbs", 'the verbs of "she led Acme, was mayor and..." have one subject', at(",", _list_verbs)
    ),
    Step("question", 'there is no apposition in "Is Ann the mayor?"', _undo_apposition_in_question),
]
