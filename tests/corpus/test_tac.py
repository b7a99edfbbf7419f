from datetime import date

import pytest

from kbpie.corpus import Record

NEWS = """<DOC id="AFP_ENG_20110504.0007" type="story" >
<HEADLINE>
Lee quits Moss &amp; Fenn
</HEADLINE>
<DATELINE>
OSLO, May 4, 2011 (AFP)
</DATELINE>
<TEXT>
<P>
Ann
Lee left Moss &amp; Fenn
Bank.
</P>
<P>
She is 60.
</P>
</TEXT>
</DOC>"""

FORUM = """<doc id="bolt-eng-DF-1-20050101-2">
<headline>
Banks
</headline>
<post author="Bo &amp; Co" datetime="2012-01-02T03:04:05" id="p1">
It\x92s over\x85 see <a href="http://a.example/?x=1&amp;y=2">this</a>, <img src="x.gif" alt="Wink"/> all.
</post>
<post author="kit9" datetime="2012-02-03T00:00:00" id="p2">
<quote orig_author="Bo">
<quote>
Inner.
</quote>
Outer.
</quote>
Mine.
</post>
</doc>"""

NEWSGROUP = """<DOC>
<DOCID> eng-NG-1-20010101-3 </DOCID>
<DOCTYPE SOURCE="usenet"> USENET TEXT </DOCTYPE>
<DATETIME> 2007-01-02T05:00:00 </DATETIME>
<BODY>
<TEXT>
<POST>
<POSTER> &quot;Ann Lee&quot; &lt;a...@example.com&gt; </POSTER>
<POSTDATE> 2007-01-03T05:00:00 </POSTDATE>
<QUOTE PREVIOUSPOST="
&gt; He said "no" to Moss and
&gt; Fenn, 1 < 2.
&gt;
&gt; &gt; Older.
">

R&D is &amp;quot;fine&amp;quot; & 2 < 3.\r
</POST>
<POST>
<POSTER> kit </POSTER>
Undated.
</POST>
</TEXT>
</BODY>
</DOC>"""


def clean(raw):
    return Record("id", "file", raw, "tac").document()


def blocks(document):
    text = document.text
    return [
        (b.kind, text[b.start : b.end], b.author and text[slice(*b.author)], b.date and str(b.date.day))
        for b in document.blocks
    ]


def cut(document, span):
    return document.raw[span[0] : span[1] + 1]


def test_newswire():
    assert blocks(clean(NEWS)) == [
        ("headline", "Lee quits Moss & Fenn", None, "2011-05-04"),
        ("dateline", "OSLO, May 4, 2011 (AFP)", None, "2011-05-04"),
        ("body", "Ann Lee left Moss & Fenn Bank.", None, "2011-05-04"),
        ("body", "She is 60.", None, "2011-05-04"),
    ]


def test_a_span_covers_entities_and_line_breaks():
    document = clean(NEWS)
    start = document.text.index("Moss & Fenn Bank")
    assert cut(document, document.raw_span(start, start + 16)) == "Moss &amp; Fenn\nBank"
    assert document.block_at(start) is document.blocks[2]


def test_a_span_of_markup_has_no_clean_text():
    assert clean(NEWS).clean_range((1, 20)) == (0, 0)


@pytest.mark.parametrize(
    ("dateline", "cited"),
    [
        ("OSLO, May 4, 2011 (AFP)", "May 4, 2011"),
        ("OSLO, May 4 (Xinhua)", "May 4"),
        ("OSLO 2011-05-04 10:00:00 UTC", "2011-05-04"),
        ("OSLO, May 3, 2011 (AFP)", "20110504"),
        ("OSLO", "20110504"),
    ],
)
def test_the_date_is_cited_from_the_dateline_if_that_agrees_with_the_id(dateline, cited):
    document = clean(NEWS.replace("OSLO, May 4, 2011 (AFP)", dateline))
    assert (document.date.day, cut(document, document.date.span)) == (date(2011, 5, 4), cited)


def test_digits_in_other_ids_are_not_dates():
    assert clean('<DOC id="WEB_20110504"><TEXT>Hi.</TEXT></DOC>').date is None


def test_forum():
    assert blocks(clean(FORUM)) == [
        ("headline", "Banks", None, "2012-01-02"),
        ("author", "Bo & Co", "Bo & Co", "2012-01-02"),
        ("body", "It’s over… see this, all.", "Bo & Co", "2012-01-02"),
        ("author", "kit9", "kit9", "2012-02-03"),
        ("author", "Bo", "Bo", None),
        ("quote", "Inner.", None, None),
        ("quote", "Outer.", "Bo", None),
        ("body", "Mine.", "kit9", "2012-02-03"),
    ]


def test_an_author_has_the_offsets_of_the_attribute():
    document = clean(FORUM)
    assert cut(document, document.raw_span(*document.blocks[2].author)) == "Bo &amp; Co"


def test_an_unclosed_quote_ends_with_its_post():
    raw = '<doc id="a"><post author="a"><quote>One.</post><post author="b">Two.</post></doc>'
    assert blocks(clean(raw))[-1] == ("body", "Two.", "b", None)


def test_newsgroup():
    assert [block for block in blocks(clean(NEWSGROUP)) if block[0] != "author"] == [
        ("quote", 'He said "no" to Moss and Fenn, 1 < 2.', None, None),
        ("quote", "Older.", None, None),
        ("body", 'R&D is "fine" & 2 < 3.', "Ann Lee", "2007-01-03"),
        ("body", "Undated.", "kit", "2007-01-02"),
    ]


@pytest.mark.parametrize(
    "poster",
    [
        "Ann Lee",
        '"Ann Lee" &lt;a@example.com&gt;',
        "Ann Lee &lt;a@example.com&gt;",
        "Ann Lee <a@example.com>",
        "a@example.com (Ann Lee)",
        "sted by Ann\nLee at\n   ",
    ],
)
def test_a_posters_name_is_cut_from_what_surrounds_it(poster):
    assert clean(f"<DOC><POST><POSTER> {poster} </POSTER>Hi.</POST></DOC>").text == "Ann Lee\nHi."


def test_chinese_lines_join_without_a_space():
    assert clean("<DOC><P>\n林沛\n舟于\n15日抵达。\n</P></DOC>").text == "林沛舟于15日抵达。"


def test_a_thread_of_5000_posts():
    post = '<post author="u{0}" datetime="2012-01-02T03:04:05">\n<quote>\nNo.\n</quote>\nPost {0}.\n</post>\n'
    document = clean(f'<doc id="a">{"".join(map(post.format, range(5000)))}</doc>')
    assert blocks(document)[-1] == ("body", "Post 4999.", "u4999", "2012-01-02")
