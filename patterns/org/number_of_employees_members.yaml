lexicons:
  workforce: [employees, workers, members, staff, staffers, associates, personnel, fighters, volunteers, lawyers,
    attorneys, congregants, parishioners]
  head_count: [workforce, staff, membership, headcount, payroll, force]

rules:
  - id: employs-number
    graph:
      - <org:ORG> <-subject- employs -object-> <people:NOUN> -of-> <count:NUMBER>
      - <org:ORG> <-subject- employs -object-> <count:NUMBER>
      - <org:ORG> <-subject- has|claims|boasts|counts|numbers|got -object-> <people:NOUN $workforce> -of-> <count:NUMBER>
      - <org:ORG> <-subject- represents -object-> <people:NOUN workers|members|employees|teachers|nurses|pilots|officers|doctors|miners|drivers> -of-> <count:NUMBER>
      - <org:ORG> <-subject- has|employs|claims -object-> <people:NOUN $head_count> -of-> <count:NUMBER>
      - <org:ORG> -with-> <people:NOUN $workforce|$head_count> -of-> <count:NUMBER>
      - <org:ORG> -is-> <kind:NOUN> -with|of-> <people:NOUN $workforce|$head_count> -of-> <count:NUMBER>
      - <org:ORG> <-of- <people:NOUN $head_count> -is|of-> <count:NUMBER>
      - <org:ORG> <-of|in- <people:NOUN $head_count> <-subject- stands|grew|rose|fell|shrank|reached|totals -at|to|object-> <count:NUMBER>
    unless:
      - graph: <people> -in|at-> <_:PLACE>
        words: <people> in|at
      - graph: <people> -at|in|on-> strike|leave|furlough|duty|plant|factory|mill|site|facility|store|unit|division|mine|branch
      - words: <count> new|more|additional|extra|temporary|seasonal|part|fewer|other
      - words: <count> <_:WORD>? board
    gives: org:number_of_employees_members(org, count)
    confidence: 0.88
    examples:
      - text: Acme Corp. employs about 4,200 people.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: Acme Corp. employs 300 people at its Dayton plant.
        gives: nothing

  - id: its-number-of-workers
    words:
      - <org:ORG> 's|'? about|roughly|nearly|some|approximately|more_than|estimated? <count:NUMBER> employees|workers|members|staff|jobs
      - <org:ORG> 's|'? <count:NUMBER> - strong|person|member $head_count
      - the|all <count:NUMBER> employees|members of the? <org:ORG>
      - <count:NUMBER> - member|employee|strong|nation <org:ORG>
    when:
      - words: its|their|'s|'|whose ...2 <count>
      - words: the|all <count:NUMBER !$number_word> employees|members of
      - words: <count> -
    gives: org:number_of_employees_members(org, count)
    confidence: 0.8
    examples:
      - text: Acme Corp. will lay off 300 of its 4,200 workers.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
      - text: The 31,000-member Ohio Nurses Association objected.
        gives: org:number_of_employees_members(Ohio Nurses Association, "31,000")
      - text: Acme Corp. laid off 300 workers.
        gives: nothing
