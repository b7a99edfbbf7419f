"""The name finder alone, for callers that need no model, no dates and no parse."""

from collections.abc import Sequence

from kbpie.annotate.english import English
from kbpie.annotate.mentions.finder import MentionFinder
from kbpie.annotate.mentions.guesses import KnownName
from kbpie.annotate.mentions.listed import ListedMentions
from kbpie.annotate.sentences import Splitter
from kbpie.annotate.text import Annotated, Mention
from kbpie.corpus import Document
from kbpie.library import Library
from kbpie.names import Names


class NameFinder:
    def __init__(self, library: Library, names: Names) -> None:
        self._splitter = Splitter(library)
        english = English(library, self._splitter.tokenizer)
        self._finder = MentionFinder(english, ListedMentions(english), names)
        self.places = self._finder.places

    def find(self, document: Document, known: Sequence[KnownName] = ()) -> list[Mention]:
        """The typed names of `document.blocks`, in order. A town's state is among its `containers`."""
        text = Annotated(document, self._splitter.split(document))
        self._finder.casing.restore(text.sentences, [name.text for name in known])
        self._finder.find(text, {}, known, dated=False)
        return [found for sentence in text.sentences for found in sentence.mentions if found.form == "name"]
