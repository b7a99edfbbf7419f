# A death with no date.
period_rules:
  - id: period-dead
    words:
      - $period_death of <_:NATIONALITY|NAME>? <_:TITLE>? <who>
      - <who> 's $period_death|assassin|killer|murderer|widow|widower|funeral|grave
      - killer|assassin|murderer|widow|widower|funeral|grave of <_:NATIONALITY|NAME>? <_:TITLE>? <who>
      - the|$possessive_pronoun late <_:NATIONALITY|NAME>? <_:WORD>? ,? <who>
      - slain|murdered|assassinated <_:NATIONALITY|NAME>? <_:TITLE> <who>
    unless:
      - words: <_:CHARGE attempted>
      - words: $period_death of $possessive_pronoun
      - words: attempt|attempted|plot|plan|threat|threaten|call|if|would|possible|potential|likely|will
      - followed_by: "'s|penalty|sentence|row|squad|warrant"
    reads: person
    gives: final(now)
    confidence: 0.7
    examples:
      - text: Police studied the murder of Mayor Ida Voss.
        gives: per:title(Ida Voss, Mayor, final=now)
      - text: Thousands came to Mayor Ida Voss's funeral.
        gives: per:title(Ida Voss, Mayor, final=now)
      - text: The killer of Mayor Ida Voss was never caught.
        gives: per:title(Ida Voss, Mayor, final=now)
      - text: The late Ida Voss was a senator.
        gives: per:title(Ida Voss, senator, final=now)
      - text: A street is named for slain Mayor Ida Voss.
        gives: per:title(Ida Voss, Mayor, final=now)
      - text: Police studied the attempted murder of Mayor Ida Voss.
        gives: per:title(Ida Voss, Mayor)

  - id: period-late-spouse
    words: $possessive_pronoun|the|'s late $spouse? ,? <what>
    slots: per:spouse
    gives: final(now)
    confidence: 0.7
    examples:
      - text: Ida Voss spoke of her late husband, Bo Park.
        gives: per:spouse(Ida Voss, Bo Park, final=now)

  - id: period-widow
    graph: <what:WORD widow|widower>
    slots: per:spouse
    gives: after_end(now)
    confidence: 0.8
    examples:
      - text: Ida Voss, the widow of Bo Park, waved.
        gives: per:spouse(Ida Voss, Bo Park, after_end=now)

  - id: period-lifelong
    words:
      - $period_until|to $possessive_pronoun death
      - $period_until he|she died
      - the rest|remainder of $possessive_pronoun life|days
      - $period_until it|company|firm|party|group closed|folded|dissolved|collapsed|disbanded|failed
      - at the time of $possessive_pronoun death
    unless: {followed_by: ',? in|on|at? ...4 <_:DATE>'}
    gives: lifelong(now)
    confidence: 0.75
    examples:
      - text: Ida Voss was mayor until her death.
        gives: per:title(Ida Voss, mayor, lifelong=now)
      - text: Ida Voss was mayor until she died.
        gives: per:title(Ida Voss, mayor, lifelong=now)
      - text: Ida Voss lived in Leeds for the rest of her days.
        gives: per:cities_of_residence(Ida Voss, Leeds, lifelong=now)
      - text: Ida Voss worked for Acme Corp. until it folded.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., lifelong=now)
      - text: Ida Voss was mayor at the time of her death.
        gives: per:title(Ida Voss, mayor, lifelong=now)

  # A report says "lived" of the home that a death has just ended.
  - id: period-last-home
    words: who|and lived|resided in|near|at the? <what>
    unless: {followed_by: [',? in|from|since? <_:DATE>', until|before|as|when|during]}
    slots: per:places_of_residence
    in_news: true
    gives: lifelong(now)
    confidence: 0.53
    examples:
      - text: Ida Voss, who lived in Leeds, died Monday.
        gives: per:cities_of_residence(Ida Voss, Leeds, lifelong=now)

  - id: period-killed-in-office
    words:
      - $period_death|killer|assassin|murderer|slain|murdered|assassinated|killed of? <_:NATIONALITY|NAME>? <what:TITLE> <who>
      - <what:TITLE> <who> 's $period_death|killer|assassin|murderer
    unless: {words: $period_former|attempt|attempted|plot|plan|threat|threaten|if}
    gives: lifelong(now)
    confidence: 0.6
    examples:
      - text: Police studied the murder of Mayor Ida Voss.
        gives: per:title(Ida Voss, Mayor, lifelong=now)
      - text: Mayor Ida Voss's killer was never caught.
        gives: per:title(Ida Voss, Mayor, lifelong=now)
