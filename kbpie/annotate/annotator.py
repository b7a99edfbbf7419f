"""Documents in, annotated sentences out. The model sees only the sentences that matter, a batch at a time."""

from collections.abc import Sequence
from copy import copy
from typing import Protocol

from kbpie.annotate.coreference.anaphora import Anaphora
from kbpie.annotate.coreference.chains import NameChains
from kbpie.annotate.english import English
from kbpie.annotate.mentions.finder import MentionFinder
from kbpie.annotate.mentions.guesses import KnownName
from kbpie.annotate.mentions.listed import ListedMentions
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.model.model import Model
from kbpie.annotate.sentences import Splitter
from kbpie.annotate.syntax.graph import GraphBuilder
from kbpie.annotate.syntax.inference import Inference
from kbpie.annotate.syntax.masking import Masker
from kbpie.annotate.syntax.modality import Modality
from kbpie.annotate.syntax.nodes import NodeBuilder
from kbpie.annotate.syntax.relatives import RelativeNames
from kbpie.annotate.syntax.tree import TreeBuilder
from kbpie.annotate.text import Annotated, Sentence
from kbpie.corpus import Document
from kbpie.library import Library
from kbpie.names import Names


class Demand(Protocol):
    """What the loaded rules need, so that no rule is starved of a sentence that it could match."""

    @property
    def terms(self) -> Phrases[str]:
        """The terms of several words that patterns use, as lemmas."""

    def may_match(self, keys: set[str]) -> bool:
        """Could any pattern match a sentence that has these keys?"""


class Parser:
    """Sentences with mentions to sentence graphs. Rules' own phrases go through it too."""

    def __init__(self, library: Library, model: Model) -> None:
        self.model = model
        self.splitter = Splitter(library)
        self.english = english = English(library, self.splitter.tokenizer)
        self.listed = ListedMentions(english)
        self.nodes = NodeBuilder(english)
        self._masker = Masker(english)
        self.tree = TreeBuilder(english)
        self._relatives = RelativeNames(english)
        self._modality = Modality(english)
        self._graph = GraphBuilder(english)
        self._inference = Inference(english, self._graph)

    def parse(self, sentences: Sequence[Sentence]) -> None:
        for sentence in sentences:
            sentence.nodes = self.nodes.build(sentence)
        masks = [self._masker.mask(sentence) for sentence in sentences]
        parses = iter(
            self.model.parses([[node.word for node in part] for mask in masks for part in mask.segments])
        )
        for sentence, mask in zip(sentences, masks, strict=True):
            self.tree.build(sentence, mask, [next(parses) for _ in mask.segments])
            self._relatives.repair(sentence)
            self._modality.mark(sentence)
            self._graph.build(sentence)
            self._inference.extend(sentence)


class Annotator:
    def __init__(self, parser: Parser, names: Names, demand: Demand, *, lazy: bool = True) -> None:
        self._parser, self._english = parser, parser.english
        self._demand = demand
        self._lazy = lazy
        self._mentions = MentionFinder(parser.english, parser.listed, names)
        self._chains = NameChains(parser.english, names)

    def serving(self, demand: Demand) -> "Annotator":
        """One for other rules, sharing what is slow to build."""
        other = copy(self)
        other._demand = demand
        return other

    def annotate(
        self, documents: Sequence[tuple[Document, Sequence[KnownName]]], *, traced: bool = False
    ) -> list[Annotated]:
        texts = [Annotated(document, self._parser.splitter.split(document)) for document, _ in documents]
        for sentence in (sentence for text in texts for sentence in text.sentences) if traced else ():
            sentence.notes = []
        for text, (_, known) in zip(texts, documents, strict=True):
            self._mentions.casing.restore(text.sentences, [name.text for name in known])
        named = [
            s
            for text in texts
            for s in (self._mentions.needing_model(text) if self._lazy else text.sentences)
        ]
        entities = dict(zip(named, self._parser.model.entities([s.words for s in named]), strict=True))
        for text, (_, known) in zip(texts, documents, strict=True):
            self._mentions.find(text, entities, known)
            self._chains.build(text)
            for sentence in text.sentences:
                sentence.entities = text.entities
        wanted = [sentence for text in texts for sentence in text.sentences if self._is_wanted(sentence)]
        self._parser.parse(wanted)
        for sentence in wanted:
            self._mark_terms(sentence)
        for text in texts:
            Anaphora(self._english, self._parser.tree, text).resolve()
        return texts

    def _is_wanted(self, sentence: Sentence) -> bool:
        if sentence.block.kind in ("author", "dateline"):
            return False
        return not self._lazy or self._demand.may_match(self._parser.nodes.possible_keys(sentence))

    def _mark_terms(self, sentence: Sentence) -> None:
        """The head word of "parent company" also answers to the whole term."""
        nodes = sentence.nodes
        node_at = {node.first: node.index for node in nodes} | {len(sentence.words): len(nodes)}
        lemmas = list(map(self._english.tokenizer.lemma, sentence.lowers))
        for first, last, (term,) in self._demand.terms.every(lemmas):
            if first in node_at and last in node_at:
                inside = nodes[node_at[first] : node_at[last]]
                if not any(node.is_name for node in inside):
                    sentence.terms.setdefault(node_at[first], []).append((term, node_at[last]))
                    head = next((node for node in inside if node.head not in inside), inside[-1])
                    head.keys |= {term}
