rules:
  - id: brother-of
    like: <b:PER> is the $sibling of|to <a:PER>
    words:
      - <a:PER> , ...2 twin of|to ...3 <b:PER>
      - <a:PER> ['s] [identical | fraternal] twin [,] <b:PER> <_:WORD !and>
    unless: {words: [<b:PLACE!>, <a:PLACE!>, $figurative $sibling, $before_acted_kin ...14 $sibling, "<b> , played by", the <_:NAME> brothers|sisters]}
    gives: per:siblings(a, b)
    confidence: 0.92
    examples:
      - text: Ann Lee and her brother, Bo Park, arrived.
        gives: per:siblings(Ann Lee, Bo Park)
      - text: Ann Lee, the twin of Eva Lee, won.
        gives: per:siblings(Ann Lee, Eva Lee)
      - text: Bo Park and his twin, Carl, were born in Lyon.
        gives: per:siblings(Bo Park, Carl)
      - text: Ann Lee met Sister Mary Diaz.
        gives: nothing
      - text: Bo Park hired his fraternity brother, Carl Diaz.
        gives: nothing

  - id: are-brothers
    graph: <a:PER> -is-> <kin:NOUN $sibling|son|daughter|child|twins> -is-> <b:PER>
    when: {words: <kin:NOUN /.*s|.*children/>}
    unless: {words: [<kin> -|in, $figurative <kin>]}
    gives: per:siblings(a, b)
    confidence: 0.8
    examples:
      - text: The firm was founded by brothers Bo Park and Carl Park.
        gives: ["per:siblings(Bo Park, Carl Park)", "per:siblings(Carl Park, Bo Park)"]
      - text: The firm was founded by cousins Bo Park and Carl Park.
        gives: nothing
