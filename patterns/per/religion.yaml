rules:
  - id: religion-is
    like:
      - <who:PER> converted to <faith:RELIGION>
      - <who:PER> was raised|baptized|born as a <faith:RELIGION>
    graph:
      - <who:PER> -is|of-> <faith:RELIGION>
      - <who:PER> -is-> <role:NOUN> -of-> <faith:RELIGION>
    gives: per:religion(who, faith)
    examples:
      - text: Ann Lee, a devout Catholic, spoke.
        gives: per:religion(Ann Lee, Catholic)
