rules:
  - id: died-where
    like:
      - <who:PER> died|passed_away|perished|drowned in|at <place:PLACE>
      - <who:PER> was $killed in|at <place:PLACE>
      - <who:PER> died at|in a <place:PLACE> hospital|home|hospice|clinic|prison|hotel
      - the death|murder|assassination of <who:PER> in <place:PLACE>
    gives: per:place_of_death(who, place)
    confidence: 0.9
    examples:
      - text: Ann Lee died at her home in Lyon.
        gives: per:city_of_death(Ann Lee, Lyon)
