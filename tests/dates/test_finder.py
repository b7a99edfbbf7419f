from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.dates import DateFinder, Length

TODAY = date(2010, 3, 17)


@pytest.fixture(scope="module")
def find(library):
    finder = DateFinder(library)
    return lambda text, today=TODAY: finder.find(text, [(0, today)])


def values(timexes):
    return [timex.value for timex in timexes]


@pytest.mark.parametrize(
    ("text", "tac", "first", "last"),
    [
        ("on 29 February 2008", "2008-02-29", "2008-02-29", "2008-02-29"),
        ("in February 1900", "1900-02-XX", "1900-02-01", "1900-02-28"),
        ("in 1980", "1980-XX-XX", "1980-01-01", "1980-12-31"),
        ("in the 1990s", "199X-XX-XX", "1990-01-01", "1999-12-31"),
        ("in the 19th century", "18XX-XX-XX", "1800-01-01", "1899-12-31"),
        ("in the summer of 1969", "1969-XX-XX", "1969-06-01", "1969-08-31"),
        ("in the winter of 2008", "2008-XX-XX", "2007-12-01", "2008-02-29"),
        ("in Q2 2008", "2008-XX-XX", "2008-04-01", "2008-06-30"),
        ("in the second half of 2007", "2007-XX-XX", "2007-07-01", "2007-12-31"),
        ("last week", "2010-03-XX", "2010-03-08", "2010-03-14"),
        ("two weeks from now", "2010-XX-XX", "2010-03-29", "2010-04-04"),
        ("over the weekend", "2010-03-XX", "2010-03-13", "2010-03-14"),
    ],
)
def test_tac_form_and_days(find, text, tac, first, last):
    [timex] = find(text)
    assert (timex.tac, *map(str, timex.days)) == (tac, first, last)


@pytest.mark.parametrize(
    ("text", "value", "tac"),
    [
        ("died Aug. 28", "XXXX-08-28", "XXXX-08-28"),
        ("in March", "XXXX-03", "XXXX-03-XX"),
        ("on Christmas Day", "XXXX-12-25", "XXXX-12-25"),
        ("born 3/5/16", "XX16-03-05", "XX16-03-05"),
        ("at Easter", "XXXX-XX-XX", None),
        ("died Monday", "XXXX-WXX-1", None),
        ("yesterday", "XXXX-XX-XX", None),
        ("two years ago", "XXXX", None),
        ("last summer", "XXXX-SU", None),
    ],
)
def test_without_an_anchor_the_unknown_stays_x(find, text, value, tac):
    [timex] = find(text, None)
    assert (timex.value, timex.tac, timex.days, timex.uses_document_date) == (value, tac, None, False)


@pytest.mark.parametrize(
    ("text", "modifier"),
    [("early 1990", "start"), ("mid-May", "mid"), ("the end of the 1980s", "end"), ("1990", None)],
)
def test_modifier(find, text, modifier):
    assert [timex.modifier for timex in find(text)] == [modifier]


def test_an_offset_keeps_its_length_and_exact_day(find):
    [timex] = find("She was named chair two years ago.")
    assert (timex.value, timex.length, timex.exact_day) == ("2008", Length(-2, "year"), date(2008, 3, 17))
    [timex] = find("She was named chair last year.")
    assert (timex.value, timex.length, timex.exact_day) == ("2009", None, None)


@pytest.mark.parametrize(
    ("text", "earlier"),
    [
        ("for seven years", date(2003, 3, 17)),
        ("for a decade", date(2000, 3, 17)),
        ("a 22-year career", date(1988, 3, 17)),
        ("for a year and a half", date(2008, 9, 17)),
        ("for half a century", date(1960, 3, 17)),
        ("for three weeks", date(2010, 2, 24)),
    ],
)
def test_a_duration_can_be_taken_from_a_day(find, text, earlier):
    [timex] = find(text)
    assert (timex.kind, timex.tac, TODAY - timex.length) == ("duration", None, earlier)


def test_lengths_keep_to_the_calendar():
    assert date(2000, 1, 31) + Length(1, "month") == date(2000, 2, 29)
    assert TODAY - Length(50, "century") == date.min
    assert TODAY + Length(1e9, "day") == date.max


