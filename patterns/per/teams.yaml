# Players and their teams, and performers and their bands.
lexicons:
  sporting_feat: [appearances, debut, goals, points, starts, homers, runs, rebounds, assists, yards, touchdowns, wickets,
    tries, saves, hat-trick, brace, winner, equaliser, equalizer, penalty, century, caps, games, matches, rebound]

rules:
  - id: plays-for
    like:
      - <who:PER!> played|pitched|raced|drove|debuted|starred|signed|scored|batted|coached|fought for <org:ORG>
      - <who:PER> signed|played|sang|danced|toured|performed with <org:ORG! !$school>
      - <who:PER> plays|sings in <org:ORG band|orchestra|quartet|choir|ensemble|trio>
      - <who:PER> captained|coached|managed|fronted <org:ORG>
      - <who:PER> was traded|loaned|signed to <org:ORG>
      - <who:PER> signed to <org:ORG>
      - <who:PER> plays|sings in a band|group|duo|trio, <org:ORG>
      - <who:PER> is on loan from|at|to <org:ORG>
      - <org:ORG> drafted|signed|waived|traded|benched <who:PER!>
      - <org:ORG> called up <who:PER!>
      - <org:ORG> selected|picked|chose <who:PER> in the round|draft
      - <who:PER!> was acquired from <org:ORG!>
      - <org:ORG!> acquired <who:PER!> from <_:ORG>
      - <who:PER> made|had|hit|added|scored|rushed $sporting_feat for <org:ORG>
      - <who:PER> agreed to? a contract|deal|extension with <org:ORG>
      - <who:PER> led|guided|steered <org:ORG!> to|with a victory|win|title|championship|points|goals
    unless:
      - graph: played -object-> <_:NOUN role|part>
        words: (role | $article ...2 part)
      - words: book|publishing|endorsement|sponsorship|licensing|film
    gives: per:employee_or_member_of(who, org)
    confidence: 0.82
    examples:
      - text: Bo Park played parts of two seasons for the Chicago White Sox.
        gives: per:employee_or_member_of(Bo Park, Chicago White Sox)
      - text: Bo Park played six seasons with the Dayton Athletic Club.
        gives: per:employee_or_member_of(Bo Park, Dayton Athletic Club)
      - text: Bo Park scored 30 points for the Boston Celtics.
        gives: per:employee_or_member_of(Bo Park, Boston Celtics)
      - text: The Chicago Bulls acquired Ann Lee from the Boston Celtics.
        gives:
          - per:employee_or_member_of(Ann Lee, Boston Celtics)
          - per:employee_or_member_of(Ann Lee, Chicago Bulls)
      - text: Bo Park fronted the band Iron Owl.
        gives: per:employee_or_member_of(Bo Park, Iron Owl)
      - text: Bo Park is on loan from Manchester United.
        gives: per:employee_or_member_of(Bo Park, Manchester United)
      - text: Bo Park plays bass in the Dayton Jazz Orchestra.
        gives: per:employee_or_member_of(Bo Park, Dayton Jazz Orchestra)
      - text: Bo Park led the Dayton Athletic Club to a title.
        gives: per:employee_or_member_of(Bo Park, Dayton Athletic Club)
      - text: Bo Park was traded to the Boston Celtics in 2004.
        gives: per:employee_or_member_of(Bo Park, Boston Celtics)
      - text: Bo Park was called up by the New York Yankees in May.
        gives: per:employee_or_member_of(Bo Park, New York Yankees)
      - text: The Boston Celtics selected Bo Park in the first round.
        gives: per:employee_or_member_of(Bo Park, Boston Celtics)
      - text: The Chicago Bulls signed Bo Park to a two-year contract.
        gives: per:employee_or_member_of(Bo Park, Chicago Bulls)
      - text: Bo Park agreed to a three-year deal with the Boston Celtics.
        gives: per:employee_or_member_of(Bo Park, Boston Celtics)
      - text: Bo Park played against the Dayton Athletic Club.
        gives: nothing
      - text: Ann Lee signed to Oakes Records in 2004.
        gives: per:employee_or_member_of(Ann Lee, Oakes Records)
      - text: Bo Park plays in the punk band Iron Owl.
        gives: per:employee_or_member_of(Bo Park, Iron Owl)

  # A club often bears only its town's name.
  - id: scores-for
    words:
      - <who:PER!> had|scored|added|finished|hit|made|got|grabbed|netted|kicked|threw|rushed|passed|ran|caught|tallied|posted|recorded|notched|smashed|contributed|took ...12 $sporting_feat ...6 for the? <team:ORG|GPE>
      - <who:PER!> scored|netted|struck|equalised|equalized|homered|starred|top-scored ...2 for the? <team:ORG|GPE>
      - <who:PER!> ...5 gave|handed|earned the? <team:ORG|GPE> the|a ...4 lead|win|victory|draw
      - <who:PER!> ...5 put the? <team:ORG|GPE> ...3 ahead|in_front
      - <team:CITY> 's <who:PER! NAME> scored|netted|equalised|equalized|homered
      - the? <team:ORG|GPE> ,? under ...1 manager|coach <who:PER!>
    when:
      - words: $sporting_feat|scored|netted|equalised|equalized|homered|top-scored|minute|half|half-time|quarter|inning|coach|manager
    unless:
      - words: [<team> <_:NOUN>, points ...3 <_:PERCENT>, election|poll|vote|voters]
      - graph: <team:ORG $competition>
    gives: per:employee_or_member_of(who, team)
    confidence: 0.82
    examples:
      - text: Dayton's Bo Park scored twice.
        gives: per:employee_or_member_of(Bo Park, Dayton)
      - text: Bo Park had 12 points and nine rebounds for the Boston Celtics.
        gives: per:employee_or_member_of(Bo Park, Boston Celtics)
      - text: Bo Park scored twice for Peru on Sunday.
        gives: per:employee_or_member_of(Bo Park, Peru)
      - text: Bo Park gave Liverpool the lead in the tenth minute.
        gives: per:employee_or_member_of(Bo Park, Liverpool)
      - text: Bo Park's header put Liverpool ahead after ten minutes.
        gives: per:employee_or_member_of(Bo Park, Liverpool)
      - text: Liverpool, under coach Bo Park, won again.
        gives: per:employee_or_member_of(Bo Park, Liverpool)
      - text: Bo Park gave Peru the lead in copper exports.
        gives: nothing

  - id: moves-between-clubs
    like:
      - <who:PER!>'s transfer|move|loan|switch to|from <team:ORG|CITY>
      - <who:PER!> earned|completed|sealed|secured a transfer|loan to <team:ORG|CITY>
      - <who:PER!> joined|signed|arrived from <team:ORG|CITY>
      - <_:ORG|CITY> signed|bought <who:PER!> from <team:ORG|CITY>
      - <team:ORG|CITY> signed <who:PER!>
    when: {words: $player_post|fee|loan|season|league|signed|signing|footballer}
    unless: {words: "<team> , <_:PLACE>"}
    gives: per:employee_or_member_of(who, team)
    confidence: 0.8
    examples:
      - text: Bo Park's move to Liverpool fetched a record fee.
        gives: per:employee_or_member_of(Bo Park, Liverpool)
      - text: Bo Park sealed a transfer to Liverpool last season.
        gives: per:employee_or_member_of(Bo Park, Liverpool)
      - text: Striker Bo Park arrived from Porto in May.
        gives: per:employee_or_member_of(Bo Park, Porto)
      - text: Liverpool signed Bo Park from Porto.
        gives: ["per:employee_or_member_of(Bo Park, Liverpool)", "per:employee_or_member_of(Bo Park, Porto)"]
      - text: Bo Park's move to Liverpool upset his mother.
        gives: nothing
