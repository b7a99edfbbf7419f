# The relation holds on the day of writing.
period_rules:
  - id: period-present
    words: <what:WORD|NAME>
    tense: present
    unless:
      - graph: <verb:WORD $period_change>
      - graph: <verb> -from-> <what>
      - words: $period_former ...1 <what>
    gives: within(now)
    confidence: 0.78
    examples:
      - text: Ida Voss lives in Leeds.
        gives: per:cities_of_residence(Ida Voss, Leeds, within=now)
      - text: Ida Voss lived in Leeds.
        gives: per:cities_of_residence(Ida Voss, Leeds)

  - id: period-still
    words:
      - <what> ...8 <_:NAME>? ...3 since
      - since ...3 <own_date:DATE>
      - <what> ...4 for <_:DURATION past|last>
      - currently|presently|current|incumbent ...4 <what>
      - ', since <_:DATE> $article? ...1 <what>'
    tense: [perfect, present, none]
    unless: {words: [<what> ...4 $period_until, 'since ...3 <_:DATE> ,? $period_until']}
    gives: within(now)
    confidence: 0.78
    examples:
      - text: Ida Voss, since 2002 the auditor, waved.
        gives: per:title(Ida Voss, auditor, within=now)
      - text: Ida Voss has been mayor since 2002.
        gives: per:title(Ida Voss, mayor, within=now)
      - text: Since 2002, Ida Voss has been mayor.
        gives: per:title(Ida Voss, mayor, within=now)
      - text: Ida Voss has been mayor for the past three years.
        gives: per:title(Ida Voss, mayor, within=now)
      - text: Ida Voss, the incumbent mayor, waved.
        gives: per:title(Ida Voss, mayor, within=now)

  - id: period-holds-it-still
    words:
      - has|have held|led|run|headed|lived|served|worked it|there|here|the|that|this|these? $period_post? ever? since
      - where <who> still|now lives|resides|works|serves|teaches
    when: {graph: <_:WORD $period_holding> -subject-> <who>}
    reads: near
    gives: within(now)
    confidence: 0.7
    examples:
      - text: Ida Voss became auditor early. She has held the job since 2003.
        gives: per:title(Ida Voss, auditor, within=now)
      - text: Ida Voss moved to Leeds, where she still lives.
        gives: per:cities_of_residence(Ida Voss, Leeds, within=now)

  - id: period-in-so-many-th-year
    words: is|are in $possessive_pronoun <_:WORD> year|season|term as|at|with ...2 <what>
    gives: within(now)
    confidence: 0.75
    examples:
      - text: Ida Voss is in her fourth season as coach.
        gives: per:title(Ida Voss, coach, within=now)

  # Whoever may leave a post, or is told to, still has it.
  - id: period-yet-to-leave
    words:
      - will|to|should|must $period_quitting|remain|continue|stay on? ...3 as|from ...2 [<_:NAME>? 's] <what>
      - will|to|should|must leave|quit the? <what>
    unless: {words: had|forced|decided|chose|came|went ...2 to $period_quitting|remain|continue|stay}
    presupposes: true
    in_news: true
    gives: within(now)
    confidence: 0.62
    examples:
      - text: Students told Ida Voss to resign as dean, she said.
        gives: per:title(Ida Voss, dean, within=now)
      - text: Ida Voss will leave Acme Corp., it said.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., within=now)

  - id: period-described-as
    graph: <verb:WORD describe|identify|list|quote|introduce> -object-> <who>
    tense: past
    in_news: true
    gives: within(now)
    confidence: 0.6
    examples:
      - text: Ida Voss was listed in the suit as a broker.
        gives: per:title(Ida Voss, broker, within=now)

  # An obituary's "had lived in Leeds since 1988" reaches to the death.
  - id: period-had-since
    words:
      - had ...10 <what> ...4 since
      - <what> ...20 had ...2 it|there ever? since
      - had ...10 <what> ...4 for <_:DURATION past|last>
    tense: past
    gives: within(now)
    in_news: true
    confidence: 0.61
    examples:
      - text: Police said Ida Voss had lived in Leeds since 1988.
        gives: per:cities_of_residence(Ida Voss, Leeds, within=now)
      - text: Police said Ida Voss settled in Leeds and had stayed there ever since.
        gives: per:cities_of_residence(Ida Voss, Leeds, within=now)
      - text: Police said Ida Voss had lived in Leeds for the past three years.
        gives: per:cities_of_residence(Ida Voss, Leeds, within=now)

  - id: period-taken-for-granted
    words: <what:WORD|NAME>
    tense: none
    unless:
      - graph: <verb:WORD $period_change>
      - graph: <what> -of-> then|future|onetime|one-time
      - words: then -? $article? <_:NAME|NATIONALITY>? 's? ...1 <what>
      - words: under <_:NATIONALITY>? <what:TITLE> <who>
      - words: <what> ...3 <_:NAME>? at the time
      - graph: <what> -when-> <_:DATE>
      - words: tenure|stint|term|years|career|days as|at|with ...1 <_:NAME>? 's? <what>
      - words: had ...6 <what> ...2 $period_until
      - words: <what:TITLE> <who> 's <_:WORD> ...3 in|on <old_date:DATE>
      - words: <what:TITLE elect|designate>
      - words: incoming ...1 <what>
      - words: <what> ,|(|-? in|from|during|between? <own_date:DATE> [$period_up_to <_:DATE>] ,|.|;|)
      - words: <scene_date:DATE>
    in_news: true
    gives: within(now)
    confidence: 0.6
    examples:
      - text: Treasurer Ida Voss waved.
        gives: per:title(Ida Voss, Treasurer, within=now)
      - text: Treasurer Ida Voss joined the club in 1974, she said.
        gives: per:title(Ida Voss, Treasurer, within=now)
      - text: In 1974 Mayor Ida Voss shut the port, he said.
        gives: per:title(Ida Voss, Mayor)
      - text: Ida Voss, a major in 1974, said no.
        gives: per:title(Ida Voss, major)

  - id: period-newly-begun
    graph:
      - <verb:WORD $period_taking_office|$period_succeeding|$period_marrying|join|hire|start|begin> -when-> <_:DATE>
      - start|begin -to-> <verb>
    unless:
      - words: <old_date:DATE>
      - words: later|then|before|until|once|former|formerly|previously|effective|$period_change
      - graph: <verb> -from-> <what>
      - graph: $period_succeeding -object-> <who>
      - words: take_over from <who>
    tense: [past, perfect]
    in_news: true
    gives: within(now)
    confidence: 0.56
    examples:
      - text: The club hired Ida Voss as coach on Monday.
        gives: per:title(Ida Voss, coach, within=now)
      - text: Ida Voss began to work for Acme Corp. on Monday.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., within=now)
      - text: The club said it hired Ida Voss as coach in 1987.
        gives: per:title(Ida Voss, coach)

  # News tells of an appointment because it still stands.
  - id: period-just-begun
    graph: <verb:WORD $period_taking_office|$period_succeeding|join|hire> -subject|object-> <who>
    unless:
      - graph: $period_succeeding -object-> <who>
      - words: later|then|before|until|once|former|formerly|previously|effective
      - graph: <verb> -from-> <what>
      - words: by <old_date:DATE>
    tense: [past, perfect]
    in_news: true
    otherwise: true
    gives: within(now)
    confidence: 0.55
    examples:
      - text: The club said Ida Voss was named auditor.
        gives: per:title(Ida Voss, auditor, within=now)

  - id: period-settled
    words: $period_moving to|in the? <what>
    unless: {words: later|then|before|until|once|briefly|returned|back}
    slots: per:places_of_residence
    in_news: true
    gives: within(now)
    confidence: 0.45
    examples:
      - text: Ida Voss, who settled in Leeds long ago, said she was content.
        gives: per:cities_of_residence(Ida Voss, Leeds, within=now)

  - id: period-of-place
    words: <who> , <_:AGE> , of|from <what>
    slots: per:places_of_residence
    in_news: true
    gives: within(now)
    confidence: 0.62
    examples:
      - text: Ida Voss, 44, of Leeds, was fined in 2005, police said.
        gives: per:cities_of_residence(Ida Voss, Leeds, within=now)

  - id: period-told-in-the-perfect
    words: <what:WORD|NAME>
    tense: perfect
    unless: {graph: <verb:WORD $period_change|$period_holding>}
    reads: query
    in_news: true
    otherwise: true
    gives: within(now)
    confidence: 0.35
    examples:
      - text: Ida Voss has revived Acme Corp., analysts said.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., within=now)
