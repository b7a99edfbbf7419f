# Short forms and bracketed initials need no rule: coreference finds them.
lexicons:
  stock_exchange: [NYSE, Nasdaq, AMEX, TSX, TSE, LSE, ASX, OTC, OTCBB, Euronext, AIM, HKEx, SEHK]
  naming_adverb: [also, better, formerly, previously, commonly, originally, then, now, later, once, officially]

rules:
  - id: organisation-known-as
    like:
      - <org:ORG> is known as <other:ORG|NAME>
      - <org:ORG> changed its name to|from <other:ORG|NAME>
      - <org:ORG> was renamed|rebranded|rechristened as|to? <other:ORG|NAME>
      - <org:ORG> does business as <other:ORG|NAME>
      - <org:ORG> went by <other:ORG|NAME>
      - <org:ORG>'s name was changed to|from <other:ORG|NAME>
      - <org:ORG> was $founded as <other:ORG>
    words:
      - <org:ORG> ,|( $naming_adverb? known_as|called|named|renamed the? <other:ORG|NAME>
      - <org:ORG> ...3 was $naming_adverb? called|named the? <other:ORG|NAME>
      - <org:ORG> ,|( formerly|previously|originally|now|later|aka|a.k.a.|dba|d/b/a the? <other:ORG|NAME> ,|)|.
      - <org:ORG> ...6 by|under the|its name|acronym|initials|abbreviation of? <other:ORG|NAME>
      - <org:ORG> ...6 by its <_:NATIONALITY> acronym|initials|abbreviation|name ,|as? <other:NAME>
      - <org:ORG> ...3 renamed itself? the? <other:ORG|NAME>
      - <org:ORG> ...3 adopted|took the name <other:ORG|NAME>
      - <org:ORG> , the former <other:ORG> ,|.
      - <org:ORG> ,|( ...1 known ...4 as the? <other:ORG|NAME>
      - ^ $naming_adverb? known_as|called|named the? <other:ORG|NAME> ...3 , the? ...1 <org:ORG>
      - <org:ORG> ...3 name means|translates_as the? <other:ORG|NAME>
    unless:
      - words: <other> 's
      - words: the <other> of
      - graph: <other:NAME $award_period>
      - graph: <other:NAME $pronoun>
    gives: org:alternate_names(org, other)
    confidence: 0.85
    examples:
      - text: Acme Corp., formerly known as Bolt Industries Inc., grew.
        gives: org:alternate_names(Acme Corp., Bolt Industries Inc.)
      - text: Acme Corp. called Bolt Industries Inc. a cheat.
        gives: nothing

  - id: ticker-symbol
    words:
      - '<org:ORG> ( $stock_exchange : <other:ORG|NAME>'
      - <org:ORG> ...10 under the ticker|trading|stock? symbol|ticker <other:ORG|NAME>
    gives: org:alternate_names(org, other)
    confidence: 0.85
    examples:
      - text: "Bolt Industries Inc. (Nasdaq: BLTX) grew."
        gives: org:alternate_names(Bolt Industries Inc., BLTX)
      - text: Bolt Industries Inc. left the Nasdaq.
        gives: nothing
