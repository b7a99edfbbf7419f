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
      - <who:PER> <-subject- $die -of|from|in|by-> <cause:CAUSE>
      - <who:PER> <-subject- $die -after|following-> $illness_struggle -with|against-> <cause:CAUSE>
      - <who:PER> <-subject- $die -as|from-> result|effect -of-> <cause:CAUSE>
      - <who:PER> <-object- $killed -in|subject-> <cause:CAUSE>
      - <who:PER> <-of- death -from|in|by-> <cause:CAUSE>
      - <who:PER> <-subject- suffer -object-> <cause:CAUSE> -of-> fatal
      - suffer -subject-> <who:PER>; suffer -object-> <cause:CAUSE>; $die -subject-> <who>
      - cause -subject-> <cause:CAUSE>; cause -object-> death -of-> <who:PER>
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
      - $die|dead ...14 of|from|after|following|due_to a|an? ...2 <cause:CAUSE>
      - $die|dead ...8 at|in the? <_:ORG> ...8 of|from|after|following|due_to a|an? ...2 <cause:CAUSE>
      - after|following ...4 suffering|battling|fighting|contracting|$illness_struggle ...4 <cause:CAUSE>
    when:
      - graph: $die -subject-> <who:PER>
      - graph: <verb:WORD find|pronounce|declare> -object-> <who:PER>; <verb> -as|of-> dead
    unless:
      - words: $die ...14 who|whose|that|which ...14 <cause>
      - words: <cause> <_:NOUN>
        graph: <_:NOUN> -of-> <cause>
    gives: per:cause_of_death(who, cause)
    confidence: 0.84
    examples:
      - text: Bo Park died at home on Monday after suffering a stroke.
        gives: per:cause_of_death(Bo Park, stroke)
      - text: Bo Park died after years of cancer research.
        gives: nothing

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
      - <who:PER> <-subject- commit -object-> <cause:NOUN suicide>
    words: the <_:DATE>? <cause:NOUN murder|execution> of ...3 <who:PER>
    unless:
      - words: attempted|attempt|plot|plotting|failed|planned
      - words: <cause:CHARGE attempted>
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
      - '^ cause of death was|: ...3 <cause:CAUSE>'
      - ruled his|her|the death a|an <cause:CAUSE>
      - death was ruled a|an <cause:CAUSE>
      - death was caused|attributed|due by|to ...3 <cause:CAUSE>
    unless: {words: "cause of the? <_:NOUN !death>"}
    gives: per:cause_of_death(topic, cause)
    confidence: 0.93
    examples:
      - text: Ann Lee died on Monday. The cause was heart failure, her son said.
        gives: per:cause_of_death(Ann Lee, heart failure)
      - text: Ann Lee toured the ruins. The cause of the blaze was a gas explosion.
        gives: nothing

  # An obituary often names the illness and leaves the rest unsaid.
  - id: he-had-cancer
    words:
      - <who:PER DECEASED> had|suffered a|an? ...1 <cause:CAUSE> $
      - <who:PER DECEASED> suffered a|an? ...1 <cause:CAUSE> ...14 dead|$die
      - <who:PER DECEASED> had been? suffering|suffered|battling|fighting from? a|an? ...1 <cause:CAUSE>
    unless: {followed_by: "in <_:DATE>"}
    gives: per:cause_of_death(who, cause)
    confidence: 0.68
    examples:
      - text: Ann Lee died on Monday. She had leukemia.
        gives: per:cause_of_death(Ann Lee, leukemia)
      - text: Ann Lee retired on Monday. She had leukemia.
        gives: nothing
