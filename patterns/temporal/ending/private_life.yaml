# The end of a marriage, of a home and of a life.
period_rules:
  - id: period-divorced
    graph:
      - $period_parting -object|subject|from|of-> <who>; $period_parting -when-> <when:DATE>
      - divorce|separation -of-> they|their; divorce|separation -when-> <when:DATE>
      - $period_parting -object|subject-> couple|they|pair|two|we|marriage; $period_parting -when-> <when:DATE>
      - end|dissolve -subject|object-> marriage; end|dissolve -when-> <when:DATE>
    words:
      - divorce ...4 final|finalized|finalised|granted in|on? <when:DATE>
      - and|but left him|her in|on <when:DATE>
      - preceded in death by ...3 <what> ,? in|on <when:DATE>
    unless:
      - words: $period_parting from? <_:PER> in|on <when> ...8 $period_marrying ...2 <what>
      - words: <what> ...60 $period_marrying ...2 <_:PER> ...20 $period_parting
      - words: marriage to ...1 <_:PER> , in|on <when>
    slots: per:spouse
    reads: near
    gives: ending(when)
    confidence: 0.75
    examples:
      - text: Ida Voss married Bo Park in 1958 and left him in 1964.
        gives: per:spouse(Ida Voss, Bo Park, ending=1964-XX-XX)
      - text: Ida Voss was preceded in death by her husband, Bo Park, in 1994.
        gives: per:spouse(Ida Voss, Bo Park, ending=1994-XX-XX)
      - text: Ida Voss married Bo Park, and the divorce was granted in 1964.
        gives: per:spouse(Ida Voss, Bo Park, ending=1964-XX-XX)
      - text: Ida Voss divorced Bo Park in 1964.
        gives: per:spouse(Ida Voss, Bo Park, ending=1964-XX-XX)
      - text: Ida Voss lived with her husband, Bo Park, until their separation in 1964.
        gives: per:spouse(Ida Voss, Bo Park, ending=1964-XX-XX)
      - text: Ida Voss married Bo Park in 1958. They separated in 1964.
        gives: per:spouse(Ida Voss, Bo Park, ending=1964-XX-XX)
      - text: Ida Voss married Bo Park in 1958. The marriage was dissolved in 1964.
        gives: per:spouse(Ida Voss, Bo Park, ending=1964-XX-XX)

  - id: period-widowed
    graph: die|predecease|pass_away -subject-> <what>; die|predecease|pass_away -when-> <when:DATE>
    slots: per:spouse
    unless: {words: $period_former|$period_parting}
    gives: ending(when)
    confidence: 0.7
    examples:
      - text: Ida Voss's husband, Bo Park, passed away in 1994.
        gives: per:spouse(Ida Voss, Bo Park, ending=1994-XX-XX)

  - id: period-moved-away
    words: <what> ...5 and|but|before|then ...2 $period_moving back? to <_:PLACE> in|on? <when:DATE>
    slots: per:places_of_residence
    gives: ending(when)
    confidence: 0.75
    examples:
      - text: Ida Voss lived in Leeds but moved to Paris in 1938.
        gives: per:cities_of_residence(Ida Voss, Leeds, ending=1938-XX-XX)

  - id: period-left-home
    graph:
      - flee|escape -object-> <what>; flee|escape -when-> <when:DATE>
    words:
      - <what> ...6 <own_date:DATE> ...6 and|but ...2 (returned home | was deported | was expelled) in|on <when:DATE>
      - return|move|leave ...3 in|on <when:DATE> ,? after <_:DURATION> [of|in exile] in <what>
    slots: per:places_of_residence
    gives: ending(when)
    confidence: 0.8
    examples:
      - text: Ida Voss returned home in 1938 after seven years in Portugal.
        gives: per:countries_of_residence(Ida Voss, Portugal, ending=1938-XX-XX)
      - text: Ida Voss settled in Portugal in 1931 and returned home in 1938.
        gives: per:countries_of_residence(Ida Voss, Portugal, ending=1938-XX-XX)
      - text: Ida Voss fled Portugal in 1938.
        gives: per:countries_of_residence(Ida Voss, Portugal, ending=1938-XX-XX)

  - id: period-next-city
    graph: move|relocate -subject-> <who>; move|relocate -to-> <_:CITY>; move|relocate -when-> <when:DATE>
    unless: {words: <what>}
    slots: per:cities_of_residence
    reads: near
    gives: ending(when)
    confidence: 0.6
    examples:
      - text: Ida Voss settled in Leeds in 1931. In 1938 she moved to Paris.
        gives: per:cities_of_residence(Ida Voss, Leeds, ending=1938-XX-XX)

  - id: period-died-at-home
    graph: die|pass_away -subject-> <who>; die|pass_away -when-> <when:DATE>
    when: {words: home|house|residence|apartment|ranch|farm in|near|outside <what>}
    slots: per:places_of_residence
    gives: ending(when)
    confidence: 0.8
    examples:
      - text: Ida Voss died Friday at her farm near Leeds.
        gives: per:cities_of_residence(Ida Voss, Leeds, ending=2010-03-12)

  - id: period-killed
    words:
      - shot dead <_:TITLE>? <who> in|on? <when:DATE>
    reads: person
    gives: final(when)
    confidence: 0.75
    examples:
      - text: Gunmen shot dead Mayor Ida Voss on Monday.
        gives: per:title(Ida Voss, Mayor, final=2010-03-15)
