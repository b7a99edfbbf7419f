# Employers and memberships that a post or a noun states. Verbs are in careers.yaml, and bare names in affiliations.yaml.
lexicons:
  # Parts of an organisation, and words for the whole, that people belong to or run.
  department: [department, division, unit, office, branch, bureau, board, staff, faculty, team, committee, subcommittee,
    commission, council, panel, program, programme, project, center, centre, institute, school, college, laboratory,
    lab, group, section, desk, arm, wing, chapter, subsidiary, business, operations, practice, plant, factory, store,
    campus, service, force, squad, mission, delegation, leadership, management, politburo, secretariat, cabinet, caucus,
    faction, party, union, agency, newspaper, magazine, network, band, club, side, firm, company, cartel, militia,
    movement, television, radio, system, family, gang, church, directorate, headquarters, station, affiliate, crew,
    regiment]
  # People stay at, leave and return to these without working there.
  visited_body: [$school, hospital, clinic, prison, jail, court, embassy, house, base, airport, conference, summit]
  employment: [job, career, tenure, stint, spell, season, employment, post, position, role, internship, professorship,
    lectureship, fellowship, editorship]
  # Players play in these, and work for a club.
  competition: [league, liga, serie, ligue, bundesliga, premiership, nfl, nba, nhl, mlb, afl]
  litigant: [appellant, appellee, petitioner, respondent, plaintiff, defendant, amicus, plaintiff-appellant,
    defendant-appellant, plaintiff-appellee, defendant-appellee, defendant-respondent, plaintiff-respondent]
  # Whoever leads one of these for an organisation works there.
  undertaking: [strategy, effort, expansion, initiative, function, portfolio, transformation, launch, growth, development,
    research, marketing, sales, communications, relations, coverage, activities, account, fund, platform, region]
  # Given to people who need have no post there.
  distinction_body: [award, prize, medal, hall of fame, order of the british empire, order of merit, order of australia,
    order of canada, order of the bath, legion of honour, legion of honor, order of the companions]
  national_post: [president, minister, premier, chancellor, secretary of state, ambassador, envoy, king, queen]
  civic_post: [police chief, fire chief, city manager, city attorney, town clerk, city clerk, solicitor general, auditor general]
  guest_post: [speaker, panelist, panellist, influencer, blogger, streamer, guest, contestant]
  # "An al-Qaeda expert" studies it from outside.
  watched_body: [qaeda, qaida, al-qaeda, al-qaida, taliban, isis, isil, hamas, hezbollah, haram, al-shabaab, mafia, kremlin,
    vatican]

