"""All that one document says, once each."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from kbpie.annotate.english import English
from kbpie.annotate.text import Annotated
from kbpie.library.schema import ALL_BUILT_IN
from kbpie.names import Names
from kbpie.rules.compiled import Match
from kbpie.slots.aliases import Aliases, may_have_aliases
from kbpie.slots.chaining import Chainer
from kbpie.slots.deriving import Deriver
from kbpie.slots.events import Addition, Events
from kbpie.slots.finding import AT, Finding, referent_key
from kbpie.slots.settling import Settler
from kbpie.slots.support import Support


class DocumentFacts:
    def __init__(self, english: English, names: Names) -> None:
        self.deriver = Deriver(english)
        self._chainer = Chainer(english.library)
        self._finds_aliases = ALL_BUILT_IN.isdisjoint(english.library.data.disable)
        self.aliases = Aliases(english.library, names)
        self.settler = Settler(english, names)
        self._single = {name for name, slot in english.library.data.slots.items() if slot.single}
        self._events = Events(english.library, self.settler)

    def findings(self, text: Annotated, matches: Iterable[Match]) -> list[Finding]:
        """Every statement, with repeats."""
        direct = self._events.gathered(*self._statements(matches))
        found = [implied for finding in direct for implied in self.deriver.implied(finding)]
        chained = self._chainer.chained(found)
        found += [implied for finding in chained for implied in self.deriver.implied(finding)]
        renamed = [entity for entity in text.entities if self._finds_aliases and may_have_aliases(entity)]
        aliases = [
            alias for entity in renamed for alias in self.aliases.of([entity], entity.name.cased, entity.type)
        ]
        return _with_organisations(found) + aliases

    def given_by(self, match: Match, matches: Iterable[Match]) -> list[Finding]:
        """The direct facts of one of a document's matches, or the facts that it adds to."""
        own = list(self.deriver.direct(match))
        if any(self.deriver.additions(match)):
            events = self._events.events(*self._statements(matches))
            own += [
                next(self._events.told(one))
                for one in events
                if any(added.match is match for added in one.additions)
            ]
        return own

    def _statements(self, matches: Iterable[Match]) -> tuple[list[Finding], list[Addition]]:
        direct: list[Finding] = []
        additions: list[Addition] = []
        for match in matches:
            direct += self.deriver.direct(match)
            additions += self.deriver.additions(match)
        return direct, additions

    def answers(self, findings: list[Finding]) -> list[Finding]:
        """One statement of each fact, in the order of the text."""
        by_entity = defaultdict(list)
        for finding in findings:
            mention, source = finding.entity.mention, finding.filler.mention.sentence
            by_entity[referent_key(mention)].append((finding, finding.filler_text, source))
        settled = [answer for claims in by_entity.values() for answer in self.settler.settle(claims)]
        support = Support(findings, self._single)
        cited = [
            replace(
                answer.cited,
                weighing=self.deriver.scales.with_signs(answer.claims[0].weighing, support.signs_of(answer)),
            )
            for answer in settled
        ]
        return sorted(cited, key=lambda finding: (finding.filler.mention.start, finding.slot))


def _with_organisations(findings: list[Finding]) -> list[Finding]:
    """Where one rule saw where a title is held and another did not, both mean that post."""
    placed = {
        (_post(finding), finding.filler.node): finding.roles[AT]
        for finding in findings
        if AT in finding.roles
    }
    posts = {post for post, _ in placed}
    kept = []
    for finding in findings:
        if AT in finding.roles or _post(finding) not in posts:
            kept.append(finding)
        elif at := placed.get((_post(finding), finding.filler.node)):
            kept.append(replace(finding, roles={**finding.roles, AT: at}))
        elif not _refers_back(finding):
            kept.append(finding)
    return kept


def _post(finding: Finding) -> tuple[str, object, str]:
    return finding.slot, finding.entity.mention.entity, finding.filler_text.lower()


def _refers_back(finding: Finding) -> bool:
    """Once a document has said of what, "the chairman" and "Chairman Lee" are no post of their own."""
    title, holder = finding.filler.mention, finding.entity.mention
    is_short = holder.entity is not None and len(holder.words) < len(holder.entity.name.words)
    return finding.entity.node is finding.filler.node or (is_short and title.last == holder.first)
