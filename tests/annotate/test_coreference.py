import pytest

from kbpie.corpus import Record, open_corpus, text_record
from kbpie.pipeline.engine import Engine, Job, Settings


@pytest.fixture(scope="module")
def engine(library):
    return Engine(Settings(), library)


@pytest.fixture
def meant(engine):
    """The names of those whom the last occurrence of some words stands for."""

    def resolve(source, words):
        record = source if isinstance(source, Record) else text_record(source)
        [(text, _)] = engine.read([Job(record)])
        *_, node = (n for s in text.sentences for n in s.nodes if s.text_of(n) == words)
        mentions = (node.referent, node.referent and node.referent.partner)
        return " & ".join(sorted(mention.entity.name.text for mention in mentions if mention))

    return resolve


@pytest.mark.parametrize(
    ("text", "words", "name"),
    [
        ("Ann Lee met Carl Diaz. He was late.", "He", "Carl Diaz"),
        ("Ann Lee met Carl Diaz. She was late.", "She", "Ann Lee"),
        ("Carl Diaz hired Dan Holt. He paid well.", "He", "Carl Diaz"),
        ("Carl Diaz spoke. Dan Holt thanked him.", "him", "Carl Diaz"),
        ("Carl Diaz spoke. Before his speech, Dan Holt prayed.", "his", "Dan Holt"),
        ("Carl Diaz met Dan Holt and his wife.", "his", "Dan Holt"),
        ("Carl Diaz succeeded Dan Holt after his death.", "his", "Dan Holt"),
        ("Carl Diaz shot Dan Holt at his home.", "his", "Dan Holt"),
        ("Carl Diaz was held. He was drunk, Sgt. Dan Holt said.", "He", "Carl Diaz"),
        ("Carl Diaz died on Monday. Dan Holt gave the news. He is survived by a son.", "He", "Carl Diaz"),
        ("Ann Lee resigned. A woman was heckling. She was removed.", "She", ""),
        ("Acme Corp. said it had sold Bolt Inc.", "it", "Acme Corp."),
        ("Acme Corp. closed. It is likely that jobs will go.", "It", ""),
    ],
)
def test_pronouns(meant, text, words, name):
    assert meant(text, words) == name


def test_many_pronouns_outweigh_a_given_name(meant):
    text = "Michael Lee is a poet. She was born in Lyon. She left it young. Her books sell, and she is rich."
    assert meant(text, "She") == "Michael Lee"


@pytest.mark.parametrize(
    ("text", "words", "name"),
    [
        ("Acme Corp. bought Bolt Inc. last week. The company paid cash.", "company", "Acme Corp."),
        (
            "Acme Corp. gave money to Tolland University. The university thanked it.",
            "university",
            "Tolland University",
        ),
        ("Bolt Inc. grew. Acme Corp. owns 30 percent of the company.", "company", "Bolt Inc."),
        ("The Ohio Nurses Association objected. The union sued.", "union", "Ohio Nurses Association"),
        ("Acme Corp. grew. The other company shrank.", "company", ""),
        ("Acme Corp. grew. The Egyptian side was pleased.", "side", ""),
        ("Carl Diaz won on Monday. The 22-year-old was tired.", "22-year-old", "Carl Diaz"),
        ("Senator Ann Lee met Carl Diaz. Diaz praised the senator.", "senator", "Ann Lee"),
        ("Carl Diaz was arrested on Monday. The judge was ill.", "judge", ""),
        ("Carl Diaz was charged on Monday. Ann Lee spoke for the defendant.", "defendant", "Carl Diaz"),
        ("Carl Diaz spoke. The French have gone home.", "French", ""),
        ("A nurse was jailed on Monday. Ann Lee, 54, wept.", "nurse", "Ann Lee"),
        ("A woman was jailed on Monday. Carl Diaz, 54, wept.", "woman", ""),
        ("A nurse was jailed on Monday. Ann Lee said that it was fair.", "nurse", ""),
    ],
)
def test_descriptions(meant, text, words, name):
    assert meant(text, words) == name


