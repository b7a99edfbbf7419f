lexicons:
  kind_of_name: [stage, pen, real, birth, maiden, ring, screen, code, full, legal, given, original, true, married,
    professional, assumed, street, user, english, christian, muslim]
  alias: [alias, pseudonym, nickname, moniker, sobriquet, nom de guerre, nom de plume, byline, handle]
  also_known_as: [aka, a.k.a., a.k.a, alias, nicknamed, née, nee, né, spelled, spelt, also called,
    transliterated, formerly]

rules:
  - id: person-known-as
    like:
      - <a:PER!> is known as <b:PER|NAME>
      - <a:PER!> changed his name to <b:PER|NAME>
      - <a:PER!> goes by <b:PER|NAME>
    graph:
      - <a:PER!> <-object|subject- know|bill|credit|perform|record|bear -as-> <b:PER>
      - <a:PER!> <-object- nickname|dub|rename|christen|baptize -as|object-> <b:PER|NAME>
      - <a:PER!> <-object- bear -for-> <b:PER>
    words:
      - <a:PER!> ,|(|-? who? is? ...2 known ...4 as the? <b:PER|NAME>
      - <a:PER!> ,|(? who? is? also|sometimes|often? $also_known_as as? <_:TITLE>? the? <b:PER|NAME>
      - <a:PER!> ,|(|was born <b:PER>
      - <a:PER!> ,? who? goes by <b:PER|NAME>
      - <a:PER!> , or <b:PER|NAME> ,? as he|she is ...2 known|called
      - <a:PER!> ...6 writes|publishes|performs|records|raps|fights|blogs|wrestles|acts|paints ...4 as <b:PER>
      - ^ born <b:PER> ...12 , <a:PER!>
      - ^ ...1 known ...6 as <b:PER|NAME> ,|" ,|"? <a:PER!>
    unless:
      - words: <b> 's
      - graph: <_:NOUN> -of-> <b>
      - words: [<b:COUNTRY|STATE!>, <b:ORG $organisations/head_words|$organisations/legal_suffixes>]
      - words: <_:ORG!> , ...2 known ...3 as <b>
    gives: per:alternate_names(a, b)
    confidence: 0.85
    examples:
      - text: Ann Lee, better known as Nan Rivers, sang.
        gives: per:alternate_names(Ann Lee, Nan Rivers)
      - text: Born Hannah Leibowitz in 1931, Ann Lee began on the radio.
        gives: per:alternate_names(Ann Lee, Hannah Leibowitz)
      - text: Bo Park, known as Peru's finest poet, spoke.
        gives: nothing

  - id: stage-name
    words:
      - "$kind_of_name name is|of|,|:? <b:PER|NAME>"
      - "$alias is|of|,|:? the? <b:PER|NAME>"
      - by|under|used|took|adopted|assumed the name of? <b:PER|NAME>
    when:
      - words: [<a:PER his|her|my> ...2 name|$alias, <a:PER> 's ...2 name|$alias]
      - graph: <verb:WORD> -subject|object-> <a:PER>; <verb> -under|object|as-> name|$alias
      - words: earned|won|gave|gained <a:PER> the name|$alias
      - words: ^ <a:PER his|her|my> ...8 under
      - graph: <a:PER> <-subject|object- go|know -by-> name|$alias
      - words: <a:PER> ,|( ...7 name|$alias ...2 <b>
    unless: {words: "is|, a|the $alias of|for"}
    gives: per:alternate_names(a, b)
    confidence: 0.87
    examples:
      - text: Ann Lee wrote thrillers under the pen name Nan Rivers.
        gives: per:alternate_names(Ann Lee, Nan Rivers)
      - text: Bo Park, whose real name is Robert Parkinson, was arrested.
        gives: per:alternate_names(Bo Park, Robert Parkinson)
      - text: Bo Park met a man by the name of Carl Diaz.
        gives: nothing

  - id: friends-call-him
    words:
      - call|nickname|dub|name <a:PER him|her|me|himself|herself> the? <b:PER|NAME>
    unless: [{followed_by: "'s"}, {graph: <_:NOUN> -of-> <b>}, {words: <b:PLACE!>}]
    gives: per:alternate_names(a, b)
    confidence: 0.7
    examples:
      - text: Bo Park is tall. His teammates call him "Stretch."
        gives: per:alternate_names(Bo Park, Stretch)
      - text: Bo Park is rich. Critics call him Peru's worst boss.
        gives: nothing
