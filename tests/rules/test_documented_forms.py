"""The forms of rule that users are promised, as a file of their own."""

RULES = """
lexicons:
  spouse: [wife, husband, spouse, widow, widower]
  office: [president, mayor]

rules:
  - id: spouse-verb
    like: <a:PER> married|wed|divorced <b:PER>
    gives: per:spouse(a, b)
    examples:
      - text: Ann Lee, who married Bo Park in 1992, spoke.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee never married Bo Park.
        gives: nothing

  - id: spouse-noun
    like: <b:PER> is the $spouse of <a:PER>
    gives: per:spouse(a, b)
    examples:
      - text: Ann Lee's widower, Bo Park, spoke.
        gives: per:spouse(Ann Lee, Bo Park)

  - id: title-at-organisation
    like: <who:PER> is the <title:TITLE> of|at <org:ORG>
    gives: per:title(who, title, at=org)
    examples:
      - text: Ann Lee, an engineer at Acme Corp., spoke.
        gives: per:title(Ann Lee, engineer, at=Acme Corp.)

  - id: life-dates
    words: <who:PER> ( born? <born:DATE> - <died:DATE> )
    unless: {preceded_by: $office}
    gives:
      - per:date_of_birth(who, born)
      - per:date_of_death(who, died)
    examples:
      - text: Ann Lee (1901-1980) wrote.
        gives:
          - per:date_of_birth(Ann Lee, 1901-XX-XX)
          - per:date_of_death(Ann Lee, 1980-XX-XX)
      - text: President Ann Lee (1961-1969) wrote.
        gives: nothing

  - id: joined
    like: <who:PER> joined <org:ORG> in|on <when:DATE>
    gives: per:employee_or_member_of(who, org, beginning=when)
    examples:
      - text: In 1999, Ann Lee joined Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., beginning=1999-XX-XX)
"""


def test_they_pass_their_examples(cli, tmp_path):
    (tmp_path / "rules.yaml").write_text(RULES)
    ids = ["spouse-verb", "spouse-noun", "title-at-organisation", "life-dates", "joined"]
    run = cli("patterns", "test", "--patterns", tmp_path, *(f"--rule={id}" for id in ids))
    assert (run.status, run.out, run.err) == (0, "7 examples: 0 failures\n", "")
