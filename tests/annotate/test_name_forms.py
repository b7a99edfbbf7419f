import pytest

from kbpie.corpus import text_record
from kbpie.pipeline.engine import Engine, Settings


def cases(text):
    return pytest.mark.parametrize(
        "marked", [line.strip().replace("¶", "\n\n") for line in text.strip().splitlines()]
    )


@cases("""
    [Ann Voss PER] is [Chief Harbour Safety Officer TITLE] of [Tolland Corp. ORG] now.
    She was [President TITLE] and [Chief Tax, Audit, and Ethics Officer TITLE] there.
    He became [Senior Division Vice President TITLE] in May.
    [Ann Voss PER] is the [Rare Maps Librarian TITLE] at [Tolland University ORG].
    [Blue Kettle Inc. ORG] grew. [Blue Kettle ORG] [Chairman TITLE] [Bo Falk PER] spoke.
    He is a [fundraising adviser TITLE] and a role model.
    She was hired to coach [Ann Voss PER], according to [coach TITLE] [Bo Falk PER].
    [Assistant United States Attorney TITLE] [Ann Voss PER] met an [Editor-at-Large TITLE].
    She is [Chief Financial Officer TITLE] ([CFO TITLE]) of [Tolland Corp. ORG]
    He met the [Greek NATIONALITY] [Waterways Minister TITLE] [Bo Falk PER].
    [Earl H. Falk PER] met [Ann Field PER] [Managing Director TITLE].
""")
def test_titles_are_read_by_their_form(check_marks, marked):
    check_marks(marked)


@cases("""
    He was [Vice President TITLE], Frozen Desserts and Snacks since May.
    He was [Executive Vice President TITLE] - U.S. Kiosks and Vending.
    She was [Director of Payroll TITLE] for [Tolland Paper Corporation ORG].
    She was [Vice President of Communications TITLE] of [Tolland Industries ORG].
    She is [Minister of Roads, Ports and Canals TITLE].
    She is [Vice President TITLE], [Blue Kettle ORG]. [Blue Kettle ORG] said so.
    He is [Senior Vice President TITLE] for [Tolland Financial Services ORG].
""")
def test_a_remit_is_no_employer(check_marks, marked):
    check_marks(marked)


def test_a_remit_after_a_comma_is_no_part_of_the_title(facts_in):
    found = facts_in("Ann Voss is Vice President, Frozen Desserts of Tolland Corp.")
    assert {(slot, filler) for slot, entity, filler, *_ in found if entity == "Ann Voss"} == {
        ("per:title", "Vice President"),
        ("per:employee_or_member_of", "Tolland Corp."),
    }


@cases("""
    The Board of Directors of [Tolland Corp. ORG] and its Audit Committee met.
    He sat on the [Dayton Board of Education ORG] and the [Danish Cheese Board ORG].
    She has a Master of Science in Soil Management from [Tolland University ORG].
    [Ann Voss PER], MD, and [Bo Falk PER] DDS live in [Towson CITY], [MD STATE], now.
    He lost in the Forty-first.
    She is the Edwin Morvath [Professor of Botany TITLE] at [Tolland University ORG].
    Affiliates of [Tolland Corp. ORG]
    [Ann Voss PER], CRNA, 44, of [East Boston CITY], [OH STATE], spoke.
    See [Voss v. Tolland Water Co. NAME], 12 F.3d 45.
    Petitioner [Tolland Water Company ORG] sued the Respondent.
    She wrote the novel [The Judge of the Marsh NAME] and "[Major Voss Goes to Paris NAME]."
""")
def test_what_is_no_name_of_a_person_or_body(check_marks, marked):
    check_marks(marked)


@cases("""
    [VOSS, Ann Marie PER], born in [Lyon CITY].
    [Voss, Dana PER]¶She was born in [Lyon CITY].
    [FARMER, Dean PER]¶He was born in [Lyon CITY].
    [H. Edwin ("Ned") Falk PER] married [Ann (née Berg) Voss PER].
    He left a niece, [Mrs. John Falk PER], and Mrs. [Ann Voss PER].
    She left [Tolland (Peru) Pty. Ltd. ORG] for [Tolland Sp. z o.o. ORG] in May.
    She attended [Marietta (Ohio) Academy ORG].
    Both [1907 Textiles Co. ORG] and the rival [Yesterday Records Ltd. ORG] closed.
    He joined the [Tolland Savings and Loan Association ORG].
    She runs the [Tolland Center for Rural Diseases ORG].
    She left [At Ease Stores, Inc. ORG] for [Miller Morvath Inc. ORG] in May.
    At the trial [Judge TITLE] [Ann Voss PER] spoke.
    He joined the law firm of [Kane, Abel, Voss and Falk ORG].
    He works in the [Office of the Legal Adviser ORG].
    [Bo Zorvak PER] Bows Out¶[Bo Zorvak PER] left the firm.
    He died in [Troy CITY], [N. Y. STATE], not in [Erie County REGION], [Pa. STATE]
    [Ann Voss PER] (born May 1, 1900 in [Morvath Dolny CITY]) left [Málaga CITY] and [Malaga CITY].
    She practised in the [Western District of Ohio REGION].
""")
def test_whole_names(check_marks, marked):
    check_marks(marked)


@pytest.mark.parametrize("letters", [" DDS", " MP", ", Ph.D., OBE,", ", CRNA,", ", R.Ph.,"])
def test_letters_after_a_name_take_none_of_its_facts(facts_in, letters):
    assert ("per:cities_of_residence", "Ann Voss", "Lyon") in facts_in(
        f"In 2001 Ann Voss{letters} moved to Lyon."
    )


def test_names_in_a_list_and_a_short_form_share_a_type(annotate):
    text = annotate("She thanked Tolland Corp. and Morvath. The Rail Workers Union (Sindra) agreed.")
    types = {mention.text: mention.type for sentence in text.sentences for mention in sentence.mentions}
    assert (types["Morvath"], types["Sindra"]) == ("ORG", "ORG")


def test_a_trace_says_why_this_span_and_this_type(library):
    document = text_record("Now Judge Ann Voss is Director of Payroll.").document()
    (text,) = Engine(Settings(), library).annotator.annotate([(document, [])], traced=True)
    (sentence,) = text.sentences
    notes = [(note.step, sentence.cased(note.first, note.last), note.outcome) for note in sentence.notes]
    assert ("title-apart", "Ann Voss", "NAME") in notes
    assert ("title-by-form", "Director of Payroll", "TITLE") in notes
    vote = next(note for note in sentence.notes if note.outcome.startswith("first: PER"))
    assert "opens-with-given-name.PER +" in vote.reason


def test_a_sure_name_leaves_fewer_doubts_than_an_unknown_word(annotate):
    sure, unsure = annotate("Tolland Paper Corp. likes Morvath.").sentences[0].mentions
    assert sure.signs.get("name-type-doubt", 0) < 0.05 < unsure.signs["name-type-doubt"] <= 1
    assert "name-is-lone-unknown" in unsure.signs.keys() - sure.signs.keys()


def test_a_user_can_change_a_vote(annotate, tmp_path):
    (tmp_path / "votes.yaml").write_text("weights:\n  unknown-word.PER: 20\n")
    engine = Engine(Settings(patterns=tmp_path))
    assert annotate("He was born in Morvath.", engine=engine).sentences[0].mentions[0].type == "PER"
