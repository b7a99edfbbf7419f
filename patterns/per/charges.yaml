# Every charge has an outcome. Of several that a document gives, the latest stage in the slot's list stands.
slots:
  org:charges:
    label: charge
    entity: ORG
    filler: CHARGE
    roles: {outcome: [accused, charged, convicted, acquitted, dropped]}
    tac: false

lexicons:
  accusing: [accused, suspected, investigated, questioned]
  charging: [charged, indicted, arrested, tried, prosecuted, wanted, arraigned, detained, booked, cited, extradited,
    court-martialed, impeached, rearrested, remanded, busted, nabbed]
  convicting: [convicted, sentenced, executed, pardoned]
  jailing: [jailed, imprisoned, incarcerated, locked up, sent down]
  acquitting: [acquitted, cleared, exonerated]
  dropping: [dropped, dismissed, withdrawn, throw out, tossed, quashed, overturned, vacated, reversed, set aside, stayed,
    annulled, abandoned, expunged, discontinued, shelved]
  accusation: [charge, count, indictment, offence, offense]
  prosecution: [trial, indictment, charge, count, prosecution, warrant, plea]
  # The proceedings as a whole: "convicted on all counts".
  proceedings: [$accusation, case, conviction, verdict, prosecution, crime, information, investigation]
  # With one of these, a sentence is about some of the charges or about another case.
  another_case: [other, remaining, some, separate, unrelated, another, prior, previous, lesser, additional, several, most]
  # These extend a listed charge leftwards.
  charge_modifier: [attempted, aggravated, armed, criminal, felony, first-degree, second-degree, third-degree, capital,
    premeditated, involuntary, voluntary, grand, sexual, financial, corporate, mass, unlawful, illegal, reckless,
    negligent, statutory, simple, indecent, malicious, gross, electoral, domestic, deliberate,
    intentional, vehicular, forcible, organized, serial, drunken, unauthorized, fraudulent]
  contraband: [a handgun, a firearm, a weapon, a gun, firearms, weapons, ammunition, explosives, drugs, cocaine, heroin,
    marijuana, cannabis, methamphetamine, narcotics, a controlled substance, stolen property, stolen goods,
    child pornography, drug paraphernalia, a deadly weapon, a concealed weapon]

