rules:
  - id: affiliation-is
    graph: <org:ORG> -is-> $organisation_noun -of-> <belief:RELIGION|IDEOLOGY>
    gives: org:political_religious_affiliation(org, belief)
    examples:
      - text: Harvest Relief Inc., a Lutheran charity, sent food.
        gives: org:political_religious_affiliation(Harvest Relief Inc., Lutheran)
