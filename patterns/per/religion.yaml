lexicons:
  faith: [faith, religion, belief, upbringing, conversion]

rules:
  - id: devout-catholic
    like:
      - <who:PER> converted to <faith:RELIGION>
      - <who:PER> practices|practises|embraced|professes|renounced|adopted <faith:RELIGION>
      - <who:PER> is a convert|adherent|follower|believer|practitioner to|of|in <faith:RELIGION>
    graph:
      - <who:PER> -is-> <faith:RELIGION>
      - <who:PER> <-subject|object- raise|baptize|baptise|bear|rear|bring_up|grow_up|become -as-> <faith:RELIGION>
      - <who:PER> <-of- $faith -of|to|is-> <faith:RELIGION>
    words:
      - <who:PER> ...3 raised|baptized|baptised|born|brought_up|grew_up as? a|an? <faith:RELIGION> ,|.|and|but|in
      - ^ a|an ...2 <faith:RELIGION> , <who:PER>
      - <who:PER> is|, a|an ...2 <faith:RELIGION> ,|.|who|and|from
    unless: {words: <faith> <_:NOUN !convert|$faith|NATIONALITY>}
    gives: per:religion(who, faith)
    confidence: 0.9
    examples:
      - text: Ann Lee, a devout Catholic, spoke.
        gives: per:religion(Ann Lee, Catholic)
      - text: Bo Park converted to Islam in 1990.
        gives: per:religion(Bo Park, Islam)
      - text: Bo Park is not a Muslim.
        gives: nothing

  - id: catholic-priest
    graph:
      - <who:PER> -of-> <faith:RELIGION>
      - <who:PER> -is-> <role:NOUN !critic|expert|specialist|opponent|historian|enemy> -of-> <faith:RELIGION>
      - <who:PER> <-subject|object- bear|raise|grow_up -to|into|in-> family|parents|household|home|faith -of-> <faith:RELIGION>
      - <who:PER> -is-> <_:NOUN member|deacon|elder|minister|pastor|priest|bishop> -of|in-> church|faith|sect|community|minority -of-> <faith:RELIGION>
    unless:
      - words: [anti - <faith>, <faith> democrat|democratic|studies, scholar|student|professor|teacher of <faith>]
      - words: <who> <_:NOUN>
        graph: <_:NOUN> -of-> <who>
    gives: per:religion(who, faith)
    confidence: 0.8
    examples:
      - text: Bo Park, a Baptist minister, spoke.
        gives: per:religion(Bo Park, Baptist)
      - text: Ann Lee, a critic of Scientology, spoke.
        gives: nothing
