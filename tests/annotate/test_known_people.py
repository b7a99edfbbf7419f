"""Descriptions and first persons that what the text has told of someone resolves."""

import pytest

PARENTS = "Ann Lee is the daughter of Bo Park and Eva Diaz. "


@pytest.mark.parametrize(
    ("text", "words", "name"),
    [
        (PARENTS + "Her mother is Dutch.", "mother", "Eva Diaz"),
        (PARENTS + "Her father is a baker.", "father", "Bo Park"),
        ("Ann Lee was born to Carl Lee and Eva Lee. Her father died in 1990.", "father", "Carl Lee"),
        ("Ann Lee is the daughter of Eva Diaz. Her father is a baker.", "father", None),
        ("Carl Diaz married Eva Holt in 1950. His wife died in 1990.", "wife", "Eva Holt"),
        ("Carl Diaz married Eva Holt in 1950. His second wife died in 1990.", "wife", None),
        ("Carl Diaz married Eva Holt. He later married Ann Lee. His wife died in 1990.", "wife", None),
        (
            "Oil fell after a warning from Peru's energy minister. Carl Diaz said more.",
            "energy minister",
            "Carl Diaz",
        ),
        ("Carl Diaz spoke. A crowd booed Peru's energy minister. Carl Diaz left.", "energy minister", None),
        ("Q&A with Ann Lee\n\nWhere did you start?\n\nI worked at Acme Corp.", "I", "Ann Lee"),
        ("Ann Lee: Where did you start?\n\nCarl Diaz: I worked at Acme Corp.", "I", "Carl Diaz"),
        ("Ann Lee: Hello.\n\nCALLER: I worked at Acme Corp.", "I", None),
        ("Acme Corp. has hired a new treasurer. Carl Diaz will start in May.", "treasurer", "Carl Diaz"),
        ("President Carl Diaz spoke. A crowd booed the vice president.", "vice president", None),
        (
            "A chief financial officer has lost an appeal. Carl Diaz, 54, wept.",
            "chief financial officer",
            "Carl Diaz",
        ),
        ("The treasurer of Carl Diaz's firm was charged.", "treasurer", None),
        ("Acme Corp. grew. It was a good year for the firm based in Lyon.", "firm", "Acme Corp."),
        ("Ann Lee joined Acme Corp. in 1998 as head of our board.", "our", "Acme Corp."),
        ("My name is Ann Lee. I work for Acme Corp.", "I", "Ann Lee"),
        ("A student was killed on Friday. Police have named him as Carl Diaz.", "student", "Carl Diaz"),
        ("Acme Corp. made a bid. The Finnish company said the Ohio-based firm was cheap.", "firm", None),
        ('Ann Lee stood up: "I lost my son."', "my", "Ann Lee"),
    ],
)
def test_who_is_meant(annotate, text, words, name):
    *_, node = (n for s in annotate(text).sentences for n in s.nodes if s.text_of(n) == words)
    assert (node.referent and node.referent.entity.name.text) == name


def test_a_run_of_pronouns_is_no_surer_than_its_first(annotate):
    text = annotate("Carl Diaz met Dan Holt. He was late. He had missed a train.")
    first, second = (sentence.nodes[0].referent for sentence in text.sentences[1:])
    assert second.certainty <= first.certainty < 0.99
