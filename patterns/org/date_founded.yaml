lexicons:
  founding: [founding, inception, formation, creation, establishment, foundation, incorporation, start, launch]

rules:
  - id: founded-in
    like:
      - <org:ORG> was $founded in <date:DATE>
      - <org:ORG> formed|incorporated in <date:DATE>
      - <org:ORG>'s $founding in <date:DATE>
      - <who:PER> was the $founder of <org:ORG> in <date:DATE>
    words:
      - to|helped found the? <org:ORG!> in <date:DATE>
      - <org:ORG> ,|(? est|est.|estd. .? <date:DATE>
    unless:
      - graph: <org:GPE!>
      - graph: <org> <-subject- formed|incorporated -object-> <_:NAME|NOUN>
    gives: org:date_founded(org, date)
    confidence: 0.93
    examples:
      - text: Ann Lee founded Acme Corp. in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. got its start in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. (est. 1962) makes bolts.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Ann Lee went on to found Acme Corp. in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Ann Lee was a co-founder of Acme Corp. in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. formed in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Bolt Inc. was formed by Acme Corp. in 1990.
        gives: org:date_founded(Bolt Inc., 1990-XX-XX)
      - text: Acme Corp. launched a new bolt in 1962.
        gives: nothing

  - id: came-into-being
    like:
      - <org:ORG> opened its doors in <date:DATE>
      - <org:ORG> got its start in <date:DATE>
      - <org:ORG> came into being|existence in <date:DATE>
      - <org:ORG> has existed since <date:DATE>
    gives: org:date_founded(org, date)
    confidence: 0.85
    examples:
      - text: Acme Corp. opened its doors in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. got its start in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. has existed since 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: The Justice Party came into existence in 1962.
        gives: org:date_founded(Justice Party, 1962-XX-XX)

  - id: began-in
    like:
      - <org:ORG!> began|started|originated|opened|launched in <date:DATE>
      - <org:ORG!> was opened in <date:DATE>
      - <org:ORG> began|started|commenced operations|business|life|publication|broadcasts in <date:DATE>
      - <org:ORG> dates back? to|from <date:DATE>
      - <org:ORG> goes back to <date:DATE>
      - <org:ORG> traces its roots|origins|history|beginnings to <date:DATE>
    words: <org:ORG> ...6 in_business|in_operation|in_existence|been_around since <date:DATE>
    unless:
      - graph: began|started|opened|launched -object-> <_:NOUN !operations|business|life|publication|doors>
      - graph: began|started -to-> <_:WORD>
      - words: start|begin|open again
      - words: /[Bb]eginning|[Ss]tarting/ on|in <date>
      - words: of the? <org> ...4 dates|goes
      - words: ",|operations start|begin in <date>"
    gives: org:date_founded(org, date)
    confidence: 0.75
    examples:
      - text: Acme Corp. dates back to 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. goes back to 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. traces its roots to 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. began operations in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. has been in business since 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Ann Lee and her brother Bo Park opened Acme Bakery in 1976.
        gives: org:date_founded(Acme Bakery, 1976-XX-XX)
      - text: Acme Corp. opened a plant in 1962.
        gives: nothing
