lexicons:
  takeover: [takeover, acquisition, purchase]

rules:
  - id: deal-completed
    like: <buyer:ORG> completed|closed the $takeover of <target:ORG>
    gives: org:acquired(buyer, target)
    examples:
      - text: Bolt Inc. has closed its purchase of Acme Corp.
        gives: org:acquired(Bolt Inc., Acme Corp.)
