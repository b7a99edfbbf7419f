lexicons:
  unit: [subsidiary, unit, division, arm, branch, affiliate, wing, offshoot, part, imprint, agency, department]

rules:
  - id: unit-of
    like:
      - <unit:ORG> is a $unit of <parent:ORG>
      - <parent:ORG> is the parent|owner of <unit:ORG>
      - <parent:ORG> is the parent|holding company of|for <unit:ORG>
    gives: org:parents(unit, parent)
    confidence: 0.9
    examples:
      - text: Bolt Inc., a wholly owned subsidiary of Acme Corp., grew.
        gives: org:parents(Bolt Inc., Acme Corp.)
