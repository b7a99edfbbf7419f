rules:
  - id: origin-adjective
    graph:
      - <who:PER> -is-> <role:NOUN> -of-> <nation:NATIONALITY>
      - <who:PER> -is|of-> <nation:NATIONALITY>
    gives: per:origin(who, nation)
    confidence: 0.9
    examples:
      - text: Ann Lee is a Canadian folk singer.
        gives: per:origin(Ann Lee, Canadian)

  - id: origin-citizen
    like:
      - <who:PER> is a citizen|national|immigrant|refugee of|from <nation:COUNTRY>
      - <who:PER> emigrated|immigrated from <nation:COUNTRY>
    words: <who:PER> ...8 of <nation:NATIONALITY+> descent|origin|ancestry|heritage|extraction
    gives: per:origin(who, nation)
    examples:
      - text: Bo Park is a citizen of Peru.
        gives: per:origin(Bo Park, Peru)
