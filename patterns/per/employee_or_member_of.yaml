lexicons:
  # People who belong to an organisation, besides those with a title.
  insider: [member, employee, official, staffer, staff, worker, veteran, leader, co-leader, head, chief, boss, expert,
    specialist, partner, associate, fellow, scholar, star, legend, great, volunteer, operative, insider, figure, hire,
    recruit, candidate, nominee, colleague, teammate, rookie, prospect, signing, stalwart, fighter, militant,
    pick, executive, democrat, republican, rebel, deputy, delegate, whistleblower, retiree, trustee, regent, backbencher, kingpin, exec, rep, intern]
  # Titles that do not make one part of the organisation.
  outsider: [investor, shareholder, student, biographer, customer, heir, heiress, donor, patient, informant, laureate,
    champion, medalist, winner]
  envoy: [ambassador, envoy, representative, delegate, observer]
  # Posts that are held in some organisation, so that an unfamiliar name beside one is that organisation.
  company_post: [spokesman, spokeswoman, spokesperson, executive, analyst, manager, founder, co-founder, chairman,
    chairwoman, director, engineer, employee, editor, reporter, correspondent, partner, driver, lawmaker, politician,
    frontman, guitarist, drummer, bassist, vocalist]
  # Parts of an organisation that people belong to or run.
  department: [department, division, unit, office, branch, bureau, board, staff, faculty, team, committee, subcommittee,
    commission, council, panel, program, programme, project, center, centre, institute, school, college, laboratory, lab,
    group, section, desk, arm, wing, chapter, subsidiary, business, operations, practice, plant, factory, store, campus,
    service, force, squad, mission, delegation, leadership, management, politburo, secretariat, cabinet, caucus, faction,
    party, union, agency, newspaper, magazine, network, band, club, side, firm, company, cartel, militia, movement,
    television, radio, system, family, gang, church, directorate, headquarters, station, affiliate, crew, regiment, battalion]
  government_post: [president, governor, mayor, minister, premier, chancellor, secretary, undersecretary, ambassador,
    senator, king, queen, emperor, sultan, emir, gov., sen., attorney general, surgeon general, district attorney,
    state attorney, prosecutor, envoy, diplomat, consul, spokesman, spokeswoman, spokesperson, councilman, councilwoman,
    councillor, councilor, alderman, sheriff, coroner, comptroller, treasurer, commissioner, dictator, ruler, negotiator]
  sporting_post: [coach, manager, captain, skipper, goalkeeper, keeper, goalie, goaltender, defender, midfielder,
    striker, forward, winger, playmaker, fullback, halfback, flanker, batsman, bowler, wicketkeeper, all-rounder,
    quarterback, linebacker, receiver, cornerback, running back, tight end, tackle, guard, pitcher, catcher, outfielder,
    infielder, shortstop, baseman, reliever, closer, defenseman, slugger]
  party_member: [Republican, Democrat, Democratic, Tory, Whig]
  # Before a title, these stand for the organisation under discussion: "company spokesman".
  own_body: [company, corporate, club, team, agency, bank, airline, university, party, hospital, museum, ministry]
  politician: [senator, sen., representative, rep., congressman, congresswoman, governor, gov., mayor, lawmaker,
    legislator, assemblyman, assemblywoman, president, speaker, whip, leader, candidate, nominee, politician, mp]

