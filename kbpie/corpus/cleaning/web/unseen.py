"""Marks as unread what a reader of a page would not see, or would not read as part of a sentence."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from kbpie.corpus.cleaning.web.tree import BLOCKS, HEADINGS, Element

_TAGS = {
    *("audio", "canvas", "datalist", "del", "dialog", "iframe", "ix:header", "nav", "noscript", "object"),
    *("rp", "rt", "s", "script", "select", "strike", "style", "svg", "template", "textarea", "video"),
}
_ROLES = {"menu", "menubar", "navigation", "search", "dialog", "tooltip", "doc-noteref"}
_INLINE_CLASSES = {"hidden", "sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text"}
"""Those of the usual style sheets, which a saved page lacks."""
_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.IGNORECASE)
_RULE = re.compile(r"(?:^|[}>])\s*([.#][-\w]+(?:\s*,\s*[.#][-\w]+)*)\s*\{([^{}]*)(?=\})")
_CONDITIONAL_RULES = re.compile(r"@media[^{}]*+\{(?:[^{}]*+\{[^{}]*+\})*+")
_RAISED = re.compile(r"vertical-align\s*:\s*super|position\s*:\s*relative.{,200}?top\s*:\s*-", re.IGNORECASE)
_MARK = re.compile(r"(?:&#?\w+;|[\W\d]|\b(?:[a-z]|[ivx]+)\b|TM|SM)*+|(?:\[|&#91;).*", re.DOTALL)
_FOOTNOTE_NUMBER = re.compile(r"[\[(]?(?:\d{1,3}|[*†‡])[\])]?")
_LONGEST_MARK = 40


def drop_unseen(root: Element, raw: str) -> None:
    hiding = _hiding_selectors(root, raw)
    for element in root.elements():
        if element.tag not in ("html", "body"):
            element.is_read = not (_is_hidden(element, hiding) or _is_mark(element, raw))


def _is_hidden(element: Element, hiding: set[str]) -> bool:
    if element.tag == "button":  # one in a heading opens its section
        return not (element.parent and element.parent.tag in HEADINGS)
    classes = element.get("class").split()
    return (
        element.tag in _TAGS
        or "hidden" in element.attributes
        or element.get("role") in _ROLES
        or bool(_STYLE.search(element.get("style")))
        or (element.tag not in BLOCKS and element.get("class") in _INLINE_CLASSES)
        or not hiding.isdisjoint([f"#{element.get('id')}", *(f".{name}" for name in classes)])
    )


def _hiding_selectors(root: Element, raw: str) -> set[str]:
    """The classes and ids that the page's own style sheets hide, and never mention again to show them."""
    css = _text((element for element in root.elements() if element.tag == "style"), raw, "}")
    rules = _RULE.findall(_CONDITIONAL_RULES.sub("", css))
    hidden = {name.strip() for names, style in rules if _STYLE.search(style) for name in names.split(",")}
    mentions = Counter(re.findall(r"[.#][-\w]+", css) if hidden else ())
    return {name for name in hidden if mentions[name] == 1}


def _is_mark(element: Element, raw: str) -> bool:
    """Whether it is a footnote's mark or a trade mark's, and not the end of "4th"."""
    is_raised = element.tag == "sup" or _RAISED.search(element.get("style"))
    if not is_raised and not (element.tag == "a" and element.get("href").startswith("#")):
        return False
    inside = list(islice(element.elements(), _LONGEST_MARK))
    text = _text(inside, raw).strip()
    is_short = len(inside) < _LONGEST_MARK and len(text) <= _LONGEST_MARK
    return is_short and bool((_MARK if is_raised else _FOOTNOTE_NUMBER).fullmatch(text))


def _text(elements: Iterable[Element], raw: str, between: str = "") -> str:
    ranges = (child for element in elements for child in element.children if isinstance(child, tuple))
    return between.join(raw[start:end] for start, end in ranges)
