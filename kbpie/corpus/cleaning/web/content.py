"""Marks what is not a page's own content as unread.

Every page loses its menus. Only an article loses more: what lies outside its text, and the teasers, captions
and notices inside it. A class name alone never decides.
"""

import re
from collections.abc import Iterator
from itertools import islice

from kbpie.corpus.cleaning.vocabulary import layout_list
from kbpie.corpus.cleaning.web.tree import BLOCKS, HEADINGS, Element

_ASIDES = {"aside", "figcaption", "footer"}
_FURNITURE = {*_ASIDES, "form", "menu"}
_FURNITURE_ROLES = {"banner", "complementary", "contentinfo"}
_CLASS_WORD = re.compile(r"[A-Z]?[a-z]+")
_SENTENCE_END = re.compile(r"[.!?。](?:[\s\"”’']|&|$)")
_DECLARED_ARTICLE = re.compile(
    r"""article:published_time|itemprop=["']?articleBody|"@type"\s*:[\s\[]*"(?:\w*Article|BlogPosting)\""""
)
_SHARED_AS_ARTICLE = re.compile(r"""og:type["']\s+content=["']article""")
"""Many sites say this of every page, so it counts only for one that is nearly all running text."""
_SHORTEST_PARAGRAPH = 60
_SHORTEST_TEASER, _TEASER_SHARE = 30, 0.7
_LONGEST_CARD = 400
_MOST_INLINE = 20
_MANY_LINKS, _MOSTLY, _NEARLY_ALL = 0.15, 0.5, 0.85


def choose_content(root: Element, raw: str) -> None:
    _measure(root, raw)
    for element in root.elements():
        if element.linked > _MOSTLY * element.length and _is_named(element, "page_menu"):
            element.is_read = element.prose > _MOSTLY * root.prose
    _measure(root, raw)
    headline = _headline(root)
    articles = [one for one in root.elements() if one.tag == "article" and one.length > one.linked]
    article = _own_article(root, articles, headline)
    is_list = _is_gallery(root)
    has_main = any(one.prose > _MOSTLY * root.prose and _is_mostly_prose(one) for one in articles)
    has_main |= root.prose > _NEARLY_ALL * (root.length - root.linked) and bool(
        _SHARED_AS_ARTICLE.search(raw)
    )
    if article or (has_main and not is_list) or (root.prose and _DECLARED_ARTICLE.search(raw)):
        _drop_furniture(root, article or root, headline, is_article=True)
        _measure(root, raw)
        _keep_only(article or _body(root), headline)
    elif _is_mostly_prose(root) and not is_list:
        _drop_furniture(root, root, headline, is_article=False)


def _measure(root: Element, raw: str) -> None:
    has_stop: set[Element] = set()
    loose: dict[Element, int] = {}  # unlinked text that no block within the element holds
    for element in reversed(list(root.elements())):
        element.length = element.linked = element.prose = own = 0
        for child in element.children:
            if isinstance(child, tuple):
                text = " ".join(raw[child[0] : child[1]].split())
                element.length += len(text)
                own += len(text)
                if _SENTENCE_END.search(text):
                    has_stop.add(element)
            elif child.is_read:
                element.length += child.length
                element.linked += child.linked
                element.prose += child.prose
                own += loose.get(child, 0)
                if child in has_stop and child in loose:
                    has_stop.add(element)
        if element.tag == "a" and element.get("href"):
            element.linked, element.prose = element.length, 0
        elif element.tag not in BLOCKS and element is not root:
            loose[element] = own
        elif own >= _SHORTEST_PARAGRAPH and element in has_stop and element.tag not in HEADINGS:
            element.prose += own
        if element.tag in _ASIDES:
            element.prose = 0


def _headline(root: Element) -> Element | None:
    """The first heading that is no link, as a site's name is. Failing that, the title."""
    found = [one for one in root.elements() if one.tag in ("h1", "title") and one.length > one.linked]
    return next((one for one in found if one.tag == "h1"), found[0] if found else None)


