"""A sentence's part in a relation: the nodes that period rules know as who, what and verb."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kbpie.annotate.syntax.tree import is_verb
from kbpie.annotate.text import Edge, Node, Sentence
from kbpie.rules.pattern import Bindings
from kbpie.temporal.outlook import old_dates
from kbpie.temporal.word_order import WordOrder, is_foreign

WHO, WHAT, VERB, OWN_DATE, OLD_DATE = GIVEN = "who", "what", "verb", "own_date", "old_date"

_LONGEST_PATH = 3


@dataclass(frozen=True, eq=False)
class Statement:
    sentence: Sentence
    who: tuple[Node, ...]
    """The person."""
    what: tuple[Node, ...]
    """The post, employer, place or spouse."""
    ties: tuple[Node, ...]
    """The nouns that tie a name to the person: "chief", "wife". To a rule they are <what> too."""
    verbs: tuple[Node, ...]
    """The verbs that assert it."""
    own_date: Node | None
    """The date that word order gives it."""

    @property
    def given(self) -> Bindings:
        return {
            WHO: self.who,
            WHAT: self.what + self.ties,
            VERB: self.verbs,
            OWN_DATE: (self.own_date,) if self.own_date else (),
            OLD_DATE: old_dates(self.sentence),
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


def statement(
    sentence: Sentence, who: Iterable[Node], what: Iterable[Node], order: WordOrder, *, by_post: bool
) -> Statement:
    """`by_post` says that a title can tie the two. It ties one to an employer, but not to a home."""
    who, what = tuple(who), tuple(what)
    is_named = any(node.is_name for node in what)
    if what == who:
        edges = [edge for node in who for edge in node.out if edge.label == "is"]
    else:
        edges = _path(what, who) or [edge for node in what for edge in node.into if _governs(edge)]
    between = [node for edge in edges for node in (edge.head, edge.child) if node not in who + what]
    nouns = [
        node
        for node in between
        if is_named and not is_verb(node) and not node.is_name and (by_post or "TITLE" not in node.keys)
    ]
    verbs = [*filter(is_verb, between), *(edge.clause for edge in edges if edge.clause)]
    is_dated = what and any(mention.timex for mention in sentence.mentions)
    own_date = order.own_date(sentence.nodes, who, what[-1], verbs) if is_dated else None
    return Statement(sentence, who, what, tuple(dict.fromkeys(nouns)), tuple(dict.fromkeys(verbs)), own_date)


def _governs(edge: Edge) -> bool:
    """What may state a relation whose person was not found: "joined Acme", "chief of Acme", "was mayor"."""
    if edge.child.is_name:
        return edge.clause is not None or "TITLE" in edge.head.keys
    return edge.clause is not None and edge.label in ("is", "as")


def _path(starts: tuple[Node, ...], goals: tuple[Node, ...]) -> list[Edge]:
    """The edges of all the shortest ways from one set of nodes to the other."""
    reached: dict[Node, list[Edge]] = {node: [] for node in starts}
    frontier = reached
    for _ in range(_LONGEST_PATH):
        following: dict[Node, list[Edge]] = {}
        for node, edges in frontier.items():
            for edge, other in _neighbours(node):
                if other not in reached or (other is node and node in goals):
                    following.setdefault(other, []).extend([*edges, edge])
        if arrived := [edge for goal in goals for edge in following.get(goal, ())]:
            return arrived
        reached, frontier = reached | following, following
    return []


def _neighbours(node: Node) -> Iterator[tuple[Edge, Node]]:
    yield from ((edge, edge.child) for edge in node.out)
    yield from ((edge, edge.head) for edge in node.into)
