lexicons:
  lawsuit: [lawsuit, suit, complaint]

rules:
  - id: suit-filed
    like: <plaintiff:ORG> filed|brought a $lawsuit against <defendant:ORG>
    gives: org:sued(plaintiff, defendant)
    examples:
      - text: Bolt Inc. has brought a complaint against Acme Corp.
        gives: org:sued(Bolt Inc., Acme Corp.)
