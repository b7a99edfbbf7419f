lexicons:
  # Posts that only organisations have, so that one named alone is in the organisation under discussion.
  officer_post: [chief executive, ceo, cfo, coo, cto, cio, executive officer, operating officer, financial officer,
    technology officer, investment officer, information officer, marketing officer, managing director, general manager,
    executive director, finance director, executive vice president, senior vice president, vice chairman,
    managing partner, general counsel, board chairman, chairman of the board]
  top_post: [president, $officer_post, chairman, chairwoman, chairperson, chair, co-chair, director, head, chief, boss,
    leader, co-leader, commissioner, secretary general, secretary-general, general secretary, director general,
    director-general, executive secretary, first secretary, secretary-treasurer, chancellor, rector, provost, principal,
    headmaster, headmistress, publisher, editor in chief, editor-in-chief, executive editor, managing editor, governor,
    commander, treasurer, administrator, superintendent, senior pastor, vp, speaker, chief of staff, chief justice,
    commandant, supremo, grand master, general partner, senior partner]
  # With one of these, a director or chief runs one function and not the whole.
  function: [marketing, sales, communications, relations, research, policy, press, media, news, art, athletic,
    athletics, creative, technical, program, programme, project, product, regional, bureau, station, branch, division,
    department, unit, team, campaign, security, operations, development, resources, affairs, training, casting, film,
    funeral, assistant, associate, desk, section, plant, base, field, local, district, area, youth, cell, committee]
  run_verb: [heads, leads, runs, chairs, directs, commands, manages, oversees, helms, co-chairs]
  unit_head: [head, chief, director, leader, boss, chair, chairman, chairwoman, commander, commissioner]
  change_of_post: [appointment, promotion, election, hiring, resignation, retirement, departure, dismissal]

