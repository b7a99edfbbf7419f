import pytest

RAW = """<DOC id="D1" type="story" >
<TEXT>
<P>
Ann Lee was born in 1961. She married Bo
Park in 1990. They live in Oslo. Friends say Annie.
</P>
</TEXT>
</DOC>"""


def at(first, last=None):
    start = RAW.index(first)
    return f"{start}-{RAW.index(last or first, start) + len(last or first) - 1}"


ANN, BO, SHE, WEDDING = at("Ann Lee"), at("Bo", "Park"), at("She"), at("She", "1990.")
FILLS = [
    f"Q1 | per:spouse | run | D1 | Bo Park | {BO} | {SHE},{ANN} | {WEDDING} | 0.9",
    f"Q1 | per:date_of_birth | run | D1 | 1961-XX-XX | {at('1961')} | {ANN} | {at('Ann', '1990.')} | 1.0",
    f"Q1 | per:alternate_names | run | D1 | Annie | {at('Annie')} | {ANN} |  | 0.5",
    "Q1 | per:age | run | NIL |  |  |  |  | ",
]
CITED = f"D1 | {BO} | {SHE},{ANN} | {WEDDING}"
BOUNDS = [
    f"A | per:spouse | run | T1 | {CITED} | 1990-01-01 | {at('1990')}",
    f"A | per:spouse | run | T2 | {CITED} | 1990-12-31 | {at('1990')}",
    "B | per:title | run | NIL",
]
LINKS = ["Q1 | E1 | 0.9", "Q1 | NIL001 | 0.1"]


@pytest.fixture
def validate(cli, write, library):
    asked = {row.split(" | ")[1] for row in FILLS}
    ignore = " ".join(
        name for name, slot in library.data.slots.items() if not slot.levels and name not in asked
    )
    query = '<q><query id="Q1"><name>Ann Lee</name><docid>D1</docid>{}</query></q>'
    queries = {
        id(FILLS): [query.format(f"<enttype>PER</enttype><ignore>{ignore}</ignore>")],
        id(BOUNDS): ["A | per:spouse | Ann Lee | D1 | Bo Park", "B | per:title | Ann Lee | D1 | mayor"],
        id(LINKS): [query.format("")],
    }

    def run(rows, old="", new="", *options):
        text = "\n".join(rows)
        assert old in text
        responses = write("run.tsv", text.replace(old, new, 1))
        files = "--queries", write("queries", *queries[id(rows)]), "--corpus", write("docs.sgml", RAW)
        return cli("validate", responses, *files, *options)

    return run


@pytest.mark.parametrize("rows", [FILLS, BOUNDS, LINKS])
def test_sound_files_pass(validate, rows):
    result = validate(rows)
    assert (result.status, result.err) == (0, "")
    assert result.out.endswith("run.tsv: valid\n")


