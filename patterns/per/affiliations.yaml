# Employers shown only by what stands beside a name, or by what the story is about.
lexicons:
  party_standing: [ruling, governing, opposition, conservative, liberal, centrist, leftist, left-wing, right-wing, far-right,
    far-left, center-left, center-right, centre-left, centre-right, populist, nationalist, socialist, secular, islamist,
    moderate, pro-business, pro-kurdish, environmentalist, eurosceptic, euroskeptic, banned, outlawed]
  enforcing_post: [agent, agent in charge, inspector, attorney, attorney general, detective, sergeant, sgt., lt., lieutenant,
    captain, capt., officer, trooper, investigator]
  reviewing_verb: [wrote, praised, called, described, gave, rated, panned, criticized, criticised, lauded, hailed, deemed,
    opined, remarked, commended, reviewed, felt, noted, observed, reported]

rules:
  - id: name-of-organisation
    like: <who:PER!> leads <org:ORG!> analysts|economists|strategists|researchers|scientists
    words:
      - <who:PER+!> [, <_:AGE>] ,? formerly|then|both|all|also? of|from the? <org:ORG!>
      - <who:PER!> ( ex? -? <org:ORG!> )
      - <org:ORG!> 's|' very? own? <who:PER!>
      - <who:PER! NAME> ,? of|from the $party_standing $party_standing? <org:ORG!>
      - <who:PER> 's $party_standing? <_:WORD>? <org:ORG party|democrats|union|front|movement|alliance|brotherhood|league|conservatives|socialists|liberals>
      - <who:PER> 's $party_standing? $party_standing? <org:ORG> party|movement|militia|faction|conservatives
      - <who:PER his|her> own? <_:WORD>? <org:ORG! party|democrats>
      - <who:PER his|her> own? $party_standing? <org:ORG!> party
      - <who:PER> ,? with|at the? <org:ORG> ,? said|told|wrote|notes
      - ^ <who:PER!> ,? with the <org:ORG!>
      - <who:PER!> (over at | , who is|'s at | and his|her? colleagues|team|co-workers|co-authors at|from|of) the? <org:ORG!>
      - ^ over at the? <org:ORG!> ,? <who:PER! NAME>
      - ^ <who:PER! NAME> at the? <org:ORG!> has|wrote|says|thinks|found|argues
      - <org:ORG! court> bench (of | comprising | led by | headed by) <_:TITLE> <who:PER!>
      - said|according_to ...1 <who:PER+!> ,? with|at the? <org:ORG!>
    unless:
      - words: of the? <org> <_:NOUN !$organisation_noun|$department>
      - words: to|for|by <who> from
      - words: <_:TITLE> [of <_:NAME>] , <who> , <_:PER!>  # the name goes with the title
    gives: per:employee_or_member_of(who, org)
    confidence: 0.87
    examples:
      - text: Prices will fall, said Ann Lee of Acme Securities Inc.
        gives: per:employee_or_member_of(Ann Lee, Acme Securities Inc.)
      - text: Bo Park's Velora faction split.
        gives: per:employee_or_member_of(Bo Park, Velora)
      - text: Bo Park of the centrist Justice Party objected.
        gives: per:employee_or_member_of(Bo Park, Justice Party)
      - text: Ann Lee was jeered by her own ruling ANC party.
        gives: per:employee_or_member_of(Ann Lee, ANC)
      - text: CNN's Ann Lee reported from Cairo.
        gives: per:employee_or_member_of(Ann Lee, CNN)
      - text: Bo Park's Justice Party won 40 seats.
        gives: per:employee_or_member_of(Bo Park, Justice Party)
      - text: Prices will fall, Ann Lee at Bolt Securities Inc. said.
        gives: per:employee_or_member_of(Ann Lee, Bolt Securities Inc.)
      - text: Ann Lee with the Oakes Institute expects prices to fall.
        gives: per:employee_or_member_of(Ann Lee, Oakes Institute)
      - text: The panel included Ann Lee (Tolland University) and others.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: It is too early, said analyst Ann Lee at Bolt Securities Inc.
        gives: per:employee_or_member_of(Ann Lee, Bolt Securities Inc.)
      - text: Ann Lee spoke at Tolland University.
        gives: nothing
      - text: Ann Lee lost control of her centrist Justice Party.
        gives: per:employee_or_member_of(Ann Lee, Justice Party)
      - text: Ann Lee and her colleagues at Tolland University found the gene.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Over at Acme Corp., Ann Lee is hiring.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee at Acme Corp. has a good post on this.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Securities Inc. analysts led by Ann Lee expect a cut.
        gives: per:employee_or_member_of(Ann Lee, Acme Securities Inc.)
      - text: A High Court bench headed by Justice Ann Lee heard the case.
        gives: per:employee_or_member_of(Ann Lee, High Court)

  - id: name-of-described-organisation
    words:
      - <who:PER+! NAME> ,? of|from the? [<_:PLACE> - based] <_:NOUN|ADJECTIVE|NAME|NATIONALITY>? <_:NOUN|ADJECTIVE>? <_:NOUN>? $organisation_noun <org:ORG NAME>
      - <who:PER+! NAME> ,? of|from the? (<_:PLACE> - based | <_:PLACE> 's | $standing_modifier) <org:ORG! NAME>
    unless: {words: to|for|by <who> from}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Prices will fall, said Ann Lee of the Boston brokerage Acme Securities Inc.
        gives: per:employee_or_member_of(Ann Lee, Acme Securities Inc.)
      - text: They told Ann Lee of the plan to buy Acme Corp.
        gives: nothing
      - text: Ann Lee of the Lima-based Oakes Institute agreed.
        gives: per:employee_or_member_of(Ann Lee, Oakes Institute)

  # The roll of officials in a prosecutor's announcement.
  - id: official-with-agency
    words:
      - <_:TITLE $enforcing_post> <who:PER!> with|for the? <org:ORG! $state_body|division|section|office>
      - <_:TITLE $enforcing_post> <who:PER!> of|with|for the? <_:ORG!> 's <org:ORG $department>
      - (and | <_:PER> ,) the? <org:ORG! $state_body> , [<_:ORG!> ,] <_:TITLE $enforcing_post> <who:PER!>
      - (and | <_:PER> ,) the? <_:ORG! $state_body> , <org:ORG! $state_body> , <_:TITLE $enforcing_post> <who:PER!>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: It was announced by Special Agent Ann Lee with the Department of Labor.
        gives: per:employee_or_member_of(Ann Lee, Department of Labor)
      - text: It was announced by Assistant Attorney General Ann Lee for the Justice Department's Tax Division.
        gives: ["per:employee_or_member_of(Ann Lee, Justice Department)", "per:employee_or_member_of(Ann Lee, Tax Division)"]
      - text: It was announced by Bo Park and Department of Labor, Office of Inspector General, Special Agent Ann Lee.
        gives:
          - per:employee_or_member_of(Ann Lee, Department of Labor)
          - per:employee_or_member_of(Ann Lee, Office of Inspector General)
      - text: They thanked Mayor Ann Lee for the Parks Department.
        gives: nothing

  # A review or a byline shows an unfamiliar name to be a periodical's.
  - id: writes-for
    like:
      - <who:PER! NAME> reported in <org:ORG! $periodical_word>
      - an <org:ORG!> story|report|review by <who:PER! NAME>
    words:
      - <who:PER! NAME> of|from|for|at <org:ORG !PLACE> also? $reviewing_verb
      - <org:ORG !PLACE> 's? film|music|television|theater|theatre|art|book? critic|reviewer <who:PER! NAME> $reviewing_verb|said
      - writing|reviewing ...2 for the? <org:ORG !PLACE> , <who:PER! NAME>
      - ^ by <who:PER! NAME> , <org:ORG !PLACE> $
    gives: per:employee_or_member_of(who, org)
    confidence: 0.93
    examples:
      - text: Ann Lee of Morning Tide praised the film.
        gives: per:employee_or_member_of(Ann Lee, Morning Tide)
      - text: The Morning Tide critic Ann Lee panned the film.
        gives: per:employee_or_member_of(Ann Lee, Morning Tide)
      - text: Writing for the Dayton Gazette, Ann Lee was kinder.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)
      - text: By Ann Lee, Reuters
        gives: per:employee_or_member_of(Ann Lee, Reuters)
      - text: Ann Lee of Dayton praised the film.
        gives: nothing
      - text: A Dayton Gazette story by Ann Lee says so.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)
      - text: As Ann Lee reports in the Dayton Gazette, prices fell.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)

  # Outside lawyers have no such rank.
  - id: own-counsel-of
    like: <who:PER> represented <org:ORG!>
    when: {graph: <who> -is-> <post:TITLE counsel /.+\s.+/>}
    unless: {graph: <post> -of|at|with-> <_:NAME>}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Acme Corp. was represented by Associate Counsel Ann Lee.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Attorney Ann Lee represented Acme Corp.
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
      - text: Ann Lee, manager, pensions, Acme Corp., spoke.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: They thanked Special Agent Ann Lee, Justice Department, and others.
        gives: per:employee_or_member_of(Ann Lee, Justice Department)
      - text: Dayton Gazette writers Ann Lee in Lima and Bo Park in Quito helped with this story.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)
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

  - id: employee-in-story
    like: <who:PER> is a <post:UNPLACED>
    gives: per:employee_or_member_of(who, employer)
    confidence: 0.8
    examples:
      - text: Acme Corp. shut two mills. Company spokeswoman Ann Lee blamed prices.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. closed two mills, spokeswoman Ann Lee said.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. closed two mills. "Prices are low," spokeswoman Ann Lee said.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. closed two mills. Ann Lee, a company spokeswoman, blamed prices.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. shut two mills. Police spokeswoman Ann Lee reported no trouble.
        gives: nothing

  - id: post-there
    words: <who:PER> , $article <_:TITLE> there ,|.
    unless: {words: <_:ORG!> ...30 <who>}
    gives: per:employee_or_member_of(who, topic)
    confidence: 0.65
    examples:
      - text: The Oakes Institute opposes the bill. Ann Lee, a senior fellow there, called it wasteful.
        gives: per:employee_or_member_of(Ann Lee, Oakes Institute)
