"""From appearances to entities, in time that grows with their number, whatever order they come in.

First the appearances of each block are gathered into parties. Then a party with a short name, such as an
acronym, may follow one party of another block. Each step reads one block and those that reach it, so that a
caller who keeps the results need only repeat the blocks that have changed.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from kbpie.identity.appearance import Appearance, Party
from kbpie.identity.connecting import connected
from kbpie.identity.judge import SURE, Judge, Verdict
from kbpie.names import Names

_PASSES = 3
_COMPARED = 8
_INDEXED_TERMS = 24
_CLEAR_LEAD = 1.0


class Decision(NamedTuple):
    """Two parties, each by its first appearance, and what was made of them."""

    one: Appearance
    other: Appearance
    verdict: Verdict
    is_joined: bool

    @property
    def is_doubtful(self) -> bool:
        return self.verdict.score < SURE if self.is_joined else self.verdict.score > -SURE


class Resolver:
    def __init__(self, names: Names) -> None:
        self.judge = Judge(names)
        self.forms = self.judge.forms

    def block(self, appearance: Appearance) -> str:
        return self.forms.of(appearance.name, appearance.type).block

    def reaches(self, appearance: Appearance) -> set[str]:
        """The other blocks whose parties may follow this one's."""
        form = self.forms.of(appearance.name, appearance.type)
        aliases = (self.forms.of(alias, appearance.type).block for alias in appearance.aliases)
        return {*form.reaches, *aliases} - {form.block}

    def party(self, appearances: Iterable[Appearance]) -> Party:
        return Party(sorted(appearances, key=self._rank))

    def gather(self, appearances: Iterable[Appearance]) -> tuple[list[Party], list[Decision]]:
        """The parties of one block, and the doubtful decisions that made them."""
        parties = [Party([appearance]) for appearance in sorted(appearances, key=self._rank)]
        doubtful: list[Decision] = []
        for _ in range(_PASSES if len(parties) > 1 else 0):
            doubtful = [decision for decision in doubtful if decision.is_joined]
            shelf, count = _Shelf(self), len(parties)
            for party in parties:
                decision, home = self._choose(party, shelf)
                if decision and decision.is_doubtful:
                    doubtful.append(decision)
                if home:
                    home.take(party.members)
                shelf.put(home or party, party)
            parties = shelf.parties
            if len(parties) in (1, count):
                break
        return parties, doubtful

    def follow(self, parties: Iterable[Party], fuller: Iterable[Party]) -> list[Decision]:
        """Which of a block's parties are, or may be, one of those that reach it."""
        shelf = _Shelf(self)
        for party in sorted(fuller, key=lambda party: self._rank(party.first)):
            shelf.put(party, party)
        chosen = [(party, *self._choose(party, shelf)) for party in parties]
        ranked = sorted(
            ((party, decision, home) for party, decision, home in chosen if decision),
            key=lambda choice: (-choice[1].verdict.score, choice[0].first.key),
        )
        followers: dict[Party, Party] = {}
        decisions = []
        for party, decision, home in ranked:
            if home and (earlier := followers.setdefault(home, party)) is not party:
                verdict = self.judge.weigh(party, earlier)
                if not verdict or verdict.score < -SURE:  # namesakes do not meet through a third
                    decision = decision._replace(is_joined=False)
            if decision.is_joined or decision.is_doubtful:
                decisions.append(decision)
        return decisions

    def entities(self, appearances: Iterable[Appearance]) -> list[list[Appearance]]:
        """Both steps at once, in memory. Each entity's fullest name comes first."""
        blocks: dict[str, list[Appearance]] = defaultdict(list)
        for appearance in appearances:
            blocks[self.block(appearance)].append(appearance)
        parties = {block: self.gather(members)[0] for block, members in sorted(blocks.items())}
        reaching: dict[str, list[Party]] = defaultdict(list)
        by_first = {party.first: party for own in parties.values() for party in own}
        for party in by_first.values():
            for block in set().union(*map(self.reaches, party.members)):
                reaching[block].append(party)
        links = [
            (decision.one, decision.other)
            for block, own in parties.items()
            for decision in self.follow(own, reaching[block])
            if decision.is_joined
        ]
        return [
            sorted((member for first in firsts for member in by_first[first].members), key=self._rank)
            for firsts in connected(by_first, links)
        ]

    def akin(self, known: Iterable[Appearance], presumed: Mapping[Appearance, float]) -> list[Appearance]:
        """Which appearances are of an entity that is known, given what each one's name is presumed to show.

        Those that are surely its own are taken first, since they add to what is known of it.
        """
        entity, pending = Party(known), [Party([appearance]) for appearance in presumed]
        for least in (*[SURE] * _PASSES, None):
            evidence = {party: self.judge.evidence(party, entity) for party in pending}
            taken = {
                party: None
                for party, score in evidence.items()
                if score + presumed[party.first] >= 0 and (least is None or score >= least)
            }
            entity.take(party.first for party in taken)
            pending = [party for party in pending if party not in taken]
        return entity.members

    def _choose(self, party: Party, shelf: "_Shelf") -> tuple[Decision | None, Party | None]:
        """The best match, and the party to join: none if two that cannot be one entity fit alike."""
        verdicts = [
            (verdict, other) for other in shelf.near(party) if (verdict := self.judge.weigh(party, other))
        ]
        if not verdicts:
            return None, None
        (verdict, best), *others = sorted(verdicts, key=lambda pair: -pair[0].score)
        is_joined = verdict.score >= 0 and not any(
            close.score > max(verdict.score - _CLEAR_LEAD, 0) and self.judge.are_rivals(best, rival)
            for close, rival in others
        )
        return Decision(party.first, best.first, verdict, is_joined), best if is_joined else None

    def _rank(self, appearance: Appearance) -> tuple[object, ...]:
        fullness = self.forms.of(appearance.name, appearance.type).fullness
        return [-part for part in fullness], not appearance.sides, -len(appearance.traits), appearance.key


