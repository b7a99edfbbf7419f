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
  employment: [job, career, tenure, stint, spell, season, employment, post, position, role, internship]
  # Players play in these, and work for a club.
  competition: [league, liga, serie, ligue, bundesliga, premiership, nfl, nba, nhl, mlb, afl]
  litigant: [appellant, appellee, petitioner, respondent, plaintiff, defendant, amicus, plaintiff-appellant,
    defendant-appellant, plaintiff-appellee, defendant-appellee, defendant-respondent, plaintiff-respondent]
  sporting_feat: [appearances, debut, goals, points, starts, homers, runs, rebounds, yards, touchdowns, wickets]

rules:
  - id: title-of-employer
    like: <who:PER> is a <job:TITLE> of|at|for|with|in|on|from <org:ORG!>
    unless:
      - graph: <job:NOUN $outsider>
      - words: <job:TITLE $relation_title /\w+/> of
      - words: <job> of the? <_:DATE|NAME $award_period>
      - words: <job:TITLE lawyer|attorney !staff|senior|district> for
      - words: <job:TITLE $player_post> at|from|out_of <org:ORG $school>
      - words: <org:ORG !$periodical_word> critic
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
      - text: Ann Lee is a Wagnerian singer.
        gives: nothing

  - id: member-of-organisation
    like:
      - <who:PER> is a $insider of|at|with|in|from <org:ORG !PLACE>
      - <who:PER> is a $unit_head|expert|specialist|volunteer for <org:ORG!>
      - <who:PER> is a member|Democrat|Republican on <org:ORG>
      - <who:PER> is an adviser|advisor|consultant|counsel|writer|editor|secretary|assistant to <org:ORG>
      - <who:PER> is active in <org:ORG!>
      - <who:PER> was in <org:ORG army|navy|marines|corps|force|guard|band|choir|party>
      - <who:PER> belongs|defected to <org:ORG>
      - <who:PER>'s membership in|of <org:ORG>
      - <who:PER> pledged|swore allegiance to <org:ORG>
      - <org:ORG> consists of <who:PER! NAME>
      - <org:ORG>'s members|lineup|leadership include <who:PER! NAME>
      - <org:ORG> is a band|duo|trio|quartet|group consisting of <who:PER! NAME>
      - <who:PER> rose through|in the ranks of <org:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.87
    examples:
      - text: Bo Park is a member of the Dayton Choral Society.
        gives: per:employee_or_member_of(Bo Park, Dayton Choral Society)
      - text: Bo Park is an expert on Acme Corp.
        gives: nothing

  - id: post-in-department-of
    like:
      - <who:PER> is a <job:TITLE !$outsider> of|at|for|with|in|on the $department of|at|for|with|within <org:ORG!>
      - <who:PER> is a $insider of|at|with|in|on the $department of|at|for|within <org:ORG!>
      - <who:PER> $run_verb|joined|left|quit the $department of|at|for <org:ORG!>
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
      - text: Bo Park is the author of a history of Acme Corp.
        gives: nothing

  - id: post-in-named-department-of
    like:
      - <who:PER> is a <job:TITLE !$outsider> of|at|in|with <part:ORG $department> of|at|in <org:ORG!>
      - <who:PER> is a $insider of|at|in <part:ORG $department> of|at <org:ORG!>
      - <who:PER> joined|leads|heads <part:ORG $department> of|at <org:ORG!>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.7
    examples:
      - text: Ann Lee is a fellow at Tolland University's Oakes Policy Center.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Ann Lee visited the Oakes Policy Center at Tolland University.
        gives: nothing

  - id: mayor-of-place
    like:
      - <who:PER> is the <job:TITLE $government_post> of <place:GPE!>
      - <who:PER> is a <job:TITLE> in|of|for|with the government|cabinet of <place:GPE!>
      - <who:PER> is the <job:TITLE $government_post> of <place:REGION county|parish>
    words: <job:TITLE $government_post> <who:PER> of the? <place:COUNTRY|STATE>
    gives: per:employee_or_member_of(who, place)
    confidence: 0.8
    examples:
      - text: Dayton Mayor Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Dayton)
      - text: Bo Park is the ambassador to Peru.
        gives: nothing

  - id: goalkeeper-of-place
    words: <team:GPE> 's? <_:NATIONALITY>? $sporting_post ,? <who:PER>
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
      - words: a|an <_:WORD|NAME /[A-Z].*/> <party>  # another party
    gives: per:employee_or_member_of(who, party)
    confidence: 0.75
    examples:
      - text: Republican Gov. Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Republican)
      - text: Ann Lee beat a Republican.
        gives: nothing

  - id: elected-to
    like:
      - <who:PER> was elected|appointed|named to <org:ORG>
      - <who:PER> won|holds|took|lost|kept|resigned a seat in|on <org:ORG>
      - <who:PER>'s term|seat|service in|on <org:ORG>
      - <who:PER> ran|stood|campaigned on the ticket|slate|list of <org:ORG>
      - <who:PER> represents <_:PLACE> in <org:ORG $legislature>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.87
    examples:
      - text: Ann Lee was elected to the Dayton City Council.
        gives: per:employee_or_member_of(Ann Lee, Dayton City Council)
      - text: Ann Lee is seeking a seat on the Dayton City Council.
        gives: nothing

  - id: works-for
    like:
      - <who:PER> worked|served|taught|lectured|interned|volunteered|clerked|consulted at|for <org:ORG>
      - <who:PER> served|worked as a <job:NOUN !$outsider> at|with|for <org:ORG!>
      - <who:PER> taught in <org:ORG $school>
      - <who:PER> served|enlisted|sat in|on|with <org:ORG !jail|prison|penitentiary>
      - <who:PER> joined|rejoined|quit <org:ORG !PER>
      - <who:PER> practiced|practised at|with <org:ORG>
      - <who:PER> entered <org:ORG army|navy|marines|corps|force|guard>
      - <who:PER> resigned|retired|defected from <org:ORG>
      - <who:PER> stepped down from <org:ORG>
      - <who:PER> was employed|affiliated at|with <org:ORG>
      - <who:PER> was seconded|assigned|drafted|conscripted|recruited|commissioned to|into|in <org:ORG>
    unless:
      - words: joined the? <org> in $joint_action
    gives: per:employee_or_member_of(who, org)
    confidence: 0.88
    examples:
      - text: Ann Lee, who joined Acme Corp. in 1990, spoke.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park plans to join Acme Corp.
        gives: nothing

  - id: hired-or-fired-by
    like:
      - <org:ORG> hired|employed|fired|sacked|recruited|appointed|promoted|suspended|reinstated|lured <who:PER!>
      - <org:ORG> laid off <who:PER!>
      - <org:ORG!> named|elected <who:PER!> as <_:TITLE>
      - <org:ORG> parted ways with <who:PER!>
      - <who:PER> was fired|dismissed|sacked|discharged|ousted|expelled|hired|lured from <org:ORG !$school>
      - <who:PER> was laid off from|at <org:ORG>
      - <who:PER> was promoted at <org:ORG!>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Bo Park was hired by Acme Corp.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Bo Park was expelled from Tolland College.
        gives: nothing

  - id: plays-for
    like:
      - <who:PER!> played|pitched|raced|drove|debuted|starred|signed|scored|batted|coached|fought for <org:ORG>
      - <who:PER> signed|played|sang|danced|toured with <org:ORG! !$school>
      - <who:PER> plays|sings in <org:ORG band|orchestra|quartet|choir|ensemble|trio>
      - <who:PER> captained|coached|managed|fronted <org:ORG>
      - <who:PER> was traded|loaned to <org:ORG>
      - <who:PER> is on loan from|at|to <org:ORG>
      - <org:ORG> drafted|signed|waived|traded|benched <who:PER!>
      - <org:ORG> called up <who:PER!>
      - <org:ORG> selected|picked|chose <who:PER> in the round|draft
      - <who:PER!> was acquired from <org:ORG!>
      - <org:ORG!> acquired <who:PER!> from <_:ORG>
      - <who:PER> made|had|hit|added|scored|rushed $sporting_feat for <org:ORG>
      - <who:PER> agreed to? a contract|deal|extension with <org:ORG>
    words: <who:PER> ...2 led|guided|steered the? <org:ORG!> to|with ...4 victory|win|title|championship|points|goals
    unless:
      - graph: played -object-> role|part
      - words: book|publishing|endorsement|sponsorship|licensing|film
    gives: per:employee_or_member_of(who, org)
    confidence: 0.82
    examples:
      - text: Bo Park played six seasons with the Dayton Athletic Club.
        gives: per:employee_or_member_of(Bo Park, Dayton Athletic Club)
      - text: Bo Park played against the Dayton Athletic Club.
        gives: nothing

  - id: does-work-for
    like:
      - <who:PER> works|covers|follows|tracks|manages|oversees|handles|analyzes|edits|leads|directs|heads|runs for|at <org:ORG!>
      - <who:PER> specializes|researches at|with <org:ORG!>
      - <who:PER!> worked|developed|invented|designed|created at <org:ORG!>
      - <who:PER!> is at <org:ORG! university|institute|laboratory|labs>
      - <who:PER> is responsible|second-in-command at <org:ORG!>
      - <who:PER> reported|wrote|speaks for <org:ORG!>
      - <who:PER> worked in <org:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.75
    examples:
      - text: Ann Lee covers politics for the Associated Press.
        gives: per:employee_or_member_of(Ann Lee, Associated Press)
      - text: Ann Lee is an analyst who covers Acme Corp.
        gives: nothing

  - id: founded-so-belonged-to
    like: <who:PER> founded|cofounded|formed|started <org:ORG!>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.65
    examples:
      - text: Ann Lee co-founded Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee formed an alliance with Acme Corp.
        gives: nothing

  - id: left-or-moved-to
    like:
      - <who:PER> left <org:ORG! !$visited_body>
      - <who:PER> moved|transferred|switched to|from <org:ORG! !$visited_body>
      - <who:PER> came|returned to|from <org:ORG! !$visited_body> in <date:DATE>
      - <who:PER> broke|split with|from <org:ORG party|movement|front>
      - <who:PER> comes to <org:ORG! !$visited_body> from <_:ORG>
      - <who:PER> joined|comes from <org:ORG! !$visited_body>
    unless: {words: joined <_:PER!> from}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.7
    examples:
      - text: Ann Lee left Acme Corp. in 1990.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee left Tolland University without a degree.
        gives: nothing

  - id: career-at
    like:
      - <who:PER>'s $employment|years|work|colleague|boss at|with <org:ORG!>
      - <who:PER> had|began|started|spent|took|got|landed|held|accepted|found|assumed a $employment at|with|in|within <org:ORG!>
      - <who:PER> served|worked in a $employment at|with|within|across <org:ORG!>
      - <who:PER> has|brings|gained experience at|with <org:ORG!>
      - <who:PER>'s employers|appointments|$employment include <org:ORG!>
      - <who:PER> spent <time:DURATION> at|with|in <org:ORG! !$visited_body>
      - <who:PER>'s resignation|retirement|departure|dismissal|ouster|firing from <org:ORG!>
      - <who:PER>'s employer|band|party|club|team|firm is <org:ORG!>
      - <who:PER> was with <org:ORG! $organisations/legal_suffixes>
      - <who:PER>'s $employment|experience includes a $employment at|with <org:ORG!>
      - <who:PER> brings <_:DURATION> at|with <org:ORG!>
    words:
      - after|during|following ...3 $employment at|with the? <org:ORG!> , <who:PER>
      - <who:PER> ...3 after <_:NUMBER|DURATION> seasons? at|with the? <org:ORG! !$visited_body>
      - while at <org:ORG! !$visited_body> , <who:PER>
      - ^ at|before|prior_to <org:ORG! !$visited_body> , <who:PER> ...2 served|held|worked|led|oversaw|spent|was
      - <who:PER> ...2 was then|now|formerly|previously with|at the? <org:ORG! !$visited_body>
    unless:
      - graph: role -in-> <org>
      - words: time|years|days at the? <org:ORG $school>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.82
    examples:
      - text: Ann Lee began her career at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park applied for a job at Acme Corp.
        gives: nothing

  - id: name-of-organisation
    words:
      - <who:PER+!> ,? formerly|then? of|from the? <org:ORG!>
      - <who:PER!> ( ex? -? <org:ORG!> )
      - <org:ORG!> 's|' <who:PER!>
      - <who:PER> 's <_:WORD>? <org:ORG party|democrats|union|front|movement|alliance>
      - <who:PER> ,? with|at the? <org:ORG> ,? said|told|wrote|notes
      - ^ <who:PER!> ,? with the <org:ORG!>
      - said|according_to ...1 <who:PER+!> ,? with|at the? <org:ORG!>
    unless:
      - words: of the? <org> <_:NOUN !$organisation_noun|$department>
      - words: to|for|by <who> from
    gives: per:employee_or_member_of(who, org)
    confidence: 0.87
    examples:
      - text: Prices will fall, said Ann Lee of Acme Securities Inc.
        gives: per:employee_or_member_of(Ann Lee, Acme Securities Inc.)
      - text: Ann Lee spoke at Tolland University.
        gives: nothing

  - id: name-of-described-organisation
    like: <who:PER! NAME> of <org:ORG! NAME>
    when: {words: "<who> ,? of the ...5 <org>"}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Prices will fall, said Ann Lee of the Boston brokerage Acme Securities Inc.
        gives: per:employee_or_member_of(Ann Lee, Acme Securities Inc.)
      - text: They told Ann Lee of the plan to buy Acme Corp.
        gives: nothing

  - id: caption-or-signature
    words:
      - <job:TITLE> <who:PER> , <org:ORG! $state_body> ,|;|.
      - ^ by? <who:PER!> , <org:ORG!> ,? <_:PLACE>? $
      - ^ <org:ORG!> writers|reporters|correspondents <who:PER+>
      - <who:PER> , <job:TITLE> ,|- <_:WORD|NAME> , <org:ORG!> ,|.|;
    unless:
      - words: <job> , <_:PER!>
      - words: <org:ORG $function> , <_:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.8
    examples:
      - text: Ann Lee, Acme Corp., Dayton
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee, Acme Corp. and others were sued.
        gives: nothing

  # A court's opinion opens with each side's lawyers and their firms.
  - id: counsel-of-record
    words:
      - <who:PER+> ( <org:ORG> ,|)
      - <org:ORG> ,? <_:PLACE>? ,|( by <who:PER+>
      - ^ <org:ORG!> , <who:PER+!>
    when: {words: for|on the? $litigant|brief}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Ann Lee (Oakes & Tolland LLP), for appellant.
        gives: per:employee_or_member_of(Ann Lee, Oakes & Tolland LLP)
      - text: Oakes & Tolland LLP, Dayton, by Ann Lee, for the defendant.
        gives: per:employee_or_member_of(Ann Lee, Oakes & Tolland LLP)
      - text: Oakes & Tolland LLP, Ann Lee, Bo Park, for respondents.
        gives: ["per:employee_or_member_of(Ann Lee, Oakes & Tolland LLP)", "per:employee_or_member_of(Bo Park, Oakes & Tolland LLP)"]
      - text: The suit was brought against Acme Corp., by Ann Lee.
        gives: nothing

  - id: news-of-organisation-spokesman-said
    words: ^ the? <org:ORG!> ...40 ,|but spokesman|spokeswoman|spokesperson <who:PER> said|told|declined|confirmed
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Acme Corp. closed two mills, spokeswoman Ann Lee said.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. closed two mills, police spokeswoman Ann Lee said.
        gives: nothing

  - id: employee-in-story
    words:
      - $own_body <_:TITLE> ,? <who:PER>
      - <who:PER> , $article $own_body <_:TITLE> ,|.
      - <who:PER> , $article <_:TITLE> there ,|.
      - ^ spokesman|spokeswoman|spokesperson <who:PER>
      - ',|said spokesman|spokeswoman|spokesperson <who:PER>'
    unless:
      - words: <_:ORG!> ...30 <who>
      - words: <_:NATIONALITY|PLACE> ...1 $own_body
      - words: <who> of
    gives: per:employee_or_member_of(who, topic)
    confidence: 0.65
    examples:
      - text: Acme Corp. shut two mills. Company spokeswoman Ann Lee blamed prices.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. shut two mills. Police spokeswoman Ann Lee reported no trouble.
        gives: nothing

  # Years passed at an organisation are years of work, whatever the verb.
  - id: years-at
    words:
      - <who:PER> ...6 <_:DURATION years|decades> at|with the? <org:ORG! !$visited_body>
      - <who:PER> ...6 at|with the? <org:ORG! !$visited_body> for|from|since|between|until ...2 <_:DURATION|DATE>
    unless: {words: <who> ...6 deal|contract|talks|dispute|battle|fight|feud|odds|account|customer|shopped|banked|stayed}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.68
    examples:
      - text: Ann Lee lasted three years at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee has banked with Acme Corp. for ten years.
        gives: nothing
