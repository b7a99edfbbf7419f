rules:
  - id: joined-body
    like: <member:ORG> joined|belongs_to <body:ORG association|alliance|federation|league|union|council|conference|coalition>
    gives: org:member_of(member, body)
    examples:
      - text: Acme Corp. joined the Steel Makers Association.
        gives: org:member_of(Acme Corp., Steel Makers Association)
