"""From a sentence with mentions to its graph. This is the order in which the tables of steps apply."""

from collections.abc import Sequence

from kbpie.annotate.english import English
from kbpie.annotate.model.model import Model
from kbpie.annotate.syntax.amounts import AmountNodes, lift_price
from kbpie.annotate.syntax.appositions import APPOSITION_REPAIRS
from kbpie.annotate.syntax.clauses import CLAUSE_REPAIRS
from kbpie.annotate.syntax.events import EventNouns, read_gerund_as_noun
from kbpie.annotate.syntax.graph import GraphBuilder
from kbpie.annotate.syntax.inference import INFERENCES
from kbpie.annotate.syntax.main_verbs import MAIN_VERB_REPAIRS, free_subject, give_verb_to_name
from kbpie.annotate.syntax.masking import MASKS, segments
from kbpie.annotate.syntax.modality import status_steps
from kbpie.annotate.syntax.nodes import NodeBuilder
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.syntax.offences import link_offence
from kbpie.annotate.syntax.relatives import repair_relatives
from kbpie.annotate.syntax.stretch import Stretch, Table, at, at_dependency
from kbpie.annotate.syntax.tree import TAG_REPAIRS, apply_parse, apply_pins, attach_bracket
from kbpie.annotate.text import Sentence
from kbpie.annotate.trace import Step


class SyntaxBuilder:
    def __init__(self, english: English, model: Model) -> None:
        self._english, self._model = english, model
        self.nouns = NounKinds(english)
        self._nodes = NodeBuilder(english)
        self.events = EventNouns(english)
        amounts, graph = AmountNodes(english), GraphBuilder(english)
        masks: list[Step[[Stretch]]] = [
            Step("amounts", 'any sum of money is read as "$ 200"', amounts.mask),
            *MASKS,
        ]
        tree_to_graph: list[Step[[Stretch]]] = [
            Step("still-pinned", "no repair undoes what word order settled", apply_pins),
            Step(
                "bracket", "what a bracket holds may describe the name before it", at("(|[", attach_bracket)
            ),
            Step(
                "relatives",
                "each name in a list of relatives goes with its word of kinship",
                repair_relatives,
            ),
            Step(
                "verb-after-apposition",
                'in "after his boss as clerk, Bo, died" the verb that lacks a subject is Bo\'s',
                at("PER", give_verb_to_name),
            ),
            Step(
                "subject-after-comma",
                'in "Born to Irish parents, Ann is a poet" she is the subject',
                at("NAME", free_subject),
            ),
            Step("amount-head", "one word stands for an amount", at("MONEY|PERCENT", amounts.gather)),
            Step("bare-gerund", "a gerund alone is a noun", at_dependency("xcomp", read_gerund_as_noun)),
            *status_steps(self.events.is_event),
            Step("edges", "the tree's dependencies as edges", lambda text: graph.build(text.sentence)),
            Step("event-nouns", "an event noun has the parties of its verb", self.events.link_parties),
            Step(
                "planners", "a plan to do it is its owner's", at("$plan_or_talks", self.events.link_planners)
            ),
            Step(
                "prevented",
                "whoever is kept from it would do it",
                at("$denying_word", self.events.link_prevented),
            ),
            Step("offences", "an offence goes with its cue", at("CHARGE", link_offence)),
            *INFERENCES,
            Step("price", '"for" a sum goes with the verb as well', at("MONEY", lift_price)),
        ]
        self._masks = Table(english, masks)
        self._tag_repairs = Table(english, TAG_REPAIRS)
        self._segment_repairs = Table(english, CLAUSE_REPAIRS + MAIN_VERB_REPAIRS + APPOSITION_REPAIRS)
        self._tree_to_graph = Table(english, tree_to_graph)

    def build(self, sentences: Sequence[Sentence]) -> None:
        texts = list(map(self._masked, sentences))
        parts = list(map(segments, texts))
        parses = iter(self._model.parses([[node.word for node in part] for own in parts for part in own]))
        for text, own in zip(texts, parts, strict=True):
            for part in own:
                apply_parse(next(parses), part)
            self._tag_repairs.apply(text)
            for part in own:
                self._segment_repairs.apply(text.part(part))
            self._tree_to_graph.apply(text)

    def _masked(self, sentence: Sentence) -> Stretch:
        sentence.nodes = self._nodes.build(sentence)
        keys = set[str]().union(*[node.keys for node in sentence.nodes])
        text = Stretch(self._english, self.nouns, sentence, sentence.nodes, keys)
        self._masks.apply(text)
        return text
