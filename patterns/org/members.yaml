rules:
  - id: members-include
    like:
      - <member:ORG|COUNTRY> is a member of <body:ORG>
      - <body:ORG>'s members include <member:ORG|COUNTRY>
      - <member:COUNTRY> joined <body:ORG>
    gives: org:members(body, member)
    examples:
      - text: Peru is a member of the Andean Trade Association.
        gives: org:members(Andean Trade Association, Peru)
