# The date is when the relation started.
lexicons:
  period_joining: [join, rejoin, enter, enlist, sign, move, transfer, switch, defect, come, arrive, go, return, hire,
    recruit, draft, trade, loan, sell, induct, admit, debut, found, co-found, cofound, form, establish, launch, start,
    create, set up, begin, arrival, founding, founder, signing]
  period_taking_office: [become, name, appoint, elect, promote, swear, inaugurate, install, crown, consecrate, ordain,
    commission, assume, take, take over, take on, take up, make, choose, select, tap, bring, bring in, confirm,
    designate, nominate, elevate, proclaim, accede, ascend, rise, accept, win, appointment, election, inauguration,
    promotion, accession, coronation, installation, consecration]
  period_hiring: [hire, recruit, sign, draft, appoint, name, elect, bring, bring in, acquire, buy, induct, promote]
  period_marrying: [marry, wed, remarry, marriage, wedding, elope]
  period_moving: [move, relocate, emigrate, immigrate, migrate, settle, arrive, come, flee, retire, return, defect,
    resettle, arrival]
  period_starting: [$period_joining, $period_taking_office]
  period_succeeding: [succeed, replace]
  period_post: [office, post, job, role, position, power, helm, charge]
  period_again: [re-elected, reelected, re-election, reelection, reappointed, re-appointed]
  period_first: [debut, first, inaugural, maiden]

rules:
  - id: joined
    like: <who:PER> joined <org:ORG> in|on <when:DATE>
    gives: per:employee_or_member_of(who, org, beginning=when)
    confidence: 0.9
    examples:
      - text: Ann Lee, who joined Acme Corp. in March 1999, spoke.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., beginning=1999-03-XX)

