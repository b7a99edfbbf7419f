lexicons:
  # Bodies that are in one place, so that "in Dayton" is not one branch of many.
  one_site_body: [university, college, school, academy, institute, institution, seminary, hospital, clinic, center,
    centre, museum, library, gallery, theater, theatre, church, cathedral, temple, mosque, synagogue, court, laboratory,
    observatory, zoo, hotel, restaurant, club, foundation, society, council, orchestra, opera, newspaper, infirmary, hospice,
    pharmacy, conservatory, polytechnic, lycée, gymnasium, elementary, abbey, monastery, convent, chapel, aquarium,
    planetarium, playhouse, ballet, symphony, philharmonic, cafe, café, bakery, brewery, winery, inn, diner, tavern,
    cinema, shop, studio, yale, harvard, princeton, stanford, mit]
  market_index: [nikkei, hang seng, dow, dow jones, nasdaq, nifty, ibex, asx, tsx, taiex, straits times, stoxx, mib, aex, smi,
    merval, moex, composite]
  # A firm's people "in London" may well work at a branch.
  business_centre: [london, new york, paris, frankfurt, zurich, geneva, tokyo, hong kong, singapore, shanghai, beijing,
    sydney, melbourne, toronto, chicago, boston, san francisco, los angeles, washington, dubai, mumbai, delhi, moscow,
    seoul, brussels, amsterdam, madrid, milan, johannesburg, nairobi, cairo, houston, dallas, atlanta, miami]

