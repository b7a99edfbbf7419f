rules:
  - id: born-where
    like:
      - <who:PER> was born in|at <place:PLACE>
      - <who:PER> is a native of <place:PLACE>
    words:
      - <who:PER> ( ...12 born ...4 in <place:PLACE>
      - <who:PER> ( <born:DATE> ,|in <place:PLACE>
    gives: per:place_of_birth(who, place)
    confidence: 0.9
    examples:
      - text: Ann Lee was born and raised in Dayton, Ohio.
        gives: ["per:city_of_birth(Ann Lee, Dayton)", "per:stateorprovince_of_birth(Ann Lee, Ohio)"]
