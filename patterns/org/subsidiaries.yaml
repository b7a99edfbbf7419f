rules:
  - id: owns
    like:
      - <parent:ORG> owns|acquired|bought|purchased|controls|operates <unit:ORG>
      - <parent:ORG> took over <unit:ORG>
    words: <parent:ORG> 's <unit:ORG> subsidiary|unit|division
    gives: org:subsidiaries(parent, unit)
    examples:
      - text: Bolt Inc. was acquired by Acme Corp. in 1990.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
