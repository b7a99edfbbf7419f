lexicons:
  founding: [founding, inception, formation, creation, establishment, foundation, incorporation, start, launch,
    organization, organisation, beginnings]
  merger_outcome: [resulted from, resulting from, result of, product of, formed by, formed through, formed from, created by,
    created through, created from, born of, born from]
  # What a firm says it has always done.
  serving: [helped, provided, offered, delivered, empowered, specialized, crafted, pioneered]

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
      - founders|co-founders of the? <org:ORG!> in <date:DATE>
      - <org:ORG> since|from inception|founding|formation|incorporation in <date:DATE>
      - ^ in <date:DATE> , ...2 [<_:PER|ORG>] ...4 the founding|establishment|formation|creation|incorporation of the? <org:ORG!>
      - ^ since launching|opening|forming|starting|inception|founding in <date:DATE> , the? <org:ORG>
    unless:
      - graph: <org:GPE!>
      - {words: launched, graph: <org> -is-> $launched_thing}
      - words: <org:ORG cabinet|government>
      - words: <date> , following|after|before the $founding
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
      - text: She was one of the founders of the Justice Party in 1946.
        gives: org:date_founded(Justice Party, 1946-XX-XX)
      - text: She has been a director of Acme Corp. since inception in 1989.
        gives: org:date_founded(Acme Corp., 1989-XX-XX)
      - text: In 1963, she saw to the establishment of the Oakes Research Institute.
        gives: org:date_founded(Oakes Research Institute, 1963-XX-XX)
      - text: Since launching in 2015, Acme Corp. has sold a million bolts.
        gives: org:date_founded(Acme Corp., 2015-XX-XX)
      - text: Acme Corp. launched a new bolt in 1962.
        gives: nothing

  - id: came-into-being
    like:
      - <org:ORG> opened its doors in <date:DATE>
      - <org:ORG> got its start in <date:DATE>
      - <org:ORG> came into being|existence in <date:DATE>
      - <org:ORG> has existed since <date:DATE>
      - <org:ORG!> was born in <date:DATE>
      - <org:ORG> was spun out|off of|from <_:ORG> in <date:DATE>
    words:
      - <org:ORG> ...6 in continuous? business|operation|existence since <date:DATE>
      - <org:ORG> ...6 $merger_outcome the|a merger in <date:DATE>
      - <org:ORG> ...6 $merger_outcome the|a <date:DATE> merger
      - in <date:DATE> [with <_:ORG>] to form|create the? <org:ORG!>
    gives: org:date_founded(org, date)
    confidence: 0.85
    examples:
      - text: Acme Corp. opened its doors in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. got its start in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. has existed since 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. was born in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. was spun out of Tolland University in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. has been in business since 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. is the result of a merger in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. resulted from the 1962 merger of two mills.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Two mills merged in 1962 to form Acme Corp.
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
      - <org:ORG> began|started|commenced broadcasting|publishing|operating|transmitting in <date:DATE>
    words:
      - <org:ORG> ...6 been around since <date:DATE>
      - ^ since <date:DATE> , <org:ORG> has been? $serving
      - <org:ORG> (, | has been) a|an ...4 name|leader|business|company|provider|retailer|institution ...5 since <date:DATE> .|,
      - <org:ORG> has been? $serving ...9 since <date:DATE> .|,
    unless:
      - graph: began|started|opened|launched -object-> <_:NOUN !operations|business|life|publication|doors|broadcasting|publishing>
      - graph: began|started -to-> <_:WORD>
      - words: start|begin|open again
      - words: /[Bb]eginning|[Ss]tarting/ on|in <date>
      - words: of the? <org> ...4 dates|goes
      - words: ",|operations start|begin in <date>"
    gives: org:date_founded(org, date)
    confidence: 0.75
    examples:
      - text: Acme Corp., a family business since 1962, makes bolts.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Radio Corp. began broadcasting in 1962.
        gives: org:date_founded(Acme Radio Corp., 1962-XX-XX)
      - text: Acme Corp. dates back to 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. goes back to 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. traces its roots to 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. began operations in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. has been around since 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Ann Lee and her brother Bo Park opened Acme Bakery in 1976.
        gives: org:date_founded(Acme Bakery, 1976-XX-XX)
      - text: Since 1962, Acme Corp. has been helping builders.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. has provided bolts to builders since 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
      - text: Acme Corp. opened a plant in 1962.
        gives: nothing
