from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st


def amounts(annotate, text):
    nodes = [node for sentence in annotate(text).sentences for node in sentence.nodes]
    return [(node.amount.text, node.amount.normal) for node in nodes if node.amount]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("$370 million", "370000000 USD"),
        ("$1.5bn", "1500000000 USD"),
        ("€20m", "20000000 EUR"),
        ("23 billion francs", "23000000000 CHF"),
        ("US$5 million", "5000000 USD"),
        ("A$8.4bn", "8400000000 AUD"),
        ("EUR 1,5 million", "1500000 EUR"),
        ("EUR1.5bn", "1500000000 EUR"),
        ("5.65bn euros", "5650000000 EUR"),
        ("£1,250.50", "1250.5 GBP"),
        ("Rs 40 crore", "400000000 INR"),
        ("two million Canadian dollars", "2000000 CAD"),
        ("$3 million dollars", "3000000 USD"),
        ("$500K", "500000 USD"),
        ("51%", "51%"),
        ("67.7 per cent", "67.7%"),
        ("twenty-five percent", "25%"),
    ],
)
def test_an_amount_has_its_value(annotate, written, value):
    assert amounts(annotate, f"They paid {written} for it.") == [(written, value)]


@pytest.mark.parametrize(
    "text", ["The calf weighs 90 pounds.", "In 2004 won the cup.", "She ran 400m in May.", "He got 12 marks."]
)
def test_a_number_before_a_word_that_only_may_be_a_currency_is_no_amount(annotate, text):
    assert amounts(annotate, text) == []


def test_an_article_is_no_part_of_a_sign(annotate):
    assert amounts(annotate, "It was a $5 million deal.") == [("$5 million", "5000000 USD")]


@given(
    st.integers(1, 999_999),
    st.sampled_from(["", ".5", ".25"]),
    st.sampled_from([("", 1), (" million", 10**6), ("bn", 10**9), ("m", 10**6)]),
    st.sampled_from([("$", "USD"), ("€", "EUR"), ("GBP ", "GBP")]),
)
def test_any_sum_is_read_whole(annotate, whole, fraction, scale, currency):
    written = f"{currency[0]}{whole:,}{fraction}{scale[0]}"
    ((text, value),) = amounts(annotate, f"They paid {written} for it.")
    number, unit = value.split()
    assert (text, Decimal(number), unit) == (written, Decimal(f"{whole}{fraction}") * scale[1], currency[1])
