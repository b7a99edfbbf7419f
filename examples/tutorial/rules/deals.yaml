slots:
  org:acquired: {entity: ORG, filler: ORG, inverse: org:acquired_by}
  org:acquired_by: {entity: ORG, filler: ORG, single: true}

rules:
  - id: deal-verb
    like: <buyer:ORG> acquired|bought <target:ORG>
    gives: org:acquired(buyer, target)
    examples:
      - text: Acme Corp., which was bought by Bolt Inc., grew.
        gives: org:acquired(Bolt Inc., Acme Corp.)
      - text: Bolt Inc. may buy Acme Corp.
        gives: nothing
