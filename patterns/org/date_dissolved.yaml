rules:
  - id: dissolved-when
    like:
      - <org:ORG> was dissolved|disbanded|liquidated|abolished in <date:DATE>
      - <org:ORG> dissolved|disbanded|folded|shut_down|broke_up in <date:DATE>
      - <org:ORG> ceased operations in <date:DATE>
    gives: org:date_dissolved(org, date)
    examples:
      - text: Acme Corp. was dissolved in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
