lexicons:
  workforce: [employees, workers, members, staff, staffers, associates, personnel, fighters, volunteers, lawyers,
    attorneys, professionals, musicians, team members, congregants, parishioners, colleagues, teammates, staff members]
  unionised_worker: [workers, members, employees, teachers, nurses, pilots, officers, doctors, miners, drivers,
    growers, farmers, physicians, firefighters, actors, writers, journalists, players]
  head_count: [workforce, staff, membership, headcount, payroll, force, team]
  # Staff counted at or on one of these are only some of the staff.
  part_of_staff: [plant, factory, mill, site, facility, store, unit, division, mine, branch, strike, leave, furlough,
    duty]

rules:
  - id: employs-number
    like:
      - <org:ORG> employs <count:NUMBER>
      - <org:ORG> employs <count:NUMBER> <people:NOUN>
      - <org:ORG> has|claims|boasts|counts|numbers|got <count:NUMBER> <people:NOUN $workforce>
      - <org:ORG> represents <count:NUMBER> <people:NOUN $unionised_worker>
      - <org:ORG> has|employs|claims a <people:NOUN $head_count> of <count:NUMBER>
      - <org:ORG> is a <kind:NOUN> with|of <count:NUMBER> <people:NOUN $workforce>
      - <org:ORG> is a <kind:NOUN> with a <people:NOUN $head_count> of <count:NUMBER>
      - <org:ORG>'s <people:NOUN $head_count> of <count:NUMBER>
      - <org:ORG>'s <people:NOUN $head_count> is <count:NUMBER>
      - <org:ORG>'s <people:NOUN $head_count> stands|grew|rose|fell at|to <count:NUMBER>
      - <org:ORG>'s <people:NOUN $head_count> reached|totals <count:NUMBER>
      - <org:ORG> has <count:NUMBER> <people:NOUN> on its payroll|staff|books
      - the $head_count in <org:ORG> stands|grew|rose|fell at|to <count:NUMBER>
    words:
      - <org:ORG> and its subsidiaries|affiliates [\( ...6 \)] have|employ ...2 <count:NUMBER> $workforce|people
      - <org:ORG> , with ...2 <count:NUMBER> $workforce
      - ^ with ...9 <count:NUMBER> +? [<_:ADJECTIVE>] $workforce ...12 , the? <org:ORG>
      - ^ with a ...1 $head_count of ...2 <count:NUMBER> ...16 , the? <org:ORG>
      - <org:ORG> ...12 (with | and has) ...2 <count:NUMBER> +? /employees/
      - <org:ORG> has|employs a ...1 $head_count of ...2 <count:NUMBER>
      - <org:ORG> is|, a <count:NUMBER> - employee|person|member|attorney|lawyer $organisation_noun
    unless:
      - words: <count> ...2 <_:NOUN !headquarters|offices> in|at the? <_:PLACE>
      - words: <count> ...2 <_:NOUN> in|at|on ...4 $part_of_staff
      - words: <count> new|more|additional|extra|temporary|seasonal|part|fewer|other
      - words: <count> <_:WORD>? board
      - words: \$|£|€ <count>
    gives: org:number_of_employees_members(org, count)
    confidence: 0.88
    examples:
      - text: Acme Corp. and its subsidiaries (the Company) have about 900 employees.
        gives: org:number_of_employees_members(Acme Corp., 900)
      - text: Acme Corp. employs about 4,200 people.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp. has a staff of about 40.
        gives: org:number_of_employees_members(Acme Corp., 40)
      - text: Acme Corp., with 4,200 employees, is the town's largest employer.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp.'s workforce is 4,200.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp.'s workforce reached 420.
        gives: org:number_of_employees_members(Acme Corp., 420)
      - text: Acme Corp., which employs 4,200, grew.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp.'s workforce has grown to 4,200.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp. has 4,200 people on its payroll.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp. is a brewer with a workforce of 420.
        gives: org:number_of_employees_members(Acme Corp., 420)
      - text: Membership in the Ohio Nurses Association stands at 31,000.
        gives: org:number_of_employees_members(Ohio Nurses Association, "31,000")
      - text: The Ohio Nurses Association, which represents 31,000 nurses, objected.
        gives: org:number_of_employees_members(Ohio Nurses Association, "31,000")
      - text: Acme Corp. said it would cut 300 jobs, or 7 percent of its work force of 4,200.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: With 4,200 employees in 30 countries, Acme Corp. leads the market.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: With a workforce of some 420, Acme Corp. leads the market.
        gives: org:number_of_employees_members(Acme Corp., 420)
      - text: Acme Corp. made a profit last year with around 300 employees.
        gives: org:number_of_employees_members(Acme Corp., 300)
      - text: Acme Corp. has a team of over 248 engineers.
        gives: org:number_of_employees_members(Acme Corp., 248)
      - text: Acme Corp. is a 500-person firm.
        gives: org:number_of_employees_members(Acme Corp., 500)
      - text: Acme Corp. employs 300 people at its Dayton plant.
        gives: nothing

  - id: its-number-of-workers
    words:
      - <org:ORG> 's|'? about|roughly|nearly|some|more_than|estimated? <count:NUMBER> +? $workforce|jobs
      - <org:ORG> 's|'? <count:NUMBER> - strong|person|member $head_count
      - the|all <count:NUMBER> employees|members of the? <org:ORG>
      - <count:NUMBER !$number_word> - member|employee|strong|nation <org:ORG>
    when:
      - words: its|their|'s|'|whose ...2 <count>
      - words: the|all <count:NUMBER !$number_word> employees|members of
      - words: <count> -
    unless:
      - words: <count> <_:NOUN> in|at the? <_:PLACE>
      - words: <count> <_:NOUN> in|at|on ...4 $part_of_staff
    gives: org:number_of_employees_members(org, count)
    confidence: 0.8
    examples:
      - text: Acme Corp. will lay off 300 of its 4,200 workers.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: The 31,000-member Ohio Nurses Association objected.
        gives: org:number_of_employees_members(Ohio Nurses Association, "31,000")
      - text: A memo went to the 4,200 employees of Acme Corp.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp. will cut 10 percent of its 4,200-strong workforce.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp. laid off 300 workers.
        gives: nothing

  - id: staff-in-story
    words: ^ all|the|its about|roughly|nearly|some? <count:NUMBER !$number_word> employees|staffers
    unless: {words: [<_:ORG! NAME>, <count> <_:NOUN> in|at|on|of|who|affected]}
    gives: org:number_of_employees_members(topic, count)
    confidence: 0.65
    examples:
      - text: Acme Corp. has closed. All 48 employees lost their jobs.
        gives: org:number_of_employees_members(Acme Corp., 48)
      - text: Acme Corp. has closed a mill. All 48 employees at the mill lost their jobs.
        gives: nothing