period_rules:
  - id: period-took-post
    graph:
      - $period_taking_office -object|as|to|at|with|for|of-> <what>; $period_taking_office -when-> <when:DATE>
      - $period_starting -as-> <what>; $period_starting -when-> <when:DATE>
      - $period_starting -object|as|to-> <what:TITLE>; <what> -when-> <when:DATE>
      - $period_succeeding -subject-> <who>; $period_succeeding -as-> <what>; $period_succeeding -when-> <when:DATE>
      - $period_taking_office -as|to-> <what>; $period_taking_office -in-> <event:NOUN>; <event> -of|when-> <when:DATE>
      - hand_over|hand -to-> <who>; hand_over|hand -when-> <when:DATE>
      - start|begin -to-> <verb>; start|begin -when-> <when:DATE>
      - start|begin -to-> <verb>; <verb> -when-> <when:DATE>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    unless:
      - graph: make|take|win|bring|accept -object-> <_:NOUN !$period_post|$period_first>;
          make|take|win|bring|accept -as|for|at|with|to-> <what>; make|take|win|bring|accept -subject-> <who>
      - words: $period_until ...8 <when>
      - words: <what> ...3 before ...8 <when>
      - words: $period_again ...4 <what>
      - words: $period_again in|on <when>
    gives: beginning(when)
    confidence: 0.85
    examples:
      - text: Ann Lee was named chairman in 1980.
        gives: per:title(Ann Lee, chairman, beginning=1980-XX-XX)
      - text: Ann Lee succeeded Bo Park as mayor in 2004.
        gives: per:title(Bo Park, mayor)
      - text: Ann Lee was re-elected mayor in 2007.
        gives: per:title(Ann Lee, mayor)

  - id: period-joined
    graph:
      - $period_joining -object|to|at|with|for|into|of-> <what>; $period_joining -when-> <when:DATE>
      - $period_joining -object|to-> <what>; <what> -when-> <when:DATE>
      - $period_hiring -subject-> <what>; $period_hiring -when-> <when:DATE>
    slots: per:employee_or_member_of
    unless:
      - words: $period_until ...8 <when>
      - words: <what> ...3 before ...8 <when>
    gives: beginning(when)
    confidence: 0.86
    examples:
      - text: In 2006 Acme Corp. hired Ann Lee.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., beginning=2006-XX-XX)

  - id: period-joined-it
    graph: join -subject-> <who>; join -object-> it|them|company|firm|group|board; join -when-> <when:DATE>
    slots: per:employee_or_member_of
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Ann Lee works for Acme Corp. She joined the firm in 1985.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., beginning=1985-XX-XX)

  - id: period-brought-in
    graph: $period_hiring -object-> <what>; $period_hiring -when-> <when:DATE>
    when: {graph: <what> -of-> new}
    slots: [per:title, org:top_members_employees]
    gives: beginning(when)
    confidence: 0.8
    examples:
      - text: In 2006 Acme Corp. hired a new treasurer, Ann Lee.
        gives: per:title(Ann Lee, treasurer, beginning=2006-XX-XX)

  - id: period-married
    graph:
      - $period_marrying -object|subject|to|with|of-> <what>; $period_marrying -when-> <when:DATE>
    words: $period_marrying <what> ,|in|on? <when:DATE>
    slots: per:spouse
    unless: {words: until|till|end ...8 <when>}
    gives: beginning(when)
    confidence: 0.86
    examples:
      - text: Ann Lee and Bo Park were married on June 5, 1999.
        gives: per:spouse(Ann Lee, Bo Park, beginning=1999-06-05)

  - id: period-couple-married
    graph: marry|wed -subject|object-> couple|they|pair|two|we; marry|wed -when-> <when:DATE>
    slots: per:spouse
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Ann Lee is the wife of Bo Park. The couple wed in 1977.
        gives: per:spouse(Ann Lee, Bo Park, beginning=1977-XX-XX)

  - id: period-moved-in
    graph: $period_moving -to|in|into|at-> <what>; $period_moving -when-> <when:DATE>
    slots: per:places_of_residence
    gives: beginning(when)
    confidence: 0.85
    examples:
      - text: Ann Lee, who arrived in Miami in 1961, runs a pharmacy.
        gives: per:cities_of_residence(Ann Lee, Miami, beginning=1961-XX-XX)

  - id: period-since
    words:
      - since|from <when:DATE>
      - since ...8 <_:NAME>? ...2 in|on <when:DATE>
      - from its|the ...4 in|on <when:DATE>
      - starting|beginning|commencing|effective in|on|from|with? <when:DATE>
    when:
      - preceded_by: <what> ...4
      - graph: <verb> -since|from-> <when>
      - graph: <what> -since|from-> <when>
      - graph: <verb> -since-> <event:WORD>; <event> -when-> <when>
      - graph: <what> -since-> <event:WORD>; <event> -when-> <when>
    unless:
      - words: first|largest|biggest|best|worst|only ...8 since <when>
      - followed_by: $period_up_to <_:DATE>
    gives: beginning(when)
    confidence: 0.84
    examples:
      - text: Ann Lee has lived in Lyon since graduating in 1956.
        gives: per:cities_of_residence(Ann Lee, Lyon, beginning=1956-XX-XX)
      - text: Ann Lee is the first woman mayor since 1950.
        gives: per:title(Ann Lee, mayor)

  - id: period-to-the-present
    words: <what> ...6 <when:DATE> $period_up_to the? present|date
    unless: {words: <what> ...4 <_:DATE> ...6 <when>}
    gives: [beginning(when), within(now)]
    confidence: 0.9
    examples:
      - text: Ann Lee was a judge (1990-2002) and mayor (2002-present).
        gives: per:title(Ann Lee, mayor, beginning=2002-XX-XX, within=now)

  - id: period-held-it-since
    graph:
      - hold|lead|run|head|live|serve|work -subject-> <who>; hold|lead|run|head|live|serve|work -since-> <when:DATE>
    when: {words: "hold|lead|run|head|live|serve|work it|there|here|the? post|job|position|office|role? since"}
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Ann Lee is the treasurer. She has held the post since 1998.
        gives: per:title(Ann Lee, treasurer, beginning=1998-XX-XX)

  - id: period-took-office
    graph: take|assume|enter -subject-> <who>; take|assume|enter -object-> office|power|helm|throne;
      take|assume|enter -when-> <when:DATE>
    slots: [per:title, org:top_members_employees]
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Mayor Ann Lee, who took office in 2006, spoke.
        gives: per:title(Ann Lee, Mayor, beginning=2006-XX-XX)

  - id: period-appointed
    graph:
      - elect|appoint|swear|inaugurate|hire -object-> <who>; elect|appoint|swear|inaugurate|hire -when-> <when:DATE>
      - take_over|$period_succeeding -subject-> <who>; take_over|$period_succeeding -when-> <when:DATE>
    unless:
      - graph: elect|appoint|swear|inaugurate|hire|take_over|$period_succeeding -as|to-> <_:WORD|NAME>
      - words: $period_again ...2 <when>
    slots: [per:title, org:top_members_employees]
    reads: near
    gives: beginning(when)
    confidence: 0.66
    examples:
      - text: Mayor Ann Lee, who was elected in 2006, spoke.
        gives: per:title(Ann Lee, Mayor, beginning=2006-XX-XX)

  - id: period-promoted-into
    graph: promote -object-> <who>; promote -from-> <old:TITLE>; promote -when-> <when:DATE>
    unless:
      - graph: promote -from-> <what>
      - graph: promote -to-> <_:TITLE>
    slots: per:title
    reads: near
    gives: beginning(when)
    confidence: 0.66
    examples:
      - text: President Ann Lee was promoted from treasurer in 2006.
        gives: per:title(Ann Lee, President, beginning=2006-XX-XX)

  - id: period-left-for
    graph: leave|quit|resign|abandon -to|while|for-> <next:WORD $period_starting>; <next> -object|as|at|to-> <what>;
      leave|quit|resign|abandon -when-> <when:DATE>
    gives: beginning(when)
    confidence: 0.8
    examples:
      - text: Ann Lee left Acme Corp. in 1976 to join Zenith Inc.
        gives: per:employee_or_member_of(Ann Lee, Zenith Inc., beginning=1976-XX-XX)

  - id: period-announced-appointment
    graph: announce -when-> <when:DATE>; announce -object-> appointment|election|promotion|hiring
    when: {words: appointment|election|promotion|hiring of ...2 <who> as|to ...3 <what>}
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Acme Corp. today announced the appointment of Ann Lee as treasurer.
        gives: per:title(Ann Lee, treasurer, beginning=2010-03-17)

  - id: period-for-the-past
    words:
      - for|over|during the past|last <length:DURATION>
      - for <length:DURATION past|last>
      - for only|just <length:DURATION>
      - for <length:DURATION only|just>
    when:
      - preceded_by: <what> ...4
      - graph: <verb> -for|over|during-> <length>
    gives: beginning(length)
    confidence: 0.82
    examples:
      - text: Ann Lee has lived in Lyon for the past six years.
        gives: per:cities_of_residence(Ann Lee, Lyon, beginning=P6Y)

  - id: period-of-so-many-years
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
      - text: Bo Park is survived by his wife of 25 years, Bonnie.
        gives: per:spouse(Bo Park, Bonnie, beginning=P25Y)

  - id: period-start-in-words
    words:
      - $period_starting|$period_moving|$period_first ...6 <what> ...6 in|on|for the? <when:DATE>
      - $period_starting|$period_moving|$period_first ...6 <what> ...3 against|from <_:NAME> ...3 in|on the? <when:DATE>
      - <when:DATE> ,? when? <who> ...2 $period_starting|$period_moving ...4 <what>
    unless:
      - words: <what> ...6 $period_last|$period_until|$period_leaving|before|after ...8 <when>
      - words: from ...2 <what>
      - words: $period_again ...4 <what>
      - words: make ...4 appearance|match|game ...2 <what>
    reads: query
    tense: [past, perfect, none]
    otherwise: true
    gives: beginning(when)
    confidence: 0.64
    examples:
      - text: Ann Lee had her first game with Ajax on 29 November 2005.
        gives: per:employee_or_member_of(Ann Lee, Ajax, beginning=2005-11-29)

  - id: period-nearest-start
    words: <when:DATE>
    when:
      - words: $period_first
      - words: $period_starting|$period_marrying|$period_succeeding ...25 <when>
      - words: <when> ...25 $period_starting|$period_marrying|$period_succeeding
    unless:
      - words: born|b. ...3 <when>
      - words: <_:PER> ,? ...4 ( ...30 <when> ...6 )
    reads: query
    otherwise: true
    gives: beginning(when)
    confidence: 0.5
    examples:
      - text: Ann Lee earned her first cap with Ajax on 13 November 1983.
        gives: per:employee_or_member_of(Ann Lee, Ajax, beginning=1983-11-13)
