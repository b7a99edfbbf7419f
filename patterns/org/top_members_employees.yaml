lexicons:
  run_verb: [heads, leads, runs, chairs, directs, commands, manages, oversees, helms]
  electorate: [board, directors, shareholders, members, delegates, trustees, regents]
  change_of_post: [appointment, promotion, election, hiring, resignation, retirement, departure, dismissal]

rules:
  - id: top-post-of
    like:
      - <who:PER> is the <post:NOUN $top_post !DEPARTMENTAL> of|at|for|with <org:ORG>
      - <who:PER> is the <post:TITLE chief officer> of|at|for|with <org:ORG>
      - <who:PER> is the <post:TITLE secretary !DEPARTMENTAL|press|private|assistant|social> of <org:ORG>
      - <who:PER> is the top|highest-ranking <post:NOUN executive|official|officer> at|of|in <org:ORG>
      - <who:PER> is the <post:TITLE /editor/> of <org:ORG>
      - <who:PER> holds a <post:NOUN directorship> at|with|in <org:ORG>
      - <who:PER> is the <post:TITLE $officer_post !DEPARTMENTAL> in <org:ORG! !$department>
    unless:
      - graph: <org> <-at|for|with- <post:NOUN $unit_head !vice> -of-> <part:ORG|NOUN $department !board>
      - words: <post:NOUN speaker> at|for
      - words: a|an ...1 <org> <post:NOUN commander|leader|chief>  # one of many
      - words: <post> , <_:ORG $department> , [<_:ORG> ,] <org>  # the bodies above the one that is led
      - words: <org> 's? <_:PLACE|REGIONAL> <post:TITLE /editor/>  # of one region's news
      - words: <org> Democratic|Republican|GOP|minority|opposition <post:NOUN leader>  # of one side of a chamber
      - graph: <org:ORG COUNTRY|STATE|$distinction_body>
      - words: ['/ <org> <post> :', / <org> /]  # one of several credits, and then a byline
      - words: <post> of <org:GPE!>
        graph: <post:TITLE governor>
      - words: <post> of the? <_:DATE|NAME|NOUN $award_period>
      - words: a <post:NOUN director|superintendent|administrator|leader|commander|principal> at|with
        graph: <post:TITLE !independent|outside|non-executive>
    gives: org:top_members_employees(org, who)
    confidence: 0.92
    examples:
      - text: Ann Lee was named president and chief executive of Acme Corp.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee is Chief Revenue Officer at Acme Corp., and Bo Park is the secretary of the Ohio Nurses Association.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - org:top_members_employees(Ohio Nurses Association, Bo Park)
      - text: Bo Park is the top executive at Acme Corp., and Ann Lee is editor of the Dayton Gazette.
        gives: ["org:top_members_employees(Acme Corp., Bo Park)", "org:top_members_employees(Dayton Gazette, Ann Lee)"]
      - text: Ann Lee holds directorships at Acme Corp. and Bolt Inc.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - org:top_members_employees(Bolt Inc., Ann Lee)
      - text: Acme Corp. spokesman Bo Park spoke.
        gives: nothing
      - text: Bo Park is director of research at Acme Corp.
        gives: nothing
      - text: Ann Lee has been chief financial officer in firms such as Acme Corp.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Bo Park, a Taliban commander, was killed.
        gives: nothing
      - text: Ann Lee, Asia director at Acme Corp., agreed.
        gives: nothing

  - id: officer-in-charge-of-part
    words: <post:TITLE $top_post !DEPARTMENTAL> (in charge of | responsible for) the? <org:ORG> 's
    when: {graph: <who:PER> -is-> <post>}
    unless: {graph: <post> -of|at|for|with-> <_:ORG NAME>}
    gives: org:top_members_employees(org, who)
    confidence: 0.85
    examples:
      - text: Ann Lee is executive vice president in charge of Acme Corp.'s trust business.
        gives: org:top_members_employees(Acme Corp., Ann Lee)

  - id: succeeded-in-top-post
    like: <next:PER>, the $top_post of <org:ORG!>, succeeds|replaces <who:PER>
    when:
      - words: <org> ...8 succeeding|replacing <who>
    unless:
      - words: <who> with|as
    gives: org:top_members_employees(org, who)
    confidence: 0.85
    examples:
      - text: Ann Lee was named president of Acme Corp., succeeding Bo Park.
        gives: org:top_members_employees(Acme Corp., Bo Park)
      - text: Ann Lee, president of Acme Corp., replaced Bo Park with a robot.
        gives: nothing

  - id: heads-organisation
    like:
      - <who:PER> heads|leads|runs|chairs|commands|helms <org:ORG>
      - <who:PER> directed <org:ORG $one_site_body|agency|bureau|office|service|program|project>
      - <who:PER> presided over <org:ORG>
      - <who:PER! NAME> operated <org:ORG!>
      - <who:PER> took over <org:ORG!>
      - <who:PER>'s leadership|presidency|chairmanship of <org:ORG>
      - <org:ORG!> <verb:VERB> under the leadership|direction|stewardship|chairmanship of <who:PER>
      - <who:PER> took|assumed the helm|reins|leadership|command|charge|presidency|chairmanship of|at <org:ORG>
      - <who:PER> succeeded|rose to the presidency|chairmanship|leadership of <org:ORG>
      - <who:PER> is at|in the helm|head|charge of <org:ORG>
      - <who:PER> was put|placed in charge of <org:ORG!>
      - <org:ORG!> <verb:VERB> under <who:PER>, the $officer_post|chairman|chairwoman
    words: <org:ORG!> under $officer_post|chairman|chairwoman|commander|leader <who:PER>
    unless:
      - words: led the? <org> to|with|past|over|into|through
      - words: led the? <org> in <_:WORD>
      - graph: led -to-> victory|win|title|championship|final|playoffs
      - graph: <org:ORG $competition>
      - words: scored|points|goals|touchdowns|innings
    gives: org:top_members_employees(org, who)
    confidence: 0.82
    examples:
      - text: They put Bo Park in charge of Acme Corp.
        gives: org:top_members_employees(Acme Corp., Bo Park)
      - text: Acme Corp., led by Ann Lee, grew fast.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee took the helm of Acme Corp. in 2003.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee presided over Acme Corp. for ten years.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Under CEO Ann Lee, Acme Corp. doubled its sales.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee directed the Oakes Institute for ten years.
        gives: org:top_members_employees(Oakes Institute, Ann Lee)
      - text: They praised the Justice Party under leader Ann Lee.
        gives: org:top_members_employees(Justice Party, Ann Lee)
      - text: Ann Lee took over Acme Corp. from her father in 2004.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee has been at the helm of Acme Corp. since 2003.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Critics faulted Ann Lee's leadership of the Justice Party.
        gives: org:top_members_employees(Justice Party, Ann Lee)
      - text: Under the leadership of Ann Lee, Acme Corp. doubled its sales.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee succeeded to the presidency of Acme Corp. in 1920.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Bo Park led the Dayton Athletic Club with 30 points.
        gives: nothing
      - text: Ann Lee owned and operated Acme Home Care Inc.
        gives: org:top_members_employees(Acme Home Care Inc., Ann Lee)

  - id: appointed-to-top-post
    like:
      - <org:ORG> promoted|elevated <who:PER> to <post:TITLE $top_post>
      - <org:ORG> replaced the <post:TITLE $top_post> with <who:PER>
      - <who:PER> joined|rejoined|left|served <org:ORG> as <post:TITLE $top_post>
      - <who:PER> resigned|retired from <org:ORG> as <post:TITLE $top_post>
      - <org:ORG> has|got a <post:TITLE $top_post>, <who:PER>
      - <org:ORG>'s $electorate elected|chose|ousted <who:PER> as <post:TITLE $top_post>
      - <org:ORG> announced the $change_of_post of <who:PER>, the <post:TITLE $top_post>
    words: <org:ORG> ...1 named|tapped|picked|chose <who:PER> to_be|to_become|as its ...1 <post:TITLE $top_post>
    graph: <org:ORG> <-subject- $appointing_verb -object-> <who:PER> -is-> <post:TITLE $top_post>
    unless:
      - words: a <post:TITLE principal>
      - graph: <post:TITLE DEPARTMENTAL|governor|mayor|senator>
      - graph: <post> -of|at|for-> <_:NAME|NATIONALITY>
      - words: <post> of|at|for|with
    gives: ["org:top_members_employees(org, who)", "per:title(who, post, at=org)"]
    confidence: 0.88
    examples:
      - text: Acme Corp. appointed Ann Lee as chief executive.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "per:title(Ann Lee, chief executive, at=Acme Corp.)"]
      - text: Acme Corp. promoted Ann Lee to president.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - per:title(Ann Lee, president, at=Acme Corp.)
      - text: Acme Corp.'s board ousted Bo Park as chairman.
        gives:
          - org:top_members_employees(Acme Corp., Bo Park)
          - per:title(Bo Park, chairman, at=Acme Corp.)
      - text: Acme Corp. has a new chief executive, Ann Lee.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - per:title(Ann Lee, chief executive, at=Acme Corp.)
      - text: Ann Lee resigned from Acme Corp. as chairwoman.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - per:title(Ann Lee, chairwoman, at=Acme Corp.)
      - text: Acme Corp. said it named Ann Lee as its new president.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - per:title(Ann Lee, president, at=Acme Corp.)
      - text: Ann Lee joined Acme Corp. as chief financial officer in 2003.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - per:title(Ann Lee, chief financial officer, at=Acme Corp.)
      - text: Acme Corp. announced the appointment of Ann Lee as chief executive.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - per:title(Ann Lee, chief executive, at=Acme Corp.)
      - text: Acme Corp. replaced its chief executive, Bo Park, with Ann Lee.
        gives:
          - org:top_members_employees(Acme Corp., Ann Lee)
          - org:top_members_employees(Acme Corp., Bo Park)
          - per:title(Ann Lee, chief executive, at=Acme Corp.)
          - per:title(Bo Park, chief executive, at=Acme Corp.)
      - text: Acme Corp. appointed Ann Lee as chief executive of its paint unit.
        gives: nothing

  - id: officer-in-statement
    like: <who:PER> is the <post:TITLE $top_post !DEPARTMENTAL>
    when:
      - words: <org:ORG!> <_:DATE>? said|announced that? <who>
      - words: <post> <who> said|announced ...1 <org:ORG it|its>
      - words: <org:ORG!> <_:DATE>? said|announced that? ...1 <post:TITLE !president> <who>
      - graph: <org:ORG!> <-subject- said|announced -that-> <event:WORD> -subject|object-> <who>; <event> -as-> <post>
      - graph: <org:ORG!> <-subject- announced -that-> <event:WORD retire|resign|leave|step_down> -subject-> <who>
      - words: ^ the? <org:ORG!> ...40 , <post:TITLE $officer_post|chairman|chairwoman> <who> said|told
    unless:
      - graph: <post> -of|at|for-> <_:NAME|NATIONALITY>
      - words: <post> of|at|for|with
    gives: ["org:top_members_employees(org, who)", "per:title(who, post, at=org)"]
    confidence: 0.82
    examples:
      - text: Acme Corp. said Ann Lee will step down as president.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "per:title(Ann Lee, president, at=Acme Corp.)"]
      - text: Acme Corp. said President Bo Park would visit its plant.
        gives: nothing

  - id: officer-in-story
    like: <who:PER> is the <post:UNPLACED $top_post !DEPARTMENTAL>
    gives: org:top_members_employees(employer, who)
    confidence: 0.8
    examples:
      - text: Acme Corp. lost money in May. Chief Executive Ann Lee blamed the weather.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: The Justice Party lost. Party leader Bo Park resigned.
        gives: org:top_members_employees(Justice Party, Bo Park)
      - text: Acme Corp. lost money in May. Bolt Inc. Chief Executive Ann Lee was pleased.
        gives: nothing

  - id: minister-in-story
    like: <who:PER> is the <post:UNPLACED minister>
    gives: org:top_members_employees(employer, who)
    confidence: 0.92
    examples:
      - text: The Ministry of Health reported 40 cases. Health Minister Ann Lee urged calm.
        gives: org:top_members_employees(Ministry of Health, Ann Lee)
      - text: The Ministry of Health reported 40 cases. Finance Minister Ann Lee urged calm.
        gives: nothing

  - id: succession-in-story
    like:
      - <who:PER> took_over|stepped_down|stepped_in as <post:TITLE $top_post !$government_post !DEPARTMENTAL>
      - <who:PER> resigned|retired as <post:TITLE $top_post !$government_post !DEPARTMENTAL>
      - <who:PER> succeeded|replaced <_:PER> as <post:TITLE $top_post !$government_post !DEPARTMENTAL>
    unless:
      - graph: <post> -of|at|for-> <_:NAME|NATIONALITY>
      - words: [<post> of|at|for|with, <_:ORG!>]
    gives: org:top_members_employees(topic, who)
    confidence: 0.65
    examples:
      - text: The Dayton Art Museum is in debt. Ann Lee took over as director in May.
        gives: org:top_members_employees(Dayton Art Museum, Ann Lee)
      - text: The Dayton Art Museum is in debt. Ann Lee resigned as director in May.
        gives: org:top_members_employees(Dayton Art Museum, Ann Lee)
      - text: The Dayton Art Museum is in debt. Ann Lee succeeded Bo Park as director in May.
        gives: org:top_members_employees(Dayton Art Museum, Ann Lee)
      - text: The Dayton Art Museum is in debt. Ann Lee took over as mayor in May.
        gives: nothing
