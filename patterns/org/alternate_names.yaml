# Short forms, initials and names defined in brackets need no rule: coreference finds them.
lexicons:
  stock_exchange: [NYSE, Nasdaq, AMEX, TSX, TSXV, TSX-V, TSE, CSE, LSE, ASX, OTC, OTCBB, OTCQB, OTCQX, OTCID, Euronext,
    AIM, HKEx, SEHK, NSE, BSE, JSE, SGX, FSE, FRA, NYSE American, NYSE Arca, NYSE MKT, OTC Pink, OTC Markets, NasdaqGS,
    NasdaqGM, NasdaqCM, Cboe, NEO, CNSX, CVE, OTCMKTS, OTCPK, Pink, LON, XETRA, ETR, FWB, Frankfurt, SIX, EPA, OMX, OSE, BME,
    BIT, WSE, MOEX, TASE, TYO, KRX, KOSDAQ, TWSE, SSE, SZSE, HKG, NZX, IDX, PSE, BMV, B3, AQSE, exchange, ticker, symbol]
  trade_name_marker: [dba, d/b/a, d.b.a., f/k/a, fka, n/k/a, nka, t/a, trading as, doing business as, operating as]
  other_name_marker: [$trade_name_marker, formerly, previously, originally, now, later, then, aka, a.k.a., a/k/a, abbreviated,
    abbreviated as, abbreviated to]
  phrase_stop: [",", ")", ";"]
  kind_of_short_name: [name, acronym, initials, abbreviation]

