lexicons:
  founded: [founded, established, formed, created, started, launched, set up, incorporated, organized, organised,
    cofounded, chartered, instituted, constituted, started up]
  founder: [founder, cofounder, co-founder, creator, originator]

rules:
  - id: founded-by
    like:
      - <founder:PER> $founded <org:ORG!>
      - <founder:PER> founded|cofounded|established|formed|started|set_up <org:ORG>
      - <founder:PER|ORG> is the $founder of|behind <org:ORG>
      - <org:ORG>'s founders include <founder:PER|ORG>
      - <org:ORG> is the brainchild of <founder:PER>
      - <founder:PER> is among the founders of <org:ORG>
    unless:
      - words: established <org> as
      - words: established itself|himself|herself
    gives: org:founded_by(org, founder)
    confidence: 0.92
    examples:
      - text: Acme Corp. is a chipmaker founded by Ann Lee.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Ann Lee started at Acme Corp. in 1990.
        gives: nothing

  - id: founding-member-of
    words:
      - <founder:PER|ORG|COUNTRY> ...6 founding member|partner|father|director|president|chairman ...3 of the? <org:ORG>
      - <founder:PER> ...6 helped|helping to? found|establish|start|create|form|launch|set_up the? <org:ORG>
      - <founder:PER> ...8 to found|establish|start|form|launch|set_up the? <org:ORG>
      - <org:ORG> ...10 founded|co-founded|established|started|formed|set_up in? <_:DATE>? by ...3 <founder:PER+!>
      - founder|cofounder|co-founder of ...4 <org:ORG> ,? along|together? with <founder:PER+!>
    unless:
      - words: plan|want|hope|intend|try|agree|expect|aim|seek|refuse|fail to
    gives: org:founded_by(org, founder)
    confidence: 0.75
    examples:
      - text: Ann Lee was a founding member of the Dayton Choral Society.
        gives: org:founded_by(Dayton Choral Society, Ann Lee)
      - text: Ann Lee hopes to start the Dayton Choral Society.
        gives: nothing

  - id: opened-or-built
    graph:
      - <founder:PER!> <-subject- opened -object-> <org:ORG!>; opened -when-> <date:DATE>
      - <founder:PER!> <-subject- built -object-> <org:ORG!>; built -from|into-> <what:NOUN>
    unless:
      - words: officially|formally|ceremonially opened
    gives: org:founded_by(org, founder)
    confidence: 0.6
    examples:
      - text: Ann Lee built Acme Corp. from scratch.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Bo Park officially opened the Dayton Science Museum in 1990.
        gives: nothing

  - id: founded-by-organisation
    like: <founder:ORG|COUNTRY!> founded|established|formed|created|cofounded|set_up <org:ORG!>
    gives: org:founded_by(org, founder)
    confidence: 0.72
    examples:
      - text: Bolt Inc. was set up by Acme Corp. in 1990.
        gives: org:founded_by(Bolt Inc., Acme Corp.)
      - text: Acme Corp. found Bolt Inc. too expensive.
        gives: nothing

  - id: founder-in-story
    words:
      - ^ founder|co-founder <founder:PER>
      - $own_body founder|co-founder ,? <founder:PER>
      - ',|said founder|co-founder <founder:PER>'
      - <founder:PER> , the|a? founder|co-founder ,|.
      - <founder:PER> , the|a? founder|co-founder and <_:TITLE> ,|.
    unless:
      - words: <_:ORG!> ...30 <founder>
    gives: org:founded_by(topic, founder)
    confidence: 0.72
    examples:
      - text: Acme Corp. turned fifty. Founder Ann Lee cut the cake.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Acme Corp. turned fifty. Ann Lee, the founder of a bakery, sent a cake.
        gives: nothing