# A headline words an offence loosely, so only a listed one counts there.
rules:
  - id: accused-of
    like:
      - <who:PER|ORG> was $accusing of|for|over <crime:CHARGE>
      - <who:PER|ORG> faces|denies|rejects allegations|accusations of <crime:CHARGE>
      - <who:PER|ORG> is under investigation for|over <crime:CHARGE>
      - <who:PER> is a suspect of <crime:CHARGE>
      - <who:PER> is a suspect|accused in a case of <crime:CHARGE>
      - <who:PER> was placed|put under investigation for|over <crime:CHARGE>
    graph:
      - <who:PER|ORG> <-subject- admitted|confessed -to-> <crime:CHARGE>
      - <who:PER|ORG> <-against- allegation|accusation -of-> <crime:CHARGE>
      - <who:PER|ORG> <-against- $prosecution <-object- seek; $prosecution -for|of|on-> <crime:CHARGE>
    words:
      - registered|lodged ...1 (case|FIR of|for <crime:CHARGE+> | <crime:CHARGE+> case) against <who:PER+>
      - case|FIR|complaint ...2 registered|lodged|filed against <who:PER+> for ...1 <crime:CHARGE+>
    unless: [{words: conspiring with ...20 to <crime>}, {block: heading, words: <crime !$charges>}]
    gives:
      - per:charges(who, crime, outcome="accused")
      - org:charges(who, crime, outcome="accused")
    confidence: 0.85
    examples:
      - text: A complaint was lodged against Bo Park for arson. Carl Diaz was placed under formal investigation for fraud.
        gives: ["per:charges(Bo Park, arson)", "per:charges(Carl Diaz, fraud)"]
      - text: Ann Lee accused Acme Corp. of bribery.
        gives: org:charges(Acme Corp., bribery, outcome=accused)
      - text: Bo Park faces allegations of perjury. He is under investigation for arson. He confessed to forgery.
        gives:
          - per:charges(Bo Park, perjury, outcome=accused)
          - per:charges(Bo Park, arson, outcome=accused)
          - per:charges(Bo Park, forgery, outcome=accused)
      - text: Police studied fraud allegations against Bo Park. Carl Diaz is a murder suspect.
        gives: ["per:charges(Bo Park, fraud)", "per:charges(Carl Diaz, murder)"]
      - text: Prosecutors are seeking an indictment against Bo Park for arson.
        gives: per:charges(Bo Park, arson, outcome=accused)
      - text: Police registered a case of theft against Bo Park. Carl Diaz is a suspect in the arson case.
        gives: ["per:charges(Bo Park, theft)", "per:charges(Carl Diaz, arson)"]
      - text: Ann Lee accused Bo Park of ignoring the voters.
        gives: nothing

  - id: charged-with
    like:
      - <who:PER|ORG> was $charging with|of|for|on|in|over|under <crime:CHARGE>
      - <who:PER> was $jailing|held on <crime:CHARGE>
      - <who:PER|ORG> faces|denies a $accusation|trial of|for|on <crime:CHARGE>
      - <who:PER|ORG> was $charging|$jailing|held with|of|for|on|under a $accusation of|including <crime:CHARGE>
      - <who:PER|ORG> faces|denies <crime:CHARGE>
      - <who:PER|ORG> appeared|faced on a $accusation of <crime:CHARGE>
    graph:
      - <who:PER|ORG> <-object- named -with|for|object-> <crime:CHARGE>; named -in-> indictment|complaint
      - <who:PER|ORG> <-object- accuse -of-> <crime:CHARGE>; accuse -subject|in-> indictment
    words:
      - <who:PER> ,? who? (is | was | has|had been) (in jail|prison|custody|detention | behind bars) ...3 on <crime:CHARGE+> charges
      - <who:PER> ,? who? (was | is | has|had been) ...1 (taken into custody | picked up) ...4 (on suspicion|charges of | for | over) <crime:CHARGE+>
      - <who:PER|ORG> ,? who? (was | is | has|had been) ...1 slapped|hit with ...3 (<crime:CHARGE+> charge|count | charge|count of <crime:CHARGE+>)
      - arrested|detained|charged|booked|nabbed a|an|one ...5 ,? (identified|named as | named) <who:PER> ...4 for|over|with|on ...2 <crime:CHARGE+>
      - <who:PER> (was | is | has|had been) ...1 tried|charged|indicted|arrested on|with|for <crime:CHARGE+>
      - charged|indicted|arrested (along|together with | alongside) [$possessive_pronoun $relative ,?] <who:PER+> ,? for|with|on <crime:CHARGE+>
    unless: [{words: deny ...3 allegation|accusation|report|claim}, {block: heading, words: <crime !$charges>},
      {words: <who> and <_:PER> 's}]
    gives:
      - per:charges(who, crime, outcome="charged")
      - org:charges(who, crime, outcome="charged")
    confidence: 0.92
    examples:
      - text: Police on Monday arrested a 32-year-old man, identified as Bo Park, for allegedly forging cheques.
        gives: per:charges(Bo Park, forging cheques)
      - text: Bo Park was charged with mail fraud, two counts of selling untaxed tobacco, and perjury.
        gives:
          - per:charges(Bo Park, mail fraud, outcome=charged)
          - per:charges(Bo Park, selling untaxed tobacco, outcome=charged)
          - per:charges(Bo Park, perjury, outcome=charged)
      - text: Police arrested Bo Park on bribery charges. Carl Diaz was held on suspicion of arson.
        gives: ["per:charges(Bo Park, bribery)", "per:charges(Carl Diaz, arson)"]
      - text: Acme Corp. faces a bribery charge. Bo Park denies murder. Carl Diaz, wanted for arson, fled.
        gives: ["org:charges(Acme Corp., bribery)", "per:charges(Bo Park, murder)", "per:charges(Carl Diaz, arson)"]
      - text: Bo Park has been in custody since May on arson charges.
        gives: per:charges(Bo Park, arson, outcome=charged)
      - text: Bo Park faces up to 20 years in prison on the fraud charge. The indictment accuses Carl Diaz of arson.
        gives: ["per:charges(Bo Park, fraud, outcome=charged)", "per:charges(Carl Diaz, arson, outcome=charged)"]
      - text: Bo Park was charged in an indictment alleging arson. Carl Diaz was named in an indictment for theft.
        gives: ["per:charges(Bo Park, arson)", "per:charges(Carl Diaz, theft)"]
      - text: Bo Park was arrested along with his son, Carl Diaz, for arson.
        gives: ["per:charges(Bo Park, arson)", "per:charges(Carl Diaz, arson)"]
      - text: Bo Park was taken into custody on suspicion of arson. Carl Diaz was slapped with sedition charges.
        gives: ["per:charges(Bo Park, arson)", "per:charges(Carl Diaz, sedition)"]
      - text: Bo Park was never charged with perjury.
        gives: nothing
      - text: Bo Park was charged with overseeing the budget.
        gives: nothing

  - id: on-trial-for
    like:
      - the $prosecution against <who:PER|ORG> for|of|on <crime:CHARGE>
      - <who:PER|ORG>'s trial|indictment|prosecution for|of|on <crime:CHARGE>
      - a warrant for|against <who:PER> for|on|over <crime:CHARGE>
    graph:
      - <who:PER> <-owner- charge|count -owner-> <crime:CHARGE>
      - <who:PER> <-subject- go|stand|await|face -object|on-> trial -for|on-> <crime:CHARGE>
    words:
      - <who:PER> ,? who? is? ...3 on trial|remand|bail ...4 for|on ...3 <crime:CHARGE+>
      - charge|count of <crime:CHARGE+> (was | were | have been) ...1 brought|filed|laid|pressed against <who:PER|ORG+>
      - filed|submitted a|the? (chargesheet | charge -? sheet) against <who:PER+> for|in ...2 <crime:CHARGE+>
      - <who:PER> ,? who? (was | has been) ...1 granted|denied|refused ...1 bail in|on ...2 <crime:CHARGE+> case|charge
      - <who:PER> ,? who? (is | has been) in jail|prison|custody ...3 over|in ...1 <crime:CHARGE+> case
      - warrant ...3 for|on|against <who:PER> ...3 on|for ...2 <crime:CHARGE+>
    unless:
      - words: seek|want|consider|request ...2 $prosecution against
      - graph: <who> -is-> prosecutor|judge|lawyer|attorney
      - graph: <crime> -of-> <who>
    gives:
      - per:charges(who, crime, outcome="charged")
      - org:charges(who, crime, outcome="charged")
    confidence: 0.85
    examples:
      - text: Bo Park was denied bail in a rape case. Carl Diaz has been in jail since May over a corruption case.
        gives: ["per:charges(Bo Park, rape)", "per:charges(Carl Diaz, corruption)"]
      - text: Charges of fraud were brought against Bo Park. Police filed a chargesheet against Carl Diaz for arson.
        gives: ["per:charges(Bo Park, fraud)", "per:charges(Carl Diaz, arson)"]
      - text: The jury in Bo Park's murder trial was sent home. Prosecutors filed fraud charges against Carl Diaz.
        gives: ["per:charges(Bo Park, murder, outcome=charged)", "per:charges(Carl Diaz, fraud)"]
      - text: Bo Park is on trial for arson. A warrant was issued for Carl Diaz on charges of theft.
        gives: ["per:charges(Bo Park, arson)", "per:charges(Carl Diaz, theft)"]
      - text: Bo Park stood trial for arson. The judge signed a warrant for Carl Diaz for theft.
        gives: ["per:charges(Bo Park, arson)", "per:charges(Carl Diaz, theft)"]
      - text: The court studied Bo Park's arson charges.
        gives: per:charges(Bo Park, arson, outcome=charged)
      - text: The trial for the murder of Ann Lee began.
        gives: nothing

  # The trial is still to come, but the charge stands.
  - id: to-face-trial
    words:
      - <who:PER> ,? who? (will | is due|set|scheduled? to | has been ordered to | was ordered to) (stand|face | go on) trial ...3 for|on ...3 <crime:CHARGE+>
      - <who:PER> ...3 extradited|deported|returned|flown|summoned ...5 to face|answer ...2 (<crime:CHARGE+> charges | charges of <crime:CHARGE+>)
    unless: {words: (if|unless|not|could|might|would|should|whether | may be)}
    presupposes: true
    gives: per:charges(who, crime, outcome="charged")
    confidence: 0.88
    examples:
      - text: Bo Park will stand trial for arson in May. Carl Diaz was extradited to Peru to face fraud charges.
        gives: ["per:charges(Bo Park, arson, outcome=charged)", "per:charges(Carl Diaz, fraud, outcome=charged)"]
      - text: If he is caught, Bo Park will stand trial for arson.
        gives: nothing

  - id: pleaded-not-guilty
    graph: <who:PER|ORG> <-subject|object- <verb:WORD plead|pled> -to|on|of-> <crime:CHARGE>
    when: {words: (<verb> not guilty | <verb> innocent | agreed to <verb> guilty)}
    presupposes: true
    gives:
      - per:charges(who, crime, outcome="charged")
      - org:charges(who, crime, outcome="charged")
    confidence: 0.92
    examples:
      - text: Bo Park pleaded not guilty Monday to two counts of bribery and one count of perjury.
        gives: ["per:charges(Bo Park, bribery, outcome=charged)", "per:charges(Bo Park, perjury, outcome=charged)"]
      - text: Acme Corp. agreed to plead guilty to bribery.
        gives: org:charges(Acme Corp., bribery, outcome=charged)

  - id: convicted-of
    like:
      - <who:PER|ORG> was $convicting of|for|on|in|over <crime:CHARGE>
      - <who:PER> was $jailing|fined for|over <crime:CHARGE>
      - <who:PER> served|spent|received|got years|sentence|term|months|life|time for <crime:CHARGE>
      - <who:PER|ORG> was $convicting of|for|on a $accusation of|including <crime:CHARGE>
      - <who:PER> served for <crime:CHARGE>
      - <who:PER> has a conviction for <crime:CHARGE>
      - <who:PER>'s incarceration|imprisonment|sentence for <crime:CHARGE>
      - <who:PER> admitted a $accusation of <crime:CHARGE>
      - <who:PER> was $jailing for <_:DURATION> on <crime:CHARGE>
    graph:
      - <who:PER|ORG> <-object- conviction -of-> <crime:CHARGE>
      - <who:PER> <-object|to- hand|give -object|as-> sentence|term -for-> <crime:CHARGE>
      - <who:PER|ORG> <-object- sentenced|fined|$jailing; <who> <-subject- admit -object-> <crime:CHARGE>
      - <who:PER|ORG> <-object- sentenced|fined|$jailing -after-> admit -object-> <crime:CHARGE>
    words:
      - <who:PER> ,? who? (is | was | has been) (in prison|jail | on parole|probation) <_:DATE|DURATION>? for <crime:CHARGE+>
      - <who:PER> ,? who? (was | has been) handed|given ...4 sentence|term ...3 for|over|on ...2 <crime:CHARGE+>
      - <who:PER> ,? who? ...1 spent|served|did|went ...5 (in|to prison|jail | behind bars | time) for <crime:CHARGE+>
    unless: [{words: <crime> ...4 respectively}, {words: their ...2 <crime> convictions},
      {block: heading, words: <crime !$charges>}, {words: <who> and <_:PER> 's}]
    gives:
      - per:charges(who, crime, outcome="convicted")
      - org:charges(who, crime, outcome="convicted")
    confidence: 0.92
    examples:
      - text: Bo Park spent six years in prison for fraud.
        gives: per:charges(Bo Park, fraud)
      - text: A jury convicted Bo Park and Acme Corp. of conspiracy to rig and inflate bids.
        gives:
          - per:charges(Bo Park, conspiracy to rig and inflate bids, outcome=convicted)
          - org:charges(Acme Corp., conspiracy to rig and inflate bids, outcome=convicted)
      - text: Bo Park is serving ten years for armed robbery. Carl Diaz was jailed for arson. Eli Ward got life for murder.
        gives: ["per:charges(Bo Park, armed robbery)", "per:charges(Carl Diaz, arson)", "per:charges(Eli Ward, murder)"]
      - text: Bo Park was convicted on fraud charges. Carl Diaz has a conviction for arson. Eli Ward is in prison for theft.
        gives: ["per:charges(Bo Park, fraud)", "per:charges(Carl Diaz, arson)", "per:charges(Eli Ward, theft)"]
      - text: Bo Park's fraud conviction stood. Carl Diaz's sentence for arson ended. Eli Ward admitted a charge of theft.
        gives: ["per:charges(Bo Park, fraud)", "per:charges(Carl Diaz, arson)", "per:charges(Eli Ward, theft)"]
      - text: Bo Park was jailed for six years on charges of arson.
        gives: per:charges(Bo Park, arson, outcome=convicted)
      - text: Bo Park was jailed after admitting fraud.
        gives: per:charges(Bo Park, fraud, outcome=convicted)
      - text: Bo Park was handed a life sentence for piracy.
        gives: per:charges(Bo Park, piracy, outcome=convicted)
      - text: Bo Park was convicted of all charges.
        gives: nothing

  - id: guilty-of
    graph:
      - <who:PER|ORG> <-subject|object- <verb:WORD plead|pled> -to|on|of|in|for-> <crime:CHARGE>
      - <who:PER|ORG> <-object- <verb:WORD find> -of|on-> <crime:CHARGE>
    words: <verb:WORD find> [<_:ADJECTIVE>] [<_:NOUN>] <who:PER|ORG+> ...9 guilty ...3 of|on ...3 <crime:CHARGE+>
    when: {words: ["<verb> [...3 <_:PER|ORG+> ...9] (guilty | no contest)", "<verb plead|pled> to", ", guilty ...5 <crime>"]}
    unless: [{words: <verb> ...9 not guilty ...9 <crime>}, {block: heading, words: <crime !$charges>},
      {words: <who> and <_:PER> 's}]
    gives:
      - per:charges(who, crime, outcome="convicted")
      - org:charges(who, crime, outcome="convicted")
    confidence: 0.92
    examples:
      - text: Bo Park pleaded guilty before Judge Ann Lee to tax evasion. Acme Corp. was found guilty of bribery.
        gives:
          - per:charges(Bo Park, tax evasion, outcome=convicted)
          - org:charges(Acme Corp., bribery, outcome=convicted)
      - text: The jury found former banker Bo Park guilty of arson.
        gives: per:charges(Bo Park, arson, outcome=convicted)
      - text: Bo Park is expected to plead guilty to tax evasion.
        gives: nothing

  - id: plea-of-guilty
    graph:
      - <who:PER|ORG> <-of- <plea:WORD plea> -to|for|on-> <crime:CHARGE>
      - <who:PER|ORG> <-subject- enter -object-> <plea:WORD plea> -to|for|on-> <crime:CHARGE>
    when: {words: (guilty <plea> | <plea> of guilty|no | no -? contest <plea>)}
    unless: {words: (not -? guilty | withdraw)}
    gives:
      - per:charges(who, crime, outcome="convicted")
      - org:charges(who, crime, outcome="convicted")
    confidence: 0.9
    examples:
      - text: Bo Park entered a guilty plea to arson. Carl Diaz resigned after his guilty plea to one count of theft.
        gives: ["per:charges(Bo Park, arson, outcome=convicted)", "per:charges(Carl Diaz, theft, outcome=convicted)"]
      - text: Bo Park entered a not guilty plea to arson.
        gives: nothing

  - id: penalty-for
    like: <who:PER> was ordered for <crime:CHARGE>
    when: {words: (probation|prison|jail | community service)}
    gives: per:charges(who, crime, outcome="convicted")
    confidence: 0.85
    examples:
      - text: Bo Park was ordered to pay a fine and serve a year of probation for forgery.
        gives: per:charges(Bo Park, forgery, outcome=convicted)
      - text: Bo Park was ordered to pay damages for libel.
        gives: nothing

  - id: acquitted-of
    like:
      - <who:PER|ORG> was $acquitting of|on <crime:CHARGE>
      - <who:PER|ORG> was $acquitting of|on a $accusation of <crime:CHARGE>
      - <who:PER|ORG> was $acquitting in|at a trial|case|retrial of <crime:CHARGE>
    graph: <who:PER|ORG> <-object- acquittal -of-> <crime:CHARGE>
    gives:
      - per:charges(who, crime, outcome="acquitted")
      - org:charges(who, crime, outcome="acquitted")
    confidence: 0.92
    examples:
      - text: Bo Park was convicted of fraud but acquitted of perjury.
        gives: per:charges(Bo Park, perjury, outcome=acquitted)
      - text: A judge acquitted Bo Park in his bribery trial.
        gives: per:charges(Bo Park, bribery, outcome=acquitted)
      - text: Bo Park was acquitted on the arson charge.
        gives: per:charges(Bo Park, arson, outcome=acquitted)
      - text: A jury cleared Acme Corp. of bribery charges. Bo Park's murder acquittal shocked many.
        gives: ["org:charges(Acme Corp., bribery, outcome=acquitted)", "per:charges(Bo Park, murder)"]

  # A release often opens with what unnamed people were found to have done, and then names them.
  - id: convicted-as-announced
    graph: <who:PER! NAME> <-object- <verb:WORD convicted|sentenced>
    when: {opening: <_:NOUN !PER|ORG> <-object- convicted|sentenced -of|for|on|in-> <crime:CHARGE>}
    unless:
      - graph: <verb> -of|for|on|in-> <_:CHARGE>
      - words: $another_case|previously|earlier|also
    gives: per:charges(who, crime, outcome="convicted")
    confidence: 0.75
    examples:
      - text: Two grocers were sentenced on Monday for selling untaxed tobacco. Bo Park and Carl Diaz were sentenced to a year each.
        gives: ["per:charges(Bo Park, selling untaxed tobacco)", "per:charges(Carl Diaz, selling untaxed tobacco)"]

  - id: charged-as-announced
    graph: <who:PER! NAME> <-object- <verb:WORD charged|indicted>
    when: {opening: <_:NOUN !PER|ORG> <-object- charged|indicted -with|for|on-> <crime:CHARGE>}
    unless:
      - graph: <verb> -with|for|on|in-> <_:CHARGE>
      - words: $another_case|previously|earlier|also
    gives: per:charges(who, crime, outcome="charged")
    confidence: 0.75
    examples:
      - text: Two grocers have been indicted for arson. Bo Park and Carl Diaz were indicted on Monday.
        gives: ["per:charges(Bo Park, arson, outcome=charged)", "per:charges(Carl Diaz, arson)"]