rules:
  - id: changed-its-name
    like:
      - <org:ORG> changed its name to|from <other:ORG|NAME>
      - <org:ORG>'s name was changed to|from <other:ORG|NAME>
      - <org:ORG>'s name|title changed to|from <other:ORG|NAME>
    gives: org:alternate_names(org, other)
    confidence: 0.9
    examples:
      - text: Acme Corp.'s name changed to Bolt Inc. in 1990.
        gives: org:alternate_names(Acme Corp., Bolt Inc.)
      - text: Acme Corp. changed its name to Bolt Inc. in 1990.
        gives: org:alternate_names(Acme Corp., Bolt Inc.)
      - text: Acme Corp.'s name was changed to Bolt Inc. in 1990.
        gives: org:alternate_names(Acme Corp., Bolt Inc.)

  - id: organisation-known-as
    like:
      - <org:ORG> is known as <other:ORG|NAME>
      - <org:ORG> is referred to as <other:ORG|NAME>
      - <org:ORG> was renamed|rebranded|rechristened [as] <other:ORG|NAME>
      - <org:ORG> rebranded to|as <other:ORG|NAME>
      - <org:ORG> was reorganized|reorganised|reconstituted|relaunched as <other:ORG!>
      - <org:ORG> does business as <other:ORG|NAME>
      - <org:ORG> went by <other:ORG|NAME>
      - <org:ORG> was $founded as <other:ORG>
      - <org:ORG>'s name means <other:ORG|NAME>
    words:
      - <org:ORG> ,|( ...1 known|named ...3 as [the] <other:ORG|NAME>
      - <org:ORG> ,|( [$naming_adverb] called|named|renamed [the] <other:ORG|NAME>
      - <org:ORG> ...3 was [$naming_adverb] called|named "|'? [the] <other:ORG|NAME>
      - <org:ORG> [, | (] $other_name_marker [the] <other:ORG|NAME> ($other_name_marker | $phrase_stop | $ )
      - <org:ORG> ,|( (which $naming_adverb | later) became [the] <other:ORG!>
      - <org:ORG> ...6 by|under the|its ...1 $kind_of_short_name [of | ,] <other:ORG|NAME>
      - <org:ORG> ...3 (renamed itself | adopted the name | took the name) [the] <other:ORG|NAME>
      - <org:ORG> [\( ...6 \)] was $founded ...12 under the name [of] "? <other:ORG|NAME>
      - <org:ORG> , the former <other:ORG> ,|.
      - <org:ORG> , or <other:ORG|NAME /(?-i:[A-Z]{2,})/> ,|.
      - <org:ORG> ,|( or? <other:ORG|NAME> for short
    unless:
      - words: [<other> 's, the <other> of, as well as <other>, known for ...6 <other>]
      - words: <other:NAME $award_period>
      - words: ", ...1 known as [<_:NAME> ,?] [<_:NAME> ,?] and? <org>"
      - words: $unit of ...2 <org> known|called
      - words: ; and? <other>
      - words: called ...1 <other> the|a|an|one
      - words: <other:ORG $pronoun>
      - words: known as <_:NAME> , ...6 <other>
      - words: named ...3 as <_:TITLE>
      - words: <org:ORG $thing_pronoun|$plural_pronoun> ...4 <_:NAME> , ...2 known ...2 <other>
      - words: <org> ( now|later|then <other> ) <_:NOUN>
      - words: <org> ,? and the? <_:ORG> ,|( ...3 as the? <other>
      - words: together|collectively ...9 <other>
    gives: org:alternate_names(org, other)
    confidence: 0.85
    examples:
      - text: Acme Corp. was organized as a Delaware corporation in 1998 under the name Bolt Inc.
        gives: org:alternate_names(Acme Corp., Bolt Inc.)
      - text: Acme Corp., formerly known as Bolt Industries Inc., grew.
        gives: org:alternate_names(Acme Corp., Bolt Industries Inc.)
      - text: Acme Corp., previously called Bolt Industries, grew.
        gives: org:alternate_names(Acme Corp., Bolt Industries)
      - text: Acme Corp. is often referred to as Big Anvil.
        gives: org:alternate_names(Acme Corp., Big Anvil)
      - text: Acme Corp. was renamed Bolt Inc. in 1990.
        gives: org:alternate_names(Acme Corp., Bolt Inc.)
      - text: Acme Corp. does business as Bolt Hardware.
        gives: org:alternate_names(Acme Corp., Bolt Hardware)
      - text: Acme Corp. long went by Bolt Hardware.
        gives: org:alternate_names(Acme Corp., Bolt Hardware)
      - text: Acme Corp. was founded as Bolt Industries Inc. in 1950.
        gives: org:alternate_names(Acme Corp., Bolt Industries Inc.)
      - text: Acme Corp. was originally called Bolt Industries.
        gives: org:alternate_names(Acme Corp., Bolt Industries)
      - text: The state sued Acme Corp. d/b/a Bolt Hardware, which denied it.
        gives: org:alternate_names(Acme Corp., Bolt Hardware)
      - text: The Danish Bakers Union goes by the initials BKD.
        gives: org:alternate_names(Danish Bakers Union, BKD)
      - text: Acme Corp. later took the name Bolt Industries.
        gives: org:alternate_names(Acme Corp., Bolt Industries)
      - text: The Frente Unido, whose name means United Front, won.
        gives: org:alternate_names(Frente Unido, United Front)
      - text: Acme Corp., the former Bolt Industries, grew.
        gives: org:alternate_names(Acme Corp., Bolt Industries)
      - text: The Danish Bakers Union, or BKD, met.
        gives: org:alternate_names(Danish Bakers Union, BKD)
      - text: Once known as Bolt Industries, Acme Corp. makes anvils.
        gives: org:alternate_names(Acme Corp., Bolt Industries)
      - text: Acme Corp. rebranded to Veltra in 2021.
        gives: org:alternate_names(Acme Corp., Veltra)
      - text: Tolland College was reorganized as Dayton State University.
        gives: org:alternate_names(Tolland College, Dayton State University)
      - text: Tolland College, which later became Dayton State University, admitted her.
        gives: org:alternate_names(Tolland College, Dayton State University)
      - text: The Rural Water Authority, or Aguas for short, raised its fees.
        gives: org:alternate_names(Rural Water Authority, Aguas)
      - text: Ann Lee, the head of Acme Corp., called Bolt Industries the best in town.
        gives: nothing
      - text: Acme Corp. called Bolt Industries Inc. a cheat.
        gives: nothing

  # An article's first words: "Acme Trade Group (ATG) or Acme League (short for ...) was a ...".
  - id: named-in-definition
    words:
      - ^ the? <org:ORG> [\( ...12 \)] ,? or [simply] [the] <other:ORG|NAME> [\( ...9 \)] ,? is|was a|an|the
      - ^ the? <org:ORG> [\( ...12 \)] ,? or [the] <_:ORG|NAME> \( <other:ORG|NAME> \) ,? is|was a|an|the
      - ^ the? <org:ORG> \( [, | ;] [the] <other:ORG! $organisations/head_words> \) is|was a|an|the
      - '^ the? <org:ORG> \( ...12 (short for | english : | lit. | literally | translation :) "? [the] <other:ORG|NAME> "? ,|;|\)'
      - ^ the? <org:ORG> [\( ...12 \)] , ...2 known|referred ...2 as [the] <_:ORG|NAME> ,? or [simply] [the] <other:ORG|NAME> ,|or
    gives: org:alternate_names(org, other)
    confidence: 0.88
    examples:
      - text: The Tolland Trade Caucus (TTC) or Tolland Commerce Group (TCG) was a regional body.
        gives:
          - org:alternate_names(Tolland Trade Caucus, Tolland Commerce Group)
          - org:alternate_names(Tolland Trade Caucus, TCG)
      - text: Kungsorkestern (the Royal Town Orchestra) is a Swedish orchestra.
        gives: org:alternate_names(Kungsorkestern, Royal Town Orchestra)
      - text: Orvex Corp. (short for Oregon Valve Export Company) makes valves.
        gives: org:alternate_names(Orvex Corp., Oregon Valve Export Company)
      - text: The Tolland Business School, also known as Tolland Commerce or simply TOLBIZ, is in Dayton.
        gives: org:alternate_names(Tolland Business School, TOLBIZ)

  - id: former-or-trade-name
    words:
      - <org:ORG> 's? ,? \( formerly|previously [known as] [the] "? <other:ORG|NAME> "? $phrase_stop
      - <org:ORG> ,|(? $trade_name_marker "? <other:ORG|NAME>
    gives: org:alternate_names(org, other)
    confidence: 0.93
    examples:
      - text: She left Acme Corp.'s (formerly Bolt Industries) sales force.
        gives: org:alternate_names(Acme Corp., Bolt Industries)
      - text: She ran Acme Corp. operating as Bolt Hardware until 2010.
        gives: org:alternate_names(Acme Corp., Bolt Hardware)

  - id: ticker-symbol
    words:
      - '<org:ORG !$stock_exchange> [, a|an ...4] [\( ...14 \)] [\( ...6 \)] [\( ...6 \)] \(|\[ [...12 ;|,|and|/|&]
        (<_:NAME $stock_exchange> | $stock_exchange) ...3 : "? <other:NAME|WORD /(?-i:\d?[A-Z][A-Z0-9.]*)/>'
      - <org:ORG> \( \$ <other:NAME|WORD /(?-i:[A-Z]{1,5})/>
      - <org:ORG> \( <other:NAME|WORD /(?-i:[A-Z0-9]{1,6})/> . /(?-i:[A-Z]{1,2})/ \)
    unless: {words: "isin|wkn|cusip|lei : <other>"}
    gives: org:alternate_names(org, other)
    confidence: 0.9
    examples:
      - text: "Bolt Industries Inc. (Nasdaq: BLTX) grew."
        gives: org:alternate_names(Bolt Industries Inc., BLTX)
      - text: 'Bolt Industries Inc. (the "Company") (NYSE: BLTX) grew.'
        gives: org:alternate_names(Bolt Industries Inc., BLTX)
      - text: 'Bolt Industries Inc. (LSE: BLT, OTCQB: BLTIF) grew.'
        gives:
          - org:alternate_names(Bolt Industries Inc., BLT)
          - org:alternate_names(Bolt Industries Inc., BLTIF)
      - text: I sold Acme Motors ($QZM) last week.
        gives: org:alternate_names(Acme Motors, QZM)
      - text: Shares of Acme Motors (QZM.N) fell.
        gives: org:alternate_names(Acme Motors, QZM)
      - text: Bolt Industries Inc. left the Nasdaq.
        gives: nothing

  - id: trades-under-symbol
    words: '(under|with the|its ...2 | \() symbol|ticker :? "? <other:NAME|WORD /(?-i:[A-Z][A-Z0-9.]*)/>'
    when:
      - like: <org:ORG> trades
      - like: <org:ORG> is listed|traded|quoted
      - words: <org:ORG> ['s] ...3 (stock|shares | <_:NAME stock|shares>)
      - words: stock|shares of the? <org:ORG>
    unless: {words: <org:ORG exchange|market|$stock_exchange>}
    gives: org:alternate_names(org, other)
    confidence: 0.88
    examples:
      - text: Bolt Inc. is a retailer. Its shares trade on the New York Stock Exchange under the symbol BLTX.
        gives: org:alternate_names(Bolt Inc., BLTX)
