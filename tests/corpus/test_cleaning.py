from datetime import date
from textwrap import fill

import pytest

from kbpie.corpus import Record, parse_day, text_record
from kbpie.errors import KbpieError

PROSE = (
    "Ann Lee, who led Moss Fenn Bank of Oslo for 12 years, married Bo Park in 1992 - a year after Kit Lee "
    "turned 71. Dr. Park joined the New York Stock Exchange in March."
)


def clean(raw, markup="plain"):
    return Record("id", "file", raw, markup).document()


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_hard_wraps_are_undone_at_any_width(case, newline):
    for width in range(25, 130):
        assert clean(fill(case(PROSE), width).replace("\n", newline)).text == case(PROSE), width


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        (f"Lee Weds Park\n{PROSE}\n{PROSE}", ["Lee Weds Park", PROSE, PROSE]),
        (f"Lee Weds Park\n=====\n{fill(PROSE)}", ["Lee Weds Park", PROSE]),
        (f"Lee Weds Park\n{fill(PROSE)}", ["Lee Weds Park", PROSE]),
        ("Ann Lee\nChief Executive\nMoss Fenn Bank", ["Ann Lee", "Chief Executive", "Moss Fenn Bank"]),
        (
            "Board:\n- Ann Lee, chair\n- Bo Park\n• Kit Lee",
            ["Board:", "Ann Lee, chair", "Bo Park", "Kit Lee"],
        ),
        ("1. Ann Lee, who chairs\n   the board.\n2) Bo Park", ["Ann Lee, who chairs the board.", "Bo Park"]),
        ("One.\n- \x85\n\nTwo\n\x85\n|", ["One.", "…", "Two", "…", "|"]),
        ("Ann Lee married Bo\nPark in 1992.", ["Ann Lee married Bo Park in 1992."]),
        (" a\u00a0 \t b\u00adc\u200bd &amp;amp; e&nbsp; \ufb01n &#146; &T; ", ["a bcd & e fin ’ &T;"]),
    ],
)
def test_plain_text_blocks(raw, expected):
    assert clean(raw).text.split("\n") == expected


def test_plain_text_has_a_headline_and_quoted_mail():
    document = text_record("Lee weds\n\n> I work here.\nSo do I.", date=date(2013, 1, 2)).document()
    assert [(block.kind, block.date) for block in document.blocks] == [
        ("headline", (date(2013, 1, 2), None)),
        ("quote", None),
        ("body", (date(2013, 1, 2), None)),
    ]


MARKDOWN = """---
title: "Lee weds"
date: 2013-04-05
---
## The *bride* ##

**Ann Lee** joined [Moss
Fenn](https://a.example/Moss_(bank) "t") as `chair`[^1] of a_b, 2 * 3 \\* 4.
![photo](p.png)

```python
name = "Bo Park"
```
<!-- Kit Lee -->
| Name | Role |
| --- | :-: |
| _Bo_ | clerk |

Family
------
* <b>Kit</b>, [son][k]

[k]: https://a.example/kit
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_markdown(newline):
    document = clean(MARKDOWN.replace("\n", newline), "markdown")
    assert document.text.split("\n") == [
        "Lee weds",
        "The bride",
        "Ann Lee joined Moss Fenn as chair of a_b, 2 * 3 * 4.",
        *("Name", "Role", "Bo", "clerk", "Family", "Kit, son"),
    ]
    assert [block.kind for block in document.blocks[:3]] == ["headline", "headline", "body"]
    assert document.date.day == date(2013, 4, 5)


PAGE = """<!DOCTYPE html><html><head><title>Lee weds</title>
<meta content="2013-04-05T10:00:00Z" property="article:published_time">
<style>p { color: red }</style><script>if (a < b) write("<p>Bo</p>")</script></head>
<body><div><nav><ul><li>Home<li>News</ul></div><![odd]>
<p>Ann <b>L</b>ee<sup class="reference">[1]</sup> joined <a title="a > b">Moss &amp;
Fenn</a><!-- no --> in<br>
the spring.<p>Bo Park<br>Clerk<div hidden>Kit</div>
<div role="navigation"><div>Next</div>Last</div><table><tr><td>One<td>Two</table>AT&T"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_web_page(newline):
    document = clean(PAGE.replace("\n", newline), "html")
    assert document.text.split("\n") == [
        *("Lee weds", "Ann Lee joined Moss & Fenn in the spring."),
        *("Bo Park", "Clerk", "One", "Two", "AT&T"),
    ]
    assert [block.kind for block in document.blocks[:2]] == ["headline", "body"]
    start, end = document.date.span
    assert document.raw[start : end + 1] == "2013-04-05"


@pytest.mark.parametrize(
    "text",
    [
        *("2013-06-30", "20130630", "2013/6/30", "2013-06-30T23:00:00-05:00", "1372600000", "30.06.2013"),
        *("201306301200", "20130630120000", "1372600000000"),
        *("June 30, 2013", "30 Jun 2013", "6/30/2013", "Sun, 30 Jun 2013 10:00:00 GMT", "2013年6月30日"),
    ],
)
def test_spellings_of_a_day(text):
    assert parse_day(text) == date(2013, 6, 30)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2013", "could be 2013-01-02 or 2013-02-01"),
        *((text, "not a full date") for text in ("June 2013", "2013", "2013-02-30", "today", "")),
    ],
)
def test_a_doubtful_day_is_refused(text, cause):
    with pytest.raises(KbpieError, match=cause):
        parse_day(text)


def test_markdown_that_speaks_of_a_comment_opens_none():
    assert clean("Type `<!--` first.\n\nAnn Lee did.", "markdown").text == "Type <!-- first.\nAnn Lee did."
