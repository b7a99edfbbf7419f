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
  buying: [bought, acquired, purchased, took over, bought out, snapped up, gobbled up, swallowed up, swallowed,
    scooped up]
  part_owned: [stake, interest, shareholding, ownership, position]
  deal: [deal, transaction, $takeover, merger, sale, bid, offer]
  business_unit: [unit, business, subsidiary, division, chain, group, arm, label, brand, operation, franchise]
  share_capital: [shares, stock, equity, capital, interests]
  # Sums that stand beside a price.
  other_sum: [revenue, sales, profit, loss, debt, turnover, earnings, fee, fine, dividend, grant, loan, lawsuit, damages,
    savings, synergies, contract, applied, sued]
  calling_off: [blocked, abandoned, terminated, cancelled, canceled, scrapped, called off, withdrawn, vetoed, thrown out]

rules:
  - id: bought
    like:
      - <buyer:ORG> $buying <target:ORG> [from <seller:ORG|PER>] [for <price:MONEY !UNIT_PRICE>]
      - <buyer:ORG> paid <price:MONEY !UNIT_PRICE> for <target:ORG!>
      - <buyer:ORG> took|gained|won|acquired control of <target:ORG>
      - <buyer:ORG> is the new owner of <target:ORG>
      - <buyer:ORG> won the battle|race|fight|auction|contest|bidding for <target:ORG!>
      - <buyer:ORG> outbid|beat <_:ORG> for <target:ORG!>
      - <buyer:ORG> $buying all of <target:ORG> [from <seller:ORG|PER>] [for <price:MONEY !UNIT_PRICE>]
      - <target:ORG> was sold at|in an auction|deal|sale to <buyer:ORG> [for <price:MONEY !UNIT_PRICE>]
      - <target:ORG> was sold [by <seller:ORG|PER>] to a consortium|group led by <buyer:ORG>
    graph:
      - <target:ORG> <-object- sold|sale -to-> <buyer:ORG>; [sold|sale -subject-> <seller:ORG|PER>]; [sold|sale -for-> <price:MONEY !UNIT_PRICE>]
      - <target:ORG> <-object- <verb:WORD sale> <-object- announced|completed|agreed -to-> <buyer:ORG>; [<verb> -subject-> <seller:ORG|PER>]
      - <buyer:ORG> <-subject- took -object-> <target:ORG>; took -of|as|that-> private
      - <buyer:ORG> <-subject- $takeover -object-> <target:ORG>; $takeover -of-> <price:MONEY !UNIT_PRICE>
    unless:
      - words: <target> shares|stock|bonds|debt|stake|products|assets
      - words: $buying ...3 from <target>
    gives: org:acquired(buyer, target, seller=seller, price=price)
    confidence: 0.9
    examples:
      - text: Acme Corp. outbid Cog Ltd. for Odo Mining Inc.
        gives: org:acquired(Acme Corp., Odo Mining Inc.)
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
      - text: Acme Corp. won the battle for Bolt Inc. Elko Inc. was sold at auction to Dyno Corp.
        gives: ["org:acquired(Acme Corp., Bolt Inc.)", "org:acquired(Dyno Corp., Elko Inc.)"]
      - text: Crane Ltd. today announced the sale of its portfolio company, Bolt Inc., to Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., seller=Crane Ltd.)
      - text: Acme Corp. is the new owner of Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc.)
      - text: Crane Ltd. sold Bolt Inc. to a consortium led by Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., seller=Crane Ltd.)
      - text: Acme Corp. took Bolt Inc. private.
        gives: org:acquired(Acme Corp., Bolt Inc.)
      - text: Acme Corp. bought parts from Bolt Inc.
        gives: nothing

  # "Its sale" is of the firm itself, but "its sales" are of what it makes.
  - id: own-sale
    words: <target:ORG> 's? ...3 /sale/ [in <_:DATE>] to ...4 <buyer:ORG>
    when: {graph: sale -owner-> <target>}
    unless: [{words: /sale/ of}, {words: advised|advisor|adviser|counsel|represented ...4 <_:ORG> on|in}]
    gives: org:acquired(buyer, target)
    confidence: 0.85
    examples:
      - text: She led Odo Mining Inc. through its sale to the steelmaker Acme Corp.
        gives: org:acquired(Acme Corp., Odo Mining Inc.)
      - text: Odo Mining Inc. doubled its sales to Acme Corp.
        gives: nothing

  - id: joined-through-purchase
    words: joined the? <buyer:ORG> [in <_:DATE>] ...3 (through|via|following|upon|after|with | part|result of) the|its acquisition|purchase of <target:ORG>
    gives: org:acquired(buyer, target)
    confidence: 0.85
    examples:
      - text: She joined Acme Corp. in 2020 through the acquisition of Odo Mining Inc.
        gives: org:acquired(Acme Corp., Odo Mining Inc.)

  - id: bought-all-shares
    words:
      - <verb:WORD $buying|$takeover> [from the? <_:ORG|NAME|NOUN> ,?] of? substantially? (all | the outstanding|issued|entire) ...8 $share_capital|assets [\( ...6 \)] ...3 of|in <target:ORG>
      - <verb:WORD $buying|$takeover> of? all of <target:ORG> 's|' ...3 shares|stock|assets
    when: {graph: "<verb> -subject-> <buyer:ORG>; [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -from-> <seller:ORG>]"}
    gives: org:acquired(buyer, target, seller=seller, price=price)
    confidence: 0.85
    examples:
      - text: Acme Corp. acquired all of the outstanding shares of Bolt Inc. for $9 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=9000000 USD)
      - text: Acme Corp. bought all of Bolt Inc.'s common stock.
        gives: org:acquired(Acme Corp., Bolt Inc.)

  # "Its Elko unit" is Elko, but "Elko's pump unit" and "the pump unit of Elko" have no name.
  - id: bought-unit
    like: <buyer:ORG> $buying a <unit:NOUN $business_unit> [from <seller:ORG>] [for <price:MONEY !UNIT_PRICE>]
    graph: <buyer:ORG> <-to- <verb:WORD sold|sale|divested|divestiture> -object-> <unit:NOUN $business_unit>;
        [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -subject-> <seller:ORG>]
    when: {words: "(the|its | 's) [<_:ADJECTIVE>] <target:ORG NAME> [<_:NOUN>] [<_:NOUN>] <unit>"}
    gives: org:acquired(buyer, target, seller=seller, price=price)
    confidence: 0.85
    examples:
      - text: Dyno Corp. bought the Elko Foods snack business.
        gives: org:acquired(Dyno Corp., Elko Foods)
      - text: Crane Ltd. sold its Elko Foods snack business to Acme Corp. for $8m.
        gives: org:acquired(Acme Corp., Elko Foods, seller=Crane Ltd., price=8000000 USD)
      - text: Acme Corp. bought Bolt Inc.'s pump business.
        gives: nothing

  - id: merged-in
    words: <target:ORG> ...2 <verb:WORD became|surviving|survived|continuing> ...7 wholly -? owned subsidiary of <buyer:ORG>
    when: {words: merger|merged|$takeover}
    gives: org:acquired(buyer, target)
    confidence: 0.8
    examples:
      - text: In the merger, Bolt Inc. will become a wholly owned subsidiary of Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)

  - id: bought-stake
    like:
      - <buyer:ORG> $buying <stake:PERCENT> of|in <target:ORG> [from <seller:ORG|PER>] [for <price:MONEY !UNIT_PRICE>]
      - <buyer:ORG> $buying <stake:PERCENT> of the $share_capital of|in <target:ORG> [from <seller:ORG|PER>] [for <price:MONEY !UNIT_PRICE>]
    graph:
      - <buyer:ORG> <-subject- <verb:WORD $buying|$takeover|took> -object-> $part_owned -in|of-> <target:ORG>;
        [$part_owned -of-> <stake:PERCENT>]; [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -from-> <seller:ORG|PER>]
      - <buyer:ORG> <-subject- <verb:WORD paid> -for-> $part_owned -in|of-> <target:ORG>;
        <verb> -object-> <price:MONEY !UNIT_PRICE>; [$part_owned -of-> <stake:PERCENT>]
      - <buyer:ORG> <-to- <verb:WORD sold|sale> -object-> <stake:PERCENT> -of-> <target:ORG>;
        [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -subject-> <seller:ORG|PER>]
      - <buyer:ORG> <-to- <verb:WORD sold|sale> -object-> $part_owned -in|of-> <target:ORG>;
        [$part_owned -of-> <stake:PERCENT>]; [<verb> -for-> <price:MONEY !UNIT_PRICE>]; [<verb> -subject-> <seller:ORG|PER>]
    unless:
      - words: took an|little|keen|great|strong? interest in
      - words: <target> 's|'? [<_:PERCENT|ADJECTIVE>] $part_owned in|of
    gives: org:acquired(buyer, target, seller=seller, price=price, stake=stake, stake="part")
    confidence: 0.88
    examples:
      - text: Acme Corp. has bought a 20% stake in Bolt Inc. for $5m.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=20%, price=5000000 USD)
      - text: Acme Corp. agreed to buy 51 percent of Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=51%, status=planned)
      - text: Acme Corp. acquired 6% of Bolt Inc.'s common stock. Crane Ltd. sold 30% of Elko Inc. to Dyno Corp.
        gives: ["org:acquired(Acme Corp., Bolt Inc., stake=6%)", "org:acquired(Dyno Corp., Elko Inc., stake=30%)"]
      - text: Acme Corp. paid $9m for a 57% stake in Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=57%, price=9000000 USD)
      - text: Crane Ltd. sold its stake in Bolt Inc. to Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=part, seller=Crane Ltd.)

  - id: raised-stake
    like: <buyer:ORG> increased|raised|lifted|boosted its $part_owned|holding in <target:ORG> to <stake:PERCENT>
    gives: org:acquired(buyer, target, stake=stake)
    confidence: 0.85
    examples:
      - text: Acme Corp. increased its stake in Bolt Inc. to 60%.
        gives: org:acquired(Acme Corp., Bolt Inc., stake=60%)

  - id: bought-as-well
    words: <verb:WORD $buying> ...3 <_:ORG> for ...1 <_:MONEY> [in <_:DATE>] ,? and <target:ORG!> for ...1 <price:MONEY !UNIT_PRICE>
    when: {graph: <verb> -subject-> <buyer:ORG>}
    gives: org:acquired(buyer, target, price=price)
    confidence: 0.85
    examples:
      - text: Acme Corp. bought Bolt Inc. for $5m and Crane Ltd. for $7m.
        gives: org:acquired(Acme Corp., Crane Ltd., price=7000000 USD)

  - id: acquisitions-include
    like: <buyer:ORG>'s acquisitions|purchases include <target:ORG>
    gives: org:acquired(buyer, target)
    confidence: 0.8
    examples:
      - text: Acme Corp.'s other acquisitions include Bolt Inc. and Crane Ltd.
        gives: ["org:acquired(Acme Corp., Bolt Inc.)", "org:acquired(Acme Corp., Crane Ltd.)"]

  # The parser often hangs these on the wrong word when a description comes between.
  - id: far-price
    words:
      - <target:ORG> [\( ...9 \)] [, a|an|the|which ...30] [that? it did|does not already? own] [from ...4 <_:ORG|PER>] ...4
        (for | (worth | valued at)) ...7 <price:MONEY !UNIT_PRICE>
      - <target:ORG> ...9 <_:UNIT_PRICE> ...4 ,? or|totaling|totalling ...4 <price:MONEY !UNIT_PRICE>
      - <price:MONEY !UNIT_PRICE> [\( ...6 \)] ...1 bid|offer|deal to $buying ...4 <target:ORG>
      - bid|offer for ...4 <target:ORG> [from <_:MONEY>] to <price:MONEY !UNIT_PRICE>
      - <price:MONEY !UNIT_PRICE> [\( ...6 \)] [<_:ADJECTIVE|NOUN>] $deal of|for ...4 <target:ORG>
      - <target:ORG> ,? to ...4 <_:ORG> for ...3 <price:MONEY !UNIT_PRICE>
      - <target:ORG> with a|an ...1 bid|offer of|worth ...2 <price:MONEY !UNIT_PRICE>
    when: {words: $buying|$deal|sold|merge}
    unless:
      - words: $other_sum ...4 <price>
      - words: <price> in|of ...1 $other_sum
      - words: <_:MONEY> \( ...4 <price>
      - words: <target> ...4 and <_:VERB> ...9 <price>
      - graph: sold|sale -to-> <target>
      - words: sold|sale ...4 to <target>
      - words: <target> 's ...4 for ...7 <price>
      - words: <price> ...6 for each|every
      - words: $buying|$takeover of? <_:ORG+> ,? and <target>
    gives: org:acquired(..., target, price=price)
    examples:
      - text: Cog Ltd. completed the sale of its unit, Odo Inc., to Acme Corp. for $12 million.
        gives: org:acquired(Acme Corp., Odo Inc., price=12000000 USD)
      - text: Acme Corp. won the bidding for Odo Inc. with an offer of $9bn.
        gives: org:acquired(Acme Corp., Odo Inc., price=9000000000 USD)
      - text: Acme Corp. agreed to buy Bolt Inc. for $50 a share, or about $55 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=55000000 USD, status=planned)
      - text: Acme Corp. made a £1bn ($1.9bn) offer to buy Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., price=1000000000 GBP, status=planned)
      - text: Acme Corp. raised its bid for Bolt Inc. to $9bn.
        gives: org:acquired(Acme Corp., Bolt Inc., price=9000000000 USD, status=planned)
      - text: Acme Corp. completed its €2bn ($2.2bn) takeover of Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., price=2000000000 EUR)
      - text: Acme Corp. completed the acquisition of Bolt Inc. for cash consideration of $52 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=52000000 USD)

  - id: far-seller
    words: <target:ORG> [\( ...15 \)] [, ...30] ,? [that? it did|does not already? own] [for ...3 <_:MONEY>] from ...4 <seller:ORG>
    when: {words: $buying|$takeover ...12 <target>}
    unless: {words: range|ranging|spun|customers|products ...3 from ...4 <seller>}
    gives: org:acquired(..., target, seller=seller)
    examples:
      - text: Acme Corp. agreed to acquire Bolt Inc., a leading provider of pumps, from Crane Partners.
        gives: org:acquired(Acme Corp., Bolt Inc., seller=Crane Partners, status=planned)

  - id: named-seller
    words:
      - the seller|vendor (was|is | ,) ...4 <seller:ORG|PER>
      - <seller:ORG|PER> [, a|an ...9] \( ...3 " seller|sellers|vendor|vendors "
      - was previously|formerly owned by ...4 <seller:ORG|PER>
      - consideration|price ...2 paid|payable|delivered to <seller:ORG|PER NAME>
    unless: {words: <seller> 's|shareholders|stockholders|holders}
    gives: org:acquired(..., seller=seller)
    examples:
      - text: Acme Corp. bought Odo Inc. It was previously owned by Cog Ltd.
        gives: org:acquired(Acme Corp., Odo Inc., seller=Cog Ltd.)
      - text: Acme Corp. bought Odo Inc. It signed the contract with Cog Ltd. (the "Seller") in May.
        gives: org:acquired(Acme Corp., Odo Inc., seller=Cog Ltd.)
      - text: Acme Corp. bought Odo Inc. The price paid to Cog Ltd. was secret.
        gives: org:acquired(Acme Corp., Odo Inc., seller=Cog Ltd.)
      - text: Acme Corp. bought Bolt Inc. in May. The seller was Crane Ltd.
        gives: org:acquired(Acme Corp., Bolt Inc., seller=Crane Ltd.)

  - id: buyer-paid
    like: <buyer:ORG> paid <price:MONEY !UNIT_PRICE>
    unless: [{words: $other_sum|tax|settle|settlement|penalty|interest|each}, {graph: paid -for-> <_:NAME>}]
    gives: org:acquired(buyer, ..., price=price)
    examples:
      - text: Acme Corp. bought Bolt Inc. in May. Acme paid about $30 million, bankers said.
        gives: org:acquired(Acme Corp., Bolt Inc., price=30000000 USD)

  - id: price-paid
    words:
      - paid ...2 <price:MONEY !UNIT_PRICE> (in cash|shares|stock | for the company|firm|business|stake)
      - valuing|values the? (<_:ORG> | company|firm|business) at ...3 <price:MONEY !UNIT_PRICE>
      - (equity|transaction|deal value | put the price) of|at|is|was ...2 <price:MONEY !UNIT_PRICE>
    unless: [{words: dividend|fee|fine|interest|stake ...12 <price>}, {words: <price> ...6 for each|every}]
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
    like:
      - <target:ORG!> is the subject|target of a [<price:MONEY !UNIT_PRICE>] <bid:NOUN bid|offer> by|from <buyer:ORG>
      - <target:ORG!> received|accepted a [<price:MONEY !UNIT_PRICE>] <bid:NOUN bid|offer|approach> by|from <buyer:ORG>
    graph:
      - <buyer:ORG> <-subject- <bid:WORD bid|offer> -for-> <target:ORG!>; [<bid> -of|object-> <price:MONEY !UNIT_PRICE>]
      - <buyer:ORG> <-by|from- <bid:NOUN bid|offer> <-object- accepted|backed|approved|recommended -subject-> shareholders|board|directors -of-> <target:ORG!>;
        [<bid> -of-> <price:MONEY !UNIT_PRICE>]
    when: {words: (takeover|buyout|tender|hostile|unsolicited|cash|merger|acquisition|bid|shareholders|share | <_:MONEY>)}
    gives: org:acquired(buyer, target, price=price, status="planned")
    confidence: 0.8
    examples:
      - text: Odo Mining Inc. is the target of a hostile bid by Acme Corp.
        gives: org:acquired(Acme Corp., Odo Mining Inc., status=planned)
      - text: Acme Corp. launched a $2 billion hostile bid for Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., price=2000000000 USD, status=planned)
      - text: Acme Corp.'s cash offer for Bolt Inc. lapsed.
        gives: org:acquired(Acme Corp., Bolt Inc., status=negated)
      - text: Bolt Inc. shareholders have accepted a $3bn offer from Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., price=3000000000 USD, status=planned)
      - text: Bolt Inc. received a takeover offer from Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)

  - id: agreed-to-takeover
    words: <verb:WORD agreed|accepted> to? a|an|the [<price:MONEY !UNIT_PRICE>] [\( ...6 \)] ...1 takeover|buyout bid|offer|deal? by|from ...4 <buyer:ORG>
    when: {graph: <verb> -subject-> <target:ORG!>}
    gives: org:acquired(buyer, target, price=price, status="planned")
    confidence: 0.8
    examples:
      - text: Bolt Inc. has agreed to a $6bn takeover by larger rival Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., price=6000000000 USD, status=planned)

  - id: takeover-approach
    like:
      - <buyer:ORG> approached <target:ORG> about|over|with a $takeover
      - <buyer:ORG> made a $takeover|bid|preliminary approach for|to <target:ORG!>
    words: <buyer:ORG> ...4 a|an possible|potential|likely|prospective bidder|suitor|buyer for ...3 <target:ORG!>
    gives: org:acquired(buyer, target, status="possible")
    confidence: 0.8
    examples:
      - text: Acme Corp. is a likely suitor for Odo Mining Inc.
        gives: org:acquired(Acme Corp., Odo Mining Inc., status=possible)
      - text: Acme Corp. has approached Bolt Inc. about a takeover.
        gives: org:acquired(Acme Corp., Bolt Inc., status=possible)
      - text: Acme Corp. has made a takeover approach for Bolt Inc.
        gives: org:acquired(Acme Corp., Bolt Inc., status=possible)

  - id: bid-rejected
    graph: <buyer:ORG> <-by|from|owner- <bid:NOUN bid|offer|approach> <-object- rejected|rebuffed|spurned -subject-> <target:ORG!>;
      [<bid> -of-> <price:MONEY !UNIT_PRICE>]
    when: {words: (takeover|buyout|tender|hostile|unsolicited|merger|acquisition | <_:MONEY>) ...2 <bid>}
    presupposes: true
    unless:
      - graph: <bid> -for-> <_:NAME>
      - words: not|may|might|could|would|will|should|to|if ...3 rejected|rebuffed|spurned
      # Such an offer has been followed by another.
      - words: (earlier|previously|initially rejected|rebuffed|spurned | earlier|previous|initial|first|lower ...3 <bid>)
    gives: org:acquired(buyer, target, price=price, status="negated")
    confidence: 0.8
    examples:
      - text: Bolt Inc. rejected a takeover offer from Acme Corp.
        gives: org:acquired(Acme Corp., Bolt Inc., status=negated)

  - id: deal-price
    words:
      - $deal ,? which? is|was? (worth | valued at | values ...4 at | totaled|totalled | of) ...2 <price:MONEY !UNIT_PRICE>
      - (purchase price | total|aggregate|merger consideration | enterprise value) [...9 of|for|to <_:ORG>] ...8 <price:MONEY !UNIT_PRICE>
      - <price:MONEY !UNIT_PRICE> [\( ...6 \)] <_:ADJECTIVE|NOUN>? (deal|transaction | bid|offer|plan|agreement to $buying)
      - ^ the <price:MONEY !UNIT_PRICE> [\( ...6 \)] ...4 $deal
      - paid|pay|spent <price:MONEY !UNIT_PRICE> ...2 to $buying
      - shares|stake were|was $buying ...12 for ...2 <price:MONEY !UNIT_PRICE>
    when:
      - words: $buying|$takeover|the_deal|the_transaction|purchase_price|the_sale|the_offer|the_bid|the_merger|total_consideration|aggregate_consideration
      - words: ^ the <_:MONEY>
    gives: org:acquired(..., price=price)
    examples:
      - text: Acme Corp. bought Odo Inc. The $2bn cash and share offer was generous.
        gives: org:acquired(Acme Corp., Odo Inc., price=2000000000 USD)
      - text: Acme Corp. agreed to buy Bolt Inc. The deal is valued at $4.2 billion.
        gives: org:acquired(Acme Corp., Bolt Inc., price=4200000000 USD, status=planned)
      - text: Acme Corp. bought Bolt Inc. The purchase price was $7 million.
        gives: org:acquired(Acme Corp., Bolt Inc., price=7000000 USD)
      - text: Acme Corp. bought 9% of Bolt Inc. The stake was acquired in May for about $4m.
        gives: org:acquired(Acme Corp., Bolt Inc., price=4000000 USD)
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
    words:
      - $deal ...6 is|remains still? (subject to | conditional|contingent on|upon) ...9 approval|conditions|clearance|agreement
      - $deal [...2 <_:ORG>] ...9 (needs|requires|awaits | must | has yet? to) ...5 approval|approved|clearance|cleared
      - ^ upon|at|on the? closing|completion|close ...4 , ...9 [<_:ORG|PER>] ...3 will
    gives: org:acquired(..., status="planned")
    examples:
      - text: Acme Corp.'s purchase of Bolt Inc. still needs approval.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)
      - text: Acme Corp. announced its acquisition of Bolt Inc. Upon closing, the plant will be renamed.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)
      - text: Acme Corp. announced its acquisition of Bolt Inc. The deal is subject to approval.
        gives: org:acquired(Acme Corp., Bolt Inc., status=planned)

  - id: deal-called-off
    like:
      - the <deal:NOUN $deal|talks|agreement> was $calling_off|rejected|dropped|ended
      - the <deal:NOUN $deal|talks> $failing_verb
    graph: walked|pulled|backed|withdrew -from|of-> <deal:NOUN $deal|talks>
    unless:
      - graph: <deal> -object|for-> <_:NAME>
      - words: earlier|previous|previously|rival|another|separate|lower|higher|initial|initially|first ...3 <deal>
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
