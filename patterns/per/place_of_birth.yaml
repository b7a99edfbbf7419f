rules:
  - id: born-in
    like:
      - <who:PER> was born in|at <place:PLACE>
      - <who:PER> was born in|at|on a <site:NOUN> in <place:PLACE>
      - <who:PER>'s birthplace is <place:PLACE>
      - <who:PER>'s birthplace of|in <place:PLACE>
    graph: <who:PER> <-object- bear -in-> <place:NATIONALITY>
    words:
      - <who:PER> ,? who? was born <_:PER>? on|in? <_:DATE>? ,? in|at <place:PLACE>
      - ^ born <_:PER>? on|in? <_:DATE>? ,? in|at <place:PLACE> ...12 , <who:PER>
      - <who:PER> ,? who? was born and raised|reared|bred|brought_up|educated in <place:PLACE>
    unless: {words: "born ...3 to|of|into ...6 from <place>"}
    gives: per:place_of_birth(who, place)
    confidence: 0.94
    examples:
      - text: Ann Lee was born and raised in Dayton, Ohio.
        gives: ["per:city_of_birth(Ann Lee, Dayton)", "per:stateorprovince_of_birth(Ann Lee, Ohio)"]
      - text: The Peruvian-born poet Bo Park spoke.
        gives: per:country_of_birth(Bo Park, Peruvian)
      - text: Bo Park was not born in Peru.
        gives: nothing

  - id: native-of
    like: <who:PER> is a native of <place:PLACE>
    words:
      - <who:PER his|her|my> native city|town|state|country? of? <place:PLACE>
      - <who:PER> 's native <place:PLACE>
    gives: per:place_of_birth(who, place)
    confidence: 0.85
    examples:
      - text: Ann Lee, a Dayton native, spoke.
        gives: per:city_of_birth(Ann Lee, Dayton)
      - text: Bo Park is popular in his native Peru.
        gives: per:country_of_birth(Bo Park, Peru)
      - text: Bo Park married a native of Peru.
        gives: nothing

  - id: birthplace-in-brackets
    words:
      - <who:PER> ,? ( ...20 born|b. <_:PER>? ,? on|in? <_:DATE>? ,? in|at? <place:PLACE>
      - <who:PER> ,? ( ...20 <_:DATE> ,? in? <place:PLACE> ...4 - ...3 <_:DATE>
      - <who:PER> ,? ( <place:PLACE> , <_:DATE> -
      - <who:PER> , b. <_:DATE> ,? in? <place:PLACE>
    gives: per:place_of_birth(who, place)
    confidence: 0.92
    examples:
      - text: Ann Lee (born 4 May 1950, Lyon) is a poet.
        gives: per:city_of_birth(Ann Lee, Lyon)
      - text: Ann Lee (Lyon) won the race.
        gives: nothing
