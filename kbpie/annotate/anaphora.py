"""Pronouns and descriptions ("the company") to entities, by salience, gender and number."""

from collections.abc import Iterator

from kbpie.annotate.chains import join
from kbpie.annotate.english import English
from kbpie.annotate.graph import link
from kbpie.annotate.text import Annotated, Entity, Mention, Node, Sentence
from kbpie.annotate.tree import TreeBuilder, is_noun

_DECAY = 0.5
"""What is left of an entity's salience one sentence later."""
_FORGOTTEN = 0.02
_WEIGHTS = {"main": 1.0, "subject": 0.7, "object": 0.4, "owner": 0.35, "other": 0.25}
_SUBJECTS = ("nsubj", "nsubjpass")


class Anaphora:
    """The work on one document, read from start to end."""

    def __init__(self, english: English, tree: TreeBuilder, text: Annotated) -> None:
        self._english, self._is, self._lemmas = english, english.words, english.lemmas
        self._tree = tree
        self._text = text
        self._salience: dict[Entity, float] = {}
        self._latest: dict[Entity, Mention] = {}
        self._protagonists: dict[str, Entity] = {}
        self._unnamed: set[Entity] = set()
        self._authors = {
            s.start: s.mentions[0] for s in text.sentences if s.block.kind == "author" and s.mentions
        }

    def resolve(self) -> None:
        previous = None
        for sentence in self._text.sentences:
            new_writer = previous is not None and previous.block.author != sentence.block.author
            self._fade(_DECAY**3 if new_writer else _DECAY)
            previous = sentence
            if sentence.block.kind in ("author", "dateline"):
                continue
            if sentence.nodes:
                self._read_parsed(sentence)
            else:
                self._read_unparsed(sentence)

    def _fade(self, decay: float) -> None:
        self._salience = {
            entity: left for entity, was in self._salience.items() if (left := was * decay) > _FORGOTTEN
        }

    def _read_unparsed(self, sentence: Sentence) -> None:
        """Word order stands in for the parse: the first name that follows no preposition is the subject."""
        role = "main"
        if sentence.lowers[0] in self._is["male_pronoun"] or sentence.lowers[0] in self._is["female_pronoun"]:
            gender = "m" if sentence.lowers[0] in self._is["male_pronoun"] else "f"
            if ranked := self._ranked("PER", gender, ()):
                self._salience[ranked[0][1]] = ranked[0][0] + _WEIGHTS[role]
                role = "object"
        for mention in sentence.mentions:
            if mention.entity:
                oblique = sentence.lower(mention.first - 1) in self._is["preposition"]
                self._note(mention, "other" if oblique else role)
                role = role if oblique or mention.type not in ("PER", "ORG") else "object"

    def _read_parsed(self, sentence: Sentence) -> None:
        quoted = False
        sentence.topics = self._topics()
        for node in sentence.nodes:
            quoted ^= node.word == '"'
            if node.tag.startswith("PRP"):
                self._resolve_pronoun(sentence, node, quoted)
            elif is_noun(node):
                self._resolve_noun(sentence, node)
            if node.referent and node.referent.entity:
                self._note(node.referent, self._role(node))
                node.referent.entity.descriptions.update(
                    key
                    for edge in node.out
                    if edge.label == "is" and is_noun(edge.child)
                    for key in _nouns(edge.child)
                )

    def _topics(self) -> dict[str, Mention]:
        topics = {}
        for type in ("PER", "ORG"):
            named = [entity for _, entity in self._ranked(type, "", ()) if entity not in self._unnamed]
            if named:
                topics[type] = self._latest[named[0]]
        return topics

    def _note(self, mention: Mention, role: str) -> None:
        entity = mention.entity
        if entity and entity.type in ("PER", "ORG"):
            repeated = entity in self._latest and self._latest[entity].sentence is mention.sentence
            self._salience[entity] = self._salience.get(entity, 0.0) + _WEIGHTS[role] / (1 + repeated)
            self._latest[entity] = mention
            if role in ("main", "subject") and entity not in self._unnamed:
                self._protagonists.setdefault(entity.type, entity)

    def _role(self, node: Node) -> str:
        while node.dep in ("appos", "conj") and node.head:
            node = node.head
        if node.dep in _SUBJECTS and node.head:
            return "main" if node.head.head is None or node.head.dep == "conj" else "subject"
        if node.dep == "poss":
            return "object" if node.head and node.head.dep in _SUBJECTS else "owner"
        return "object" if node.dep in ("dobj", "attr") else "main" if node.head is None else "other"

    def _ranked(self, type: str, gender: str, barred: tuple[Entity, ...]) -> list[tuple[float, Entity]]:
        scores = {entity: score for entity, score in self._salience.items() if entity.type == type}
        if protagonist := self._protagonists.get(type):
            scores[protagonist] = scores.get(protagonist, 0.0) * 1.2 + 0.06
        fitting = [
            (score * (0.7 if gender and not entity.gender else 1), entity)
            for entity, score in scores.items()
            if entity not in barred and not (gender and entity.gender and entity.gender != gender)
        ]
        return sorted(fitting, key=lambda item: -item[0])

    def _resolve_pronoun(self, sentence: Sentence, node: Node, quoted: bool) -> None:
        word = sentence.lowers[node.first]
        if word in self._is["speaker_pronoun"] or word in self._is["speakers_pronoun"]:
            is_plural = word in self._is["speakers_pronoun"]
            speaker = self._quoted_speaker(sentence) if quoted else self._author(sentence)
            if speaker and not (is_plural and quoted):
                self._refer(sentence, node, speaker, 0.75 if is_plural else 0.95)
            return
        gender = (
            "m" if word in self._is["male_pronoun"] else "f" if word in self._is["female_pronoun"] else ""
        )
        if not gender and (
            (word not in self._is["thing_pronoun"] and word not in self._is["plural_pronoun"])
            or _is_empty_it(node)
        ):
            return
        type, barred = "PER" if gender else "ORG", tuple(_cannot_be(node))
        ranked = self._ranked(type, gender, barred)
        local = self._local_subject(node, type, gender, barred)
        if local or (
            ranked and (gender or ranked[0][0] >= (0.3 if word in self._is["thing_pronoun"] else 0.6))
        ):
            clear = local or len(ranked) == 1 or ranked[0][0] >= 2 * ranked[1][0]
            entity = local or ranked[0][1]
            entity.gender = entity.gender or gender
            self._refer(
                sentence, node, entity, (0.97 if clear else 0.85) - 0.1 * (word in self._is["plural_pronoun"])
            )

    def _local_subject(self, node: Node, type: str, gender: str, barred: tuple[Entity, ...]) -> Entity | None:
        """ "Ann said she..." and "Before her death, Ann...": the subject of a clause around the pronoun."""
        for verb in node.ancestors():
            subject = verb.child(*_SUBJECTS)
            if subject is None or subject is node or subject in node.ancestors():
                continue
            for holder in (
                subject,
                *(edge.child for edge in subject.out if edge.label == "is" and not edge.clause),
            ):
                entity = holder.referent.entity if holder.referent else None
                if entity and entity.type == type and entity not in barred and entity.gender in ("", gender):
                    return entity
        return None

    def _author(self, sentence: Sentence) -> Entity | None:
        author = self._authors.get(sentence.block.author[0]) if sentence.block.author else None
        return author.entity if author else None

    def _quoted_speaker(self, sentence: Sentence) -> Entity | None:
        quoted = False
        for node in sentence.nodes:
            quoted ^= node.word == '"'
            if not quoted and node.lemma in self._lemmas["speech_verb"]:
                for speaker in (edge.child for edge in node.out if edge.label == "subject"):
                    if speaker.referent and "PER" in speaker.keys:
                        return speaker.referent.entity
        return None

    def _resolve_noun(self, sentence: Sentence, node: Node) -> None:
        if node.dep == "appos" or any(edge.label == "is" and edge.child.is_name for edge in node.out):
            return
        determiner = node.child("det")
        is_definite = determiner is not None and determiner.word.lower() in self._is["definite"]
        is_free = not any(edge.label == "of" and edge.via for edge in node.out) and not node.child("relcl")
        if (
            is_definite
            and is_free
            and node.tag in ("NN", "NNP")
            and node.dep not in ("attr", "compound", "oprd")
        ) and (found := self._described(node)):
            self._refer(sentence, node, *found)
            link("is", node, node)
            return
        if node.dep in _SUBJECTS and node.tag == "NN":
            self._note_unnamed(sentence, node)

    def _note_unnamed(self, sentence: Sentence, node: Node) -> None:
        """ "His father" or "the report" can be what the next pronoun means, which then gives no fact."""
        word = sentence.lowers[node.last - 1]
        gender = "m" if word in self._is["male_noun"] else "f" if word in self._is["female_noun"] else ""
        type = "PER" if self._tree.describes_person(node) else "ORG"
        mention = Mention(sentence, node.first, node.last, (type,), "description")
        mention.entity = Entity(type, mention, gender)
        self._unnamed.add(mention.entity)
        self._note(mention, "object" if self._role(node) == "subject" or node.child("poss") else "subject")

    def _described(self, node: Node) -> tuple[Entity, float] | None:
        nouns = set(_nouns(node))
        owners = {edge.child.referent.entity for edge in node.out if edge.child.referent}
        type = "ORG" if self._tree.describes_organisation(node) else "PER"
        if type == "PER" and not self._tree.describes_person(node):
            return None
        ranked = [
            item
            for item in self._ranked(type, "", ())
            if item[1] not in self._unnamed and item[1] not in owners
        ]
        is_business = not nouns.isdisjoint(self._lemmas["business_noun"])
        is_generic = not nouns.isdisjoint(self._lemmas["generic_organisation_noun"])
        if not is_generic:
            for _, entity in ranked:
                if node.lemma in entity.descriptions or node.lemma in self._name_lemmas(entity):
                    return entity, 0.93
        if type == "PER":
            word = node.word.lower()
            gender = "m" if word in self._is["male_noun"] else "f" if word in self._is["female_noun"] else ""
            ranked = [item for item in ranked if not gender or item[1].gender in ("", gender)]
            return (ranked[0][1], 0.85) if ranked and self._is_epithet(node) else None
        ranked = [item for item in ranked if self._may_be_called(item[1], is_business, is_generic)]
        clear = len(ranked) == 1 or (len(ranked) > 1 and ranked[0][0] >= 1.5 * ranked[1][0])
        return (
            (ranked[0][1], (0.93 if clear else 0.8) - 0.1 * (not is_generic and not is_business))
            if ranked
            else None
        )

    def _is_epithet(self, node: Node) -> bool:
        """ "the 54-year-old senator" and "the Ohio-born poet" are ways of naming the person just named."""
        return any(
            "STATED_AGE" in child.keys
            or child.child("site")
            or (node.dep in _SUBJECTS and "NATIONALITY" in child.keys)
            for child in node.children
        ) or (
            node.dep in _SUBJECTS
            and "TITLE" in node.keys
            and node.keys.isdisjoint(self._lemmas["office"])
            and len(node.children) > 1
        )

    def _may_be_called(self, entity: Entity, is_business: bool, is_generic: bool) -> bool:
        said = (entity.descriptions | self._name_lemmas(entity)) & self._lemmas["organisation_noun"]
        specific = said - self._lemmas["generic_organisation_noun"]
        if is_business:
            return (
                not specific
                or not said.isdisjoint(self._lemmas["business_noun"])
                or self._has_legal_suffix(entity)
            )
        return is_generic or not specific

    def _has_legal_suffix(self, entity: Entity) -> bool:
        return entity.name.words[-1].lower() in self._is["organisations/legal_suffixes"]

    def _name_lemmas(self, entity: Entity) -> set[str]:
        words = entity.name.words if entity.type == "ORG" else ()
        return {self._english.tokenizer.lemma(word.lower()) for word in words}

    def _refer(self, sentence: Sentence, node: Node, entity: Entity, certainty: float) -> None:
        is_pronoun = node.tag.startswith("PRP")
        mention = Mention(
            sentence, node.first, node.last, (entity.type,), "pronoun" if is_pronoun else "description"
        )
        join(mention, entity, certainty)
        if entity in self._unnamed:
            self._note(mention, self._role(node))
        else:
            node.referent = mention
            node.keys |= {entity.type}


def _nouns(node: Node) -> Iterator[str]:
    return (key for key in node.keys if key.islower())


def _is_empty_it(node: Node) -> bool:
    """ "It is likely that..."."""
    verb = node.head
    return (
        node.dep in _SUBJECTS
        and verb is not None
        and bool(verb.child("acomp") and verb.child("ccomp", "xcomp"))
    )


def _cannot_be(pronoun: Node) -> Iterator[Entity]:
    """ "him" is not the subject of its own verb, and "his" is not the son in "Bo, his son"."""
    others: list[Node] = []
    if pronoun.dep == "poss" and pronoun.head:
        others = [edge.child for edge in pronoun.head.out if edge.label == "is"]
    elif not pronoun.word.endswith("self"):
        others = [
            edge.child
            for into in pronoun.into
            for edge in into.head.out
            if into.label != "is" and edge.label in ("subject", "object")
        ]
    for other in others:
        if other.referent and other.referent.entity:
            yield other.referent.entity
