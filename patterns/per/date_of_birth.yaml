lexicons:
  month_word: [january, february, march, april, may, june, july, august, september, october, november, december]
  # After "born", one of these starts on another event.
  later_in_life: [and, but, died, moved, before, after, until, when, who, where, married]

rules:
  - id: born-on
    like:
      - <who:PER> was born on <date:DATE>
      - the birth of <who:PER> in <date:DATE>
      - <_:PER> gave birth to <who:PER> on <date:DATE>
    words: "<who:PER> ['s] birthday|birthdate|date_of_birth|dob is|was|: <date:DATE>"
    gives: per:date_of_birth(who, date)
    confidence: 0.95
    examples:
      - text: Born on May 4, 1950, Ann Lee grew up poor.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)
      - text: The birth of Bo Park in 1950 was a surprise.
        gives: per:date_of_birth(Bo Park, 1950-XX-XX)
      - text: Ann Lee gave birth to a daughter, Eva, on May 4, 1950.
        gives: per:date_of_birth(Eva, 1950-05-04)
      - text: Ann Lee's birthday is May 4, 1950.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)
      - text: Bo Park was born in Lyon and moved to Peru in 1970.
        gives: nothing
      - text: Bo Park, a pupil of Carl Diaz, was born in 1950.
        gives: per:date_of_birth(Bo Park, 1950-XX-XX)

  # A parser often loses a date that comes after a name or a long place.
  - id: born-then-date
    words: <verb:WORD born> [<_:PER>] ...12 <date:DATE>
    when: {graph: <verb> -object-> <who:PER>}
    unless:
      - words: born [<_:PER>] ...12 $later_in_life ...8 <date>
      - words: born [<_:PER>] ...12 <_:DATE> ...12 <date>
      - words: born ...12 <_:VERB> ...12 <date>
      - words: born ...12 , <who> ...12 <date>
      - words: '- <verb>'
    gives: per:date_of_birth(who, date)
    confidence: 0.92
    examples:
      - text: Ann Lee was born in Tolland, Hale County, Ohio, May 4, 1950.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)
      - text: Born in Dayton, Ann Lee left school in 1966.
        gives: nothing

  - id: born-in-brackets
    words:
      - <who:PER> [,] ( ...20 born|b. [<_:PER>] ...6 <date:DATE>
      - <who:PER> , b.|born <date:DATE>
      - <who:PER> ( <date:DATE> - )
      - ^ <who:PER> ( ...12 <date:DATE $month_word> [, <_:PLACE>] ) is $article
    unless: {words: "- <date>"}
    gives: per:date_of_birth(who, date)
    confidence: 0.95
    examples:
      - text: Ann Lee (born 4 May 1950) is a poet.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)
      - text: Ann Lee, b. 1950, paints.
        gives: per:date_of_birth(Ann Lee, 1950-XX-XX)
      - text: The prize went to Ann Lee (1950-).
        gives: per:date_of_birth(Ann Lee, 1950-XX-XX)
      - text: Ann Lee (4 May 1950, Lyon) is a poet.
        gives: per:date_of_birth(Ann Lee, 1950-05-04)
      - text: Ann Lee (a poet) wrote of a child born in 1950.
        gives: nothing

  - id: life-dates
    words: <who:PER> [,] ( ...20 <born:DATE> ...9 - ...4 <died:DATE> ...9 )
    unless:  # a term of office looks the same
      - {preceded_by: $office|admiral|commander|captain|king|queen, words: <born:DATE !$month_word>}
      - words: <born:TERM_START>
      - words: reigned|r.|ruled|fl.|m.|married|served|term <born>
    gives: ["per:date_of_birth(who, born)", "per:date_of_death(who, died)"]
    confidence: 0.93
    examples:
      - text: Ann Lee (1901-1970) was a poet.
        gives: ["per:date_of_birth(Ann Lee, 1901-XX-XX)", "per:date_of_death(Ann Lee, 1970-XX-XX)"]
      - text: The post was then held by Bo Park (1986-1993).
        gives: nothing
