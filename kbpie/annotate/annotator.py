"""Documents in, annotated sentences out. The model sees them a batch at a time."""

from collections.abc import Sequence

from kbpie.annotate.coreference.chains import NameChains
from kbpie.annotate.coreference.own_types import OwnTypePronouns
from kbpie.annotate.coreference.resolver import Resolver
from kbpie.annotate.mentions.finder import MentionFinder
from kbpie.annotate.mentions.given import GivenMentions
from kbpie.annotate.mentions.guesses import KnownName
from kbpie.annotate.mentions.offences.finder import Offences
from kbpie.annotate.parser import Parser
from kbpie.annotate.text import Annotated
from kbpie.corpus import Document
from kbpie.names import Names

_LABELS = ("author", "dateline")
"""Kinds of block that state nothing, and are not parsed."""


class Annotator:
    """What it makes of a document depends on no rule, so it can be stored."""

    def __init__(self, parser: Parser, names: Names) -> None:
        self._parser, self._english = parser, parser.english
        self._mentions = MentionFinder(parser.english, parser.listed, names)
        self._resolver = Resolver(parser.english, parser.tree)
        self._given = GivenMentions(parser.english, parser.model)
        self._own_pronouns = OwnTypePronouns(parser.english)
        self._offences = Offences(parser.english)
        self._chains = NameChains(parser.english, names)

    def annotate(
        self, documents: Sequence[tuple[Document, Sequence[KnownName]]], *, traced: bool = False
    ) -> list[Annotated]:
        texts = [Annotated(document, self._parser.splitter.split(document)) for document, _ in documents]
        for sentence in (sentence for text in texts for sentence in text.sentences) if traced else ():
            sentence.notes = []
        for text, (_, known) in zip(texts, documents, strict=True):
            self._mentions.casing.restore(text.sentences, [name.text for name in known])
        entities = self._mentions.excerpts.entities(texts, self._parser.model)
        given = self._given.find(texts)
        for text, (_, known) in zip(texts, documents, strict=True):
            self._mentions.find(text, entities, known)
            for sentence in text.sentences:
                self._offences.mark(sentence)
            self._given.place(text, given)
            self._chains.build(text)
            for sentence in text.sentences:
                sentence.entities, sentence.siblings = text.entities, text.sentences
        self._parser.parse([s for text in texts for s in text.sentences if s.block.kind not in _LABELS])
        for text in texts:
            self._resolver.resolve(text)
            self._own_pronouns.resolve(text)
        return texts
