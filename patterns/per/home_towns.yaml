# Where people live, as what they are called shows it: "Ann Lee, of Dayton", "a Dayton dentist", "the mayor of Dayton".
lexicons:
  ruler: [president, mayor, governor, gov., premier, chief minister, chancellor, prime minister, pm, king, queen, emperor,
    empress, dictator, sheriff, first minister, taoiseach, sultan, emir, shah, tsar, czar, monarch, ruler, crown prince,
    supreme leader, head of state, first lady, strongman]
  legislator: [senator, sen., congressman, congresswoman, rep., representative, assemblyman, assemblywoman, councilman,
    councilwoman, delegate, lawmaker, legislator]
  # Those who hold these posts live in the country or the state that they serve.
  home_official: [minister, attorney general, treasurer, comptroller, speaker, chief justice, leader, ayatollah]
  posted: [correspondent, reporter, officer, detective, sergeant, chief, judge, player, star, student, professor, bishop]
  # "a Dayton dentist" lives there; "a Dayton correspondent" or "Dayton striker" may not.
  local: [resident, man, woman, teenager, teen, boy, girl, mother, father, couple, businessman, businesswoman, lawyer,
    attorney, doctor, physician, dentist, nurse, teacher, farmer, rancher, author, writer, artist, poet, novelist,
    musician, rapper, singer, architect, developer, dealer, contractor, accountant, pastor, philanthropist, socialite,
    librarian, realtor, plumber, pediatrician, pharmacist, homemaker, housewife, retiree, entrepreneur, financier,
    psychologist, activist, painter, photographer, democrat, republican, mom, mum, dad, grandmother, grandfather, widow,
    pensioner, schoolboy, schoolgirl, toddler, homeowner, villager, shopkeeper, trader, vendor, fisherman, banker, merchant,
    grocer, baker, butcher, chef, restaurateur, builder, carpenter, electrician, mechanic, solicitor, barrister, surgeon,
    psychiatrist, dermatologist, cardiologist, oncologist, podiatrist, chiropractor, optometrist, veterinarian, therapist,
    sculptor, filmmaker, historian, industrialist, millionaire, billionaire]
  street: [street, st., road, rd., avenue, ave., lane, drive, close, way, crescent, terrace, place, court, grove, gardens,
    boulevard, blvd., parkway, highway, square, row, walk]
  nearby: [nearby, neighboring, neighbouring, rural, $compass_word]

