slots:
  org:acquired:
    label: acquired
    entity: ORG
    filler: ORG
    roles:
      seller: [ORG, PER]
      price: {type: MONEY, single: true}
      # A figure where the text gives one.
      stake: {type: PERCENT, values: [part, majority], single: true}
    statuses: [asserted, planned, possible, negated]
    tac: false

lexicons:
  takeover: [acquisition, purchase, takeover, buyout]
  buying: [bought, acquired, purchased, took over, bought out, snapped up, gobbled up, swallowed up]
  part_owned: [stake, interest, shareholding, ownership, position]
  deal: [deal, transaction, $takeover, merger, sale, bid, offer]
  calling_off: [blocked, abandoned, terminated, cancelled, canceled, scrapped, called off, withdrawn, vetoed, thrown out]

rules:
  - id: bought
    like:
      - <buyer:ORG> $buying <target:ORG> [from <seller:ORG|PER>] [for <price:MONEY !UNIT_PRICE>]
      - <buyer:ORG> paid <price:MONEY !UNIT_PRICE> for <target:ORG!>
      - <buyer:ORG> took|gained|won|acquired control of <target:ORG>
      - <buyer:ORG> $buying all of <target:ORG> [from <seller:ORG|PER>] [for <price:MONEY !UNIT_PRICE>]
    graph:
      - <target:ORG> <-object- sold|sale -to-> <buyer:ORG>; [sold|sale -subject-> <seller:ORG|PER>]; [sold|sale -for-> <price:MONEY !UNIT_PRICE>]
      - <buyer:ORG> <-subject- took -object-> <target:ORG>; took -of|as|that-> private
      - <buyer:ORG> <-subject- $takeover -object-> <target:ORG>; $takeover -of-> <price:MONEY !UNIT_PRICE>
    unless:
      - words: <target> shares|stock|bonds|debt|stake|products|assets
      - words: $buying ...3 from <target>
    gives: org:acquired(buyer, target, seller=seller, price=price)
    confidence: 0.9
    examples:
      - text: Bolt Inc. was acquired by Acme Corp. from Crane Ltd. for $370 million.
        gives: org:acquired(Acme Corp., Bolt Inc., seller=Crane Ltd., price=370000000 USD)
      - text: Acme Corp. offered to buy Bolt Inc. for $31 a share.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)
      - text: Regulators blocked Acme Corp.'s proposed €2bn takeover of Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., price=2000000000 EUR, status=negated)
      - text: Crane Ltd. may sell Bolt Inc. to Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., seller=Crane Ltd., status=possible)
      - text: Acme Corp. paid £5m for Bolt Inc. It took control of Crane Ltd. Dyno Corp. bought all of Elko Inc.
        gives:
          - org:acquired(Acme Corp., Bolt Inc., price=5000000 GBP)
          - org:acquired(Acme Corp., Crane Ltd.)
          - org:acquired(Dyno Corp., Elko Inc.)
      - text: Acme Corp. took Bolt Inc. private.
        gives: org:acquired(Acme Corp., Bolt Inc.)
      - text: Acme Corp. bought parts from Bolt Inc.
        gives: nothing

  - id: bought-all-shares
    words:
      - <verb:WORD $buying|$takeover> [from <_:ORG> ,?] of? substantially? all of? the? ...6 shares|stock|assets|equity|interests ...3 of|in <target:ORG>
      - <verb:WORD $buying|$takeover> of? all of <target:ORG> 's|' ...3 shares|stock|assets
      - <verb:WORD $buying> the <target:ORG> unit|business|subsidiary|division|chain|group
    when: {graph: "<verb> -subject-> <buyer:ORG>; [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -from-> <seller:ORG>]"}
    gives: org:acquired(buyer, target, seller=seller, price=price)
    confidence: 0.85
    examples:
      - text: Acme Corp. acquired all of the outstanding shares of Bolt Inc. for $9 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=9000000 USD)
      - text: Acme Corp. bought all of Bolt Inc.'s common stock. Dyno Corp. bought the Elko Foods unit.
        gives: ["org:acquired(Acme Corp., Bolt Inc.)", "org:acquired(Dyno Corp., Elko Foods)"]

  - id: merged-in
    words: <target:ORG> ...2 <verb:WORD became|surviving|survived|continuing> ...7 wholly -? owned subsidiary of <buyer:ORG>
    when: {words: merger|merged|$takeover}
    gives: org:acquired(buyer, target)
    confidence: 0.8
    examples:
      - text: In the merger, Bolt Inc. will become a wholly owned subsidiary of Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)

  - id: bought-stake
    graph:
      - <buyer:ORG> <-subject- <verb:WORD $buying|$takeover|took> -object-> $part_owned -in|of-> <target:ORG>;
        [$part_owned -of-> <stake:PERCENT>]; [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -from-> <seller:ORG|PER>]
      - <buyer:ORG> <-subject- <verb:WORD $buying|$takeover> -object-> <stake:PERCENT> -of|in-> <target:ORG>;
        [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -from-> <seller:ORG|PER>]
      - <buyer:ORG> <-to- <verb:WORD sold|sale> -object-> $part_owned -in|of-> <target:ORG>;
        [$part_owned -of-> <stake:PERCENT>]; [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -subject-> <seller:ORG|PER>]
    unless:
      - words: took an|little|keen|great|strong? interest in
      - words: <target> 's|'? stake|interest
    gives: org:acquired(buyer, target, seller=seller, price=price, stake=stake, stake="part")
    confidence: 0.88
    examples:
      - text: Acme Corp. has bought a 20% stake in Bolt Inc. for $5m.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=20%, price=5000000 USD)
      - text: Acme Corp. agreed to buy 51 percent of Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=51%, status=planned)
      - text: Crane Ltd. sold its stake in Bolt Inc. to Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=part, seller=Crane Ltd.)

  - id: raised-stake
    words: <buyer:ORG> ...4 <verb:WORD increased|raised|lifted|boosted> its $part_owned|holding in <target:ORG> [from <_:PERCENT>] to ...2 <stake:PERCENT>
    gives: org:acquired(buyer, target, stake=stake)
    confidence: 0.85
    examples:
      - text: Acme Corp. increased its stake in Bolt Inc. to 60%.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=60%)

  - id: acquisitions-include
    words: <buyer:ORG> 's|' ...2 acquisitions|purchases have? included <target:ORG+>
    gives: org:acquired(buyer, target)
    confidence: 0.8
    examples:
      - text: Acme Corp.'s other acquisitions include Bolt Inc. and Crane Ltd.
        gives: ["org:acquired(Acme Corp., Bolt Inc.)", "org:acquired(Acme Corp., Crane Ltd.)"]

  # The parser often hangs these on the wrong word when a description comes between.
  - id: far-price
    words: $buying|$takeover ...9 <_:ORG> [, a|an|the ...20 ,] [that? it did|does not already own] for ...4 <price:MONEY !UNIT_PRICE>
    gives: org:acquired(..., price=price)
    examples:
      - text: Acme Corp. completed the acquisition of Bolt Inc. for cash consideration of $52 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=52000000 USD)

  - id: far-seller
    words: $buying|$takeover ...4 <_:ORG> , ...20 , from ...3 <seller:ORG>
    gives: org:acquired(..., seller=seller)
    examples:
      - text: Acme Corp. agreed to acquire Bolt Inc., a leading provider of pumps, from Crane Partners.
        gives: org:acquired(Acme Corp., Bolt Inc., seller=Crane Partners, status=planned)

  - id: price-paid
    words:
      - paid ...2 <price:MONEY !UNIT_PRICE> (in cash|shares|stock | for the company|firm|business|stake)
      - valuing|values the? (<_:ORG> | company|firm|business) at ...3 <price:MONEY !UNIT_PRICE>
      - (equity|transaction|deal value | put the price) of|at|is|was ...2 <price:MONEY !UNIT_PRICE>
    unless: {words: dividend|fee|fine|interest|stake ...12 <price>}
    gives: org:acquired(..., price=price)
    examples:
      - text: Acme Corp. bought Bolt Inc. last year. It paid $80 million for the company.
        gives: org:acquired(Acme Corp., Bolt Inc., price=80000000 USD)
      - text: Acme Corp. agreed to buy Bolt Inc. The offer values the company at $2 billion.
        gives: org:acquired(Acme Corp., Bolt Inc., price=2000000000 USD, status=planned)
      - text: Acme Corp. will acquire Bolt Inc. for $18 per share, a total equity value of about $900 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=900000000 USD, status=planned)

  - id: bought-majority
    words: $buying|$takeover|took|sold of? a|the|its (majority | controlling) stake|interest
    gives: org:acquired(..., stake="majority")
    examples:
      - text: Acme Corp. took a controlling interest in Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=majority)

  - id: bid-for
    graph:
      - <buyer:ORG> <-subject- <bid:WORD bid|offer> -for-> <target:ORG!>; [<bid> -of|object-> <price:MONEY !UNIT_PRICE>]
      - <buyer:ORG> <-by|from- <bid:NOUN bid|offer|approach> <-object- received|accepted -subject-> <target:ORG!>;
        [<bid> -of-> <price:MONEY !UNIT_PRICE>]
    when: {words: (takeover|buyout|tender|hostile|unsolicited|cash|merger|acquisition|bid|shareholders|share | <_:MONEY>)}
    gives: org:acquired(buyer, target, price=price, status="planned")
    confidence: 0.8
    examples:
      - text: Acme Corp. launched a $2 billion hostile bid for Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., price=2000000000 USD, status=planned)
      - text: Acme Corp.'s cash offer for Bolt Inc. lapsed.
        gives: org:acquired(Acme Corp., Bolt Inc., status=negated)
      - text: Bolt Inc. received a takeover offer from Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)

  - id: bid-rejected
    graph: <buyer:ORG> <-by|from|owner- <bid:NOUN bid|offer|approach> <-object- rejected|rebuffed|spurned -subject-> <target:ORG!>;
      [<bid> -of-> <price:MONEY !UNIT_PRICE>]
    when: {words: (takeover|buyout|tender|hostile|unsolicited|merger|acquisition | <_:MONEY>) ...2 <bid>}
    presupposes: true
    unless: [{graph: <bid> -for-> <_:NAME>}, {words: not|may|might|could|would|will|should|to|if ...3 rejected|rebuffed|spurned}]
    gives: org:acquired(buyer, target, price=price, status="negated")
    confidence: 0.8
    examples:
      - text: Bolt Inc. rejected a takeover offer from Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., status=negated)

  - id: deal-price
    words:
      - $deal ,? which? is|was? (worth | valued at | values ...4 at | totaled|totalled | of) ...2 <price:MONEY !UNIT_PRICE>
      - (purchase price | total|aggregate consideration | enterprise value) ...6 <price:MONEY !UNIT_PRICE>
      - <price:MONEY !UNIT_PRICE> <_:ADJECTIVE|NOUN>? (deal|transaction | bid|offer|plan|agreement to $buying)
      - paid|pay|spent <price:MONEY !UNIT_PRICE> ...2 to $buying
    when: {words: $buying|$takeover|the_deal|the_transaction|purchase_price}
    gives: org:acquired(..., price=price)
    examples:
      - text: Acme Corp. agreed to buy Bolt Inc. The deal is valued at $4.2 billion.
        gives: org:acquired(Acme Corp., Bolt Inc., price=4200000000 USD, status=planned)
      - text: Acme Corp. bought Bolt Inc. The purchase price was $7 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=7000000 USD)
      - text: Acme Corp. paid $6m to acquire Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., price=6000000 USD)
      - text: Acme Corp. bought Bolt Inc. in a $3m deal.
        gives: org:acquired(Acme Corp., Bolt Inc., price=3000000 USD)

  # The engine gives the status: "closed on Monday", "is expected to close".
  - id: deal-closed
    graph: <verb:WORD close|complete|finalize|finalise|consummate> -subject|object-> <deal:NOUN $deal>
    unless:
      - graph: <deal> -object-> <_:NAME>
      - words: if|unless|whether|may|might|could|not|never ...9 <verb>
    gives: org:acquired(...)
    examples:
      - text: Acme Corp. acquires Bolt Inc. The transaction is expected to close in May.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)
      - text: Acme Corp. agreed to buy Bolt Inc. The deal was completed on Friday.
        gives: org:acquired(Acme Corp., Bolt Inc.)

  - id: deal-awaits-approval
    words: $deal ...6 is|remains still? (subject to | conditional|contingent on|upon) ...9 approval|conditions|clearance
    gives: org:acquired(..., status="planned")
    examples:
      - text: Acme Corp. announced its acquisition of Bolt Inc. The deal is subject to approval.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)

  - id: deal-called-off
    graph:
      - $calling_off|rejected|dropped|ended -object-> <deal:NOUN $deal|talks|agreement>
      - $failing_verb -subject-> <deal:NOUN $deal|talks>
      - walked|pulled|backed|withdrew -from|of-> <deal:NOUN $deal|talks>
    unless:
      - graph: <deal> -object|for-> <_:NAME>
      - words: earlier|previous|rival|another|separate|lower|initial|first ...2 <deal>
    gives: org:acquired(..., status="negated")
    examples:
      - text: Acme Corp. agreed to buy Bolt Inc. in May. Regulators blocked the deal in June.
        gives: org:acquired(Acme Corp., Bolt Inc., status=negated)
      - text: Acme Corp. was in talks to buy Bolt Inc. The talks collapsed.
        gives: org:acquired(Acme Corp., Bolt Inc., status=negated)
      - text: Acme Corp. agreed to buy Bolt Inc. It later walked away from the deal.
        gives: org:acquired(Acme Corp., Bolt Inc., status=negated)
      - text: Acme Corp. agreed to buy Bolt Inc. Regulators may block the deal.
        gives: nothing
