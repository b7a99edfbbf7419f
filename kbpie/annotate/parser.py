"""The part of annotation that rules need too, for their own phrases."""

from collections.abc import Sequence

from kbpie.annotate.english import English
from kbpie.annotate.mentions.listed import ListedMentions
from kbpie.annotate.model.model import Model
from kbpie.annotate.sentences import Splitter
from kbpie.annotate.syntax.builder import SyntaxBuilder
from kbpie.annotate.text import Sentence
from kbpie.library import Library


class Parser:
    """Sentences with mentions to sentence graphs."""

    def __init__(self, library: Library, model: Model) -> None:
        self.model = model
        self.splitter = Splitter(library)
        self.english = english = English(library, self.splitter.tokenizer)
        self.listed = ListedMentions(english)
        self._syntax = SyntaxBuilder(english, model)
        self.tree, self.events = self._syntax.nouns, self._syntax.events

    def parse(self, sentences: Sequence[Sentence]) -> None:
        self._syntax.build(sentences)
