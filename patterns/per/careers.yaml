# Employers that a verb or a career states. The word lists are in employee_or_member_of.yaml.
lexicons:
  # What a guest joins an organisation to do.
  guest_action: [celebrate, discuss, announce, honor, honour, mark, talk, share, distribute, donate, host, unveil, explain]
  # These open a sentence about an earlier job.
  looking_back_on_career: [previously, formerly, most recently, prior to that, before that, prior to this]

rules:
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
      - <who:PER> was seconded|assigned|drafted|conscripted|recruited|commissioned to|into|in <org:ORG>
      - <who:PER> was inducted|admitted|initiated into|to <org:ORG! army|navy|corps|force|party>
      - <who:PER> is under contract to|with|at <org:ORG!>
      - <who:PER> was employed|affiliated|hired at|with <org:ORG>
      - <who:PER> entered the employ|service of <org:ORG>
      - <who:PER> was called|brought to <org:ORG!> as <_:TITLE>
      - <who:PER> speaks on behalf of <org:ORG!>
    unless:
      - words: joined the? <org> in $joint_action
      - words: joined the? <org> ...3 to $guest_action
      - words: death in|at the? <org>
      - words: served in <org:PLACE!>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.88
    examples:
      - text: Ann Lee, who joined Acme Corp. in 1990, spoke.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: At Acme Corp., Ann Lee served as controller.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee taught in Oakes Academy.
        gives: per:employee_or_member_of(Ann Lee, Oakes Academy)
      - text: Bo Park entered the Navy in 1942.
        gives: per:employee_or_member_of(Bo Park, Navy)
      - text: Ann Lee is employed at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee practices law at Oakes & Reed.
        gives: per:employee_or_member_of(Ann Lee, Oakes & Reed)
      - text: Bo Park served in the Navy during the war.
        gives: per:employee_or_member_of(Bo Park, Navy)
      - text: Ann Lee stepped down from Acme Corp. in May.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee retired from Acme Corp. after 30 years.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park was assigned to the 19th Mountain Division.
        gives: per:employee_or_member_of(Bo Park, 19th Mountain Division)
      - text: Bo Park entered the employ of Acme Corp. in 1901.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Ann Lee, speaking on behalf of Acme Corp., denied it.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee was called to Tolland University as professor of botany.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Bo Park plans to join Acme Corp.
        gives: nothing
      - text: Bo Park joined Harvest Relief Inc. to celebrate its anniversary.
        gives: nothing
      - text: Bo Park was inducted into the Army in 1942.
        gives: per:employee_or_member_of(Bo Park, Army)
      - text: Ann Lee was under contract to Acme Pictures Inc.
        gives: per:employee_or_member_of(Ann Lee, Acme Pictures Inc.)
      - text: Bo Park served in the Crimean War.
        gives: nothing

  - id: hired-or-fired-by
    like:
      - <org:ORG> hired|employed|fired|sacked|recruited|appointed|promoted|suspended|reinstated|lured <who:PER!>
      - <org:ORG> laid off <who:PER!>
      - <org:ORG!> named|elected|welcomed|introduced <who:PER!> as <_:TITLE>
      - <org:ORG> parted ways with <who:PER!>
      - <who:PER> was fired|dismissed|sacked|discharged|ousted|expelled|hired|lured from <org:ORG !$school>
      - <who:PER> was laid off from|at <org:ORG>
      - <who:PER> was promoted at <org:ORG!>
      - <org:ORG!> added|welcomed <who:PER!> to its team|staff|practice|roster
      - <org:ORG!> announced the addition|hiring|arrival|promotion|appointment of <who:PER!>
    unless:
      - words: named <who> ...4 /(best|top|highest|most|greatest|richest|sexiest)(-.*)?/  # a ranking
      - words: appointment of <who> ...12 of|at|to the? <_:ORG! NAME>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Bo Park was hired by Acme Corp.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Acme Corp. laid off Ann Lee in May.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. named Ann Lee chief executive.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. parted ways with Ann Lee in May.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee was laid off from Acme Corp. in May.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee was hired away from Acme Corp. in 2001.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee was recently promoted to partner at Oakes & Reed.
        gives: per:employee_or_member_of(Ann Lee, Oakes & Reed)
      - text: Acme Corp. has added Ann Lee to its team.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Acme Corp. announced the addition of Ann Lee to its sales team.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park was expelled from Tolland College.
        gives: nothing
      - text: Acme Corp. welcomed Ann Lee as a senior engineer.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: The Dayton Gazette named Bo Park as the best actor in town.
        gives: nothing

  - id: does-work-for
    like:
      - <who:PER> works|covers|follows|tracks|manages|oversees|handles|analyzes|edits|leads|directs|heads|runs for|at <org:ORG!>
      - <who:PER> specializes|researches at|with <org:ORG!>
      - <who:PER!> worked|developed|invented|designed|created at <org:ORG!>
      - <who:PER!> is at <org:ORG! university|institute|laboratory|labs>
      - <who:PER> reported|wrote|speaks for <org:ORG!>
      - <who:PER> worked in <org:ORG>
      - <who:PER!> edited <org:ORG! $periodical_word>
    words: <who:PER!> , who studies <_:NOUN|ADJECTIVE !$academic_subject> ...4 at the? <org:ORG!>
    unless:
      - words: [ran for the? <org:ORG $legislature>, wrote a|an ...2 essay|article|piece|letter|op-ed|poem|story for the? <org>]
    gives: per:employee_or_member_of(who, org)
    confidence: 0.75
    examples:
      - text: Ann Lee covers politics for the Associated Press.
        gives: per:employee_or_member_of(Ann Lee, Associated Press)
      - text: Ann Lee worked her way up at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee specializes in tax at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee worked in the State Department in the 1990s.
        gives: per:employee_or_member_of(Ann Lee, State Department)
      - text: '"We have no comment," said Ann Lee, speaking for Acme Corp.'
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: The best bee counters are Ann Lee at Tolland University and Bo Park in Lima.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Ann Lee is an analyst who covers Acme Corp.
        gives: nothing
      - text: Ann Lee edited the Dayton Gazette.
        gives: per:employee_or_member_of(Ann Lee, Dayton Gazette)
      - text: Ann Lee, who studies volcanoes at Tolland University, agreed.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Bo Park ran for the Senate in 1990.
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
      - text: Ann Lee came to Acme Corp. from Bolt Inc. in 2004.
        gives:
          - per:employee_or_member_of(Ann Lee, Acme Corp.)
          - per:employee_or_member_of(Ann Lee, Bolt Inc.)
      - text: Bo Park broke with the Communist Party in 1956.
        gives: per:employee_or_member_of(Bo Park, Communist Party)
      - text: Bo Park, who moved to Manchester United from Real Madrid last summer, scored.
        gives:
          - per:employee_or_member_of(Bo Park, Manchester United)
          - per:employee_or_member_of(Bo Park, Real Madrid)
      - text: Ann Lee left Tolland University without a degree.
        gives: nothing

  - id: career-at
    like:
      - <who:PER>'s $employment|years|work|colleague|boss at|with <org:ORG!>
      - <who:PER> had|began|started|spent|took|got|landed|held|accepted|found|assumed|played a $employment at|with|in|within <org:ORG!>
      - <who:PER> served|worked in a $employment at|with|within|across <org:ORG!>
      - <who:PER> has|brings|gained experience at|with <org:ORG!>
      - <who:PER>'s employers|appointments|$employment include <org:ORG!>
      - <who:PER> spent <time:DURATION> at|with|in <org:ORG! !$visited_body>
      - <who:PER>'s resignation|retirement|departure|dismissal|ouster|firing from <org:ORG!>
      - <who:PER!>'s employer|band|party|club|team|firm is <org:ORG!>
      - <who:PER> was with <org:ORG! $organisations/legal_suffixes>
      - <who:PER>'s $employment|experience includes a $employment at|with <org:ORG!>
      - <who:PER> brings <_:DURATION> at|with <org:ORG!>
      - <who:PER> spent most|much|all of a $employment at|with <org:ORG!>
      - <who:PER> became associated with <org:ORG!>
      - <who:PER> saw|did|completed service with|in <org:ORG!>
      - <who:PER> was given|awarded a $employment at <org:ORG!>
      - <who:PER> was at|with <org:ORG! !$visited_body> for <_:DURATION>
      - <who:PER> left|quit <_:ORG!> for <org:ORG!>
    words:
      - after|during|following ...3 $employment at|with the? <org:ORG!> , <who:PER>
      - <who:PER> ...3 after <_:NUMBER|DURATION> seasons? at|with the? <org:ORG! !$visited_body>
      - while at <org:ORG! !$visited_body> , <who:PER>
      - <who:PER> 's? <org:ORG!> career|tenure|stint
      - <who:PER> 's? career spans|includes|included ...8 at|with|including|as the? <org:ORG+!>
      - ^ at|before|prior_to <org:ORG! !$visited_body> , <who:PER> ...2 served|held|worked|led|oversaw|spent|was
      - <who:PER> ...2 was most? then|now|formerly|previously|recently with|at the? <org:ORG! !$visited_body>
      - <who:PER> , a|an ...6 who is now|currently with|at the? <org:ORG!>
    unless:
      - graph: role -in-> <org>
      - words: time|years|days at the? <org:ORG $school>
    gives: per:employee_or_member_of(who, org)
    confidence: 0.82
    examples:
      - text: Ann Lee began her career at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee spent 15 years at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee brings ten years at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Before that, Ann Lee was with Bolt Inc.
        gives: per:employee_or_member_of(Ann Lee, Bolt Inc.)
      - text: At Acme Corp., Ann Lee served as controller.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee's experience includes posts at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee announced her resignation from Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee served in a variety of roles at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: While at Acme Corp., Ann Lee designed three engines.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee's employer, Acme Corp., declined to comment.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: After a stint at Acme Corp., Ann Lee went to law school.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park retired after 14 seasons with the Boston Celtics.
        gives: per:employee_or_member_of(Bo Park, Boston Celtics)
      - text: Ann Lee, who was then at the Justice Department, signed the memo.
        gives: per:employee_or_member_of(Ann Lee, Justice Department)
      - text: Ann Lee's previous employers include Bolt Inc. and Cog Ltd.
        gives:
          - per:employee_or_member_of(Ann Lee, Bolt Inc.)
          - per:employee_or_member_of(Ann Lee, Cog Ltd.)
      - text: Ann Lee has 20 years of experience in sales and marketing at Bolt Inc. and Cog Ltd.
        gives:
          - per:employee_or_member_of(Ann Lee, Bolt Inc.)
          - per:employee_or_member_of(Ann Lee, Cog Ltd.)
      - text: Bo Park was at Acme Corp. for six years.
        gives: per:employee_or_member_of(Bo Park, Acme Corp.)
      - text: Ann Lee spent most of her career with Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee became associated with Acme Corp. in 1920.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Bo Park applied for a job at Acme Corp.
        gives: nothing
      - text: Ann Lee, an aide to the mayor who is now with the Oakes Institute, agreed.
        gives: per:employee_or_member_of(Ann Lee, Oakes Institute)
      - text: Bo Park saw service with the Marine Corps.
        gives: per:employee_or_member_of(Bo Park, Marine Corps)
      - text: Ann Lee was given a lectureship at Tolland University.
        gives: per:employee_or_member_of(Ann Lee, Tolland University)
      - text: Bo Park's Air Force career ended in Texas.
        gives: per:employee_or_member_of(Bo Park, Air Force)
      - text: Ann Lee's career spans 20 years at firms including Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee left Bolt Inc. for Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)

  # In a sentence about someone's earlier jobs, any organisation that they did something at employed them.
  - id: earlier-in-career-at
    words:
      - ^ (before | prior to) joining|founding|co-founding? the? <_:NAME|NOUN> ...2 ,? <who:PER> ...14 at the? <org:ORG+! !$visited_body>
      - ^ ($looking_back_on_career | earlier|early in his|her career) ,? <who:PER> ...14 at the? <org:ORG+! !$visited_body>
      - <who:PER> has|brings ...14 experience ...12 ($employment | <_:DURATION>) at|with the? <org:ORG+!>
    unless: {words: spoke|speaking|studied|performed|appeared|presented|exhibited|won|said|published|interviewed}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.85
    examples:
      - text: Before joining Bolt Inc., Ann Lee advised on mergers at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Earlier in her career, Ann Lee priced bonds at Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee has long experience in finance, including posts at Acme Corp. and Bolt Inc.
        gives: ["per:employee_or_member_of(Ann Lee, Acme Corp.)", "per:employee_or_member_of(Ann Lee, Bolt Inc.)"]
      - text: Previously, Ann Lee spoke at Acme Corp.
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
      - text: Ann Lee has been with Acme Corp. since 1998.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee has banked with Acme Corp. for ten years.
        gives: nothing
