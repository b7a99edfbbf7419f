import pytest

from kbpie.corpus import Record

STORY = [
    "Mara Quist took the chair of Fenn Bank on Monday, after a search that had lasted for many months.",
    "She had been its treasurer for nine years, and before that a clerk at the harbour office in Leeds.",
]
PARAGRAPHS = "".join(f"<p>{text}</p>" for text in STORY)
TEASER = '<a href="/b">Tarn Mills chief Odo Brandt steps down after a long dispute</a>'


def lines(raw):
    return Record("id", "file", raw, "html").document().text.split("\n")


@pytest.mark.parametrize(
    "unseen",
    [
        *(
            "<del>Bo</del>",
            "<s>Bo</s>",
            "<sup>2</sup>",
            "<sup><a href='#n'>[note 1]</a></sup>",
            "<sup>&reg;</sup>",
        ),
        *('<span style="DISPLAY: none">Bo</span>', "<i hidden>Bo</i>", '<span class="x gone">Bo</span>'),
        '<span style="text-decoration:line-through">Bo</span>',
        *("<a href=#fn1>1</a>", "<span class=sr-only>Bo</span>", "<sup>ii</sup>"),
        '<font style="vertical-align:super">(1)</font>',
    ],
)
def test_unseen_text_and_marks(unseen):
    page = f"<style>.gone {{ display: none }}</style><p>Mara Quist{unseen} came 4<sup>th</sup>."
    assert lines(page) == ["Mara Quist came 4th."]


@pytest.mark.parametrize(
    "page",
    [
        "<p hidden>Bo<p>Kept",
        "<p hidden>Bo<div>Kept</div>",
        "<ul><li hidden>Bo<li>Kept</ul>",
        "<dl><dt hidden>Bo<dd>Kept</dl>",
        "<table><tr hidden><td>Bo<tr><td hidden>Bo<td>Kept</table>",
    ],
)
def test_an_optional_end_tag_ends_what_is_hidden(page):
    assert lines(page) == ["Kept"]


@pytest.mark.parametrize("name", ["menu", "nav", "reference", "sidebar", "footer", "related", "comments"])
def test_a_class_name_alone_loses_nothing(name):
    assert lines(f'<div class="{name}"><p>Mara Quist sings.</div><p>So does Odo.') == [
        "Mara Quist sings.",
        "So does Odo.",
    ]
    assert lines(f'<article class="has-{name}">{PARAGRAPHS}</article>') == STORY


def test_an_article_is_read_without_what_surrounds_it():
    page = f"""<title>New chair | The Courier</title><div class="menu"><a href="/">Home</a></div>
    <article><h1>New chair</h1><figure><img><figcaption>Photo: Una Holm</figcaption></figure>{PARAGRAPHS}
    <p>Read: {TEASER}<div class="relatedStories"><p>Kit Roe dies</div></article>
    <div><h3>Most read</h3><p>Judge Ida Falk retires</div><footer>Courier Media, Leeds</footer>"""
    assert lines(page) == ["New chair", *STORY]


def test_a_page_that_is_no_article_is_read_whole():
    people = [(f"Una Holm {letter}", "Senior Clerk of Works") for letter in "ABCDEFGHIJ"]
    cards = "".join(
        f'<article><figure><figcaption><a href="/x">{name}</a><br>{post}</figcaption></figure></article>'
        for name, post in people
    )
    page = f"<p>{STORY[0]}</p>{cards}<aside>Kit Roe, Porter</aside><footer>Fenn Bank, Leeds</footer>"
    assert lines(page) == [
        STORY[0],
        *(line for two in people for line in two),
        "Kit Roe, Porter",
        "Fenn Bank, Leeds",
    ]


def test_deep_nesting():
    assert lines("<div><b>" * 5000 + "Deep") == ["Deep"]


@pytest.mark.parametrize(
    ("text", "declared", "encoding"),
    [
        ("Jiří Dvořák", '<meta charset="iso-8859-2">', "iso-8859-2"),
        ("Иван Орлов", '<meta http-equiv="Content-Type" content="text/html; charset=koi8-r">', "koi8-r"),
        ("Hélène paid £5", "", "cp1252"),
        ("Hélène Dvořák", "", "utf-8"),
        ("Hélène Dvořák", '<meta charset="iso-8859-1">', "utf-8"),
        ("Hélène Dvořák", '<meta charset="iso-8859-2">', "utf-16"),
    ],
)
def test_charsets(read, text, declared, encoding):
    assert read({"a.html": f"{declared}<p>{text}</p>".encode(encoding)}).texts == {"a.html": text}


@pytest.mark.parametrize("card", ["<article>{}</article>", "<div>{}</div>"])
def test_the_captions_of_a_page_of_biographies_are_content(card):
    names = "Mara Quist", "Odo Brandt", "Una Holm"
    page = "".join(
        card.format(f"<figure><figcaption>{name}</figcaption></figure><p>{STORY[1]}") for name in names
    )
    assert lines(page) == [line for name in names for line in (name, STORY[1])]


def test_a_short_article_outweighs_long_comments_and_footers():
    page = f"<article><h1>New chair</h1><p>{STORY[0]}</article><div>{PARAGRAPHS * 2}</div>"
    assert lines(page) == ["New chair", STORY[0]]
    assert lines(f"<article><p>Mara Quist sings.</article><footer>{PARAGRAPHS}</footer>") == [
        "Mara Quist sings."
    ]
