lexicons:
  death: [death, murder, assassination, slaying, killing, execution, suicide, drowning]

rules:
  - id: died-on
    like:
      - <who:PER> succumbed to <_:CAUSE> on <date:DATE>
      - <who:PER> committed suicide on <date:DATE>
      - <who:PER> took his life on <date:DATE>
      - <who:PER> lost his battle with <_:CAUSE> on <date:DATE>
    graph: <who:PER> <-subject- $die -when-> <date:DATE>
    words:
      - <who:PER> ,? ( ...30 died|d.|deceased ...7 <date:DATE>
      - <who:PER> , b. ...8 d. <date:DATE>
    unless: {words: drowned out}
    gives: per:date_of_death(who, date)
    confidence: 0.95
    examples:
      - text: Ann Lee passed away on May 4, 1990.
        gives: per:date_of_death(Ann Lee, 1990-05-04)
      - text: Bo Park nearly died in 1990.
        gives: nothing

  - id: was-killed-on
    graph:
      - <who:PER> <-object- $killed -when-> <date:DATE>
      - <who:PER DECEASED> <-object- shot|stabbed -when-> <date:DATE>
      - <verb:WORD> -object-> <who:PER>; <verb> -to-> death; <verb> -when-> <date:DATE>
      - <verb:WORD shoot|find|pronounce|declare> -object-> <who:PER>; <verb> -as|of-> dead; <verb> -when-> <date:DATE>
      - <verb:WORD shoot|stab|wound|injure> -object-> <who:PER>; <verb> -of-> fatally|mortally; <verb> -when-> <date:DATE>
    words:
      - <who:PER> ,? who? was shot|found|pronounced dead ...8 <date:DATE>
      - shot dead <who:PER> ...4 <date:DATE>
      - ^ we lost ...2 $relative|friend ,? <who:PER> ,? on? <date:DATE>
      - <who:PER> collapsed|suffered ...3 <date:DATE> ...10 and ...2 $die|dead
    unless: {words: sentenced|condemned}
    gives: per:date_of_death(who, date)
    confidence: 0.88
    examples:
      - text: Bo Park was shot to death on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Bo Park was sentenced to death on May 4, 1990.
        gives: nothing

  - id: death-in-year
    graph: <death:NOUN $death> -of-> <who:PER>; <death> -when|of-> <date:DATE>
    words: <death:NOUN $death> of ...3 <who:PER> in|on <date:DATE>
    unless:
      - words: <who> 's? ...2 <death> of <_:PER|NOUN>
      - words: <who> 's? ...2 <death> trial|conviction|case|charge|sentence|attempt|plot|threat
      - graph: announce|confirm|report|mourn|condemn|say|learn|investigate|discuss|mark -object|of-> <death>
        words: <death> ...4 <date>
    gives: per:date_of_death(who, date)
    confidence: 0.82
    examples:
      - text: Ann Lee ran the firm until her death in 1990.
        gives: per:date_of_death(Ann Lee, 1990-XX-XX)
      - text: He was jailed for the 1995 murder of Bo Park.
        gives: per:date_of_death(Bo Park, 1995-XX-XX)
      - text: Ann Lee announced the death of Bo Park's dog in 1990.
        gives: nothing
