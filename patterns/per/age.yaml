lexicons:
  about_an_age: [just, only, now, about, around, like]
  # What may follow the age in "She was 81".
  after_an_age: [and, but, ",", ";", on, last, this, in, today, yesterday, now, at]
  time_of_day: [morning, afternoon, evening]
  score_word: [scored, points, goals, runs, minute, wickets, seed, seeded, beat, def]

rules:
  - id: name-comma-age
    like: <who:PER> is <age:AGE !STATED_AGE>
    words:
      - <who:PER> , <age:AGE> ,|;|.|and|of|from
      - <who:PER> , $article ...3 <_:TITLE> , <age:AGE> ,
    when: {words: "<who> ...6 , <age>"}
    unless: {words: ["<age> ,|and|or <_:NUMBER>", <who:PLACE!>, '<who:PER /.*\d.*/>']}
    gives: per:age(who, age)
    confidence: 0.96
    examples:
      - text: Ann Lee, 54, was there.
        gives: per:age(Ann Lee, 54)
      - text: Police held Bo Park, 19 of Dayton.
        gives: per:age(Bo Park, 19)
      - text: Ann Lee, a nurse, 54, was hurt.
        gives: per:age(Ann Lee, 54)
      - text: The winners were Ann Lee, 68, 71 and 70.
        gives: nothing

  # The ways of police and court reports.
  - id: age-after-aside
    words:
      - <who:PER+> , both|each|all [age | aged] <age:AGE> ,|;|and|of|from
      - <who:PER> , also [age | aged] <age:AGE> ,|;|and|of|from
      - <who:PER> [,] ( <age:AGE> , <_:PLACE>
      - <who:PER> [( <_:NAME>] ["] ) , <age:AGE> ,
      - <who:PER> , " <age:AGE> ,
    unless: {words: ["<age> ,|and|or <_:NUMBER>", <who:PLACE!>, $score_word]}
    gives: per:age(who, age)
    confidence: 0.93
    examples:
      - text: Ann Lee and Bo Park, both 70, were charged.
        gives: ["per:age(Ann Lee, 70)", "per:age(Bo Park, 70)"]
      - text: His wife, Ann Lee, also age 45, was charged.
        gives: per:age(Ann Lee, 45)
      - text: Bo Park (52, Dayton) pleaded guilty.
        gives: per:age(Bo Park, 52)
      - text: Bo Park (Park), 43, pleaded guilty.
        gives: per:age(Bo Park, 43)
      - text: Bo Park, a/k/a "Sparky," 34, was charged.
        gives: per:age(Bo Park, 34)

  - id: years-old
    like:
      - <who:PER> is <age:STATED_AGE>
      - the <age:STATED_AGE> <who:PER>
      - <who:PER> is a <age:STATED_AGE> <role:NOUN>
    words:
      - <age:STATED_AGE> <who:PER NAME>
      - <who:PER> [, | (] [who is] [now] age|aged <age:AGE>
      - <age:STATED_AGE> [<_:NOUN>] [,] identified ...3 as <who:PER>
      - <who:PER> , now|then <age:AGE> ,|.|and
      - <who:PER> ['s] age was|is <age:AGE>
    unless:
      - words: ^ ...2 as a|an <age>  # this and the next two are ages long past
      - words: [when|since ...3 <age>, then <age>, "in <_:DATE !$month_word> by <age>"]
      - words: died|left|moved|began|started when <who> was <age>
      - words: nearly|almost <age>
      - words: a|an <age> <who> $local  # the name is a town's
    gives: per:age(who, age)
    confidence: 0.92
    examples:
      - text: Ann Lee, a 54-year-old nurse, spoke.
        gives: per:age(Ann Lee, 54)
      - text: Ann Lee is 54 years old.
        gives: per:age(Ann Lee, 54)
      - text: The jury heard the 19-year-old Ann Lee.
        gives: per:age(Ann Lee, 19)
      - text: Bo Park, age 61, has been treasurer since May.
        gives: per:age(Bo Park, 61)
      - text: A 48-year-old man, identified by neighbors as Bo Park, was held.
        gives: per:age(Bo Park, 48)
      - text: Bo Park, now 33, lives alone.
        gives: per:age(Bo Park, 33)
      - text: Bo Park died on Monday. His age was 77.
        gives: per:age(Bo Park, 77)
      - text: Bo Park drove a 12-year-old car.
        gives: nothing
      - text: Enlisting as a 17-year-old cadet, Bo Park saw the world.
        gives: nothing

  - id: he-was-81
    words:
      - <who:PER> [, who] [just] is|turned [$about_an_age] <age:AGE> $after_an_age
      - <who:PER> [just] is|turned [$about_an_age] <age:AGE> $
      - <who:PER> [, who] is|turned <age:AGE> <_:DATE>
      - ^ now|aged [$about_an_age] <age:AGE> , <who:PER>
      - ^ at [$about_an_age] <age:AGE> , <who:PER> (still | <_:VERB /is|remains/>)
      - <who:PER> , who [,] at <age:AGE> [,] <_:VERB /is|has|remains/>
    unless:
      - words: <age> and|,|in <_:NUMBER>
      - words: <age> at the time
      - preceded_by: when|since|until|before|after|time  # an age long past
    gives: per:age(who, age)
    confidence: 0.9
    examples:
      - text: Ann Lee died on Monday. She was 81.
        gives: per:age(Ann Lee, 81)
      - text: Ann Lee, who turned 60 on Friday, will stay.
        gives: per:age(Ann Lee, 60)
      - text: Ann Lee turned 60 Friday.
        gives: per:age(Ann Lee, 60)
      - text: Now 70, Bo Park keeps bees.
        gives: per:age(Bo Park, 70)
      - text: At 70, Bo Park still runs every day.
        gives: per:age(Bo Park, 70)
      - text: At just 23, Ann Lee is the youngest member.
        gives: per:age(Ann Lee, 23)
      - text: Ann Lee, who at 77 is training for a race, spoke.
        gives: per:age(Ann Lee, 77)
      - text: Bo Park was 3 for 4 with a double.
        gives: nothing

  - id: died-at-age
    words:
      - $die|dead ...14 age|aged [of] <age:AGE>
      - $die|dead ...14 at [only | just] <age:AGE> ($preposition | , | ; | - | $ )
    when:
      - like: <who:PER> $die
      - like: <who:PER> is dead
      - words: <who:PER> was found dead
    unless:
      - words: at <age> in the $time_of_day
      - words: $die ...14 when|whose|who ...14 <age>
    gives: per:age(who, age)
    confidence: 0.93
    examples:
      - text: Bo Park, a poet, died in Lyon at the age of 81.
        gives: per:age(Bo Park, 81)
      - text: Bo Park, a poet, has died at 92.
        gives: per:age(Bo Park, 92)
      - text: Bo Park died at 6 in the morning.
        gives: nothing

  - id: at-her-age-now
    words: at [the] [age [of]] <age:AGE /[1-9]\d/> , <who:PER> ( is|has|remains|looks|still|shows | 's )
    when: {words: ( ^ | that|but|and|now|even|yet|today ) at}
    gives: per:age(who, age)
    confidence: 0.85
    examples:
      - text: Even at 73, Bo Park is on the road all year.
        gives: per:age(Bo Park, 73)
      - text: At 19, Bo Park joined the army.
        gives: nothing

  - id: age-in-brackets
    words: <who:PER!> ( <age:AGE> )
    unless: {words: $score_word}
    gives: per:age(who, age)
    confidence: 0.7
    examples:
      - text: Ann Lee (54) was rescued.
        gives: per:age(Ann Lee, 54)
      - text: Bo Park (54) scored the only goal.
        gives: nothing