rules:
  - id: title-of-employer
    like: <who:PER> is a <job:TITLE !$outsider> of|at|for|with|in|on|from <org:ORG!>
    unless:
      - words: <job:TITLE $relation_title> of
      - words: <job> of the? <_:DATE|NAME year|month|week|season>
      - words: <job:TITLE lawyer|attorney !staff|senior|district> for
      - graph: <job:TITLE $envoy> -of-> <_:COUNTRY|NATIONALITY>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.9
    examples:
      - text: Acme Corp. spokeswoman Ann Lee declined to comment.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park, a critic of Acme Corp., spoke.
        gives: nothing
      - text: Peru's U.N. ambassador, Bo Park, spoke.
        gives: nothing

  - id: post-at-unfamiliar-name
    like:
      - <who:PER> is a <job:TITLE $company_post|$officer_post|$sporting_post> of|for|with <org:ORG>
      - <who:PER> is a <job:TITLE !$outsider> at <org:ORG>
    unless:
      - graph: <org:ORG!>
      - words: <job> of the? <_:DATE|NAME year|month|week|season>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Ann Lee is an engineer at Zentara.
        gives: per:employee_or_member_of(Ann Lee, Zentara)
      - text: Ann Lee is a Wagnerian singer.
        gives: nothing

  - id: member-of-organisation
    like: <who:PER> is a $insider of|at|with|in|from <org:ORG>
    graph:
      - <who:PER> -is-> member|democrat|republican -on-> <org:ORG>
      - <who:PER> -is-> adviser|advisor|consultant|counsel -to-> <org:ORG>
      - <who:PER> -is-> active -in-> <org:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.87
    examples:
      - text: Bo Park is a member of the Dayton Choral Society.
        gives: per:employee_or_member_of(Bo Park, Dayton Choral Society)
      - text: Bo Park is an expert on Acme Corp.
        gives: nothing

  - id: post-in-department
    graph:
      - <who:PER> -is-> <job:TITLE !$outsider> -of|at|for|with|in|on-> $department -of|at|for|with|within-> <org:ORG>
      - <who:PER> -is-> $insider -of|at|with|in|on-> $department -of|at|for|within-> <org:ORG>
      - <who:PER> -is-> <job:TITLE !$outsider> -of|for|in-> <field:NOUN !interview|meeting|talks|dispute|deal> -at|with-> <org:ORG>
      - <who:PER> -is-> director|head|chief|manager|president|chair -of-> <field:NOUN> -at|with|for-> <org:ORG>
      - <who:PER> <-subject- $run_verb -object-> $department -of|at|for-> <org:ORG>
      - <who:PER> <-subject- rose -through|in-> ranks -of-> <org:ORG>
      - <who:PER> <-subject- ran|stood|campaigned -on-> ticket|slate|list -of-> <org:ORG>
      - <who:PER> <-subject- worked|served|sat -in|on|at|for-> $department -of|at|for-> <org:ORG>
      - <who:PER> <-subject- joined|left|quit -object-> $department -of|at-> <org:ORG>
      - <who:PER> <-object- elected|appointed|named|assigned -to-> $department -of|at-> <org:ORG>
      - <who:PER> <-subject- resigned|retired|stepped_down -from-> $department -of|at-> <org:ORG>
      - <who:PER> -on-> board|staff|faculty|payroll -of|at|for-> <org:ORG>
      - <who:PER> <-subject- won|holds|took|lost|kept|resigned -object-> seat -in|on-> <org:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.82
    examples:
      - text: Ann Lee is a lecturer in the history department of Tolland University.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Bo Park sits on the board of Acme Corp.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Bo Park is the author of a history of Acme Corp.
        gives: nothing

  - id: post-in-named-department
    words: <who:PER> ...3 <job:TITLE !$outsider> of|at|in|with the? <part:ORG $department> at <org:ORG!>
    graph: <who:PER> -is-> <job:TITLE !$outsider> -of|at|in|with-> <part:ORG $department> -at|of-> <org:ORG!>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.7
    examples:
      - text: Ann Lee is a fellow at Tolland University's Oakes Policy Center.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Ann Lee visited the Oakes Policy Center at Tolland University.
        gives: nothing

  - id: post-in-government
    like: <who:PER> is the <job:TITLE $government_post> of <place:GPE!>
    graph: <who:PER> -is-> <job:TITLE> -in|of|for|with-> government|cabinet -of-> <place:GPE!>
    words: <job:TITLE $government_post> <who:PER> of the? <place:COUNTRY|STATE>
    gives: per:employee_or_member_of(who, place)
    confidence: 0.8
    examples:
      - text: Dayton Mayor Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Dayton)
      - text: Bo Park is the ambassador to Peru.
        gives: nothing

  - id: plays-for-town
    words: <team:GPE> 's? <job:TITLE $sporting_post> ,? <who:PER>
    gives: per:employee_or_member_of(who, team)
    confidence: 0.75
    examples:
      - text: Peru goalkeeper Bo Park saved a penalty.
        gives: per:employee_or_member_of(Bo Park, Peru)
      - text: Lima dentist Bo Park spoke.
        gives: nothing

  - id: party-politician
    words:
      - <party:WORD $party_member> <who:PER>
      - <who:PER> ,|is $article ...2 <party:WORD $party_member> ,|.|from|who
    graph:
      - <who:PER> -is-> <party:WORD $party_member>
      - <who:PER> -is-> $politician -of-> <party:WORD $party_member>
      - <who:PER> <-object- elected -as-> <party:WORD $party_member>
    gives: per:employee_or_member_of(who, party)
    confidence: 0.7
    examples:
      - text: Republican Gov. Ann Lee spoke.
        gives: per:employee_or_member_of(Ann Lee, Republican)
      - text: Ann Lee beat a Republican.
        gives: nothing

  - id: works-for
    graph:
      - <who:PER> <-object- laid_off|lured|hired|recruited|poached -from|at-> <org:ORG>
      - <who:PER> <-subject- represents -in-> <org:ORG senate|house|congress|parliament|assembly|legislature|council>
      - <who:PER> <-subject- pledged|swore -object-> allegiance -to-> <org:ORG>
    unless:
      - words: book|publishing|endorsement|sponsorship|licensing|film deal|contract
      - words: joined the? <org> in suing|opposing|calling|urging|condemning|criticizing|supporting|asking
    like:
      - <who:PER> worked|served|taught|lectured|interned|coached|volunteered|clerked|consulted|started at|for <org:ORG>
      - <who:PER> served|enlisted|sat in|on|with <org:ORG>
      - <who:PER> played|pitched|raced|drove|debuted|starred|signed|fought for <org:ORG>
      - <who:PER> signed|played with <org:ORG! !$school>
      - <who:PER> joined|rejoined|quit|captained|coached|managed|fronted <org:ORG>
      - <who:PER> resigned|retired|defected from <org:ORG>
      - <who:PER> stepped down from <org:ORG>
      - <who:PER> belongs|defected to <org:ORG>
      - <who:PER> was elected|appointed|named|traded|loaned|seconded|assigned|drafted|conscripted to|into <org:ORG>
      - <who:PER> was employed|affiliated at|with <org:ORG>
      - <who:PER> was fired|dismissed|sacked|discharged|ousted|expelled from <org:ORG !$school>
      - <org:ORG> hired|employed|fired|sacked|recruited|drafted|signed|appointed|promoted|suspended|waived|traded <who:PER!>
      - <org:ORG> laid off <who:PER>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Ann Lee, who joined Acme Corp. in 1990, spoke.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park was hired by Acme Corp.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Bo Park plans to join Acme Corp.
        gives: nothing

  - id: moved-between-employers
    graph:
      - <who:PER> <-subject- left -object-> <org:ORG! !$school|conference|summit|hospital|house|court|embassy|base|airport>
      - <who:PER> <-subject- came|returned -to|from-> <org:ORG! !$school|hospital|house|court>; came|returned -when-> <date:DATE>
      - <who:PER> <-subject- joined -from-> <org:ORG>
      - <who:PER> <-subject- moved|transferred|switched -to|from-> <org:ORG! !$school|hospital>
      - <who:PER> <-subject- wrote|reported|competed -for-> <org:ORG!>
      - <who:PER> <-subject- worked -in-> <org:ORG>
      - <who:PER> <-subject- led|guided|steered -object-> <org:ORG!>; led|guided|steered -to|with-> victory|win|title|championship|points|goals|final|playoffs
      - <who:PER> <-subject- sang|danced|toured -with-> <org:ORG>
      - <who:PER> <-subject- plays|sings -in-> <org:ORG band|orchestra|quartet|choir|ensemble|trio>
      - <who:PER!> <-object- acquired|benched|lured|reinstated|called_up -subject|from-> <org:ORG! !court>
      - <who:PER> <-object- selected|picked|chosen|taken -subject-> <org:ORG>; selected|picked|chosen|taken -in-> round|draft
      - <who:PER> <-with- parted -subject-> <org:ORG>
      - <who:PER> <-subject- broke|split -with|from-> <org:ORG party|movement|front>
      - <who:PER> <-subject- speaks -for-> <org:ORG!>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.7
    examples:
      - text: Ann Lee left Acme Corp. in 1990.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee left Tolland University without a degree.
        gives: nothing

  - id: does-work-for
    graph:
      - <who:PER> <-subject- covers|follows|tracks|manages|oversees|handles|analyzes|edits -for|at-> <org:ORG!>
      - <who:PER> <-subject- researches|specializes|practices -at|with-> <org:ORG!>
      - <who:PER> <-subject- scored|batted|homered -for-> <org:ORG>
      - <who:PER> <-subject- made|had|scored|hit|added -object-> appearances|debut|goals|points|starts|homers|runs|rebounds|yards -for-> <org:ORG>
      - <who:PER> -on-> loan -from|at|to-> <org:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.8
    examples:
      - text: Ann Lee covers politics for the Associated Press.
        gives: per:employee_or_member_of(Ann Lee, Associated Press)
      - text: Ann Lee is an analyst who covers Acme Corp.
        gives: nothing

  - id: career-at
    graph:
      - <who:PER> <-of- career|tenure|stint|job|years|season|employment|post|position|role|work|colleague|boss -at|with-> <org:ORG>
      - <who:PER> <-of- term|seat|service -in|on-> <org:ORG>
      - <who:PER> <-subject- spent|had|began|started|took|got|landed|held|accepted|found -object-> career|stint|job|post|position|role|internship -at|with|in-> <org:ORG>
      - <who:PER> <-subject- spent -object-> <time:DURATION>; spent -at|with|in-> <org:ORG !$school|hospital|prison|jail>
      - <who:PER> <-subject- signed|agreed -object|to-> contract|deal|extension -with-> <org:ORG>
      - <who:PER> <-of- resignation|retirement|departure|dismissal|ouster|firing -from-> <org:ORG>
      - <who:PER> <-of- membership -of|in-> <org:ORG>
      - <who:PER> <-of- employer|band|party|club|team|firm -is-> <org:ORG!>
      - <who:PER> <-subject- <verb:WORD> -after|during|following-> career|stint|spell|tenure -at|with-> <org:ORG>
    words:
      - <who:PER> ...3 been|was with|at the? <org:ORG !$school|hospital> for|since|from|until <_:DATE|DURATION>
      - <who:PER> ,? who? was then|now|formerly|previously with|at the? <org:ORG! !$school|hospital>
      - <who:PER> was with <org:ORG! $organisations/legal_suffixes>
      - while at <org:ORG! !$school|hospital> , <who:PER>
    unless:
      - words: book|publishing|endorsement|sponsorship|licensing|film deal|contract
    gives: per:employee_or_member_of(who, org)
    confidence: 0.8
    examples:
      - text: Ann Lee began her career at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park applied for a job at Acme Corp.
        gives: nothing

  - id: name-of-organisation
    words:
      - <who:PER!> ,? of|from the? <org:ORG!>
      - <who:PER!> , <_:AGE> , of the? <org:ORG!>
      - <who:PER!> ,? of|from the <_:WORD|PLACE> -? <_:WORD>? <org:ORG!>
      - <who:PER> 's <_:WORD>? <org:ORG party|democrats|union|front|movement|alliance>
      - <who:PER!> ( ex? -? <org:ORG!> )
      - <who:PER!> , formerly|late of|with the? <org:ORG!>
      - by|researcher|scientist <who:PER+!> at the? <org:ORG!>
      - <org:ORG!> 's|' <who:PER!>
      - <who:PER> ,? with|at the? <org:ORG> ,? said|says|told|wrote|notes
      - said|says|according_to <who:PER> ,? with|at the? <org:ORG>
    unless:
      - words: of the? <org> <_:NOUN !$organisation_noun|$department>
      - words: to|for|by <who> from
    gives: per:employee_or_member_of(who, org)
    confidence: 0.82
    examples:
      - text: Prices will fall, said Ann Lee of Acme Securities Inc.
        gives: per:employee_or_member_of(Ann Lee, Acme Securities Inc.)
      - text: Ann Lee spoke at Tolland University.
        gives: nothing

  - id: caption-or-signature
    words:
      - <who:PER> , the? <org:ORG> 's? <job:TITLE !$outsider> ,|.|;|)
      - <who:PER> , the? <org:ORG> 's? <job:TITLE !$outsider> $
      - <who:PER> , <job:TITLE> ,|- <_:WORD|NAME>? ,? <org:ORG!> ,|.|;
      - <who:PER> , <job:TITLE> ,|- <_:WORD|NAME>? ,? <org:ORG!> $
      - ^ <who:PER!> , <org:ORG!> ,? <_:PLACE>? $
    unless:
      - words: <job> , <_:PER>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.8
    examples:
      - text: "Contact: Ann Lee, Marketing Manager, Acme Corp."
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee, Acme Corp. and others were sued.
        gives: nothing

  - id: spokesman-in-same-sentence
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
      - ^ spokesman|spokeswoman|spokesperson <who:PER>
      - '"|,|said spokesman|spokeswoman|spokesperson <who:PER>'
      - <who:PER> , $article <_:TITLE> there ,|.
      - <who:PER> , $article $own_body <_:TITLE> ,|.
    unless:
      - words: <_:ORG!> ...30 <who>
    gives: per:employee_or_member_of(who, topic)
    confidence: 0.72
    examples:
      - text: Acme Corp. shut two mills. Company spokeswoman Ann Lee blamed prices.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. shut two mills. Police spokeswoman Ann Lee reported no trouble.
        gives: nothing
