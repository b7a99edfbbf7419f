rules:
  - id: dissolved-in
    like:
      - <org:ORG> was dissolved|disbanded|liquidated|abolished|disestablished|dismantled in <date:DATE>
      - <org:ORG> was wound up in <date:DATE>
      - <org:ORG> was shut down in <date:DATE>
      - <org:ORG> was merged|absorbed into <_:ORG> in <date:DATE>
      - <org:ORG> ceased operations|publication|trading in <date:DATE>
      - <org:ORG> closed|shut its doors in <date:DATE>
      - <org:ORG> published its final|last issue|edition in <date:DATE>
      - regulators|authorities|officials closed|shuttered <org:ORG> in <date:DATE>
      - <org:ORG>'s dissolution|liquidation|demise|abolition|disbandment in <date:DATE>
      - <org:ORG> ceased to exist in <date:DATE>
      - <org:ORG> went out of business|existence in <date:DATE>
      - <org:ORG> has been defunct since <date:DATE>
    gives: org:date_dissolved(org, date)
    confidence: 0.85
    examples:
      - text: Acme Corp. was dissolved in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: Acme Corp. was wound up in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: Acme Corp. was shut down in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: Acme Corp. ceased to exist in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: Acme Corp. closed its doors in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: Acme Corp. has been defunct since 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: Acme Corp. went out of business in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: State regulators closed Tolland Bank in 1999.
        gives: org:date_dissolved(Tolland Bank, 1999-XX-XX)
      - text: Bolt Inc. was merged into Acme Corp. in 1999.
        gives: org:date_dissolved(Bolt Inc., 1999-XX-XX)
      - text: The Dayton Daily News ceased publication in 1999.
        gives: org:date_dissolved(Dayton Daily News, 1999-XX-XX)
      - text: The Dayton Gazette published its final issue in 1999.
        gives: org:date_dissolved(Dayton Gazette, 1999-XX-XX)
      - text: She led the Justice Party until its dissolution in 1999.
        gives: org:date_dissolved(Justice Party, 1999-XX-XX)
      - text: Acme Corp. filed for bankruptcy in 1999.
        gives: nothing

  - id: merged-into-new-body
    like:
      - <org:ORG> merged in <date:DATE>
      - <_:ORG> merged with <org:ORG> in <date:DATE>
    when:
      - words: <date> [with <_:ORG>] to form|create|become
    gives: org:date_dissolved(org, date)
    confidence: 0.8
    examples:
      - text: Acme Corp. merged with a rival in 1999 to form Cog Ltd.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: Acme Corp. merged with Bolt Inc. in 1999 to form Cog Ltd.
        gives:
          - org:date_dissolved(Acme Corp., 1999-XX-XX)
          - org:date_dissolved(Bolt Inc., 1999-XX-XX)
      - text: Acme Corp. merged two plants in 1999.
        gives: nothing

  - id: merger-that-formed
    words:
      - $merger_outcome the|a <date:DATE> merger of|between <org:ORG+>
      - $merger_outcome the|a merger in <date:DATE> of|between <org:ORG+>
      - formed|created in <date:DATE> by|through|from the|a merger of|between <org:ORG+>
    gives: org:date_dissolved(org, date)
    confidence: 0.8
    examples:
      - text: It resulted from the 1999 merger of Acme Corp. and a rival.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: It is the product of a merger in 1999 between Acme Corp. and a rival.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: It was formed in 1999 through the merger of Acme Corp. and a rival.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)

  - id: active-from-to
    like:
      - <org:ORG> existed|operated from <start:DATE> to|until <end:DATE>
      - <org:ORG> was active from <start:DATE> to|until <end:DATE>
      - <org:ORG> was published from <start:DATE> to|until <end:DATE>
    words: ^ the? <org:ORG> [\( ...12 \)] was a|an ...9 [<_:ORG>] ,? (that|which was)? active|existed from|between <start:DATE> to|until|and <end:DATE>
    unless:
      - graph: operated -object|as-> <_:NOUN|NAME>
      - graph: published -subject-> <_:NAME>
    gives: ["org:date_founded(org, start)", "org:date_dissolved(org, end)"]
    confidence: 0.75
    examples:
      - text: Acme Corp. was a maker of bolts, active from 1944 to 1958.
        gives: ["org:date_founded(Acme Corp., 1944-XX-XX)", "org:date_dissolved(Acme Corp., 1958-XX-XX)"]
      - text: The Dayton Choral Society existed from 1921 to 1960.
        gives: ["org:date_founded(Dayton Choral Society, 1921-XX-XX)", "org:date_dissolved(Dayton Choral Society, 1960-XX-XX)"]
      - text: The Dayton Gazette was published from 1921 to 1960.
        gives:
          - org:date_dissolved(Dayton Gazette, 1960-XX-XX)
          - org:date_founded(Dayton Gazette, 1921-XX-XX)
      - text: The Dayton Choral Society was active from 1921 to 1960.
        gives:
          - org:date_dissolved(Dayton Choral Society, 1960-XX-XX)
          - org:date_founded(Dayton Choral Society, 1921-XX-XX)
      - text: Acme Corp. operated a ferry from 1921 to 1960.
        gives: nothing

  - id: folded-in
    like:
      - <org:ORG> dissolved|disbanded|folded in <date:DATE>
      - <org:ORG> shut_down|broke_up|split_up in <date:DATE>
      - <org:ORG> closed down? in <date:DATE>
    unless:
      - graph: dissolved|disbanded|folded|closed|shut_down|broke_up|split_up -object|at-> <_:NOUN|NAME|NUMBER>
      - words: closed up|higher|lower|flat
      - words: closed|dissolved|disbanded it|them
      - words: closed down <_:NUMBER|PERCENT|MONEY>
    gives: org:date_dissolved(org, date)
    confidence: 0.78
    examples:
      - text: The Dayton Choral Society disbanded in 1999.
        gives: org:date_dissolved(Dayton Choral Society, 1999-XX-XX)
      - text: Acme Corp. closed in 1999.
        gives: org:date_dissolved(Acme Corp., 1999-XX-XX)
      - text: The Dayton Jazz Orchestra broke up in 1999.
        gives: org:date_dissolved(Dayton Jazz Orchestra, 1999-XX-XX)
      - text: Acme Corp. shut down a plant in 1999.
        gives: nothing
