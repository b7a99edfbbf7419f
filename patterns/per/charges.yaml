lexicons:
  accusation: [charge, count, allegation, accusation, suspicion, investigation, indictment, conviction, offence, offense]
  prosecution: [trial, conviction, indictment, arrest, sentence, charge, term, prosecution, acquittal, plea]
  answer_charge: [face, deny, admit, plead, confess, stand, await, serve]
  no_crime: [$accusation, role, part, involvement, crime, felony, misdemeanor, case, connection, death, one, act, violation,
    incident, attack, scheme, plot, wrongdoing, court, total, string, series, variety]
  # These extend a listed charge leftwards.
  charge_modifier: [attempted, aggravated, armed, criminal, felony, first-degree, second-degree, third-degree, capital,
    premeditated, involuntary, voluntary, grand, sexual, financial, corporate, mass, unlawful, illegal, reckless,
    negligent, statutory, simple, indecent, malicious, gross, electoral, domestic, deliberate,
    intentional, vehicular, forcible, organized, serial, drunken, unauthorized, fraudulent]
  contraband: [a handgun, a firearm, a weapon, a gun, firearms, weapons, ammunition, explosives, drugs, cocaine, heroin,
    marijuana, cannabis, methamphetamine, narcotics, a controlled substance, stolen property, stolen goods,
    child pornography, drug paraphernalia, a deadly weapon, a concealed weapon]

