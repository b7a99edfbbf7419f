rules:
  - id: cousin-of
    like: <b:PER> is the $distant_relative of|to <a:PER>
    words: <a:PER> is? ...1 descended|descends from ...3 <b:PER>
    gives: per:other_family(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee and her nephew, Bo Park, arrived.
        gives: per:other_family(Ann Lee, Bo Park)
      - text: Ann Lee and her neighbor, Bo Park, arrived.
        gives: nothing

  - id: relative-of-relative
    graph:
      - <b:PER> -is-> <near:NOUN $parent|$sibling|$distant_relative> -of-> <far:NOUN $spouse|$parent> -of-> <a:PER>
      - <b:PER> -is-> <near:NOUN $spouse|$child> -of-> <far:NOUN $sibling|$child> -of-> <a:PER>
      - <b:PER> <-subject|object- marry -object|to-> <far:NOUN $sibling|$child> -of-> <a:PER>
    unless: {graph: <b> -is-> <far>}
    gives: per:other_family(a, b)
    confidence: 0.8
    examples:
      - text: Bo Park hired his wife's brother, Carl Diaz.
        gives: per:other_family(Bo Park, Carl Diaz)
      - text: Bo Park married the daughter of Carl Diaz.
        gives: per:other_family(Carl Diaz, Bo Park)
      - text: Bo Park hired his wife's lawyer, Carl Diaz.
        gives: nothing
