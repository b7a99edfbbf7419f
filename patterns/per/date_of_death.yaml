lexicons:
  death: [death, murder, assassination, slaying, killing, execution, suicide, drowning]
  went_to_rest: [departed this life, entered into rest, entered into eternal rest, entered eternal life, was called home,
    went to be with the lord, went home to be with the lord, went to be with her lord, went to be with his lord]
  found_dead: [shot, found, pronounced, declared]
  wounded: [shot, stabbed, wounded, injured]
  proceeding: [trial, conviction, case, charge, sentence, attempt, plot, threat]
  telling_of_death: [announce, confirm, report, mourn, condemn, say, learn, investigate, discuss, mark]

rules:
  - id: died-on
    like:
      - <who:PER> $die on <date:DATE>
      - <who:PER> succumbed to <_:CAUSE> on <date:DATE>
      - <who:PER> committed suicide on <date:DATE>
      - <who:PER> took his life on <date:DATE>
      - <who:PER> lost his battle with <_:CAUSE> on <date:DATE>
    words:
      - <who:PER> [,] ( ...30 died|d.|deceased ...7 <date:DATE>
      - <who:PER> , b.|born ...8 d.|died <date:DATE>
      - <who:PER> [, who] passed on [on | in] <date:DATE>
      - <who:PER> ...8 $went_to_rest ...4 <date:DATE>
    unless: {words: [drowned out, $die ...2 <_:DATE> ...8 after|following|before ...6 <date>]}
    gives: per:date_of_death(who, date)
    confidence: 0.95
    examples:
      - text: Ann Lee passed away on May 4, 1990.
        gives: per:date_of_death(Ann Lee, 1990-05-04)
      - text: Ann Lee succumbed to cancer on May 4, 1990.
        gives: per:date_of_death(Ann Lee, 1990-05-04)
      - text: Bo Park committed suicide in 1990.
        gives: per:date_of_death(Bo Park, 1990-XX-XX)
      - text: Bo Park took his own life in 1990.
        gives: per:date_of_death(Bo Park, 1990-XX-XX)
      - text: Ann Lee lost her battle with cancer on May 4, 1990.
        gives: per:date_of_death(Ann Lee, 1990-05-04)
      - text: The farm went to Bo Park (d. 1890).
        gives: per:date_of_death(Bo Park, 1890-XX-XX)
      - text: Bo Park, b. 1820 in Lyon, d. 1890, was a miller.
        gives: per:date_of_death(Bo Park, 1890-XX-XX)
      - text: Ann Lee, 84, of Dayton, entered into eternal rest on May 4, 1990.
        gives: per:date_of_death(Ann Lee, 1990-05-04)
      - text: Bo Park, who passed on in 1990, was a poet.
        gives: per:date_of_death(Bo Park, 1990-XX-XX)
      - text: Bo Park nearly died in 1990.
        gives: nothing

  # A parser often loses a date that comes after a long place.
  - id: died-then-date
    words: <verb:WORD $die> ...12 <date:DATE>
    when: {graph: <verb> -subject-> <who:PER>}
    unless:
      - words: <verb> ...12 $later_in_life|$speech_verb|since|from|$relative_pronoun ...12 <date>
      - words: <verb> ...12 <_:VERB|DATE> ...12 <date>
      - words: [drowned out, $article <date>]
    gives: per:date_of_death(who, date)
    confidence: 0.85
    examples:
      - text: Bo Park died in Tolland, Hale County, Ohio, May 4, 1890.
        gives: per:date_of_death(Bo Park, 1890-05-04)
      - text: Bo Park has died, his agent said on May 4, 1990.
        gives: nothing

  - id: was-killed-on
    like:
      - <who:PER> was $killed on <date:DATE>
      - <who:PER> was fatally|mortally $wounded on <date:DATE>
    gives: per:date_of_death(who, date)
    confidence: 0.93
    examples:
      - text: Bo Park was murdered on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Bo Park was fatally shot on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)

  - id: sudden-death-on
    like:
      - <who:PER DECEASED> was shot|stabbed on <date:DATE>
      - <who:PER> was put|shot|stabbed|beaten|hacked|burned to death on <date:DATE>
    graph: <verb:WORD $found_dead> -object-> <who:PER>; <verb> -as|of-> dead; <verb> -when-> <date:DATE>
    words:
      - shot dead <who:PER> ...4 <date:DATE>
      - ^ we lost ...2 $relative|friend [,] <who:PER> ...2 <date:DATE>
      - <who:PER> [, who] ...2 $killed|$die when ...12 <date:DATE> $
      - <who:PER> collapsed|suffered ...3 <date:DATE> ...10 and ...2 $die|dead
    gives: per:date_of_death(who, date)
    confidence: 0.88
    examples:
      - text: Bo Park died in hospital. He was stabbed on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Bo Park was shot to death on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Bo Park was found dead on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Gunmen shot dead Bo Park on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: We lost our friend Bo Park on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Bo Park collapsed on May 4, 1990, at work and soon died.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Bo Park was killed when his car hit a tree on May 4, 1990.
        gives: per:date_of_death(Bo Park, 1990-05-04)
      - text: Bo Park was sentenced to death on May 4, 1990.
        gives: nothing

  - id: death-in-year
    like: <who:PER>'s <death:NOUN $death> in <date:DATE>
    words:
      - <death:NOUN $death> [of ...3 <_:PER>] [in|at <_:PLACE> ,] [in | on] <date:DATE>
      - the <date:DATE> <death:NOUN $death> of
    when: {graph: <death> -of-> <who:PER>}
    unless:
      - words: <who> ['s] ...2 <death> of <_:PER|NOUN>
      - words: <who> ['s] ...2 <death> $proceeding
      - words: of the <_:NAME> , <who>
      - graph: $telling_of_death -object|of-> <death>
        words: <death> ...4 <date>
    gives: per:date_of_death(who, date)
    confidence: 0.82
    examples:
      - text: Ann Lee ran the firm until her death in 1990.
        gives: per:date_of_death(Ann Lee, 1990-XX-XX)
      - text: He was jailed for the 1995 murder of Bo Park.
        gives: per:date_of_death(Bo Park, 1995-XX-XX)
      - text: Ann Lee served until her death in Dayton, Ohio, May 4, 1990.
        gives: per:date_of_death(Ann Lee, 1990-05-04)
      - text: Ann Lee announced the death of Bo Park's dog in 1990.
        gives: nothing
