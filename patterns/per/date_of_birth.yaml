lexicons:
  month_word: [january, february, march, april, may, june, july, august, september, october, november, december]

rules:
  - id: born-on
    like:
      - <who:PER> was born on <date:DATE>
      - the birth of <who:PER> in <date:DATE>
    words:
      - <who:PER> ,? who? was born <_:PER>? ...12 <date:DATE>
      - ^ born <_:PER>? ...8 <date:DATE> ...12 , <who:PER>
      - "<who:PER> 's? birthday|birthdate|date_of_birth|dob is|was|: <date:DATE>"
    unless:
      words: born ...12 and|but|died|moved|before|after|until ...8 <date>
      graph: <verb:WORD !bear> -when|until|since-> <date>
    gives: per:date_of_birth(who, date)
    confidence: 0.95
    examples:
      - text: Born on May 4, 1950, Ann Lee grew up poor.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)
      - text: Bo Park was born in Lyon and moved to Peru in 1970.
        gives: nothing

  - id: born-in-brackets
    words:
      - <who:PER> ,? ( ...20 born|b. <_:PER>? ...6 <date:DATE>
      - <who:PER> , b.|born <date:DATE>
      - <who:PER> ( <date:DATE> - )
      - ^ <who:PER> ( <date:DATE $month_word> ) is a|an
    gives: per:date_of_birth(who, date)
    confidence: 0.95
    examples:
      - text: Ann Lee (born 4 May 1950) is a poet.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)
      - text: Ann Lee (a poet) wrote of a child born in 1950.
        gives: nothing

  - id: life-dates
    words: <who:PER> ,? ( ...20 <born:DATE> ...9 - ...4 <died:DATE> ...9 )
    when:
      - followed_by: ",? who? was|is"
      - words: ^ <_:TITLE>? <who>
      - graph: $relative -is|of-> <who>
      - words: <born:DATE $month_word>
      - preceded_by: <_:TITLE !admiral|commander|captain>
    unless:  # a term of office looks the same
      - {preceded_by: $office, words: <born:DATE !$month_word>}
      - words: <born:TERM_START>
    gives: ["per:date_of_birth(who, born)", "per:date_of_death(who, died)"]
    confidence: 0.93
    examples:
      - text: Ann Lee (1901-1970) was a poet.
        gives: ["per:date_of_birth(Ann Lee, 1901-XX-XX)", "per:date_of_death(Ann Lee, 1970-XX-XX)"]
      - text: The post was then held by Bo Park (1986-1993).
        gives: nothing
