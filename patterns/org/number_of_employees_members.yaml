lexicons:
  workforce: [employees, workers, members, staff, people, staffers]

rules:
  - id: employs-number
    like:
      - <org:ORG> employs|has|represents|claims <count:NUMBER> $workforce
      - <org:ORG> has a staff|workforce|membership of <count:NUMBER>
      - <org:ORG>'s <count:NUMBER> employees|workers|members
    gives: org:number_of_employees_members(org, count)
    examples:
      - text: Acme Corp. employs about 4,200 people.
        gives: org:number_of_employees_members(Acme Corp., "4,200")
