lexicons:
  illness_struggle: [battle, struggle, fight, bout]
  no_cause: [cause, age, home, hospital, time, lack, result, effect, form, type, kind, one, thing, something, what]

rules:
  - id: died-of
    like:
      - <who:PER> succumbed to <cause:CAUSE>
      - <who:PER> lost his $illness_struggle with|against|to <cause:CAUSE>
      - <cause:CAUSE> claimed|took the life of <who:PER>
    graph:
      - $die -subject-> <who:PER>; $die -of|from|in|by-> <cause:CAUSE>
      - $die -subject-> <who:PER>; $die -after|following-> $illness_struggle -with|against-> <cause:CAUSE>
      - $die -subject-> <who:PER>; $die -as|from-> result|effect -of-> <cause:CAUSE>
      - $killed -object-> <who:PER>; $killed -in|subject-> <cause:CAUSE>
      - death -of-> <who:PER>; death -from|in|by-> <cause:CAUSE>
      - suffer -subject-> <who:PER>; suffer -object-> <cause:CAUSE> -of-> fatal
      - suffer -subject-> <who:PER>; suffer -object-> <cause:CAUSE>; $die -subject-> <who>
      - cause -subject-> <cause:CAUSE>; cause -object-> death -of-> <who:PER>
    words: <who:PER> ,? who? was found dead ...6 of|from a|an? ...1 <cause:CAUSE>
    gives: per:cause_of_death(who, cause)
    confidence: 0.93
    examples:
      - text: Ann Lee died Monday of pancreatic cancer.
        gives: per:cause_of_death(Ann Lee, pancreatic cancer)
      - text: Bo Park was killed in a plane crash.
        gives: per:cause_of_death(Bo Park, plane crash)
      - text: Ann Lee survived breast cancer.
        gives: nothing

  - id: died-after
    words:
      - $die ...14 of|from|after|following|due_to a|an? ...2 <cause:CAUSE>
      - $die ...14 after|following ...4 suffering|battling|fighting|contracting|$illness_struggle ...4 <cause:CAUSE>
    when: {graph: $die -subject-> <who:PER>}
    unless: [{words: $die ...14 who|whose|that|which ...14 <cause>}, {graph: <_:NOUN> -of-> <cause>, words: <cause> <_:NOUN>}]
    gives: per:cause_of_death(who, cause)
    confidence: 0.84
    examples:
      - text: Bo Park died at home on Monday after suffering a stroke.
        gives: per:cause_of_death(Bo Park, stroke)

  - id: died-of-unlisted
    words: $die <_:DATE>? of|from a|an? ...3 <cause:NOUN !$no_cause !CAUSE>
    when: {graph: $die -subject-> <who:PER>; $die -of|from-> <cause>}
    unless: {words: <cause:CAUSE|DATE>}
    gives: per:cause_of_death(who, cause)
    confidence: 0.75
    examples:
      - text: Ann Lee died of swamp ague.
        gives: per:cause_of_death(Ann Lee, swamp ague)
      - text: Ann Lee died of undisclosed causes.
        gives: nothing

  - id: was-assassinated
    graph:
      - <cause:WORD assassinated|murdered|hanged|beheaded|strangled|lynched|electrocuted !CHARGE> -object-> <who:PER>
      - <cause:WORD drowned> -subject|object-> <who:PER>
      - <cause:NOUN assassination|suicide|drowning> -of-> <who:PER>
      - commit -subject-> <who:PER>; commit -object-> <cause:NOUN suicide>
    words: the <_:DATE>? <cause:NOUN murder|execution> of ...3 <who:PER>
    unless:
      - words: attempted|attempt|plot|plotting|failed|planned
      - words: <cause:NOUN attempted>
      - words: <cause> <_:NOUN>
        graph: <_:NOUN> -of-> <cause>
      - graph: <cause> -subject-> <who>; <cause> -object-> <_:NOUN|PER>
    gives: per:cause_of_death(who, cause)
    confidence: 0.65
    examples:
      - text: Bo Park committed suicide in 1990.
        gives: per:cause_of_death(Bo Park, suicide)
      - text: He was jailed for the attempted assassination of Bo Park.
        gives: nothing

  - id: the-cause-was
    words:
      - the ...1 cause of? his|her|the? death? ,? ...6 was|as ...3 <cause:CAUSE>
      - <cause:CAUSE> was the cause
      - death was caused|attributed|due by|to ...3 <cause:CAUSE>
    unless: {words: "cause of the? <_:NOUN !death>"}
    gives: per:cause_of_death(topic, cause)
    confidence: 0.93
    examples:
      - text: Ann Lee died on Monday. The cause was heart failure, her son said.
        gives: per:cause_of_death(Ann Lee, heart failure)
      - text: Ann Lee toured the ruins. The cause of the blaze was a gas explosion.
        gives: nothing
