rules:
  # support 1 (1 new), precision 1.00 (1 of 1)
  - id: sued-countersued
    like: <a:ORG> countersued <b:ORG>
    gives: org:sued(a, b)
    confidence: 0.67
    examples:
    - text: Northgate Holdings countersued Fennick Bakeries in May.
      gives: org:sued(Northgate Holdings, Fennick Bakeries)
