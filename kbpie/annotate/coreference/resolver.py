"""Reads a document from start to end, and resolves each pronoun and description on the way."""

from collections.abc import Sequence

from kbpie.annotate.coreference.choosing import grouped
from kbpie.annotate.coreference.couples import Couples
from kbpie.annotate.coreference.definitions import Definitions
from kbpie.annotate.coreference.descriptions import Descriptions, has_name
from kbpie.annotate.coreference.discourse import Discourse, is_named
from kbpie.annotate.coreference.grammar import (
    ORGANISATION,
    PERSON,
    entity_of,
    is_any_pronoun,
    is_subject_of,
    is_trailing_speaker,
    quotation_starts,
    role_of,
    subjects_above,
)
from kbpie.annotate.coreference.known_relatives import KnownRelatives
from kbpie.annotate.coreference.leads import Leads
from kbpie.annotate.coreference.next_names import NextNames
from kbpie.annotate.coreference.organisations import OrganisationDescriptions
from kbpie.annotate.coreference.own_organisation import OwnOrganisation
from kbpie.annotate.coreference.place_adverbs import PlaceAdverbs
from kbpie.annotate.coreference.profiles import Profiles
from kbpie.annotate.coreference.pronouns import Pronouns
from kbpie.annotate.coreference.speakers import Speakers
from kbpie.annotate.coreference.topics import Topics
from kbpie.annotate.coreference.whose_post import WhosePost
from kbpie.annotate.coreference.whose_relative import WhoseRelative
from kbpie.annotate.english import English
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.syntax.tags import is_noun
from kbpie.annotate.text import Annotated, Entity, Node, Sentence
from kbpie.annotate.trace import Step, run, run_first

NodeSteps = Sequence[Step[[Sentence, Node]]]


class Resolver:
    def __init__(self, english: English, nouns: NounKinds) -> None:
        self._english, self._nouns = english, nouns
        self._weights = grouped(english.weights)

    def resolve(self, text: Annotated) -> None:
        if sentences := [sentence for sentence in text.sentences if sentence.nodes]:
            _Reading(Discourse(self._english, self._weights, text.entities), self._nouns, text).read(
                sentences
            )


