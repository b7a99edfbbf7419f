lexicons:
  founded: [founded, established, formed, created, started, launched, set up, incorporated, organized, organised,
    cofounded, chartered, instituted, started up]
  launched_thing: [program, programme, product, campaign, spacecraft, rocket, satellite, ship, missile, probe, chart, feature,
    tool, line, model, scheme]
  founder: [founder, cofounder, co-founder, creator, originator]

rules:
  - id: founded-by
    like:
      - <founder:PER> $founded <org:ORG!>
      - <_:PER> set up <org:ORG> with <founder:PER>
      - <founder:PER> founded|cofounded|established|formed|started|set_up <org:ORG>
      - <founder:PER|ORG> is the $founder of|behind|at <org:ORG>
      - <org:ORG>'s founders include <founder:PER|ORG>
      - <org:ORG> is the brainchild of <founder:PER>
      - <founder:PER> is the man|woman|guy|brains|mind behind <org:ORG!>
      - <founder:PER> is among the founders of <org:ORG>
    unless:
      - words: established <org> as
      - words: established itself|himself|herself
      - words: creator|co-creator of the? <org:ORG !$organisation_name_word>
      - {words: launched, graph: <org> -is-> $launched_thing}
    gives: org:founded_by(org, founder)
    confidence: 0.92
    examples:
      - text: Bo Park set up Acme Corp. in 1995 with his wife Ann Lee.
        gives: ["org:founded_by(Acme Corp., Bo Park)", "org:founded_by(Acme Corp., Ann Lee)"]
      - text: Bo Park, the man behind Acme Corp., spoke.
        gives: org:founded_by(Acme Corp., Bo Park)
      - text: Acme Corp. is a chipmaker founded by Ann Lee.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Acme Corp. co-founder Ann Lee spoke.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Acme Corp. was the brainchild of Ann Lee.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Ann Lee was among the founders of the Justice Party.
        gives: org:founded_by(Justice Party, Ann Lee)
      - text: Acme Corp.'s founders include Ann Lee and Bo Park.
        gives:
          - org:founded_by(Acme Corp., Ann Lee)
          - org:founded_by(Acme Corp., Bo Park)
      - text: Ann Lee started at Acme Corp. in 1990.
        gives: nothing

  - id: founding-member-of
    like:
      - <founder:PER|ORG|COUNTRY> is a founding member|partner|father of|at <org:ORG!>
      - <founder:PER> is the <post:TITLE founding> of|at <org:ORG>
    words:
      - <org:ORG> ...10 $founded [in <_:DATE>] by ...3 <founder:PER+! NAME>
      - $founder of ...4 <org:ORG> ...2 with <founder:PER+!>
      - $founder ,? along|together? with <founder:PER+> ,? of the? <org:ORG>
      - joined ...6 <founder:PER+> ...8 in founding|establishing|forming|creating the? <org:ORG>
      - <org:ORG> , a|an ...14 that|which <founder:PER> founded|co-founded|established .|,|in|with
      - <founder:PER> ...2 founded|co-founded and ...3 as? [<_:TITLE+> of|at] <org:ORG>
      - <founder:PER> ...3 a|the founder and the|a ...2 <_:TITLE> of the? <org:ORG>
      - <founder:PER> ...2 founded|co-founded|established|started what ...3 is|became|become now? the? <org:ORG>
      - <founder:PER NAME> - founded <org:ORG>
    gives: org:founded_by(org, founder)
    confidence: 0.75
    examples:
      - text: Ann Lee founded and served as CEO of Acme Corp.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Ann Lee was a founder and the first president of the Justice Party.
        gives: org:founded_by(Justice Party, Ann Lee)
      - text: Ann Lee founded what is now Acme Corp.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Ann Lee runs Acme Corp., a bank specializing in loans, leases and bonds that she founded.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Ann Lee was a founding member of the Dayton Choral Society.
        gives: org:founded_by(Dayton Choral Society, Ann Lee)
      - text: Acme Corp. was established by the late Bo Park.
        gives: org:founded_by(Acme Corp., Bo Park)
      - text: Ann Lee was a founding partner at Oakes Ventures.
        gives: org:founded_by(Oakes Ventures, Ann Lee)
      - text: Ann Lee is a co-founder of Acme Corp. along with Bo Park.
        gives: org:founded_by(Acme Corp., Bo Park)
      - text: She was co-founder with Bo Park of the Dayton Art Theatre.
        gives: org:founded_by(Dayton Art Theatre, Bo Park)
      - text: They joined Bo Park in founding the Harbour Tenants League.
        gives: org:founded_by(Harbour Tenants League, Bo Park)
      - text: The Bo Park-founded Acme Corp. has grown.
        gives: org:founded_by(Acme Corp., Bo Park)
      - text: Ann Lee is the niece of a founding member of the Dayton Choral Society.
        gives: nothing

  # Words match by lemma, and "found" is also the past of "find", so the infinitive needs a rule of its own.
  - id: went-on-to-found
    words:
      - to found the? <org:ORG!>
      - <founder:PER> ,? who? helped found the? <org:ORG!>
    when:
      - graph: <founder:PER> <-subject- found -object-> <org>
      - words: <founder:PER> ,? who? helped
    unless:
      - words: <org> a|an|guilty|liable|had|was|closed|empty
    gives: org:founded_by(org, founder)
    confidence: 0.82
    examples:
      - text: Ann Lee left college to found Acme Corp.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Ann Lee helped found the Justice Party.
        gives: org:founded_by(Justice Party, Ann Lee)
      - text: Ann Lee found Acme Corp. too expensive.
        gives: nothing

  - id: opened-by
    like: <founder:PER!> opened <org:ORG!> in <date:DATE>
    unless:
      - words: officially|formally|ceremonially opened
    gives: ["org:founded_by(org, founder)", "org:date_founded(org, date)"]
    confidence: 0.75
    examples:
      - text: Ann Lee and her brother Bo Park opened Acme Bakery in 1976.
        gives:
          - org:founded_by(Acme Bakery, Ann Lee)
          - org:founded_by(Acme Bakery, Bo Park)
          - org:date_founded(Acme Bakery, 1976-XX-XX)
      - text: Bo Park officially opened the Dayton Science Museum in 1990.
        gives: nothing

  - id: opened-or-built
    like:
      - <founder:PER!> built <org:ORG!> from|into <what:NOUN>
      - <founder:PER> was instrumental|involved in the founding|establishment|formation|creation of <org:ORG!>
      - <founder:PER> led|spearheaded the founding|establishment|formation|creation of <org:ORG!>
    gives: org:founded_by(org, founder)
    confidence: 0.7
    examples:
      - text: Ann Lee built Acme Corp. from scratch.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Ann Lee was instrumental in the founding of the Harbour Tenants League.
        gives: org:founded_by(Harbour Tenants League, Ann Lee)
      - text: Ann Lee led the formation of the Harbour Tenants League.
        gives: org:founded_by(Harbour Tenants League, Ann Lee)

  - id: founded-by-organisation
    like: <founder:ORG|COUNTRY!> founded|established|formed|created|cofounded|set_up <org:ORG!>
    unless: {words: merged|merger|combined}
    gives: org:founded_by(org, founder)
    confidence: 0.72
    examples:
      - text: Bolt Inc. was set up by Acme Corp. in 1990.
        gives: org:founded_by(Bolt Inc., Acme Corp.)
      - text: Acme Corp. found Bolt Inc. too expensive.
        gives: nothing

  - id: founder-in-story
    like: <founder:PER NAME> is the <post:NOUN founder|co-founder|cofounder>
    words:
      - founding members|countries|nations|states were|include the? <founder:COUNTRY+>
      - $own_body|my|our founder|co-founder ,? <founder:PER>
    unless:
      - words: <_:ORG! NAME> ...30 <founder>
      - graph: <founder> -is-> founder|co-founder|cofounder -of|at|behind-> <_:NAME|NOUN !$own_body>
    gives: org:founded_by(topic, founder)
    confidence: 0.72
    examples:
      - text: Acme Corp. turned fifty. Founder Ann Lee cut the cake.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: Acme Corp. turned fifty. Company founder Ann Lee cut the cake.
        gives: org:founded_by(Acme Corp., Ann Lee)
      - text: The Andean Trade Association grew. The founding members were Peru and Chile.
        gives:
          - org:founded_by(Andean Trade Association, Chile)
          - org:founded_by(Andean Trade Association, Peru)
      - text: Acme Corp. turned fifty. Ann Lee, the founder of a bakery, sent a cake.
        gives: nothing
