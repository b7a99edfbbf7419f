rules:
  - id: based-in
    like:
      - <org:ORG> is based|headquartered|located in|at <place:PLACE>
      - <org:ORG>'s headquarters in|of <place:PLACE>
      - <org:ORG> has headquarters in|at <place:PLACE>
    gives: org:place_of_headquarters(org, place)
    confidence: 0.9
    examples:
      - text: Dayton-based Acme Corp. grew.
        gives: org:city_of_headquarters(Acme Corp., Dayton)

  - id: company-of-place
    like: <org:ORG> is a $organisation_noun of|in|from <place:PLACE|NATIONALITY>
    words:
      - <org:ORG> ,? of <place:PLACE>
      - <org:ORG> , <place:CITY> ,|.
      - <place:COUNTRY> 's <org:ORG>
    gives: org:place_of_headquarters(org, place)
    examples:
      - text: Finnish shipyard Aalto Marine Oy won the order.
        gives: org:country_of_headquarters(Aalto Marine Oy, Finnish)
