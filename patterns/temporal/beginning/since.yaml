# A start that is told from later on.
period_rules:
  - id: period-own-since
    words:
      - since|from <own_date:DATE>
      - starting|beginning|commencing|effective in|on|from|with|as? of? <own_date:DATE>
    unless:
      - words: first|largest|biggest|best|worst|only ...8 since <own_date>
      - followed_by: $period_up_to <_:DATE>
      - graph: <verb:WORD $period_change>
      - words: $period_leaving ...8 effective ...2 <own_date>
    gives: beginning(own_date)
    confidence: 0.845
    examples:
      - text: Ida Voss has served as a director since 1986 and as secretary since 1991.
        gives: per:title(Ida Voss, secretary, beginning=1991-XX-XX)
      - text: Ida Voss was chosen to serve as secretary, commencing September 1, 2006.
        gives: per:title(Ida Voss, secretary, beginning=2006-09-01)

  - id: period-since
    words:
      - since|from <when:DATE>
      - since $article|$possessive_pronoun <when:DATE> <_:NOUN>
      - since ...8 [<_:NAME> ...4] [<_:NAME> ...2] in|on <when:DATE>
      - from its|the ...4 in|on <when:DATE>
      - starting|beginning|commencing|effective in|on|from|with? <when:DATE>
    when:
      - preceded_by: <what> ...4
      - graph: <verb> -since|from-> <when>
      - graph: <what> -since|from-> <when>
      - graph: <verb> -since-> <event:WORD>; <event> -when-> <when>
      - graph: <what> -since-> <event:WORD>; <event> -when-> <when>
      - words: ', since <when> $article? ...1 <what>'
    unless:
      - words: first|largest|biggest|best|worst|only ...8 since <when>
      - followed_by: $period_up_to <_:DATE>
      - words: <what> had|has|have|was|is ...3 since <when>
    gives: beginning(when)
    confidence: 0.84
    examples:
      - text: Ida Voss has lived in Leeds since 1931.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX)
      - text: Ida Voss, president since a 1994 vote, waved.
        gives: per:title(Ida Voss, president, beginning=1994-XX-XX)
      - text: Ida Voss has lived in Leeds since her wedding in 1931.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX)
      - text: Ida Voss worked for Acme Corp. from its opening in 1931.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1931-XX-XX)
      - text: Ida Voss worked for Acme Corp. starting in 1931.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1931-XX-XX)
      - text: Ida Voss is the first woman mayor since 1950.
        gives: per:title(Ida Voss, mayor)

  - id: period-to-the-present
    words: <own_date:DATE> $period_up_to the? present|date|now
    gives: [beginning(own_date), within(now)]
    confidence: 0.9
    examples:
      - text: Ida Voss was a judge (1990-2002) and mayor (2002-present).
        gives: per:title(Ida Voss, mayor, beginning=2002-XX-XX, within=now)

  - id: period-held-it-since
    words:
      - hold|lead|run|head|live|serve|work it|there|here|the|that|this|these? $period_post? ever? since <when:DATE>
      - in|at the? power|office|charge|helm|job|post since <when:DATE>
      - rule|lead|govern the country|nation|state|city since <when:DATE>
    when: [{graph: <_:WORD $period_holding> -subject-> <who>}, {words: '<who> ,? [...6 has|had been] in|at'}]
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Ida Voss is the auditor. She has held the job since 2003.
        gives: per:title(Ida Voss, auditor, beginning=2003-XX-XX)
      - text: Ida Voss, the premier, has been in power since 2003.
        gives: per:title(Ida Voss, premier, beginning=2003-XX-XX)
      - text: Ida Voss, the premier, has led the country since 2003.
        gives: per:title(Ida Voss, premier, beginning=2003-XX-XX)

  - id: period-ever-since
    words: <own_date:DATE> ,? and has|had ...4 ever? since ,|.|;
    when: {graph: <_:WORD $period_holding> -subject-> <who>}
    gives: beginning(own_date)
    confidence: 0.75
    examples:
      - text: Ida Voss founded Acme Corp. in 1974 and has run it ever since.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1974-XX-XX)

  - id: period-since-founding
    words: since|from $possessive_pronoun|the? founding|inception|creation|formation|start|outset|launch
    unless: {followed_by: ...2 <_:DATE>}
    slots: [per:employee_or_member_of, org:top_members_employees]
    gives: beginning(org:date_founded)
    confidence: 0.75
    examples:
      - text: Acme Corp. was founded in 1974. Ida Voss has worked for Acme Corp. since its inception.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1974-XX-XX)

  - id: period-for-the-past
    words:
      - for <length:DURATION past|last>
      - for only|just <length:DURATION>
    when:
      - preceded_by: <what> ...4
      - graph: <verb> -for|over|during-> <length>
    gives: beginning(length)
    confidence: 0.82
    examples:
      - text: Ida Voss has lived in Leeds for the last three years.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=P3Y)
      - text: Ida Voss has been dean for just three months.
        gives: per:title(Ida Voss, dean, beginning=P3M)

  - id: period-of-so-many-years
    unless:
      - graph: die|predecease|pass_away -subject-> <what>
      - words: late|former|divorced
    words:
      - $spouse of <length:DURATION>
      - <length:DURATION> ...1 <what>? veteran
    when:
      - graph: <what> -of-> <length>
      - words: <length> <what> veteran
      - words: <length> veteran of|at|with $article? <what>
    tense: [none, present]
    in_news: true
    gives: beginning(length)
    confidence: 0.83
    examples:
      - text: Ida Voss thanked her husband of 12 years, Bo Park.
        gives: per:spouse(Ida Voss, Bo Park, beginning=P12Y)
      - text: Ida Voss, a 12-year veteran of Acme Corp., waved.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=P12Y)

  - id: period-anniversary
    words: their|our <length:DURATION anniversary>
    slots: per:spouse
    reads: near
    in_news: true
    gives: beginning(length)
    confidence: 0.7
    examples:
      - text: Ida Voss and her husband, Bo Park, marked their 30th wedding anniversary.
        gives: per:spouse(Ida Voss, Bo Park, beginning=P30Y)
