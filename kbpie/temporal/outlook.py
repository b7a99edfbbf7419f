"""What the rest of a document tells a period rule: which sentences are news, and the dates they lean on."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property
from itertools import pairwise

from kbpie.annotate.text import Annotated, Entity, Mention, Node, Sentence
from kbpie.dates import Length, Timex
from kbpie.slots.finding import Finding

_DATES_PER_SIGN_OF_NEWS = 4
_OLD = timedelta(365)
_RECENT = timedelta(31)
_OLD_DATES_IN_A_HISTORY = 6
_LEAD = 5
"""Sentences that are news whatever they recall."""
_LOOK_BACK = 2
_BIRTH = "per:date_of_birth"


class Outlook:
    def __init__(self, text: Annotated, findings: Sequence[Finding], signs_of_news: frozenset[str]) -> None:
        self.docid = text.document.id
        self._sentences, self._findings, self._signs = text.sentences, findings, signs_of_news

    def is_news(self, sentence: Sentence) -> bool:
        """Whether it reports on its own day, so that what it takes for granted holds then."""
        return self._news[sentence.index]

    @cached_property
    def _news(self) -> list[bool]:
        """A history has many dates, and few words such as "said". An obituary passes from news into one."""
        dates = [[m for m in s.mentions if m.timex and m.timex.days] for s in self._sentences]
        every = [mention for own in dates for mention in own]
        counted = sum(mention.timex.uses_document_date for mention in every if mention.timex)
        signs = counted + sum(
            s.block.kind == "dateline" or not self._signs.isdisjoint(s.lowers) for s in self._sentences
        )
        is_report = len(every) - counted <= _DATES_PER_SIGN_OF_NEWS * signs
        old = sum(map(is_old, every))
        has_history = old >= _OLD_DATES_IN_A_HISTORY and 2 * old > signs
        news, is_in_story = [], False
        for sentence, own in zip(self._sentences, dates, strict=True):
            is_recent = any(map(_is_recent, own))
            opens_story = has_history and sentence.index >= _LEAD and any(map(is_old, own))
            is_in_story = not is_recent and (is_in_story or opens_story)
            news.append(is_recent or (is_report and (not is_in_story or _is_in_present(sentence))))
        return news

    def last_start(self, sentence: Sentence) -> Mention | None:
        """What "before that" goes back to: the latest start in the last sentence that dates a post."""
        for earlier in reversed(self._sentences[max(sentence.index - _LOOK_BACK, 0) : sentence.index]):
            if earlier.block is not sentence.block and earlier.index < sentence.index - 1:
                break
            dated = [m for m in earlier.mentions if m.timex and m.timex.days]
            ends = {later for first, later in pairwise(dated) if later.first - first.last <= 1}
            dates = {m.timex.days[1]: m for m in dated if m.timex and m.timex.days and m not in ends}
            if dates:
                is_post = any(mention.type in ("TITLE", "ORG") for mention in earlier.mentions)
                return dates[max(dates)] if is_post else None
        return None

    def date_of(self, slot: str, nodes: Sequence[Node]) -> Mention | None:
        """The surest date that the document gives in this slot to one of the nodes' entities."""
        entities = [node.referent.entity for node in nodes if node.referent]
        return next((self._dates[slot, each] for each in entities if (slot, each) in self._dates), None)

    @cached_property
    def _dates(self) -> dict[tuple[str, Entity | None], Mention]:
        dated = [f for f in self._findings if f.filler.mention.timex and f.entity.mention.entity]
        dated.sort(key=lambda finding: finding.confidence)
        return {(f.slot, f.entity.mention.entity): f.filler.mention for f in dated}

    def at_age(self, age: Mention, who: Sequence[Node]) -> Mention | None:
        """An age as a date, counted from the person's birth."""
        birth, years = self.date_of(_BIRTH, who), (age.value or age).text
        if not (birth and birth.timex and birth.timex.days and years.isdecimal()):
            return None
        first, last = birth.timex.days
        days = first + Length(int(years), "year"), last + Length(int(years) + 1, "year") - Length(1, "day")
        timex = Timex(age.start, age.end, str(days[0].year), days=days, anchor=(birth.start, birth.end))
        return Mention(age.sentence, age.first, age.last, ("DATE",), timex=timex)


def is_old(mention: Mention) -> bool:
    """Over a year before the document. In one without a date, any that states its year."""
    today, days = mention.sentence.block.date, mention.timex and mention.timex.days
    return bool(days and (not today or today.day - days[1] > _OLD))


def _is_recent(mention: Mention) -> bool:
    today, days = mention.sentence.block.date, mention.timex and mention.timex.days
    return bool(today and days and days[0] == days[1] and timedelta() <= today.day - days[0] <= _RECENT)


def _is_in_present(sentence: Sentence) -> bool:
    return any(node.dep == "ROOT" and node.tense in ("present", "perfect") for node in sentence.nodes)
