"""Where each sentence of a document stands in time: on the day of writing, or in a story of the past."""

from datetime import timedelta
from functools import cached_property

from kbpie.annotate.text import Annotated, Mention, Node, Sentence

_DATES_PER_SIGN_OF_NEWS = 4
_OLD = timedelta(400)
_RECENT = timedelta(31)
_OLD_DATES_IN_A_HISTORY = 6
_LOOK_BACK = 2


class Outlook:
    def __init__(self, text: Annotated, signs_of_news: frozenset[str]) -> None:
        self._sentences, self._signs = text.sentences, signs_of_news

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
            is_in_story = not is_recent and (is_in_story or (has_history and any(map(is_old, own))))
            news.append(is_recent or (is_report and (not is_in_story or _is_in_present(sentence))))
        return news

    def last_start(self, sentence: Sentence) -> Mention | None:
        """What "before that" goes back to: the earliest date in the last sentence that dates a post."""
        for earlier in reversed(self._sentences[max(sentence.index - _LOOK_BACK, 0) : sentence.index]):
            if earlier.block is not sentence.block and earlier.index < sentence.index - 1:
                break
            dates = {m.timex.days[1]: m for m in earlier.mentions if m.timex and m.timex.days}
            if dates:
                is_post = any(mention.type in ("TITLE", "ORG") for mention in earlier.mentions)
                return dates[min(dates)] if is_post else None
        return None


def old_dates(sentence: Sentence) -> tuple[Node, ...]:
    if not any(mention.timex for mention in sentence.mentions):
        return ()
    return tuple(node for node in sentence.nodes if node.mention and is_old(node.mention))


def is_old(mention: Mention) -> bool:
    """Over a year before the document. In one without a date, any that states its year."""
    today, days = mention.sentence.block.date, mention.timex and mention.timex.days
    return bool(days and (not today or today.day - days[1] > _OLD))


def _is_recent(mention: Mention) -> bool:
    today, days = mention.sentence.block.date, mention.timex and mention.timex.days
    return bool(today and days and days[0] == days[1] and timedelta() <= today.day - days[0] <= _RECENT)


def _is_in_present(sentence: Sentence) -> bool:
    return any(node.dep == "ROOT" and node.tense in ("present", "perfect") for node in sentence.nodes)