rules:
  - id: charged-with
    like: <who:PER> was $accused with|of|for|on <crime:CHARGE>
    graph:
      - <who:PER> <-object- $accused -with|of|for|on|under-> $accusation -of|including-> <crime:CHARGE>
      - <who:PER> -is-> guilty -of-> <crime:CHARGE>
      - <who:PER> <-subject|object- wanted -for|on-> <crime:CHARGE>
      - <who:PER> <-object- sentence|jail|condemn -to|for-> <term:DURATION|NOUN> -for|on-> <crime:CHARGE>
    gives: per:charges(who, crime)
    confidence: 0.92
    examples:
      - text: Bo Park was charged with mail fraud and perjury.
        gives: ["per:charges(Bo Park, mail fraud)", "per:charges(Bo Park, perjury)"]
      - text: Police arrested Bo Park on bribery charges.
        gives: per:charges(Bo Park, bribery)
      - text: Bo Park was never charged with perjury.
        gives: nothing
      - text: Ann Lee accused the bank of fraud.
        gives: nothing

  # Parsers lose their way in a list of counts, so this one goes by the order of words.
  - id: counts-of
    words:
      - $accused ...8 with|of|for|on <crime:CHARGE+>
      - guilty|innocent|no_contest ...4 to|of|on ...2 <crime:CHARGE+>
      - $accusation of|including|include|for ...1 <crime:CHARGE+>
      - $accusation ,|that ...2 including|include <crime:CHARGE+>
      - <crime:CHARGE+> charges|counts
    when:
      - graph: <verb:WORD $accused> -object-> <who:PER>
        words: <verb> ...30 <crime>
      - graph: face|plead -subject-> <who:PER>
      - graph: find -object-> <who:PER>
        words: guilty
      - words: <who:PER> ,? who? has? is? pleaded|pled|found? not? guilty|innocent
      - words: $accusation ...6 against <who:PER>
    unless:
      - words: <who> ...20 <_:PER! NAME> ...20 <crime>
      - words: work|book|report|research|views|stance|fight|war|campaign on|against|about <crime>
      - words: <who> ...20 $relative|man|woman|others|$bystander ,? who? was? $accused ...20 <crime>
    gives: per:charges(who, crime)
    confidence: 0.85
    examples:
      - text: Bo Park pleaded not guilty Monday to two counts of bribery and one count of perjury.
        gives: ["per:charges(Bo Park, bribery)", "per:charges(Bo Park, perjury)"]
      - text: Prosecutors dropped the arson charges against Bo Park.
        gives: per:charges(Bo Park, arson)
      - text: Bo Park was arrested and his brother was charged with arson.
        gives: nothing

  - id: on-trial-for
    graph:
      - <who:PER> <-of|against- $prosecution -for|of|on-> <crime:CHARGE>
      - <who:PER> <-subject- $answer_charge -object-> $accusation|$prosecution -of|for|including-> <crime:CHARGE>
      - <verb:WORD go|stand|await|face> -subject-> <who:PER>; <verb> -object|on-> trial; <verb> -on-> $accusation -of-> <crime:CHARGE>
      - hand|give -object|to-> <who:PER>; hand|give -for-> <crime:CHARGE>; hand|give -object|as-> sentence|term
      - <who:PER> <-subject- serve|spend|receive|get|do -for-> <crime:CHARGE>
      - <who:PER> <-subject- admit|confess -to|object-> <crime:CHARGE>
      - <verb:WORD have> -subject-> <who:PER>; <verb> -object-> conviction|record|warrant; <verb> -for-> <crime:CHARGE>
      - <who:PER> -on-> parole|probation|trial -for-> <crime:CHARGE>
      - <who:PER> -is-> suspect|defendant -of-> <crime:CHARGE>
    words:
      - <who:PER> ,? who? is? ...2 on trial|remand|parole|probation|bail ...4 for <crime:CHARGE+>
      - <who:PER> ,? who? has? been|is in jail|prison|custody ...5 for|on <crime:CHARGE+>
    unless:
      - graph: <who> -is-> prosecutor|judge|lawyer|attorney
      - graph: <crime> -of-> <who>
      - words: <who> 's? $accusation of
        graph: <_:NOUN charge|allegation|accusation> -of-> <who>
    gives: per:charges(who, crime)
    confidence: 0.82
    examples:
      - text: Bo Park is serving ten years for armed robbery.
        gives: per:charges(Bo Park, armed robbery)
      - text: The jury in Bo Park's murder trial was sent home.
        gives: per:charges(Bo Park, murder)
      - text: The trial for the murder of Ann Lee began.
        gives: nothing

  - id: the-charges-include
    words: ^ the|other ...1 charges|counts against? him|her? include|are ...3 <crime:CHARGE+>
    gives: per:charges(topic, crime)
    confidence: 0.8
    examples:
      - text: Bo Park was arrested on Monday. The charges include fraud and forgery.
        gives: ["per:charges(Bo Park, fraud)", "per:charges(Bo Park, forgery)"]
      - text: Bo Park opened an account. The charges include a monthly fee.
        gives: nothing

  - id: convicted-of-unlisted
    graph: <who:PER> <-object- convict|indict -of|for-> <crime:NOUN !$no_crime>
    unless: [{words: <crime:CHARGE|DATE>}, {words: <crime> of|to}]
    gives: per:charges(who, crime)
    confidence: 0.7
    examples:
      - text: Bo Park was convicted of badger cruelty.
        gives: per:charges(Bo Park, badger cruelty)
      - text: Bo Park was convicted of all charges.
        gives: nothing

  # The rest of a crime story: whoever it is about, once accused, is the one who faces each further charge.
  - id: further-charge
    words:
      - added|dropped|dismissed|filed|brought|faces|include ...4 <crime:CHARGE+> charge|count
      - added|dropped|dismissed|filed|brought ...4 charge|count of <crime:CHARGE+>
      - ^ the|a|an? ...1 <crime:CHARGE+> charge|count|conviction|indictment
      - ^ the? indictment|complaint|warrant|affidavit ...2 alleges|lists|charges|includes ...4 <crime:CHARGE+>
    unless: {words: <_:PER NAME>}
    gives: per:charges(topic, crime)
    confidence: 0.66
    examples:
      - text: Bo Park was arrested on Monday. The perjury charge carries five years.
        gives: per:charges(Bo Park, perjury)
      - text: Bo Park was arrested on Monday. The perjury charge against Carl Diaz was dropped.
        gives: nothing
