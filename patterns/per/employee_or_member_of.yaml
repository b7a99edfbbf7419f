lexicons:
  staff: [member, employee, official, staffer, staff, worker, veteran, leader, head, chief, boss, expert, partner, fellow,
    player, star, volunteer, aide, operative, lawmaker, insider, co-leader, figure, frontman, hire, recruit, candidate]
  # Titles that do not make one part of the organisation.
  outsider: [critic, investor, shareholder, student, graduate, biographer, historian, owner, customer, rival]
  head_of_government: [president, governor, mayor, minister, premier, chancellor, secretary, ambassador, senator, king,
    queen, gov., sen., attorney general, envoy, diplomat, spokesman, spokeswoman, councilman, councilwoman, sheriff]

rules:
  - id: employer-of-title
    like:
      - <who:PER> is a <job:TITLE !$outsider> of|at|for|with|in|on|from <org:ORG>
      - <who:PER> is a $staff of|at|with|in|for <org:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.9
    examples:
      - text: Acme Corp. spokeswoman Ann Lee declined to comment.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park is a member of the Dayton Choral Society.
        gives: per:employee_or_member_of(Bo Park, Dayton Choral Society)

  - id: employer-of-unit
    like:
      - <who:PER> is a <job:TITLE> of|at|for|with|in <part:NOUN> of|at|for|with <org:ORG>
      - <who:PER> is a $staff of|at|on|in <part:NOUN> of|at|for <org:ORG>
      - <who:PER> heads|leads|runs|manages|directs|oversees|chairs <part:NOUN> of|at|for <org:ORG>
    gives: per:employee_or_member_of(who, org)
    examples:
      - text: Ann Lee is a lecturer in the history department of Tolland University.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)

  - id: employer-government
    like: <who:PER> is the $head_of_government of <place:GPE>
    gives: per:employee_or_member_of(who, place)
    examples:
      - text: Dayton Mayor Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Dayton)

  - id: employer-verb
    like:
      - <who:PER> worked|served|taught|lectured|interned|coached|volunteered at|for|with|in|on <org:ORG>
      - <who:PER> played|wrote|reported|competed|raced|signed|debuted for|with <org:ORG>
      - <who:PER> joined|rejoined|left|quit|captained|coached|represented <org:ORG>
      - <who:PER> resigned|retired from <org:ORG>
      - <who:PER> stepped down from <org:ORG>
      - <who:PER> enlisted in <org:ORG>
      - <who:PER> belongs|transferred|defected to <org:ORG>
      - <who:PER> was elected|appointed|named|traded|loaned|seconded to <org:ORG>
      - <who:PER> was employed|fired|dismissed|expelled at|from|with <org:ORG>
      - <org:ORG> hired|employed|fired|sacked|dismissed|recruited|drafted|signed|appointed|promoted <who:PER>
      - <who:PER> served|sat on the board|staff|faculty|committee|council of|at <org:ORG>
      - <who:PER> joined the board|staff|faculty of|at <org:ORG>
      - <who:PER> began|started|spent|ended his career at|with|in <org:ORG>
      - <who:PER> spent <time:DURATION> at|with <org:ORG>
    gives: per:employee_or_member_of(who, org)
    examples:
      - text: Ann Lee, who joined Acme Corp. in 1990, spoke.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park was hired by Acme Corp.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Bo Park plans to join Acme Corp.
        gives: nothing

  - id: employer-of
    words:
      - <who:PER> ,? of|from|with the? <org:ORG>
      - <org:ORG> 's <who:PER>
    gives: per:employee_or_member_of(who, org)
    examples:
      - text: Prices will fall, said Ann Lee of Acme Securities Inc.
        gives: per:employee_or_member_of(Ann Lee, Acme Securities Inc.)