rules:
  - id: name-of-town
    like:
      - <who:PER> hails from <place:PLACE>
      - <who:PER> is a <_:NOUN $local|TITLE|NATIONALITY|RELIGION|$person_noun> from <place:PLACE!>
      - <who:PER> is a <_:STATED_AGE> from <place:PLACE!>
      - <who:PER> comes from <place:PLACE>
    words:
      - <who:PER! NAME> [,] [[$age_word] <_:AGE> [,]] [formerly | also] of [$nearby] <place:CITY|STATE>
      - <who:PER NAME> , [[$age_word] <_:AGE> [,]] from [$nearby] <place:PLACE>
      - <who:PER NAME> [,] ( $age_word <_:AGE> | <_:AGE> years old ) [,] of|from <place:PLACE>
      - <who:PER NAME> , [age] <_:AGE> , <place:CITY|STATE> [,|.|;]
      - <who:PER NAME> [, <_:AGE>] ,? of <_:PLACE> ,? [and] formerly of <place:CITY|STATE>
      - <who:PER NAME> [,] ( <_:AGE> , [of] <place:CITY|STATE> )
      - <who:PER NAME> , [<_:AGE> ,] of [<_:NUMBER>] <_:NAME $street> ,|in <place:CITY>
      - <who:PER+ NAME> , both|all [$age_word] <_:AGE> ,|and of <place:CITY|STATE>
      - <who:PER NAME> ...5 [<_:PER> ...5] [<_:PER> ...4] both|all [residents] of <place:CITY|STATE+>
      - <who:PER> [, who] is [originally] from [the] <place:PLACE>
      - ^ originally from <place:PLACE> , <who:PER>
    unless:
      - words: <place> ( 's | - based|born|area|led )
      - words: <place> <_:NOUN>
        graph: <_:NOUN> -of-> <place>
      - words: <who> [,] of <_:PLACE> ...2 <_:PER>
        graph: both|all -of-> <place>
      - words: <who> ...5 <_:VERB> ...12 both|all of <place>
      - words: <who> ...5 <_:PER NAME> ...5 <_:PER NAME> ...4 both of <place>  # only the last two
      - words: [<place:ORG!>, '<place:NAME /(\S+\s){4}.+/>', "<place> , <_:NAME> , <_:NAME> and"]
    gives: per:places_of_residence(who, place)
    confidence: 0.84
    examples:
      - text: Ann Lee, 54, of Dayton, Ohio, was hurt.
        gives: ["per:cities_of_residence(Ann Lee, Dayton)", "per:statesorprovinces_of_residence(Ann Lee, Ohio)"]
      - text: Ann Lee hails from Dayton.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee, a nurse from Dayton, spoke.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee, 54, from Dayton, spoke.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Bo Park, 31, Dayton, was fined.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: Ann Lee, 54, and Bo Park, 31, both of Dayton, were fined.
        gives: ["per:cities_of_residence(Ann Lee, Dayton)", "per:cities_of_residence(Bo Park, Dayton)"]
      - text: Ann Lee, a 34-year-old from Dayton, spoke.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Ann Lee aged 55, from Dayton, spoke.
        gives: per:cities_of_residence(Ann Lee, Dayton)
      - text: Bo Park (52, Dayton) was fined.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: Bo Park, 52, of Mill Road, Leeds, was fined.
        gives: per:cities_of_residence(Bo Park, Leeds)
      - text: Ann Lee and Bo Park, both 60, of Dayton, were fined.
        gives: ["per:cities_of_residence(Ann Lee, Dayton)", "per:cities_of_residence(Bo Park, Dayton)"]
      - text: Ann Lee, 82, of Dayton, formerly of Lyon, died.
        gives: ["per:cities_of_residence(Ann Lee, Dayton)", "per:cities_of_residence(Ann Lee, Lyon)"]
      - text: Ann Lee comes from Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Ann Lee is originally from Lyon.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: Originally from Lyon, Ann Lee paints.
        gives: per:cities_of_residence(Ann Lee, Lyon)
      - text: He thanked Ann Lee of Dayton's water board.
        gives: nothing

  - id: dayton-dentist
    like: <who:PER> is a <role:NOUN> of|in <place:CITY|STATE!>
    when:
      - words: a|an ...2 <role:NOUN $local> in <place:CITY|STATE> ,|.
      - words: <place> [-] [area] ...2 <role:NOUN $local>
      - words: a|an ...2 <place:CITY> [,] [- area] <role:TITLE !$sporting_post !$government_post !$posted>
    unless: [{words: <role:TITLE district|state|city|county|public|general|u.s.|united>}, {words: <place> 's|area|county}, {words: elected|reelected as a|an <place>}]
    gives: per:places_of_residence(who, place)
    confidence: 0.8
    examples:
      - text: Bo Park, a Dayton dentist, spoke.
        gives: per:cities_of_residence(Bo Park, Dayton)
      - text: Bo Park, the Dayton district attorney, spoke.
        gives: nothing

  - id: governs
    like:
      - <who:PER> is the <_:TITLE $ruler !vice> of <place:GPE|NATIONALITY!>
      - <who:PER> is a <_:TITLE $legislator> from|of <place:STATE!>
      - <who:PER> ruled|governed <place:COUNTRY|STATE!>
    words:
      - <who:PER> ,|( $party_letter - <place:STATE>
      - $legislator <who:PER> [,] [$party_member [,]] of <place:STATE>
      - <who:PER NAME> , [a] $party_member [,] of|from <place:STATE>
      - <_:TITLE $ruler !vice> <who:PER NAME> of [the] <place:COUNTRY|STATE!>
    unless:
      - words: <place> ['s] <_:ORG|NOUN !TITLE>
      - graph: <who> -is-> <_:TITLE football|soccer|club|bank|team|company|union|party $ruler>
      - words: <place:CITY|STATE>
        graph: <who> -is-> president
    gives: per:places_of_residence(who, place)
    confidence: 0.75
    examples:
      - text: Peruvian President Bo Park spoke.
        gives: per:countries_of_residence(Bo Park, Peruvian)
      - text: Ann Lee is a senator from Ohio.
        gives: per:statesorprovinces_of_residence(Ann Lee, Ohio)
      - text: Bo Park ruled Peru for ten years.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Sen. Ann Lee, D-Ohio, spoke.
        gives: per:statesorprovinces_of_residence(Ann Lee, Ohio)
      - text: Sen. Ann Lee, Democrat of Ohio, spoke.
        gives: per:statesorprovinces_of_residence(Ann Lee, Ohio)
      - text: Ann Lee, Democrat of Ohio, spoke.
        gives: per:statesorprovinces_of_residence(Ann Lee, Ohio)
      - text: President Bo Park of Peru spoke.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Peruvian football president Bo Park spoke.
        gives: nothing

  - id: serves-at-home
    like: <who:PER> is the <_:TITLE|NOUN $home_official> of <place:COUNTRY|STATE|NATIONALITY!>
    unless:
      - words: <place> ['s] ...1 <_:ORG|RELIGION>
      - words: <place> ['s] ...1 rebel|opposition|militant|exile|exiled|community|spiritual|business|church|tribal|labor|union
      - {words: <place:NATIONALITY>, graph: <who> -is-> leader}
    gives: per:places_of_residence(who, place)
    confidence: 0.75
    examples:
      - text: Bo Park, Peru's finance minister, spoke.
        gives: per:countries_of_residence(Bo Park, Peru)
      - text: Ohio Attorney General Ann Lee spoke.
        gives: per:statesorprovinces_of_residence(Ann Lee, Ohio)
      - text: Peru's exiled leader Bo Park spoke.
        gives: nothing
