"""One type for each name in a document, by a vote of the model, the lists and the words around it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, pairwise
from math import exp
from operator import itemgetter

from kbpie.annotate.english import English
from kbpie.annotate.mentions.guesses import Guess
from kbpie.annotate.mentions.longer_names import LongerNames
from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN, WORLD_FAMOUS, Places
from kbpie.annotate.mentions.type_names import NAME, ORG, PER, PLACE
from kbpie.annotate.mentions.usage import Usage, is_heading
from kbpie.annotate.mentions.votes.contexts import NameContexts
from kbpie.annotate.mentions.votes.frames import NameFrames
from kbpie.annotate.mentions.votes.spelling import NameSpelling
from kbpie.annotate.text import Mention, Note
from kbpie.annotate.trace import Ballot
from kbpie.names import Names

CANDIDATES = (PER, ORG, PLACE, NAME)
_BY_SOURCE = {
    "list": "holds-known-name",
    "caller": "holds-known-name",
    "acronym": "spelt-out-acronym",
    "work": "title-of-work",
}
_BODY_HEADS = frozenset(("institution-head", "body-head", "known-organisation"))
_MOST_VOTERS = 6
_LONGEST_GAP = 5


@dataclass(slots=True, eq=False)
class Election:
    """The vote on one name, wherever the document has it."""

    name: str
    mentions: list[Mention]
    fame: int
    ballot: Ballot[str]
    clues: dict[str, float] = field(default_factory=dict)
    """With the strength of each."""
    context: set[str] = field(default_factory=set)
    """Those of the clues that lie in the words around it."""
    winner: str = NAME
    margin: float = 0.0
    doubts: tuple[str, ...] = ()
    is_given: bool = False
    """The caller or a list of countries settles the type, with no vote."""

    def tally(self) -> None:
        scores = self.ballot.scores
        second, best = sorted(scores.values())[-2:]
        self.winner, self.margin = max(scores, key=scores.__getitem__), best - second

    @property
    def share(self) -> float:
        """The chance that the winner is right: the weights are fitted as log-odds."""
        scores = self.ballot.scores
        return (
            1.0 if self.is_given else 1 / sum(exp(score - scores[self.winner]) for score in scores.values())
        )


class NameTyper:
    def __init__(self, english: English, kinds: NameWords, places: Places, names: Names) -> None:
        self._kinds, self._lexicon = kinds, kinds.lexicon
        self._places, self._names, self._weights = places, names, english.weights
        self._contexts, self._spelling = NameContexts(kinds, places), NameSpelling(kinds, places)
        self._frames = NameFrames(english, places, self._contexts.nouns)
        self._votes = lru_cache(None)(self._votes_of)

    def assign(
        self, guesses: Mapping[Mention, Guess | None], told: Mapping[str, str], usage: Usage
    ) -> list[Election]:
        """`guesses` has every name, in order. `told` has the caller's types, by name in lower case."""
        by_name: dict[str, list[Mention]] = {}
        for mention in guesses:
            by_name.setdefault(mention.cased, []).append(mention)
        elections = {name: self._opened(name, by_name[name], guesses, told, usage) for name in by_name}
        neighbours = self._neighbours(list(guesses), elections)
        longer: LongerNames[Election] = LongerNames(self._names)
        for name in sorted(elections, key=len, reverse=True):
            election = elections[name]
            if not election.is_given:
                self._close(
                    election, dict(longer.shortened_by(name)), neighbours.get(election, []), elections
                )
            self._announce(election)
            if election.winner in (PER, ORG):
                longer.add(name, election.winner, election)
        return list(elections.values())

    def _votes_of(self, clue: str) -> list[tuple[str, str]]:
        return [(type, id) for type in CANDIDATES if (id := f"{clue}.{type}") in self._weights]

    def _cast(self, election: Election, clues: Iterable[str], strength: float = 1.0) -> None:
        for clue in clues:
            if clue not in election.clues:
                election.clues[clue] = strength
                for type, id in self._votes(clue):
                    election.ballot.vote(type, id, strength)

    def _opened(
        self,
        name: str,
        mentions: list[Mention],
        guesses: Mapping[Mention, Guess | None],
        told: Mapping[str, str],
        usage: Usage,
    ) -> Election:
        """With the votes that depend on no other name."""
        election = Election(name, mentions, self._places.fame(name), Ballot(self._weights))
        is_country = election.fame == WORLD_FAMOUS and not self._kinds.is_personal(name.lower())
        if given := told.get(name.lower(), PLACE if is_country else None):
            election.winner, election.is_given, election.margin = given, True, self._weights["name-type.sure"]
            return election
        election.ballot.scores.update(dict.fromkeys(CANDIDATES, 0.0))
        voters = mentions[:_MOST_VOTERS]
        self._cast(election, ("any-name", *self._spelling.clues(name, tuple(mentions[0].words))))
        opinions = Counter(_opinion(guess, name) for guess in map(guesses.get, voters) if guess)
        for opinion, count in opinions.items():
            self._cast(election, [opinion], count / opinions.total())
        election.tally()
        if election.margin >= self._weights["name-type.settled"] or _is_no_body(election):
            return election
        if election.fame:
            voters = [voter for voter in voters if not self._contexts.is_town_of_state(voter)] or voters
        election.context = {
            clue for voter in voters for clue in chain(self._contexts.clues(voter), self._frames.clues(voter))
        }
        if "given-name-and-surname" in election.clues and any(
            voter.sentence.lower(voter.last) == "from" for voter in voters
        ):  # a guest or a player: "joined Ann Voss from Acme"
            election.context.discard("after-employer-word")
        self._cast(election, sorted(election.context))
        self._cast(election, self._usage_clues(election, usage))
        election.tally()
        return election

    def _usage_clues(self, election: Election, usage: Usage) -> Iterable[str]:
        mentions = election.mentions
        is_english = all(map(self._kinds.is_common, map(str.lower, filter(str.isalpha, mentions[0].words))))
        if all(is_heading(mention.sentence) for mention in mentions[:_MOST_VOTERS]):
            yield "english-only-in-headings" if is_english else "only-in-headings"
        if len(mentions) > 2:
            yield "english-and-recurs" if is_english else "recurs"
        if is_english and usage.words.issuperset(map(str.lower, mentions[0].words)):
            yield "also-in-lower-case"
        if "".join(filter(str.isalnum, election.name.lower())) in usage.domains:
            yield "has-a-domain"

    def _neighbours(
        self, mentions: list[Mention], elections: Mapping[str, Election]
    ) -> dict[Election, list[tuple[str, Election]]]:
        """For each name, those that are listed with it or are other names of the same thing."""
        found: dict[Election, list[tuple[str, Election]]] = {}
        for one, other in pairwise(mentions):
            is_near = one.sentence is other.sentence and other.first - one.last <= _LONGEST_GAP
            if is_near and (relation := self._relation(one, other)):
                left, right = elections[one.cased], elections[other.cased]
                found.setdefault(right, []).append((relation, left))
                if relation != "stands-for":  # a short form knows nothing that the full name does not
                    found.setdefault(left, []).append((relation, right))
        return found

    def _relation(self, one: Mention, other: Mention) -> str | None:
        lower = one.sentence.lower
        gap = [word for word in one.sentence.lowers[one.last : other.first] if word not in ('"', "the")]
        if gap in (["and"], [",", "and"], ["or"]):
            return "listed-with"
        if gap == [","]:
            beyond = other.last + (lower(other.last) == ",")
            is_list = lower(beyond) == "and" or (lower(one.first - 1) == "," and lower(other.last) == ",")
            return "listed-with" if is_list else None
        if gap == ["("]:
            is_short = other.last - other.first == 1 and other.words[0][0] in map(itemgetter(0), one.words)
            is_short = is_short or lower(other.first - 1) == '"' or other.cased == other.cased.upper()
            is_short = is_short or self._is_coined_for(other, one)
            return "stands-for" if is_short and lower(other.last) in ')"' else None
        words = " ".join(word for word in gap if word not in ",(").replace(" / ", "/")
        return "same-as" if words in self._lexicon["other_name_link"] else None

    def _is_coined_for(self, short: Mention, full: Mention) -> bool:
        """A word of no list, after a body's name: "Rail Workers Union (Sindra)"."""
        word, kinds = short.cased.lower(), self._kinds
        is_listed = (
            " " in word or kinds.is_common(word) or kinds.is_personal(word) or self._places.knows(word)
        )
        return not is_listed and not kinds.bodies.isdisjoint(map(str.lower, full.words))

    def _close(
        self,
        election: Election,
        fuller: Mapping[str, Election],
        neighbours: list[tuple[str, Election]],
        elections: Mapping[str, Election],
    ) -> None:
        """Add the votes of the name's neighbours and of its longer and shorter forms, and count."""
        clues = [f"short-for-{type.lower()}" for type in fuller]
        sure = self._weights["name-type.sure"]
        clues += [
            f"{relation}-{other.winner.lower()}"
            for relation, other in neighbours
            if (other.margin >= sure or relation == "stands-for") and other is not election
        ]
        words = election.mentions[0].words
        if (
            len(words) > 1
            and (last := elections.get(words[-1]))
            and not self._kinds.is_ordinary(words[0].lower())
        ):
            clues.append("mr-and-last-word" if "after-mr-or-ms" in last.context else "last-word-recurs")
            clues += ["last-word-is-per"] * (last.winner == PER and last.margin >= sure)
        elif len(words) > 1 and words[0] in elections:
            is_firm = elections[words[0]].winner == ORG and _BODY_HEADS.isdisjoint(election.clues)
            clues.append("first-word-is-org" if is_firm else "first-word-recurs")
        self._cast(election, clues)
        election.tally()
        election.doubts = self._doubts(election)
        if list(fuller) == [election.winner] and not election.fame:  # a short name is as sure as its full one
            election.doubts = tuple(
                type for type in election.doubts if type in fuller[election.winner].doubts
            )

    def _doubts(self, election: Election) -> tuple[str, ...]:
        """The types close enough to the winner that a rule's context may still choose them."""
        scores, weights, best = election.ballot.scores, self._weights, election.winner
        if _is_no_body(election) or election.margin > weights["name-type.doubt-in-context"]:
            return ()

        def is_close(type: str) -> bool:
            behind = scores[best] - scores[type]
            if behind <= weights["name-type.doubt-of-other" if best == NAME else "name-type.doubt"]:
                return True
            support = (
                weights.get(f"{clue}.{type}", 0.0) - weights.get(f"{clue}.{best}", 0.0)
                for clue in election.context
            )
            return behind <= weights["name-type.doubt-in-context"] and max(support, default=0.0) >= 1

        return tuple(type for type in (PER, ORG, PLACE) if type != best and is_close(type))

    def _announce(self, election: Election) -> None:
        best, is_guess = election.winner, election.margin < self._weights["name-type.guess"]
        may_vary = election.fame in (TOWN, WELL_KNOWN)
        for mention in election.mentions:
            sentence = mention.sentence
            here = self._contexts.local_type(mention, best, election.fame) if may_vary else best
            mention.types, mention.doubts = (here,), election.doubts if here == best else (best,)
            mention.guessed = is_guess
            if sentence.notes is not None:
                election.ballot.note("name-type", sentence, mention.first, mention.last)
                if here != best:
                    reason = "a town's name may be its team's or college's, by the words beside it"
                    sentence.note(Note("town-or-team", mention.first, mention.last, here, reason))


def _is_no_body(election: Election) -> bool:
    """One may serve in a war or work for a prize, so the words around these would only mislead."""
    return election.winner == NAME and "law-war-or-prize-head" in election.clues


def _opinion(guess: Guess, name: str) -> str:
    """The model knows more about several words than one, and little about capitals: each is weighed apart."""
    if guess.source != "model":
        return _BY_SOURCE[guess.source]
    kind = "-of-capitals" if name.isupper() else "-of-several-words" if " " in name else ""
    return f"model-says-{guess.type.lower()}{kind}"