class _Reading:
    """The work on one document. For a node, the first step of its table that applies is the only one."""

    def __init__(self, discourse: Discourse, nouns: NounKinds, text: Annotated) -> None:
        self._discourse, self._words, self._lemmas = discourse, discourse.words, discourse.lemmas
        self._characters: set[Entity] = set()
        self._definitions = definitions = Definitions(discourse.english)
        self._profiles = profiles = Profiles(discourse)
        self._couples = couples = Couples(discourse)
        pronouns, descriptions = Pronouns(discourse, profiles), Descriptions(discourse, profiles, nouns)
        self._speakers = speakers = Speakers(discourse, pronouns, text)
        self._bodies = bodies = OrganisationDescriptions(discourse, profiles, descriptions, nouns)
        own, leads = OwnOrganisation(discourse, definitions), Leads(discourse, profiles, descriptions, nouns)
        topics, places, kin = (
            Topics(discourse),
            PlaceAdverbs(discourse.english, text),
            WhoseRelative(discourse),
        )
        relatives, next_names = (
            KnownRelatives(discourse, profiles),
            NextNames(discourse, profiles, descriptions),
        )
        posts = WhosePost(discourse, profiles)

        self._document_steps: Sequence[Step[[list[Sentence]]]] = (
            Step("own-organisation", "a filing or a release speaks for one organisation", own.find),
            Step("stated-posts", "whose employers the text names", posts.survey),
            Step("misleading-given-name", "many pronouns outweigh a given name", pronouns.doubt_gender),
            Step("name-held-back", "the opening's unnamed person is named next", leads.resolve),
        )
        self._opening_steps: Sequence[Step[[Sentence]]] = (
            Step("defined-term", "the text says what a term means", self._define),
            Step("character", "a name first met as a part in a play stays one", self._keep_characters),
            Step("narrator", "an interview or a transcript says who speaks", speakers.note_narrator),
            Step("heading", "a name on its own heads what follows", topics.note_heading),
            Step("topic", "whom and what the text is about", topics.mark),
        )
        self._dropped_steps: NodeSteps = (
            Step("dropped-subject", "the sentence leaves out its subject", speakers.resolve_dropped),
        )
        self._pronoun_steps: NodeSteps = (
            Step("he-or-she", "the likeliest person in mind", pronouns.resolve_personal),
            Step("corporate-we", "the document's own organisation", speakers.resolve_corporate),
            Step("first-person", "waits for the sentence's speaker", speakers.await_speaker),
            Step("they-the-couple", "two people named together", couples.resolve_pronoun),
            Step("it-or-they", "the likeliest organisation in mind", pronouns.resolve_impersonal),
        )
        self._noun_steps: NodeSteps = (
            Step("defined-noun", "a capital marks a defined term", bodies.resolve_defined),
            Step("the-couple", "two people named together", couples.resolve_noun),
            Step("his-relative", "the only such relative whom the text has named", relatives.resolve),
            Step("the-newlywed", "one of the couple just named", descriptions.resolve_newlywed),
            Step("the-organisation", "the likeliest organisation in mind", bodies.resolve),
            Step("the-person", "the likeliest person in mind", descriptions.resolve_person),
            Step("unnamed", "someone or something new, with no name", descriptions.introduce),
        )
        self._adverb_steps: NodeSteps = (Step("there-or-here", "the place last named", places.resolve),)
        self._closing_steps: Sequence[Step[[Sentence]]] = (
            Step("first-person", "the speaker or the writer", speakers.resolve_waiting),
            Step("whose-relative", "a relative is someone's, though no word says whose", kin.supply),
            Step("whose-post", "a post is held somewhere, though no word says where", posts.supply),
            Step("named-relative", "who is whose parent or spouse", relatives.learn),
            Step("name-follows", "a new name holds the post just spoken of", next_names.resolve),
        )
        self._final_steps: Sequence[Step[[list[Sentence]]]] = (
            Step("relative-held-back", "the one who has the same surname", leads.resolve_relatives),
        )

    def read(self, sentences: list[Sentence]) -> None:
        discourse = self._discourse
        run(self._document_steps, sentences, sentences)
        for sentence, discourse.is_quoted in zip(sentences, quotation_starts(sentences), strict=True):
            discourse.turn_to(sentence)
            run(self._opening_steps, [sentence], sentence)
            for node in sentence.nodes:
                if node.word == '"':
                    discourse.is_quoted = not discourse.is_quoted
                else:
                    self._resolve(sentence, node)
                if node.referent or node in discourse.unnamed_at:
                    self._remember(sentence, node)
            run(self._closing_steps, [sentence], sentence)
        run(self._final_steps, sentences, sentences)

    def _resolve(self, sentence: Sentence, node: Node) -> None:
        if node.referent or node in self._discourse.unnamed_at or not (steps := self._steps_for(node)):
            return
        if steps is self._pronoun_steps and node.dep == "poss":
            # In "With its seat in Lyon, the company...", the subject decides.
            subject = next(subjects_above(node), None)
            if subject and subject.index > node.index and is_noun(subject) and not subject.child("poss"):
                self._resolve(sentence, subject)
        run_first(steps, sentence, sentence, node)

    def _steps_for(self, node: Node) -> NodeSteps:
        if not node.last:
            return self._dropped_steps if node.index == 0 else ()
        if is_any_pronoun(node):
            return self._pronoun_steps
        if node.lemma in self._lemmas["place_adverb"]:
            return self._adverb_steps
        may_describe = is_noun(node) or (node.mention and node.child("det"))
        return self._noun_steps if may_describe and node.dep != "compound" and not has_name(node) else ()

    def _define(self, sentence: Sentence) -> None:
        for definition in self._definitions.within(sentence):
            if (entity := definition.name.entity) and entity.type == ORGANISATION:
                self._bodies.defined[definition.term.lower()] = entity

    def _keep_characters(self, sentence: Sentence) -> None:
        """The graph takes the type from a character's first name. Its later ones lose it too."""
        for node in sentence.nodes:
            if node.is_name and (person := entity_of(node, PERSON)):
                if (
                    PERSON not in node.keys
                    and node.mention is person.name
                    and person not in self._discourse.latest
                ):
                    self._characters.add(person)
                if person in self._characters:
                    node.keys -= {PERSON}

    def _remember(self, sentence: Sentence, node: Node) -> None:
        """Let a node that stands for someone, or for an organisation, change what is in mind."""
        discourse = self._discourse
        entity = discourse.entity_at(node)
        if entity is None or entity.type not in (PERSON, ORGANISATION) or self._is_alias(sentence, node):
            return
        if entity in self._characters:
            return
        if not node.last and entity is self._speakers.writer(sentence):
            return  # the writer is never "he"
        speaks = entity.type == PERSON and not discourse.is_quoted
        speaks = speaks and is_subject_of(node, self._lemmas["speech_verb"])
        if speaks and is_named(entity):
            self._speakers.of_sentence = self._speakers.of_sentence or entity
        role = "object" if speaks and is_trailing_speaker(node) else role_of(node)
        discourse.notice(node.referent or entity.name, role)
        self._profiles.learn(node, entity)
        self._couples.note(sentence, node)

    def _is_alias(self, sentence: Sentence, name: Node) -> bool:
        """The names in "Born Eva Diaz, she..." and "..., known as Nan," are of someone met before."""
        if not name.is_name:
            return False
        renaming = self._words["renaming_word"]
        if any(edge.label == "as" and edge.head.word in renaming for edge in name.into):
            return True
        before = [
            word
            for word in sentence.lowers[: min(name.first, 5)]
            if word not in self._words["before_new_name"]
        ]
        return 0 < len(before) <= 2 and renaming.issuperset(before)
