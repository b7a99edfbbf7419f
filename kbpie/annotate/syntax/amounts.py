"""An amount in the tree: its words keep their nodes, and one of them stands for the whole."""

from kbpie.annotate.english import English
from kbpie.annotate.mentions.amounts import Amounts
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.syntax.graph import link
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import Mention, Node


class AmountNodes:
    def __init__(self, english: English) -> None:
        self._amounts = Amounts(english)
        self._number = english.library.data.types["NUMBER"].stock[0]
        self._units: Phrases[bool] = Phrases()
        for unit in english.words["per_unit"]:
            self._units.add(unit.split(), True)

    def mask(self, text: Stretch) -> None:
        """The parser reads any sum of money as "$ 200"."""
        for amount in self._amounts.find(text.sentence):
            inside = _inside(text, amount)
            if not inside or (inside[0].first, inside[-1].last) != (amount.first, amount.last):
                continue
            number = next((node for node in inside if "NUMBER" in node.keys), inside[-1])
            head = number if amount.type == "MONEY" else inside[-1]
            head.amount = amount
            head.keys |= {amount.type}
            text.keys.add(amount.type)
            head.keys |= {"MAJORITY"} & {*amount.types}
            if self._units.starting_at(text.sentence.lowers, amount.last):
                head.keys |= {"UNIT_PRICE"}
            if amount.type == "MONEY":
                self._mask_money(text, inside, head)

    def _mask_money(self, text: Stretch, inside: list[Node], head: Node) -> None:
        for node in inside:
            if node.is_name:  # the US of US$5m
                node.keys, node.mention, node.referent = node.keys & {"MONEY"} | {"WORD"}, None, None
            node.keys -= {"AGE"}
        head.word = self._number
        others = [node for node in inside if node is not head]
        if others and others[0].index < head.index:
            others.pop(0).word = "$"
        elif others and others[-1].word.isalpha():
            others.pop().word = text.stand_in("money_word")
        for node in others:
            text.hide(node, head, "quantmod", "CD")

    def gather(self, text: Stretch, position: int) -> None:
        """Whichever of an amount's words the parser took for its head, it is this one."""
        head = text.nodes[position]
        inside = _inside(text, head.amount) if head.amount else []
        for purpose in [child for node in inside for child in node.children if child.is_infinitive]:
            purpose.reattach(next(filter(is_verb, head.ancestors()), head), "advcl")  # "paid $5m to buy"
        top = min(inside, key=lambda node: len(node.ancestors()), default=head)
        if head.amount and head.amount.type == "MONEY" and top is not head and top.tag[:2] == "NN":
            top.amount, head.amount = head.amount, None  # "francs", which a rule may also want as a word
            top.keys, head.keys = top.keys | {"MONEY"}, head.keys - {"MONEY"}
        elif top is not head:
            head.reattach(None, "")
            head.reattach(top.head, top.dep)
            for child in [top, *(child for child in top.children if child not in inside)]:
                child.reattach(head, "nummod" if child is top else child.dep)


def lift_price(text: Stretch, position: int) -> None:
    """The parser may hang it on any noun of "bought a stake in Bolt from Crane for $5m"."""
    for edge in [edge for edge in text.nodes[position].into if edge.label == "for"]:
        # "completed the sale of Bolt for $5m" has it on the verb above.
        near = edge.head.children if edge.clause else edge.head.ancestors()
        events = (node for node in near if any(own.clause is node for own in node.out))
        if (event := next(events, None)) and not (edge.clause and is_verb(event)):
            link("for", event, edge.child, event, edge.via, derived=True)


def _inside(text: Stretch, amount: Mention) -> list[Node]:
    return [node for node in text.nodes if node.last > amount.first and node.first < amount.last]
