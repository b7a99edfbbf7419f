# An end of any relation.
period_rules:
  - id: period-until
    words:
      - $period_until|through <when:DATE>
      - $period_until ...8 <_:NAME>? ...5 in|on|of|, <when:DATE>
      - before ...3 $period_leaving|$period_moving|$period_starting ...5 <_:NAME>? ...3 in|on <when:DATE>
    when:
      - preceded_by: <what> ...6
      - preceded_by: <own_date:DATE> ,?
      - graph: <verb> -until|till|through-> <when>
      - graph: <what> -until|till|through-> <when>
      - graph: <verb> -until|till|before-> <event:WORD>; <event> -when-> <when>
      - preceded_by: <what> ...2 from|since|in <_:DATE> ,?
      - preceded_by: <what> ...20 serve|remain|stay|rule|reign|continue|hold ...4
    unless:
      - words: as a|an ...1 <what:ORG|IDEOLOGY> to|candidate
      - words: not|never ...8 <_:NAME>? $period_until ...10 <when>
      - words: before ...10 <what> ...5 <when>
    gives: ending(when)
    confidence: 0.83
    examples:
      - text: Ida Voss was auditor until 1988.
        gives: per:title(Ida Voss, auditor, ending=1988-XX-XX)
      - text: Ida Voss was auditor until her illness in 1988.
        gives: per:title(Ida Voss, auditor, ending=1988-XX-XX)
      - text: Ida Voss was an auditor before moving abroad in 1988.
        gives: per:title(Ida Voss, auditor, ending=1988-XX-XX)

  - id: period-stayed-until
    words: serve|remain|stay|rule|reign|continue|hold there|on|it|the? in? post|job|position|office|role?
      $period_until ...10 [<_:NAME> ...6] [<_:NAME> ...2] <when:DATE>
    unless:
      - words: not|never ...8 $period_until
      - words: as a|an ...1 <what:ORG|IDEOLOGY> to|candidate
    reads: near
    gives: ending(when)
    confidence: 0.7
    examples:
      - text: Ida Voss became auditor in a bad year. She held the post until 1988.
        gives: per:title(Ida Voss, auditor, ending=1988-XX-XX)

  - id: period-moved-on
    graph:
      - $period_moving_on -from-> <what>; $period_moving_on -when-> <when:DATE>
      - trade|sell|loan -subject-> <what>; trade|sell|loan -object-> <who>; trade|sell|loan -when-> <when:DATE>
    gives: ending(when)
    confidence: 0.87
    examples:
      - text: Ida Voss moved from Leeds to Paris in 1938.
        gives: per:cities_of_residence(Ida Voss, Leeds, ending=1938-XX-XX)
      - text: Acme Corp. traded Ida Voss in 1938.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=1938-XX-XX)

  - id: period-last-of-several
    words: <what> ...12 the $period_last of|coming|came|being ...6 <_:NAME>? ...4 in|on the? <when:DATE>
    reads: query
    tense: past
    otherwise: true
    gives: ending(when)
    confidence: 0.65
    examples:
      - text: Ida Voss won six cups with Hartley Rovers, the last of them in 1957.
        gives: per:employee_or_member_of(Ida Voss, Hartley Rovers, ending=1957-XX-XX)

  - id: period-nearest-end
    words: <old_date:DATE>
    when:
      - words: $period_last|$period_until|$period_leaving|before|ending ...25 <old_date>
      - words: $period_leaving $possessive_pronoun? ...1 <what> ...6 <old_date>
      - words: <old_date> ...10 $period_last|$period_leaving
    unless:
      - words: born|b. ...3 <old_date>
      - words: <_:PER> ,? ...4 ( ...30 <old_date> ...6 )
    reads: query
    otherwise: true
    gives: ending(old_date)
    confidence: 0.5
    examples:
      - text: Ida Voss was the pride of Hartley Rovers right up to her farewell match of 1957.
        gives: per:employee_or_member_of(Ida Voss, Hartley Rovers, ending=1957-XX-XX)
