lexicons:
  founded: [founded, established, formed, created, started, launched, set up, incorporated, organized, cofounded]

rules:
  - id: founded-by
    like:
      - <founder:PER|ORG> $founded <org:ORG>
      - <founder:PER> is the founder|cofounder|creator of <org:ORG>
    gives: org:founded_by(org, founder)
    confidence: 0.9
    examples:
      - text: Acme Corp. is a chipmaker founded by Ann Lee.
        gives: org:founded_by(Acme Corp., Ann Lee)
