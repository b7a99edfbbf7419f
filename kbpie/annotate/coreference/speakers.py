"""The first person: a quotation's speaker, a post's writer, or the organisation whose document this is."""

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.discourse import Discourse, stand_in
from kbpie.annotate.coreference.grammar import PERSON, entity_of, linked
from kbpie.annotate.coreference.pronouns import Pronouns
from kbpie.annotate.text import SUBJECTS, Annotated, Entity, Node, Sentence

_LONGEST_LABEL = 6


class Speakers:
    def __init__(self, discourse: Discourse, pronouns: Pronouns, text: Annotated) -> None:
        self._discourse, self._pronouns = discourse, pronouns
        self._words, self._lemmas, self._certainties = (
            discourse.words,
            discourse.lemmas,
            discourse.certainties,
        )
        self._writers = {
            s.start: s.mentions[0].entity for s in text.sentences if s.block.kind == "author" and s.mentions
        }
        self._waiting: list[tuple[Node, bool]] = []
        """The sentence's first-person pronouns, and whether each is quoted. Its speaker may be named last."""
        self.of_sentence: Entity | None = None
        self._narrator: Entity | None = None
        """Who says "I" outside quotations: whoever is interviewed, labels a turn or gives their name."""

    def note_narrator(self, sentence: Sentence) -> None:
        if sentence.start != sentence.block.start:
            return
        first = next((mention for mention in sentence.mentions if mention.type == PERSON), None)
        if sentence.index == 0 and first:
            opening = " ".join(sentence.lowers[: first.first])
            if any(cue in opening for cue in self._words["interview_opening"]):
                self._narrator = first.entity
        elif ":" in sentence.words[1:_LONGEST_LABEL]:
            colon = sentence.words.index(":")
            if first and first.last == colon and first.first <= 1:
                self._narrator = first.entity
            elif colon == 1 and len(sentence.words[0]) > 1 and sentence.words[0].isupper():
                self._narrator = None

    def writer(self, sentence: Sentence) -> Entity | None:
        return self._writers.get(sentence.block.author[0]) if sentence.block.author else None

    def resolve_corporate(self, sentence: Sentence, node: Node) -> bool:
        """In a filing or a release, "we" outside quotations is its own organisation, or else nobody named."""
        discourse = self._discourse
        is_plural = sentence.lowers[node.first] in self._words["first_person_plural"]
        if not (is_plural and discourse.has_corporate_voice) or discourse.is_quoted or sentence.block.author:
            return False
        discourse.refer(sentence, node, discourse.own, "own-organisation")
        return True

    def await_speaker(self, sentence: Sentence, node: Node) -> bool:
        """Takes "I" and "our son", but not "our president"."""
        word = sentence.lowers[node.first]
        is_personal = word in self._words["speaker_pronoun"] or (
            word in self._words["speakers_pronoun"] and not self._pronouns.is_corporate(node)
        )
        if is_personal:
            self._waiting.append((node, self._discourse.is_quoted))
        return is_personal

    def resolve_waiting(self, sentence: Sentence) -> None:
        for node, is_quoted in self._waiting:
            if not (is_quoted or self.writer(sentence)):
                self._narrator = self._self_named(node) or self._narrator
            self._discourse.refer(sentence, node, self._speaker(sentence, node, is_quoted), "speaker")
        self._waiting.clear()
        self._discourse.speaker = self.of_sentence or self._discourse.speaker
        self.of_sentence = None

    def _self_named(self, pronoun: Node) -> Entity | None:
        """Ann, in "I am Ann Lee" and "My name is Ann Lee"."""
        noun = pronoun.head if pronoun.dep == "poss" and pronoun.head else pronoun
        if noun is not pronoun and noun.lemma not in self._lemmas["name_noun"]:
            return None
        names = (edge.child for edge in noun.out if edge.label == "is" and edge.clause and edge.is_asserted)
        return next((entity_of(name, PERSON) for name in names if name.is_name), None)

    def resolve_dropped(self, sentence: Sentence, node: Node) -> bool:
        """A post drops the person just told of, or its writer; other text, its heading's person."""
        discourse = self._discourse
        topic = sentence.topics.get(PERSON)
        if sentence.block.author is None:
            meant = discourse.heading.name if discourse.heading else None if sentence.in_entry else topic
            kind = "entry" if sentence.in_entry else "dropped-subject"
        else:
            is_topical = topic and topic.sentence.block.author == sentence.block.author
            is_topical = is_topical and topic and topic.entity in discourse.named_in_mind(PERSON)[:1]
            meant = topic if is_topical else writer.name if (writer := self.writer(sentence)) else None
            kind = "dropped-subject"
        if meant:
            node.referent = stand_in(meant, self._certainties[kind], kind)
            node.keys |= {PERSON}
        return True

    def _speaker(self, sentence: Sentence, node: Node, is_quoted: bool) -> Choice | None:
        is_plural = sentence.lowers[node.first] in self._words["speakers_pronoun"]
        if not is_quoted:
            writer = self.writer(sentence)
            if is_plural and not writer:
                return None
            entity, is_sure = writer or self._narrator, bool(writer) and not is_plural
        elif is_plural and not (node.head and node.head.lemma in self._lemmas["shared_by_couple"]):
            return None
        else:
            entity = self.of_sentence or _introducer(sentence) or self._recent_speaker(sentence)
            is_sure = bool(self.of_sentence)
        certainty = self._certainties["named-speaker" if is_sure else "likely-speaker"]
        return Choice(entity, certainty) if entity else None

    def _recent_speaker(self, sentence: Sentence) -> Entity | None:
        """A quotation that opens a paragraph, or has an unnamed speaker, may be anyone's."""
        speaker = self._discourse.speaker
        is_attributed = any(
            node.lemma in self._lemmas["speech_verb"] and not any(map(entity_of, linked(node, "subject")))
            for node in sentence.nodes
        )
        if speaker and not is_attributed and self._discourse.latest[speaker].sentence.block is sentence.block:
            return speaker
        return None


def _introducer(sentence: Sentence) -> Entity | None:
    """The subject of a sentence that leads to its quotation by a colon: Ann stood up: "I object."."""
    opening = sentence.words.index('"') if '"' in sentence.words else 0
    subjects = (node for node in sentence.nodes if node.last < opening and node.dep in SUBJECTS)
    subject = next(subjects, None) if sentence.lower(opening - 1) == ":" else None
    return entity_of(subject, PERSON) if subject and subject.is_name else None
