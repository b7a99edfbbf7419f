# The relation had not yet started at the date.
period_rules:
  - id: period-before-starting
    words: <when:DATE> ,? ...2 before|prior_to <who>? ...2 $period_starting|$period_marrying|$period_moving ...4 <what>
    gives: before_start(when)
    confidence: 0.89
    examples:
      - text: In 1999, before Ann Lee joined Acme Corp., the plant closed.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp., before_start=1999-XX-XX)

  - id: period-later
    words: <when:DATE> ...6 and|, <who>? later|subsequently|afterwards|afterward ...4 <what>
    unless: {followed_by: ...5 <_:DATE>}
    otherwise: true
    gives: before_start(when)
    confidence: 0.65
    examples:
      - text: Ann Lee flew to the moon in 1984 and later served as administrator.
        gives: per:title(Ann Lee, administrator, before_start=1984-XX-XX)

  - id: period-after-predecessor
    graph: $period_succeeding -subject-> <who>; $period_succeeding -object-> <other:PER>;
      $period_quitting|die -subject-> <other>; $period_quitting|die -when-> <when:DATE>
    slots: [per:title, org:top_members_employees]
    reads: near
    gives: before_start(when)
    confidence: 0.7
    examples:
      - text: Ann Lee was named president. She succeeds Bo Park, who retired in January.
        gives: per:title(Ann Lee, president, before_start=2010-01-XX)

  - id: period-incoming
    words:
      - <what> - elect|designate
      - incoming <_:NAME|NATIONALITY>? <what>
    in_news: true
    gives: before_start(now)
    confidence: 0.8
    examples:
      - text: The incoming chairman, Ann Lee, spoke.
        gives: per:title(Ann Lee, chairman, before_start=now)
