lexicons:
  dwell: [lives, resides, settled, resettled, grew up, dwelt, brought up, bred]
  dispute: [case, suit, lawsuit, dispute, claim, charges, matter, score, debt, strike]
  ruler: [president, mayor, governor, gov., premier, chancellor, prime minister, king, queen, emperor, dictator, sheriff]
  legislator: [senator, sen., congressman, congresswoman, rep., representative, assemblyman, assemblywoman, councilman,
    councilwoman]
  posted: [correspondent, reporter, officer, detective, sergeant, chief, judge, player, star, student, professor, bishop]
  # "a Dayton dentist" lives there; "a Dayton correspondent" or "Dayton striker" may not.
  local: [resident, man, woman, teenager, teen, boy, girl, mother, father, couple, businessman, businesswoman, lawyer,
    attorney, doctor, physician, dentist, nurse, teacher, farmer, rancher, author, writer, artist, poet, novelist,
    musician, rapper, singer, architect, developer, dealer, contractor, accountant, pastor, philanthropist, socialite,
    librarian, realtor, plumber, pediatrician, pharmacist, homemaker, housewife, retiree, entrepreneur, financier, psychologist, activist, painter, photographer, democrat,
    republican]

rules:
  - id: lives-in
    like:
      - <who:PER> is a resident|inhabitant of <place:PLACE>
      - <who:PER> was raised|reared|exiled in <place:PLACE>
      - <who:PER> spent his childhood|youth|life|boyhood|retirement in <place:PLACE>
      - <who:PER>'s hometown is <place:PLACE>
      - <who:PER> makes his home in <place:PLACE>
      - <who:PER> raised his children|family|kids in <place:PLACE>
    graph:
      - <who:PER> <-subject|object- $dwell -in|at|on-> <place:PLACE>
      - <who:PER> <-subject- $dwell -in|at|on-> $home|exile -of|in-> <place:PLACE>
      - $dwell -subject-> <_:PER>; $dwell -with-> <who:PER>; $dwell -in-> <place:PLACE>
    words:
      - <who:PER> ,? who? now? calls <place:PLACE> home
      - <who:PER> ,? who ...8 and lives|lived in <place:PLACE>
      - <who:PER> is a|an ...8 living|residing in <place:PLACE>
      - <who:PER> ...6 from|of the <place:CITY> area
      - <who:PER I|we> are|am now|currently|back|settled in <place:CITY>
      - <who:PER> ,? who|that? $dwell and works|worked in <place:PLACE>
      - <who:PER> ,? who? was? born and raised|bred|brought_up in <place:PLACE>
      - <who:PER his|her|my|our> family|parents $dwell|moved|emigrated|relocated in|to <place:PLACE>
    unless: {words: settled ...4 $dispute}
    gives: per:places_of_residence(who, place)
    confidence: 0.92
    examples:
      - text: Ann Lee grew up in Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Bo Park, who lives in exile in Peru, visited Lyon.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Ann Lee hopes to live in Lyon.
        gives: nothing

  - id: lived-there
    words:
      - <verb:WORD $dwell> ...8 in <place:PLACE>
      - <verb:WORD divide|split> his|her|their time between <place:PLACE+>
    when: {graph: <verb> -subject-> <who:PER>}
    unless:
      - words: <verb> ...8 but|who|that|which|when|while|before|after|until|said|to|, ...8 <place>
      - words: settled ...3 $dispute
      - words: <verb> ...8 and <_:WORD !NOUN !NUMBER !$possessive_pronoun> ...8 <place>
    gives: per:places_of_residence(who, place)
    confidence: 0.8
    examples:
      - text: Ann Lee lived for many years with her sister in Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Ann Lee lived to see the games in Lyon.
        gives: nothing

  - id: moved-to
    like:
      - <who:PER> moved|relocated|emigrated|immigrated|migrated to|from <place:PLACE>
      - <who:PER> retired|defected|fled to <place:PLACE>
      - <who:PER> was exiled to <place:PLACE>
      - <who:PER> is based in <place:PLACE>
      - <who:PER> works|fights|trains out of <place:CITY>
      - <who:PER> spent <time:DURATION years|decades> in <place:PLACE>
      - <who:PER>'s exile in <place:PLACE>
    graph: <verb:WORD go|flee|force|drive> -subject|object-> <who:PER>; <verb> -into-> exile; <verb> -in-> <place:PLACE>
    words:
      - <who:PER> ...6 moved|relocated|emigrated back|permanently? with? his|her? family|parents? to <place:PLACE>
      - <who:PER> ...6 went|returned|flew home to <place:PLACE>
      - <who:PER> ...6 in|into self-imposed? exile in <place:PLACE>
      - <who:PER> ...4 under house arrest in <place:PLACE>
      - <who:PER> ...2 came|arrived to|in the? <place:PLACE> ...3 as a|an child|boy|girl|teenager|refugee|immigrant|baby
      - <who:PER> ...2 came to the? <place:PLACE> at the? age
      - <who:PER> ...12 came|arrived to|in the? <place:GPE> ...3 in <_:DATE !$month_word>
      - <who:PER> ...4 spent ...4 childhood|youth|boyhood|girlhood|life|years in <place:PLACE>
      - <who:PER> ...8 sold the|his|her|our|their|my $home in <place:CITY>
      - <who:PER> ...2 left|fled the? <place:COUNTRY> ...4 as a|an child|boy|girl|teenager|refugee|baby
      - <who:PER> ...2 left|fled the? <place:COUNTRY> with his|her parents|family
      - <who:PER> ,? who? fled the? <place:COUNTRY> in|after|during|for
      - after <_:DURATION years|decades> living? in <place:PLACE> , <who:PER>
    unless:
      - graph: move -object-> <_:NOUN !family|home>
      - words: <who> 's? ...1 <_:NOUN !family|parents|exile> ...6 <place>
        graph: <_:NOUN !exile> -of-> <who>
    gives: per:places_of_residence(who, place)
    confidence: 0.84
    examples:
      - text: Bo Park moved to Peru in 1990.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Bo Park moved the factory to Peru.
        gives: nothing

  - id: the-family-moved
    words: ^ ...6 the family ...1 $dwell|moved|emigrated|immigrated|relocated ...2 in|to the? <place:PLACE>
    gives: per:places_of_residence(topic, place)
    confidence: 0.8
    examples:
      - text: Ann Lee was born in Lyon. The family moved to Dayton when she was six.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee was born in Lyon. The family flew to Dayton.
        gives: nothing

  - id: home-in
    like: <who:PER> owns|has|keeps a $home in <place:PLACE>
    graph:
      - <who:PER!> <-of- $home -in|of-> <place:PLACE>
      - <verb:WORD rent|buy|share> -subject-> <who:PER>; <verb> -object-> $home; <verb> -in-> <place:PLACE>
    words:
      - <who:PER his|her|my|their|our> ...1 $home in <place:PLACE>
      - <who:PER his|her|my|their|our> <place:PLACE> ,? $home
    unless: {words: opera|publishing|auction|fashion|funeral|vacation|holiday $home}
    gives: per:places_of_residence(who, place)
    confidence: 0.88
    examples:
      - text: Ann Lee spoke at her Dayton home.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee spoke at a nursing home in Dayton.
        gives: nothing

  - id: name-of-town
    like: <who:PER> hails from <place:PLACE>
    graph: <who:PER> -is-> <_:NOUN $local|TITLE|NATIONALITY|RELIGION|$person_noun|mom|dad> -from-> <place:PLACE!>
    words:
      - <who:PER! NAME> ,? <_:AGE>? ,? both|all|formerly? of <place:CITY|STATE>
      - <who:PER NAME> , <_:AGE>? ,? from <place:PLACE>
      - <who:PER NAME> and <_:PER> ,? both of <place:CITY|STATE>
      - <who:PER> ,? who? is originally? from the? <place:PLACE>
    unless:
      - words: <place> 's|-
      - words: <place> <_:NOUN>
        graph: <_:NOUN> -of-> <place>
      - words: <place:ORG!>
    gives: per:places_of_residence(who, place)
    confidence: 0.84
    examples:
      - text: Ann Lee, 54, of Dayton, Ohio, was hurt.
        gives: ["per:cities_of_residence(Ann Lee, Dayton)", "per:statesorprovinces_of_residence(Ann Lee, Ohio)"]
      - text: He thanked Ann Lee of Dayton's water board.
        gives: nothing

  - id: dayton-dentist
    graph: <who:PER> -is-> <role:NOUN> -of|in-> <place:CITY|STATE!>
    when:
      - words: a|an ...2 <role:NOUN $local> in <place:CITY> ,|.
      - words: <place> -? area? ...2 <role:NOUN $local>
      - words: a|an ...2 <place:CITY> ,? -? area? <role:TITLE !$sporting_post !$government_post !$posted>
    unless: [{words: <role:TITLE district|state|city|county|public|general>}, {words: <place> 's}]
    gives: per:places_of_residence(who, place)
    confidence: 0.8
    examples:
      - text: Bo Park, a Dayton dentist, spoke.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: Bo Park, the Dayton district attorney, spoke.
        gives: nothing

  - id: governs
    graph:
      - <who:PER> -is-> <_:TITLE $ruler !vice> -of-> <place:GPE|NATIONALITY!>
      - <who:PER> -is-> <_:TITLE $legislator> -of|from-> <place:STATE!>
    words:
      - <who:PER> ,|( R|D|I - <place:STATE>
      - $legislator <who:PER> ,? <_:WORD democrat|republican>? of <place:STATE>
    unless:
      - words: <place> 's? <_:ORG|NOUN !TITLE>
      - graph: <who> -is-> <_:TITLE football|soccer|club|bank|team|company|union|party $ruler>
      - words: <place:CITY|STATE>
        graph: <who> -is-> president
    gives: per:places_of_residence(who, place)
    confidence: 0.75
    examples:
      - text: Peruvian President Bo Park spoke.
        gives: per:countries_of_residence(Bo Park, Peruvian)
      - text: Sen. Ann Lee, D-Ohio, spoke.
        gives: per:statesorprovinces_of_residence(Ann Lee, Ohio)
      - text: Peruvian football president Bo Park spoke.
        gives: nothing