@pytest.mark.parametrize(
    ("text", "anchor"),
    [
        ("In 1961 she left. The next year", "1961"),
        ("It began in May 1944. They sailed on 1 June and landed on 6 June", "May 1944"),
        ("It began in May 1944. They sailed on 5 June and landed the next day", "5 June"),
        ("Ida Voss (1901–70", "1901–"),
    ],
)
def test_a_story_date_cites_its_anchor(find, text, anchor):
    last = find(text)[-1]
    assert (text[slice(*last.anchor)], last.uses_document_date) == (anchor, False)


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Ng, who joined in 1995, resigned in January.", "2010-01"),
        ("In 1995 Ng moved to Leeds. He resigned in June.", "1995-06"),
        ("In December 1941 war came, ending the peace of 1941. In January he fled.", "1942-01"),
        ("He joined in 1950, his son said Monday. Two years later he left.", "1952"),
        ("Two years later he left.", "XXXX"),
        ("He came in 1950. The next day he left.", "XXXX-XX-XX"),
        ("He won in June 216 BC and fled in August.", "BC0216-08"),
        ("He died at St. Mary's Hospital on April 2.", "2009-04-02"),
        ("He resigned. Friday, the board will meet.", "2010-03-19"),
        ("They will meet Monday.", "2010-03-22"),
        ("They will stay until Monday.", "2010-03-22"),
        ("They had to meet Monday.", "2010-03-15"),
        ("He could not be reached Monday.", "2010-03-15"),
        ("He was born 3/5/16.", "1916-03-05"),
    ],
)
def test_what_a_date_is_counted_from(find, text, last):
    assert find(text)[-1].value == last


def test_undated_news_takes_no_year_from_a_passing_mention(find):
    text = "The bank, founded in 1994, said Monday that sales fell in August."
    assert values(find(text, None)) == ["1994", "XXXX-WXX-1", "XXXX-08"]


def test_an_aside_does_not_move_the_story(find):
    text = "They met in May 1789, as last in 1614. On 17 June they voted. It ended in July 1789."
    assert values(find(text))[2] == "1789-06-17"


def test_each_anchor_applies_from_its_position(library):
    anchors = [(10, TODAY), (20, None), (30, date(2001, 1, 1))]
    found = DateFinder(library).find("yesterday\n" * 4, anchors)
    assert values(found) == ["XXXX-XX-XX", "2010-03-16", "XXXX-XX-XX", "2000-12-31"]


def test_no_date_crosses_a_paragraph(find):
    assert values(find("in October\n1990 was")) == ["2009-10", "1990"]


@given(
    st.dates(date(1000, 1, 1), date(2199, 12, 31)),
    st.sampled_from(
        ["%B %d, %Y", "%d %B %Y", "%b. %d %Y", "%A, %B %d, %Y", "%Y-%m-%d", "%m/%d/%Y", "%d.%m.%Y"]
    ),
    st.sampled_from([str, str.upper, str.lower]),
    st.text("é😀İ \t\xa0", max_size=5),
)
def test_a_written_day_is_read_back(find, day, form, case, before):
    written = case(day.strftime(form).replace("May.", "May"))
    [timex] = find(f"{before} on {written}.")
    assert (timex.start, timex.end) == (len(before) + 4, len(before) + 4 + len(written))
    assert timex.days == (day, day)


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.integers(1, 6))
def test_tense_gives_a_weekday_its_direction(find, today, distance):
    past, future = today - timedelta(distance), today + timedelta(distance)
    assert find(f"She resigned {past:%A}.", today)[0].days == (past, past)
    assert find(f"She will resign {future:%A}.", today)[0].days == (future, future)


PIECES = [
    *("May", "Feb.", "29", "31", "0", "00", "1", "999", "1999", "2.5", "9,999", "BC", *"-/,'()\n"),
    *("in", "the", "last", "next", "of", "ago", "later", "year", "centuries", "thousand", "week", "1st"),
    *("century", "winter", "Easter", "Monday", "today", "1990s", "quarter", "٣", "end", "to", "day"),
    *("before", "on", "OSLO", "3Q08", "39FEB09", "0000Q1", "month", "minutes", "weekend"),
]


