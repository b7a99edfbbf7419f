rules:
  - id: age-is
    graph:
      - <who:PER> -is-> <age:AGE>
      - <who:PER> -of-> <age:STATED_AGE>
      - <who:PER> -is-> <role:NOUN> -of-> <age:STATED_AGE>
    unless: {graph: <age> -of-> <more:WORD>}
    gives: per:age(who, age)
    confidence: 0.9
    examples:
      - text: Ann Lee, 54, was there.
        gives: per:age(Ann Lee, 54)

  - id: age-stated
    like:
      - <who:PER> died at <age:AGE>
      - <who:PER> turned <age:AGE>
    words:
      - <who:PER> ,? aged|now <age:AGE>
      - <who:PER> ( <age:AGE> )
      - <who:PER> ...3 died|passed_away ...12 age of? <age:AGE>
    gives: per:age(who, age)
    examples:
      - text: Bo Park died at the age of 81.
        gives: per:age(Bo Park, 81)
