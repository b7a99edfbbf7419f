rules:
  - id: wife-of
    like: <b:PER> is the $spouse of|to <a:PER>
    words:
      - <a:PER> and <_:TITLE first_lady> <b:PER>
      - met <a:PER his|her|my> future $spouse ,? <_:TITLE>? <b:PER>
    unless: {words: <b:PLACE!>}
    gives: per:spouse(a, b)
    confidence: 0.93
    examples:
      - text: Ann Lee and her husband, Bo Park, arrived.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Bo Park is survived by his wife of 40 years, Ann, and a stepson, Carl Diaz.
        gives: per:spouse(Bo Park, Ann)
      - text: Like his wife, Bo Park is a lawyer.
        gives: nothing

  - id: married
    like:
      - <a:PER> married|wed|divorced|remarried <b:PER>
      - <a:PER> was married|wed|remarried to|with <b:PER>
      - <a:PER> was divorced from <b:PER>
      - <a:PER>'s marriage|wedding to <b:PER>
      - <a:PER>'s divorce from <b:PER>
      - <a:PER> filed for divorce from <b:PER>
      - <a:PER> eloped with <b:PER>
      - <a:PER> tied the knot with <b:PER>
    graph: <a:PER> <-subject- marry|remarry -to-> <b:PER>
    words:
      - <a:PER> has? is married to <b:PER>
      - <a:PER> ,? who? later|then|had? married|wed|divorced ,? secondly|firstly? ,? the? former? <_:NATIONALITY>? <_:TITLE>? <b:PER NAME>
      - <a:PER> 's? ...1 marriage , to the? former? <_:TITLE>? <b:PER> ,
    unless: {words: <b> 's}
    gives: per:spouse(a, b)
    confidence: 0.93
    examples:
      - text: Ann Lee, who married Bo Park in 1992, spoke.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Bo Park retired. His first marriage, to Ann Lee, ended in divorce.
        gives: per:spouse(Bo Park, Ann Lee)
      - text: Ann Lee never married Bo Park.
        gives: nothing
      - text: Ann Lee married Bo Park's cousin.
        gives: nothing

  - id: were-married
    words:
      - <a:PER> and ...2 <b:PER> ,? who? have|had? were|got|been? married|wed|divorced in|on|at|for|since|last|after|,|.
      - <a:PER> and <b:PER> ,? who? have|had? were|got|been? married|wed|divorced <_:DATE|DURATION>
      - <a:PER> and <b:PER> ...2 tied the knot
      - marriage|wedding|divorce of|between <a:PER> and|to <b:PER>
      - <a:PER> and <b:PER> 's marriage|wedding|divorce
      - husband and wife ,|team? <a:PER> and <b:PER>
      - couple|newlyweds ,? <a:PER> and <b:PER>
    gives: per:spouse(a, b)
    confidence: 0.88
    examples:
      - text: Ann Lee and Bo Park were married Saturday in Dayton.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee and Bo Park will be married in May.
        gives: nothing

  # "They" stands for both, so each is the other's spouse.
  - id: they-married
    graph: marry|wed|divorce|elope -subject|object-> <both:PER they|couple|pair>
    gives: per:spouse(both, both)
    confidence: 0.9
    examples:
      - text: Ann Lee met Bo Park in 1988. They married two years later.
        gives: ["per:spouse(Ann Lee, Bo Park)", "per:spouse(Bo Park, Ann Lee)"]
      - text: Ann Lee met Bo Park in 1988. They never married.
        gives: nothing
