rules:
  - id: born-in
    like:
      - <who:PER> was born in|at <place:PLACE|NATIONALITY>
      - <who:PER> was born in|at|on a <site:NOUN> in <place:PLACE>
      - <who:PER>'s birthplace is <place:PLACE>
      - <who:PER>'s birthplace of|in <place:PLACE>
    unless: {words: ["born ...3 to|of|into ...6 from <place>", near|outside <place>, <place:CITY county>]}
    gives: per:place_of_birth(who, place)
    confidence: 0.94
    examples:
      - text: Ann Lee was born and raised in Dayton, Ohio.
        gives: ["per:city_of_birth(Ann Lee, Dayton)", "per:stateorprovince_of_birth(Ann Lee, Ohio)"]
      - text: The Peruvian-born poet Bo Park spoke.
        gives: per:country_of_birth(Bo Park, Peruvian)
      - text: Bo Park was born on a farm in Iowa.
        gives: per:stateorprovince_of_birth(Bo Park, Iowa)
      - text: Bo Park's birthplace is Lyon.
        gives: per:city_of_birth(Bo Park, Lyon)
      - text: Bo Park went back to his birthplace of Lyon.
        gives: per:city_of_birth(Bo Park, Lyon)
      - text: Bo Park, a nephew of Carl Diaz, was born in Lyon.
        gives: per:city_of_birth(Bo Park, Lyon)
      - text: Bo Park was not born in Peru.
        gives: nothing

  # A parser often loses a place that comes after a name or a date.
  - id: born-then-place
    words: <verb:WORD born> [<_:PER>] ...2 [<_:DATE>] [,] in|at <place:PLACE>
    when: {graph: <verb> -object-> <who:PER>}
    unless: {words: ["- <verb>", <verb> ...2 $later_in_life ...4 <_:VERB !raised|reared|bred> ...4 <place>]}
    gives: per:place_of_birth(who, place)
    confidence: 0.92
    examples:
      - text: Ann Lee was born Hannah Gorelick on May 4, 1950, in Lyon.
        gives: per:city_of_birth(Ann Lee, Lyon)

  # "Near Dayton, Ohio" is not in Dayton, but it is in Ohio.
  - id: born-near
    like: <who:PER> was born near|outside <place:PLACE>
    gives: ["per:stateorprovince_of_birth(who, place)", "per:country_of_birth(who, place)"]
    confidence: 0.88
    examples:
      - text: Ann Lee was born near Dayton, Ohio.
        gives: per:stateorprovince_of_birth(Ann Lee, Ohio)

  - id: native-of
    like:
      - <who:PER> is a native of <place:PLACE>
      - <who:PER>'s native <place:PLACE>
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
      - <who:PER> [,] ( ...20 born|b. ...5 [<_:DATE>] [,] [in] <place:PLACE!>
      - <who:PER> [,] ( ...20 <_:DATE> [,] [in] <place:PLACE> ...4 - ...3 <_:DATE>
      - <who:PER> [,] ( <place:PLACE> , <_:DATE> -
      - ^ <who:PER> ( ...12 <_:DATE $month_word> , <place:PLACE> ) is
      - <who:PER> , b. <_:DATE> [,] [in] <place:PLACE>
    unless: {words: [near <place>, died|d. ...5 <place>, "<_:DATE> ...9 - <_:DATE> , <place>", <_:PLACE> ...2 <place>]}
    gives: per:place_of_birth(who, place)
    confidence: 0.92
    examples:
      - text: Bo Park (January 27, 1915, Lyon - October 3, 1981, Passau) was a monk.
        gives: per:city_of_birth(Bo Park, Lyon)
      - text: Ann Lee (born 4 May 1950, Lyon) is a poet.
        gives: per:city_of_birth(Ann Lee, Lyon)
      - text: Ann Lee (4 May 1901 in Lyon - 6 June 1970 in Paris) was a poet.
        gives: per:city_of_birth(Ann Lee, Lyon)
      - text: Ann Lee (Lyon, 4 May 1901 - Paris, 6 June 1970) was a poet.
        gives: per:city_of_birth(Ann Lee, Lyon)
      - text: Ann Lee (4 May 1950, Lyon) is a poet.
        gives: per:city_of_birth(Ann Lee, Lyon)
      - text: Bo Park, b. 1820 in Lyon, was a miller.
        gives: per:city_of_birth(Bo Park, Lyon)
      - text: Ann Lee (Lyon) won the race.
        gives: nothing
