import json
from pathlib import Path

from kbpie.library import load_library
from kbpie.tac.claims import read_claims
from kbpie.tac.scoring.judgement import Verdict
from kbpie.tac.scoring.review_key import ReviewKey


def save(files):
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def test_foreign_documents_give_no_facts_and_are_counted(cli):
    spanish = "Las primas de Ana Ruiz son Eva Gil y Sara Gil, que nacieron en Lugo."
    save({"in/a.txt": spanish, "in/b.txt": spanish, "in/c.txt": "Mara Quist was born in Leeds."})
    for _ in "cold", "stored":
        result = cli("extract", "in", "--format", "jsonl")
        assert {json.loads(line)["docid"] for line in result.out.splitlines()} == {"c.txt"}
        assert "no facts from 2 documents that are not in English" in result.err


def test_diff_verdicts_and_audit_know_documents_when_a_folder_is_added(cli):
    rows = "id,note\n1,{} was born in Leeds.\n"
    save({"a/x.csv": rows.format("Odo Brandt"), "b/x.csv": rows.format("Mara Quist")})
    save({"b/y.txt": "Una Holm was born in York."})
    options = "--text-field", "note", "--format", "jsonl", "-o"
    cli("extract", "b", *options, "old.jsonl")
    cli("extract", "a", "b", *options, "new.jsonl")
    assert cli("diff", "old.jsonl", "new.jsonl").out.splitlines()[-1].split() == ["1", "0", "0", "in", "all"]
    assert cli("audit", "new.jsonl", "--text-field", "note").status == 0
    verdicts = [
        {"verdict": "accept", "fact": json.loads(line)} for line in Path("old.jsonl").read_text().splitlines()
    ]
    Path("key.json").write_text(json.dumps({"format": "kbpie-verdicts", "version": 1, "verdicts": verdicts}))
    claims = read_claims(Path("new.jsonl"), load_library())
    assert [judged.verdict for judged in ReviewKey(Path("key.json")).judge(claims)] == [
        Verdict.UNJUDGED,
        *[Verdict.CORRECT] * 2,
    ]
