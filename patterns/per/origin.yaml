lexicons:
  citizenship: [citizenship, nationality, passport]
  hold_citizenship: [hold, have, gain, obtain, receive, acquire, take, get, retain, renounce, grant, issue]
  descent: [descent, origin, ancestry, heritage, extraction, parentage, roots, background, nationality, citizenship,
    ethnicity, blood, stock]
  # "a French teacher" need not be French.
  subject_expert: [teacher, tutor, translator, interpreter, speaker, scholar, expert, specialist, instructor, major,
    student of, champion, open, language]

rules:
  - id: french-poet
    graph:
      - <who:PER> -is-> <role:NOUN !$subject_expert !$organisation_noun> -of-> <nation:NATIONALITY>
      - <who:PER> -is|of-> <nation:NATIONALITY>
      - <who:PER> -is-> <role:NOUN> -of-> <_:NATIONALITY> -of-> <nation:NATIONALITY>
      - <who:PER> -is-> <_:NATIONALITY|RELIGION> -of-> <nation:NATIONALITY>
    words:
      - <nation:NATIONALITY> -? <_:NATIONALITY|RELIGION>? <_:TITLE> <who:PER NAME>
      - <nation:NATIONALITY> national|citizen|international? <who:PER NAME>
      - <who:PER> is|, a|an former|retired? <nation:NATIONALITY> -? <_:NATIONALITY|RELIGION>? <_:TITLE !$subject_expert>
      - <who:PER> is|, a|an former|retired? <_:NATIONALITY> -? <nation:NATIONALITY> <_:TITLE>
    unless:
      - words: <nation> :|;
      - words: <nation> <_:TITLE|WORD history|literature|art|studies|politics|restaurant|language>
      - words: non|anti|pro - <nation>
      - words: <nation> - speaking|language|based|owned|backed|style|led
      - words: <nation> Open|League|Cup|Revolution|War
    gives: per:origin(who, nation)
    confidence: 0.92
    examples:
      - text: Ann Lee is a Canadian folk singer.
        gives: per:origin(Ann Lee, Canadian)
      - text: Peruvian President Bo Park spoke.
        gives: per:origin(Bo Park, Peruvian)
      - text: Ann Lee, a French teacher, owns a Japanese car.
        gives: nothing

  - id: citizen-of
    like:
      - <who:PER> is a citizen|national|immigrant|refugee|exile|native|émigré|defector|migrant of|from <nation:COUNTRY>
      - <who:PER> emigrated|immigrated|defected from <nation:COUNTRY>
    graph:
      - <who:PER> <-subject|object|to- $hold_citizenship -object|as-> $citizenship -of-> <nation:NATIONALITY|COUNTRY>
      - <who:PER!> -of-> $descent -of-> <nation:NATIONALITY>
      - <who:PER> <-of- $descent -of-> <nation:NATIONALITY>
      - <who:PER> -is-> $child -of-> immigrant|parent|refugee|émigré -of-> <nation:NATIONALITY>
      - <who:PER> <-object- bear -in-> <nation:NATIONALITY>
      - <who:PER> <-object- bear -to|into-> family|parents -of-> <nation:NATIONALITY>
    words:
      - <who:PER> ,|is ...7 of ...1 <nation:NATIONALITY+> $descent
      - ^ a|an? <nation:NATIONALITY> by birth|origin|descent|nationality ...4 , <who:PER>
      - <who:PER> ,|is <_:AGE>? ,? a|an naturalized|naturalised|dual? <nation:NATIONALITY|COUNTRY> national|citizen|immigrant|refugee
      - <who:PER his|her|my> native <nation:COUNTRY>
    gives: per:origin(who, nation)
    confidence: 0.85
    examples:
      - text: Bo Park is a citizen of Peru.
        gives: per:origin(Bo Park, Peru)
      - text: Ann Lee is of Irish and Polish descent.
        gives: ["per:origin(Ann Lee, Irish)", "per:origin(Ann Lee, Polish)"]
      - text: Bo Park applied for Canadian citizenship.
        gives: nothing

  - id: runner-of-kenya
    words:
      - <who:PER! NAME> of the? <nation:COUNTRY>
      - <nation:COUNTRY> 's <who:PER! NAME>
      - <nation:COUNTRY> 's ...4 champion|star|medalist|medallist|$player_post <who:PER NAME>
      - <who:PER> ,? who? is? originally? from the? <nation:COUNTRY> ,|.
      - <nation:COUNTRY U.S.|US> <_:TITLE> <who:PER NAME>
      - <who:PER> is|, a|an former|retired? <nation:COUNTRY U.S.|US> <_:TITLE>
    unless: [{followed_by: "'s"}, {words: <nation> 's <_:NOUN>, graph: <_:NOUN> -of-> <nation>}]
    gives: per:origin(who, nation)
    confidence: 0.75
    examples:
      - text: Ann Lee of Kenya won the race.
        gives: per:origin(Ann Lee, Kenya)
      - text: He spoke to Ann Lee of Kenya's central bank.
        gives: nothing
