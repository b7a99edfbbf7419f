"""init, lint and test."""

import json
import re
from pathlib import Path

from kbpie.authoring import watching

FAULTY = """\
types:
  GADGET: {stock: phone, gazetteer: nonesuch}
rules:
  - id: one
    like: <a:PER> wed <b:PRE>
    gives: per:spouse(a, b)
  - id: two
    like: <a:PER> wed <b:PER>
    give: per:spouse(a, b)
  - id: three
    like: <a:ORG> and <b:ORG> merged
    gives: org:founded_by(a, b)
    examples:
      - text: Hello.
        gives: org:foundered_by(A, B)
"""
OUTCOMES = """\
rules:
  - id: my-rule
    like: <a:PER> wed <b:PER>
    gives: per:spouse(a, b)
    examples:
      - {text: Ann Lee met Tom Baker., gives: "per:spouse(Ann Lee, Tom Baker)"}
      - {text: Ann Lee wed Tom Baker., gives: nothing}
      - {text: Ann Lee wed Tom Baker., gives: "per:spouse(Ann Lee, Tom Cole)"}
"""


def test_the_shipped_library_has_no_fault_and_an_example_of_each_pattern(cli):
    run = cli("patterns", "lint")
    assert re.fullmatch(r"\d+ rules: 0 errors\n", run.out), run.out


def test_lint_sees_a_list_without_its_brackets(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text("lexicons:\n  fled: eloped, absconded\n  seat: Washington, D.C.\n")
    out = cli("patterns", "lint", tmp_path).out
    assert "'eloped, absconded' is one entry" in out and out.endswith("0 errors, 1 warning\n")


def test_lint_lists_only_a_folders_own_patterns_that_no_example_exercises(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "rules:\n  - id: eloped\n    like:\n"
        "      - <a:PER> eloped with <b:PER>\n      - <a:PER> absconded with <b:PER>\n"
        "    gives: per:spouse(a, b)\n    examples:\n"
        "      - text: Ann Lee eloped with Bo Park.\n        gives: per:spouse(Ann Lee, Bo Park)\n"
    )
    out = cli("patterns", "lint", "--patterns", tmp_path).out
    assert "mine.yaml:5:9: warning: no example exercises '<a:PER> absconded with <b:PER>'" in out
    assert out.endswith("0 errors, 1 warning\n")


def test_the_shipped_examples_pass(cli):
    run = cli("patterns", "test")
    assert run.status == 0, run.out + run.err


def test_init_starts_a_folder_that_works_and_never_overwrites_rules(cli, write):
    assert cli("patterns", "init", "my/rules").status == 0
    assert cli("patterns", "test", "my/rules", "--rule", "my-*").out == "2 examples: 0 failures\n"
    write("my/rules/rules.yaml", "# mine\n")
    assert cli("patterns", "init", "my/rules").status == 0
    assert Path("my/rules/rules.yaml").read_text() == "# mine\n"
    assert cli("patterns", "init", "my/rules/rules.yaml").status == 2


def test_the_schema_lets_a_list_be_its_only_item(cli, write):
    cli("patterns", "init", ".")
    rule = json.loads(Path("kbpie.schema.json").read_text())["$defs"]["Rule"]
    one, many = rule["properties"]["like"]["anyOf"]
    assert "string" in one["type"] and many["items"] == one
    assert rule["additionalProperties"] is False


def test_lint_reports_every_kind_of_fault_at_once(cli, write):
    write("mine/a.yaml", FAULTY)
    write("mine/b.yaml", "rules: [")
    write("mine/c.txt", "\0\1\2")
    run = cli("patterns", "lint", "--patterns", "mine")
    assert run.status == 1
    assert re.findall(r"^mine.(\S+): (\w+): (\S+ \S+)", run.out, re.MULTILINE) == [
        ("a.yaml:2:37", "error", "no gazetteer"),
        ("a.yaml:4:5", "warning", "the rule"),
        ("a.yaml:5:11", "error", "no mention"),
        ("a.yaml:9:5", "error", "unknown key"),
        ("a.yaml:10:5", "warning", "'<a:ORG> and"),
        ("a.yaml:15:16", "error", "no slot"),
        ("b.yaml:2:1", "error", "bad YAML:"),
        ("c.txt", "error", "this is"),
    ]


def test_a_warning_does_not_fail_lint(cli, write):
    write("mine/a.yaml", OUTCOMES.partition("    examples")[0])
    run = cli("patterns", "lint", "mine")
    assert run.status == 0 and run.out.endswith("0 errors, 1 warning\n")


def test_each_outcome_is_named(cli, write):
    write("mine/a.yaml", OUTCOMES)
    run = cli("patterns", "test", "mine", "--rule", "my-rule")
    assert run.status == 1
    assert re.findall(r"a.yaml:(\d+):9: error: my-rule: (.*)", run.out) == [
        ("6", "missing: per:spouse(Ann Lee, Tom Baker)"),
        ("7", "extra: per:spouse(Ann Lee, Tom Baker)"),
        ("8", "wrong: per:spouse(Ann Lee, Tom Baker) instead of per:spouse(Ann Lee, Tom Cole)"),
    ]


def test_the_examples_of_aliases_are_run_too(cli, write):
    write("mine/a.yaml", "aliases:\n  - {id: my-alias, drop_last: Zz, examples: [Acme Qq = Bolt]}\n")
    assert "my-alias: missing" in cli("patterns", "test", "mine").out


def test_watch_reruns_on_each_save_and_outlives_a_broken_file(cli, write, monkeypatch):
    write("mine/a.yaml", OUTCOMES)
    edits = iter([lambda: None, lambda: write("mine/b.yaml", "rules: ["), Path("mine/b.yaml").unlink])

    def pause(_):
        if not (edit := next(edits, None)):
            raise KeyboardInterrupt
        edit()

    monkeypatch.setattr(watching, "sleep", pause)
    run = cli("patterns", "test", "mine", "--rule", "my-rule", "--watch")
    assert run.status == 0
    assert re.findall("3 failures|bad YAML", run.out) == ["3 failures", "bad YAML", "3 failures"]
