lexicons:
  home: [home, house, apartment, flat, residence, mansion, ranch, farm, estate, villa, hometown]

rules:
  - id: lives-in
    like:
      - <who:PER> lives|resides|settled|resettled in|at <place:PLACE>
      - <who:PER> grew up in <place:PLACE>
      - <who:PER> was raised|based|exiled in <place:PLACE>
      - <who:PER> moved|relocated|emigrated|immigrated|retired to|from <place:PLACE>
      - <who:PER> is a resident of <place:PLACE>
      - <who:PER> is from <place:PLACE>
      - <who:PER>'s $home in|of <place:PLACE>
    words: <who:PER> ,? <age:AGE>? ,? of <place:PLACE>
    gives: per:places_of_residence(who, place)
    examples:
      - text: Ann Lee grew up in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)

  - id: governs
    like: <who:PER> is the president|mayor|governor|gov.|premier|chancellor|prime_minister of <place:GPE|NATIONALITY>
    gives: per:places_of_residence(who, place)
    examples:
      - text: Peruvian President Bo Park spoke.
        gives: per:countries_of_residence(Bo Park, Peruvian)
