rules:
  - id: father-of
    like: <b:PER> is the $parent of|to <a:PER>
    words: <a:PER> [, <_:AGE>] [,] s/o|d/o [late] <b:PER>
    unless:
      - words: [<b:PLACE!>, <a:PLACE!>, <a:ORG!>, $figurative $parent, $before_acted_kin ...14 $parent]
      - words: $parent of ...4 and ...2 $spouse|$sibling|$child of ...3 <a>
    gives: per:parents(a, b)
    confidence: 0.92
    examples:
      - text: Ann Lee and her father, Bo Park, arrived.
        gives: per:parents(Ann Lee, Bo Park)
      - text: Bo Park, a father of three and the husband of Eva Diaz, spoke.
        gives: nothing
      - text: Police held Bo Park, 30, s/o Carl Park.
        gives: per:parents(Bo Park, Carl Park)
      - text: Ann Lee thanked Father Bo Park.
        gives: nothing

  - id: born-to
    like: <a:PER> was born to <b:PER>
    words:
      - <verb:WORD born> [<_:PER>] ...14 (to | $child of) ...4 <b:PER+>
      - <verb:WORD born> [<_:PER>] ...14 (to | $child of) ...4 <_:PER> ...14 and ...3 <b:PER>
    when:
      - graph: <verb> -object-> <a:PER>
      - like: <a:PER> was born to <b:PER>
    unless:
      - words: [<b> 's, <b> parents, <b:PLACE!>, <b:ORG!>]
      - words: born ...12 married|moved|went ...4 <b>
      - words: <_:PER> , who ...4 $relative of ...12 <b>
    gives: per:parents(a, b)
    confidence: 0.88
    examples:
      - text: Ann Lee was born in Dayton to Bo Lee and Mary Lee.
        gives: ["per:parents(Ann Lee, Bo Lee)", "per:parents(Ann Lee, Mary Lee)"]
      - text: Ann Lee was born in Dayton, the daughter of Bo Lee, who ran a mill, and the former Mary Holt.
        gives: ["per:parents(Ann Lee, Bo Lee)", "per:parents(Ann Lee, Mary Holt)"]
      - text: Ann Lee was born in Dayton and married to Bo Park.
        gives: nothing
