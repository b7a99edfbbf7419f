lexicons:
  dwell: [lives, resides, settled, resettled, grew up, dwelt, brought up, bred]
  dispute: [case, suit, lawsuit, dispute, claim, charges, matter, score, debt, strike]
  moved: [moved, relocated, emigrated, immigrated, migrated]
  part_of_life: [childhood, youth, life, boyhood, girlhood, infancy, adolescence, retirement, exile]
  newcomer: [child, boy, girl, teenager, refugee, immigrant, baby]
  not_a_dwelling: [opera, publishing, auction, fashion, funeral, vacation, holiday]
  # Between "lived" and a place, one of these starts on another event.
  after_living: [but, $relative_pronoun, when, while, before, after, until, said, to, ","]

rules:
  - id: lives-in
    like:
      - <who:PER> $dwell in|at|on|between|across <place:PLACE>
      - <who:PER> is settled|resettled in <place:PLACE>
      - <who:PER> was raised|reared|exiled|brought_up in <place:PLACE>
      - <who:PER> $dwell in|at|on|into a $home|exile in|of <place:PLACE>
      - <who:PER> is a resident|inhabitant of <place:PLACE>
      - <who:PER> is a citizen of <place:CITY!>
      - <who:PER>'s childhood|boyhood|girlhood|upbringing in <place:PLACE>
      - <who:PER> spent his $part_of_life in <place:PLACE>
      - <who:PER> spent part|most|much|half|rest|years of his $part_of_life in <place:PLACE>
      - <who:PER> took|established residence|residency in <place:PLACE>
      - <who:PER>'s hometown is <place:PLACE>
      - <who:PER> raised his children|family|kids in <place:PLACE>
      - <who:PER>'s family|parents $dwell in <place:PLACE>
    graph: $dwell -subject-> <_:PER>; $dwell -with-> <who:PER>; $dwell -in-> <place:PLACE>
    words:
      - <who:PER> [,] who ...8 and lives in <place:PLACE>
      - <who:PER> [, who] [now] calls <place:PLACE> home
      - <who:PER> ...6 from|of|$dwell [in] the [$compass_word] <place:CITY> area
      - <who:PER I|we> am|are now|currently|back in <place:CITY>
      - <who:PER> [, <_:AGE>] ,|is a|an ...3 $national living|residing in <place:PLACE>
      - <who:PER> ...4 and $article resident of <place:PLACE>
    unless: {words: [settled ...4 $dispute, re-lived|relived, <place:PLACE $building_word>]}
    gives: per:places_of_residence(who, place)
    confidence: 0.92
    examples:
      - text: Ann Lee is now settled in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee grew up in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee was raised in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Bo Park, who lives in exile in Peru, visited Lyon.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Ann Lee lives with Bo Park in Lyon.
        gives: ["per:cities_of_residence(Ann Lee, Lyon)", "per:cities_of_residence(Bo Park, Lyon)"]
      - text: Ann Lee is a resident of Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee spent her childhood in Peru.
        gives: per:countries_of_residence(Ann Lee, Peru)
      - text: Ann Lee spent most of her life in Lyon and Dayton.
        gives: ["per:cities_of_residence(Ann Lee, Lyon)", "per:cities_of_residence(Ann Lee, Dayton)"]
      - text: Ann Lee took up residence in Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Ann Lee was a citizen of Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: The book tells of Ann Lee's childhood in Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Ann Lee's hometown is Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee lives in a flat in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee, who works in a shop and lives in Dayton, was there.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee raised her children in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee was six when her family settled in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee now calls Dayton home.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Bo Park is a soldier from the Dayton area.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: '"I am now in Dayton," Ann Lee said.'
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Bo Park, 52 and a resident of Dayton, was fined.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: Bo Park, a Peruvian national living in Lyon, was held.
        gives: per:cities_of_residence(Bo Park, Lyon)
      - text: Dayton resident Ann Lee spoke.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee hopes to live in Lyon.
        gives: nothing

  - id: divides-her-time
    words: <verb:WORD divide|split> $possessive_pronoun time between <place:PLACE+>
    when: {graph: <verb> -subject-> <who:PER>}
    gives: per:places_of_residence(who, place)
    confidence: 0.9
    examples:
      - text: Ann Lee divides her time between Lyon and Dayton.
        gives: ["per:cities_of_residence(Ann Lee, Lyon)", "per:cities_of_residence(Ann Lee, Dayton)"]

  - id: lived-there
    words:
      - <verb:WORD $dwell> ...8 in <place:PLACE+>
    when: {graph: <verb> -subject-> <who:PER>}
    unless:
      - words: <verb> ...8 $after_living ...8 in <place>
      - words: settled ...3 $dispute
      - words: <verb> ...8 and <_:WORD !NOUN !NUMBER !$possessive_pronoun !work> ...8 <place>
    gives: per:places_of_residence(who, place)
    confidence: 0.8
    examples:
      - text: Ann Lee lived for many years with her sister in Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Ann Lee lived to see the games in Lyon.
        gives: nothing

  # "Near Dayton, Ohio" is not in Dayton, but it is in Ohio.
  - id: lives-near
    like:
      - <who:PER> $dwell near|outside <place:PLACE>
      - <who:PER>'s $home near|outside <place:PLACE>
    gives: ["per:statesorprovinces_of_residence(who, place)", "per:countries_of_residence(who, place)"]
    confidence: 0.85
    examples:
      - text: Ann Lee lives near Dayton, Ohio.
        gives: per:statesorprovinces_of_residence(Ann Lee, Ohio)
      - text: Ann Lee spoke at her farm outside Lima, Peru.
        gives: per:countries_of_residence(Ann Lee, Peru)

  - id: moved-to
    like:
      - <who:PER> $moved to|from <place:PLACE>
      - <who:PER>'s family|parents $moved to <place:PLACE>
      - <who:PER> $moved with his family|parents to <place:PLACE>
      - <who:PER> moved with his family|parents, who settled in <place:PLACE>
      - <who:PER> retired|defected|fled to <place:PLACE>
      - <who:PER> was exiled to <place:PLACE>
      - <who:PER> is based in <place:PLACE>
      - <who:PER> works|fights|trains out of <place:CITY>
      - <who:PER> spent <time:DURATION years|decades> in <place:PLACE>
      - <who:PER>'s exile in <place:PLACE>
      - <who:PER> is|remains in exile in <place:PLACE>
      - <who:PER> went|fled into exile in <place:PLACE>
      - <who:PER> came|arrived to|in <place:PLACE> as a $newcomer
      - <who:PER> left|fled <place:COUNTRY> as a $newcomer
      - <who:PER> left|fled <place:COUNTRY> with his parents|family
      - <who:PER> fled <place:COUNTRY|CITY!>
      - <who:PER> was granted|given asylum|refuge|residency in <place:COUNTRY>
      - <who:PER> is a refugee|immigrant|expatriate|expat|exile in <place:PLACE>
      - <who:PER> set up house|home in <place:PLACE>
      - <who:PER> is under house arrest in <place:PLACE>
      - <who:PER> came to <place:PLACE> at the age
    words:
      - <who:PER> ...6 went|returned|flew home to <place:PLACE>
      - <who:PER> ...12 came|arrived to|in [the] <place:GPE> ...3 in <_:DATE !$month_word>
      - <who:PER> ...4 spent ...4 $part_of_life|years in <place:PLACE+>
      - <who:PER> was brought to [the] <place:COUNTRY> ( in <_:DATE !$month_word> | as a $newcomer | at [the] age )
      - <who:PER> ...6 $moved ...14 ( and | , ) [and] then|thence|later|finally [on] to <place:PLACE>
      - after <_:DURATION years|decades> [living] in <place:PLACE> , <who:PER>
    unless:
      - graph: move -object-> <_:NOUN !family|home>
      - words: <who> ['s] ...1 <_:NOUN !family|parents|exile> ...6 <place>
        graph: <_:NOUN !exile|family|parents> -of-> <who>
    gives: per:places_of_residence(who, place)
    confidence: 0.84
    examples:
      - text: Bo Park remains in exile in Peru.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park moved to Peru in 1990.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park was six when his family moved to Peru.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park emigrated with his parents to Peru.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: At six Bo Park moved with his family, who then settled in Dayton.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: Bo Park retired to Lyon.
        gives: per:cities_of_residence(Bo Park, Lyon)
      - text: Bo Park was exiled to Peru.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Ann Lee is based in Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Bo Park trains out of Dayton.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: Ann Lee spent ten years in Peru.
        gives: per:countries_of_residence(Ann Lee, Peru)
      - text: Bo Park wrote of his exile in Peru.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park went into exile in Peru.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Ann Lee came to Canada as a child.
        gives: per:countries_of_residence(Ann Lee, Canada)
      - text: Ann Lee left Cuba as a girl.
        gives: per:countries_of_residence(Ann Lee, Cuba)
      - text: Ann Lee left Cuba with her parents.
        gives: per:countries_of_residence(Ann Lee, Cuba)
      - text: Bo Park fled Cuba in 1961.
        gives: per:countries_of_residence(Bo Park, Cuba)
      - text: Bo Park was granted asylum in Peru.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park, a refugee in Peru, spoke.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park set up house in Lyon.
        gives: per:cities_of_residence(Bo Park, Lyon)
      - text: Bo Park was brought to Peru in 1968.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park moved to Lyon when he was six, then to Dayton.
        gives: ["per:cities_of_residence(Bo Park, Lyon)", "per:cities_of_residence(Bo Park, Dayton)"]
      - text: Bo Park came to Peru at the age of six.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park flew home to Lyon.
        gives: per:cities_of_residence(Bo Park, Lyon)
      - text: Ann Lee was under house arrest in Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Ann Lee arrived in Dayton in 1961.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: After ten years in Peru, Bo Park was restless.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park moved the factory to Peru.
        gives: nothing

  # To go somewhere and take up a trade is to move there.
  - id: went-to-work-in
    like:
      - <who:PER> left <_:PLACE> for <place:GPE>
      - <who:PER> left <place:GPE> for <_:PLACE>
      - <who:PER> practiced|practised law|medicine in <place:CITY>
    words:
      - <who:PER> went|came to <place:GPE> [,] to live|work|study|practice|practise|teach|settle
      - <who:PER> went|came|returned to <place:GPE> , where he|she ...1 $dwell|worked|taught|studied|became|opened|began
    when: {words: <_:DATE !$month_word !$calendar_word>}
    gives: per:places_of_residence(who, place)
    confidence: 0.7
    examples:
      - text: In 1952 Bo Park left Lyon for Dayton.
        gives: ["per:cities_of_residence(Bo Park, Lyon)", "per:cities_of_residence(Bo Park, Dayton)"]
      - text: Bo Park practised law in Dayton until 1920.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: In 1910 Bo Park went to Dayton to teach.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: In 1910 Bo Park went to Dayton, where he opened a shop.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: On Monday Bo Park left Lyon for Dayton.
        gives: nothing

  - id: the-family-moved
    like:
      - the family $moved to <place:PLACE>
      - the family $dwell in <place:PLACE>
      - <_:NOUN father|mother|parents|job|career|work> took|brought|moved the family to <place:PLACE>
    words: the family $moved ...14 ( and | , ) [and] then|thence|later|finally [on] to <place:PLACE>
    when: {words: the|his|her family}
    gives: per:places_of_residence(topic, place)
    confidence: 0.8
    examples:
      - text: Ann Lee was born in Lyon. The family moved to Dayton when she was six.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee was born in Lyon. The family later settled in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee was born in Lyon. Her father's job took the family to Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee was born in Lyon. The family moved to Lima when she was six, then to Dayton.
        gives: ["per:cities_of_residence(Ann Lee, Lima)", "per:cities_of_residence(Ann Lee, Dayton)"]
      - text: Ann Lee was born in Lyon. The family flew to Dayton.
        gives: nothing

  - id: home-in
    like:
      - <who:PER> owns|has|keeps|rents|bought|purchased|built|maintains|shares|sold a $home in <place:PLACE>
      - <who:PER!>'s $home in|of <place:PLACE>
    words:
      - <who:PER $possessive_pronoun> ...1 $home [, <_:NAME !GPE> ,] in|at [$nearby] <place:PLACE>
      - at <who:PER $possessive_pronoun> $home , [<_:NAME !GPE> ,] <place:CITY> ,|.|;
      - <who:PER $possessive_pronoun> <place:PLACE> [,] $home
    unless: {words: [$not_a_dwelling $home, <place:PLACE $building_word>]}
    gives: per:places_of_residence(who, place)
    confidence: 0.88
    examples:
      - text: Ann Lee spoke at her Dayton home.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee spoke at her home in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee spoke at her home, Dayton, Ohio, on Monday.
        gives: ["per:cities_of_residence(Ann Lee, Dayton)", "per:statesorprovinces_of_residence(Ann Lee, Ohio)"]
      - text: Ann Lee owns a ranch in Montana.
        gives: per:statesorprovinces_of_residence(Ann Lee, Montana)
      - text: Ann Lee spoke at a nursing home in Dayton.
        gives: nothing
