rules:
  - id: son-of
    like: <b:PER> is the $child of <a:PER>
    graph:
      - <b:PER> -is-> youngest|eldest|oldest|second|third|fourth|fifth|last|first -of-> $child -of-> <a:PER>
      - <b:PER> -is-> $child -with|by-> <a:PER>
    words: <a:PER my|our|his|her|their|couple> 's? <_:NUMBER>? little|young|twin? boys|girls|kiddos ,|are|- <b:PER+>
    unless:
      - words: [<b:PLACE!>, <a:COUNTRY!>]
      - words: ["twin ,? <b> <_:WORD !and>", "<b> , ...2 twin of|to"]  # one twin is a sibling
    gives: per:children(a, b)
    confidence: 0.92
    examples:
      - text: Ann Lee and her son, Bo Park, arrived.
        gives: per:children(Ann Lee, Bo Park)
      - text: Ann Lee died on Monday. Survivors include two sons, Carl of Dayton and Dan of Lyon; and a sister, Eva Diaz.
        gives: ["per:children(Ann Lee, Carl)", "per:children(Ann Lee, Dan)"]
      - text: Ann Lee married Bo Park in 1990. They have a daughter, Eva.
        gives: ["per:children(Ann Lee, Eva)", "per:children(Bo Park, Eva)"]
      - text: Ann Lee met Bo Park, the son of a baker.
        gives: nothing

  - id: gave-birth-to
    like:
      - <a:PER> gave birth to <b:PER>
      - <a:PER> adopted|fathered <b:PER>
    words: <a:PER> ...3 welcomed|had a ...1 baby girl|boy ,|named <b:PER>
    gives: per:children(a, b)
    confidence: 0.85
    examples:
      - text: Ann Lee gave birth to Eva Park in 1990.
        gives: per:children(Ann Lee, Eva Park)
      - text: Ann Lee hopes to adopt Eva Park.
        gives: nothing
