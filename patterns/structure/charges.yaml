# A police log or a court list: names, each with its charges.
lexicons:
  charge_list: [charge, charged, arrest, arrested, booked, booking, indictment, indicted, blotter, offence, offense]

rules:
  - id: charges-listed-after-name
    words:
      - '^ <who:PER NAME> [, <_:AGE>] [,? of? <_:PLACE>] :|-|, [<_:NUMBER> counts of] <crime:CHARGE+> ( $ | ,|;|( )'
      - '^ <who:PER NAME> [, <_:AGE>] [,? of? <_:PLACE>] :|-|, ...3 <_:CHARGE+> ...12 ;|,|and [<_:NUMBER> counts of] <crime:CHARGE+> ( $ | ,|;|( )'
    when: {under: $charge_list}
    unless:
      - under: victim|dropped|dismissed|acquitted|cleared|lawyer|attorney
      - words: <_:VERB is|was|has|said|say>
    gives: per:charges(who, crime, outcome="charged")
    confidence: 0.9
    examples:
      - text: "Weekend arrests\n\nOdo Brandt, 31, of Leeds: arson, perjury.\n\nKit Roe - forgery; two counts of assault"
        gives:
          - per:charges(Odo Brandt, arson, outcome=charged)
          - per:charges(Odo Brandt, perjury, outcome=charged)
          - per:charges(Kit Roe, forgery, outcome=charged)
          - per:charges(Kit Roe, assault, outcome=charged)
      - text: "Who teaches what\n\nOdo Brandt: arson, perjury."
        gives: nothing

  - id: charges-in-column
    words: '( ^ | :|; ) [<_:NUMBER> counts of] <crime:CHARGE+> ( $ | ,|;|( )'
    when:
      - {column: ^ charge|offence|offense $, row: {name|defendant|accused: ^ <who:PER NAME>}}
      - {label: 'charge|offence|offense [( s )]', under: '^ [name|defendant :] <who:PER NAME> [, <_:AGE>] $'}
    unless: {under: victim|dropped|dismissed|acquitted}
    gives: per:charges(who, crime, outcome="charged")
    confidence: 0.9
    examples:
      - text: "Defendant | Victim | Charge\nOdo Brandt | Mara Quist | arson"
        gives: per:charges(Odo Brandt, arson, outcome=charged)
