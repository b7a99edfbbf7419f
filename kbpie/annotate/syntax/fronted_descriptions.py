"""A description that opens a sentence is its subject's: "A poet, Ann Lee writes"."""

from kbpie.annotate.syntax.noun_phrases import is_unclaimed, phrase_head
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import AUXILIARIES, PAST_FORMS, is_plural, is_pronoun, is_title
from kbpie.annotate.text import SUBJECTS, Node


def attach_fronted_description(part: Stretch) -> None:
    after_commas = (i for i in range(1, len(part.nodes)) if part.nodes[i - 1].word == ",")
    position = next((i for i in after_commas if part.nodes[i].dep in SUBJECTS), 0)
    subject, verb = part.nodes[position], part.nodes[position].head
    if position < 2 or verb is None or _is_closing_attribution(part, verb):
        return
    start = max((i + 1 for i, node in enumerate(part.nodes[: position - 1]) if node.word == ","), default=0)
    for first in dict.fromkeys((start, 0)):
        opening = part.nodes[first].word.lower()
        is_phrase = opening in part.words["article"] or opening in part.words["former_word"]
        is_phrase |= first == 0 and is_title(part.nodes[0]) and is_pronoun(subject)
        noun = phrase_head(part.nodes, first) if is_phrase else None
        if noun is None or not is_unclaimed(noun) or noun.dep in ("pobj", "dobj"):
            continue
        is_other_subject = noun.dep in SUBJECTS and noun.head is not verb
        is_own_clause = is_other_subject and not _is_reduced(part, noun, verb)
        if not is_own_clause and _may_open_for(part, noun, subject):
            if verb.head is noun:
                verb.reattach(noun.head, noun.dep)
            noun.reattach(subject, "appos")
            return


def _is_closing_attribution(part: Stretch, verb: Node) -> bool:
    """In "A nurse admitted it, Ann Lee said." all that stands before the speaker is what was said."""
    after = part.nodes[verb.index - part.nodes[0].index + 1 :]
    is_last = all(not node.word.isalnum() or "DATE" in node.keys for node in after)
    is_quoted = any(node.word == '"' for node in part.nodes)
    return is_last and not is_quoted and verb.lemma in part.lemmas["attributing_verb"]


def _is_reduced(part: Stretch, noun: Node, verb: Node) -> bool:
    """In "A nurse trained in Lyon, Ann Lee left" nothing is reported, so "trained" is a participle."""
    clause = noun.head
    is_bare = (
        clause is not None
        and clause.dep == "ccomp"
        and clause.tag in PAST_FORMS
        and not clause.child(*AUXILIARIES)
    )
    return is_bare and verb.lemma not in part.lemmas["speech_verb"] and noun.index < verb.index


def _may_open_for(part: Stretch, noun: Node, subject: Node) -> bool:
    if subject.is_name:
        return part.nouns.describes(noun, subject)
    return is_pronoun(subject) or (
        part.nouns.describes_person(subject) and not is_plural(noun) and part.nouns.is_someone(noun)
    )