@pytest.mark.parametrize(
    ("rows", "old", "new", "fault"),
    [
        (FILLS, FILLS[3], "", "run.tsv: error: Q1 has no line for per:age"),
        (FILLS, "per:age", "per:agge", ":4: error: unknown slot"),
        (FILLS, "per:age", "org:website", ":4: error: Q1 is a PER"),
        (FILLS, "per:age", "per:title", ":4: error: Q1 ignores per:title"),
        (FILLS, "per:alternate_names", "per:alternate_name", ":3: error: the slot 'per:alternate_name' must"),
        (FILLS, "Q1 | per:age", "Q2 | per:age", ":4: error: unknown query"),
        (FILLS, "run | NIL", "other | NIL", ":4: error: a second run id"),
        (FILLS, FILLS[3], FILLS[1], ":4: error: a second fill"),
        (FILLS, "per:age", "per:spouse", ":4: error: NIL must be the only line"),
        (FILLS, "NIL | ", "NIL | 40", ":4: error: a NIL line must end"),
        (FILLS, "D1", "D9", ":1: error: the corpus has no document 'D9'"),
        (FILLS, "Bo Park", "Bo\tPark", ":1: error: expected 9 columns, found 10"),
        (FILLS, "Bo Park", "Bo\nPark", ":1: error: expected 9 columns, found 5"),
        (FILLS, "Bo Park", "Cy Orr", ":1: error: the filler is 'Cy Orr', but"),
        (FILLS, BO, "", ":1: error: the filler needs one or two spans"),
        (FILLS, BO, f"{BO},{BO},{BO}", ":1: error: the filler needs one or two spans"),
        (FILLS, WEDDING, "", ":1: error: the justification needs one or two spans"),
        (FILLS, BO, "7", ":1: error: column 6: '7' is not offsets"),
        (FILLS, BO, "9-7", ":1: error: column 6: the span 9-7 ends before"),
        (FILLS, BO, f"{BO},5-{len(RAW)}", f":1: error: the filler span 5-{len(RAW)} ends outside D1"),
        (FILLS, f"{SHE},", "", ":1: error: no span of the entity lies inside"),
        (FILLS, WEDDING, SHE, ":1: error: no span of the filler lies inside"),
        (FILLS, WEDDING, at("Ann", "Oslo."), ":1: error: the justification has 3 sentences"),
        (FILLS, WEDDING, f"{at('Ann', '1990.')},{at('Friends')}", ":1: error: the justification has 3"),
        (FILLS, "1961-XX-XX", "1961", ":2: error: '1961' is not a normalised date"),
        (FILLS, "1961-XX-XX", "1961-02-30", ":2: error: '1961-02-30' is not a normalised date"),
        *((FILLS, "0.9", bad, ":1: error: column 9") for bad in ("1", "0.0", "1.5", "9e-1", "nan", "0,9")),
        (FILLS, "Q1", "\ufeffQ1", ":1: error: a submission must be UTF-8 without"),
        (FILLS, "Q1", "query | slot\nQ1", ":1: error: a submission has no title or header"),
        (FILLS, "NIL", "nil", ":4: error: column 4: 'nil' must be written 'NIL'"),
        (FILLS, "Q1 | per:age", '"Q1" | per:age', """:4: error: column 1: '"Q1"' must be written 'Q1'"""),
        (FILLS, "Bo Park", '"Bo ""B"" Park"', ":1: error: column 5: "),
        (FILLS, "D1", "D1\xa0", ":1: error: column 4: 'D1\\xa0' must be written 'D1'"),
        (FILLS, f"{SHE},", f"{SHE}, ", ":1: error: column 7: "),
        (FILLS, "\n", "\r", "error: a line ends with a carriage return alone"),
        (BOUNDS, "T2", "t2", ":2: error: column 4: 't2' must be written 'T2'"),
        (LINKS, "NIL001", "nil001", ":2: error: column 2: 'nil001' must be written 'NIL001'"),
        (BOUNDS, "T2", "T1", ":2: error: a second T1"),
        (BOUNDS, "T2", "T5", ":2: error: column 4"),
        (BOUNDS, "1990-12-31", "1989-12-31", ":2: error: T1 of A (1990-01-01) is after its T2"),
        (BOUNDS, "1990-12-31", "19901231", ":2: error: '19901231' is not a normalised date"),
        (BOUNDS, f"-01 | {at('1990')}", "-01", ":1: error: the date needs one or two spans"),
        (BOUNDS, "per:title", "per:spouse", ":3: error: B asks about per:title"),
        (BOUNDS, "B | per:title", "A | per:spouse", ":3: error: NIL must be the only line"),
        (BOUNDS, BOUNDS[2], "", "error: B has no line"),
        (LINKS, "E1", "NIL2", ":2: error: a second NIL"),
        (LINKS, "NIL001", "NIL", ":2: error: 'NIL' is not a KB id or NIL with"),
        (LINKS, " | 0.1", "", ":2: error: column 3"),
        (LINKS, LINKS[0], "\n".join(f"Q1 | E{n} | 0.5" for n in range(5)), ":6: error: Q1 has more than 5"),
        (LINKS, LINKS[0], "Q1 E1 0.9", ":1: error: the columns of a submission must be separated by tabs"),
    ],
)
def test_each_fault_is_found(validate, rows, old, new, fault):
    result = validate(rows, old, new)
    assert (result.status, result.out) == (1, "")
    assert fault in result.err


def test_an_empty_line_is_only_doubtful(validate):
    result = validate(FILLS, "\n", "\n\n")
    assert result.status == 0
    assert ":2: warning: an empty line" in result.err


def test_queries_of_another_task(cli, write):
    result = cli(
        "validate", write("run.tsv", *LINKS), "--queries", write("q.tsv", "A | per:title | A | D | B")
    )
    assert result.status == 2
    assert "holds linking output" in result.err


def test_links_are_looked_up_in_the_kb(validate, write):
    kb = write("kb.csv", "id,name", "E1,Ann Lee")
    assert validate(LINKS, "", "", "--kb", kb).status == 0
    assert ":1: error: the KB has no entry 'E2'" in validate(LINKS, "E1", "E2", "--kb", kb).err


def test_a_linking_query_needs_no_document(cli, write):
    queries = write("q.xml", '<q><query id="Q1"><name>Ann Lee</name></query></q>')
    result = cli("validate", write("run.tsv", *LINKS), "--queries", queries, "--corpus", write("d.sgml", RAW))
    assert (result.status, result.err) == (0, "")
