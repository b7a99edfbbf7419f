# The relation held at a date that the sentence gives.
period_rules:
  - id: period-held-on
    graph:
      - <verb> -when-> <when:DATE>
      - <what> -when-> <when:DATE>
    words: <what> (|in <when:DATE> )|,|.
    unless:
      - graph: <verb:WORD $period_change|born|bear>
      - words: $period_former ...3 <_:NAME>? ...2 <what>
      - words: <what:PER> (
    otherwise: true
    gives: within(when)
    confidence: 0.62
    examples:
      - text: Ida Voss was a delegate (1948).
        gives: per:title(Ida Voss, delegate, within=1948-XX-XX)
      - text: In 1987 Ida Voss worked for Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., within=1987-XX-XX)
      - text: Ida Voss, a major in 1974, said no.
        gives: per:title(Ida Voss, major, within=1974-XX-XX)

  # A title before a name is the one held at the time of what the sentence tells.
  - id: period-acted-as
    graph: <event:WORD> -subject-> <who>; <event> -when-> <when:DATE>
    words: <what:TITLE> <who> 's? <event:WORD> ...3 in|on <when:DATE>
    when:
      - words: <what> <who>
      - words: <event:WORD $speech_verb|meet|visit|announce|testify>
    unless:
      - graph: <event:WORD $period_change|$period_marrying|join|become|serve|work|graduate|study|born|bear>
      - words: born ...6 <when>
      - words: $period_former ...3 <_:NAME>? ...2 <what>
    tense: none
    otherwise: true
    gives: within(when)
    confidence: 0.61
    examples:
      - text: President Ida Voss vetoed the bill on May 4, 1987.
        gives: per:title(Ida Voss, President, within=1987-05-04)
      - text: President Ida Voss graduated in 1969.
        gives: per:title(Ida Voss, President)

  - id: period-held-in-scene
    words: <scene_date:DATE>
    unless: {words: $period_former ...3 <_:NAME>? ...2 <what>}
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    tense: none
    otherwise: true
    gives: within(scene_date)
    confidence: 0.5
    examples:
      - text: Ida Voss, a pilot, crossed the strait in 1974.
        gives: per:title(Ida Voss, pilot, within=1974-XX-XX)

  - id: period-nearest-date
    words: <old_date:DATE>
    unless:
      - words: born|b. ...3 <old_date>
      - words: $period_former ...3 <_:NAME>? ...2 <what>
      - words: <_:PER> ,? ...4 ( ...30 <old_date> ...6 )
    reads: query
    otherwise: true
    gives: within(old_date)
    confidence: 0.4
    examples:
      - text: Ida Voss scored twice as Hartley Rovers won the 1955 cup.
        gives: per:employee_or_member_of(Ida Voss, Hartley Rovers, within=1955-XX-XX)

  - id: period-by-then
    words: ( by | as of ) <own_date:DATE>
    when: {graph: <verb:WORD $period_holding|$period_starting|$period_moving|$period_marrying>}
    unless: {words: $period_change|no_longer}
    gives: within(own_date)
    confidence: 0.64
    examples:
      - text: Ida Voss had joined Acme Corp. by 1987.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., within=1987-XX-XX)

  # The dates of a term are not those of belonging to the party.
  - id: period-elected-for-party
    words: <when:DATE>
    when: {words: as a|an ...1 <what:ORG|IDEOLOGY> to|candidate}
    slots: per:employee_or_member_of
    gives: within(when)
    confidence: 0.94
    examples:
      - text: Ida Voss was elected as a Democrat to the Senate in 1961.
        gives: per:employee_or_member_of(Ida Voss, Democrat, within=1961-XX-XX)
