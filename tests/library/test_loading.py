import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kbpie.errors import KbpieError
from kbpie.library import load_library, read_library
from kbpie.library.yaml_source import MAX_DEPTH, read_yaml

RULE = "rules:\n  - id: {id}\n    words: <a:PER> and <b:PER>\n    gives: per:spouse(a, b)\n"


def test_a_new_id_adds_and_a_built_in_one_replaces(folder, library):
    built_in = library.data.rules[0].id
    mine = load_library(folder(RULE.format(id="new"), {"deep/er/other.YML": RULE.format(id=built_in)}))
    assert [rule.id for rule in mine.data.rules] == [*(rule.id for rule in library.data.rules), "new"]
    assert mine.data.rules[0].words == ["<a:PER> and <b:PER>"]
    assert mine.where("rules", built_in).file.endswith("other.YML")


def test_disable_takes_wildcards(folder):
    mine = load_library(folder(RULE.format(id="my-one") + "disable: my-*\n"))
    assert "my-one" not in {rule.id for rule in mine.data.rules}


def test_lexicons_are_words_and_may_include_and_extend_others(folder, library):
    text = "lexicons:\n  mine: [no, on, 1984, '', $yours]\n  yours: [x, $mine]\n  copula: [$copula, be-ish]\n"
    mine = load_library(folder(text))
    assert mine.lexicon("mine") == ["no", "on", "1984", "x"]
    assert mine.lexicon("copula") == [*library.lexicon("copula"), "be-ish"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(folder, encoding):
    saved = "lexicons:\r\n\xa0\xa0mine:\xa0[fiancée]\r\n".encode(encoding)
    assert load_library(folder(saved)).lexicon("mine") == ["fiancée"]


def test_hidden_and_empty_files_are_no_fault(folder):
    assert read_library(folder("# nothing yet\n", {".#lock.yaml": "[", "empty.yaml": "rules:\n"}))[1] == []


@pytest.mark.parametrize(
    ("text", "place", "message", "advice"),
    [
        ("rules:\n  - id: a\n    words: <a:PER> said: hi\n", (3, 24), "bad YAML", "quotes"),
        ("rules:\n\t- id: a\n", (2, 1), "bad YAML", "not tabs"),
        ("lexicons:\n  a:\n    - <a: PER> wed\n", (3, 7), "expected text", "': '"),
        ("lexicons:\n  a: ranked #1\n", (2, 6), "as a comment", "quotes"),
        ("lexicons:\n  a: &Co Ltd\n", (2, 6), "drops a leading", "quotes"),
        ("lexicons:\n  a: !x y\n", (2, 6), "drops a leading", "quotes"),
        ("lexicons:\n  a: *b\n", (2, 6), "aliases", "quotes"),
        ("lexicons:\n  a: x\n  a: y\n", (3, 3), "duplicate key 'a'", "once"),
        ("lexicon:\n  a: x\n", (1, 1), "unknown key 'lexicon'", "'lexicons'"),
        ("rules:\n  - id: a\n  like: x\n", (3, 3), "bad YAML", "indentation"),
        ("rules:\n  - id: a\n      like: x\n", (3, 11), "bad YAML", "indentation"),
        (RULE.format(id="a") + "    pattern: x\n", (5, 5), "unknown key 'pattern'", "id, like, words"),
        ("slots:\n  s: {entity: PER, filler:PER}\n", (2, 20), "unknown key", "space after the colon"),
        ("types:\n  T: {words: x}\n", (2, 6), "'stock' is missing", "when a phrase is parsed"),
        ("lexicons:\n  $a: [x]\n", (2, 3), "without its '$'", "a:"),
        ("- id: a\n", (1, 1), "must be a mapping", "rules:"),
        ("rules:\n  id: a\n", (2, 3), "expected a list", "'- '"),
        (RULE.format(id="a").replace("gives", "give"), (4, 5), "unknown key 'give'", "'gives'"),
        (RULE.format(id="a") + "    text: Hello\n", (5, 5), "unknown key 'text'", "indentation"),
        (RULE.format(id="a") + "    unless: x\n", (5, 13), "expected a mapping", "preceded_by"),
        (RULE.format(id="a") + "    confidence: 80%\n", (5, 17), "expected a number", "0.8"),
        (RULE.format(id="a") + "    examples: [{text: A, b c, gives: x}]\n", (5, 26), "'b c'", "commas"),
        (RULE.format(id="a") + RULE.format(id="a")[7:], (5, 5), "duplicate id 'a'", "mine.yaml:2:5"),
        ("disable: nonesuch\n", (1, 10), "no rule 'nonesuch'", ""),
        ("lexicons:\n  a: [x, $titels]\n", (2, 10), "no lexicon '$titels'", "'$titles'"),
        ("confidences: {a: 2}\n", (1, 18), "at most 1", ""),
        ("slots:\n  s: {entity: OGR, filler: PER}\n", (2, 15), "no type 'OGR'", "'ORG'"),
        ("slots:\n  s: {entity: [], filler: PER}\n", (2, 15), "'entity' is empty", "PER"),
        ("slots:\n  a b: {entity: PER, filler: PER}\n", (2, 8), "holds a space", "_"),
        ("slots:\n  s: {entity: PER, filler: PER, inverse: per:spuse}\n", (2, 42), "no slot", "per:spouse"),
        ("slots:\n  s: {entity: PER, filler: GPE, levels: {CITY: t}}\n", (2, 41), "no slot 't'", ""),
        ("types:\n  Thing: {stock: x}\n", (2, 10), "in capitals", "THING"),
        ("types:\n  T: {stock: ''}\n", (2, 14), "'stock' is empty", "word"),
        ("types:\n  T: {stock: x, gazetteer: titels}\n", (2, 28), "no gazetteer", "'titles'"),
        ("types:\n  T: {stock: x, modifiers: qqq}\n", (2, 28), "no gazetteer", ".txt"),
        ("types:\n  T: {stock: x, regex: '('}\n", (2, 24), "bad regular expression", "quotes"),
        ("types:\n  T: {stock: x, words: $qqq}\n", (2, 24), "no lexicon '$qqq'", "lexicons:"),
        ("types:\n  T: {stock: x, words: $titles $titles $titles}\n", (2, 24), "more than", "modifiers"),
        ("types:\n  T: {stock: x, kind_of: T}\n", (2, 26), "kind of itself", "Remove"),
        ("a: " + "[" * 100, (1, MAX_DEPTH + 4), "nested more than", ""),
    ],
)
def test_a_fault_has_a_place_a_cause_and_advice(folder, text, place, message, advice):
    (problem,) = read_library(folder(text))[1]
    assert (problem.where.line, problem.where.column) == place
    assert message in problem.message
    assert advice in problem.advice


@pytest.mark.parametrize("command", [["extract"], ["dates"], ["patterns", "explain"]])
def test_no_command_runs_a_broken_library(folder, cli, command):
    mine = folder("types:\n  T: {stock: x, regex: '('}\n", {"a.md": "Hello."})
    run = cli(*command, mine / "a.md", "--patterns", mine)
    assert (run.status, run.out) == (2, "")
    assert "mine.yaml:2:24: error: bad regular expression" in run.err


@given(st.text("ab:-[]{},'\"#&*!|>?% \n\t\r\x85é", max_size=30))
def test_any_text_is_read_as_strings_or_refused(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_bytes(text.encode())
    try:
        source = read_yaml(path)
    except KbpieError as fault:
        assert fault.problems[0].where.file == str(path)
    else:
        assert source.problems or source.data == (yaml.load(text, yaml.CBaseLoader) or source.data)


def test_rules_that_an_editor_saved_as_txt_are_not_passed_over(folder):
    (problem,) = read_library(folder("", {"more.yaml.txt": "rules: []\n"}))[1]
    assert "rename it more.yaml" in problem.advice
