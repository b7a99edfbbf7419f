def test_gained_lost_and_changed_by_rule(cli, extraction):
    spouse, title, birth = extraction.facts
    start, end = spouse["filler_offsets"][0]
    trimmed = spouse | {"filler": "Reyl", "filler_offsets": [[end - 3, end]]}
    result = cli("diff", extraction.save([spouse, title], "old"), extraction.save([birth, trimmed], "new"))
    assert result.status == 0
    assert result.out.splitlines() == [
        "born",
        "  + per:date_of_birth(Owen Pike, 1961-XX-XX)  news/pier.txt",
        "      Owen Pike was born in 1961.",
        "",
        "office",
        "  - per:title(Ines Marlow, mayor at Tarnside)  news/pier.txt",
        "      Ines Marlow, the mayor of Tarnside, opened the pier.",
        "",
        "wed",
        "  ~ per:spouse(Ines Marlow, Reyl  T1=1990-01-01 T2=1990-12-31 T3=1990-01-01)  news/pier.txt",
        "      filler: Tomas Reyl -> Reyl",
        f"      filler offsets: {start}-{end} -> {end - 3}-{end}",
        "",
        "  gained    lost changed",
        "       1       0       0  born",
        "       0       1       0  office",
        "       0       0       1  wed",
        "       1       1       1  in all",
    ]


def test_order_and_folder_make_no_difference(cli, extraction):
    moved = [fact | {"source": "elsewhere"} for fact in reversed(extraction.facts)]
    assert cli("diff", extraction.save(), extraction.save(moved, "new")).out == "no differences\n"


def test_confidence_can_be_ignored(cli, extraction):
    runs = (
        extraction.save(),
        extraction.save([fact | {"confidence": 0.6} for fact in extraction.facts], "new"),
    )
    assert "confidence: 0.9 -> 0.6" in cli("diff", *runs).out
    assert cli("diff", *runs, "--ignore-confidence").out == "no differences\n"


def test_an_empty_run(cli, extraction):
    out = cli("diff", extraction.save([], "old"), extraction.save(), "--summary").out
    assert out.splitlines()[-1].split() == ["3", "0", "0", "in", "all"]


def test_only_a_single_valued_slot_changes_its_filler(cli, tmp_path):
    for name, docid, age, child in ("old", "D1", 40, "Cy"), ("new", "D2", 41, "Di"):
        rows = (
            f"Q\t{slot}\t{name}\t{docid}\t{filler}\t1-2\t3-4\t1-9\t0.5\n"
            for slot, filler in [("per:age", age), ("per:children", child)]
        )
        (tmp_path / name).write_text("".join(rows))
    out = cli("diff", tmp_path / "old", tmp_path / "new").out
    assert "filler: 40 -> 41" in out
    assert out.splitlines()[-2].split() == ["1", "1", "0", "per:children"]


def test_links_and_runs_of_two_kinds(cli, extraction, tmp_path):
    (tmp_path / "old").write_text("A\tE1\t0.9\nB\tE2\t0.9\n")
    (tmp_path / "new").write_text("A\tE1\t0.9\nB\tNIL1\t0.9\n")
    assert cli("diff", tmp_path / "old", tmp_path / "new").out.startswith(
        "link\n  ~ link(B, NIL1)\n      filler: E2 -> NIL1\n\n"
    )
    assert cli("diff", tmp_path / "old", extraction.save()).status == 2