rules:
  - id: top-post-of
    like: <who:PER> is the $top_post of|at|for <org:ORG>
    words:
      - <who:PER> ,|is ...2 $top_post , <org:ORG!> ,|.|;
      - <who:PER> ,|is ...2 $top_post , <org:ORG!> $
      - <who:PER> ,|is|became|named the? editor of the? <org:ORG>
      - <who:PER> ,|is the top|highest-ranking executive|official|officer at|of|in the? <org:ORG>
      - <who:PER> , the? <org:ORG> 's? $top_post $
    unless:
      - words: $unit_head of|for ...6 at|for|with ...3 <org>
      - words: <org> 's|'? <_:WORD>? $unit_head of|for <_:WORD !board|staff>
      - words: <org> ...3 $function $unit_head
      - words: $function $unit_head of|at|for|with the? <org>
      - words: speaker at|for
      - graph: <who> -is-> <_:TITLE $function !$officer_post|president> -of|at|for-> <org>
      - words: regional|local|divisional|district|provincial|field <org>? $top_post
      - graph: <who> -is-> <_:TITLE regional|divisional|assistant|associate> -of|at|for-> <org>
    gives: org:top_members_employees(org, who)
    confidence: 0.92
    examples:
      - text: Ann Lee was named president and chief executive of Acme Corp.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Acme Corp. spokesman Bo Park spoke.
        gives: nothing
      - text: Bo Park is director of research at Acme Corp.
        gives: nothing

  - id: succeeded-in-top-post
    graph: <who:PER> <-object- succeeds|replaces -subject-> <next:PER> -is-> $top_post -of-> <org:ORG!>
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

  - id: chairs-board-of
    graph:
      - <who:PER> -is-> chairman|chairwoman|chair|president -of-> board -of|at|for-> <org:ORG>
      - <who:PER> <-subject- chairs|heads|leads -object-> board -of|at|for-> <org:ORG>
      - <who:PER> -is-> chairman|chairwoman|chair|president -of-> board -of-> directors|trustees|governors -of|at|for-> <org:ORG>
    gives: org:top_members_employees(org, who)
    confidence: 0.88
    examples:
      - text: Ann Lee chairs the board of Acme Corp.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee addressed the board of Acme Corp.
        gives: nothing

  - id: heads-organisation
    like:
      - <who:PER> heads|leads|runs|chairs|commands|helms <org:ORG>
      - <who:PER> presided over <org:ORG>
      - <who:PER> took over <org:ORG!>
      - <who:PER> took the helm|reins|leadership|command|charge|presidency|chairmanship of|at <org:ORG>
    graph:
      - <who:PER> <-subject- directs -object-> <org:ORG $organisations/head_words>
      - <who:PER> -at|in-> helm|charge -of-> <org:ORG>
      - <who:PER> <-of- leadership|presidency|chairmanship -of-> <org:ORG>
      - <org:ORG!> <-subject- <verb:WORD> -under-> leadership|direction|stewardship|chairmanship -of-> <who:PER>
    unless:
      - words: led|leads|leading the? <org> to|with|past|over|into|through
      - words: led|leads|leading the? <org> in <_:WORD>
      - graph: led -to-> victory|win|title|championship|final|playoffs
    gives: org:top_members_employees(org, who)
    confidence: 0.82
    examples:
      - text: Acme Corp., led by Ann Lee, grew fast.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Bo Park led the Dayton Athletic Club with 30 points.
        gives: nothing

  - id: appointed-to-top-post
    graph:
      - <org:ORG> <-subject- $appointing_verb -object-> <who:PER> -is-> <post:TITLE $top_post !$function>
      - <org:ORG> <-of- board|directors|shareholders|members|delegates|trustees <-subject- $appointing_verb -object-> <who:PER> -is-> <post:TITLE $top_post !$function>
      - <org:ORG> <-subject- promoted|elevated -object-> <who:PER>; promoted|elevated -to-> <post:TITLE $top_post !$function>
      - <org:ORG> <-subject- has|got -object-> <post:TITLE $top_post !$function> -is-> <who:PER>
      - <org:ORG> <-subject- replaced -object-> <post:TITLE $top_post !$function>; replaced -with-> <who:PER>
      - <org:ORG> <-object|from- joined|left|resigned|retired -subject-> <who:PER>; joined|left|resigned|retired -as-> <post:TITLE $top_post !$function>
      - <org:ORG> <-subject- said|announced -that-> <event:WORD> -subject|object-> <who:PER>; <event> -as|to-> <post:TITLE $top_post !$function>
      - <org:ORG!> <-subject- <event:WORD> -under-> <who:PER> -is-> <post:TITLE $officer_post|chairman|chairwoman>
      - <org:ORG> <-subject- announced -object-> $change_of_post -of-> <who:PER> -is-> <post:TITLE $top_post !$function>
    words:
      - <org:ORG> on? <_:DATE>? named|appointed|elected ...4 <who:PER> as? its? new? <post:TITLE $top_post !$function>
      - <org:ORG> on? <_:DATE>? named|appointed|elected <who:PER> , ...6 <_:ORG>? ...6 , as|to_be its? new? <post:TITLE $top_post !$function>
      - <org:ORG> 's board ...3 named|appointed|elected <who:PER> as? <post:TITLE $top_post !$function>
    unless:
      - graph: <post> -of|at|for-> <_:NAME|NATIONALITY>
      - words: <post> of|at|for|with
    gives: ["org:top_members_employees(org, who)", "per:title(who, post, at=org)"]
    confidence: 0.88
    examples:
      - text: Acme Corp. appointed Ann Lee as chief executive.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "per:title(Ann Lee, chief executive, at=Acme Corp.)"]
      - text: Acme Corp. appointed Ann Lee as chief executive of its paint unit.
        gives: nothing

  - id: officer-in-statement
    like: <who:PER> is the <post:TITLE $top_post !$function>
    when:
      - words: <org:ORG!> <_:DATE>? said|announced that? <who>
      - words: ^ the? <org:ORG!> ...40 , <post:TITLE $officer_post|chairman|chairwoman> <who> said|told
    unless:
      - graph: <post> -of|at|for-> <_:NAME|NATIONALITY>
      - words: <post> of|at|for
    gives: ["org:top_members_employees(org, who)", "per:title(who, post, at=org)"]
    confidence: 0.82
    examples:
      - text: Acme Corp. said Ann Lee will step down as president.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "per:title(Ann Lee, president, at=Acme Corp.)"]
      - text: Acme Corp. said President Bo Park would visit its plant.
        gives: nothing

  - id: officer-in-story
    like: <who:PER> is the <post:TITLE $officer_post|chairman|chairwoman>
    words: $own_body <post:TITLE $top_post !$function> ,? <who:PER>
    unless:
      - graph: <who> -is-> <_:NOUN> -of|at|for|with-> <other:ORG|NAME|NATIONALITY>
      - graph: <post> -of-> committee|subcommittee|panel|commission
      - graph: <post> -is-> <post>
      - words: <post> of|at|for|with
      - words: <_:ORG!> ...20 <post>
    gives: org:top_members_employees(topic, who)
    confidence: 0.72
    examples:
      - text: Acme Corp. lost money in May. Chief Executive Ann Lee blamed the weather.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Acme Corp. lost money in May. Bolt Inc. Chief Executive Ann Lee was pleased.
        gives: nothing