rules:
  - id: title-of-employer
    like: <who:PER> is a <job:TITLE> of|at|for|with|in|on|from <org:ORG!>
    unless:
      - graph: <job:NOUN $outsider>
      - words: <job:TITLE $relation_title /\w+/> of
      - words: <job> of the? <_:DATE|NAME $award_period>
      - words: <job:TITLE lawyer|attorney !staff|senior|district> for
      - words: <job:TITLE $player_post|athlete> at|from|out_of <org:ORG $school>
      - words: <org:ORG !$periodical_word> critic
      - words: <job:TITLE author|co-author|translator> of
      - words: <org:ORG $watched_body> analyst|expert|specialist|scholar|watcher
      - words: <job:TITLE $guest_post> at|on
      - graph: <org:ORG $distinction_body>
      - words: <_:ORG /Committee\son\s.*/> in the <org>  # what the committee looks into
      - words: <job:TITLE founder|co-founder|cofounder|author|co-author> with <org>
      - graph: <job:TITLE $sporting_post|player|footballer|scorer> -of|in-> <org:ORG $competition>
      - words: '<org> ...3 <job> :'  # a credit line, or a speaker in a headline
      - graph: <job:TITLE ambassador|envoy|representative|delegate> -of-> <_:COUNTRY|NATIONALITY>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.92
    examples:
      - text: Acme Corp. spokeswoman Ann Lee declined to comment.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park, a critic of Acme Corp., spoke.
        gives: nothing
      - text: Peru's U.N. ambassador, Bo Park, spoke.
        gives: nothing
      - text: Bo Park was appointed a Commander of the Order of the British Empire.
        gives: nothing
      - text: Bo Park is an influencer on Instagram.
        gives: nothing

  - id: title-at-unfamiliar-name
    like:
      - <who:PER> is a <job:TITLE $company_post> of|for|with <org:ORG>
      - <who:PER> is a <job:TITLE !$outsider> at <org:ORG>
    unless:
      - graph: <org:ORG!>
      - words: <job> of the? <_:DATE|NAME $award_period>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Ann Lee is an engineer at Zentara Challenge.
        gives: per:employee_or_member_of(Ann Lee, Zentara Challenge)
      - text: Ann Lee is an editor for Harbour Report.
        gives: per:employee_or_member_of(Ann Lee, Harbour Report)
      - text: Ann Lee is a Wagnerian singer.
        gives: nothing

  - id: member-of-organisation
    like:
      - <who:PER> is a $insider of|at|with|in|within|from <org:ORG !PLACE>
      - <who:PER> is a $unit_head|expert|specialist|volunteer for <org:ORG!>
      - <who:PER> is a member|Democrat|Republican on <org:ORG>
      - <who:PER> is an adviser|advisor|consultant|counsel|writer|editor|secretary|assistant|contributor to <org:ORG>
      - <who:PER> is active in <org:ORG!>
      - <who:PER> is a delegate|representative|deputy to <org:ORG $legislature>
      - <who:PER! NAME> is part|half of <org:ORG!>
      - <who:PER> was in <org:ORG army|navy|marines|corps|force|guard|band|choir|party>
      - <who:PER> belongs|defected to <org:ORG>
      - <who:PER>'s membership in|of <org:ORG>
      - <who:PER> pledged|swore allegiance to <org:ORG>
      - <org:ORG> consists of <who:PER! NAME>
      - <org:ORG>'s members|lineup|leadership include <who:PER! NAME>
      - <who:PER> rose through|in the ranks of <org:ORG>
    words: <org:ORG> ...6 band|duo|trio|quartet|group consisting of <who:PER+! NAME>
    unless:
      - words: [<org:ORG $legislature> candidate|nominee, vaccine|drug|product candidate, units|divisions|subsidiaries ...2 <who>]
      - words: as part of the? <org>
      - words: <org:ORG $watched_body> analyst|expert|specialist|scholar|watcher
      - graph: <org:ORG $distinction_body>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.87
    examples:
      - text: Bo Park is a member of the Dayton Choral Society.
        gives: per:employee_or_member_of(Bo Park, Dayton Choral Society)
      - text: Bo Park pledged allegiance to al-Qaida.
        gives: per:employee_or_member_of(Bo Park, al-Qaida)
      - text: Ann Lee was an adviser to the World Bank.
        gives: per:employee_or_member_of(Ann Lee, World Bank)
      - text: Bo Park belongs to the Dayton Choral Society.
        gives: per:employee_or_member_of(Bo Park, Dayton Choral Society)
      - text: Ann Lee is a volunteer for Harvest Relief Inc.
        gives: per:employee_or_member_of(Ann Lee, Harvest Relief Inc.)
      - text: Bo Park was in the Navy until his knee gave out.
        gives: per:employee_or_member_of(Bo Park, Navy)
      - text: The Dayton Choral Society's members include Ann Lee.
        gives: per:employee_or_member_of(Ann Lee, Dayton Choral Society)
      - text: Ann Lee rose through the ranks of the Communist Party.
        gives: per:employee_or_member_of(Ann Lee, Communist Party)
      - text: Bo Park was active in the Communist Party in the 1930s.
        gives: per:employee_or_member_of(Bo Park, Communist Party)
      - text: Bo Park's membership in the Communist Party cost him his job.
        gives: per:employee_or_member_of(Bo Park, Communist Party)
      - text: Sen. Ann Lee, the top Democrat on the Senate Finance Committee, objected.
        gives: per:employee_or_member_of(Ann Lee, Senate Finance Committee)
      - text: Iron Owl is a duo consisting of Ann Lee and Bo Park.
        gives:
          - per:employee_or_member_of(Ann Lee, Iron Owl)
          - per:employee_or_member_of(Bo Park, Iron Owl)
      - text: The Tolland String Quartet consists of Ann Lee and Bo Park.
        gives:
          - per:employee_or_member_of(Ann Lee, Tolland String Quartet)
          - per:employee_or_member_of(Bo Park, Tolland String Quartet)
      - text: Bo Park is an expert on Acme Corp.
        gives: nothing
      - text: Bo Park was a delegate to the Continental Congress.
        gives: per:employee_or_member_of(Bo Park, Continental Congress)
      - text: Ann Lee was part of the Dayton Choral Society.
        gives: per:employee_or_member_of(Ann Lee, Dayton Choral Society)
      - text: Senate candidate Bo Park spoke.
        gives: nothing

  - id: post-in-department-of
    like:
      - <who:PER> is a <job:TITLE !$outsider> of|at|for|with|in|on the $department of|at|for|with|within <org:ORG!>
      - <who:PER> is a $insider|part of|at|with|in|on|from the $department of|at|for|within <org:ORG!>
      - <who:PER> $run_verb|joined|left|quit the $department of|at|for <org:ORG!>
      - <who:PER> $run_verb <org:ORG!>'s $undertaking
      - <who:PER> is responsible for <org:ORG!>'s $undertaking|$department
      - <who:PER> worked|served|sat|spent|resigned|retired in|on|at|for|from the $department of|at|for <org:ORG!>
      - <who:PER> was elected|appointed|named|assigned to the $department of|at <org:ORG!>
      - <who:PER>'s appointment|election to the $department of <org:ORG!>
      - <who:PER> is on the board|staff|faculty|payroll|bench of|at|for <org:ORG!>
      - <who:PER> is on <org:ORG council|board|committee|commission|court|panel>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.82
    examples:
      - text: Ann Lee is a lecturer in the history department of Tolland University.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Ann Lee is on the Dayton City Council.
        gives: per:employee_or_member_of(Ann Lee, Dayton City Council)
      - text: Acme Corp. named Ann Lee to its board.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee works on the design team at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee is on the faculty of Tolland University.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Ann Lee, a member of Acme Corp.'s board, objected.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee runs the paint division of Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. announced the appointment of Ann Lee to its board of directors.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park is the author of a history of Acme Corp.
        gives: nothing
      - text: Ann Lee led Acme Corp.'s pricing strategy.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee is responsible for Acme Corp.'s marketing.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)

  - id: post-in-named-department-of
    like:
      - <who:PER> is a <job:TITLE !$outsider> of|at|in|with|for <part:ORG $department> of|at|in <org:ORG!>
      - <who:PER> is a $insider of|at|in <part:ORG $department> of|at <org:ORG!>
      - <who:PER> joined|leads|heads <part:ORG $department> of|at <org:ORG!>
      - <who:PER> worked|served in|at <part:ORG $department> of|at <org:ORG!>
    words: <who:PER> , $former_word? <_:TITLE+> ,|of the? <_:ORG! $state_body> [( <_:NAME> )] , <org:ORG! $state_body> ,|(|.|;
    gives: per:employee_or_member_of(who, org)
    confidence: 0.7
    examples:
      - text: Ann Lee is a fellow at Tolland University's Oakes Policy Center.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Ann Lee joined the Oakes Policy Center of Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee visited the Oakes Policy Center at Tolland University.
        gives: nothing
      - text: Ann Lee served in Tolland University's Oakes Policy Center.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Ann Lee, Auditor, Department of Labor, Office of Inspector General, spoke.
        gives: per:employee_or_member_of(Ann Lee, Office of Inspector General)

  - id: mayor-of-place
    like:
      - <who:PER> is the <job:TITLE $government_post> of <place:GPE!>
      - <who:PER> is a <job:TITLE> in|of|for|with the government|cabinet of <place:GPE!>
      - <who:PER> is the <job:TITLE $government_post> of <place:REGION county|parish>
      - <who:PER> is the <place:NATIONALITY> <job:TITLE $national_post>
      - <who:PER> is the <job:TITLE $civic_post> of <place:GPE!>
      - <who:PER! NAME> is the leader of <place:COUNTRY!>
      - <who:PER!> ruled|governed <place:COUNTRY|STATE!>
      - <who:PER> served|worked in|for the <place:NATIONALITY|COUNTRY> government|cabinet|administration
    words:
      - <job:TITLE $government_post> <who:PER> of the? <place:COUNTRY|STATE>
      - <job:TITLE mayor> <who:PER> of <place:CITY>
    unless:
      - words: <place:NATIONALITY> <_:NATIONALITY>  # a community: "the Bosnian Serb president"
      - words: <place:CITY|STATE> 's? ...2 <job:TITLE /(?i:federal).*/>  # serves there, for the nation
    gives: per:employee_or_member_of(who, place)
    confidence: 0.8
    examples:
      - text: Dayton Mayor Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Dayton)
      - text: President Ann Lee of Peru spoke.
        gives: per:employee_or_member_of(Ann Lee, Peru)
      - text: Tolland County prosecutor Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Tolland County)
      - text: Ann Lee was a minister in the Peru government.
        gives: per:employee_or_member_of(Ann Lee, Peru)
      - text: Bo Park is the ambassador to Peru.
        gives: nothing
      - text: They asked Mayor Ann Lee of Dayton.
        gives: per:employee_or_member_of(Ann Lee, Dayton)
      - text: Peru has a new budget, Peruvian Finance Minister Ann Lee said.
        gives: per:employee_or_member_of(Ann Lee, Peru)
      - text: Ann Lee, Dayton's city manager, spoke.
        gives: per:employee_or_member_of(Ann Lee, Dayton)
      - text: Bo Park, Peru's interim leader, spoke.
        gives: per:employee_or_member_of(Bo Park, Peru)
      - text: Bo Park ruled Peru for ten years.
        gives: per:employee_or_member_of(Bo Park, Peru)
      - text: Ann Lee worked for the Peruvian government before she left Peru.
        gives: per:employee_or_member_of(Ann Lee, Peru)

  - id: goalkeeper-of-place
    words: <team:GPE> 's? <_:NATIONALITY>? $sporting_post|boss ,? <who:PER>
    gives: per:employee_or_member_of(who, team)
    confidence: 0.75
    examples:
      - text: Peru goalkeeper Bo Park saved a penalty.
        gives: per:employee_or_member_of(Bo Park, Peru)
      - text: Lima dentist Bo Park spoke.
        gives: nothing

  - id: is-a-republican
    like:
      - <who:PER> is a <party:WORD $party_member>
      - <who:PER> is a <party:WORD $party_member> $elected_post|hopeful|contender
      - <who:PER> sought|won|lost|clinched the <party:WORD $party_member> nomination|primary
    words: <party:WORD $party_member> <who:PER!>
    unless:
      - words: a|an <_:WORD|NAME /(?-i:[A-Z]).*/> <party>  # another party
    gives: per:employee_or_member_of(who, party)
    confidence: 0.75
    examples:
      - text: Republican Gov. Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Republican)
      - text: Democrat Ann Lee won the race.
        gives: per:employee_or_member_of(Ann Lee, Democrat)
      - text: Ann Lee won the Democratic nomination in June.
        gives: per:employee_or_member_of(Ann Lee, Democratic)
      - text: Ann Lee beat a Republican.
        gives: nothing

  # With a capital and before one of these posts, an ideology is a party's name.
  - id: member-for-party
    like: <who:PER> is a <party:WORD IDEOLOGY /(?-i:[A-Z]).*/> mp|msp|mep|mla|councillor|backbencher|frontbencher|peer|whip
    gives: per:employee_or_member_of(who, party)
    confidence: 0.8
    examples:
      - text: They heckled Conservative MP Ann Lee.
        gives: per:employee_or_member_of(Ann Lee, Conservative)
      - text: They heckled Ann Lee, a conservative MP.
        gives: nothing

  - id: elected-to
    like:
      - <who:PER> was elected|appointed|named to <org:ORG>
      - <who:PER> won|holds|took|lost|kept|resigned a seat in|on <org:ORG>
      - <who:PER>'s term|seat|service in|on <org:ORG>
      - <who:PER> ran|stood|campaigned on the ticket|slate|list of <org:ORG>
      - <who:PER> represents <_:PLACE> in <org:ORG $legislature>
      - <who:PER>'s election|re-election to <org:ORG>
    unless: {graph: <org:ORG /.*Congresses/>}  # numbered sittings
    gives: per:employee_or_member_of(who, org)
    confidence: 0.87
    examples:
      - text: Ann Lee was elected to the Dayton City Council.
        gives: per:employee_or_member_of(Ann Lee, Dayton City Council)
      - text: Bo Park ran on the Green Party ticket.
        gives: per:employee_or_member_of(Bo Park, Green Party)
      - text: Ann Lee represents Ohio in the Senate.
        gives: per:employee_or_member_of(Ann Lee, Senate)
      - text: Bo Park won a seat in the Senate in 1992.
        gives: per:employee_or_member_of(Bo Park, Senate)
      - text: Ann Lee is in her third term in the Senate.
        gives: per:employee_or_member_of(Ann Lee, Senate)
      - text: Ann Lee is seeking a seat on the Dayton City Council.
        gives: nothing
      - text: They cheered Ann Lee's election to the Senate.
        gives: per:employee_or_member_of(Ann Lee, Senate)
