"""Which clauses a sentence asserts, and in what tense."""

from kbpie.annotate.english import English
from kbpie.annotate.syntax.tree import is_verb
from kbpie.annotate.text import SUBJECTS, Node, Sentence

_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}
_PREDICATES = ("attr", "acomp", "oprd")
_EXCLUDING = {"det": "denying_determiner", "amod": "unreal_modifier", "neg": "exclusion"}
"""By dependency: the lexicon of words that rule out the noun they modify."""


class Modality:
    def __init__(self, english: English) -> None:
        self._is, self._lemmas = english.words, english.lemmas
        self._excluding = {
            word.partition("-")[0] for name in _EXCLUDING.values() for word in english.words[name]
        }

    def mark(self, sentence: Sentence) -> None:
        questioned = _questioned(sentence)
        self._mark_exclusions(sentence)
        pending = [node for node in sentence.nodes if node.head is None and node.tag]
        while pending:
            node = pending.pop()
            pending += node.children
            if is_verb(node) and node.dep not in ("aux", "auxpass"):
                node.tense = _tense(node)
                is_unreal = node in questioned or self._is_unreal(sentence, node)
                node.status = "possible" if is_unreal else "asserted"
            elif node.head and (
                node.dep in _PREDICATES or (node.dep == "conj" and node.head.dep in _PREDICATES)
            ):
                node.status, node.tense = node.head.status, node.head.tense

    def _is_unreal(self, sentence: Sentence, verb: Node) -> bool:
        return (
            _is_scheduled(sentence, verb)
            or _is_inverted_condition(verb)
            or self._is_pending(verb)
            or self._denies_itself(verb)
            or self._inherits(verb)
        )

    def _mark_exclusions(self, sentence: Sentence) -> None:
        """As in "no friend of", "a future president", "by Ann, not by Bo"."""
        if self._excluding.isdisjoint(sentence.lowers):
            return
        for node in sentence.nodes:
            if node.is_name and self._follows_exclusion(sentence, node):
                node.excluded = True
            elif node.head and not is_verb(node.head) and node.dep in _EXCLUDING:
                node.head.excluded |= node.word.lower() in self._is[_EXCLUDING[node.dep]]

    def _follows_exclusion(self, sentence: Sentence, name: Node) -> bool:
        before = sentence.lower(name.first - 1)
        if before in self._is["preposition"] or before == "than":
            before = sentence.lower(name.first - 2)
        return before in self._is["exclusion"]

    def _is_pending(self, verb: Node) -> bool:
        is_progressive = verb.tense == "present" and (
            verb.tag == "VBG" or any(c.word == "being" for c in verb.children)
        )
        return (
            is_progressive
            and verb.lemma in self._lemmas["pending_verb"]
            and verb.lemma not in self._lemmas["presupposing_verb"]
        )

    def _denies_itself(self, verb: Node) -> bool:
        words = {
            child.word.lower() for child in verb.children if child.dep in ("neg", "advmod", "mark", "preconj")
        }
        lemmas = {child.lemma for child in verb.children if child.dep in ("neg", "aux", "cc")}
        is_negated = "not" in lemmas or not words.isdisjoint(self._is["negation"])
        if is_negated and words.isdisjoint(self._is["undoing_negation"]):
            return not any(child.lemma == "until" for child in verb.children)
        if words & self._is["unreal_conjunction"] or words & self._is["unreal_adverb"]:
            return True
        if any(child.dep in ("aux", "auxpass") and self._is_modal(child) for child in verb.children):
            return words.isdisjoint(self._is["hindsight_adverb"]) or "would" not in lemmas
        subject = verb.child(*SUBJECTS)
        return subject is not None and any(
            child.word.lower() in self._is["denying_determiner"] for child in (subject, *subject.children)
        )

    def _is_modal(self, auxiliary: Node) -> bool:
        is_had = auxiliary.word == "'d" and auxiliary.head is not None and auxiliary.head.tag != "VB"
        return auxiliary.lemma in self._lemmas["unreal_modal"] and not is_had

    def _inherits(self, verb: Node) -> bool:
        head = verb.head
        if head is None:
            return verb.is_infinitive
        if verb.dep == "conj":
            return not head.is_asserted and not verb.child(*SUBJECTS, "aux") and verb.tag == head.tag
        if verb.dep == "pcomp":
            governor = head.head or head
            return head.lemma in self._lemmas["excluding_preposition"] or self._doubts(governor)
        if verb.is_infinitive:
            if any(child.lemma in self._lemmas["ranking_word"] for child in head.children):
                return False
            if verb.lemma in self._lemmas["deal_verb"] and head.lemma in self._lemmas["appointing_verb"]:
                return True  # "was selected to buy"
            is_past_purpose = verb.dep == "advcl" and head.tense == "past"
            if is_past_purpose and verb.lemma in self._lemmas["fulfilled_purpose"]:
                return not head.is_asserted or self._doubts(head)
            return (
                not head.is_asserted
                or head.lemma not in self._lemmas["achieving_verb"]
                or self._is_future(head)
            )
        if verb.dep in ("ccomp", "xcomp") or (verb.dep == "acl" and verb.child("mark")):
            # "is unlikely that", "denied reports that"
            predicate = head.child("acomp", "attr") or (head.head if head.dep == "dobj" else None)
            doubted = self._doubts(head) or (predicate is not None and self._doubts(predicate))
            return doubted or (not head.is_asserted and verb.index > head.index)
        return False

    def _doubts(self, node: Node) -> bool:
        source = node.child("nsubj")
        is_hearsay = source is not None and source.word.lower() in self._is["vague_source"]
        return is_hearsay or node.lemma in self._lemmas["doubting_word"]

    @staticmethod
    def _is_future(verb: Node) -> bool:
        """As in "is going to", "is to"."""
        return (verb.tag == "VBG" and verb.lemma == "go") or verb.lemma in ("be", "have")


def _questioned(sentence: Sentence) -> set[Node]:
    """The verbs of a question: its main clause, or a quoted clause that ends in the mark."""
    verbs: set[Node] = set()
    for mark in sentence.nodes:
        if mark.word == "?":
            for node in reversed(sentence.nodes[: mark.index]):
                if node.word == '"' and node.index < mark.index - 1:
                    break
                if node.dep != "relcl":
                    verbs.add(node)
    return verbs


def _is_scheduled(sentence: Sentence, verb: Node) -> bool:
    """As in "She joins in May", said before May."""
    if verb.tense != "present" or sentence.block.date is None:
        return False
    nearby = [
        *verb.children,
        *(inner for child in verb.children if child.word in ("in", "on") for inner in child.children),
    ]
    days = [node.mention.timex.days for node in nearby if node.mention and node.mention.timex]
    return any(span and span[0] > sentence.block.date.day for span in days)


def _is_inverted_condition(verb: Node) -> bool:
    """As in "Had she married him, ..."."""
    auxiliary, subject = verb.child("aux", "auxpass"), verb.child(*SUBJECTS)
    return verb.head is not None and auxiliary is not None and subject is not None and auxiliary.index == 0


def _tense(verb: Node) -> str:
    """past, present, perfect ("has led"), or nothing for a bare participle or infinitive."""
    auxiliary = verb.child("aux", "auxpass")
    if auxiliary and auxiliary.tag in _TENSES:
        tense = _TENSES[auxiliary.tag]
        return "perfect" if auxiliary.lemma == "have" and tense == "present" else tense
    if verb.tag in _TENSES:
        return _TENSES[verb.tag]
    return verb.head.tense if verb.head and verb.dep in ("conj", "xcomp") else ""
