rules:
  - id: father-of
    like: <b:PER> is the $parent of|to <a:PER>
    unless: {words: "founding|spiritual|godly $parent"}
    gives: per:parents(a, b)
    confidence: 0.92
    examples:
      - text: Ann Lee and her father, Bo Park, arrived.
        gives: per:parents(Ann Lee, Bo Park)
      - text: Ann Lee thanked Father Bo Park.
        gives: nothing

  - id: born-to
    like: <a:PER> was born to <b:PER>
    words:
      - <a:PER> was born ...12 to ...2 <b:PER+>
      - <a:PER> was born <_:PER>? ...14 the|one ...3 son|daughter|child|children of ...4 <b:PER+>
      - <a:PER> was born <_:PER>? ...14 son|daughter|child|children of ...4 <_:PER> ...5 and the former <b:PER>
    unless: [{words: <b> 's}, {words: born ...12 married|moved|went ...4 <b>}]
    gives: per:parents(a, b)
    confidence: 0.88
    examples:
      - text: Ann Lee was born in Dayton to Bo Lee and Mary Lee.
        gives: ["per:parents(Ann Lee, Bo Lee)", "per:parents(Ann Lee, Mary Lee)"]
      - text: Ann Lee was born in Dayton and married to Bo Park.
        gives: nothing
