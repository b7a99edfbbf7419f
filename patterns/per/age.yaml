rules:
  - id: name-comma-age
    graph: <who:PER> -is-> <age:AGE !STATED_AGE>
    words:
      - <who:PER> , <age:AGE> ,|;|.|and|of|from
      - <who:PER> , a|an ...3 <_:TITLE> , <age:AGE> ,
    when: {words: "<who> ...6 , <age>"}
    unless: {words: "<age> ,|and|or <_:NUMBER>"}
    gives: per:age(who, age)
    confidence: 0.96
    examples:
      - text: Ann Lee, 54, was there.
        gives: per:age(Ann Lee, 54)
      - text: Police held Bo Park, 19 of Dayton.
        gives: per:age(Bo Park, 19)
      - text: The winners were Ann Lee, 68, 71 and 70.
        gives: nothing

  - id: years-old
    graph:
      - <who:PER> -is|of-> <age:STATED_AGE>
      - <who:PER> -is-> <role:NOUN> -of-> <age:STATED_AGE>
    words:
      - <age:STATED_AGE> <who:PER NAME>
      - <who:PER> ,|(? who? is? now|then? age|aged <age:AGE>
      - <age:STATED_AGE> <_:NOUN>? ,? identified|named ...3 as <who:PER>
      - <who:PER> , now|then <age:AGE> ,|.|and
    gives: per:age(who, age)
    confidence: 0.92
    examples:
      - text: Ann Lee, a 54-year-old nurse, spoke.
        gives: per:age(Ann Lee, 54)
      - text: Bo Park, now 33, lives alone.
        gives: per:age(Bo Park, 33)
      - text: Bo Park drove a 12-year-old car.
        gives: nothing

  - id: he-was-81
    words:
      - <who:PER> just? is|turned just|only|now|about|like? <age:AGE> $
      - <who:PER> just? is|turned just|only|now|about|like? <age:AGE> and|but|,|;|on|last|this|in|today|yesterday|now
      - <who:PER> , who is|turned just|only|now? <age:AGE> ,|on|last|this|in|and
      - <who:PER> ,? who? is|turned <age:AGE> <_:DATE>
      - <who:PER> ,? who? is? believed|thought|said to be <age:AGE>
      - believed|thought|said to be <age:AGE> , <who:PER>
      - ^ now|aged about|around|just? <age:AGE> , <who:PER>
      - ^ at age? <age:AGE> , <who:PER> still|remains|looks|shows
    unless:
      - words: <age> and|,|in <_:NUMBER>
      - preceded_by: when|since|until|before|after|time  # an age long past
    gives: per:age(who, age)
    confidence: 0.9
    examples:
      - text: Ann Lee died on Monday. She was 81.
        gives: per:age(Ann Lee, 81)
      - text: At 70, Bo Park still runs every day.
        gives: per:age(Bo Park, 70)
      - text: Bo Park was 3 for 4 with a double.
        gives: nothing

  - id: died-at-age
    words:
      - $die ...14 age|aged of? <age:AGE>
      - $die ...14 at <age:AGE> $
      - dead ...10 at the? age of? <age:AGE>
      - $die ...14 at <age:AGE> ,|after|of|from|in|on|;
    graph: <who:PER> -is-> dead -at-> <age:AGE>
    when:
      - graph: $die -subject-> <who:PER>
      - graph: <who> -is-> dead
      - words: <who:PER> was found dead
    unless: {words: "at <age> in the morning|afternoon|evening"}
    gives: per:age(who, age)
    confidence: 0.93
    examples:
      - text: Bo Park, a poet, died in Lyon at the age of 81.
        gives: per:age(Bo Park, 81)
      - text: Bo Park died at 6 in the morning.
        gives: nothing

  - id: age-in-brackets
    words: <who:PER!> ( <age:AGE> )
    unless: {words: scored|points|goals|runs|minute|wickets|seed|seeded|beat|def}
    gives: per:age(who, age)
    confidence: 0.7
    examples:
      - text: Ann Lee (54) was rescued.
        gives: per:age(Ann Lee, 54)
      - text: Bo Park (54) scored the only goal.
        gives: nothing
