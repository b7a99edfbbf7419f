"""suggest and calibrate."""

import json
from pathlib import Path

import pytest
import yaml

import kbpie
from kbpie.authoring.calibrate import Calibration, Measure

RULES = """\
slots:
  per:rival: {entity: PER, filler: PER}
rules:
  - {id: my-good, like: <a:PER> fought|duelled <b:PER>, gives: "per:rival(a, b)"}
  - {id: my-spare, like: <a:PER> duelled <b:PER>, gives: "per:rival(a, b)"}
  - {id: "my: noisy", like: <a:PER> met <b:PER>, gives: "per:rival(a, b)", confidence: 0.6}
  - {id: my-dead, like: <a:PER> sued <b:PER>, gives: "per:rival(a, b)"}
"""
TEXT = (
    "Ann Lee fought Tom Baker. Ann Lee duelled Mary Cole. Ann Lee met John Ray. Ann Lee met Paul Hill. "
    "Ann Lee feuded with Jane Ford. Ann Lee, who feuded with Mark Webb, left. Ann Lee dined with Jane Ford. "
    "Ann Lee dined with John Ray. Ann Lee dined with Paul Hill. Ann Lee married Carl Dunn."
)
RIVALS = "Tom Baker", "Mary Cole", "Jane Ford", "Mark Webb"
GIVEN = "--corpus", "docs", "--patterns", "mine"


@pytest.fixture(autouse=True)
def project(write, library):
    write(
        "mine/weights.yaml",
        yaml.safe_dump({"confidence_weights": dict.fromkeys(library.data.confidence_weights, 0)}),
    )
    write("mine/rules.yaml", RULES)
    write("docs/a.txt", TEXT)
    write("key.tsv", "".join(f"Ann Lee\tper:rival\t\ta.txt\t{name}\n" for name in RIVALS))
    write("ids.tsv", Path("key.tsv").read_text().replace("Ann Lee", "Q1"))
    query = '<query id="Q1"><name>Ann Lee</name><docid>a.txt</docid><enttype>PER</enttype></query>'
    write("queries.xml", f"<kbpslotfill>{query}</kbpslotfill>")


def confidences():
    return yaml.safe_load(Path("mine/confidences.yaml").read_text())["confidences"]


@pytest.mark.parametrize("key", [["key.tsv"], ["ids.tsv", "--queries", "queries.xml"]])
def test_calibrate_shrinks_precision_towards_the_prior(cli, key):
    run = cli("patterns", "calibrate", "--key", *key, *GIVEN)
    expected = {"my-good": (2 + 4) / 7, "my-spare": (1 + 4) / 6, "my: noisy": (0 + 3) / 7}
    assert confidences() == pytest.approx(expected, abs=0.005)
    _, noisy, redundant, dead = run.out.split("\n\n")
    assert "my: noisy" in noisy and "per:rival(Ann Lee, John Ray)" in noisy and "my-good" not in noisy
    assert redundant.endswith(": 1\n  my-spare, covered by my-good")
    assert "my-dead" in dead and "my-good" not in dead
    assert cli("patterns", "calibrate", "--key", *key, *GIVEN).out == run.out


def test_verdicts_calibrate_only_what_was_reviewed_and_extraction_follows(cli, write):
    def rivals():
        out = cli("extract", "docs", "--patterns", "mine", "--slot", "per:rival", "--format", "jsonl").out
        return {fact["filler"]: fact for fact in map(json.loads, out.splitlines())}

    verdicts = [{"verdict": "reject", "fact": rivals()["John Ray"]}]
    write("verdicts.json", json.dumps({"format": "kbpie-verdicts", "version": 1, "verdicts": verdicts}))
    cli("patterns", "calibrate", "--key", "key.tsv", *GIVEN)
    assert {name: fact["confidence"] for name, fact in rivals().items()} == {
        "Tom Baker": 0.86,
        "Mary Cole": 0.86,
    }
    cli("patterns", "calibrate", "--key", "verdicts.json", *GIVEN)
    assert confidences() == {"my-good": 0.86, "my-spare": 0.83, "my: noisy": 0.5}


def test_a_rule_is_not_blamed_for_what_the_signs_explain():
    measures = [Measure(0.8, 10, {(str(n),) for n in range(5)}, [], [shift] * 10) for shift in (0, -2)]
    assert [measure.confidence for measure in measures] == [0.6, 0.87]


def test_calibrate_writes_only_its_own_file(cli, write):
    assert cli("patterns", "calibrate", "--key", "key.tsv", "--dry-run", *GIVEN).status == 0
    assert not Path("mine/confidences.yaml").exists()
    write("mine/confidences.yaml", "confidences: {my-good: 0.7}\n")
    assert cli("patterns", "calibrate", "--key", "key.tsv", *GIVEN).status == 2
    assert confidences() == {"my-good": 0.7}


def test_calibrate_without_a_folder_only_reports(cli, write, monkeypatch):
    monkeypatch.setattr(Calibration, "write", lambda *_: pytest.fail("it wrote the built-in confidences"))
    write("born/a.txt", "Ann Lee was born in Lyon.")
    write("born.tsv", "Ann Lee\tper:city_of_birth\t\ta.txt\tLyon\n")
    run = cli("patterns", "calibrate", "--key", "born.tsv", "--corpus", "born")
    assert run.status == 0 and run.out and "Nothing was written" in run.err


@pytest.mark.parametrize("command", ["suggest", "calibrate"])
def test_a_key_with_ids_asks_for_its_queries(cli, command):
    run = cli("patterns", command, "--key", "ids.tsv", *GIVEN)
    assert run.status == 2 and "--queries" in run.err


def test_suggest_writes_the_missing_rule_and_not_the_imprecise_one(cli, write):
    key = "ids.tsv", "--queries", "queries.xml"
    out = cli("patterns", "suggest", "--key", *key, *GIVEN).out
    (rule,) = yaml.safe_load(out)["rules"]
    assert (rule["like"], rule["gives"]) == ("<a:PER> feuded with <b:PER>", "per:rival(a, b)")
    assert "support 2 (2 new), precision 1.00" in out
    write("mine/suggested.yaml", out)
    assert cli("patterns", "test", "mine", "--rule", rule["id"]).out == "2 examples: 0 failures\n"
    assert cli("patterns", "suggest", "--key", *key, *GIVEN).out == "rules: []\n"


def test_a_built_in_rule_starts_from_what_was_measured_for_it(cli, write, library):
    write("key.tsv", "Ann Lee\tper:spouse\t\ta.txt\tCarl Dunn\n")
    shipped = library.data.confidences["married"]
    for _ in range(2):
        out = cli("patterns", "calibrate", "--key", "key.tsv", *GIVEN).out
        assert confidences()["married"] == pytest.approx((1 + 5 * shipped) / 6, abs=0.006)
    assert out.endswith(": 1\n  my-dead\n")


def test_the_api_tests_a_users_own_rules_and_amendments():
    example = {"text": "Ann Lee met Tom Baker.", "gives": "per:spouse(Ann Lee, Tom Baker)"}
    own = {"id": "mine[1]", "like": "<a:PER> wed <b:PER>", "gives": "per:spouse(a, b)", "examples": [example]}
    failures = kbpie.Extractor(rules=[own, {"amend": "married", "examples": [example]}]).test()
    assert [failure.count("missing: per:spouse") for failure in failures] == [1, 1]
