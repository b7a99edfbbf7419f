rules:
  - id: born-when
    like: <who:PER> was born on <date:DATE>
    words: <who:PER> ( ...12 born|b. ...4 <date:DATE>
    gives: per:date_of_birth(who, date)
    confidence: 0.9
    examples:
      - text: Born on May 4, 1950, Ann Lee grew up poor.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)

  - id: life-dates
    words: <who:PER> ( ...12 <born:DATE> ...4 - ...1 <died:DATE> ...4 )
    unless: {preceded_by: $office}  # a term of office looks the same
    gives: ["per:date_of_birth(who, born)", "per:date_of_death(who, died)"]
    examples:
      - text: Ann Lee (1901-1970) was a poet.
        gives: ["per:date_of_birth(Ann Lee, 1901-XX-XX)", "per:date_of_death(Ann Lee, 1970-XX-XX)"]