@pytest.mark.parametrize(
    ("text", "words", "names"),
    [
        ("Ann Lee married Carl Diaz in 1990. They live in Lyon.", "They", "Ann Lee & Carl Diaz"),
        ("Ann Lee and her husband, Carl Diaz, won. The couple were glad.", "couple", "Ann Lee & Carl Diaz"),
        ("Ann Lee met Carl Diaz. Prices rose, and then they fell.", "they", ""),
    ],
)
def test_couples(meant, text, words, names):
    assert meant(text, words) == names


@pytest.mark.parametrize(
    ("text", "words", "name"),
    [
        ("Ann Lee arrived. Lee spoke.", "Lee", "Ann Lee"),
        ("Carl Diaz came with his son, Dan Diaz. Diaz spoke.", "Diaz", "Carl Diaz"),
        ("Carl Diaz and Eva Diaz came. Mrs. Diaz spoke.", "Mrs. Diaz", "Eva Diaz"),
        ("Carl Diaz came with Carl Diaz Jr. today. The younger Diaz spoke.", "Diaz", "Carl Diaz Jr."),
        ("Carl Diaz is a baker. He has two sons, Dan Diaz and Carl Peter Diaz.", "Carl Diaz", "Carl Diaz"),
        ("Carl Holt spoke. Then came Carl and Eva Diaz.", "Carl", "Carl"),
        ("Acme Widget Corp. grew. Acme hired.", "Acme", "Acme Widget Corp."),
        ("Acme S.A. sold Acme Coatings Ltd. last year.", "Acme S.A.", "Acme S.A."),
        ("The Danish Bakers Union (BKD) met. The BKD voted.", "BKD", "Danish Bakers Union"),
    ],
)
def test_short_names(meant, text, words, name):
    assert meant(text, words) == name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('Carl Diaz was there. "I am tired," Ann Lee said.', "Ann Lee"),
        ('Ann Lee left. "I am tired," she said.', "Ann Lee"),
        ('"It was long," Ann Lee said. "I am tired."', "Ann Lee"),
        ('Ann Lee said nothing. "I am tired," a neighbor said.', ""),
    ],
)
def test_first_person_in_a_quotation_is_its_speaker(meant, text, name):
    assert meant(text, "I") == name


def test_first_person_in_a_post_is_its_author(meant, tmp_path):
    thread = tmp_path / "thread.sgml"
    thread.write_text(
        '<doc id="t">\n<post author="Ann Lee" id="p1">\nI live in Lyon.\n</post>\n'
        '<post author="Carl Diaz" id="p2">\nMy home is in Dayton.\n</post>\n</doc>\n'
    )
    [record] = open_corpus([thread], report=print).records()
    assert (meant(record, "I"), meant(record, "My")) == ("Ann Lee", "Carl Diaz")


def test_a_contested_pronoun_is_less_certain(engine):
    def certainty(source):
        [(text, _)] = engine.read([Job(text_record(source))])
        return text.sentences[-1].nodes[0].referent.certainty

    assert certainty("Carl Diaz and Dan Holt came. He spoke.") < certainty("Carl Diaz came. He spoke.")


@pytest.mark.parametrize(
    ("text", "words", "name"),
    [
        (
            "Pruett Seed Co. was begun by Amos Pruett. Pruett's 900 employees own it.",
            "Pruett",
            "Pruett Seed Co.",
        ),
        ("Pruett Seed Co. was begun by Amos Pruett. Pruett was a Quaker.", "Pruett", "Amos Pruett"),
        ("Acme Corp. is hiring. Our president is young.", "Our", "Acme Corp."),
        ("Acme Corp. grew. It bid for Bolt Inc. and won the Dutch brewer.", "brewer", "Bolt Inc."),
        (
            "The Dayton River Conservancy grew. Cornell University helped. The charity is rich.",
            "charity",
            "Dayton River Conservancy",
        ),
        ("Ann Lee has run Acme Corp. since founding it.", "it", "Acme Corp."),
        ("The suspect, identified as Carl Diaz, fled. He was armed.", "He", "Carl Diaz"),
        ("Carl Diaz played. It was Dan Holt who trained him.", "him", "Carl Diaz"),
        ("Ann Lee sang. The Toronto native is 30.", "native", "Ann Lee"),
        ("Ann Lee left Acme Corp. in May. She had worked there for years.", "there", "Acme Corp."),
    ],
)
def test_what_whole_documents_leave_unsaid(meant, text, words, name):
    assert meant(text, words) == name
