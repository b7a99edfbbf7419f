import json

import pytest

from kbpie.authoring import watching
from kbpie.authoring.edits import Watch
from kbpie.pipeline.extractor import Extractor

TEXT = "Ann Lee married Bo Park. Cy Dunn canoodled with Di Evans. Ed Fox spooned with Flo Gray."
RULE = "rules: [{id: mine, like: <a:PER> $courted with <b:PER>, gives: 'per:spouse(a, b)'}]\n"


def with_words(words, rule=RULE):
    return f"lexicons: {{courted: [{words}]}}\n{rule}"


@pytest.fixture
def watch(cli, tmp_path, monkeypatch):
    """What `extract --watch` prints for each of these versions of a pattern file."""

    def run(versions, *options):
        (tmp_path / "rules").mkdir()
        (tmp_path / "a.txt").write_text(TEXT)

        def saves(folders):
            for version in versions:
                (folders[0] / "mine.yaml").write_text(version)
                yield
                print("=====")

        monkeypatch.setattr(watching, "saves", saves)
        done = cli("extract", tmp_path / "a.txt", "--watch", "--patterns", tmp_path / "rules", *options)
        assert done.status == 0
        return done.out.split("=====\n")[:-1]

    return run


def test_each_save_lists_the_facts_gained_and_lost(watch):
    first, gained, faulty, swapped, same = watch(
        [
            with_words("dallied"),
            with_words("canoodled"),
            with_words("canoodled", RULE.replace("PER", "PERSON")),
            with_words("spooned"),
            with_words("spooned") + "# a comment",
        ]
    )
    assert first == "2 facts\n"
    assert "+ per:spouse(Cy Dunn, Di Evans)" in gained and "4 facts (+2)" in gained
    assert "mine.yaml:2" in faulty and "no mention type 'PERSON'" in faulty
    assert "- per:spouse(Cy Dunn, Di Evans)" in swapped and "+ per:spouse(Ed Fox, Flo Gray)" in swapped
    assert same == "no differences\n4 facts (+0)\n"


def test_a_new_slot_and_a_fault_at_the_start_need_no_restart(watch):
    slot = "slots: {per:courts: {entity: PER, filler: PER}}\n"
    courts = with_words("spooned", RULE.replace("spouse", "courts"))
    faulty, plain, added = watch(["rules: [", "", slot + courts])
    assert "bad YAML" in faulty and plain == "2 facts\n"
    assert "+ per:courts(Ed Fox, Flo Gray)" in added


def test_a_key_gives_the_change_in_score_and_the_output_file_follows(watch, tmp_path):
    key, output = tmp_path / "key.csv", tmp_path / "facts.jsonl"
    key.write_text(
        "name,slot,docid,filler\nAnn Lee,per:spouse,a.txt,Bo Park\nCy Dunn,per:spouse,a.txt,Di Evans\n"
    )
    versions = [with_words("dallied"), with_words("canoodled")]
    before, after = watch(versions, "--key", key, "--format", "jsonl", "-o", output)
    assert "recall 0.500" in before and "recall 1.000 (+0.500)" in after
    assert "Cy Dunn" in [json.loads(line)["entity"] for line in output.read_text().splitlines()]


@pytest.mark.parametrize(
    ("arguments", "message"), [(["-", "--watch"], "standard input"), ([".", "--key", "k"], "needs --watch")]
)
def test_what_cannot_be_watched_is_refused(cli, arguments, message):
    run = cli("extract", *arguments)
    assert run.status == 2 and message in run.err


def test_a_turn_sees_documents_that_were_changed_added_or_removed(tmp_path):
    (folder := tmp_path / "documents").mkdir()
    watched = Watch(Extractor, lambda extractor: extractor.extract_files(folder, slots="per:spouse"), None)
    for name, text, spouses in [
        ("a.txt", "Ann Lee married Bo Park.", {"Ann Lee", "Bo Park"}),
        ("a.txt", "Ann Lee married Cy Dunn.", {"Ann Lee", "Cy Dunn"}),
        ("b.txt", "Ed Fox married Flo Gray.", {"Ann Lee", "Cy Dunn", "Ed Fox", "Flo Gray"}),
        ("a.txt", None, {"Ed Fox", "Flo Gray"}),
    ]:
        (folder / name).write_text(text) if text else (folder / name).unlink()
        watched.turn()
        assert {fact.filler for fact in watched.facts} == spouses
