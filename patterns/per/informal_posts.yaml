# How blogs, forums and commentary say where someone works.
lexicons:
  loose_insider: [guy, gal, dude, asset, higher-up, bigwig, honcho, alum, mole, enforcer, henchman, loyalist, lifer]
  blogging_verb: [writes, wrote, has, reports, argues, points, notes, explains, asks, says, thinks, posted, blogs]
  private_body: [fund, firm, company, business, startup, start-up, consultancy, militia, army, brigade, gang, empire]

rules:
  - id: informally-of
    like:
      - <who:PER> is a $loose_insider of|at <org:ORG! !$school>
      - <org:ORG> poached|lured|snagged|nabbed|onboarded <who:PER!>
      - <who:PER> hosts|anchors|presents a show|program|programme|podcast on|for <org:ORG!>
      - <who:PER>'s service|days|time|years with <org:ORG!>
      - <who:PER!> freelances|blogs for <org:ORG>
      - <who:PER! NAME> is an expert|specialist|scholar at|with <org:ORG!>
    words:
      - <who:PER! NAME> over? at the? <org:ORG !$visited_body> $blogging_verb
      - ^ over at the? <org:ORG> , <who:PER! NAME> $blogging_verb
      - <who:PER! NAME> of <org:ORG> fame
      - <who:PER!> [, who | who] [has | have] joined me|us at <org:ORG! !$visited_body>
      - <who:PER! NAME> , then|formerly of the? <_:ORG> and now ( of|at|with the? | a|an ) <org:ORG>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.8
    examples:
      - text: Bo Park, a higher-up at Acme Corp., was rude.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Ann Lee joined us at Acme Corp. in May.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. poached Bo Park.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Ann Lee freelances for the Dayton Gazette.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)
      - text: Ann Lee hosts a podcast for Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park's years with Acme Corp. were happy.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Ann Lee over at the Dayton Gazette has the details.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)
      - text: Over at the Dayton Gazette, Ann Lee argues otherwise.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)
      - text: According to Dr. Bo Park, Peru expert at Tolland University, talks have failed.
        gives: per:employee_or_member_of(Bo Park, Tolland University)
      - text: Bo Park of Acme Corp. fame was there.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Bo Park, formerly of Acme Corp. and now at Bolt Inc., agreed.
        gives: per:employee_or_member_of(Bo Park, Bolt Inc.)
      - text: Ann Lee joined us at Mercy Hospital.
        gives: nothing

  - id: welcomed-aboard
    words: to welcome <who:PER+! NAME> [aboard | on board] to the? <org:ORG! !$visited_body !board> ( .|!|,|as|and | team|family|board )
    presupposes: true
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: We are thrilled to welcome Ann Lee to Acme Corp. as she starts.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: We are thrilled to welcome Ann Lee to Tolland University.
        gives: nothing

  - id: second-in-command
    like: <who:PER> is the second-in-command|number-two of|at|in <org:ORG!>
    graph: <who:PER> -is-> <rank:WORD /#|no\.?|number/> -of-> <org:ORG!>; <rank> -of-> /[123]|two|three/
    words: <who:PER> ,|is|was the /#|no\.?|number/ .? /[123]|two|three/ <_:NOUN>? of|at|in the? <org:ORG! !$competition>
    unless: {words: pick|seed|ranking|ranked|draft|list|chart|charts|$player_post}
    gives: org:top_members_employees(org, who)
    confidence: 0.8
    examples:
      - text: Bo Park, the second-in-command of the Justice Party, resigned.
        gives: org:top_members_employees(Justice Party, Bo Park)
      - text: Bo Park, Acme Corp.'s No. 2, resigned.
        gives: org:top_members_employees(Acme Corp., Bo Park)
      - text: Bo Park is the number two man at Acme Corp.
        gives: org:top_members_employees(Acme Corp., Bo Park)

  - id: her-own-firm
    words:
      - <who:PER! NAME> ( 's | and his|her ) <_:NOUN|ADJECTIVE>? $private_body ,? <org:ORG NAME>
      - <who:PER! NAME> 's <org:ORG! capital|management|partners|investments|ventures|army|brigade|brigades|militia>
    unless: {words: <who> 's former|old|law}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.7
    examples:
      - text: Bo Park and his hedge fund, Tolland Partners, lost money.
        gives: per:employee_or_member_of(Bo Park, Tolland Partners)
      - text: Bo Park's Tolland Capital lost money.
        gives: per:employee_or_member_of(Bo Park, Tolland Capital)

  - id: replaced-in-post
    words: as|for|named|appointed ...6 <title:TITLE> of|at|for the? <org:ORG!> ...4 , replacing|succeeding <who:PER! NAME>
    presupposes: true
    gives: ["per:title(who, title, at=org)", "per:employee_or_member_of(who, org)"]
    confidence: 0.85
    examples:
      - text: They nominated Ann Lee as treasurer of Acme Corp., replacing Bo Park.
        gives: ["per:title(Bo Park, treasurer)", "per:employee_or_member_of(Bo Park, Acme Corp.)"]
