# A word or a tense that puts the relation behind.
period_rules:
  - id: period-former
    words:
      - $period_former ...1 <what:WORD>
      - $period_former <_:NAME|NATIONALITY> 's? ...1 <what:WORD>
      - >-
        $period_former -? <_:NAME|NATIONALITY>? 's? <_:WORD>? <_:TITLE> [of|at|for|to the? <_:NAME>] [, <_:TITLE>]
        [, <_:TITLE>] ,? and|&|/ <what:TITLE>
      - $period_former -? <_:NAME|NATIONALITY>? 's? <_:TITLE> [, <_:TITLE>] , <what:TITLE> [, <_:TITLE>] ,? and|& <_:TITLE>
      - formerly|previously ...3 <what>
      - formerly|previously ...2 <_:NAME> 's? <what>
      - once|earlier a|an|the <_:NAME|NATIONALITY>? <what>
      - used to live|work|be|play|run|teach ...3 <what>
      - no longer ...4 <what>
    graph:
      - <what:WORD> -of-> $period_former
      - <verb> -of-> formerly|previously|once|earlier
    unless:
      - words: $period_former ...2 <_:TITLE> and now|current|currently ...2 <what>
      - words: <_:DURATION> earlier
      - words: retired|ousted|deposed as|from <what>
      - words: $period_former ...4 and is|remains|has ...4 <what>
      - words: previously by|in|on ...2 <what>
      - words: previously announced|reported|said|stated|disclosed
      - words: /[Rr]etiring/ ...1 <what>
    gives: after_end(now)
    confidence: 0.8
    examples:
      - text: Ida Voss, a former judge, waved.
        gives: per:title(Ida Voss, judge, after_end=now)
      - text: Ida Voss is a retired Acme Corp. patent judge.
        gives: per:title(Ida Voss, judge, after_end=now)
      - text: Ida Voss, the former chairman and treasurer of Acme Corp., waved.
        gives: per:title(Ida Voss, treasurer, after_end=now)
      - text: Ida Voss, a former director, president and treasurer, waved.
        gives: per:title(Ida Voss, president, after_end=now)
      - text: Ida Voss was previously a judge.
        gives: per:title(Ida Voss, judge, after_end=now)
      - text: Ida Voss, formerly Acme Corp.'s treasurer, waved.
        gives: per:title(Ida Voss, treasurer, after_end=now)
      - text: Ida Voss, once a judge, waved.
        gives: per:title(Ida Voss, judge, after_end=now)
      - text: Ida Voss used to live in Leeds.
        gives: per:cities_of_residence(Ida Voss, Leeds, after_end=now)
      - text: Ida Voss is no longer a judge.
        gives: per:title(Ida Voss, judge, after_end=now)
      - text: Ida Voss once worked for Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., after_end=now)
      - text: Ida Voss is the envoy to the former colony.
        gives: per:title(Ida Voss, envoy)
      - text: Ida Voss is a former mayor and now a senator.
        gives: per:title(Ida Voss, senator)

  - id: period-at-that-time
    words:
      - then -? <_:NAME|NATIONALITY>? <what:WORD> <who>
      - the|$possessive_pronoun|'s|was|were then $article? <_:NAME|NATIONALITY>? 's? ...1 <what:WORD>
      - <who> ,|( then $article? <_:NAME|NATIONALITY>? 's? ...1 <what:WORD>
      - <what:WORD> [of|at|for|in the? <_:NAME|NOUN>] at the|that time ,|.|of|when|;|)|and
      - <who> , at the|that time $article? ...1 <what:WORD>
    unless: {graph: <verb:WORD $period_starting>}
    gives: after_end(now)
    confidence: 0.72
    examples:
      - text: The law was signed by then-Governor Ida Voss.
        gives: per:title(Ida Voss, Governor, after_end=now)
      - text: Ida Voss was then the governor.
        gives: per:title(Ida Voss, governor, after_end=now)
      - text: Ida Voss, then governor, refused.
        gives: per:title(Ida Voss, governor, after_end=now)
      - text: Ida Voss, the governor at the time, refused.
        gives: per:title(Ida Voss, governor, after_end=now)
      - text: Ida Voss, at the time the governor, refused.
        gives: per:title(Ida Voss, governor, after_end=now)

  - id: period-before-that
    words:
      - prior_to|before that|this|then|which|thereto ...3 <who>? ...30 <what>
      - prior_to|before joining|rejoining|becoming|assuming|taking|founding|entering|moving|coming|being|$possessive_pronoun
    when: {graph: <verb:WORD $period_holding>}
    unless:
      - words: prior_to|before <_:WORD !that|this|then> ...3 <what>
      - words: prior_to|before <_:WORD !that|this> <_:NAME> as ...3 <what>
      - words: <verb> ...8 <_:NAME>? ...4 prior_to|before <_:WORD> ...2 <_:NAME> ...12 <what>
    tense: past
    gives: after_end(now)
    confidence: 0.55
    examples:
      - text: Before that, Ida Voss was an auditor.
        gives: per:title(Ida Voss, auditor, after_end=now)
      - text: Ida Voss worked for Acme Corp. prior to joining Zenith Inc.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., after_end=now)
      - text: Ida Voss worked for Acme Corp. prior to joining Zenith Inc.
        gives: per:employee_or_member_of(Ida Voss, Zenith Inc.)

  - id: period-before-date
    words: prior_to|before <own_date:DATE>
    when: {graph: <verb:WORD $period_holding>}
    tense: past
    gives: after_end(own_date)
    confidence: 0.8
    examples:
      - text: Prior to 1987, Ida Voss was an auditor.
        gives: per:title(Ida Voss, auditor, after_end=1987-XX-XX)

  - id: period-before-last-post
    words:
      - ^ prior_to|before that|this|then|joining|rejoining|becoming|assuming|$possessive_pronoun
      - ^ previously|earlier|formerly
      - <who> previously|earlier|formerly <verb>
      - <who> was|had previously|earlier|formerly
    when: {graph: <verb:WORD $period_holding>}
    unless:
      - words: prior_to|before <_:WORD !that|this|then> ...3 <what>
      - words: prior_to|before <_:WORD !that|this> <_:NAME> as ...3 <what>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    tense: past
    gives: after_end(last_start)
    confidence: 0.68
    examples:
      - text: Ida Voss has been treasurer since 2003. Prior to that, she was an auditor.
        gives: per:title(Ida Voss, auditor, after_end=2003-XX-XX)
      - text: Ida Voss has been treasurer since 2003. Previously, she was an auditor.
        gives: per:title(Ida Voss, auditor, after_end=2003-XX-XX)
      - text: Ida Voss has been treasurer since 2003. She previously served as an auditor.
        gives: per:title(Ida Voss, auditor, after_end=2003-XX-XX)
      - text: Ida Voss has been treasurer since 2003. She was formerly an auditor.
        gives: per:title(Ida Voss, auditor, after_end=2003-XX-XX)

  - id: period-after-holding
    words: ( after having? | /[Hh]aving/ ) previously? <verb:WORD $period_holding>
    slots: per:title
    gives: after_end(now)
    confidence: 0.79
    examples:
      - text: Ida Voss became treasurer after serving as auditor.
        gives: per:title(Ida Voss, auditor, after_end=now)

  - id: period-once-until
    words: <what> ...2 $period_until|before ...1 <_:WORD|NAME>
    when: {words: had|was|were|lived|served|worked ...8 <what>}
    unless:
      - words: not|never ...8 <what>
      - words: <what> ...10 <_:DATE>
    tense: [past, none]
    in_news: true
    gives: after_end(now)
    confidence: 0.7
    examples:
      - text: Ida Voss was auditor until the merger.
        gives: per:title(Ida Voss, auditor, after_end=now)

  # A past tense sets no bound. In reported speech it may stand for the present.
  - id: period-past-tense
    graph: <verb:WORD $period_holding>
    tense: past
    unless:
      - words: said|told|says|reported|alleged|claimed ...4 <who> <verb>
      - words: to|start|begin <verb>
      - words: <verb> ...12 since
    gives: past(now)
    confidence: 0.52
    examples:
      - text: Ida Voss worked for Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., past=now)
      - text: Police said Ida Voss was a nurse.
        gives: per:title(Ida Voss, nurse)
