# What became of a charge, often told in another sentence than the charge itself.
rules:
  - id: found-not-guilty
    words:
      - <who:PER|ORG+> ...9 (was | were | been) ...2 found [guilty ...20 but|and] (not guilty | innocent) ...3 of|on ...5 <crime:CHARGE+>
      - find <who:PER|ORG+> ...9 [guilty ...20 but|and] (not guilty | innocent) ...3 of|on ...5 <crime:CHARGE+>
    presupposes: true
    unless: {words: if|may|might|could|would|will|should ...9 find}
    gives:
      - per:charges(who, crime, outcome="acquitted")
      - org:charges(who, crime, outcome="acquitted")
    confidence: 0.92
    examples:
      - text: Bo Park was found not guilty of arson.
        gives: per:charges(Bo Park, arson, outcome=acquitted)
      - text: The jury found Bo Park guilty of theft but not guilty of arson.
        gives: per:charges(Bo Park, arson, outcome=acquitted)

  - id: charge-dropped
    like: <crime:CHARGE> was $dropping
    graph: $dropping -subject|object-> <case:WORD $proceedings> -of|for|on-> <crime:CHARGE>
    words: <verb:VERB $dropping> ...6 <crime:CHARGE+> <case:WORD $proceedings>
    when:
      - words: <crime> ...3 against <who:PER|ORG+>
      - graph: <case> -against|of-> <who:PER|ORG>
      - words: against <who:PER|ORG+> ...9 $dropping
      - words: <who:PER|ORG> 's|' ...3 <crime>
      - words: <who:PER|ORG> had|has his|her|its ...3 <crime>
    presupposes: true
    unless:
      - words: not|never|refuse|decline|may|might|could|would|will|should|ask|urge|seek|move|motion|want|whether|if|hope|try|bid ...9 $dropping
    gives:
      - per:charges(who, crime, outcome="dropped")
      - org:charges(who, crime, outcome="dropped")
    confidence: 0.9
    examples:
      - text: Prosecutors dropped the arson charges against Bo Park.
        gives: per:charges(Bo Park, arson, outcome=dropped)
      - text: Bo Park's conviction for perjury was overturned. A judge dismissed two counts of theft against Carl Diaz.
        gives: ["per:charges(Bo Park, perjury, outcome=dropped)", "per:charges(Carl Diaz, theft, outcome=dropped)"]
      - text: The judge refused to dismiss the arson charges against Bo Park.
        gives: nothing

  - id: wrongfully-convicted
    graph: <who:PER> <-object- <verb:WORD convicted|jailed|imprisoned> -of|for-> <crime:CHARGE>
    when: {words: wrongfully|wrongly|falsely <verb>}
    presupposes: true
    gives: per:charges(who, crime, outcome="dropped")
    confidence: 0.85
    examples:
      - text: Bo Park was wrongfully convicted of arson.
        gives: per:charges(Bo Park, arson, outcome=dropped)

  - id: that-charge-dropped
    like: <crime:CHARGE> was $dropping
    graph: $dropping -subject|object-> $proceedings -of|for|on-> <crime:CHARGE>
    gives:
      - per:charges(..., crime, outcome="dropped")
      - org:charges(..., crime, outcome="dropped")
    examples:
      - text: Bo Park was charged with theft and arson. The arson charge was later dropped.
        gives: per:charges(Bo Park, arson, outcome=dropped)
      - text: Bo Park was charged with theft and arson. The judge dismissed one count of theft.
        gives: per:charges(Bo Park, theft, outcome=dropped)

  - id: case-dropped
    graph: $dropping -subject|object-> <case:WORD $proceedings>
    unless:
      - graph: <case> -of|for|on-> <_:CHARGE>
      - graph: <case> -against|of-> <_:PER|ORG|NAME>
      - words: <_:NAME> 's|' ...6 <case>
      - words: ($another_case | <_:NUMBER>) ...2 <case>
    gives:
      - per:charges(..., outcome="dropped")
      - org:charges(..., outcome="dropped")
    examples:
      - text: Bo Park was convicted of arson. The conviction was overturned on appeal.
        gives: per:charges(Bo Park, arson, outcome=dropped)
      - text: Bo Park was convicted of arson. The other charges were dropped.
        gives: nothing

  - id: case-against-dropped
    graph: $dropping -subject|object-> <case:WORD $proceedings> -against|of-> <who:PER|ORG>
    words: <case:WORD $proceedings> against <who:PER|ORG+> ...2 (was | were | been) <_:ADVERB>? $dropping
    unless:
      - graph: <case> -of|for|on-> <_:CHARGE>
      - words: $another_case ...2 <case>
    gives:
      - per:charges(who, ..., outcome="dropped")
      - org:charges(who, ..., outcome="dropped")
    examples:
      - text: Bo Park and Carl Diaz were charged with arson. The charges against Park were dropped.
        gives: per:charges(Bo Park, arson, outcome=dropped)

  - id: then-acquitted
    graph: <who:PER|ORG> <-object- <verb:WORD acquitted|exonerated|acquittal|cleared|found>
    words: <verb:WORD found> <who:PER|ORG> (not guilty | innocent)
    when:
      - words: <verb acquitted|exonerated|acquittal>
      - words: <verb found> [<who>] (not guilty | innocent)
      - words: <verb cleared> [<who>] (of ...2 $proceedings|wrongdoing | by ...2 jury|court|judge | $)
      - words: jury|court|judge ...2 <verb cleared>
    presupposes: true
    unless:
      - words: <verb> [<who>] [not guilty] ...6 <_:CHARGE>
      - words: <verb> [<who>] [not guilty] of|on ...2 ($another_case | <_:NUMBER>)
      - words: not|never|may|might|could|would|will|should|if|whether|to|unless ...4 <verb>
    gives:
      - per:charges(who, ..., outcome="acquitted")
      - org:charges(who, ..., outcome="acquitted")
    examples:
      - text: Bo Park was tried for arson. A jury acquitted him in May.
        gives: per:charges(Bo Park, arson, outcome=acquitted)
      - text: Bo Park was tried for arson. He was found not guilty. Carl Diaz was tried for theft. He was later cleared.
        gives: ["per:charges(Bo Park, arson, outcome=acquitted)", "per:charges(Carl Diaz, theft, outcome=acquitted)"]
      - text: Bo Park was tried for arson. The jury found him not guilty. Carl Diaz was tried for theft. A court cleared him.
        gives: ["per:charges(Bo Park, arson, outcome=acquitted)", "per:charges(Carl Diaz, theft, outcome=acquitted)"]

  - id: verdict-not-guilty
    words: returned|delivered|reached a|their|its? (verdict of not guilty | not -? guilty verdict)
    presupposes: true
    unless: {words: (<_:CHARGE> | $another_case|if|may|could|would|will)}
    gives:
      - per:charges(..., outcome="acquitted")
      - org:charges(..., outcome="acquitted")
    examples:
      - text: Bo Park was tried for arson. The jury returned a verdict of not guilty.
        gives: per:charges(Bo Park, arson, outcome=acquitted)

  - id: released-without-charge
    like: <who:PER> was released|freed without charge
    gives: per:charges(who, ..., outcome="dropped")
    examples:
      - text: Bo Park was arrested for arson. He was released without charge.
        gives: per:charges(Bo Park, arson, outcome=dropped)

  - id: then-convicted
    graph:
      - <who:PER|ORG> <-object- <verb:WORD convicted|sentenced|found>
      - <who:PER|ORG> <-subject|object- <verb:WORD pleaded|pled>
    words: <verb:WORD found> <who:PER|ORG> guilty
    when: [{words: <verb convicted|sentenced>}, {words: "<verb> [<who>] guilty"}]
    unless:
      - graph: <verb> -of|for|on|to|in-> <_:CHARGE>
      - words: <verb> [<who>] guilty? of|for|to ...2 $another_case
      - words: $another_case|before|past|once ...3 $proceedings|matter|incident|trial|occasion
      - words: <who> and <_:PER> 's
      - words: previously|before|once ...2 convicted|sentenced
      - words: a|an|the <verb> <_:NOUN>
      - graph: <verb> -of-> <_:NOUN !$proceedings|NUMBER|DATE|$penalty_word>
    gives:
      - per:charges(who, ..., outcome="convicted")
      - org:charges(who, ..., outcome="convicted")
    examples:
      - text: Bo Park was charged with arson. He pleaded guilty in May. Carl Diaz was tried for theft. The jury found him guilty.
        gives: ["per:charges(Bo Park, arson, outcome=convicted)", "per:charges(Carl Diaz, theft, outcome=convicted)"]
      - text: Bo Park was charged with arson. He was sentenced to two years.
        gives: per:charges(Bo Park, arson, outcome=convicted)
      - text: Bo Park was charged with arson. He was previously convicted in an unrelated case. If convicted, he faces life.
        gives: nothing

  # Only someone who has been convicted is given a day for it.
  - id: awaits-sentence
    words: <who:PER> ,? who? (will | is scheduled|due|set|expected? to) be sentenced (on|in|next|later | <_:DATE>)
    presupposes: true
    unless: {words: (if|unless|should|$another_case | <_:CHARGE>)}
    gives: per:charges(who, ..., outcome="convicted")
    examples:
      - text: Bo Park was indicted for arson. He is due to be sentenced in May.
        gives: per:charges(Bo Park, arson, outcome=convicted)
      - text: Bo Park was indicted for arson. If convicted, he will be sentenced in May.
        gives: nothing

  - id: then-charged
    graph: <who:PER|ORG> <-object- <verb:WORD charged|indicted|arrested|arraigned>
    words:
      - <who:PER|ORG> ...9 <verb:WORD pleaded|pled> not guilty
      - <who:PER> ,? who? has? (is|was | goes|went|gone) on <verb:WORD trial>
    presupposes: true
    unless:
      - graph: <verb> -with|of|for|on|to-> <_:CHARGE>
      - words: not|never|may|might|could|would|will|should|if|whether|to|without|nor ...4 <verb>
    gives:
      - per:charges(who, ..., outcome="charged")
      - org:charges(who, ..., outcome="charged")
    examples:
      - text: Bo Park is accused of arson. He was arrested on Monday. Carl Diaz is accused of theft. He pleaded not guilty.
        gives: ["per:charges(Bo Park, arson, outcome=charged)", "per:charges(Carl Diaz, theft, outcome=charged)"]
      - text: Bo Park is accused of arson. He went on trial on Monday.
        gives: per:charges(Bo Park, arson, outcome=charged)
      - text: Bo Park is accused of arson. He has not been charged.
        gives: nothing

  # The rest of a crime story: whoever it is about is the one who faces each further charge.
  - id: further-charge
    words:
      - ^ the|other ...1 charges|counts against? him|her? include|are ...3 <crime:CHARGE+>
      - added|filed|brought ...4 <crime:CHARGE+> charge|count
      - added|filed|brought ...4 charge|count of <crime:CHARGE+>
      - ^ the|a|an? ...1 <crime:CHARGE+> charge|count carries|stems|relates|is|was
      - ^ the? indictment|complaint|warrant|affidavit ...2 alleges|lists|charges|includes ...4 <crime:CHARGE+>
    unless: [{words: <_:PER|ORG NAME>}, {words: against|maximum|statutory ...1 <_:NOUN>}]
    gives: per:charges(topic, crime, outcome="charged")
    confidence: 0.6
    examples:
      - text: Bo Park was arrested on Monday. The charges include fraud and forgery. The perjury charge carries five years.
        gives: ["per:charges(Bo Park, fraud)", "per:charges(Bo Park, forgery)", "per:charges(Bo Park, perjury)"]
      - text: Bo Park was arrested. Police added a theft charge. They filed a count of arson. The indictment lists forgery.
        gives: ["per:charges(Bo Park, theft)", "per:charges(Bo Park, arson)", "per:charges(Bo Park, forgery)"]
      - text: Bo Park opened an account. The charges include a monthly fee.
        gives: nothing
