lexicons:
  faith: [faith, religion, belief, upbringing, conversion]
  believer: [convert, adherent, follower, believer, practitioner]
  brought_up: [raised, baptized, baptised, born, reared, brought up, grew up]
  churchgoer: [member, deacon, elder, minister, pastor, priest, bishop]
  onlooker: [critic, expert, specialist, opponent, historian, enemy, scholar, student, professor, teacher]

rules:
  - id: devout-catholic
    like:
      - <who:PER> is <faith:RELIGION>
      - <who:PER> converted to|from <faith:RELIGION>
      - <who:PER> practices|practises|embraced|professes|renounced|adopted <faith:RELIGION>
      - <who:PER> is a $believer to|of|in <faith:RELIGION>
      - <who:PER> was $brought_up as a <faith:RELIGION>
      - <who:PER>'s <faith:RELIGION> $faith
      - <who:PER>'s $faith is <faith:RELIGION>
      - <who:PER>'s conversion to <faith:RELIGION>
    words:
      - <who:PER> ...3 $brought_up [as] [$article] <faith:RELIGION> (in | $conjunction | , | $ )
      - <who:PER> ...3 converted from <_:RELIGION> to <faith:RELIGION>
      - <who:PER> ...3 converted from <faith:RELIGION> to
      - ^ a|an ...2 <faith:RELIGION> [who ...8] , <who:PER>
    unless: {words: <faith> <_:NOUN !convert|$faith|NATIONALITY>}
    gives: per:religion(who, faith)
    confidence: 0.9
    examples:
      - text: Ann Lee, a devout Catholic, spoke.
        gives: per:religion(Ann Lee, Catholic)
      - text: Bo Park converted to Islam in 1990.
        gives: per:religion(Bo Park, Islam)
      - text: Bo Park was converted from Judaism to Buddhism.
        gives: ["per:religion(Bo Park, Judaism)", "per:religion(Bo Park, Buddhism)"]
      - text: Bo Park practices Buddhism.
        gives: per:religion(Bo Park, Buddhism)
      - text: Bo Park is a follower of Sikhism.
        gives: per:religion(Bo Park, Sikhism)
      - text: Ann Lee was raised as a Quaker.
        gives: per:religion(Ann Lee, Quaker)
      - text: Ann Lee spoke of her Christian faith.
        gives: per:religion(Ann Lee, Christian)
      - text: Ann Lee's religion is Judaism.
        gives: per:religion(Ann Lee, Judaism)
      - text: Ann Lee's conversion to Buddhism surprised many.
        gives: per:religion(Ann Lee, Buddhism)
      - text: A lifelong Methodist, Ann Lee sang in the choir.
        gives: per:religion(Ann Lee, Methodist)
      - text: Bo Park is not a Muslim.
        gives: nothing

  - id: catholic-priest
    like:
      - <who:PER> is a <faith:RELIGION> <role:NOUN !$onlooker>
      - <who:PER> was born into|to|in a <faith:RELIGION> family|household|home
      - <who:PER> was raised in a <faith:RELIGION> family|household|home|faith
      - <who:PER> came|grew from|in a <faith:RELIGION> family|household|home
      - <who:PER> is a $churchgoer of|in the <faith:RELIGION> church|faith|sect|community|minority
      - <who:PER> belongs to the <faith:RELIGION> church|faith|sect|community|minority
    unless:
      - words: [anti - <faith>, <faith> democrat|democratic|studies]
      - words: <who> <_:NOUN>
        graph: <_:NOUN> -of-> <who>
    gives: per:religion(who, faith)
    confidence: 0.8
    examples:
      - text: Bo Park belongs to the Sikh community.
        gives: per:religion(Bo Park, Sikh)
      - text: Bo Park, a Baptist minister, spoke.
        gives: per:religion(Bo Park, Baptist)
      - text: Ann Lee was born into a Jewish family.
        gives: per:religion(Ann Lee, Jewish)
      - text: Ann Lee was raised in a Mormon household.
        gives: per:religion(Ann Lee, Mormon)
      - text: Ann Lee came from a devout Quaker family.
        gives: per:religion(Ann Lee, Quaker)
      - text: Ann Lee is a member of the Methodist church.
        gives: per:religion(Ann Lee, Methodist)
      - text: Ann Lee, a critic of Scientology, spoke.
        gives: nothing
