lexicons:
  takeover: [acquisition, purchase, takeover, buyout]

rules:
  - id: owns-organisation
    like:
      - <parent:ORG> owns|acquired|bought|purchased|absorbed|controls <unit:ORG>
      - <parent:ORG> took over <unit:ORG>
      - <parent:ORG> bought out <unit:ORG>
      - <parent:ORG> snapped|gobbled|swallowed up <unit:ORG>
      - <parent:ORG> is the publisher|operator of <unit:ORG!>
      - <parent:ORG!> publishes <unit:ORG! news|times|post|journal|herald|tribune|daily|magazine|gazette>
      - <parent:ORG> spun|sold off <unit:ORG>
      - <parent:ORG> sold|divested <unit:ORG>
      - <unit:ORG> was spun off from <parent:ORG>
      - <unit:ORG> was merged|folded|absorbed into <parent:ORG>
      - <parent:ORG> took|gained|won|acquired|has control of <unit:ORG>
    graph:
      - <parent:ORG> <-from- acquired|bought|purchased -object-> <unit:ORG>
      - <parent:ORG> <-to- sold -object-> <unit:ORG>
      - <parent:ORG> <-subject- paid -for-> <unit:ORG!>; paid -object-> <price:NUMBER>
    gives: org:subsidiaries(parent, unit)
    confidence: 0.82
    examples:
      - text: Bolt Inc. was acquired by Acme Corp. in 1990.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. offered to buy Bolt Inc.
        gives: nothing

  - id: completed-takeover
    graph:
      - <parent:ORG> <-subject- completed|closed|finalized|finalised|concluded -object-> $takeover -of-> <unit:ORG>
    words:
      - since|after|following|with|through ...1 <parent:ORG> 's|'? ...4 $takeover of ...6 <unit:ORG>
      - since|after|following|until|before ...1 <unit:ORG> 's|'? <_:DATE>? $takeover by ...4 <parent:ORG>
      - <parent:ORG> 's|'? <_:DATE> $takeover of ...6 <unit:ORG>
      - <parent:ORG> 's|'? $takeover of ...6 <unit:ORG> in <_:DATE>
    unless:
      - words: proposed|planned|pending|attempted|failed|possible|hostile|dropped|abandoned|blocked|announced ...3 $takeover
      - words: <parent> <unit>
    gives: org:subsidiaries(parent, unit)
    confidence: 0.85
    examples:
      - text: Acme Corp. completed its $3 billion acquisition of Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. is discussing an acquisition of Bolt Inc.
        gives: nothing

  - id: majority-stake
    graph:
      - <parent:ORG> <-subject- $hold_verb -object-> $stake -in|of-> <unit:ORG>; $stake -of-> majority|controlling
      - <parent:ORG> <-subject- $hold_verb -object-> $stake|$share_of -in|of-> <unit:ORG>; $stake|$share_of -of-> <share:MAJORITY>
      - <parent:ORG> -is-> shareholder|stockholder|owner -of|in-> <unit:ORG>; shareholder|stockholder|owner -of-> majority|controlling
    gives: org:subsidiaries(parent, unit)
    confidence: 0.8
    examples:
      - text: Acme Corp. holds a majority stake in Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. holds a small stake in Bolt Inc.
        gives: nothing

  - id: its-named-unit
    words:
      - <parent:ORG> 's|'? <unit:ORG+> <_:WORD>? $unit|business
    graph:
      - <parent:ORG> <-subject- has|owns|operates -object-> $unit -is-> <unit:ORG>
      - <parent:ORG> <-of- $unit|holdings|businesses|properties <-subject- include -object-> <unit:ORG>
    gives: org:subsidiaries(parent, unit)
    confidence: 0.88
    examples:
      - text: Acme Corp. said its Bolt Foods division grew.
        gives: org:subsidiaries(Acme Corp., Bolt Foods)
      - text: Acme Corp. sued a Bolt Foods division.
        gives: nothing

  - id: possessed-or-run
    words: <parent:ORG!> 's|' <unit:ORG! $organisations/head_words|$organisations/legal_suffixes>
    like: <parent:ORG> operates|runs <unit:ORG>
    unless:
      - words: <parent:ORG league|nfl|nba|nhl|conference|association> 's
      - words: <unit> $stake|bid|offer|deal|rival|account|contract
    gives: org:subsidiaries(parent, unit)
    confidence: 0.75
    examples:
      - text: She studied at Tolland University's Oakes Business School.
        gives: org:subsidiaries(Tolland University, Oakes Business School)
      - text: Acme Corp.'s Bolt Inc. stake lost value.
        gives: nothing