@given(st.lists(st.sampled_from(PIECES), min_size=50, max_size=300), st.none() | st.dates())
def test_any_text_gives_ordered_sound_ranges(find, pieces, today):
    text, position = " ".join(pieces), 0
    for timex in find(text, today):
        words = text[timex.start : timex.end]
        assert position <= timex.start < timex.end <= len(text)
        assert words == words.strip() and "\n" not in words
        assert not timex.days or timex.days[0] <= timex.days[1]
        assert not timex.tac or len(timex.tac) == len("yyyy-mm-dd")
        assert today or not timex.uses_document_date
        position = timex.end


@pytest.mark.parametrize(
    "dateline",
    [
        "OSLO, March 15 - ",
        "Duluth, Minn., March 15.--",
        "OSLO, 15 March (NTB) ",
        "March 15 (Reuters) - ",
        "OSLO, March 15\n",
        "OSLO (March 15) - ",
        "OSLO, Monday - ",
    ],
)
def test_today_is_the_day_of_the_dateline(find, dateline):
    text = f"A poet is dead\n{dateline}Ida Voss fell yesterday and died tonight."
    stated, fell, died = find(text)
    assert values([stated, fell, died]) == ["2010-03-15", "2010-03-14", "2010-03-15"]
    assert died.anchor == (stated.start, stated.end)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("OSLO, May 5, 2021 /PRNewswire/ -- She quit yesterday.", "2021-05-04"),
        ("OSLO, May 5 - She quit yesterday.", "XXXX-05-04"),
        ("OSLO, March 1 - She quit yesterday.", "XXXX-XX-XX"),
        ("Ida Voss, May 5, 1921 - June 2, 2009\nShe is buried today.", "XXXX-XX-XX"),
    ],
)
def test_a_dateline_serves_a_document_without_a_date(find, text, expected):
    assert find(text, None)[-1].value == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Due 03/04/2009, paid 28/04/2009.", "2009-04-03"),
        ("Due 03/04/2009, paid 04/28/2009.", "2009-03-04"),
        ("Due 03/04/2009, paid 28 April 2009.", "2009-04-03"),
        ("Due 03/04/2009, paid 05.06.2009.", "2009-04-03"),
        ("Due 03/04/2009, paid 28/04/2009 or 04/29/2009.", "2009"),
    ],
)
def test_a_document_has_one_order_of_day_and_month(find, text, expected):
    assert find(text)[0].value == expected


@given(st.dates(date(1700, 1, 1), date(2100, 1, 1)))
def test_a_weekday_of_a_month_is_read_back(find, day):
    ordinal = ["first", "second", "third", "fourth", "last"][(day.day - 1) // 7]
    [timex] = find(f"It met on the {ordinal} {day:%A} of {day:%B %Y}.")
    assert timex.days == (day, day)
    [vague] = find(f"It met on a {day:%A} in {day:%B %Y}.")
    assert vague.value == f"{day:%Y-%m}"


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("In May 1832 they rose. The 1815 treaty fell. On 9 June they voted.", "1832-06-09"),
        ("In May 1832 they rose, led by a hero of the July 1830 riots. On 9 June they voted.", "1832-06-09"),
        ("In February 1832 they rose. In October they fled.", "1832-10"),
        ("In November 1832 they rose. That winter they fled.", "1833-WI"),
        ("In 1832 they rose. The following October they fled.", "1833-10"),
        ("On 5 June 1832 they rose, and on Friday they fled.", "1832-06-08"),
        ("In 1832 he was born, and he died Monday.", "2010-03-15"),
    ],
)
def test_the_story_keeps_its_year(find, text, last):
    assert find(text)[-1].value == last


def test_a_digression_ends_with_its_paragraph(find):
    text = (
        "In May 1832 they rose. One of them was hanged in March 1840 and buried in April.\n"
        "On 9 June they voted. In August 1832 they fled."
    )
    assert values(find(text))[2:4] == ["1840-04", "1832-06-09"]