class _Shelf:
    """Parties, with an index that finds the few worth comparing once there are many."""

    def __init__(self, resolver: Resolver) -> None:
        self.parties: list[Party] = []
        self._forms = resolver.forms
        self._index: dict[Hashable, list[Party]] = defaultdict(list)
        self._unindexed: list[tuple[Party, Appearance]] = []

    def put(self, party: Party, by: Party) -> None:
        """Adds a party or, if `by` has just joined it, more ways to find it."""
        if party is by:
            self.parties.append(party)
        self._unindexed += [(party, member) for member in by.members[:_COMPARED]]

    def near(self, party: Party) -> Sequence[Party]:
        if len(self.parties) <= _COMPARED:
            return self.parties
        for own, member in self._unindexed:
            for key, _ in self._keys(member):
                if len(holders := self._index[key]) < _COMPARED and own not in holders:
                    holders.append(own)
        self._unindexed.clear()
        votes: dict[Party, float] = defaultdict(float)
        for member in party.members[:_COMPARED]:
            for key, weight in self._keys(member):
                for holder in (holders := self._index.get(key, [])):
                    votes[holder] += weight / len(holders)
        return nlargest(_COMPARED, votes, key=votes.__getitem__)

    def _keys(self, member: Appearance) -> Iterator[tuple[Hashable, float]]:
        words = self._forms.of(member.name, member.type).words
        respelt = self._forms.names.sounds.respelt
        aliases = (self._forms.of(alias, member.type).words for alias in member.aliases)
        for name in dict.fromkeys([words, words[:1] + words[1:][-1:], *aliases]):
            yield ("name", respelt("".join(name))), _INDEXED_TERMS
        yield ("opening", respelt(words[0][:3])), _COMPARED
        yield from ((trait, _COMPARED) for trait in member.traits)
        if member.country:
            yield (member.country, words), _COMPARED
        terms = Counter({term: weight for part in member.context for term, weight in part.items()})
        yield from ((term, 1) for term, _ in terms.most_common(_INDEXED_TERMS))
