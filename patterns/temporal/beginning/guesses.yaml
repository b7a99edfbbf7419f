# A query says that its sentence states the relation, so a date there is likely the relation's.
period_rules:
  - id: period-start-in-words
    words:
      - $period_starting|$period_moving|$period_first ...6 <what> ...6 in|on|for the? <when:DATE>
      - <when:DATE> ,? when? <who> ...2 $period_starting|$period_moving ...4 <what>
    unless:
      - words: flee|leave <what>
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
      - text: Ida Voss played her first match for Hartley Rovers on 9 August 1952.
        gives: per:employee_or_member_of(Ida Voss, Hartley Rovers, beginning=1952-08-09)
      - text: It was in 1952 when Ida Voss came over to Hartley Rovers.
        gives: per:employee_or_member_of(Ida Voss, Hartley Rovers, beginning=1952-XX-XX)

  - id: period-nearest-start
    words: <old_date:DATE>
    when:
      - words: $period_first
      - words: $period_starting|$period_marrying|$period_succeeding ...25 <old_date>
      - words: <old_date> ...25 $period_starting|$period_marrying|$period_succeeding
    unless:
      - words: born|b. ...3 <old_date>
      - words: $period_leaving $possessive_pronoun? ...1 <what>
      - words: $period_former ...3 <_:NAME>? ...2 <what>
      - words: <_:PER> ,? ...4 ( ...30 <old_date> ...6 )
    reads: query
    otherwise: true
    gives: beginning(old_date)
    confidence: 0.5
    examples:
      - text: The 1952 final was the debut of Ida Voss, the pride of Hartley Rovers.
        gives: per:employee_or_member_of(Ida Voss, Hartley Rovers, beginning=1952-XX-XX)
