# The relation held for at least part of the date. `now` is the date of the document or post.
lexicons:
  period_recent: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, yesterday, this, last, next]
  period_change: [$period_leaving, $period_parting]

period_rules:
  - id: period-present
    words: <what:WORD|NAME>
    tense: present
    unless:
      - graph: <verb:WORD $period_change>
      - graph: <verb> -from-> <what>
    gives: within(now)
    confidence: 0.78
    examples:
      - text: Ann Lee lives in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton, within=now)
      - text: Ann Lee lived in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)

  - id: period-still
    words:
      - <what> ...8 <_:NAME>? ...3 since
      - since ...3 <_:DATE> ...8 <what>
      - <what> ...4 for the past|last
      - <what> ...4 for <_:DURATION past|last>
      - currently|presently|current|incumbent ...4 <what>
    tense: [perfect, present, none]
    unless: {words: $period_until}
    gives: within(now)
    confidence: 0.78
    examples:
      - text: Ann Lee has been mayor since 2002.
        gives: per:title(Ann Lee, mayor, within=now)

  - id: period-holds-it-still
    words: has|have held|led|run|headed|lived|served|worked it|there|here|the? $period_post? ever? since
    when: {graph: hold|lead|run|head|live|serve|work -subject-> <who>}
    reads: near
    gives: within(now)
    confidence: 0.7
    examples:
      - text: Ann Lee became treasurer early. She has held the post since 1998.
        gives: per:title(Ann Lee, treasurer, within=now)

  - id: period-described-as
    graph: <verb:WORD describe|identify|list|quote|introduce> -object-> <who>
    tense: past
    in_news: true
    gives: within(now)
    confidence: 0.6
    examples:
      - text: Ann Lee was described in the filing as a consultant.
        gives: per:title(Ann Lee, consultant, within=now)

  # An obituary's "had lived there since 1971" reaches to the death.
  - id: period-had-since
    words:
      - had ...10 <what> ...4 since
      - <what> ...20 had ...2 it|there ever? since
      - had ...10 <what> ...4 for the past|last
      - had ...10 <what> ...4 for <_:DURATION past|last>
      - <what> ...10 the rest of $possessive_pronoun life
    tense: past
    gives: within(now)
    in_news: true
    confidence: 0.61
    examples:
      - text: Police said Ann Lee had lived in Lyon since 1971.
        gives: per:cities_of_residence(Ann Lee, Lyon, within=now)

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
      - words: <what:TITLE> <who> 's? <_:WORD !who|and> ...3 in|on <_:DATE !$period_recent>
      - words: <what> - elect|designate
      - words: incoming ...1 <what>
    in_news: true
    gives: within(now)
    confidence: 0.6
    examples:
      - text: Chairman Ann Lee spoke.
        gives: per:title(Ann Lee, Chairman, within=now)

  # News tells of an appointment because it still stands.
  - id: period-just-begun
    graph: <verb:WORD $period_taking_office|$period_succeeding|join|hire> -subject|object-> <who>
    unless:
      - graph: $period_succeeding -object-> <who>
      - words: later|then|before|until|once|former|formerly|previously|effective
      - graph: <verb> -from-> <what>
    tense: [past, perfect]
    in_news: true
    otherwise: true
    gives: within(now)
    confidence: 0.55
    examples:
      - text: Acme Corp. said Ann Lee was named treasurer.
        gives: per:title(Ann Lee, treasurer, within=now)

  - id: period-settled
    graph: <verb:WORD $period_moving> -to|in-> <what>
    unless: {words: later|then|before|until|once|briefly|returned|back}
    slots: per:places_of_residence
    in_news: true
    gives: within(now)
    confidence: 0.45
    examples:
      - text: Ann Lee, who settled in Miami long ago, said she was content.
        gives: per:cities_of_residence(Ann Lee, Miami, within=now)

  - id: period-held-on
    graph:
      - <verb> -when-> <when:DATE>
      - <what> -when-> <when:DATE>
    words: <what> (|in <when:DATE> )|,|.
    unless:
      - graph: <verb:WORD $period_change|born|bear>
      - graph: <what> -of-> $period_former
      - words: <what:PER> (
    otherwise: true
    gives: within(when)
    confidence: 0.62
    examples:
      - text: Ann Lee worked for Acme Corp. in 1999.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., within=1999-XX-XX)

  # A title before a name is the one held at the time of what the sentence tells.
  - id: period-acted-as
    graph: <event:WORD> -subject-> <who>; <event> -when-> <when:DATE>
    words: <what:TITLE> <who> 's? <event:WORD> ...3 in|on <when:DATE>
    when:
      - words: <what> <who>
      - words: <event:WORD $speech_verb|meet|visit|announce|testify>
    unless:
      - graph: <event:WORD $period_change|$period_marrying|join|become|serve|work|graduate|study|born|bear>
      - words: $period_former ...3 <_:NAME>? ...2 <what>
    tense: none
    otherwise: true
    gives: within(when)
    confidence: 0.61
    examples:
      - text: President Ann Lee graduated in 1969.
        gives: per:title(Ann Lee, President)
      - text: President Ann Lee vetoed the bill on May 4, 1999.
        gives: per:title(Ann Lee, President, within=1999-05-04)

  - id: period-nearest-date
    words: <when:DATE>
    unless:
      - words: born|b. ...3 <when>
      - words: <_:PER> ,? ...4 ( ...30 <when> ...6 )
    reads: query
    otherwise: true
    gives: within(when)
    confidence: 0.4
    examples:
      - text: Ann Lee scored the goal as Ajax won the 2009 cup.
        gives: per:employee_or_member_of(Ann Lee, Ajax, within=2009-XX-XX)
