# The relation had already ended at the date.
lexicons:
  period_former: [former, ex, onetime, one-time, retired, erstwhile, ousted, deposed, formerly, previously,
    previous]
  period_death: [death, slaying, killing, murder, assassination, execution, suicide]

period_rules:
  - id: period-former
    words:
      - $period_former ...1 <what:WORD>
      - $period_former <_:NAME|NATIONALITY> 's? ...1 <what:WORD>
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
      - words: previously by|in|on ...2 <what>
      - words: previously announced|reported|said|stated|disclosed
    gives: after_end(now)
    confidence: 0.8
    examples:
      - text: Ann Lee, a former Cuban ambassador, spoke.
        gives: per:title(Ann Lee, ambassador, after_end=now)
      - text: Ann Lee is the ambassador to the former Yugoslavia.
        gives: per:title(Ann Lee, ambassador)

  - id: period-departure
    words: $possessive_pronoun|'s ...1 $period_departure as|from ...2 <what>
    unless: {words: demand|call|seek|urge|offer|effective|plan|will|would|if}
    in_news: true
    gives: after_end(now)
    confidence: 0.7
    examples:
      - text: Ann Lee said nothing of her resignation as treasurer.
        gives: per:title(Ann Lee, treasurer, after_end=now)

  - id: period-gone-by
    graph: $period_leaving|$period_parting -object|as|from-> <what>;
      $period_leaving|$period_parting -by|before-> <when:DATE>
    gives: after_end(when)
    confidence: 0.88
    examples:
      - text: By 1999 Ann Lee had already left Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., after_end=1999-XX-XX)

  - id: period-has-left
    graph:
      - <event:WORD $period_quitting|$period_dismissing|$period_parting> -subject|object-> <who>;
        <event> -object|as|from-> <what>
      - <event:WORD $period_succeeding> -object-> <who>; <event> -as-> <what>
      - <event:WORD join|come|move> -subject-> <who>; <event> -from-> <what>
    unless:
      - graph: <event> -when-> <_:DATE>
      - words: is|are|be <event>
    reads: person
    in_news: true
    gives: after_end(now)
    confidence: 0.79
    examples:
      - text: Acme Corp. said Ann Lee resigned as general manager.
        gives: per:title(Ann Lee, general manager, after_end=now)
      - text: Acme Corp. said Ann Lee will resign as general manager.
        gives: per:title(Ann Lee, general manager)

  # With nothing named, the post that is left is the one spoken of.
  - id: period-has-resigned
    graph:
      - <event:WORD resign|retire|quit|step_down|abdicate> -subject-> <who>
      - <event:WORD fire|sack|oust|depose|overthrow|topple> -object-> <who>
    unless:
      - graph: <event> -when|for|to-> <_:DATE|PLACE>
      - graph: <event> -as|from|object-> <_:TITLE|ORG>
      - words: is|are|be <event>
      - words: after|when|before|since|once <who>? ...1 <event>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    reads: near
    in_news: true
    gives: after_end(now)
    confidence: 0.65
    examples:
      - text: Chairman Ann Lee has resigned, the company said.
        gives: per:title(Ann Lee, Chairman, after_end=now)

  - id: period-left-employer
    words: <what> said ...2 <who> ...8 resigned|retired|quit|stepped_down as
    unless: {words: remain|stay|continue|become|will}
    slots: [per:employee_or_member_of, org:top_members_employees]
    reads: person
    gives: after_end(now)
    confidence: 0.7
    examples:
      - text: Acme Corp. said Ann Lee resigned as treasurer.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., after_end=now)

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
      - text: Ann Lee was treasurer until the merger.
        gives: per:title(Ann Lee, treasurer, after_end=now)

  - id: period-dead
    words:
      - $period_death of <_:NATIONALITY|NAME>? <_:TITLE>? <who>
      - <who> 's $period_death|assassin|killer|murderer|widow|widower|funeral|grave
      - the|$possessive_pronoun late <_:NATIONALITY|NAME>? <_:WORD>? ,? <who>
      - slain|murdered|assassinated <_:NATIONALITY|NAME>? <_:TITLE> <who>
    unless:
      - words: <_:CHARGE attempted>
      - words: attempt|attempted|plot|plan|threat|threaten|call|if|would|possible|potential|likely|will
      - followed_by: "'s|penalty|sentence|row|squad|warrant"
    reads: person
    gives: final(now)
    confidence: 0.7
    examples:
      - text: Police studied the murder of Mayor Ann Lee.
        gives: per:title(Ann Lee, Mayor, final=now)
      - text: The late Ann Lee was a senator.
        gives: per:title(Ann Lee, senator, final=now)
      - text: Police studied the attempted murder of Mayor Ann Lee.
        gives: per:title(Ann Lee, Mayor)

  - id: period-late-spouse
    words: $possessive_pronoun|the|'s late $spouse? ,? <what>
    slots: per:spouse
    gives: final(now)
    confidence: 0.7
    examples:
      - text: Ann Lee spoke of her late husband, Bo Park.
        gives: per:spouse(Ann Lee, Bo Park, final=now)

  - id: period-widow
    graph: <what:WORD widow|widower>
    slots: per:spouse
    gives: after_end(now)
    confidence: 0.8
    examples:
      - text: Ann Lee, the widow of Bo Park, spoke.
        gives: per:spouse(Ann Lee, Bo Park, after_end=now)