def _own_article(root: Element, articles: list[Element], headline: Element | None) -> Element | None:
    """The `<article>` that holds the only headline or, on a page of few words, most of them."""
    above_headline = set(_lineage(headline))
    if sum(one.tag == "h1" and one.length > one.linked for one in root.elements()) == 1:
        for article in reversed(articles):
            if article in above_headline and _is_mostly_prose(article):
                return article
    return articles[0] if len(articles) == 1 and not root.prose and _is_most_of(articles[0], root) else None


def _is_most_of(article: Element, root: Element) -> bool:
    """Leaving aside links, and what is marked as an aside."""
    asides = (one for one in root.elements() if one.tag in _ASIDES)
    return article.length > _MOSTLY * (
        root.length - root.linked - sum(one.length - one.linked for one in asides)
    )


def _is_mostly_prose(element: Element) -> bool:
    return element.prose > _MOSTLY * (element.length - element.linked)


def _is_gallery(root: Element) -> bool:
    """Whether most paragraphs have a picture, as on a page of staff. Then the captions are content."""
    tags = [one.tag for one in root.elements() if one.tag == "figcaption" or (one.tag == "p" and one.prose)]
    return tags.count("figcaption") > max(1, _MOSTLY * tags.count("p"))


def _body(root: Element) -> Element:
    """The innermost element with nearly all the paragraphs, or the `<article>` around that."""
    holders = (one for one in root.elements() if one.prose >= _NEARLY_ALL * root.prose)
    *_, body = (
        root,
        *(one for one in holders if any(child.tag in BLOCKS and child.prose for child in one.inner())),
    )
    return next((one for one in _lineage(body) if one.tag == "article"), body)


def _keep_only(body: Element, headline: Element | None) -> None:
    above = {*_lineage(body), *_lineage(headline)}
    inside = {*body.elements(), *(headline.elements() if headline else ())}
    for element in above - inside:
        element.children = [child for child in element.children if child in above]


def _lineage(element: Element | None) -> Iterator[Element]:
    while element:
        yield element
        element = element.parent


def _drop_furniture(root: Element, main: Element, headline: Element | None, *, is_article: bool) -> None:
    """Whatever its name, an element stays if it holds the headline or most of the prose of `main`."""
    kept = {*_lineage(main), *_lineage(headline)}
    for element in root.elements():
        if (
            element not in kept
            and element.prose <= _MOSTLY * main.prose
            and _is_furniture(element, is_article)
        ):
            element.is_read = False


def _is_furniture(element: Element, is_article: bool) -> bool:
    if element.tag in _FURNITURE or element.get("role") in _FURNITURE_ROLES:
        return True
    if element.tag == "figure":
        return not any(child.tag in ("table", "blockquote") for child in element.inner())
    if is_article:
        return _is_link_to_story(element) or _is_story_card(element) or _is_named(element, "page_furniture")
    is_linked = element.linked > (_MANY_LINKS * element.length if element.prose else 0)
    return is_linked and (_is_story_card(element) or _is_named(element, "page_furniture"))


def _is_link_to_story(element: Element) -> bool:
    """A name that is a link is shorter than a headline, or stands in a table."""
    has_blocks = any(child.tag in BLOCKS for child in element.inner())
    if element.tag == "a":
        return has_blocks
    if has_blocks or not element.linked or element.tag not in BLOCKS or element.tag in ("td", "th"):
        return False
    longest = max(one.length * (one.linked == one.length) for one in islice(element.elements(), _MOST_INLINE))
    return longest >= max(_SHORTEST_TEASER, _TEASER_SHARE * element.length)


def _is_story_card(element: Element) -> bool:
    """A headline that is a link, with a line or two on its story."""
    return element.length < _LONGEST_CARD and any(
        child.tag in HEADINGS and child.linked == child.length >= _SHORTEST_TEASER
        for child in element.inner()
    )


def _is_named(element: Element, words: str) -> bool:
    names = " ".join(map(element.get, ("class", "id", "data-testid", "data-component")))
    return not layout_list(words).isdisjoint(map(str.lower, _CLASS_WORD.findall(names)))
