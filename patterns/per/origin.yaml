lexicons:
  citizenship: [citizenship, nationality, passport]
  hold_citizenship: [hold, have, gain, obtain, receive, acquire, take, get, retain, renounce, grant, issue]
  descent: [descent, origin, ancestry, heritage, extraction, parentage, roots, background, nationality, citizenship,
    ethnicity, blood, stock]
  # "a French teacher" need not be French.
  subject_expert: [teacher, tutor, translator, interpreter, speaker, listener, scholar, expert, specialist, instructor,
    major, student of, champion, open, language, name, nickname, word, term, title]
  field_of_study: [history, literature, art, studies, politics, restaurant, language, open, league, cup, revolution, war,
    acronym, initials, name]
  subject_word: [name, nickname, word, term, force, dish, medicine, drug, number, tradition, festival]
  not_of_a_people: [speaking, language, based, owned, backed, style, led]
  national: [citizen, national, immigrant, refugee, exile, native, émigré, defector, migrant]
  # "U.S." before one of these is part of the post's name.
  federal_post: [attorney, judge, magistrate, marshal, trustee, inspector, agent, representative, rep., senator, sen.]

rules:
  - id: french-poet
    like:
      - <who:PER> is a <nation:NATIONALITY> <role:NOUN !$subject_expert !$organisation_noun>
      - <who:PER> is a <nation:NATIONALITY> <role:TITLE $organisation_noun>
      - <who:PER> is <nation:NATIONALITY>
      - <who:PER> is a <nation:NATIONALITY> <_:RELIGION|NATIONALITY>
    words:
      - >-
        <nation:NATIONALITY> <_:NOUN|ADJECTIVE>? <_:NOUN|VERB>? <_:TITLE|NOUN TITLE|$person_noun> and ...3
        <_:TITLE|NOUN TITLE|$person_noun> <who:PER NAME>
      - <nation:NATIONALITY> [-] [<_:NATIONALITY|RELIGION>] ( <_:TITLE> | $person_noun ) <who:PER NAME>
      - <nation:NATIONALITY> [national | citizen | international] <who:PER! NAME>
      - <who:PER> [\( ...40 \)] is|, a|an ...1 <nation:NATIONALITY> [- | and] <_:NATIONALITY|RELIGION> ...2 <_:TITLE|NOUN TITLE|$person_noun !$subject_expert>
      - <nation:NATIONALITY /.*[^s]s/> <who:PER+ NAME>
      - <who:PER+ NAME> [,] and other <nation:NATIONALITY> <_:TITLE|NOUN TITLE|$person_noun>
      - <who:PER> is a|an <nation:NATIONALITY> <_:ORG> <_:NOUN>
      - <nation:NATIONALITY> <_:ORG|NOUN> <_:NOUN>? <_:TITLE|NOUN $person_noun|TITLE> <who:PER NAME>
    unless:
      - words: <nation> :|;
      - words: as a|an <nation> to the  # a party's name
      - words: <_:TITLE> <nation> <who>  # a given name
      - words: <nation> ...2 $relative|friend|colleague|rival|ally|lover|aide of ...2 <who>
      - words: <nation> ( , <who> , <_:NATIONALITY> | and <who> )
      - words: <who> , <nation> <_:TITLE|NOUN> <_:PER>
      - words: <nation> <_:TITLE|WORD $field_of_study>
      - words: [$opposing_prefix - <nation>, <nation> - $not_of_a_people, of <nation> .]
      - words: <who:ORG|PLACE!>
      - like: <who:PER> is a $lifeless_noun|$subject_word
    gives: per:origin(who, nation)
    confidence: 0.92
    examples:
      - text: Bo Park (born 1923) is a Chinese American composer.
        gives: ["per:origin(Bo Park, Chinese)", "per:origin(Bo Park, American)"]
      - text: Ann Lee is a Canadian folk singer.
        gives: per:origin(Ann Lee, Canadian)
      - text: Bo Park, a Swedish producer, spoke.
        gives: per:origin(Bo Park, Swedish)
      - text: They read Ann Lee, Bo Park and other Peruvian poets.
        gives: ["per:origin(Ann Lee, Peruvian)", "per:origin(Bo Park, Peruvian)"]
      - text: Ann Lee, a Korean-Canadian soil scientist, spoke.
        gives: ["per:origin(Ann Lee, Korean)", "per:origin(Ann Lee, Canadian)"]
      - text: Peruvian tennis legend and former coach Bo Park spoke.
        gives: per:origin(Bo Park, Peruvian)
      - text: Ann Lee is Canadian.
        gives: per:origin(Ann Lee, Canadian)
      - text: The race went to the Kenyan Ann Lee.
        gives: per:origin(Ann Lee, Kenyan)
      - text: Bo Park is a Lebanese Christian.
        gives: per:origin(Bo Park, Lebanese)
      - text: Ann Lee is an Irish American writer.
        gives: ["per:origin(Ann Lee, Irish)", "per:origin(Ann Lee, American)"]
      - text: Peruvian President Bo Park spoke.
        gives: per:origin(Bo Park, Peruvian)
      - text: Ann Lee is an American Netflix star.
        gives: per:origin(Ann Lee, American)
      - text: Canadians Ann Lee and Bo Park won.
        gives: ["per:origin(Ann Lee, Canadians)", "per:origin(Bo Park, Canadians)"]
      - text: Peruvian tennis legend Bo Park spoke.
        gives: per:origin(Bo Park, Peruvian)
      - text: Ann Lee, a French teacher, owns a Japanese car.
        gives: nothing

  - id: citizen-of
    like:
      - <who:PER> is a $national of|from <nation:COUNTRY>
      - <who:PER> is a <nation:COUNTRY> $national
      - <who:PER> emigrated|immigrated|defected from <nation:COUNTRY>
      - <who:PER> $hold_citizenship <nation:NATIONALITY|COUNTRY> $citizenship
      - <who:PER> was granted <nation:NATIONALITY|COUNTRY> $citizenship
      - <who:PER> became a naturalized|naturalised <nation:NATIONALITY>
      - <who:PER> has <nation:NATIONALITY> $descent
      - <who:PER>'s <nation:NATIONALITY> $descent
      - <who:PER> is the $child|grandchild|grandson|granddaughter|descendant of <nation:NATIONALITY> immigrants|parents|refugees|émigrés
      - <who:PER> was born to|into <nation:NATIONALITY> parents|family|immigrants|father|mother
      - <who:PER> was raised by <nation:NATIONALITY> parents
      - <who:PER!> is of <nation:NATIONALITY> $descent
      - <who:PER> was born in <nation:NATIONALITY>
      - <who:PER>'s native <nation:COUNTRY>
    words:
      - <who:PER> ...3 $hold_citizenship dual? <nation:NATIONALITY|COUNTRY> and|- <_:NATIONALITY|COUNTRY> $citizenship
      - <who:PER> [, <_:AGE>] ,|is a|an ...1 <nation:NATIONALITY> $national
      - <who:PER> ,|is ...7 of ...1 <nation:NATIONALITY+> $descent
      - <who:PER> ...6 and is|was of ...1 <nation:NATIONALITY+> $descent
      - ^ [$article] <nation:NATIONALITY> by birth|$descent ...4 , <who:PER>
    unless: {words: <who> ...7 $relative ...7 of ...1 <nation> ...6 $descent}
    gives: per:origin(who, nation)
    confidence: 0.85
    examples:
      - text: Bo Park is a citizen of Peru.
        gives: per:origin(Bo Park, Peru)
      - text: Bo Park is a U.S. citizen.
        gives: per:origin(Bo Park, U.S.)
      - text: Bo Park emigrated from Peru.
        gives: per:origin(Bo Park, Peru)
      - text: Bo Park holds Canadian citizenship.
        gives: per:origin(Bo Park, Canadian)
      - text: Bo Park holds dual Peruvian and Canadian citizenship.
        gives: ["per:origin(Bo Park, Peruvian)", "per:origin(Bo Park, Canadian)"]
      - text: Bo Park, a Peruvian national living in Lyon, was held.
        gives: per:origin(Bo Park, Peruvian)
      - text: Bo Park was granted Canadian citizenship.
        gives: per:origin(Bo Park, Canadian)
      - text: Bo Park became a naturalized Canadian.
        gives: per:origin(Bo Park, Canadian)
      - text: Bo Park sings, and is of Korean descent.
        gives: per:origin(Bo Park, Korean)
      - text: Bo Park has Korean ancestry.
        gives: per:origin(Bo Park, Korean)
      - text: Bo Park is proud of his Korean heritage.
        gives: per:origin(Bo Park, Korean)
      - text: Ann Lee is the daughter of Polish immigrants.
        gives: per:origin(Ann Lee, Polish)
      - text: Ann Lee was born to Polish parents.
        gives: per:origin(Ann Lee, Polish)
      - text: Ann Lee was raised by Polish parents.
        gives: per:origin(Ann Lee, Polish)
      - text: Ann Lee is of Irish and Polish descent.
        gives: ["per:origin(Ann Lee, Irish)", "per:origin(Ann Lee, Polish)"]
      - text: The Peruvian-born Bo Park spoke.
        gives: per:origin(Bo Park, Peruvian)
      - text: Irish by birth, Ann Lee never went back.
        gives: per:origin(Ann Lee, Irish)
      - text: Bo Park is loved in his native Peru.
        gives: per:origin(Bo Park, Peru)
      - text: Bo Park applied for Canadian citizenship.
        gives: nothing

  - id: runner-of-kenya
    like:
      - <who:PER> is from <nation:COUNTRY>
      - <who:PER> is a <_:NATIONALITY> from <nation:COUNTRY>
      - <who:PER!> represented <nation:COUNTRY> at|in the Olympics|Games|Championships|Cup
    words:
      - <who:PER! NAME> [,] of|from [the] <nation:COUNTRY>
      - <nation:COUNTRY> 's <who:PER! NAME>
      - <who:PER! NAME> ( <nation:COUNTRY> )
      - <nation:COUNTRY> $player_post|international|model|singer|actor|actress|author|rapper|athlete|sprinter <who:PER NAME>
      - <nation:COUNTRY> 's ...4 champion|star|medalist|$player_post <who:PER NAME>
    unless:
      - followed_by: "'s"
      - {words: <nation> 's <_:NOUN>, graph: <_:NOUN> -of-> <nation>}
      - {words: <who> from, graph: <_:VERB> -from-> <nation>}
      - {words: <who> from, graph: extradition|deportation|expulsion|return|arrival|departure|release|removal|transfer -of-> <who>}
    gives: per:origin(who, nation)
    confidence: 0.75
    examples:
      - text: Ann Lee of Kenya won the race.
        gives: per:origin(Ann Lee, Kenya)
      - text: Ann Lee is from Kenya.
        gives: per:origin(Ann Lee, Kenya)
      - text: Ann Lee, a Kikuyu from Kenya, spoke.
        gives: per:origin(Ann Lee, Kenya)
      - text: Kenya's Ann Lee won the race.
        gives: per:origin(Ann Lee, Kenya)
      - text: Ann Lee (Kenya) won the race.
        gives: per:origin(Ann Lee, Kenya)
      - text: Ann Lee represented Kenya at the Olympics.
        gives: per:origin(Ann Lee, Kenya)
      - text: Kenya captain Ann Lee scored.
        gives: per:origin(Ann Lee, Kenya)
      - text: Kenya's former champion Ann Lee won the race.
        gives: per:origin(Ann Lee, Kenya)
      - text: He spoke to Ann Lee of Kenya's central bank.
        gives: nothing

  - id: us-diplomat
    like: <who:PER> is a <nation:COUNTRY U.S.|US> <_:TITLE !$federal_post>
    gives: per:origin(who, nation)
    confidence: 0.85
    examples:
      - text: Ann Lee, a former U.S. diplomat, spoke.
        gives: per:origin(Ann Lee, U.S.)
      - text: U.S. District Judge Ann Lee spoke.
        gives: nothing
