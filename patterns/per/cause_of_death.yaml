lexicons:
  illness_struggle: [battle, struggle, fight, bout]
  no_cause: [cause, age, home, hospital, time, lack, result, effect, form, type, kind, one, thing, something, what]
  cause_preposition: [of, from, after, following, due to]
  falling_ill: [suffering, battling, fighting, contracting, $illness_struggle]
  manner_of_death: [assassinated, murdered, hanged, beheaded, strangled, lynched, electrocuted]

rules:
  - id: died-of
    like:
      - <who:PER> $die of|from|in <cause:CAUSE>
      - <who:PER> $die by <cause:CAUSE>
      - <who:PER> $die after|following a $illness_struggle with|against <cause:CAUSE>
      - <who:PER> $die as a result of <cause:CAUSE>
      - <who:PER> $die from the effects of <cause:CAUSE>
      - <who:PER> was $killed in|by <cause:CAUSE>
      - <who:PER> was put to death in|by <cause:CAUSE>
      - <who:PER> succumbed to <cause:CAUSE>
      - <who:PER> lost his $illness_struggle with|against|to <cause:CAUSE>
      - <who:PER> suffered a fatal <cause:CAUSE>
      - <who:PER> suffered <cause:CAUSE> and $die
      - <who:PER>'s death from|in <cause:CAUSE>
      - <who:PER> is dead of|from <cause:CAUSE>
      - <cause:CAUSE> claimed|took the life of <who:PER>
      - <cause:CAUSE> caused the death of <who:PER>
    gives: per:cause_of_death(who, cause)
    confidence: 0.93
    examples:
      - text: Ann Lee died Monday of pancreatic cancer.
        gives: per:cause_of_death(Ann Lee, pancreatic cancer)
      - text: Bo Park died by suicide.
        gives: per:cause_of_death(Bo Park, suicide)
      - text: Ann Lee passed away after a long fight with leukemia.
        gives: per:cause_of_death(Ann Lee, leukemia)
      - text: Bo Park died as a result of a stroke.
        gives: per:cause_of_death(Bo Park, stroke)
      - text: Bo Park died from the effects of pneumonia.
        gives: per:cause_of_death(Bo Park, pneumonia)
      - text: Bo Park was killed in a plane crash.
        gives: per:cause_of_death(Bo Park, plane crash)
      - text: Bo Park was put to death by lethal injection.
        gives: per:cause_of_death(Bo Park, lethal injection)
      - text: Ann Lee succumbed to pneumonia.
        gives: per:cause_of_death(Ann Lee, pneumonia)
      - text: Ann Lee lost her battle with cancer.
        gives: per:cause_of_death(Ann Lee, cancer)
      - text: Bo Park suffered a fatal heart attack.
        gives: per:cause_of_death(Bo Park, heart attack)
      - text: Bo Park suffered a stroke and died.
        gives: per:cause_of_death(Bo Park, stroke)
      - text: Bo Park's death from cholera shocked the town.
        gives: per:cause_of_death(Bo Park, cholera)
      - text: Bo Park is dead of cancer.
        gives: per:cause_of_death(Bo Park, cancer)
      - text: Malaria claimed the life of Ann Lee.
        gives: per:cause_of_death(Ann Lee, Malaria)
      - text: A stroke caused the death of Ann Lee.
        gives: per:cause_of_death(Ann Lee, stroke)
      - text: Ann Lee survived breast cancer.
        gives: nothing

  - id: died-after
    words:
      - $die|dead ...14 $cause_preposition ...3 <cause:CAUSE>
      - $die|dead ...10 while ...2 treated|treatment for ...2 <cause:CAUSE>
      - $die|dead ...10 <_:ORG> ...8 $cause_preposition ...3 <cause:CAUSE>
      - after|following ...4 $falling_ill ...4 <cause:CAUSE>
    when:
      - like: <who:PER> $die
      - graph: <verb:WORD find|pronounce|declare> -object-> <who:PER>; <verb> -as|of-> dead
    unless:
      - words: $die ...14 $relative_pronoun ...14 <cause>
      - words: <cause> <_:NOUN>
        graph: <_:NOUN> -of-> <cause>
    gives: per:cause_of_death(who, cause)
    confidence: 0.84
    examples:
      - text: Bo Park died at home on Monday after suffering a stroke.
        gives: per:cause_of_death(Bo Park, stroke)
      - text: Bo Park died at Mercy Hospital at noon on Monday of pneumonia.
        gives: per:cause_of_death(Bo Park, pneumonia)
      - text: Bo Park died on Monday while undergoing treatment for malaria.
        gives: per:cause_of_death(Bo Park, malaria)
      - text: Bo Park died after years of cancer research.
        gives: nothing

  - id: died-of-unlisted
    like: <who:PER> $die of|from <cause:NOUN !$no_cause !CAUSE>
    when: {words: $die ...8 of|from ...4 <cause>}
    unless: [{words: <cause:CAUSE|DATE>}, {words: "<cause> ...4 <_:CAUSE>"}]
    gives: per:cause_of_death(who, cause)
    confidence: 0.75
    examples:
      - text: Ann Lee died of swamp ague.
        gives: per:cause_of_death(Ann Lee, swamp ague)
      - text: Ann Lee died of undisclosed causes.
        gives: nothing

  - id: was-assassinated
    like:
      - <who:PER> committed <cause:NOUN suicide>
      - the <cause:NOUN assassination|suicide|drowning|murder> of <who:PER>
    graph:
      - <cause:WORD $manner_of_death !CHARGE> -object-> <who:PER>
      - <who:PER> <-object- <cause:WORD shot|stabbed|beaten|hacked|burned|stoned|crushed> -to-> death
      - <who:PER> <-object- <cause:WORD shot|stabbed> -of|as-> fatally|dead
      - <cause:WORD drowned> -subject|object-> <who:PER>
    unless:
      - words: attempted|attempt|plot|plotting|failed|planned
      - words: <cause:CHARGE attempted>
      - words: <who> ['s] ...2 <cause:NOUN murder>  # it may be one that he committed
      - words: <who> ['s] <cause> of
      - words: <cause> <_:NOUN>
        graph: <_:NOUN> -of-> <cause>
      - graph: <cause> -subject-> <who>; <cause> -object-> <_:NOUN|PER>
    gives: per:cause_of_death(who, cause)
    confidence: 0.65
    examples:
      - text: Bo Park committed suicide in 1990.
        gives: per:cause_of_death(Bo Park, suicide)
      - text: The town mourned the murder of Bo Park.
        gives: per:cause_of_death(Bo Park, murder)
      - text: Bo Park was beheaded in 1590.
        gives: per:cause_of_death(Bo Park, beheaded)
      - text: Bo Park was stabbed to death.
        gives: per:cause_of_death(Bo Park, stabbed)
      - text: Gunmen fatally shot Bo Park.
        gives: per:cause_of_death(Bo Park, shot)
      - text: Bo Park drowned in 1990.
        gives: per:cause_of_death(Bo Park, drowned)
      - text: He was jailed for the attempted assassination of Bo Park.
        gives: nothing
      - text: Bo Park was questioned about the murder of his neighbor.
        gives: nothing

  - id: the-cause-was
    words:
      - the ...1 cause [of ...1 death] [,] ...6 was|as ...3 <cause:CAUSE>
      - <cause:CAUSE> was the cause
      - '^ cause of death was|: ...3 <cause:CAUSE>'
      - (ruled ...1 death | death was ruled) $article <cause:CAUSE>
      - death was caused|attributed|due by|to ...3 <cause:CAUSE>
    unless:
      - words: cause of [the] <_:NOUN !death>
      - words: <_:WORD /[Dd]eaths/>  # several people's
    gives: per:cause_of_death(topic, cause)
    confidence: 0.93
    examples:
      - text: Ann Lee died on Monday. The cause was heart failure, her son said.
        gives: per:cause_of_death(Ann Lee, heart failure)
      - text: Ann Lee died on Monday. Pneumonia was the cause.
        gives: per:cause_of_death(Ann Lee, Pneumonia)
      - text: "Ann Lee died on Monday. Cause of death: stroke."
        gives: per:cause_of_death(Ann Lee, stroke)
      - text: Bo Park died on Monday. The coroner ruled the death a suicide.
        gives: per:cause_of_death(Bo Park, suicide)
      - text: Bo Park died on Monday. His death was attributed to emphysema.
        gives: per:cause_of_death(Bo Park, emphysema)
      - text: Ann Lee toured the ruins. The cause of the blaze was a gas explosion.
        gives: nothing
      - text: Ann Lee died on Monday. Most deaths are caused by pneumonia.
        gives: nothing
      - text: Ann Lee spoke of the riots. The cause of death was gunshot wounds.
        gives: nothing

  # An obituary often names the illness and leaves the rest unsaid.
  - id: he-had-cancer
    words:
      - <who:PER DECEASED> had|suffered ...2 <cause:CAUSE> $
      - <who:PER DECEASED> had [been] $falling_ill [from] ...2 <cause:CAUSE>
    unless: {followed_by: "in <_:DATE>"}
    gives: per:cause_of_death(who, cause)
    confidence: 0.8
    examples:
      - text: Ann Lee died on Monday. She had leukemia.
        gives: per:cause_of_death(Ann Lee, leukemia)
      - text: Ann Lee died on Monday. She had been suffering from emphysema for years.
        gives: per:cause_of_death(Ann Lee, emphysema)
      - text: Ann Lee retired on Monday. She had leukemia.
        gives: nothing
