lexicons:
  stake: [stake, shares, stock, shareholding, holding, equity, interest, stockholding]
  share_of: [percent, "%", cent, pct, half, third, quarter, fifth, majority, rest, remainder]
  own_verb: [holds, owns, controls, sold, retains]
  hold_verb: [$own_verb, has, took, secured, raised, increased, boosted, lifted, doubled, cut, reduced, lowered,
    trimmed, keeps, amassed, accumulated, built, disclosed, reported, unloaded]
  investment_firm: [capital, ventures, partners, equity, investments, fund]

rules:
  - id: holds-stake-in
    like:
      - <holder:ORG|PER|COUNTRY> $hold_verb a $stake in|of <org:ORG>
      - <holder:ORG|PER|COUNTRY> $own_verb a $share_of of <org:ORG>
      - <holder:ORG|PER|COUNTRY> $hold_verb a $share_of|block of the $stake|capital of|in <org:ORG>
      - <holder:PER|COUNTRY> $buying a $stake|$share_of in|of <org:ORG>
      - <holder:ORG> $buying shares|stock|equity in|of <org:ORG>
      - the government|state of <holder:COUNTRY> $own_verb a $share_of|$stake of|in <org:ORG>
      - <holder:ORG|PER|COUNTRY> paid for a $stake in|of <org:ORG>
      - <holder:ORG|PER|COUNTRY>'s stake|shares|shareholding|holding|investment in <org:ORG>
      - <org:ORG> sold|issued a stake|shares to <holder:ORG|PER|COUNTRY>
      - <holder:ORG|PER> bought into <org:ORG!>
      - <holder:ORG!> has|holds|built|took|opened|closed a long|large|big|huge|massive|significant|sizable position in <org:ORG!>
      - <holder:ORG|PER> $buying|$own_verb shares of <org:ORG> stock
    words:
      - <org:ORG> ,? (which? is)? <_:NUMBER> percent|% -? owned by ...2 <_:PER> and his|her <holder:ORG!>
      - <org:ORG> ...8 in which <holder:ORG|PER|COUNTRY> ...2 $hold_verb ...5 $stake
      - <holder:ORG|PER|COUNTRY> , with a ...4 stake in ...2 <org:ORG>
      - <org:ORG> ...20 round|financing|funding|investment led|co-led by <holder:ORG+>
    unless:
      - words: <holder> shares|stock
      - words: share of ...4 market
      - words: zero|no ...2 <org> shares
      - words: has|took an|little|keen|great|strong? interest in
      - words: <org> ...8 $stake in ...3 <_:ORG> to <holder>
    gives: org:shareholders(org, holder)
    confidence: 0.88
    examples:
      - text: Acme Corp., 90%-owned by investor Bo Park and his Crane Ltd., grew.
        gives: org:shareholders(Acme Corp., Crane Ltd.)
      - text: Bo Park bought into Acme Corp. last year.
        gives: org:shareholders(Acme Corp., Bo Park)
      - text: Tolland Partners LP holds a large position in Acme Corp.
        gives: org:shareholders(Acme Corp., Tolland Partners LP)
      - text: Ann Lee purchased 35,000 shares of Bolt Inc. stock.
        gives: org:shareholders(Bolt Inc., Ann Lee)
      - text: Ann Lee holds a 12% stake in Acme Corp.
        gives: org:shareholders(Acme Corp., Ann Lee)
      - text: Acme Corp. bought shares in Bolt Inc.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Acme Corp. sold its stake in Bolt Inc.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Ann Lee bought 40,000 Bolt Inc. shares.
        gives: org:shareholders(Bolt Inc., Ann Lee)
      - text: Acme Corp. owns 80 percent of Bolt Inc.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Ann Lee holds about 40% of Bolt Inc.'s stock.
        gives: org:shareholders(Bolt Inc., Ann Lee)
      - text: Bolt Inc. sold a 10 percent stake to Acme Corp.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Bolt Inc. closed a funding round led by Oakes Ventures.
        gives: org:shareholders(Bolt Inc., Oakes Ventures)
      - text: Acme Corp., with a 20 percent stake in Bolt Inc., objected.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Bolt Inc., in which Acme Corp. has a 30 percent stake, grew.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Acme Corp. paid $90 million for a 5 percent stake in Bolt Inc.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: The government of Norway owns 67% of Bolt Inc.
        gives: org:shareholders(Bolt Inc., Norway)
      - text: Bolt Inc. wants to buy 15 percent of Acme Corp.
        gives: nothing

  - id: shareholder-of
    like:
      - <holder:ORG|PER|COUNTRY> is a shareholder|stockholder|holder|investor|co-owner of|in <org:ORG>
      - <org:ORG>'s shareholders|stockholders|investors|owners|backers include <holder:ORG|PER|COUNTRY>
      - <holder:ORG|PER> is the owner|holder of a $share_of of the $stake of <org:ORG>
      - <org:ORG> is a portfolio company of <holder:ORG>
      - <holder:ORG $investment_firm>'s portfolio|investments includes <org:ORG>
    words:
      - <org:ORG> ...4 backed|funded by ...3 investors|firms|funds ,? including|such_as|like <holder:ORG|PER+>
      - <org:ORG> 's|' ...2 shareholders|owners|investors , the? ...4 <holder:ORG|PER+> ,|.
    unless: {words: "<org> investors ,"}
    gives: org:shareholders(org, holder)
    confidence: 0.88
    examples:
      - text: Ann Lee is the beneficial owner of 7% of Bolt Inc.'s common stock.
        gives: org:shareholders(Bolt Inc., Ann Lee)
      - text: Acme Corp.'s largest shareholder, Ann Lee, objected.
        gives: org:shareholders(Acme Corp., Ann Lee)
      - text: Bolt Inc.'s investors include Acme Corp. and Cog Ltd.
        gives:
          - org:shareholders(Bolt Inc., Acme Corp.)
          - org:shareholders(Bolt Inc., Cog Ltd.)
      - text: Bolt Inc., a portfolio company of Oakes Capital, grew.
        gives: org:shareholders(Bolt Inc., Oakes Capital)
      - text: Bolt Inc., an Oakes Capital portfolio company, grew.
        gives: org:shareholders(Bolt Inc., Oakes Capital)
      - text: Oakes Capital's portfolio includes Bolt Inc.
        gives: org:shareholders(Bolt Inc., Oakes Capital)
      - text: Bolt Inc. is backed by leading investors, including Acme Corp.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: She met Bolt Inc.'s main shareholders, the tycoons Ann Lee and Bo Park.
        gives:
          - org:shareholders(Bolt Inc., Ann Lee)
          - org:shareholders(Bolt Inc., Bo Park)
      - text: Ann Lee addressed the shareholders of Acme Corp.
        gives: nothing

  - id: owned-by-person
    like:
      - <holder:PER!> owns|controls|bought <org:ORG!>
      - <holder:PER!> is the owner|proprietor of <org:ORG!>
    words:
      - <org:ORG!> [, a|an ...14] ,? and its ...2 owner|owners ,? <holder:PER+>
      - <holder:PER!> ,? and ...4 <_:PER> , the? owners|co-owners of <org:ORG!>
      - <holder:PER!> ,? who? owns the <org:ORG> team|franchise|chain|club
    unless: {words: aboard|fished|sailed|sails|crewed on? the <org>}  # a boat
    gives: org:shareholders(org, holder)
    confidence: 0.8
    examples:
      - text: Ann Lee owns Acme Corp.
        gives: org:shareholders(Acme Corp., Ann Lee)
      - text: Ann Lee is the owner of Bolt Inc.
        gives: org:shareholders(Bolt Inc., Ann Lee)
      - text: Ohio sued Bolt Inc., a maker of bolts, and its owner, Ann Lee.
        gives: org:shareholders(Bolt Inc., Ann Lee)
      - text: Ann Lee and her son, Bo Lee, the owners of Bolt Inc., were fined.
        gives:
          - org:shareholders(Bolt Inc., Ann Lee)
          - org:shareholders(Bolt Inc., Bo Lee)
      - text: Ann Lee owns the Acme Coffee Co. chain.
        gives: org:shareholders(Acme Coffee Co., Ann Lee)
      - text: Ann Lee owns a map of Acme Corp.
        gives: nothing

  - id: partly-owned-by
    like:
      - <holder:ORG|PER> invested in <org:ORG>
      - <holder:ORG $investment_firm> backed|funded <org:ORG!>
    words:
      - <org:ORG> ...8 $share_of|partly|partially|part|jointly|minority -? owned|held|controlled by ...3 <holder:ORG|PER+>
      - <org:ORG> ...8 owned by [...6 <_:ORG|PLACE|PER> \( ...2 \) ,? and?] ...3 <holder:ORG|PLACE|PER> \( <_:PERCENT>
      - <org:ORG> ...12 owned by <_:NUMBER> ...5 :|;|,|- <holder:ORG+>
      - <org:ORG> ...4 majority-owned|part-owned|co-owned by ...3 <holder:ORG|PER+>
      - <holder:ORG> - backed ...3 <org:ORG>
    unless:
      - words: in our|its|their|own ...9 <org>
      - {graph: <holder:PER>, words: "at <_:ORG> ,? where"}
    gives: org:shareholders(org, holder)
    confidence: 0.7
    examples:
      - text: Acme Corp., which is 40 percent owned by Bolt Inc., grew.
        gives: org:shareholders(Acme Corp., Bolt Inc.)
      - text: Bolt Inc. is backed by Oakes Ventures.
        gives: org:shareholders(Bolt Inc., Oakes Ventures)
      - text: Acme Corp. invested $20 million in Bolt Inc.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Acme Corp. is owned by Ohio (60 percent) and Bolt Inc. (40 percent).
        gives:
          - org:shareholders(Acme Corp., Ohio)
          - org:shareholders(Acme Corp., Bolt Inc.)
      - text: 'Acme Corp. is owned by two steel firms: Bolt Inc. and Cog Ltd.'
        gives:
          - org:shareholders(Acme Corp., Bolt Inc.)
          - org:shareholders(Acme Corp., Cog Ltd.)
      - text: Google-backed startup Bolt Inc. grew.
        gives: org:shareholders(Bolt Inc., Google)
      - text: Acme Corp. is majority-owned by Bolt Inc.
        gives: org:shareholders(Acme Corp., Bolt Inc.)
      - text: Acme Corp. is 40 percent larger than Bolt Inc.
        gives: nothing

  - id: bids-for-the-rest
    words:
      - $share_of|$stake of|in ...4 <org:ORG> which|that? it|he|she does|did
      - remaining ...3 $share_of|$stake of|in ...4 <org:ORG>
    when:
      - graph: <holder:ORG|PER> <-subject- offered|agreed|bid|made|launched|plans|wants|extended|began
    gives: org:shareholders(org, holder)
    confidence: 0.75
    examples:
      - text: Acme Corp. offered to buy the remaining 40 percent of Bolt Inc.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Acme Corp. offered to buy the 40% of Bolt Inc. it doesn't already own.
        gives: org:shareholders(Bolt Inc., Acme Corp.)
      - text: Acme Corp. offered to buy 40 percent of Bolt Inc.
        gives: nothing

  - id: holds-stake-in-story
    like: <holder:ORG|PER|COUNTRY> $hold_verb a stake
    words:
      - <holder:ORG|PER> ...8 $own_verb|has|bought|acquired ...2 <_:NUMBER> percent|% (,|;|.|and|interest | in <_:DATE>)
      - from|by|with|and|including [<_:ADJECTIVE>] shareholder|stockholder|holder <holder:ORG|PER>
    unless:
      - words: stake in|of
      - graph: <holder> -in-> <_:NAME>
      - words: percent|%|interest|holding in|of ...2 <_:NAME|NOUN>
      - graph: stake -of|in-> <_:NAME>
    gives: org:shareholders(topic, holder)
    confidence: 0.68
    examples:
      - text: Acme Corp. makes bolts. Help came from major shareholder Kita Electric Co.
        gives: org:shareholders(Acme Corp., Kita Electric Co.)
      - text: Acme Corp. makes bolts. Kita Electric Co. holds a 12 percent stake.
        gives: org:shareholders(Acme Corp., Kita Electric Co.)
      - text: Acme Corp. makes bolts. Kita Electric Co. owns 12 percent, and wants more.
        gives: org:shareholders(Acme Corp., Kita Electric Co.)
      - text: Acme Corp. makes bolts. Kita Electric Co. holds a stake in a mine.
        gives: nothing
