rules:
  # support 1 (1 new), precision 1.00 (1 of 1)
  - id: acquired-snapped-up
    like: <a:ORG> snapped_up <b:ORG>
    gives: org:acquired(a, b)
    confidence: 0.67
    examples:
    - text: Northgate Holdings snapped up Fennick Bakeries in May.
      gives: org:acquired(Northgate Holdings, Fennick Bakeries)
