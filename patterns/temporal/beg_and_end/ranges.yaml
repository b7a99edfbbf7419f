# Two dates.
period_rules:
  - id: period-two-spells
    words:
      - >-
        <what> ...6 from|between|( <from:DATE> $period_up_to|and <_:DATE> ,? and|,|; again|then? from|between?
        <_:DATE> $period_up_to|and <to:DATE>
      - ^ from <from:DATE> $period_up_to <_:DATE> ,? and again? from <own_date:DATE> $period_up_to <to:DATE> ,? <who>
    unless: {words: '<what> ...25 <to> ,? as|he|she|was|for|at|with|in'}
    gives: [beginning(from), ending(to)]
    confidence: 0.92
    examples:
      - text: Ida Voss was mayor from 1961 to 1965 and again from 1969 to 1973.
        gives: per:title(Ida Voss, mayor, beginning=1961-XX-XX, ending=1973-XX-XX)
      - text: From 1961 to 1965, and from 1969 to 1973, Ida Voss served as mayor.
        gives: per:title(Ida Voss, mayor, beginning=1961-XX-XX, ending=1973-XX-XX)

  - id: period-own-range
    words:
      - <own_date:DATE> ,? $period_up_to <to:DATE>
      - from <own_date:DATE> ,? $period_until|to ...9 [<_:NAME> ...3] in|on|of|,? <to:DATE>
      - between|in|during <own_date:DATE> and <to:DATE>
    unless:
      - graph: <verb:WORD $period_change>
      - {graph: <verb:WORD $period_starting>, words: in <own_date> and}
      - words: <what:PER> ,? (
      - {graph: <verb:WORD $period_starting>, words: <own_date> $period_up_to <to> <_:NOUN>}
    gives: [beginning(own_date), ending(to)]
    confidence: 0.915
    examples:
      - text: Ida Voss served as treasurer from 1981 to 1986 and as chairman from 1986 to 1992.
        gives: per:title(Ida Voss, chairman, beginning=1986-XX-XX, ending=1992-XX-XX)
      - text: Ida Voss was mayor from 1961 until her arrest in May 1966.
        gives: per:title(Ida Voss, mayor, beginning=1961-XX-XX, ending=1966-05-XX)
      - text: Ida Voss was mayor in 1961 and 1962.
        gives: per:title(Ida Voss, mayor, beginning=1961-XX-XX, ending=1962-XX-XX)
      - text: Ida Voss (1921-2009) was a mayor.
        gives: per:title(Ida Voss, mayor)

  - id: period-range
    words:
      - from <from:DATE> ,? $period_up_to <to:DATE>
      - between <from:DATE> and|-|to <to:DATE>
      - from <from:DATE> , when ...8 <_:NAME>? , $period_up_to <to:DATE>
      - the years|period <from:DATE> $period_up_to <to:DATE>
    when:
      - preceded_by: <what> ...3
        words: <what> ...3 from|between|in|during|for <from>
      - words: <verb> the years|period <from>
      - graph: <what> -from|between|when-> <from>
      - graph: <verb> -from|between|when-> <from>
    unless:
      - words: <what> ...3 and|;|but then|later? from|between <from>
    gives: [beginning(from), ending(to)]
    confidence: 0.9
    examples:
      - text: From 1931 to 1938 Ida Voss lived in Leeds.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX, ending=1938-XX-XX)
      - text: From 1961, when she came home, to 1966 Ida Voss was an auditor.
        gives: per:title(Ida Voss, auditor, beginning=1961-XX-XX, ending=1966-XX-XX)
      - text: Ida Voss lived in Leeds between 1931 and 1938.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX, ending=1938-XX-XX)
      - text: Ida Voss spent the years 1931 to 1938 in Leeds.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX, ending=1938-XX-XX)
      - text: Ida Voss is the mayor, and from 1990 to 1995 her brother ran a bakery.
        gives: per:title(Ida Voss, mayor)

  - id: period-term-in-brackets
    words:
      - <what> ,|:|(|-? <from:DATE> $period_up_to <to:DATE>
      - tenure|term|reign of <what> <who> ( <from:DATE> $period_up_to <to:DATE>
      - ^ <from:DATE> $period_up_to <to:DATE> :|,|-? ...2 <what>
      - as ( <from:DATE> $period_up_to <to:DATE> ) ...4 <what>
      - <what:TITLE> <who> ( <from:TERM_START> $period_up_to <to:DATE>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    gives: [beginning(from), ending(to)]
    confidence: 0.91
    examples:
      - text: Ida Voss served as (1990-1995) auditor.
        gives: per:title(Ida Voss, auditor, beginning=1990-XX-XX, ending=1995-XX-XX)
      - text: The plan came from Premier Ida Voss (1990-1995).
        gives: per:title(Ida Voss, Premier, beginning=1990-XX-XX, ending=1995-XX-XX)
      - text: Ida Voss was a judge (1980-1989) and governor (1990-95).
        gives: per:title(Ida Voss, governor, beginning=1990-XX-XX, ending=1995-XX-XX)
      - text: Taxes fell in the term of Governor Ida Voss (1990-1995).
        gives: per:title(Ida Voss, Governor, beginning=1990-XX-XX, ending=1995-XX-XX)
      - text: 1990-1995, governor, Ida Voss.
        gives: per:title(Ida Voss, governor, beginning=1990-XX-XX, ending=1995-XX-XX)
      - text: Governor Ida Voss (1921-2009) spoke little.
        gives: per:title(Ida Voss, Governor)

  - id: period-marriage-in-brackets
    words: <what> ( ...4 married|m.|m .? in? <from:DATE> ,|;|- divorced|div.|div|died|d.|separated? .? in? <to:DATE>
    slots: per:spouse
    gives: [beginning(from), ending(to)]
    confidence: 0.9
    examples:
      - text: Ida Voss had one husband, Bo Park (married 1968, divorced 1972).
        gives: per:spouse(Ida Voss, Bo Park, beginning=1968-XX-XX, ending=1972-XX-XX)

  - id: period-between-events
    words: between joining|arriving|$possessive_pronoun ...3 in|on <from:DATE> and ...2 $period_leaving in|on? <to:DATE>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    gives: [beginning(from), ending(to)]
    confidence: 0.87
    examples:
      - text: Ida Voss doubled sales at Acme Corp. between her arrival in 1981 and her retirement in 1986.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1981-XX-XX, ending=1986-XX-XX)

  - id: period-and-served
    words:
      - and served from <from:DATE> ,? $period_up_to ...9 [<_:NAME> ...3] <to:DATE>
      - elect|reelect|re-elect ...30 [<_:NAME> ...25] [<_:NAME> ...12] ( <from:DATE> - <to:DATE> ) $
    unless:
      - words: as a|an ...1 <what:ORG|IDEOLOGY> to|candidate
      - words: <to> ,? as
      - words: <from> ...30 <what>
      - words: <_:PER> ( <from>
        graph: <_:WORD !elect|reelect|re-elect|resignation|death> -object-> <_:PER>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    gives: [beginning(from), ending(to)]
    confidence: 0.86
    examples:
      - text: Ida Voss was elected to the Senate to fill a vacancy and served from 1961 to 1967.
        gives: per:employee_or_member_of(Ida Voss, Senate, beginning=1961-XX-XX, ending=1967-XX-XX)
      - text: Ida Voss was elected to the Senate by special election to fill a vacancy (1961-1967).
        gives: per:employee_or_member_of(Ida Voss, Senate, beginning=1961-XX-XX, ending=1967-XX-XX)

  # A post among several lies somewhere inside the time of them all.
  - id: period-among-posts
    words: from <from:DATE> $period_up_to <to:DATE>
    when:
      words: including|most_recently|lastly|latterly ...8 [<_:NAME> ...3] <what:TITLE>
    unless: {words: '<what> ...8 [<_:NAME> ...3] <_:DATE>'}
    slots: per:title
    gives: [before_start(from), after_end(to)]
    confidence: 0.93
    examples:
      - text: From 1981 to 1996, Ida Voss held many posts at Acme Corp., including auditor.
        gives: per:title(Ida Voss, auditor, before_start=1981-XX-XX, after_end=1996-XX-XX)

  - id: period-named-for
    graph:
      - $period_award -as-> <what>; $period_award -for-> <when:DATE>
    gives: beg_and_end(when)
    confidence: 0.8
    examples:
      - text: Ida Voss was chosen as steward for October 1988.
        gives: per:title(Ida Voss, steward, beg_and_end=1988-10-XX)
      - text: Ida Voss was named baker of the month for October 1988.
        gives: per:title(Ida Voss, baker, beg_and_end=1988-10-XX)

  - id: period-range-further-on
    words:
      - from <from:DATE> ,? $period_up_to <to:DATE>
      - between <from:DATE> and|-|to <to:DATE>
      - in|for|during the? <from:DATE> and <to:DATE> ,|.|;|season
    when: {preceded_by: "<what> ...10 <_:NAME>? ...8 <_:NAME>?"}
    unless:
      - words: <what> ...10 <_:DATE> ...10 <from>
      - words: <what> ...10 and|;|but then|later? from|between <from>
      - words: <what> ...3 which|whose ...12 <from>
    reads: query
    gives: [beginning(from), ending(to)]
    confidence: 0.8
    examples:
      - text: Ida Voss is a senator of note, with two terms in office from 1961 to 1969.
        gives: per:title(Ida Voss, senator, beginning=1961-XX-XX, ending=1969-XX-XX)
      - text: Ida Voss was a senator of note, with two terms between 1961 and 1969.
        gives: per:title(Ida Voss, senator, beginning=1961-XX-XX, ending=1969-XX-XX)
      - text: Ida Voss was a senator of note, with seats in 1961 and 1962.
        gives: per:title(Ida Voss, senator, beginning=1961-XX-XX, ending=1962-XX-XX)

  # The query says that its sentence states the relation, so the nearest range there is likely its own.
  - id: period-nearest-range
    words:
      - from ...6 <from:DATE> ...6 $period_until|to ...10 <to:DATE>
      - between <from:DATE> , ...25 and <to:DATE>
      - between <from:DATE> and|-|to <to:DATE>
      - <from:DATE> $period_up_to <to:DATE>
    unless:
      - words: <_:PER> ,? ...4 ( ...30 <from> - <to>
      - words: <_:PER> ...4 ( <from>
      - words: born|b. ...2 <from>
    reads: query
    otherwise: true
    gives: [beginning(from), ending(to)]
    confidence: 0.59
    examples:
      - text: Ida Voss, an Acme Corp. engineer, filed six patents between 1955 and 1962.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1955-XX-XX, ending=1962-XX-XX)
      - text: Ida Voss filed patents for Acme Corp. from her arrival in 1955 until the fire of 1962.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1955-XX-XX, ending=1962-XX-XX)
      - text: Between 1955, when the mill opened, and 1962, Ida Voss filed patents for Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1955-XX-XX, ending=1962-XX-XX)
      - text: For Acme Corp., Ida Voss filed six patents, 1955-1962.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1955-XX-XX, ending=1962-XX-XX)

  - id: period-for-one-date
    words:
      - <what> for the month|year|term of? <own_date:DATE>
      - <what> for <own_date:DATE year|summer|winter|spring|autumn|fall>
    unless: {words: <own_date> $period_up_to}
    tense: past
    gives: beg_and_end(own_date)
    confidence: 0.75
    examples:
      - text: Ida Voss was steward for the month of October 1988.
        gives: per:title(Ida Voss, steward, beg_and_end=1988-10-XX)
      - text: Ida Voss was a steward for the summer of 1988.
        gives: per:title(Ida Voss, steward, beg_and_end=1988-XX-XX)
