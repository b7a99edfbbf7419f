lexicons:
  # Before a word of kinship, these make it a figure of speech or a part in a story.
  figurative: [on-screen, onscreen, screen, tv, television, stage, fictional, pretend, fake, would-be, sorority,
    fraternity, frat, lodge, soul, spiritual, founding, godly, honorary, intellectual, favorite, favourite, native, work,
    office, poster]
  # A relative named after one of these is a character's.
  before_acted_kin: [role, character, portrays, portrayed, played, plays, playing]
  birth_order: [youngest, eldest, oldest, first, second, third, fourth, fifth, sixth, seventh, last]

rules:
  - id: son-of
    like:
      - <b:PER> is the $child of <a:PER>
      - <b:PER> is the $birth_order of the $child of <a:PER>
      - <b:PER> is a $child with|by <a:PER>
    words:
      - <a:PER my|our|his|her|their> [<_:NUMBER>] boys|girls ,|are <b:PER+>
      - <b:PER> , <a:PER my|our|his|her|their> baby|little boy|girl
    unless:
      - words: [<b:PLACE!>, <a:PLACE!>, <b:ORG!>, $figurative $child, $before_acted_kin ...14 $child]
      - words: ["twin [,] <b> <_:WORD !and>", "<b> , ...2 twin of|to"]  # one twin is a sibling
      - words: $child of ...4 [<_:PER>] and ...2 $spouse|lover|friend|$sibling of ...3 <a>
    gives: per:children(a, b)
    confidence: 0.92
    examples:
      - text: Ann Lee and her son, Bo Park, arrived.
        gives: per:children(Ann Lee, Bo Park)
      - text: Ann Lee died on Monday. Survivors include two sons, Carl of Dayton and Dan of Lyon; and a sister, Eva Diaz.
        gives: ["per:children(Ann Lee, Carl)", "per:children(Ann Lee, Dan)"]
      - text: Ann Lee married Bo Park in 1990. They have a daughter, Eva.
        gives: ["per:children(Ann Lee, Eva)", "per:children(Bo Park, Eva)"]
      - text: Bo Park was the youngest of the five children of Carl Park.
        gives: per:children(Carl Park, Bo Park)
      - text: Carl Park is a son by Ann Lee.
        gives: per:children(Ann Lee, Carl Park)
      - text: Ann Lee brought her two boys, Carl and Dan.
        gives: ["per:children(Ann Lee, Carl)", "per:children(Ann Lee, Dan)"]
      - text: Ann Lee held Carl, her baby boy.
        gives: per:children(Ann Lee, Carl)
      - text: Ann Lee met Bo Park, the son of a baker.
        gives: nothing
      - text: Ann Lee hugged her on-screen son, Bo Park.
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
      - text: Ann Lee adopted Eva Park in 1990.
        gives: per:children(Ann Lee, Eva Park)
      - text: Bo Park welcomed a baby girl, Eva, on Monday.
        gives: per:children(Bo Park, Eva)
      - text: Ann Lee hopes to adopt Eva Park.
        gives: nothing
