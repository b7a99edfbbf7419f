# Both ends are stated. "From 1942 to 1951" is a beginning and an ending; "for June 1999" is the whole of one date.
lexicons:
  period_up_to: [to, "-", until, till, through, thru, up to, up until]
  period_until: [until, till]
  period_award: [name, vote, choose, select, elect, appoint, designate]

period_rules:
  - id: period-two-spells
    words: >-
      <what> ...6 from|between|( <from:DATE> $period_up_to|and <_:DATE> ,? and|,|; again|then? from|between?
      <_:DATE> $period_up_to|and <to:DATE>
    unless: {followed_by: ',? as|he|she|was|for|at|with|in'}
    gives: [beginning(from), ending(to)]
    confidence: 0.92
    examples:
      - text: Ann Lee was mayor from 1985 to 1989 and again from 1993 to 1997.
        gives: per:title(Ann Lee, mayor, beginning=1985-XX-XX, ending=1997-XX-XX)

  - id: period-own-range
    words:
      - <own_date:DATE> ,? $period_up_to <to:DATE>
      - from <own_date:DATE> ,? $period_until|to ...9 in|on|of|,? <to:DATE>
      - between|in|during <own_date:DATE> and <to:DATE>
    unless:
      - graph: <verb:WORD $period_change|$period_marrying>
      - {graph: <verb:WORD $period_starting>, words: in <own_date> and}
      - words: <what:PER> ,? (
    gives: [beginning(own_date), ending(to)]
    confidence: 0.915
    examples:
      - text: Ida Voss served as treasurer from 1981 to 1986 and as chairman from 1986 to 1992.
        gives: per:title(Ida Voss, chairman, beginning=1986-XX-XX, ending=1992-XX-XX)

  - id: period-range
    words:
      - from <from:DATE> ,? $period_up_to <to:DATE>
      - from <from:DATE> ,? $period_until|to ...8 in|on|of|, <to:DATE>
      - between <from:DATE> and|-|to <to:DATE>
      - in|during|for <from:DATE> - <to:DATE>
    when:
      - preceded_by: <what> ...3
        words: <what> ...3 from|between|in|during|for <from>
      - graph: <what> -from|between|when-> <from>
      - graph: <verb> -from|between|when-> <from>
    unless:
      - words: <what> ...3 and|;|but then|later? from|between <from>
    gives: [beginning(from), ending(to)]
    confidence: 0.9
    examples:
      - text: From 1942 to 1951 Ann Lee lived in Houston.
        gives: per:cities_of_residence(Ann Lee, Houston, beginning=1942-XX-XX, ending=1951-XX-XX)
      - text: Ann Lee was mayor of Dayton from 1990 until her death in March 1998.
        gives: per:title(Ann Lee, mayor, beginning=1990-XX-XX, ending=1998-03-XX)
      - text: Ann Lee is the mayor, and from 1990 to 1995 her brother ran a bakery.
        gives: per:title(Ann Lee, mayor)

  - id: period-term-in-brackets
    words:
      - <what> ,|:|(|-? <from:DATE> $period_up_to <to:DATE>
      - <what:ORG> , <_:PLACE> ( <from:DATE> $period_up_to <to:DATE>
      - <what:TITLE> of|at|for|in $article? <_:NAME> ,|:|(? <from:DATE> $period_up_to <to:DATE>
      - tenure|term|reign of <what> <who> ( <from:DATE> $period_up_to <to:DATE>
      - <what> ( ...2 <_:NAME>? ) (? <from:DATE> $period_up_to <to:DATE>
      - ^ <from:DATE> $period_up_to <to:DATE> :|,|-? ...2 <what>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    gives: [beginning(from), ending(to)]
    confidence: 0.91
    examples:
      - text: Ann Lee was a judge (1980-1989) and governor of Ohio (1990-95).
        gives: per:title(Ann Lee, governor, beginning=1990-XX-XX, ending=1995-XX-XX)
      - text: Governor Ann Lee (1921-2009) spoke little.
        gives: per:title(Ann Lee, Governor)

  - id: period-marriage-in-brackets
    words: <what> ( ...4 married|m.|m .? in? <from:DATE> ,|;|- divorced|div.|div|died|d.|separated? .? in? <to:DATE>
    slots: per:spouse
    gives: [beginning(from), ending(to)]
    confidence: 0.9
    examples:
      - text: Ann Lee had one husband, Bo Park (married 1968, divorced 1972).
        gives: per:spouse(Ann Lee, Bo Park, beginning=1968-XX-XX, ending=1972-XX-XX)

  - id: period-named-for
    graph:
      - $period_award -as-> <what>; $period_award -for-> <when:DATE>
      - $period_award -as-> <what>; <what> -for-> <when:DATE>
      - $period_award -as-> <what>; <what> -of-> <_:WORD>; <_:WORD> -for-> <when:DATE>
    gives: beg_and_end(when)
    confidence: 0.8
    examples:
      - text: Ann Lee was named chairman for June 1999.
        gives: per:title(Ann Lee, chairman, beg_and_end=1999-06-XX)

  - id: period-lasting
    graph:
      - <verb> -for|object-> <length:DURATION>
      - <what> -for-> <length:DURATION>
      - spend|put_in|serve -object|for-> <length:DURATION>; <length> -as|at|with|in-> <what>
    tense: [past, none]
    gives: lasting(length)
    confidence: 0.8
    examples:
      - text: Ann Lee served as chairman for seven years.
        gives: per:title(Ann Lee, chairman, lasting=P7Y)

  - id: period-years-of-marriage
    graph: <length:DURATION> -of-> marriage
    slots: per:spouse
    reads: person
    gives: lasting(length)
    confidence: 0.7
    examples:
      - text: Ann Lee lost her husband, Bo Park, after 40 years of marriage.
        gives: per:spouse(Ann Lee, Bo Park, lasting=P40Y)

  - id: period-range-further-on
    words:
      - from <from:DATE> ,? $period_up_to <to:DATE>
      - between <from:DATE> and|-|to <to:DATE>
      - from ...6 in|on <from:DATE> $period_up_to <to:DATE>
      - in|for|during the? <from:DATE> and <to:DATE> ,|.|;|season
    when: {preceded_by: "<what> ...10 <_:NAME>? ...8 <_:NAME>?"}
    unless:
      - words: <what> ...10 <_:DATE> ...10 <from>
      - words: <what> ...10 and|;|but then|later? from|between <from>
      - words: <what> ...3 which|whose ...12 <from>
    reads: query
    gives: [beginning(from), ending(to)]
    confidence: 0.8
    examples:
      - text: Ann Lee is a former senator, serving four terms in office from 1987 to 1995.
        gives: per:title(Ann Lee, senator, beginning=1987-XX-XX, ending=1995-XX-XX)

  # The query says that its sentence states the relation, so the nearest range there is likely its own.
  - id: period-nearest-range
    words:
      - from <from:DATE> ,? $period_up_to <to:DATE>
      - from ...6 <from:DATE> ...6 $period_until|to ...10 <to:DATE>
      - between <from:DATE> , ...25 and <to:DATE>
      - between <from:DATE> and|-|to <to:DATE>
      - <from:DATE> $period_up_to <to:DATE>
    unless:
      - words: <_:PER> ,? ...4 ( ...30 <from> - <to>
      - words: <_:PER> ...4 ( <from>
      - words: born|b. ...2 <from>
    reads: query
    otherwise: true
    gives: [beginning(from), ending(to)]
    confidence: 0.59
    examples:
      - text: Ann Lee (1921-2009) was an Acme Corp. engineer, filing six patents between 1955 and 1962.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., beginning=1955-XX-XX, ending=1962-XX-XX)
