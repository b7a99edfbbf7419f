rules:
  - id: charged-with
    like:
      - <who:PER> was charged|accused|convicted|indicted|arrested|sentenced|jailed|tried|wanted with|of|for|on <crime:CHARGE>
      - <who:PER> was convicted|indicted|arrested|acquitted|held on|of charges of <crime:CHARGE>
      - <who:PER> faces|denied charges of <crime:CHARGE>
    words: <who:PER> ...12 pleaded|found not? guilty ...2 to|of ...4 <crime:CHARGE+>
    gives: per:charges(who, crime)
    confidence: 0.9
    examples:
      - text: Bo Park was charged with mail fraud and perjury.
        gives: ["per:charges(Bo Park, mail fraud)", "per:charges(Bo Park, perjury)"]
