rules:
  - id: cousin-of
    like:
      - <b:PER> is the $distant_relative of|to <a:PER>
      - <a:PER> is descended from <b:PER>
    unless: {words: [<b:PLACE!>, <a:PLACE!>, $figurative $distant_relative]}
    gives: per:other_family(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee and her nephew, Bo Park, arrived.
        gives: per:other_family(Ann Lee, Bo Park)
      - text: Ann Lee is descended from Carl Diaz.
        gives: per:other_family(Ann Lee, Carl Diaz)
      - text: Ann Lee and her neighbor, Bo Park, arrived.
        gives: nothing

  - id: relative-of-relative
    like:
      - <b:PER> is the $parent|$sibling|$distant_relative of the <far:NOUN $spouse|$parent> of <a:PER>
      - <b:PER> is the $spouse|$child of the <far:NOUN $sibling|$child> of <a:PER>
      - <b:PER> married the <far:NOUN $sibling|$child> of <a:PER>
    unless:
      - graph: <b> -is-> <far>
      - words: <far> of ...6 and ...2 $relative of
      - words: $child of ...3 <far:NOUN $child> of  # "the second son of the five sons of"
    gives: per:other_family(a, b)
    confidence: 0.8
    examples:
      - text: Bo Park hired his wife's brother, Carl Diaz.
        gives: per:other_family(Bo Park, Carl Diaz)
      - text: Bo Park hired his sister's husband, Carl Diaz.
        gives: per:other_family(Bo Park, Carl Diaz)
      - text: Bo Park married the daughter of Carl Diaz.
        gives: per:other_family(Carl Diaz, Bo Park)
      - text: Bo Park hired his wife's lawyer, Carl Diaz.
        gives: nothing
