rules:
  - id: religious-body
    graph:
      - <org:ORG> -is-> $organisation_noun|system|order|sect|denomination|mission -of-> <belief:RELIGION>
      - <org:ORG!> -is-> <belief:RELIGION>
      - <org:ORG> <-object- affiliated|associated -with|to|in-> <belief:RELIGION>
      - <org:ORG> <-object- affiliated|associated -with|to-> church|faith|movement -of-> <belief:RELIGION>
    gives: org:political_religious_affiliation(org, belief)
    confidence: 0.8
    examples:
      - text: Harvest Relief Inc., a Lutheran charity, sent food.
        gives: org:political_religious_affiliation(Harvest Relief Inc., Lutheran)
      - text: Harvest Relief Inc. sent food to a Lutheran school.
        gives: nothing

  - id: political-body
    graph: <org:ORG> -is-> $organisation_noun|tank|faction -of-> <belief:IDEOLOGY>
    words: the <belief:IDEOLOGY> <org:ORG>
    gives: org:political_religious_affiliation(org, belief)
    confidence: 0.65
    examples:
      - text: The Oakes Institute, a libertarian group, objected.
        gives: org:political_religious_affiliation(Oakes Institute, libertarian)
      - text: The Oakes Institute studies libertarian groups.
        gives: nothing
