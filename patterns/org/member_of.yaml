lexicons:
  league: [league, conference, nfl, nba, nhl, mlb, mls, wnba, cfl, afl, nrl, ahl, ipl, bundesliga, liga, serie, eredivisie]

rules:
  - id: joined-body
    like:
      - <member:ORG> joined|rejoined|left|quit <body:ORG $umbrella_body>
      - <member:ORG> belongs to <body:ORG $umbrella_body>
      - <member:ORG> sits on the committee|board|council of <body:ORG $umbrella_body>
      - <member:ORG> withdrew from <body:ORG $umbrella_body>
      - <member:ORG> is affiliated with|to <body:ORG $umbrella_body>
      - <member:ORG> was admitted to|into <body:ORG $umbrella_body>
    unless:
      - words: <body> in $joint_action
    gives: org:member_of(member, body)
    confidence: 0.82
    examples:
      - text: Acme Corp. joined the Steel Makers Association.
        gives: org:member_of(Acme Corp., Steel Makers Association)
      - text: Acme Corp. belongs to the Steel Makers Association.
        gives: org:member_of(Acme Corp., Steel Makers Association)
      - text: Acme Corp. sits on the council of the Steel Makers Association.
        gives: org:member_of(Acme Corp., Steel Makers Association)
      - text: Tolland College was admitted to the Lakes Athletic Conference in 1990.
        gives: org:member_of(Tolland College, Lakes Athletic Conference)
      - text: The Ohio Nurses Association withdrew from the American Labor Federation.
        gives: org:member_of(Ohio Nurses Association, American Labor Federation)
      - text: The Ohio Nurses Association is affiliated with the American Labor Federation.
        gives: org:member_of(Ohio Nurses Association, American Labor Federation)
      - text: Acme Corp. joined the Steel Makers Association in opposing the tax.
        gives: nothing

  - id: plays-in-league
    like:
      - <member:ORG> plays|competes in <body:ORG $league|association|ncaa>
      - <member:ORG> is a team|club|franchise in|of <body:ORG $league|association|ncaa>
    words:
      - <member:ORG> of the? <body:ORG $league>
      - <body:ORG $league> 's <member:ORG>
    gives: org:member_of(member, body)
    confidence: 0.9
    examples:
      - text: The Dayton Athletic Club plays in the Lakes Hockey League.
        gives: org:member_of(Dayton Athletic Club, Lakes Hockey League)
      - text: He played for the NBA's Boston Celtics.
        gives: org:member_of(Boston Celtics, NBA)
      - text: The Dayton Athletic Club is a team in the Lakes Hockey League.
        gives: org:member_of(Dayton Athletic Club, Lakes Hockey League)
      - text: He played for the Dayton Athletic Club of the Lakes Hockey League.
        gives: org:member_of(Dayton Athletic Club, Lakes Hockey League)
      - text: The Dayton Athletic Club sued the Lakes Hockey League.
        gives: nothing
