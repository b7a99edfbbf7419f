import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.corpus import Record, text_record
from kbpie.linking import Linker, Mention, open_kb
from kbpie.linking.clustering import cluster


def title(link):
    return None if link.is_nil else link.options[0].title


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She moved to [Marrow], Ky., last year.", "Marrow, Kentucky"),
        ("The glass works in [Marrow] closed.", "Marrow, Ohio"),
        ("She moved to [Marrow], Texas, last year.", None),
        ("Jane Hartman sang from her jazz album. [Hartman] bowed.", "Jane Hartman (singer)"),
        ("Voters sent [Jane Hartman] back to the Oregon Senate.", "Jane Hartman (politician)"),
        ("Mary Hartman spoke. [Hartman] left.", None),
        ("They met [Bill Tolliver].", "William Tolliver"),
        ("They met [William Toliver].", "William Tolliver"),
        ("i think [tolliver] is right", "William Tolliver"),
        ("i saw edna tolliver and [tolliver] is right", None),
        ("They met [Mary Tolliver].", None),
        ("William Tolliver spoke. Mr. [Tolliver] left.", "William Tolliver"),
        ("William Tolliver spoke. Mrs. [Tolliver] left.", None),
        ("William Tolliver spoke. [Mrs. Tolliver] left.", None),
        ("William Tolliver spoke in the village of [Tolliver].", None),
        ("The [ARWA] dug a well.", "Avalon Rural Water Association"),
        ("The Alpine Road Workers Alliance struck. The [ARWA] won.", None),
        ("Shares of [Brandt Shipping Ltd.] fell.", "Brandt Shipping"),
        ("Shares of [Seahorse] fell.", "Brandt Shipping"),
        ("El ministro viajó a [Sudáfrica] con la prensa.", "South Africa"),
        ("La cumbre de la [OTAN] se celebra en el sur.", "NATO"),
        ("El [Banco Central de Avalon] subió los tipos.", "Avalon Central Bank"),
        ("总统昨天抵达[南非]。", "South Africa"),
        ("他出生在[宜賓市]。", "Yibin"),
        ("游泳选手[林佩文]获得冠军。", "Lin Peiwen"),
        ("记者采访了[周兰]。", "Zhou Lan (poet)"),
        ("记者采访了[周岚]。", "Zhou Lan (diver)"),
        ("化学家威廉·托利弗发表了论文。[托利弗]表示满意。", "William Tolliver"),
        ("[NATO]昨天发表了一项声明。", "NATO"),
    ],
)
def test_links(link, text, expected):
    assert title(link(text)) == expected


def test_an_author_is_no_place(linker):
    raw = '<DOC id="D1"><post author="Yibin" datetime="2010-03-17T10:00:00">Hello.</post></DOC>'
    document = Record("D1", "forum", raw, "tac").document()
    assert linker.link(document, Mention(*document.find_name("Yibin"), "Yibin")).is_nil


def test_without_wiki_text_the_text_changes_nothing(link, kb_file, textless_kb_file, library):
    ignoring = Linker(open_kb(kb_file, library, report=pytest.fail, wiki_text=False), library)
    lacking = Linker(open_kb(textless_kb_file, library, report=pytest.fail), library)
    for text in (
        "Shares of [Seahorse] fell.",
        "The jazz of [Jane Hartman].",
        "[Marrow] glass",
        "记者采访了[周岚]。",
    ):
        assert link(text, using=ignoring) == link(text, using=lacking) != link(text)


def test_answers_are_ordered_and_hold_one_nil(link):
    answers = link("The glass works in [Marrow] closed.").answers(5)
    assert [id for id, _ in answers if not id.startswith("NIL")] == ["E1", "E2", "E3"]
    assert len(answers) == 4
    assert sum(confidence for _, confidence in answers) == pytest.approx(1)


def test_an_entry_by_id_survives_pickling(linker):
    kb = pickle.loads(pickle.dumps(linker.kb))
    assert kb.names("E8") == ["Brandt Shipping", "Brandt Shipping Lines", "Seahorse"]
    assert "E8" in kb
    assert kb.entry("E99") is None


@given(st.text(max_size=40), st.text("Aa .,-&·'托李市", max_size=8))
def test_any_name_gets_an_answer(linker, text, name):
    document = text_record(f"{text} {name}").document()
    start = max(document.text.find(name), 0)
    [(id, confidence)] = linker.link(document, Mention(start, start + len(name), name)).answers()
    assert id.startswith("NIL") or id in linker.kb
    assert 0 < confidence <= 1


@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        ("[Quillon Labs Inc.] grew.", "[QUILLON LABS] shrank.", True),
        ("Edna Voskuijlen spoke. [Voskuijlen] left.", "[Edna Voskuijlen] sang.", True),
        ("[Robert Voskuijlen] spoke.", "[Bob Voskuijlen] sang.", True),
        ("The Quillon Tenants Union met. The [QTU] voted.", "[Quillon Tenants Union] won.", True),
        ("[Edna Parker] bred prize orchids.", "[Parker] showed her prize orchids.", True),
        ("[Lin Peizhou] spoke.", "发言人[林沛舟]表示哀悼。", True),
        ("[Greta Malden] spoke.", "记者采访了[格雷塔·马尔登]。", True),
        ("He flew to [Germany].", "El ministro viajó a [Alemania] con la prensa.", True),
        ("Edna Parker spoke. [Parker] left.", "Tom Parker spoke. [Parker] left.", False),
        ("[Parker] bred orchids.", "[Parker] robbed banks.", False),
        ("[John A. Parker] spoke.", "[John B. Parker] spoke.", False),
        ("[Salem], Oregon, is wet.", "[Salem], Ohio, is dry.", False),
        (
            "Striker [John Smith] scored two late goals to win the cup final.",
            "Surgeon [John Smith] transplanted a kidney at the county hospital yesterday.",
            False,
        ),
    ],
)
def test_nil_clusters(link, linker, first, second, together):
    identities = [link(first, "a").identity, link(second, "b").identity]
    ids = [identity.id for identity in cluster(identities, linker.names, linker.languages)]
    assert (ids[0] == ids[1]) == together
    backwards = cluster(identities[::-1], linker.names, linker.languages)
    assert [identity.id for identity in backwards] == ids[::-1]
