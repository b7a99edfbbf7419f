RULES = """
rules:
  - id: my-exile
    words: in <place:CITY>
    when: {words: <verb> ...3 <place>, graph: <verb:WORD languish> -subject-> <who:PER>}
    unless: {words: supposed <who>}
    gives: per:cities_of_residence(who, place)
    examples:
      - text: Ann Lee languished in Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: The supposed Ann Lee languished in Lyon.
        gives: nothing
"""


def test_captures_that_a_condition_adds_reach_its_other_keys_and_the_exceptions(cli, tmp_path):
    (tmp_path / "rules.yaml").write_text(RULES)
    run = cli("patterns", "test", "--patterns", tmp_path, "--rule=my-exile")
    assert (run.status, run.out) == (0, "2 examples: 0 failures\n")
