lexicons:
  periodical_word: [news, times, post, journal, herald, tribune, daily, magazine, gazette]
  owned_business: [holdings, businesses, properties, brands, chains, companies, labels, banners]

# A purchase is org:acquired, from which this slot follows.
rules:
  - id: owns-organisation
    like:
      - <parent:ORG> owns|absorbed|controls|sold|divested <unit:ORG>
      - <parent:ORG> spun|sold off <unit:ORG>
      - <parent:ORG> has control of <unit:ORG>
      - <parent:ORG> is the publisher|operator of <unit:ORG!>
      - <parent:ORG!> publishes <unit:ORG! $periodical_word>
      - <unit:ORG> was spun off|out from|of <parent:ORG>
      - <unit:ORG> was merged|folded|absorbed into <parent:ORG>
    words: <parent:ORG> -? owned [<_:NOUN>] [<_:NOUN>] <unit:ORG>
    unless:
      - words: <_:NUMBER> -? percent|% -? owned
      - words: partly|partially|part|jointly -? owned
      - graph: <parent:PER!>
    gives: org:subsidiaries(parent, unit)
    confidence: 0.82
    examples:
      - text: Bolt Inc. is owned by Acme Corp.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. has control of Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. spun off Bolt Inc. in 1999.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Bolt Inc. was merged into Acme Corp. in 1999.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Bolt Inc. was spun off from Acme Corp. in 1999.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: The Dayton Daily News is published by Acme Corp.
        gives: org:subsidiaries(Acme Corp., Dayton Daily News)
      - text: Acme Corp., publisher of the Dayton Daily News, grew.
        gives: org:subsidiaries(Acme Corp., Dayton Daily News)
      - text: She joined Google-owned studio Bolt Inc. in May.
        gives: org:subsidiaries(Google, Bolt Inc.)
      - text: Acme Corp. wants to own Bolt Inc.
        gives: nothing

  - id: majority-stake
    like:
      - <parent:ORG> $hold_verb a majority|controlling $stake in|of <unit:ORG>
      - <parent:ORG> is the majority|controlling shareholder|stockholder|owner of|in <unit:ORG>
      - <parent:ORG> $hold_verb a <share:MAJORITY> percent|% $stake in|of <unit:ORG>
      - <parent:ORG> $own_verb <share:MAJORITY> percent|% of <unit:ORG>
      - <parent:ORG> $own_verb <share:MAJORITY> percent|% of <unit:ORG>'s $stake
    words: <unit:ORG> ...6 (<_:MAJORITY> -? percent|% | majority) -? owned by ...3 <parent:ORG>
    gives: org:subsidiaries(parent, unit)
    confidence: 0.8
    examples:
      - text: Acme Corp. holds a majority stake in Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. owns 80 percent of Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. owns a 51% stake in Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Bolt Inc. is 80 percent owned by Acme Corp.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. owns 72% of Bolt Inc.'s common shares.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. is the majority shareholder of Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. holds a small stake in Bolt Inc.
        gives: nothing

  - id: its-named-unit
    like:
      - <parent:ORG>'s $unit|$owned_business include <unit:ORG>
      - <parent:ORG> has|owns|operates|formed|established|opened a $unit, <unit:ORG>
      - <parent:ORG> set up a $unit, <unit:ORG>
    words:
      - <parent:ORG> 's|'? <unit:ORG+> <_:WORD>? <_:WORD>? $unit|business|label|chain
      - <parent:ORG> ...2 $comprise|owns|operates|divided_into|organized_into ...5 $unit|$owned_business (:|,|including | such as) <unit:ORG+>
    gives: org:subsidiaries(parent, unit)
    confidence: 0.88
    examples:
      - text: Acme Corp. said its Bolt Foods division grew.
        gives: org:subsidiaries(Acme Corp., Bolt Foods)
      - text: Acme Corp. set up a subsidiary, Bolt Inc.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp., whose units include Bolt Inc., grew.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. has two subsidiaries, Cog Ltd. and Bolt Inc.
        gives:
          - org:subsidiaries(Acme Corp., Bolt Inc.)
          - org:subsidiaries(Acme Corp., Cog Ltd.)
      - text: 'Acme Corp. consists of two operating units: Cog Ltd. and Bolt Inc.'
        gives:
          - org:subsidiaries(Acme Corp., Bolt Inc.)
          - org:subsidiaries(Acme Corp., Cog Ltd.)
      - text: Acme Corp. sued a Bolt Foods division.
        gives: nothing

  - id: subsidiary-in-story
    words:
      - <unit:ORG> [\( ...6 \)] , a|an ...4 subsidiary ,
      - ^ another|one|a ...3 subsidiary , <unit:ORG> ,|(
    unless: {words: "<_:ORG> 's? ...1 subsidiary"}
    gives: org:subsidiaries(topic, unit)
    confidence: 0.75
    examples:
      - text: Acme Corp. (the "Company") makes anvils. Bolt Inc., a wholly owned subsidiary, makes bolts.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)
      - text: Acme Corp. makes anvils. A second subsidiary, Bolt Inc., makes bolts.
        gives: org:subsidiaries(Acme Corp., Bolt Inc.)

  - id: possessed-or-run
    words:
      - <parent:ORG!> 's|' [\( ...2 \)] [<_:ORG $named_part> and] <unit:ORG! $named_part|committee|$one_site_body|$organisations/legal_suffixes|group|facility|bank|service|agency|force|organization|organisation|council|commission>
      - <parent:ORG !$umbrella_body> ...2 $comprise the? <unit:ORG+!>
    like: <parent:ORG> operates|runs <unit:ORG>
    unless:
      - words: <parent:ORG league|nfl|nba|nhl|conference|association> 's
      - words: <unit> $stake|bid|offer|deal|rival|account|contract
    gives: org:subsidiaries(parent, unit)
    confidence: 0.75
    examples:
      - text: She studied at Tolland University's Oakes Business School.
        gives: org:subsidiaries(Tolland University, Oakes Business School)
      - text: Acme Health Corp. operates Larkfield Hospital.
        gives: org:subsidiaries(Acme Health Corp., Larkfield Hospital)
      - text: Acme Health Corp. comprises Larkfield Hospital and the Oakes Clinic.
        gives:
          - org:subsidiaries(Acme Health Corp., Larkfield Hospital)
          - org:subsidiaries(Acme Health Corp., Oakes Clinic)
      - text: Acme Corp.'s Bolt Inc. stake lost value.
        gives: nothing
