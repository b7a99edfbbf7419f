"""Marks what is not a page's own content as unread.

Every page loses what a reader would not see, its footnote marks, and its menus. Only an article loses more:
what lies outside its text, and the teasers, captions and notices inside it.
A class name alone never decides.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from kbpie.corpus.cleaning.vocabulary import layout_list
from kbpie.corpus.cleaning.web.tree import BLOCKS, HEADINGS, Element

_UNSEEN = {
    *(
        "audio",
        "button",
        "canvas",
        "datalist",
        "del",
        "dialog",
        "iframe",
        "ix:header",
        "nav",
        "noscript",
        "object",
    ),
    *("rp", "rt", "s", "script", "select", "strike", "style", "svg", "template", "textarea", "video"),
}
_UNSEEN_ROLES = {"menu", "menubar", "navigation", "search", "dialog", "tooltip", "doc-noteref"}
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.IGNORECASE)
_HIDING_RULE = re.compile(r"(?:^|[}>])\s*([.#][-\w]+(?:\s*,\s*[.#][-\w]+)*)\s*\{([^{}]*)(?=\})")
_CONDITIONAL_RULES = re.compile(r"@media[^{}]*+\{(?:[^{}]*+\{[^{}]*+\})*+")
_RAISED_STYLE = re.compile(
    r"vertical-align\s*:\s*super|position\s*:\s*relative.{,200}?top\s*:\s*-", re.IGNORECASE
)
_MARK = re.compile(r"(?:&#?\w+;|[\W\d]|\b[a-z]\b|TM|SM)*+|\[.*\]", re.DOTALL)
_LONGEST_MARK = 40
_FURNITURE = {"aside", "figcaption", "footer", "form", "menu"}
_FURNITURE_ROLES = {"banner", "complementary", "contentinfo"}
_CLASS_WORD = re.compile(r"[A-Z]?[a-z]+")
_SENTENCE_END = re.compile(r"[.!?。](?:[\s\"”’']|&|$)")
_DECLARED_ARTICLE = re.compile(
    r"""article:published_time|itemprop=["']?articleBody|"@type"\s*:[\s\[]*"(?:\w*Article|BlogPosting)\""""
)
_SHORTEST_PARAGRAPH = 60
_SHORTEST_TEASER, _TEASER_SHARE = 30, 0.7
_MOST_INLINE = 20
_LONGEST_CARD = 400
_MANY_LINKS = 0.15
_MOSTLY = 0.5
_NEARLY_ALL = 0.85


def choose_content(root: Element, raw: str) -> None:
    _drop_unseen(root, raw)
    _measure(root, raw)
    for element in root.elements():
        if element.linked > _MOSTLY * element.length and _is_named(element, "page_menu"):
            element.is_read = _holds_page(element, root)
    _measure(root, raw)
    if _is_article(root, raw):
        _keep_article(root, raw)


def _drop_unseen(root: Element, raw: str) -> None:
    hiding = _hiding_selectors(root, raw)
    for element in root.elements():
        style = element.get("style")
        element.is_read = element.tag in ("html", "body") or not (
            element.tag in _UNSEEN
            or "hidden" in element.attributes
            or element.get("role") in _UNSEEN_ROLES
            or _UNSEEN_STYLE.search(style)
            or not hiding.isdisjoint(
                [f"#{element.get('id')}", *(f".{name}" for name in element.get("class").split())]
            )
            or ((element.tag == "sup" or _RAISED_STYLE.search(style)) and _is_mark(element, raw))
        )


def _hiding_selectors(root: Element, raw: str) -> set[str]:
    """The classes and ids that the page's own style sheets hide, and never mention again to show them."""
    sheets = (
        raw[slice(*text)]
        for one in root.elements()
        if one.tag == "style"
        for text in one.children
        if isinstance(text, tuple)
    )
    css = "}".join(sheets)
    rules = _HIDING_RULE.findall(_CONDITIONAL_RULES.sub("", css))
    hidden = {
        name.strip() for names, style in rules if _UNSEEN_STYLE.search(style) for name in names.split(",")
    }
    mentions = Counter(re.findall(r"[.#][-\w]+", css)) if hidden else Counter()
    return {name for name in hidden if mentions[name] == 1}


def _is_mark(element: Element, raw: str) -> bool:
    """Whether raised text is a footnote's or a trade mark's, and not the end of "4th"."""
    inside = list(islice(element.elements(), _LONGEST_MARK))
    text = "".join(raw[slice(*child)] for one in inside for child in one.children if isinstance(child, tuple))
    is_short = len(inside) < _LONGEST_MARK and len(text) <= _LONGEST_MARK
    return is_short and bool(_MARK.fullmatch(text.strip()) or text.startswith("&#91;"))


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


def _is_article(root: Element, raw: str) -> bool:
    """Whether the page says so, or has one `<article>`, or else is mostly running text under one heading."""
    if not root.prose:
        return any(one.tag == "article" and one.length > _MOSTLY * root.length for one in root.elements())
    if _DECLARED_ARTICLE.search(raw):
        return True
    return any(_is_articles_own(element, root) for element in root.elements()) or _is_mostly_prose(root)


def _is_articles_own(element: Element, root: Element) -> bool:
    return element.tag == "article" and element.prose > _MOSTLY * root.prose and _is_mostly_prose(element)


def _is_mostly_prose(element: Element) -> bool:
    return element.prose > _MOSTLY * (element.length - element.linked)


def _keep_article(root: Element, raw: str) -> None:
    is_web_page = bool(_DECLARED_ARTICLE.search(raw)) or any(one.tag == "article" for one in root.elements())
    headline = _headline(root)
    above_headline = set(_lineage(headline))
    for element in root.elements():
        if (
            element not in above_headline
            and not _holds_page(element, root)
            and _is_furniture(element, is_web_page)
        ):
            element.is_read = False
    _measure(root, raw)
    if not is_web_page or not root.prose:
        return
    body = [
        element
        for element in root.elements()
        if element.prose >= _NEARLY_ALL * root.prose and _is_container(element)
    ][-1]
    body = next((one for one in _lineage(body) if one.tag == "article"), body)
    kept = {*_lineage(body), *above_headline}
    inside = {*body.elements(), *(headline.elements() if headline else ())}
    for element in root.elements():
        if element in kept and element not in inside:
            element.children = [child for child in element.children if child in kept]


def _is_container(element: Element) -> bool:
    """Whether it is more than one paragraph."""
    return element.parent is None or any(child.tag in BLOCKS and child.prose for child in element.inner())


def _headline(root: Element) -> Element | None:
    """The first heading that is no link, as a site's name is. Failing that, the title."""
    found = [one for one in root.elements() if one.tag in ("h1", "title") and one.length > one.linked]
    return next((one for one in found if one.tag == "h1"), found[0] if found else None)


def _lineage(element: Element | None) -> Iterator[Element]:
    while element:
        yield element
        element = element.parent


def _is_furniture(element: Element, is_web_page: bool) -> bool:
    if element.tag in _FURNITURE or element.get("role") in _FURNITURE_ROLES:
        return True
    if element.tag == "figure":
        return not any(child.tag in ("table", "blockquote") for child in element.inner())
    if is_web_page:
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


def _holds_page(element: Element, root: Element) -> bool:
    return (
        element.prose > _MOSTLY * root.prose
        if root.prose
        else element.length > _MOSTLY * root.length and not element.linked
    )


def _is_named(element: Element, words: str) -> bool:
    names = " ".join(map(element.get, ("class", "id", "data-testid", "data-component")))
    return not layout_list(words).isdisjoint(map(str.lower, _CLASS_WORD.findall(names)))
