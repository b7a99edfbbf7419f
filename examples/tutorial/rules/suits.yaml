slots:
  org:sued: {entity: ORG, filler: ORG, inverse: org:sued_by}
  org:sued_by: {entity: ORG, filler: ORG}

rules:
  - id: suit-verb
    like: <plaintiff:ORG> sued <defendant:ORG>
    gives: org:sued(plaintiff, defendant)
    examples:
      - text: Acme Corp., which was sued by Bolt Inc., grew.
        gives: org:sued(Bolt Inc., Acme Corp.)
      - text: Bolt Inc. may sue Acme Corp.
        gives: nothing
