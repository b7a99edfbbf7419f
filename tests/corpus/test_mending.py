"""Garbled characters, footnote marks, and words and names that a line's end breaks."""

import pytest

from kbpie.corpus import open_corpus, text_record

SENTENCE = "“Søren Ødegård” met Łukasz Šimek’s niece à Besançon – in 北京."


def clean(raw):
    return text_record(raw).document()


@pytest.mark.parametrize("times", [1, 2])
def test_text_that_another_program_garbled(times):
    raw = SENTENCE
    for _ in range(times):
        raw = raw.encode().decode("latin-1")
    document = clean(raw)
    assert document.text == SENTENCE
    start, end = document.raw_span(*document.find_name("niece"))
    assert raw[start : end + 1] == "niece"


@pytest.mark.parametrize("damage", [b"\x96", b"\x81", b"\xff", b"\xc3"])
def test_a_damaged_byte_spoils_no_other_word(write, damage):
    corpus = open_corpus(write({"a.txt": f"{SENTENCE} End ".encode() + damage}), report=pytest.fail)
    [record] = corpus.search({"name": ["Søren Ødegård"]}).matches["name"]
    assert record.document().text.startswith(f"{SENTENCE} End")


@pytest.mark.parametrize("text", ["CAFÉ’S MENU", "NÃO", "«É» là", "10 m² and x²", "say[s] [t]he law [2004]"])
def test_sound_text_is_left_alone(text):
    assert clean(text).text == text


@pytest.mark.parametrize(
    "mark", ["[1]", " [12][13]", "[a]", "[note 2]", "[citation needed]", "(3)", "²", "†"]
)
def test_footnote_marks(mark):
    assert clean(f"Mara Quist{mark}, a judge, retired.").text == "Mara Quist, a judge, retired."


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("the presi-\ndent", "the president"),
        ("Una Thistle-\nwood", "Una Thistlewood"),
        ("Una Holm-\nBerg", "Una Holm-Berg"),
        ("Una Mc-\nArdle", "Una McArdle"),
        ("Yoon Ha-\neun", "Yoon Ha-eun"),
        ("Tariq al-\nFarsi", "Tariq al-Farsi"),
        ("a Leeds-\nbased", "a Leeds-based"),
        ("a long-\nserving", "a long-serving"),
        ("a 54-\nyear-old", "a 54-year-old"),
        ("the pre-\nand post-war", "the pre- and post-war"),
        ("the INCORPO-\nRATED", "the INCORPORATED"),
        ("the presi\xad\ndent", "the president"),
        ("Hart-smith and Hart-\nsmith", "Hart-smith and Hart-smith"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_hyphen_at_the_end_of_a_line(broken, whole, newline):
    assert clean(f"They met {broken} there.".replace("\n", newline)).text == f"They met {whole} there."


@pytest.mark.parametrize(
    "raw",
    [
        "She married Odo\nBrandt in the spring of that year, in a small church near the old harbour.",
        "Helen\nQuist founded the company in the spring of that year, with money from an old friend.",
        "Nobody came. The bank hired Mara\nQuist in the spring of that year, after a search of many months.",
        "The directors of the bank, after a long search, gave the chair to the\n\nTreasurer, Mara Quist.",
    ],
)
def test_a_sentence_over_uneven_lines_stays_whole(raw):
    assert clean(raw).text == " ".join(raw.split())


def test_a_heading_that_ends_in_a_name_stays_apart():
    raw = (
        "Mayor visits Leeds\nMara Quist came to the city on Monday, for the first time since the great flood."
    )
    assert clean(raw).text == raw


@pytest.mark.parametrize(
    "text",
    [
        "Luisa Prado nació en Toledo y murió en Lugo.",
        "Ana Ruiz y Eva Ruiz son hermanas de Luis Gil.",
        "Der Vorsitzende Uwe Kamp war lange in Bonn tätig und starb dort.",
        "Léa Morel est née à Nantes et dirige une banque.",
        "ANA RUIZ NACIÓ EN TOLEDO Y TRABAJA PARA UNA EMPRESA GRANDE.",
        "林沛舟出生于杭州，是一名律师。",
        "林沛舟出生于杭州，是一名律师，" * 5 + "也是乐队Friends of Leeds的鼓手。",
        "Иван Орлов родился в Туле и работал врачом.",
    ],
)
def test_other_languages(text):
    assert not clean(text).is_english


@pytest.mark.parametrize(
    "text",
    [
        *("", "Mara Quist died.", "Juan de la Cruz y Ortega married María del Río.", "lol im frm leeds, u?"),
        *("José Núñez, CEO\nRamón Peña, CFO", "mara quist married odo brandt", "JUAN RUIZ WEDS ANA GIL"),
        "Lin Peizhou (林沛舟) was born in Hangzhou.",
        "Lin Peizhou (林沛舟), lawyer",
        "Una Holm, b. 1950, d. 2011",
        "Una Holm: cardiomyopathy, angiosarcoma",
    ],
)
def test_short_english_is_never_taken_for_another_language(text):
    assert clean(text).is_english


def test_prose_that_blank_lines_break_again_and_again_is_joined_even_before_capitals():
    prose = (
        "She kept the harbour's books for many years and then, when the trade had moved on, she went to teach"
    )
    once, again = f"{prose} at the Tolland Maritime\n\nCollege in Dayton.", f"{prose} with Ann\n\nVoss."
    assert len(clean(f"{once}\n\n{prose.replace('She', 'He')} there.").blocks) == 3
    assert clean(f"{once}\n\n{again.replace('with', 'beside her old friend')}").text.count("\n") == 1
