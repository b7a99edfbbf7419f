# Tables and lists of subsidiaries, as a filing has them.
lexicons:
  subsidiary_column: [subsidiary, name, entity, company]

rules:
  - id: listed-under-subsidiaries-of
    words: ^ the? <unit:ORG> ( $ | ,|;|-|( )
    when:
      - under:
        - ^ the? <parent:ORG> owns|controls the following ...1 companies|businesses|entities
        - 'subsidiaries of the? <parent:ORG> ( $ | :|as|at|are|include|( )'
        - ^ the? <parent:ORG> 's|has|owns? ...3 subsidiaries ( :? $ | are|include )
      - column: [subsidiaries of the? <parent:ORG> $, ^ the? <parent:ORG> 's? subsidiaries $]
      - {column: '^ [name of] subsidiary', under: ^ <parent:ORG> $}
    unless:
      - {block: cell, row: {$subsidiary_column|parent|owner: ^ <_:ORG>}}
      - column: parent|owner|owned|held|jurisdiction|state|country|place
      - words: <_:VERB is|was|has|are>
    gives: org:subsidiaries(parent, unit)
    confidence: 0.9
    examples:
      - text: "Subsidiaries of Fenn Mills Inc.\n\nName | Jurisdiction\nTarn Paper LLC | Delaware\nOdo Pulp Ltd. | Canada"
        gives: ["org:subsidiaries(Fenn Mills Inc., Tarn Paper LLC)", "org:subsidiaries(Fenn Mills Inc., Odo Pulp Ltd.)"]
      - text: "Fenn Mills Inc. has two subsidiaries:\n- Tarn Paper LLC\n- Odo Pulp Ltd.\n\nHolm Bank Ltd."
        gives: ["org:subsidiaries(Fenn Mills Inc., Tarn Paper LLC)", "org:subsidiaries(Fenn Mills Inc., Odo Pulp Ltd.)"]
      - text: "Customers of Fenn Mills Inc.\n\n- Tarn Paper LLC\n- Odo Pulp Ltd."
        gives: nothing

  - id: listed-beside-parent
    words: ^ the? <unit:ORG> $
    when: {column: subsidiary|name|entity, row: {parent|owner: ^ the? <parent:ORG> $}}
    gives: org:subsidiaries(parent, unit)
    confidence: 0.9
    examples:
      - text: "Subsidiary | Parent\nTarn Paper LLC | Fenn Mills Inc."
        gives: org:subsidiaries(Fenn Mills Inc., Tarn Paper LLC)

  - id: listed-subsidiary-of-issuer
    words: ^ the? <unit:ORG> ( $ | ,|;|-|( )
    when:
      - under: ["^ [list|schedule of] ...1 subsidiaries [of the? registrant|company] :? $", "our ...2 subsidiaries ...3 :"]
        block: [item, cell]
      - column: ^ [name of] subsidiary
    unless:
      - {block: cell, row: {$subsidiary_column|parent|owner: ^ <_:ORG>}}
      - column: parent|owner|owned|held|jurisdiction|state|country|place
    gives: org:subsidiaries(issuer, unit)
    confidence: 0.88
    examples:
      - text: "Fenn Mills Inc. (the \"Company\") makes paper.\n\nSubsidiary | State\nTarn Paper LLC | Delaware"
        gives: org:subsidiaries(Fenn Mills Inc., Tarn Paper LLC)
