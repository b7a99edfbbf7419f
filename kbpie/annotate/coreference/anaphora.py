"""Reads a document from start to end, and resolves each pronoun and description on the way."""

from dataclasses import replace

from kbpie.annotate.coreference.couples import Couples
from kbpie.annotate.coreference.descriptions import Descriptions
from kbpie.annotate.coreference.leads import Leads
from kbpie.annotate.coreference.owners import RelativeOwners
from kbpie.annotate.coreference.pronouns import Pronouns
from kbpie.annotate.coreference.salience import Role, Salience, entity_of, is_subject_of, linked, role_of
from kbpie.annotate.coreference.whereabouts import Whereabouts
from kbpie.annotate.english import English
from kbpie.annotate.syntax.tree import TreeBuilder, is_noun
from kbpie.annotate.text import Annotated, Entity, Mention, Node, Sentence

_DECAY = 0.5
"""What is left of an entity's salience one sentence later."""
_CONVINCING = 4
"""Pronouns, all of one gender, that outweigh a given name."""
_UNSPOKEN = 0.85
"""What is left of the certainty when a post drops its subject."""
_SURE_SPEAKER, _LIKELY_SPEAKER = 0.95, 0.8
_TOPICAL = 0.3
"""The salience of a subject one sentence later."""


class Anaphora:
    """The work on one document."""

    def __init__(self, english: English, tree: TreeBuilder, text: Annotated) -> None:
        self._is, self._lemmas = english.words, english.lemmas
        self._text = text
        self._salience = salience = Salience()
        self._couples = couples = Couples(english, salience)
        self._pronouns = Pronouns(english, salience, couples)
        self._descriptions = Descriptions(english, tree, salience, couples)
        self._leads = Leads(english, tree, self._descriptions)
        self._whereabouts = Whereabouts(english, text)
        self._owners = RelativeOwners(english, salience)
        self._authors = {
            s.start: s.mentions[0].entity for s in text.sentences if s.block.kind == "author" and s.mentions
        }

    def resolve(self) -> None:
        sentences = [s for s in self._text.sentences if s.block.kind not in ("author", "dateline")]
        body = [sentence for sentence in sentences if sentence.block.kind != "headline"]
        lead = body[0] if len(body) > 1 and body[0].block.author is None else None
        if lead:
            self._leads.resolve(lead, body[1:3])
        self._doubt_gender(body)
        quoted = False
        for previous, sentence in zip([None, *sentences], sentences, strict=False):
            if previous and previous.block is not sentence.block:
                quoted = False
            new_writer = previous is not None and previous.block.author != sentence.block.author
            self._salience.fade(_DECAY**3 if new_writer else _DECAY)
            if self._salience.deceased and not self._is["obituary_word"].isdisjoint(sentence.lowers):
                self._salience.boost(self._salience.deceased, Role.SUBJECT)
            if sentence.nodes:
                self._read_parsed(sentence, quoted)
            else:
                self._read_unparsed(sentence)
            quoted ^= sentence.words.count('"') % 2 == 1
        if lead:
            self._leads.resolve_relatives(lead)

    def _doubt_gender(self, body: list[Sentence]) -> None:
        """A given name can mislead: a story that often says "she" and never "he" is about a woman."""
        first = next((m.entity for s in body[:2] for m in s.mentions if m.type == "PER"), None)
        if first and first.gender and not any(mention.gender for mention in first.mentions):
            pronouns = self._is["male_pronoun"] | self._is["female_pronoun"]
            genders = [self._pronouns.gender(word) for s in body for word in s.lowers if word in pronouns]
            if len(genders) >= _CONVINCING and first.gender not in genders:
                first.gender = ""

    def _read_unparsed(self, sentence: Sentence) -> None:
        """Word order stands in for the parse: the first name that follows no preposition is the subject."""
        role, said = Role.MAIN, self._is["attribution_word"]
        gender = self._pronouns.gender(sentence.lowers[0])
        if gender and (ranked := self._salience.ranked("PER", gender)):
            self._salience.boost(ranked[0].entity, role)
            role = Role.OBJECT
        for mention in sentence.mentions:
            if mention.entity and mention.type in ("PER", "ORG"):
                before = sentence.lower(mention.first - 1)
                speaks = before in said or sentence.lower(mention.last) in said
                trails = before in said or (speaks and before in (",", '"'))
                oblique = trails or before in self._is["preposition"]
                self._salience.note(mention, Role.OTHER if oblique else role)
                role = role if oblique else Role.OBJECT
                if speaks and mention.type == "PER":
                    self._salience.speaker = mention.entity

    def _read_parsed(self, sentence: Sentence, quoted: bool) -> None:
        for type in ("PER", "ORG"):
            if named := self._salience.named(type):
                sentence.topics[type] = self._salience.latest[named[0].entity]
        first_person: list[tuple[Node, bool]] = []
        speaker = None
        for node in sentence.nodes:
            if node.word == '"':
                quoted = not quoted
            elif node.last and node.tag[:3] == "PRP" and self._pronouns.is_personal_speaker(sentence, node):
                first_person.append((node, quoted))
            else:
                self._resolve_node(sentence, node, quoted)
            entity = entity_of(node)
            if not node.last and entity is self._author(sentence):
                continue  # the writer is never "he"
            is_actor = entity is not None and entity.type in ("PER", "ORG")
            if node.referent and entity and is_actor and not self._is_alias(sentence, node):
                may_speak = entity.type == "PER" and not quoted
                speaks = may_speak and is_subject_of(node, self._lemmas["speech_verb"])
                speaker = speaker or (entity if speaks else None)
                self._salience.note(node.referent, Role.OBJECT if speaks and _trails(node) else role_of(node))
                self._descriptions.learn(node, entity)
                self._couples.note(sentence, node)
        for node, is_quoted in first_person:
            self._resolve_first_person(sentence, node, is_quoted, speaker)
        self._salience.speaker = speaker or self._salience.speaker
        self._owners.supply(sentence)

    def _resolve_node(self, sentence: Sentence, node: Node, quoted: bool) -> None:
        if not node.last:
            if node.word == "I":
                self._supply_subject(sentence, node)
            elif node.word == "He":
                names = (
                    m for s in self._text.sentences[: sentence.index] for m in s.mentions if m.type == "PER"
                )
                if name := next(names, None):
                    node.referent = name
                    node.keys |= {"PER"}
        elif node.lemma in self._lemmas["place_adverb"]:
            self._whereabouts.resolve(sentence, node)
        elif node.tag[:3] == "PRP":
            self._pronouns.resolve(sentence, node, quoted)
        elif not node.referent and (is_noun(node) or (node.mention and node.child("det"))):
            self._descriptions.resolve(sentence, node)

    def _is_alias(self, sentence: Sentence, name: Node) -> bool:
        """The names in "Born Eva Diaz, she..." and "..., known as Nan," are of someone met before."""
        if name.is_name and any(edge.label == "as" and edge.head.word == "known" for edge in name.into):
            return True
        before = [word for word in sentence.lowers[: name.first] if word not in ('"', "as")]
        return name.is_name and 0 < len(before) <= 2 and self._is["renaming_word"].issuperset(before)

    def _supply_subject(self, sentence: Sentence, node: Node) -> None:
        """A dropped subject is the person whom this writer was just telling of, or else the writer."""
        meant = sentence.topics.get("PER")
        if not meant or meant.sentence.block.author != sentence.block.author or not self._is_topical(meant):
            meant = author.name if (author := self._author(sentence)) else None
        if meant:
            node.referent = replace(meant, certainty=meant.certainty * _UNSPOKEN)
            node.keys |= {"PER"}

    def _is_topical(self, mention: Mention) -> bool:
        return any(
            score >= _TOPICAL and entity is mention.entity for score, entity in self._salience.named("PER")
        )

    def _author(self, sentence: Sentence) -> Entity | None:
        return self._authors.get(sentence.block.author[0]) if sentence.block.author else None

    def _resolve_first_person(
        self, sentence: Sentence, node: Node, quoted: bool, speaker: Entity | None
    ) -> None:
        """In a quotation "I" is its speaker, who may have been named a sentence ago; elsewhere the author."""
        is_plural = sentence.lowers[node.first] in self._is["speakers_pronoun"]
        if not quoted:
            entity = self._author(sentence)
            certainty = _LIKELY_SPEAKER if is_plural else _SURE_SPEAKER
        elif is_plural and not (node.head and node.head.lemma in self._lemmas["shared_by_couple"]):
            return
        elif speaker:
            entity, certainty = speaker, _SURE_SPEAKER
        else:
            entity, certainty = self._recent_speaker(sentence), _LIKELY_SPEAKER
        if entity:
            self._salience.refer(sentence, node, entity, certainty)

    def _recent_speaker(self, sentence: Sentence) -> Entity | None:
        """A quotation that opens a paragraph, or has an unnamed speaker, may be anyone's."""
        speaker = self._salience.speaker
        is_attributed = any(
            node.lemma in self._lemmas["speech_verb"] and not any(map(entity_of, linked(node, "subject")))
            for node in sentence.nodes
        )
        if speaker and not is_attributed and self._salience.latest[speaker].sentence.block is sentence.block:
            return speaker
        return None


def _trails(speaker: Node) -> bool:
    """In "She died at home, her son Bo said" the sentence is hardly about Bo."""
    verb = next((edge.head for edge in speaker.into if edge.label == "subject"), None)
    said = verb.child("ccomp") if verb else None
    return verb is not None and (verb.dep == "parataxis" or (said is not None and said.index < speaker.index))
