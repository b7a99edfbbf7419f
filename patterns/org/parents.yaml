lexicons:
  unit: [subsidiary, unit, division, arm, branch, affiliate, wing, offshoot, imprint, spinoff, spin-off, chapter, organ,
    mouthpiece, faction, segment]
  named_part: [office, division, department, bureau, unit, directorate, laboratory, lab, center, centre, school]
  chain_outlet: [community, hotel, resort, property, hospital, facility, school, campus, restaurant, store]
  faculty: [center, centre, institute, laboratory, lab, department, faculty, school, college]
  state_body: [ministry, department, agency, administration, bureau, service, army, navy, air force, guard, police,
    authority, office]
  # These say what sort of company it is, and not whose.
  kind_of_company: [fortune, nasdaq, nyse, ftse, s&p, dax, saas, ai, it, b2b, b2c, iot, fintech, biotech, ev, hr, pr, esg]

rules:
  - id: unit-of
    like:
      - <unit:ORG> is a $unit of <parent:ORG>
      - <unit:ORG> is a subsidiary|daughter|affiliate company of <parent:ORG>
      - <unit:ORG> is a campus|regiment|command|brand|project|initiative of <parent:ORG!>
      - <parent:ORG> is the parent|owner of <unit:ORG>
      - <parent:ORG> is the parent|holding company|firm|group|corporation|organization|bank of|for|to <unit:ORG>
      - <unit:ORG> is a <parent:ORG!> agency|subsidiary|brand|watchdog
      - <unit:ORG> is a joint venture of|between <parent:ORG>
    words:
      - <parent:ORG> ,|is ...3 (parent company|corporation? | holding company) of|for <unit:ORG+>
      - <unit:ORG> , the? <parent:ORG!> 's|' ...4 $unit|business|body|agency
      - <unit:ORG> [, a|an ...9] \( formerly|now|then? a|an ...3 $unit of <parent:ORG>
    unless:
      - words: affiliate of the? <parent:ORG federation|confederation|association|congress|afl>
      - words: a|an <unit> ...2 holding
      # The other parties to an agreement.
      - words: subsidiary of <_:ORG> [\( ...6 \)] , [<_:ORG> ,?] [<_:ORG> ,?] and? <parent>
    gives: org:parents(unit, parent)
    confidence: 0.92
    examples:
      - text: The pact is among Bolt Inc., a subsidiary of Acme Corp., Cog Ltd. and Odo Bank.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: She ran Bolt Inc., a dye firm (formerly a division of Acme Corp.), for years.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Bolt Inc., a wholly owned subsidiary of Acme Corp., grew.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Acme Corp., the parent company of Bolt Inc., was sued.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Bolt Inc.'s corporate parent is Acme Corp.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Bolt Inc. is a subsidiary company of Acme Corp.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Tolland College is a campus of Dayton University.
        gives: org:parents(Tolland College, Dayton University)
      - text: Bolt Inc., a joint venture between Acme Corp. and Cog Ltd., grew.
        gives:
          - org:parents(Bolt Inc., Acme Corp.)
          - org:parents(Bolt Inc., Cog Ltd.)
      - text: She works at Bolt Inc., Acme Corp.'s insurance business.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Bolt Inc., a supplier of Acme Corp., grew.
        gives: nothing

  - id: is-part-of
    like:
      - <unit:ORG> is part of <parent:ORG !$political_bloc>
      - <unit:ORG> operates|falls under <parent:ORG>
    words:
      - <unit:ORG> \( now|later? part of the? <parent:ORG !$political_bloc>
      - <unit:ORG!> [\( ...3 \)] ,? under the <parent:ORG ministry|department> ,
      - <unit:ORG $organisations/legal_suffixes|bank> ,|is a member of the <parent:ORG group|holdings> ,|.
    gives: org:parents(unit, parent)
    confidence: 0.85
    examples:
      - text: The Road Safety Agency, under the Ministry of Transport, objected.
        gives: org:parents(Road Safety Agency, Ministry of Transport)
      - text: Bolt Inc., a member of the Acme Group, grew.
        gives: org:parents(Bolt Inc., Acme Group)
      - text: Bolt Inc. is now part of Acme Corp.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: She worked at Bolt Inc. (now part of Acme Corp.) for years.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: The Census Bureau falls under the Commerce Department.
        gives: org:parents(Census Bureau, Commerce Department)

  - id: named-unit-of
    words:
      - the <unit:ORG> <_:WORD>? $unit of ...2 <parent:ORG>
    gives: org:parents(unit, parent)
    confidence: 0.85
    examples:
      - text: The Bolt Foods division of Acme Corp. grew.
        gives: org:parents(Bolt Foods, Acme Corp.)

  - id: paper-of-party
    words:
      - the <parent:ORG party> daily|newspaper|paper ,? <unit:ORG>
    gives: org:parents(unit, parent)
    confidence: 0.9
    examples:
      - text: The Communist Party daily Granma printed the speech.
        gives: org:parents(Granma, Communist Party)

  - id: part-of
    like:
      - <unit:ORG> is an agency|department|bureau|office|school|college|institute of|within|under <parent:ORG!>
      - <unit:ORG!> belongs to <parent:ORG! !$umbrella_body>
    words:
      - <unit:ORG> ,|is|(|- now? a|an <parent:ORG! !$kind_of_company> group? company|business ( $ | $phrase_stop|.|-)
      - <unit:ORG> , a|an|the <parent:ORG! !$kind_of_company> $chain_outlet in|at|near
      - <unit:ORG> ...4 of the <parent:ORG> family|group of companies
    gives: org:parents(unit, parent)
    confidence: 0.78
    examples:
      - text: She works at Oakes Hospital, an Acme Corp. facility in Dayton.
        gives: org:parents(Oakes Hospital, Acme Corp.)
      - text: Bolt Inc. belongs to Acme Corp.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Bolt Inc., an Acme Corp. company, grew.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: The World Food Program, a United Nations agency, objected.
        gives: org:parents(World Food Program, United Nations)
      - text: Bolt Inc. is a member of the Acme Corp. family of companies.
        gives: org:parents(Bolt Inc., Acme Corp.)
      - text: Bolt Inc. bought parts from Acme Corp.
        gives: nothing

  - id: office-of-organisation
    like: <unit:ORG! office|division|department|bureau|unit|directorate> of|in|within|for <parent:ORG! NAME>
    when: {words: '<unit> [( ...3 )] of|in|within|for the? <parent>'}
    unless: [{graph: <parent:PLACE!>}, {words: "<parent> 's"}, {words: "<parent:ORG district>"}]
    gives: org:parents(unit, parent)
    confidence: 0.8
    examples:
      - text: The audit was done by the Grants Audit Unit of the Justice Department.
        gives: org:parents(Grants Audit Unit, Justice Department)
      - text: The Grants Audit Unit sued the Justice Department.
        gives: nothing

  - id: named-beside-parent
    words:
      - <unit:ORG! $faculty> [\( ...3 \)] (at|of | ,) the? [<_:COUNTRY> 's] <parent:ORG! university|college|polytechnic|mit|ucla|nyu|caltech|harvard|yale|stanford>
      - <parent:ORG! department|ministry|administration|bureau|agency|service> [\( ...3 \)] ,|- <unit:ORG! office|division>
    unless:
      - words: <unit> ,? and|or the? <_:ORG>
      - words: <unit> , the? <parent> ,? and|or the? <_:ORG>
      - words: <unit:ORG university|high|attorney|sheriff>
      - words: <unit:ORG !of> ,
        graph: <parent:ORG university|college>
    gives: org:parents(unit, parent)
    confidence: 0.8
    examples:
      - text: The Oakes Research Center at Tolland University published the study.
        gives: org:parents(Oakes Research Center, Tolland University)
      - text: Agents of the Department of Labor, Office of Audit, came.
        gives: org:parents(Office of Audit, Department of Labor)

  - id: state-owned
    words: <country:COUNTRY> 's|' state-owned|state-run|state-controlled ...3 <firm:ORG>
    gives: org:parents(firm, country)
    confidence: 0.8
    examples:
      - text: Peru's state-owned miner Andes Mining Corp. grew.
        gives: org:parents(Andes Mining Corp., Peru)

  - id: agency-of-country
    words:
      - <country:COUNTRY> 's|'? <agency:ORG $state_body !news|press>
    gives: org:parents(agency, country)
    confidence: 0.6
    examples:
      - text: Peru's Fisheries Ministry set a quota.
        gives: org:parents(Fisheries Ministry, Peru)
      - text: Peru's Andes Mining Corp. grew.
        gives: nothing
