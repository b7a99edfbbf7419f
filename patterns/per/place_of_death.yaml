lexicons:
  deathbed: [hospital, home, hospice, clinic, prison, jail, hotel, apartment, house, residence, ranch, farm, center,
    facility, room, flat, estate, villa, mansion, cell]

rules:
  - id: died-in
    graph:
      - <who:PER> <-subject- $die -in|at-> <place:PLACE>
      - <who:PER> <-subject- $die -in|at-> $deathbed -of|in-> <place:PLACE>
      - <who:PER> <-subject- $die -in|at-> <_:ORG> -in-> <place:PLACE>
      - commit -subject-> <who:PER>; commit -object-> suicide; commit -in-> <place:PLACE>
      - succumb -subject-> <who:PER>; succumb -to-> <_:CAUSE>; succumb -in-> <place:PLACE>
    words:
      - <who:PER> ,? ( ...30 died|d. on? <_:DATE>? ,? in|at? <place:PLACE>
      - <who:PER> ,? ( ...20 <_:DATE> ...9 - <_:DATE> ,? in? <place:PLACE> ...4 )
      - <who:PER> ,? ( ...20 <_:DATE> - <place:PLACE> , <_:DATE> )
      - <who:PER> , b. ...8 d. <_:DATE> ,? in? <place:PLACE>
    unless: {words: <place> of}
    gives: per:place_of_death(who, place)
    confidence: 0.92
    examples:
      - text: Ann Lee died at her home in Lyon.
        gives: per:city_of_death(Ann Lee, Lyon)
      - text: Ann Lee died in a Dayton hospital.
        gives: per:city_of_death(Ann Lee, Dayton)
      - text: Bo Park died on Monday and was buried in Lyon.
        gives: nothing

  - id: was-killed-in
    graph:
      - <who:PER> <-object- $killed -in|at-> <place:PLACE>
      - <who:PER DECEASED> <-object- shot|stabbed -in-> <place:PLACE>
      - <who:PER> <-object- $killed -in|at|outside-> $deathbed -of|in-> <place:PLACE>
      - <verb:WORD> -object-> <who:PER>; <verb> -to-> death; <verb> -in-> <place:PLACE>
      - <verb:WORD shoot|find|pronounce> -object-> <who:PER>; <verb> -as|of-> dead; <verb> -in-> <place:PLACE>
      - <verb:WORD shoot|find|pronounce> -object-> <who:PER>; <verb> -as|of-> dead; <verb> -in|at-> $deathbed -of|in-> <place:PLACE>
      - <who:PER> <-of- $death -in-> <place:PLACE>
    words:
      - <who:PER> ,? who? was shot|found|pronounced dead ...8 in <place:PLACE>
      - $death of ...3 <who:PER> in|at a? <place:PLACE>
    unless: [{words: sentenced|condemned}, {words: "<who> 's? ...2 $death of|trial|conviction"}]
    gives: per:place_of_death(who, place)
    confidence: 0.83
    examples:
      - text: Bo Park was found dead in his apartment in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park was sentenced to death in Texas.
        gives: nothing

  - id: died-while-in
    words: $die|$killed ...12 in <place:PLACE>
    when:
      - graph: $die -subject-> <who:PER>
      - graph: $killed -object-> <who:PER>
    unless:
      - words: $die|$killed ...12 buried|born|funeral|said|say|lived|who|which|that|and|but|after|before|where|from|to ...12 <place>
    gives: per:place_of_death(who, place)
    confidence: 0.75
    examples:
      - text: Ann Lee died on Sunday while on holiday in Peru.
        gives: per:country_of_death(Ann Lee, Peru)
      - text: Ann Lee died on Sunday, her family said in Lyon.
        gives: nothing
