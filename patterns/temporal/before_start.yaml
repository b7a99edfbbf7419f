# The relation had not yet started at the date.
period_rules:
  - id: period-before-starting
    words: <when:DATE> ,? ...2 before|prior_to <who>? ...2 $period_starting|$period_marrying|$period_moving ...4 <what>
    gives: before_start(when)
    confidence: 0.89
    examples:
      - text: The mill burned in 1987, before Ida Voss joined Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., before_start=1987-XX-XX)

  - id: period-later
    words: <when:DATE> ...6 and|, <who>? later|subsequently|afterwards|afterward ...4 <what>
    unless: {followed_by: ...5 <_:DATE>}
    otherwise: true
    gives: before_start(when)
    confidence: 0.65
    examples:
      - text: Ida Voss won the regatta in 1962 and later served as harbor master.
        gives: per:title(Ida Voss, harbor master, before_start=1962-XX-XX)

  - id: period-after-predecessor
    graph: $period_succeeding -subject-> <who>; $period_succeeding -object-> <other:PER>;
      $period_quitting|die -subject-> <other>; $period_quitting|die -when-> <when:DATE>
    slots: [per:title, org:top_members_employees]
    reads: near
    gives: before_start(when)
    confidence: 0.7
    examples:
      - text: Ida Voss was named dean. She succeeds Bo Park, who retired in June.
        gives: per:title(Ida Voss, dean, before_start=2009-06-XX)

  - id: period-incoming
    words:
      - <what:TITLE elect|designate>
      - incoming <_:NAME|NATIONALITY>? <what>
    in_news: true
    gives: before_start(now)
    confidence: 0.8
    examples:
      - text: Governor-elect Ida Voss waved, he said.
        gives: per:title(Ida Voss, Governor, before_start=now)
      - text: The incoming dean, Ida Voss, waved.
        gives: per:title(Ida Voss, dean, before_start=now)

  - id: period-not-yet
    words:
      - <when:DATE> ,? <who> had|was not yet ...4 <what>
      - $period_starting|$period_moving|$period_marrying ...2 <what> sometime|only? after <when:DATE>
    presupposes: true
    gives: before_start(when)
    confidence: 0.8
    examples:
      - text: In 1987, Ida Voss had not yet joined Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., before_start=1987-XX-XX)
      - text: Ida Voss joined Acme Corp. sometime after 1987.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., before_start=1987-XX-XX)
