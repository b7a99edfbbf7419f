# The cover page of a filing, where each line is explained by the bracket below it.
rules:
  - id: address-on-cover
    words: <place:CITY> ,? <_:NUMBER|DATE>? [- <_:NUMBER|DATE>] $
    when: {line_below: ^ ( address ...6 principal executive office}
    gives: org:place_of_headquarters(issuer, place)
    confidence: 0.92
    examples:
      - text: |
          Fenn Mills Inc. (the "Company") makes paper.

          12 Mill Lane, Dayton, Ohio 45402

          (Address of principal executive offices)
        gives: ["org:city_of_headquarters(Fenn Mills Inc., Dayton)", "org:stateorprovince_of_headquarters(Fenn Mills Inc., Ohio)"]
