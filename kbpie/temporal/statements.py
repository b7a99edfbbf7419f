"""A sentence's part in a relation: the nodes that period rules know as who, what and verb."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from kbpie.annotate.english import English
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import Edge, Node, Sentence
from kbpie.rules.pattern import Bindings
from kbpie.temporal.outlook import is_old
from kbpie.temporal.word_order import WordOrder, is_foreign

WHO, WHAT, VERB = "who", "what", "verb"
OWN_DATE, OLD_DATE, SCENE_DATE = "own_date", "old_date", "scene_date"
GIVEN = WHO, WHAT, VERB, OWN_DATE, OLD_DATE, SCENE_DATE

_LONGEST_PATH = 3

Nodes = tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Statement:
    sentence: Sentence
    who: Nodes
    """The person."""
    what: Nodes
    """The post, employer, place or spouse."""
    ties: Nodes
    """The nouns that tie a name to the person: "chief", "wife". To a rule they are <what> too."""
    verbs: Nodes
    """The verbs that assert it."""
    own_date: Node | None = None
    """The date that word order gives it."""
    old_dates: Nodes = ()
    scene_date: Node | None = None
    """The old date of the clause that the person acts in."""

    @cached_property
    def given(self) -> Bindings:
        return {
            WHO: tuple(dict.fromkeys([*self.who, *coreferent(self.who, self.sentence)])),
            WHAT: self.what + self.ties,
            VERB: self.verbs,
            OWN_DATE: (self.own_date,) if self.own_date else (),
            OLD_DATE: self.old_dates,
            SCENE_DATE: (self.scene_date,) if self.scene_date else (),
        }

    @property
    def post(self) -> str:
        """The title through which the person belongs to an organisation."""
        return next((self.sentence.text_of(node).lower() for node in self.ties if "TITLE" in node.keys), "")

    def may_use(self, date: Node) -> bool:
        """Not if word order gives it to another post."""
        own = self.own_date
        return not own or date is own or not is_foreign(date, own, self.what[-1], self.sentence.nodes)

    @property
    def tense(self) -> str:
        """What is denied or only planned is in none of the tenses that a rule can ask for."""
        tenses = {verb.tense if verb.is_asserted else "unreal" for verb in self.verbs}
        return next((tense for tense in ("unreal", "past", "perfect", "present") if tense in tenses), "none")

    def distance(self, node: Node) -> int:
        """A date usually follows what it dates, so one that stands before counts as further off."""
        gaps = [node.index - own.index for own in self.what or self.who]
        return min((gap if gap >= 0 else -3 * gap for gap in gaps), default=0)


class Statements:
    def __init__(self, english: English) -> None:
        self._order = WordOrder(english.words)
        self._life_events = english.lemmas["period_life_event"]
        self._sources = english.lemmas["period_attribution"]

    def of(self, sentence: Sentence, who: Nodes, what: Nodes, by_post: bool) -> Statement:
        """`by_post` says that a title can tie the two. It ties one to an employer, but not to a home."""
        is_named = any(node.is_name for node in what)
        if what == who:
            edges = [edge for node in who for edge in node.out if edge.label == "is"]
        else:
            edges = _path(what, who) or [edge for node in what for edge in node.into if _governs(edge)]
        between = [node for edge in edges for node in (edge.head, edge.child) if node not in who + what]
        ties = tuple(
            node
            for node in dict.fromkeys(between)
            if is_named and _is_tie(node) and (by_post or "TITLE" not in node.keys)
        )
        verbs = tuple(
            dict.fromkeys([*filter(is_verb, between), *(edge.clause for edge in edges if edge.clause)])
        )
        if not any(mention.timex for mention in sentence.mentions):
            return Statement(sentence, who, what, ties, verbs)
        own_date = self._order.own_date(sentence.nodes, who, what[-1], verbs) if what else None
        old = tuple(node for node in sentence.nodes if node.mention and is_old(node.mention))
        return Statement(sentence, who, what, ties, verbs, own_date, old, self._scene(who, old))

    def _scene(self, who: Nodes, old: Nodes) -> Node | None:
        """None for "Mayor Voss was born in 1950", which does not say that she was mayor then."""
        for node in who[0].ancestors() if who and old else ():
            if (node.lemma in self._life_events and node is who[0].head) or node.lemma in self._sources:
                return None
            for edge in node.out:
                if edge.child in old and edge.label in ("when", "of"):
                    return edge.child
        return None


def coreferent(nodes: Iterable[Node], sentence: Sentence) -> Nodes:
    """The nodes of a sentence that refer to what one of these does."""
    entities = [node.referent.entity for node in nodes if node.referent and node.referent.entity]
    return tuple(node for node in sentence.nodes if node.referent and node.referent.entity in entities)


def _is_tie(node: Node) -> bool:
    """The party of "elected as a Democrat to Congress" is another relation."""
    return not is_verb(node) and not node.is_name and "IDEOLOGY" not in node.keys


def _governs(edge: Edge) -> bool:
    """What may state a relation whose person was not found: "joined Acme", "chief of Acme", "was mayor"."""
    if edge.child.is_name:
        return edge.clause is not None or "TITLE" in edge.head.keys
    return edge.clause is not None and edge.label in ("is", "as")


def _path(starts: Nodes, goals: Nodes) -> list[Edge]:
    """The edges of the shortest ways from one set of nodes to the other.

    Ways through nouns come first: in "Voss thanked her husband, Bo Park", the verb does not tie the two.
    """
    seen = set(starts)
    ways: list[tuple[Node, tuple[Edge, ...], bool]] = [(node, (), False) for node in starts]
    for _ in range(_LONGEST_PATH):
        following: dict[tuple[Node, bool], list[Edge]] = {}
        for node, edges, by_verb in ways:
            for edge, other in _neighbours(node):
                if other not in seen or (other is node and node in goals):
                    following.setdefault((other, by_verb or is_verb(other)), []).extend([*edges, edge])
        for by_verb in False, True:
            if arrived := [edge for goal in goals for edge in following.get((goal, by_verb), ())]:
                return arrived
        ways = [(node, tuple(dict.fromkeys(edges)), by_verb) for (node, by_verb), edges in following.items()]
        seen.update(node for node, _ in following)
    return []


def _neighbours(node: Node) -> Iterator[tuple[Edge, Node]]:
    yield from ((edge, edge.child) for edge in node.out)
    yield from ((edge, edge.head) for edge in node.into)
