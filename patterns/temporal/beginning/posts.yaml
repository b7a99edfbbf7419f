# Taking a post or joining an employer.
period_rules:
  - id: period-took-post
    graph:
      - $period_taking_office -object|as|to|at|with|for|of-> <what>; $period_taking_office -when-> <when:DATE>
      - $period_starting -as-> <what>; $period_starting -when-> <when:DATE>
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
      - words: let go
      - words: take_over from <who>
      - words: <when> ,? end|unseat|oust|defeat|replace ...4 <who>
      - words: effective upon
    gives: beginning(when)
    confidence: 0.85
    examples:
      - text: Ida Voss was appointed dean in 1974.
        gives: per:title(Ida Voss, dean, beginning=1974-XX-XX)
      - text: Ida Voss arrived as dean in 1974.
        gives: per:title(Ida Voss, dean, beginning=1974-XX-XX)
      - text: Ida Voss succeeded Bo Park as mayor in 2004.
        gives: per:title(Ida Voss, mayor, beginning=2004-XX-XX)
      - text: Ida Voss was chosen as mayor in the election of 1974.
        gives: per:title(Ida Voss, mayor, beginning=1974-XX-XX)
      - text: Bo Park was chairman, and in 1974 he handed over to Ida Voss.
        gives: per:title(Ida Voss, chairman, beginning=1974-XX-XX)
      - text: In 1974 Ida Voss began to serve as dean.
        gives: per:title(Ida Voss, dean, beginning=1974-XX-XX)
      - text: Ida Voss began to serve as dean in 1974.
        gives: per:title(Ida Voss, dean, beginning=1974-XX-XX)
      - text: Bo Park succeeded Ida Voss as mayor in 2004.
        gives: per:title(Ida Voss, mayor)
      - text: Ida Voss was re-elected mayor in 2007.
        gives: per:title(Ida Voss, mayor)

  - id: period-own-start
    words:
      - in|on <own_date:DATE>
      - <what> <own_date:DATE>
    when:
      - graph: <verb:WORD $period_taking_office|$period_marrying|hire>
      - {graph: <verb:WORD $period_moving>, words: to <what:PLACE>}
      - words: $period_taking_office|start|begin to? serve|work|act|working as ...3 <what>
      - words: $possessive_pronoun|'s appointment|election|promotion|installation as|to ...3 <what>
      - words: get|land a|the job|post|position at|with|as ...2 <what>
    unless:
      - words: $period_again ...6 <own_date>
      - words: $period_until ...8 <own_date>
      - words: from ...2 <what>
      - graph: <verb:WORD make|take|win|bring|accept|rise|confirm> -subject-> <who>
      - graph: <verb> -object-> <_:PER>; <verb> -subject-> <who>; <verb> -as-> <_:TITLE>
      - words: effective upon
    gives: beginning(own_date)
    confidence: 0.8
    examples:
      - text: Ida Voss was promoted to controller in 1991 and secretary in 1992.
        gives: per:title(Ida Voss, secretary, beginning=1992-XX-XX)
      - text: Ida Voss was appointed secretary May 4, 1992.
        gives: per:title(Ida Voss, secretary, beginning=1992-05-04)

  - id: period-own-joining
    words: in|on <own_date:DATE>
    when:
      - {graph: <verb:WORD join|rejoin> -subject-> <who>}
      - graph: <verb:WORD enlist|enrol|enroll> -subject-> <who>
    unless: {words: $period_until ...8 <own_date>}
    slots: [per:title, per:employee_or_member_of]
    gives: beginning(own_date)
    confidence: 0.8
    examples:
      - text: Ida Voss joined the club as auditor in 1974.
        gives: per:title(Ida Voss, auditor, beginning=1974-XX-XX)

  - id: period-joined
    graph:
      - $period_joining -object|to|at|with|for|into|of-> <what>; $period_joining -when-> <when:DATE>
      - $period_hiring -subject-> <what>; $period_hiring -when-> <when:DATE>
    slots: per:employee_or_member_of
    unless:
      - words: $period_until ...8 <when>
      - words: <what> ...3 before ...8 <when>
      - words: effective upon
    gives: beginning(when)
    confidence: 0.86
    examples:
      - text: Ida Voss signed with Acme Corp. in 1974.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1974-XX-XX)
      - text: In 1974 Acme Corp. recruited Ida Voss.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1974-XX-XX)

  - id: period-joined-it
    graph: join -subject-> <who>; join -object-> it|them|company|firm|group|board; join -when-> <when:DATE>
    slots: per:employee_or_member_of
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Ida Voss works for Acme Corp. She joined the firm in 1974.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1974-XX-XX)

  - id: period-brought-in
    graph: $period_hiring -object-> <what>; $period_hiring -when-> <when:DATE>
    when: {graph: <what> -of-> new}
    slots: [per:title, org:top_members_employees]
    gives: beginning(when)
    confidence: 0.8
    examples:
      - text: In 1974 the club hired a new auditor, Ida Voss.
        gives: per:title(Ida Voss, auditor, beginning=1974-XX-XX)

  - id: period-took-office
    words:
      - took|got|landed the|that top? job|post|helm|reins in|on? <when:DATE>
      - <who> , who arrived|started in|on? <when:DATE>
    graph:
      - <event:WORD take|assume|enter|seize|win> -subject-> <who>; <event> -object-> office|power|helm|throne; <event> -when-> <when:DATE>
      - <event:WORD come|rise|sweep> -subject-> <who>; <event> -to-> office|power|throne; <event> -when-> <when:DATE>
    slots: [per:title, org:top_members_employees]
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Premier Ida Voss, who took the job in 2003, waved.
        gives: per:title(Ida Voss, Premier, beginning=2003-XX-XX)
      - text: Coach Ida Voss, who arrived in 2003, waved.
        gives: per:title(Ida Voss, Coach, beginning=2003-XX-XX)
      - text: Premier Ida Voss, who assumed power in 2003, waved.
        gives: per:title(Ida Voss, Premier, beginning=2003-XX-XX)
      - text: Premier Ida Voss, who came to power in 2003, waved.
        gives: per:title(Ida Voss, Premier, beginning=2003-XX-XX)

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
      - text: Premier Ida Voss, who was elected in 2003, waved.
        gives: per:title(Ida Voss, Premier, beginning=2003-XX-XX)
      - text: Premier Ida Voss, who replaced Bo Park in 2003, waved.
        gives: per:title(Ida Voss, Premier, beginning=2003-XX-XX)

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
      - text: Major Ida Voss was promoted from captain in 2003.
        gives: per:title(Ida Voss, Major, beginning=2003-XX-XX)

  - id: period-took-its-helm
    words: <what> ...3 <own_date:DATE> ...8 $period_taking_office its <_:TITLE> in|on <when:DATE>
    slots: org:top_members_employees
    gives: beginning(when)
    confidence: 0.83
    examples:
      - text: Ida Voss came to Acme Corp. in 1974 and became its president in 1983.
        gives: org:top_members_employees(Acme Corp., Ida Voss, beginning=1983-XX-XX)

  - id: period-left-for
    words:
      - leave|quit|abandon it|them in|on <when:DATE> to join|found|form the? <what>
    graph: leave|quit|resign|abandon -to|while|for-> <next:WORD $period_starting>; <next> -object|as|at|to-> <what>;
      leave|quit|resign|abandon -when-> <when:DATE>
    gives: beginning(when)
    confidence: 0.8
    examples:
      - text: Ida Voss built Acme Corp. but left it in 1976 to join Zenith Inc.
        gives: per:employee_or_member_of(Ida Voss, Zenith Inc., beginning=1976-XX-XX)
      - text: Ida Voss left Acme Corp. in 1976 to join Zenith Inc.
        gives: per:employee_or_member_of(Ida Voss, Zenith Inc., beginning=1976-XX-XX)

  - id: period-announced-appointment
    graph: announce -when-> <when:DATE>; announce -object-> appointment|election|promotion|hiring
    when: {words: appointment|election|promotion|hiring of ...2 <who> as|to ...3 <what>}
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: The club yesterday announced the election of Ida Voss as auditor.
        gives: per:title(Ida Voss, auditor, beginning=2010-03-16)

  - id: period-first-day
    words:
      - <when:DATE> was <who> 's? first day at|with|as|in $article? <what>
      - first day at|with|as|in $article? <what> was on? <when:DATE>
    reads: person
    gives: beginning(when)
    confidence: 0.85
    examples:
      - text: Monday was Ida Voss's first day at Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=2010-03-15)
      - text: Ida Voss's first day at Acme Corp. was Monday.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=2010-03-15)
