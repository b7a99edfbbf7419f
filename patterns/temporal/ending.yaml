# The date is when the relation ended.
lexicons:
  period_quitting: [resign, retire, quit, leave, step down, stand down, step aside, depart, abdicate]
  period_dismissing: [fire, sack, dismiss, oust, remove, depose, overthrow, topple, expel, release, discharge, unseat,
    lay off, force out, impeach]
  period_departure: [resignation, retirement, departure, firing, dismissal, ouster, removal, overthrow, abdication,
    expulsion, sacking]
  period_leaving: [$period_quitting, $period_dismissing, $period_departure, abandon, relinquish, vacate, give up, lose,
    cease, withdraw, desert]
  period_parting: [divorce, separate, split, split up, annul, break up, widow, separation, annulment]
  period_moving_on: [$period_moving, $period_joining, promote]
  period_last: [last, final, farewell]

rules:
  - id: left
    like:
      - <who:PER> resigned|retired from <org:ORG> in|on <when:DATE>
      - <who:PER> quit <org:ORG> in|on <when:DATE>
    gives: per:employee_or_member_of(who, org, ending=when)
    confidence: 0.9
    examples:
      - text: Ann Lee retired from Acme Corp. in 1999.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., ending=1999-XX-XX)

period_rules:
  - id: period-left-post
    graph:
      - $period_leaving -object|as|from-> <what>; $period_leaving -when-> <when:DATE>
      - $period_leaving -object|as|from-> <what>; <what> -when-> <when:DATE>
      - $period_leaving -as|from-> <what>; $period_leaving -in-> <event:NOUN>; <event> -of|when-> <when:DATE>
      - $period_dismissing -subject-> <what>; $period_dismissing -object-> <who>; $period_dismissing -when-> <when:DATE>
      - $period_leaving -object|from-> <org:ORG>; <what> -of|at-> <org>; $period_leaving -when-> <when:DATE>
      - $period_succeeding -object-> <who>; $period_succeeding -as-> <what>; $period_succeeding -when-> <when:DATE>
    when:
      - graph: $period_leaving -subject|object|of-> <who>
      - graph: $period_succeeding -object-> <who>
    reads: person
    gives: ending(when)
    confidence: 0.86
    examples:
      - text: Ann Lee, who stepped down as chairman in March 1999, spoke.
        gives: per:title(Ann Lee, chairman, ending=1999-03-XX)
      - text: Ann Lee succeeded Bo Park as mayor in 2004.
        gives: per:title(Bo Park, mayor, ending=2004-XX-XX)

  - id: period-moved-on
    graph:
      - $period_moving_on -from-> <what>; $period_moving_on -when-> <when:DATE>
      - trade|sell|loan -subject-> <what>; trade|sell|loan -object-> <who>; trade|sell|loan -when-> <when:DATE>
    gives: ending(when)
    confidence: 0.87
    examples:
      - text: Ann Lee moved from Lyon to Paris in 1990.
        gives: per:cities_of_residence(Ann Lee, Lyon, ending=1990-XX-XX)

  - id: period-moved-away
    words: <what> ...5 and|but|before|then ...2 $period_moving back? to <_:PLACE> in|on? <when:DATE>
    slots: per:places_of_residence
    gives: ending(when)
    confidence: 0.75
    examples:
      - text: Ann Lee moved to Virginia in 1959, but returned to Dayton in 1967.
        gives: per:statesorprovinces_of_residence(Ann Lee, Virginia, ending=1967-XX-XX)

  - id: period-former-who-left
    graph: $period_quitting -subject-> <who>; $period_quitting -object|from-> <_:ORG>;
      $period_quitting -when-> <when:DATE>
    when: {words: "$period_former ...1 <_:NAME>? 's? <what>"}
    slots: per:title
    gives: ending(when)
    confidence: 0.66
    examples:
      - text: Ann Lee, a former treasurer, left Acme Corp. in 2001.
        gives: per:title(Ann Lee, treasurer, ending=2001-XX-XX)

  - id: period-until
    words:
      - $period_until|through <when:DATE>
      - $period_until ...8 <_:NAME>? ...5 in|on|of <when:DATE>
      - before ...3 $period_leaving|$period_moving|$period_starting ...5 <_:NAME>? ...3 in|on <when:DATE>
    when:
      - preceded_by: <what> ...6
      - graph: <verb> -until|till|through-> <when>
      - graph: <what> -until|till|through-> <when>
      - graph: <verb> -until|till|before-> <event:WORD>; <event> -when-> <when>
      - preceded_by: <what> ...2 from|since|in <_:DATE> ,?
      - preceded_by: <what> ...20 serve|remain|stay|rule|reign|continue|hold ...4
    unless:
      - words: not|never ...8 <_:NAME>? $period_until ...10 <when>
      - words: before ...10 <what> ...5 <when>
    gives: ending(when)
    confidence: 0.83
    examples:
      - text: Ann Lee was treasurer until her retirement in 1991.
        gives: per:title(Ann Lee, treasurer, ending=1991-XX-XX)
      - text: Ann Lee joined Acme Corp. in 1954 and stayed until 1968.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., ending=1968-XX-XX)

  - id: period-stayed-until
    words: serve|remain|stay|rule|reign|continue|hold there|on|it|the? in? post|job|position|office|role?
      $period_until ...8 <when:DATE>
    unless: {words: not|never ...8 $period_until}
    reads: query
    gives: ending(when)
    confidence: 0.7
    examples:
      - text: Ann Lee joined Acme Corp. when Bo Park founded it, and remained until it closed in 1968.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., ending=1968-XX-XX)

  # With nothing named, the post that is left is the one spoken of.
  - id: period-resigned
    graph:
      - $period_quitting -subject-> <who>; $period_quitting -when-> <when:DATE>
      - $period_dismissing -object-> <who>; $period_dismissing -when-> <when:DATE>
      - $period_dismissing -object-> <who>; $period_dismissing -in-> <event:NOUN>; <event> -of|when-> <when:DATE>
      - $period_departure -of-> <who>; $period_departure -when-> <when:DATE>
      - end|expire -subject-> term|tenure|reign; term|tenure|reign -of-> <who>; end|expire -when-> <when:DATE>
    unless:
      - graph: $period_leaving -as|from|for-> <_:NAME|TITLE>
      - words: $period_quitting ...6 to|after ...3 $period_starting ...4 <what>
      - graph: $period_quitting -object-> <_:NAME|NOUN !it|office|post|job|position|company|firm|power>
      - graph: release|discharge -object-> <who>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    reads: near
    gives: ending(when)
    confidence: 0.68
    examples:
      - text: Chairman Ann Lee, who resigned last October, declined to comment.
        gives: per:title(Ann Lee, Chairman, ending=2009-10-XX)
      - text: Chairman Ann Lee left Paris on Monday.
        gives: per:title(Ann Lee, Chairman)

  - id: period-last-day
    words:
      - <when:DATE> was $possessive_pronoun $period_last day at|with|as|in $article? <what>
      - $period_last day at|with|as|in $article? <what> was on? <when:DATE>
      - <who> 's? $period_last day in office on|,|was <when:DATE>
    reads: person
    gives: ending(when)
    confidence: 0.85
    examples:
      - text: Ann Lee said Monday was her last day at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., ending=2010-03-15)

  - id: period-divorced
    graph:
      - $period_parting -object|subject|from|of-> <who>; $period_parting -when-> <when:DATE>
      - $period_parting -object|subject|from-> <what>; $period_parting -when-> <when:DATE>
      - divorce|separation -of-> they|their; divorce|separation -when-> <when:DATE>
      - $period_parting -object|subject-> couple|they|pair|two|we|marriage; $period_parting -when-> <when:DATE>
      - end|dissolve -subject|object-> marriage; end|dissolve -when-> <when:DATE>
    words: divorce ...4 final|finalized|finalised|granted in|on? <when:DATE>
    unless:
      - words: $period_parting from? <_:PER> in|on <when> ...8 $period_marrying ...2 <what>
      - words: <what> ...60 $period_marrying ...2 <_:PER> ...20 $period_parting
    slots: per:spouse
    reads: near
    gives: ending(when)
    confidence: 0.75
    examples:
      - text: Ann Lee's marriage to Bo Park ended in divorce in 1980.
        gives: per:spouse(Ann Lee, Bo Park, ending=1980-XX-XX)
      - text: Ann Lee married Bo Park in 1970. They divorced in 1975.
        gives: per:spouse(Ann Lee, Bo Park, ending=1975-XX-XX)

  - id: period-widowed
    graph: die|predecease|pass_away -subject-> <what>; die|predecease|pass_away -when-> <when:DATE>
    slots: per:spouse
    unless: {words: $period_former|$period_parting}
    gives: ending(when)
    confidence: 0.7
    examples:
      - text: Bo Park's wife, Ann Lee, died in 2001.
        gives: per:spouse(Bo Park, Ann Lee, ending=2001-XX-XX)

  - id: period-died-at-home
    graph: die|pass_away -subject-> <who>; die|pass_away -when-> <when:DATE>
    when: {words: home|house|residence|apartment|ranch|farm in|near|outside <what>}
    slots: per:places_of_residence
    gives: ending(when)
    confidence: 0.8
    examples:
      - text: Ann Lee died Monday at her home in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton, ending=2010-03-15)

  - id: period-last-of-several
    words: <what> ...12 the $period_last of|coming|came|being ...6 <_:NAME>? ...4 in|on the? <when:DATE>
    reads: query
    tense: past
    otherwise: true
    gives: ending(when)
    confidence: 0.65
    examples:
      - text: Ann Lee played ten matches for Ajax, the last of which came in 1999.
        gives: per:employee_or_member_of(Ann Lee, Ajax, ending=1999-XX-XX)

  - id: period-nearest-end
    words: <when:DATE>
    when:
      - words: $period_last|$period_until|$period_leaving|before|ending ...25 <when>
      - words: <when> ...10 $period_last|$period_leaving
    unless:
      - words: born|b. ...3 <when>
      - words: <_:PER> ,? ...4 ( ...30 <when> ...6 )
    reads: query
    otherwise: true
    gives: ending(when)
    confidence: 0.5
    examples:
      - text: Ann Lee played for Ajax, a spell that lasted up to her final season in 1999.
        gives: per:employee_or_member_of(Ann Lee, Ajax, ending=1999-XX-XX)
