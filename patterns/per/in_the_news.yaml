# What news says of people in passing, on the way to something else.
lexicons:
  great_office: [prime minister, foreign minister, finance minister, interior minister, defense minister, defence minister,
    justice minister, health minister, education minister, economy minister]

rules:
  - id: stands-for-party
    like:
      - <who:PER> runs|stands for <party:ORG party>
      - <who:PER> is the candidate|nominee of|for <party:ORG party>
      - <who:PER> was expelled|suspended from <party:ORG party>
    gives: per:employee_or_member_of(who, party)
    confidence: 0.8
    examples:
      - text: Ann Lee is running for the Justice Party.
        gives: per:employee_or_member_of(Ann Lee, Justice Party)
      - text: Ann Lee is the nominee of the Justice Party.
        gives: per:employee_or_member_of(Ann Lee, Justice Party)
      - text: Ann Lee was expelled from the Justice Party.
        gives: per:employee_or_member_of(Ann Lee, Justice Party)

  - id: minister-for-country
    words:
      - <who:PER> , ...2 <_:TITLE $great_office> for the? [state of] <place:COUNTRY|STATE!>
      - <_:TITLE $great_office> for|of the? [state of] <place:COUNTRY|STATE!> , <who:PER! NAME> ,
    gives: per:employee_or_member_of(who, place)
    confidence: 0.85
    examples:
      - text: Ann Lee, a former finance minister for Peru, spoke.
        gives: per:employee_or_member_of(Ann Lee, Peru)
      - text: The interior minister for the state of Bavaria, Bo Park, spoke.
        gives: per:employee_or_member_of(Bo Park, Bavaria)

  # Words for its kind stand after the name, where a parser takes them for the employer.
  - id: heads-described-body
    words:
      - the $top_post of the <org:ORG NAME> <_:NOUN|ADJECTIVE> <_:NOUN>? $organisation_noun [in <_:PLACE>] , <who:PER! NAME> ,|.
      - <who:PER! NAME> , the? $top_post of the <org:ORG NAME> <_:NOUN|ADJECTIVE> <_:NOUN>? $organisation_noun ,|.|in
    unless: {words: "<org> ...3 $department|$unit ,|.|in"}
    gives: org:top_members_employees(org, who)
    confidence: 0.85
    examples:
      - text: Bo Park, the director of the Oakes Institute economic think tank, objected.
        gives: org:top_members_employees(Oakes Institute, Bo Park)
      - text: The head of the Oakes Institute economic think tank in Lima, Bo Park, objected.
        gives: org:top_members_employees(Oakes Institute, Bo Park)
      - text: Bo Park, head of the Acme Corp. paint division, objected.
        gives: nothing

  - id: answers-charges
    words: <who:PER> ...12 to answer to? <charge:CHARGE+> charges
    gives: per:charges(who, charge)
    confidence: 0.85
    examples:
      - text: Bo Park came to court on Monday to answer fraud charges.
        gives: per:charges(Bo Park, fraud)

  - id: her-band
    words: <who:PER his|her> ...3 band|group|duo|trio <band:ORG NAME>
    gives: per:employee_or_member_of(who, band)
    confidence: 0.75
    examples:
      - text: Ann Lee toured with her folk group Zentara Collective.
        gives: per:employee_or_member_of(Ann Lee, Zentara Collective)

  - id: retires-at-age
    like: <who:PER> announced retirement|resignation
    when: {words: "retirement|resignation ...4 at the age of <age:AGE>"}
    gives: per:age(who, age)
    confidence: 0.75
    examples:
      - text: Ann Lee has announced her retirement from racing at the age of 31.
        gives: per:age(Ann Lee, 31)

  - id: attack-that-killed
    words: <when:DATE> ...2 attack|strike|airstrike|bombing|blast|crash|shooting|raid|fire that|which killed ...2 <_:TITLE>? <who:PER! NAME>
    unless: {followed_by: "'s"}
    gives: per:date_of_death(who, when)
    confidence: 0.8
    examples:
      - text: Police reopened the file on the March 3, 2011 blast that killed photographer Bo Park.
        gives: per:date_of_death(Bo Park, 2011-03-03)
      - text: Police reopened the file on the March 3, 2011 blast that killed Bo Park's driver.
        gives: nothing

  - id: shot-dead
    words:
      - <who:PER> [, <_:AGE> ,] was <cause:WORD shot> (dead | and killed)
      - <who:PER> [, <_:AGE> ,] was fatally <cause:WORD shot|stabbed>
    gives: per:cause_of_death(who, cause)
    confidence: 0.8
    examples:
      - text: Bo Park was shot dead outside a bank.
        gives: per:cause_of_death(Bo Park, shot)
      - text: Bo Park was fatally stabbed outside a bank.
        gives: per:cause_of_death(Bo Park, stabbed)
      - text: Bo Park's driver was shot dead outside a bank.
        gives: nothing
