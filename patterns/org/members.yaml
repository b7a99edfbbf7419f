lexicons:
  comprise: [comprises, consists of, made up of, composed of]
  # "joined the union in opposing the tax" is no membership.
  joint_action: [opposing, calling, urging, condemning, criticizing, supporting, filing, demanding, suing, asking]
  political_bloc: [alliance, coalition, bloc, front, federation, confederation, consortium]
  # Bodies whose members are other bodies.
  umbrella_body: [association, alliance, federation, confederation, league, union, council, conference, coalition,
    consortium, bloc, congress, organization, organisation, community, commonwealth, forum, network, chamber, treaty,
    pact, fellowship, convention, synod, guild, nato, opec, asean, fifa, uefa, ncaa, nfl, nba, nhl]

rules:
  - id: member-of-body
    like:
      - <member:ORG|COUNTRY!> is a member of <body:ORG !board|advisory>
      - <member:COUNTRY> is an ally of <body:ORG nato>
      - <member:ORG> is an affiliate of <body:ORG federation|confederation|association|congress|afl>
      - <body:ORG> counts <member:ORG|COUNTRY> among its members
      - <body:ORG association|federation|alliance|council|coalition> represents <member:ORG!>
      - <member:COUNTRY> is a member state|country|nation of <body:ORG>
      - <member:ORG|COUNTRY>'s membership|accession|admission|entry in|to|into <body:ORG>
      - <body:ORG> welcomed|added|admitted|gained a member, <member:ORG|COUNTRY>
      - <member:ORG|COUNTRY!> is part|partner|constituent of|in <body:ORG $political_bloc>
      - <member:ORG party> leads <body:ORG $political_bloc>
    words:
      - <member:COUNTRY> ...6 since|after its accession|admission|entry to|into the? <body:ORG>
      - <member:ORG> [\( ...3 \)] ,|(? member of? [<_:ORG> /|and|&|,] <body:ORG finra|sipc|fdic|nyse|ncua|nfa>
      - <member:ORG party> - led <body:ORG $political_bloc>
    unless:
      - words: member|fellow|trustee|director|president of ...2 [<_:ORG> ,] [the? <_:ORG> ,] the? <member:ORG>
      - words: sole|managing member
      - words: <member:ORG $organisations/legal_suffixes|bank> ,|is a member of the <body:ORG group|holdings>
      - words: member of the? board|boards
      - words: bid|application|hopes|prospects|quest|push for ...2 membership|accession|admission|entry
    gives: org:members(body, member)
    confidence: 0.85
    examples:
      - text: Peru is a member of the Andean Trade Association.
        gives: org:members(Andean Trade Association, Peru)
      - text: Turkey, a NATO ally, objected.
        gives: org:members(NATO, Turkey)
      - text: The Andean Trade Association gained a member, Peru.
        gives: org:members(Andean Trade Association, Peru)
      - text: Poland's membership in NATO angered its neighbours.
        gives: org:members(NATO, Poland)
      - text: Peru is a member state of the Andean Trade Association.
        gives: org:members(Andean Trade Association, Peru)
      - text: Poland has grown since its entry into the European Union.
        gives: org:members(European Union, Poland)
      - text: The Steel Makers Association counts Acme Corp. among its members.
        gives: org:members(Steel Makers Association, Acme Corp.)
      - text: The Ohio Nurses Association, an affiliate of the American Labor Federation, objected.
        gives: org:members(American Labor Federation, Ohio Nurses Association)
      - text: The Steel Makers Association, which represents Acme Corp. and Bolt Inc., objected.
        gives:
          - org:members(Steel Makers Association, Acme Corp.)
          - org:members(Steel Makers Association, Bolt Inc.)
      - text: The Justice Party is part of the ruling National Reform Alliance.
        gives: org:members(National Reform Alliance, Justice Party)
      - text: The Justice Party-led National Reform Alliance won.
        gives: org:members(National Reform Alliance, Justice Party)
      - text: The National Reform Alliance, led by the Justice Party, won.
        gives: org:members(National Reform Alliance, Justice Party)
      - text: Loans are made by Tolland Bank, member FDIC.
        gives: org:members(FDIC, Tolland Bank)
      - text: Peru hopes to be a member of the Andean Trade Association.
        gives: nothing

  - id: members-include
    like: <body:ORG>'s members include|are <member:ORG|COUNTRY>
    when: {words: "/[Mm]embers/"}
    gives: org:members(body, member)
    confidence: 0.88
    examples:
      - text: Members of the Andean Trade Association include Peru.
        gives: org:members(Andean Trade Association, Peru)
      - text: Members of the Andean Trade Association visited Peru.
        gives: nothing

  - id: country-joined
    like:
      - <member:COUNTRY> joined|rejoined|left|quit <body:ORG!>
      - <member:COUNTRY> entered <body:ORG $umbrella_body>
      - <member:COUNTRY> withdrew from <body:ORG>
      - <member:COUNTRY> pulled out of <body:ORG>
      - <member:COUNTRY> belongs|acceded to <body:ORG>
      - <member:COUNTRY> was admitted|accepted|welcomed to|into <body:ORG>
      - <member:COUNTRY> was expelled|suspended from <body:ORG>
      - <body:ORG> admitted|expelled|suspended <member:COUNTRY>
    unless:
      - words: <body> in $joint_action
    gives: org:members(body, member)
    confidence: 0.85
    examples:
      - text: Peru joined the Andean Trade Association in 1990.
        gives: org:members(Andean Trade Association, Peru)
      - text: NATO admitted Poland in 1999.
        gives: org:members(NATO, Poland)
      - text: Ecuador withdrew from OPEC in 1992.
        gives: org:members(OPEC, Ecuador)
      - text: Ecuador pulled out of OPEC in 1992.
        gives: org:members(OPEC, Ecuador)
      - text: Poland was admitted to NATO in 1999.
        gives: org:members(NATO, Poland)
      - text: Peru belongs to the Andean Trade Association.
        gives: org:members(Andean Trade Association, Peru)
      - text: Peru entered the Andean Trade Association in 1990.
        gives: org:members(Andean Trade Association, Peru)
      - text: Fiji was suspended from the Pacific Islands Forum.
        gives: org:members(Pacific Islands Forum, Fiji)
      - text: Peru applied to join the Andean Trade Association.
        gives: nothing

  - id: body-comprises
    like:
      - <body:ORG $umbrella_body> includes <member:COUNTRY>
      - <body:ORG $umbrella_body> took in <member:COUNTRY>
    words:
      - <body:ORG> 's? member|members states|countries|nations? ,|:|-|--|are? the? <member:COUNTRY+>
      - <body:ORG> members|states|countries|nations ,? including|such_as|like|notably|especially|in_particular the? <member:COUNTRY+>
      - <body:ORG $umbrella_body> ( <member:COUNTRY+> )
      - <body:ORG> ...4 $comprise|groups|brings_together the? <member:COUNTRY+>
      - <body:ORG $umbrella_body> ...4 $comprise|groups|brings_together the? <member:ORG+!>
    unless:
      - words: ( <member> )
      - words: <body> group <member:ORG>
    gives: org:members(body, member)
    confidence: 0.78
    examples:
      - text: The Andean Trade Association groups Peru, Chile and Bolivia.
        gives:
          - org:members(Andean Trade Association, Peru)
          - org:members(Andean Trade Association, Chile)
          - org:members(Andean Trade Association, Bolivia)
      - text: NATO member Turkey objected.
        gives: org:members(NATO, Turkey)
      - text: The Andean Trade Association includes Peru and Chile.
        gives:
          - org:members(Andean Trade Association, Chile)
          - org:members(Andean Trade Association, Peru)
      - text: The European Union took in Poland and Hungary in 2004.
        gives:
          - org:members(European Union, Hungary)
          - org:members(European Union, Poland)
      - text: The Steel Makers Association is composed of Acme Corp. and Bolt Inc.
        gives:
          - org:members(Steel Makers Association, Acme Corp.)
          - org:members(Steel Makers Association, Bolt Inc.)
      - text: The Andean Trade Association (Peru, Chile and Bolivia) met.
        gives:
          - org:members(Andean Trade Association, Bolivia)
          - org:members(Andean Trade Association, Chile)
          - org:members(Andean Trade Association, Peru)
      - text: Some ASEAN nations, notably Laos, objected.
        gives: org:members(ASEAN, Laos)
      - text: The Andean Trade Association criticised Peru.
        gives: nothing

  - id: joined-in-story
    words:
      - <member:COUNTRY+> was? joined|admitted|acceded|withdrew in? <_:DATE>
      - members ,? are|include|including the? <member:COUNTRY+>
    unless: {words: <_:ORG NAME> ...3 members}
    gives: org:members(topic, member)
    confidence: 0.72
    examples:
      - text: The Andean Trade Alliance is growing. Peru joined in 2001.
        gives: org:members(Andean Trade Alliance, Peru)
      - text: The Andean Trade Association grew. The founding members were Peru and Chile.
        gives:
          - org:members(Andean Trade Association, Chile)
          - org:members(Andean Trade Association, Peru)
      - text: The Andean Trade Alliance is growing. Peru joined the talks in 2001.
        gives: nothing
