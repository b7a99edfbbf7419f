"""Patterns' terms of several words, such as "parent company", found in annotated sentences."""

from collections.abc import Iterable

from kbpie.annotate.english import English
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Sentence


class Terms:
    """A term's head word answers to the whole term, which only the patterns that use it can notice."""

    def __init__(self, terms: Iterable[str], english: English) -> None:
        self._lemma = english.tokenizer.lemma
        self._phrases: Phrases[str] = Phrases()
        for term in terms:
            self._phrases.add(term.split(), term)

    def mark(self, sentence: Sentence) -> None:
        if self in sentence.marked_by:
            return
        sentence.marked_by += (self,)
        nodes, node_at = sentence.nodes, None
        for first, last, (term,) in self._phrases.every(list(map(self._lemma, sentence.lowers))):
            node_at = node_at or {node.first: node.index for node in nodes} | {
                len(sentence.words): len(nodes)
            }
            if first in node_at and last in node_at:
                inside = nodes[node_at[first] : node_at[last]]
                if not any(node.is_name for node in inside):
                    head = next((node for node in inside if node.head not in inside), inside[-1])
                    sentence.add_term(term, inside[0], inside[-1], head)
