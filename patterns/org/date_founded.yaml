rules:
  - id: founded-when
    like:
      - <org:ORG> was $founded in <date:DATE>
      - <org:ORG> formed|began|started|opened in <date:DATE>
      - <org:ORG>'s founding|inception|formation|creation in <date:DATE>
    gives: org:date_founded(org, date)
    confidence: 0.9
    examples:
      - text: Ann Lee founded Acme Corp. in 1962.
        gives: org:date_founded(Acme Corp., 1962-XX-XX)
