rules:
  - id: religious-body
    like:
      - <org:ORG> is a <belief:RELIGION> $organisation_noun|system|order|sect|denomination|mission
      - <org:ORG> is affiliated|associated with|to <belief:RELIGION>
      - <org:ORG> is affiliated|associated with|to the <belief:RELIGION> church|faith|movement
    words:
      - <org:ORG!> is <belief:RELIGION> ,|.
      - <org:ORG!> in <_:PLACE> , a|an <belief:RELIGION> ...1 $one_site_body
    unless: {words: in <org:PLACE!>}
    gives: org:political_religious_affiliation(org, belief)
    confidence: 0.8
    examples:
      - text: Harvest Relief Inc., a Lutheran charity, sent food.
        gives: org:political_religious_affiliation(Harvest Relief Inc., Lutheran)
      - text: Harvest Relief Inc. is Lutheran.
        gives: org:political_religious_affiliation(Harvest Relief Inc., Lutheran)
      - text: Tolland College is associated with Lutheranism.
        gives: org:political_religious_affiliation(Tolland College, Lutheranism)
      - text: Tolland College is affiliated with the Methodist church.
        gives: org:political_religious_affiliation(Tolland College, Methodist)
      - text: She attended the Oakes Institute in Dayton, a Methodist mission school.
        gives: org:political_religious_affiliation(Oakes Institute, Methodist)
      - text: Harvest Relief Inc. sent food to a Lutheran school.
        gives: nothing

  - id: political-body
    like: <org:ORG> is a <belief:IDEOLOGY> $organisation_noun|tank|faction
    words: the <belief:IDEOLOGY> <org:ORG>
    gives: org:political_religious_affiliation(org, belief)
    confidence: 0.65
    examples:
      - text: The Oakes Institute, a libertarian group, objected.
        gives: org:political_religious_affiliation(Oakes Institute, libertarian)
      - text: The conservative Oakes Institute objected.
        gives: org:political_religious_affiliation(Oakes Institute, conservative)
      - text: The Oakes Institute studies libertarian groups.
        gives: nothing
