from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.pipeline.engine import Engine, Settings


def cases(text):
    return pytest.mark.parametrize("marked", [line.strip() for line in text.strip().splitlines()])


@cases("""
    Former [Tolland Group Inc. ORG] [Chief Executive TITLE] [Henry Falk PER] spoke.
    The [Rev. TITLE] [Alan Voss PER] and [Lt. Col. TITLE] [Jane Q. Doe-Smith PER] met.
    [US COUNTRY] [President TITLE] [Ann Voss PER] spoke.
    [Ann Baker PER] spoke. Then [Baker PER] left with Mr. [Cook PER].
    He met [Dean Falk PER] of [Tolland Partners LLC ORG].
    She met [Labour ORG] [MP TITLE] [Ann Voss PER].
    [Army ORG] [Sgt. TITLE] [Bo Falk PER] met [Marine ORG] [Cpl. TITLE] [Ann Voss PER].
    Legendary [Coach TITLE] [Bo Falk PER] spoke.
    [Henry Falk PER], alias [Captain Rex PER], fled.
    [Rail Party ORG] [secretary-general TITLE] [Bo Falk PER] spoke.
    [Tolland Securities ORG] [Managing Director TITLE] [Bo Falk PER] spoke.
""")
def test_titles_stand_apart_from_names(check_marks, marked):
    check_marks(marked)


@cases("""
    She is a [Greek NATIONALITY]-[French NATIONALITY] [poet TITLE].
    He met [Danish NATIONALITY] [Lutheran RELIGION] [Ann Voss PER].
    He met [Christian Falk PER] at the [Danish Lutheran Church ORG].
    She toured a [South American REGIONAL] country and a [European REGIONAL] one.
    It was an anti-Dutch speech.
    He went to [Laos COUNTRY] and the [Philippines COUNTRY].
    She works at the [Peruvian embassy ORG].
    The [Peruvian NATIONALITY] [FRLP ORG] met a [Tasmanian REGIONAL] [poet TITLE].
    The [U.S. COUNTRY] [Food and Drug Administration ORG] and the [U.S. Navy ORG] agreed.
""")
def test_nationalities(check_marks, marked):
    check_marks(marked)


@cases("""
    She joined the [Tolland Fish and Game Commission ORG].
    She left the [Department of Roads and Rural Transport ORG].
    He thanked [Tolland University ORG] and [Dayton Savings Bank ORG].
    He works for [Kane, Abel, Voss & Co. ORG] now.
    The [Council for Roads, Rails and Ports ORG] ([CRRP ORG]) met.
    She studied at the [University of Ohio at Dayton ORG].
    He sued [Voss Capital Partners ORG] of [Boston CITY].
    He died at [St. Ann's Hospital ORG].
    [Ludwig von der Heide PER] met [Karim al-Rashid PER] and [Lee Ki-moon PER].
    [Robert "Buzz" Falk Jr. PER] spoke.
    [Ann Voss PER] FRS has a B.A. in music.
    [Falk's Stores Inc. ORG] grew. [Falk's ORG] said so.
    [He Lifeng PER] met Sister [Mary Agnes PER] in [Frankfurt am Main CITY].
    He left [Tolland Group plc ORG] in May.
    It went to [Voss Capital Management ORG] for US$ 4 million.
    They met at [St Anne's Palace NAME] after the [Battle of Tolland NAME].
    She works for the [Roman Catholic Diocese of Dayton ORG].
    She met [Senate ORG] [Democratic IDEOLOGY] leader [Bo Falk PER] at the [District Attorney's Office ORG].
    [Ann Christie PER]'s career grew, and [Christie PER]'s fans cheered.
    He served in the [12th Rifle Brigade ORG].
    Embattled [Tolland Corp. ORG] shut a mill.
    Substitute [Zorba Quill PER] scored. Then [Zorba Quill PER] left.
    [Tolland Corp. ORG] 's mill shut.
""")
def test_where_a_name_ends(check_marks, marked):
    check_marks(marked)


@cases("""
    He is the [founder TITLE] of [Zelvara ORG].
    [Morvath ORG], a small brewing company, closed.
    [Morvath PER], a retired [teacher TITLE], spoke.
    He was born in [Morvath CITY].
    She won the [Tolland Cup NAME].
    He starred in the film [Morvath NAME] and bought an [iPhone NAME].
    She studied at [Dayton State ORG] and came from [Michigan State ORG].
    They sued [Henry Falk Australia ORG].
    They protested the treatment of [Majed Zorvadeh PER]. [Zorvadeh PER], 62, flew home.
    He played for [Boston ORG] and lived in [Boston CITY].
""")
def test_context_decides_the_type(check_marks, marked):
    check_marks(marked)


@cases("""
    Protesters gathered. "Never again," they said.
    He was tired of barratry.
    The [Rail Party ORG] met. Party [spokesman TITLE] [Bo Falk PER] spoke.
    She is [director of Disaster Response TITLE].
    She is [Professor of Irish Folklore TITLE], and he is [head of PR and Media TITLE].
    [Tolland Corp. ORG] grew, and the Company thanked the Board.
""")
def test_ordinary_words_are_no_names(check_marks, marked):
    check_marks(marked)


