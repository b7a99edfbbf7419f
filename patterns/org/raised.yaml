slots:
  org:raised:
    label: raised
    entity: ORG
    filler: MONEY
    roles:
      round: {type: ROUND, single: true}
      investor: [ORG, PER]
    statuses: [asserted, planned, possible, negated]
    tac: false

types:
  ROUND:
    stock: seed
    regex: '(?:[Pp]re-)?[Ss]eries (?:[A-H](?:-?\d|\+)?|Seed)|(?i:(?:pre-)?seed)'

lexicons:
  funding: [funding, financing, round, investment, capital, fundraising, fundraise, raise, placement, equity]
  leading_round: [led, co-led, backed, spearheaded, anchored, headed, supported]
  # The names after these put no money in: "founders of Bolt".
  backers_circle: [executives, founders, co-founders, leaders, operators, alumni, veterans, customers, clients]
  securing: [secured, closed, completed, announced, received, landed, got, bagged, nabbed, snagged, obtained, attracted,
    won, scored, netted, picked up, pulled in]

rules:
  - id: raised
    like: <org:ORG> raised <sum:MONEY !UNIT_PRICE>
    words:
      - <org:ORG> ...2 raised ...3 <sum:MONEY !UNIT_PRICE>
    unless:
      - words: raise ...3 price|bid|offer|dividend|target|forecast|guidance|wage|pay|stake|limit|fee|salary
      - words: raise by|to|from
      - words: <_:MONEY> \( ...2 <sum>
      - {block: heading, words: over|nearly|almost|about|than <sum>}
      - words: <sum> ...4 for|to ...3 charity|victims|research|relief|hospital|children|cause|families
      - words: donation|donor|charity|fundraiser|gala|campaign
    gives: org:raised(org, sum)
    confidence: 0.88
    examples:
      - text: Acme Corp., which makes bolts, has raised $6.5M.
        gives: org:raised(Acme Corp., 6500000 USD)
      - text: Acme Corp. plans to raise €20m.
        gives: org:raised(Acme Corp., 20000000 EUR, status=planned)
      - text: Acme Corp. raised its offer to $9 million.
        gives: nothing

  - id: secured-funding
    words:
      - <verb:WORD $securing|raised> ...9 <sum:MONEY !UNIT_PRICE> [in|of] [<_:WORD>] [<_:WORD>] (<_:ROUND> | $funding)
      - <verb:WORD $securing|raised> ...6 (<_:ROUND> | $funding) ...2 of|worth|totaling|totalling ...2 <sum:MONEY !UNIT_PRICE>
      - <verb:WORD $securing> ...9 (<_:ROUND> | $funding) ...6 proceeds of ...2 <sum:MONEY !UNIT_PRICE>
      - <verb:WORD emerged|launched|exited|debuted> ...4 with ...2 <sum:MONEY !UNIT_PRICE> in|of? [<_:WORD>] (<_:ROUND> | $funding)
    when:
      - graph: <verb> -subject-> <org:ORG>
      - words: ^ <org:ORG> ...1 <verb>
      - words: ^ <org:ORG> , ...40 , today? has? <verb>
    unless:
      - words: <sum> ...2 investment in|into|to
      - words: <_:MONEY> \( ...2 <sum>
      - words: <sum> ...4 $funding for|in <_:ORG>
      - words: grant|contract|loan|loss|revenue|buyback|dividend ...3 <sum>
      - words: <sum> ...3 grant|contract|expenditure|spending|program|programme|plan|project
      - words: <sum> ...3 /funds?/
    gives: org:raised(org, sum)
    confidence: 0.88
    examples:
      - text: Acme Corp. announced the close of a $10 million Series A round.
        gives: org:raised(Acme Corp., 10000000 USD)
      - text: Acme Corp. has secured seed funding of £2m.
        gives: org:raised(Acme Corp., 2000000 GBP)
      - text: Acme Corp. closed a private placement for gross proceeds of $5 million.
        gives: org:raised(Acme Corp., 5000000 USD)
      - text: Acme Corp. emerged from stealth with $14 million in seed funding.
        gives: org:raised(Acme Corp., 14000000 USD)
      - text: Acme Corp. announced a $10 million investment in a new plant.
        gives: nothing

  - id: own-round
    words:
      - <org:ORG> 's|'? [<_:ADJECTIVE>] <sum:MONEY> <_:ROUND>
      - <org:ORG> ...3 backed by|with ...2 <sum:MONEY> in|of [<_:WORD>] (<_:ROUND> | $funding)
      - ^ with|backed ...3 <sum:MONEY> in ...2 funding|financing [from <_:ORG+>] , <org:ORG>
    when: {words: "its|their|'s|'|with|by ...3 <_:MONEY>"}
    unless: {words: <org> ...2 led|leads|joined|joins|backs|backed a|an|the|its? <_:MONEY>}
    gives: org:raised(org, sum)
    confidence: 0.8
    examples:
      - text: The hire follows Bolt Inc.'s $22 million Series B round.
        gives: org:raised(Bolt Inc., 22000000 USD)
      - text: Bolt Inc. is backed by $20 million in venture funding.
        gives: org:raised(Bolt Inc., 20000000 USD)
      - text: With $14 million in new funding, Bolt Inc. is hiring.
        gives: org:raised(Bolt Inc., 14000000 USD)

  - id: round-for
    words: <investor:ORG> ...30 led|leads|co-led|joined|joins|backs|backed|announced|made a|an|the? <sum:MONEY> ...4 for|in|into|of ...6 <org:ORG>
    when: {words: <sum> ...2 (<_:ROUND> | $funding)}
    unless: {words: announced|made ...3 <sum> ...2 /funding|financing|round|raise/}
    gives: org:raised(org, sum, investor=investor)
    confidence: 0.8
    examples:
      - text: Crane Ventures led a $12 million round for Bolt Inc.
        gives: org:raised(Bolt Inc., 12000000 USD, investor=Crane Ventures)

  - id: invested-in-round
    like: <investor:ORG> invested <sum:MONEY> in|into <org:ORG>
    when: {words: (<_:ROUND> | round|startup|start-up|funding|financing)}
    gives: org:raised(org, sum, investor=investor)
    confidence: 0.8
    examples:
      - text: Crane Ventures has invested $8 million in Bolt Inc. in a Series A round.
        gives: org:raised(Bolt Inc., 8000000 USD, investor=Crane Ventures)

  - id: seeks-funding
    words: <org:ORG> ...2 seeking|seeks ...2 <sum:MONEY> in|of [<_:WORD>] (<_:ROUND> | $funding)
    presupposes: true
    unless: {words: not|no|never ...2 seeking}
    gives: org:raised(org, sum, status="planned")
    confidence: 0.8
    examples:
      - text: Acme Corp. is seeking $50 million in fresh funding.
        gives: org:raised(Acme Corp., 50000000 USD, status=planned)

  - id: round-name
    words:
      - <_:MONEY> [in|of] [a|an|its] [<_:WORD>] <round:ROUND>
      - <round:ROUND> [$funding] [round] (of | worth | totaling|totalling) ...2 <_:MONEY>
      - the|this|its [<_:ADJECTIVE>] <round:ROUND> [$funding] [round] ,? which? [was|is] ($leading_round | raising|brings|includes|included|will|saw|comes)
      - $securing|raised|close|closing|completion of? a|an|its [<_:WORD>] <round:ROUND>
      - <_:MONEY> \( ...6 \) [in] [a|an|its] <round:ROUND>
      - (led|co-led|joined | in | part of) a|an|the|its|this [<_:WORD>] <round:ROUND>
    unless: {words: previous|previously|earlier|prior|follows|following|after|planned|next ...6 <round>}
    gives: org:raised(..., round=round)
    examples:
      - text: Acme Corp. raised $5 million in a Series B round.
        gives: org:raised(Acme Corp., 5000000 USD, round=Series B)
      - text: Acme Corp. has secured seed funding of £2m.
        gives: org:raised(Acme Corp., 2000000 GBP, round=seed)
      - text: Acme Corp. closed its Series A on Monday. Acme raised $3 million.
        gives: org:raised(Acme Corp., 3000000 USD, round=Series A)
      - text: Acme Corp. raised €5 million ($5.4 million) in a Series B round.
        gives: org:raised(Acme Corp., 5000000 EUR, round=Series B)
      - text: In its seed round, Acme Corp. raised $2 million.
        gives: org:raised(Acme Corp., 2000000 USD, round=seed)
      - text: Acme Corp. raised $5 million. The Series C round was led by Crane Ventures.
        gives: org:raised(Acme Corp., 5000000 USD, round=Series C)

  # One sentence may tell of a round and of a total.
  - id: round-of-sum
    words: <sum:MONEY> [in] <round:ROUND> [$funding] [round] [,? $leading_round by ...3 <investor:ORG|PER+>]
    gives: org:raised(..., sum, round=round, investor=investor)
    examples:
      - text: Acme Corp. has raised $9 million in equity, including a $6 million Series B led by Dyno Capital.
        gives:
          - org:raised(Acme Corp., 6000000 USD, round=Series B, investor=Dyno Capital)

  - id: round-investors
    words:
      - (<_:MONEY> | <_:ROUND> | $funding) ,? which? is|was|being? $leading_round by ...6 <investor:ORG|PER+>
      - (<_:MONEY> | <_:ROUND> | $funding) [\( ...3 \)] ...2 from ...5 <investor:ORG|PER+>
      - (<_:MONEY> | <_:ROUND>) financing|round with <investor:ORG+>
      - round|financing|funding|extension ...3 (drew|attracted | came from) ...3 <investor:ORG|PER+>
      - and|, backed|supported|joined by ...4 <investor:ORG|PER+>
      - participation|support|backing|contributions|investment from|by|of ...5 <investor:ORG|PER+>
      - investors|backers|co-investors|participants|angels ...6 include|including|are|were|such_as|like ...3 <investor:ORG|PER+>
      - (^ | joined|alongside|included|including|with|and by? | as well as) ...2 investors|backers <investor:ORG|PER+>
      - (led|co-led by ...9 <_:ORG> ,? alongside | leading the $funding was) <investor:ORG|PER+>
      - <investor:ORG|PER+> [, ...9 [<_:ORG>] ,] ...3 also? (participated | took part | joined|chipped in | also joined|invested|contributed | led|co-led|joined the ...2 ($funding | <_:ROUND>))
    when: {words: (<_:MONEY> | <_:ROUND> | $funding|investors|backers|participated)}
    unless:
      - words: previous|previously|earlier|prior|follows ...20 <investor>
      - words: backer|investor|founder|partner|head|chief of|in|at <investor>
      - words: <investor> (founder|co-founder|partner|executive | <_:TITLE>) <_:PER>
    gives: org:raised(..., investor=investor)
    examples:
      - text: Bolt Inc. closed a $5 million financing with Oakes Ventures.
        gives: org:raised(Bolt Inc., 5000000 USD, investor=Oakes Ventures)
      - text: Bolt Inc. raised $5 million. The round drew Oakes Ventures.
        gives: org:raised(Bolt Inc., 5000000 USD, investor=Oakes Ventures)
      - text: Acme Corp. raised $5 million. The round was led by Crane Ventures, with participation from Dyno Capital and Elko Partners.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Crane Ventures, investor=Dyno Capital, investor=Elko Partners)
      - text: Acme Corp. raised $5 million from Crane Ventures. Other investors include Dyno Capital. Elko Partners also participated.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Crane Ventures, investor=Dyno Capital, investor=Elko Partners)
      - text: Acme Corp. raised $5 million. Existing backers Dyno Capital and Elko Partners also took part.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Dyno Capital, investor=Elko Partners)
      - text: Acme Corp. raised $5 million in a round led by Dyno Capital alongside Elko Partners.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Dyno Capital, investor=Elko Partners)
      - text: Acme Corp. raised $5 million and was backed by Dyno Capital.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Dyno Capital)
      - text: Acme Corp. raised $5 million. The round was oversubscribed and backed by Dyno Capital.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Dyno Capital)
      - text: Acme Corp. raised $5 million. It was joined by existing investors Dyno Capital and Elko Partners.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Dyno Capital, investor=Elko Partners)

  # Descriptions break a long list up, so in a sentence that lists investors every name that stands as an item counts.
  - id: listed-investors
    words: (,|and|by|from|alongside|plus|'s|based|include|including|investor|backer|firm|fund|giant|accelerator|partner|founder|CEO | well as) the? <investor:ORG|PER>
    when:
      - words: (<_:MONEY> | <_:ROUND> | $funding) ...3 ,? which? is|was? $leading_round by
      - words: ^ $leading_round by ...4 <_:ORG+> , the ...2 $funding
      - words: participation from|by|of
      - words: investors|backers|participants ...6 include|including
      - words: participated|participating|joined|joining in? the|this ...2 round|financing
    unless:
      - words: previous|previously|earlier|prior|follows|said|says|advised|advisor|adviser|counsel
      - words: <investor> ('s | -? based | firm|fund|founder|co-founder|chief|executive|partner | <_:TITLE>)
      - words: founded|co-founded|run|owned|used|trusted|started by ...4 <investor:ORG|PER+>
      - words: $backers_circle ...2 of|from|at|including|like [<_:ORG> ,] [<_:ORG> ,] [<_:ORG> ,] [<_:ORG> ,?] and? <investor:ORG>
      - words: $backers_circle ,? $leading_round by ...2 <investor>
      - words: <_:TITLE> , <investor:ORG>
      - words: <investor> ...3 join|joins ...4 board
      - graph: <investor> <-subject- raised|$securing|use
    gives: org:raised(..., investor=investor)
    examples:
      - text: Acme Corp. raised $5 million. New investors included Spain's Dyno Capital, a unit of Bolt Inc., and Ohio firm Elko Partners.
        gives: org:raised(Acme Corp., 5000000 USD, investor=Dyno Capital, investor=Elko Partners)
