lexicons:
  killed: [killed, murdered, assassinated, slain, executed, hanged, beheaded, gunned down, poisoned, strangled]

rules:
  - id: died-when
    like:
      - <who:PER> died|passed_away|perished|drowned on <date:DATE>
      - <who:PER> was $killed on <date:DATE>
      - the death|murder|assassination|slaying|execution|suicide of <who:PER> in <date:DATE>
    words: <who:PER> ( ...12 died|d. <date:DATE>
    gives: per:date_of_death(who, date)
    confidence: 0.9
    examples:
      - text: Ann Lee passed away on May 4, 1990.
        gives: per:date_of_death(Ann Lee, 1990-05-04)
