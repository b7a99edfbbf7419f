import pytest

TEXTS = [
    "Ann B. Voss, 54, president of Tolland Widgets Inc., died in Dayton, Ohio. She was born in France.",
    "Bill Kowalski works for the Red Cross. Kowalski lives in New York with his wife, Maria Kowalski.",
    "Mark Baker, a Danish poet, graduated from Tolland University. Baker's brother is Peter Baker.",
]


def folded(facts):
    return {str(fact).lower().replace("’", "'") for fact in facts}


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("retype", [str.upper, str.lower, lambda text: text.replace("'", "’")])
def test_facts_survive_any_letter_case(facts_in, text, retype):
    expected = folded(facts_in(text))
    assert len(expected) > 3
    assert folded(facts_in(retype(text))) == expected


@pytest.mark.parametrize(
    "marked",
    [
        "[Ann Voss PER] Is Named [President TITLE] Of [Tolland Corp. ORG]",
        "I met [john kowalski PER] in [tulsa CITY].",
        "they will sell it ten miles east of here.",
        "he bought the retailer [ranger industries inc. ORG] and [ranger ORG] grew.",
        "she is from [mobile CITY], [al STATE].",
    ],
)
def test_names_in_text_without_case(check_marks, marked):
    check_marks(marked)


def test_well_cased_sentences_show_how_to_write_the_rest(annotate):
    text = annotate("She founded Blue Kettle in a shed. BLUE KETTLE HAS A BLUE DOOR.")
    assert text.sentences[1].words == ["Blue", "Kettle", "has", "a", "blue", "door", "."]
