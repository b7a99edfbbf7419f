lexicons:
  deathbed: [hospital, home, hospice, clinic, prison, jail, hotel, apartment, house, residence, ranch, farm, center,
    facility, room, flat, estate, villa, mansion, cell, sanitarium, sanatorium, infirmary]
  # Between a death and a place, one of these starts on another event.
  after_a_death: [buried, born, funeral, $speech_verb, lived, $relative_pronoun, $conjunction, after, before, from, to]

rules:
  - id: died-in
    like:
      - <who:PER> $die in|at <place:PLACE>
      - <who:PER> is dead in <place:PLACE>
      - <who:PER> $die at|in a $deathbed in|of <place:PLACE>
      - <who:PER> $die at|in <_:ORG|NAME> in <place:PLACE>
      - <who:PER> committed suicide in <place:PLACE>
      - <who:PER> succumbed to <_:CAUSE> in <place:PLACE>
    words:
      - <who:PER> [,] ( ...30 died|d. ...1 [<_:DATE>] [,] [in] <place:PLACE>
      - <who:PER> [,] ( ...20 <_:DATE> ...9 - <_:DATE> [,] [in] <place:PLACE>
      - <who:PER> [,] ( ...20 <_:DATE> - <place:PLACE> , <_:DATE> )
      - <who:PER> $die ...3 at his|her $deathbed , <_:NAME> , [in] <place:CITY>
      - <who:PER> , b. ...8 d. <_:DATE> [,] [in] <place:PLACE>
    unless: {words: [<place> of <_:NAME>, <place:PLACE $building_word|hospital|hospice|clinic>, "$deathbed , <place> , near|in"]}
    gives: per:place_of_death(who, place)
    confidence: 0.92
    examples:
      - text: Ann Lee died in Lyon.
        gives: per:city_of_death(Ann Lee, Lyon)
      - text: Ann Lee died in a Dayton hospital.
        gives: per:city_of_death(Ann Lee, Dayton)
      - text: Ann Lee died at Mercy Hospital in Dayton.
        gives: per:city_of_death(Ann Lee, Dayton)
      - text: Ann Lee died at her home, Larch Hollow, in Dayton.
        gives: per:city_of_death(Ann Lee, Dayton)
      - text: Ann Lee is dead in Peru.
        gives: per:country_of_death(Ann Lee, Peru)
      - text: Bo Park committed suicide in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park succumbed to malaria in Peru.
        gives: per:country_of_death(Bo Park, Peru)
      - text: Bo Park (died 1890 in Lyon) was a miller.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Ann Lee (4 May 1901 in Lyon - 6 June 1970 in Paris) was a poet.
        gives: per:city_of_death(Ann Lee, Paris)
      - text: Ann Lee (Lyon, 4 May 1901 - Paris, 6 June 1970) was a poet.
        gives: per:city_of_death(Ann Lee, Paris)
      - text: Bo Park, b. 1820, d. 1890 in Lyon, was a miller.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park died on Monday and was buried in Lyon.
        gives: nothing

  - id: died-near
    like:
      - <who:PER> $die near|outside <place:PLACE>
      - <who:PER> was $killed near|outside <place:PLACE>
    gives: ["per:stateorprovince_of_death(who, place)", "per:country_of_death(who, place)"]
    confidence: 0.85
    examples:
      - text: Ann Lee died near Dayton, Ohio.
        gives: per:stateorprovince_of_death(Ann Lee, Ohio)
      - text: Bo Park was killed outside Lima, Peru.
        gives: per:country_of_death(Bo Park, Peru)

  - id: was-killed-in
    like:
      - <who:PER> was $killed in|at <place:PLACE>
      - <who:PER DECEASED> was shot|stabbed in <place:PLACE>
      - <who:PER> was $killed in|at|outside a $deathbed in|of <place:PLACE>
      - <who:PER> was shot|stabbed|beaten|hacked|burned to death in <place:PLACE>
      - <who:PER>'s $death in|at <place:PLACE>
      - <who:PER>'s body was found|discovered in <place:PLACE>
    words: $death of <who:PER> in <place:PLACE>
    graph:
      - <verb:WORD $found_dead> -object-> <who:PER>; <verb> -as|of-> dead; <verb> -in-> <place:PLACE>
      - <verb:WORD $found_dead> -object-> <who:PER>; <verb> -as|of-> dead; <verb> -in|at-> $deathbed -of|in-> <place:PLACE>
    unless: {words: "<who> ['s] ...2 $death of|$proceeding"}
    gives: per:place_of_death(who, place)
    confidence: 0.83
    examples:
      - text: Bo Park was murdered in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park died on Monday. He was shot in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park was killed at his Dayton home.
        gives: per:city_of_death(Bo Park, Dayton)
      - text: Bo Park was beaten to death in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park wrote until his death in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: The assassination of Bo Park in Lyon shocked all.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park's body was found in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park was found dead in Lyon.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park was found dead in his Lyon apartment.
        gives: per:city_of_death(Bo Park, Lyon)
      - text: Bo Park was sentenced to death in Texas.
        gives: nothing

  - id: died-while-in
    words: $die|$killed ...12 in [$compass_word | the capital [,]] <place:PLACE>
    when:
      - like: <who:PER> $die
      - like: <who:PER> was $killed
    unless: {words: $die|$killed ...12 $after_a_death ...12 <place>}
    gives: per:place_of_death(who, place)
    confidence: 0.75
    examples:
      - text: Ann Lee died last spring while lecturing in Peru.
        gives: per:country_of_death(Ann Lee, Peru)
      - text: Ann Lee died on Sunday, her family said in Lyon.
        gives: nothing
