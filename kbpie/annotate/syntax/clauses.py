"""The parser's commonest mistakes about which name is a verb's subject or object, put right."""

from kbpie.annotate.syntax.noun_phrases import enclosing
from kbpie.annotate.syntax.stretch import Stretch, at, at_dependency
from kbpie.annotate.syntax.tags import (
    AUXILIARIES,
    FINITE,
    OF,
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
        is_post = title and (is_title(title) or title.lemma in part.lemmas["post_word"])
        if title and is_post and title.index > name.index and name.dep != "poss":
            title.reattach(verb, "oprd")
            name.reattach(verb, "dobj")


def _claim_participle(part: Stretch, position: int) -> None:
    start = position + 2 + part.fits(position + 2, lambda node: node.tag == "RB")
    if part.word(position + 1) == "," and part.word(start):
        name, participle = part.nodes[position], part.nodes[start]
        is_sold = is_organisation(name) and participle.lemma in part.lemmas["changing_hands"]
        is_loose = participle.dep == "prep" or (participle.dep == "advcl" and name.dep in SUBJECTS)
        is_loose |= is_sold and not participle.child(*AUXILIARIES, *SUBJECTS, "dobj")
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


def _place_name_before(part: Stretch, position: int) -> None:
    """Of "an analyst at Acme, based in Lyon" it is the analyst who is there."""
    participle, last = part.nodes[position], position - 1 - (part.word(position - 1) == ",")
    if not part.fits(last, is_organisation) or participle.dep not in ("acl", "advcl", "conj"):
        return
    if participle.lemma not in part.lemmas["siting_verb"] and not _is_passive_aside(part, position):
        return
    name = part.nodes[last]
    is_workplace = name.dep == "pobj" and name.head is not None and name.head.word != OF
    is_movable = participle.lemma in part.lemmas["seat_participle"]
    if not participle.child(*AUXILIARIES, *SUBJECTS) and not (is_workplace and is_movable):
        participle.reattach(name, "acl")


def _is_passive_aside(part: Stretch, position: int) -> bool:
    """True of ", founded in 1990", but not of ", founded Bolt", nor after "a club of Acme"."""
    is_past = part.ends_in(part.word(position), "past_ending")
    is_of_body = any(map(part.nouns.describes_organisation, enclosing(part.nodes[position - 2])))
    is_aside = is_past and part.word(position - 1) == "," and part.has(position + 1, "preposition")
    return is_aside and not is_of_body


def _attach_adjacent_of(part: Stretch, position: int) -> None:
    if part.word(position + 1) == OF and (preposition := part.nodes[position + 1]).dep == "prep":
        holder, body = preposition.head, preposition.child("pobj")
        if holder and holder.is_name and body and body.is_name and part.nodes[position].dep == "conj":
            preposition.reattach(part.nodes[position], "prep")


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


def _attach_where(part: Stretch, position: int) -> None:
    before = position - 1 - (part.word(position - 1) == ",")
    verb = part.nodes[position].head
    if verb and is_verb(verb) and verb.child(*SUBJECTS) and verb.head and part.fits(before, is_organisation):
        verb.reattach(part.nodes[before], "relcl")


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


def _open_clause_at_name(part: Stretch, position: int) -> None:
    name, verb = part.nodes[position], part.nodes[min(position + 1, len(part.nodes) - 1)]
    if name.dep == "conj" and name.head and not may_be_person(name.head) and verb.tag in FINITE:
        subject = "nsubjpass" if verb.dep == "auxpass" else "nsubj"
        verb = verb.head if verb.head and verb.dep in AUXILIARIES else verb
        earlier = next(filter(is_verb, name.ancestors()), None)
        if earlier and earlier is not verb and not verb.child(*SUBJECTS):
            verb.reattach(earlier, "conj")
            name.reattach(verb, subject)


CLAUSE_REPAIRS: list[Step[[Stretch]]] = [
    Step(
        "name-after-title",
        'in "Ann joins as clerk and Bo joins as cook" the second name opens a clause',
        at("PER", _open_clause_at_name),
    ),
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
    Step(
        "where",
        'the clause in "Acme where she was clerk" is about Acme',
        at("$place_relative", _attach_where),
    ),
    Step("nominative", '"he" is never the object of a preposition', at_dependency("pobj", _free_pronoun)),
    Step(
        "sited",
        'in "a maker of bolts based in Lyon" the maker is there',
        at_dependency("acl", _place_organisation),
    ),
    Step(
        "sited-name",
        'in "the owner of Acme, located in Lyon" Acme is there, and so with "founded in 1990"',
        at("$siting_verb|$founding_participle", _place_name_before),
    ),
    Step(
        "adjacent-of",
        '"of Acme" straight after a listed name is that name\'s',
        at("PER", _attach_adjacent_of),
    ),
]