@cases("""
    A major bank made a private offer and, in general, moved forward.
    She is a retired [general TITLE], and he is a [fashion model TITLE].
    She is [vice president of marketing TITLE] and a [paleoclimatologist TITLE].
    He is a [director TITLE] of [Research Partners Inc. ORG] now.
    He was its first [president TITLE].
    She is [vice minister of finance TITLE], and he is [pastor emeritus TITLE].
    She is [Vice President of Worldwide Marketing TITLE], and he is [Director TITLE], Global Sales.
    [Bo Falk PER] is an [Ohio STATE] [Democrat IDEOLOGY].
    She is a [lawyer TITLE]-turned-[novelist TITLE] at a 90-lawyer firm.
""")
def test_titles(check_marks, marked):
    check_marks(marked)


@cases("""
    He admitted [conspiracy to commit wire fraud CHARGE] and [first-degree murder CHARGE].
    She denied [possession of an unregistered rifle CHARGE] in court.
    He died of [cancer of the jaw CAUSE] at home.
    She died of [complications from Parkinson's disease CAUSE].
""")
def test_open_ended_phrases(check_marks, marked):
    check_marks(marked)


@pytest.mark.parametrize(
    ("text", "number", "types"),
    [
        ("It has 1.2 million members.", "1.2 million", ("NUMBER",)),
        ("It is a 54-member union.", "54", ("NUMBER",)),
        ("She turned fifty-four.", "fifty-four", ("NUMBER", "AGE")),
        ("She is a 54-year-old.", "54-year-old", ("STATED_AGE",)),
    ],
)
def test_numbers(annotate, text, number, types):
    first = annotate(text).sentences[0].mentions[0]
    assert (first.text, first.types) == (number, types)


def test_a_web_address_has_no_path_and_may_be_a_name(check_marks, annotate):
    check_marks("See [http://www.example.org URL]/about/index.html or [example.co.uk URL].")
    assert annotate("Example.com grew.").sentences[0].mentions[0].types == ("ORG", "URL")


def test_a_legal_suffix_leaves_no_doubt(annotate):
    name = annotate("Henry Falk Inc. was born in a garage.").sentences[0].mentions[0]
    assert (name.types, name.doubts) == (("ORG",), ())


@pytest.mark.parametrize(
    ("marked", "sought"),
    [
        ("They play in [Up and Away ORG] now.", {"Up and Away": "ORG"}),
        ("She told [NATO ORG] [Zorba Quill PER] left.", {"Zorba Quill": "PER"}),
        ("She met [Zorba Quill Jr. PER] at the [Zorba Quill Foundation ORG].", {"Zorba Quill": "PER"}),
        ("The [Danish NATIONALITY] [Rail Party ORG] met.", {"Rail Party": "ORG"}),
    ],
)
def test_a_sought_name_fixes_its_boundaries(check_marks, marked, sought):
    check_marks(marked, sought=sought)


@pytest.mark.parametrize(
    "poster", ['"Ann Lee" &lt;ann@example.org&gt;', "ann@example.org (Ann Lee)", "Ann Lee"]
)
def test_an_author_is_a_name_without_its_address(extractor, tmp_path, poster):
    path = tmp_path / "post.sgml"
    path.write_text(
        f"<DOC>\n<DOCID> post </DOCID>\n<BODY>\n<TEXT>\n<POST>\n<POSTER> {poster} </POSTER>\n"
        "I live in Dayton.\n</POST>\n</TEXT>\n</BODY>\n</DOC>\n"
    )
    assert {fact.entity for fact in extractor.extract_files([path])} == {"Ann Lee"}


def test_a_users_type_matches_inside_and_as_a_name(annotate, check_marks, tmp_path):
    (tmp_path / "types.yaml").write_text("types:\n  PRODUCT: {stock: bread, words: [Zipper Max, Velora]}\n")
    engine = Engine(Settings(patterns=tmp_path))
    check_marks("He bought a [Deluxe NAME] [Zipper Max PRODUCT] from [Velora Bank ORG].", engine=engine)
    assert "PRODUCT" in annotate("She takes Velora daily.", engine=engine).sentences[0].mentions[0].types


WORDS = """
    Ann Lee Bank of the and & , . - 's " ( ) Inc. St. Dayton Ohio OR N.Y. U.S. Dutch Christian President
    general director Research University at de al 54 year old million conspiracy to fraud embassy
    I A. NATO ANN born May www.a.org / The
"""


@given(st.lists(st.sampled_from(WORDS.split()), max_size=25), st.sampled_from([str, str.lower, str.upper]))
def test_mentions_are_in_order_and_never_overlap(annotate, words, recase):
    text = annotate(
        recase(" ".join(words).replace(" - ", "-")), {"Ann Lee": "PER", "Bank of": "ORG", "Ohio": "GPE"}
    )
    for sentence in text.sentences:
        found = [m for m in sentence.mentions if m.form in ("name", "value")]
        edges = [edge for m in found for part in (m, *m.containers) for edge in (part.first, part.last)]
        assert all(a <= b for a, b in pairwise([0, *edges, len(sentence.words)]))
        assert all(mention.first < mention.last for mention in found)