rules:
  - id: based-in
    like:
      - <org:ORG> is based|headquartered|domiciled in|at|near|outside <place:PLACE>
      - <org:ORG> is based|headquartered out of <place:PLACE>
      - <org:ORG>'s headquarters|hq|seat|secretariat in|at|of|near|outside <place:PLACE>
      - <org:ORG>'s headquarters|hq|secretariat are located|situated|based in|at|near <place:PLACE>
      - <org:ORG> has|keeps|maintains|established|opened headquarters|hq|seat in|at|near <place:PLACE>
      - <org:ORG> moved|relocated|shifted its headquarters|hq|base to|from <place:PLACE>
      - <org:ORG>'s main|head|home|principal|executive|corporate|registered office in|at <place:PLACE>
      - <org:ORG>'s main|head|home|principal|executive|corporate office is located in|at <place:PLACE>
      - <org:ORG> has its principal place of business in <place:PLACE>
      - <org:ORG>'s principal place of business is in <place:PLACE>
      - <org:ORG> is based|headquartered in the <place:CITY> area
      - <org:ORG> completed|announced the relocation|move of its headquarters to <place:PLACE>
    words:
      - <org:ORG> ...8 headquarters|executive_offices|main_office ...2 located at ...8 <place:CITY>
      - <place:PLACE|NATIONALITY> -? based <_:ADJECTIVE|NOUN>? <_:NOUN>? <org:ORG>
      - <org:ORG> ,|is ...14 with ...2 headquarters|corporate_offices|head_office|place_of_business in <place:PLACE>
    unless:
      - words: regional|European|Asian|divisional|local|campaign headquarters
      - words: [based ...2 <org> ( - | <_:NOUN !$organisation_noun> ), a|an ...2 <place> -? based ...2 <org>]
        graph: based -object-> <_:NOUN> -of-> <org>  # "a Dayton-based IT firm"
      - words: offices|branches|operations|plants in ...4 <place>
        graph: <org> <-object- based|headquartered
    gives: org:place_of_headquarters(org, place)
    confidence: 0.92
    examples:
      - text: Dayton-based Acme Corp. grew.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Acme Corp., which has its headquarters in Dayton, grew.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Acme Corp. is now based out of Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. has its head office in Toronto.
        gives: org:city_of_headquarters(Acme Corp., Toronto)
      - text: Acme Corp.'s headquarters are located in Dayton.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: They sued Acme Corp., with headquarters in Dayton.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Acme Corp. moved its headquarters to Denver in 2001.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. is a bolt maker with headquarters in Dayton.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Acme Corp.'s corporate offices are located in Denver, Colorado.
        gives:
          - org:city_of_headquarters(Acme Corp., Denver)
          - org:stateorprovince_of_headquarters(Acme Corp., Colorado)
      - text: Acme Corp.'s principal executive offices are located at 12 Mill Road, Dayton, Ohio 45402.
        gives:
          - org:city_of_headquarters(Acme Corp., Dayton)
          - org:stateorprovince_of_headquarters(Acme Corp., Ohio)
      - text: Acme Corp. has its principal place of business in Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp.'s principal place of business is in Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. is based in the Denver area.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. completed the relocation of its headquarters to Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. opened a plant in Dayton.
        gives: nothing

  - id: located-in
    like:
      - <org:ORG> is located|situated|published in|at <place:PLACE>
      - <org:ORG!> relocated|moved to <place:CITY!>
      - <org:ORG> operates out of <place:PLACE>
      - <who:PER> moved|relocated <org:ORG!> to <place:CITY!>
      - <place:CITY|STATE> is home to <org:ORG>
      - <org:ORG!> is a $organisation_noun|$one_site_body in <place:PLACE!>
      - <org:ORG!> is a band|duo|group|team|club|company|firm from <place:PLACE!>
      - <org:ORG> calls <place:PLACE> home
      - <org:ORG!> is run|operated from <place:CITY!>
    words:
      - from <org:ORG> 's? base in <place:CITY>
      - <org:ORG> ...2 has its offices in ...1 <place:CITY>
      - <org:ORG> 's offices|address|premises are|is in <place:CITY>
    unless:
      - words: <_:NUMBER> ...1 from <place>  # a distance
      - words: the <org> in <place>
        graph: <org> -is-> <org>
    gives: org:place_of_headquarters(org, place)
    confidence: 0.75
    examples:
      - text: Acme Corp., a brewery in Dayton, grew.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Acme Corp., which has its offices in uptown Denver, grew.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp.'s offices are in Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Denver is home to Acme Corp.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. calls Dayton home.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Acme Corp. is run from Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. is a firm from Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. operates out of Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Ann Lee moved Acme Corp. to Denver.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: Acme Corp. relocated to Denver in 2001.
        gives: org:city_of_headquarters(Acme Corp., Denver)
      - text: From its base in Dayton, Acme Corp. sells worldwide.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Tolland College is located in Dayton, Ohio.
        gives:
          - org:city_of_headquarters(Tolland College, Dayton)
          - org:stateorprovince_of_headquarters(Tolland College, Ohio)
      - text: Acme Corp. sells beer in Dayton.
        gives: nothing

  - id: place-company
    like:
      - <org:ORG> is a <place:NATIONALITY|PLACE!> $organisation_noun|$loose_kind
      - <org:ORG> is among the $organisation_noun in|of <place:GPE|NATIONALITY!>
    words:
      - <place:COUNTRY|STATE!> 's ...4 $organisation_noun , the? <org:ORG NAME> ( ,|. | <_:VERB> )
      - <org:ORG! NAME> , <place:COUNTRY!> 's|' ...2 largest|biggest|leading|top|oldest|main ...2 $organisation_noun|$firm_title ,|.
      - <place:NATIONALITY|COUNTRY!> <_:NOUN /.+s/ $organisation_noun|$firm_title> <org:ORG+! NAME>
      - <place:NATIONALITY> <_:NOUN>? <_:NOUN /.+s/ $organisation_noun> [in the ...3] ,? (such as | including | like) <org:ORG+ NAME>
      - $organisation_noun in <place:COUNTRY!> , the <org:ORG! NAME> ( ,|. | <_:VERB> )
    unless:
      - words: <org> , <_:NAME> ,|and
      - words: $organisation_noun of <place:PLACE>
      - words: <place> language|speaking|space
      - words: <place:NATIONALITY> side <_:WORD>
      - words: <place:STATE> corporation|limited|LLC|partnership|nonprofit|non-profit  # only its law
    gives: org:place_of_headquarters(org, place)
    confidence: 0.85
    examples:
      - text: Finnish shipyard Aalto Marine Oy won the order.
        gives: org:country_of_headquarters(Aalto Marine Oy, Finnish)
      - text: Acme Corp. is among the largest banks in Canada.
        gives: org:country_of_headquarters(Acme Corp., Canada)
      - text: He sued Peru's central bank, the Tolland Reserve Bank.
        gives: org:country_of_headquarters(Tolland Reserve Bank, Peru)
      - text: One of the oldest hospitals in Peru, the Tolland General Hospital, closed.
        gives: org:country_of_headquarters(Tolland General Hospital, Peru)
      - text: He left Acme Corp., Peru's largest bookmaker, in May.
        gives: org:country_of_headquarters(Acme Corp., Peru)
      - text: The race was called by Canadian broadcasters Acme Corp. and Bolt Inc. at noon.
        gives: ["org:country_of_headquarters(Acme Corp., Canadian)", "org:country_of_headquarters(Bolt Inc., Canadian)"]
      - text: Danish firms in the wind industry, such as Acme Corp., objected.
        gives: org:country_of_headquarters(Acme Corp., Danish)
      - text: Acme Corp. is a distributor of Finnish boats.
        gives: nothing

  # By word order, for the long descriptions that a parser hangs on the wrong noun.
  - id: described-by-place
    words:
      - <org:ORG! NAME> [( ...5 )] , ( a|an|the | one of the ) <_:ADJECTIVE|ADVERB>? <place:PLACE|NATIONALITY> - based
      - <org:ORG! NAME> [( ...5 )] , a|an|the <_:ADJECTIVE|ADVERB>? <_:ADJECTIVE>? <place:NATIONALITY> <_:NOUN>? $organisation_noun ,|.|in|that|with
      - <org:ORG! NAME> , <place:COUNTRY!> 's <_:ADJECTIVE>? <_:ADJECTIVE|NOUN>? police|service|$organisation_noun ,|.
    unless:
      - words: based ...3 <_:TITLE|NOUN TITLE|$person_noun>
      - words: <_:NAME> ,|and the? <org>
    gives: org:place_of_headquarters(org, place)
    confidence: 0.82
    examples:
      - text: She chairs the Tolland Guild, a Leeds-based arts body.
        gives: org:city_of_headquarters(Tolland Guild, Leeds)
      - text: Acme Corp., the only big Danish boat firm in profit, grew.
        gives: org:country_of_headquarters(Acme Corp., Danish)
      - text: He joined the Tolland Bureau, Peru's secret police.
        gives: org:country_of_headquarters(Tolland Bureau, Peru)
      - text: Ann Lee of Acme Corp., a London-based analyst, spoke.
        gives: nothing

  - id: organisation-of-place
    words:
      - <org:ORG!> [( ...3 )] , <place:CITY|STATE!> , said|announced|reported|agreed|entered|paid|pleaded|filed|a|an|was|is|has|will
      - of|at|with|by|from <org:ORG!> , <place:CITY!> .|;
      - of|at|with|by|from <org:ORG!> , <place:CITY!> , over|for|in|to|which|since|last
      - <org:ORG!> ( <place:COUNTRY|CITY!> )
      - <org:ORG!> [( ...3 )] ,? of <place:GPE!>
    unless:
      - words: <org> 's? $unit|office|plant
    gives: org:place_of_headquarters(org, place)
    confidence: 0.88
    examples:
      - text: It raised its estimate of Acme Corp., Dayton, Ohio, for the year.
        gives: ["org:city_of_headquarters(Acme Corp., Dayton)", "org:stateorprovince_of_headquarters(Acme Corp., Ohio)"]
      - text: Acme Corp. of Dayton won the order.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: The order went to Acme Corp. (Dayton, Ohio).
        gives:
          - org:city_of_headquarters(Acme Corp., Dayton)
          - org:stateorprovince_of_headquarters(Acme Corp., Ohio)
      - text: She is president of Acme Corp., Dayton, Ohio.
        gives:
          - org:city_of_headquarters(Acme Corp., Dayton)
          - org:stateorprovince_of_headquarters(Acme Corp., Ohio)
      - text: Acme Corp., Dayton, Ohio, said it won the order.
        gives:
          - org:city_of_headquarters(Acme Corp., Dayton)
          - org:stateorprovince_of_headquarters(Acme Corp., Ohio)
      - text: Acme Corp., Dayton and Lima signed a pact.
        gives: nothing

  - id: places-organisation
    words:
      - the <place:COUNTRY> <org:ORG! $organisations/head_words>
      - <place:GPE!> 's|' the? [<_:PLACE> - backed] <_:ADJECTIVE|NOUN>? <_:ADJECTIVE|NOUN>? <org:ORG>
    unless:
      - words: <org:ORG $market_index> index|average|closed|ended|finished|rose|fell|gained|lost|added|dropped|slipped|climbed|jumped|slid|sank|shed|edged|advanced|declined|tumbled|surged|rallied|was
      - words: <org> <_:NOUN !$organisation_noun|$top_post|$unit|spokesman|spokeswoman|militants|rebels|fighters>
      - words: <org> -? <_:NUMBER>
      - words: <_:ORG!> of <place:CITY> 's
      - graph: <org:ORG cemetery|churchyard>
      - words: "'s|' <org:PER|PLACE!>"
      - words: capital|city|town|port|province <org>
      - words: <org> <_:VERB> ...2 his|her
    gives: org:place_of_headquarters(org, place)
    confidence: 0.85
    examples:
      - text: Japan's Kita Electric Co. won the order.
        gives: org:country_of_headquarters(Kita Electric Co., Japan)
      - text: She wrote to the U.S. Food and Drug Administration.
        gives: org:country_of_headquarters(Food and Drug Administration, U.S.)
      - text: Peru's U.N. ambassador objected.
        gives: nothing

  - id: institution-in-place
    words:
      - <org:ORG $one_site_body !of> [( ...3 )] , <place:CITY!> ( ,|.|; | $ )
      - <org:ORG university|college|institute|hospital> , <place:COUNTRY!> ( .|;|\) | , <_:VERB> | $ )
      - <org:ORG> $one_site_body in <place:CITY>
      - <org:ORG $one_site_body> [( ...3 )] ,? in|at [the] [$nearby] <place:GPE>
    unless:
      - graph: <org:ORG district court>  # it sits in many places
      - graph: <org:ORG cemetery|churchyard>
      - words: <org:ORG church> at  # a denomination
    gives: org:place_of_headquarters(org, place)
    confidence: 0.75
    examples:
      - text: She teaches at Tolland University in Dayton.
        gives: org:city_of_headquarters(Tolland University, Dayton)
      - text: She wrote to Tolland College, Denver, twice.
        gives: org:city_of_headquarters(Tolland College, Denver)
      - text: She studied at Tolland University, Kenya.
        gives: org:country_of_headquarters(Tolland University, Kenya)
      - text: They dined at the Golden Lamb restaurant in Dayton.
        gives: org:city_of_headquarters(Golden Lamb, Dayton)
      - text: He is an analyst at Acme Securities Inc. in London.
        gives: nothing

  - id: postal-address
    words: >-
      <org:ORG> [( ...3 )] ,? [[is] located at] ( <_:NUMBER|DATE> | P.O. Box ) ...3 <_:NAME>? ...3 <_:NAME>? ...3
      <place:CITY>
    when:
      - words: <place> ,? <_:NUMBER /[0-9]{5}/>
      - words: <org> ...6 $street ...6 <place>
      - words: <org> ...6 <_:NAME $street> ...6 <place>
    unless: {words: <place:CITY $street>}
    gives: org:place_of_headquarters(org, place)
    confidence: 0.8
    examples:
      - text: Write to Acme Corp., 12 Mill Road, Unit 4, Dayton, OH 45402.
        gives:
          - org:city_of_headquarters(Acme Corp., Dayton)
          - org:stateorprovince_of_headquarters(Acme Corp., OH)
      - text: Acme Corp., 500 miles from Dayton, grew.
        gives: nothing

  - id: company-in-town
    words: <org:ORG! $organisations/head_words|$organisations/legal_suffixes !$one_site_body> [( ...3 )] in <place:CITY!>
    unless:
      - words: <place> 's|-|and
      - words: at|with|for|joined|running|heading the? <org> in <place:CITY $business_centre>
      - graph: <org:ORG district|embassy|consulate|office|army|navy|police|department|ministry|senate|congress|house>
    gives: org:place_of_headquarters(org, place)
    confidence: 0.6
    examples:
      - text: The parts are sent to Acme Machinery Ltd. in Dayton.
        gives: org:city_of_headquarters(Acme Machinery Ltd., Dayton)
      - text: He is an analyst at Acme Securities Inc. in London.
        gives: nothing

  - id: run-or-founded-in-place
    like: <org:ORG> was founded|established in <place:CITY>
    words: $top_post|founder|owner of the? <org:ORG> in <place:CITY>
    gives: org:place_of_headquarters(org, place)
    confidence: 0.6
    examples:
      - text: Ann Lee is president of Acme Corp. in Dayton.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Acme Corp., founded in Dayton in 1962, makes bolts.
        gives: org:city_of_headquarters(Acme Corp., Dayton)
      - text: Ann Lee met the staff of Acme Corp. in Dayton.
        gives: nothing
