# Counts, labels and names that look like dates. No date ends on the first word of one: "In March, 1200 jobs".
dates:
  - id: date-count
    words: [$round_number $plural, $round_number $described? $counted, $year $counted]
    means: nothing
    unless:
      - preceded_by: [in|since|until|by|during|before|after|'s|$date_determiners, '$month $day? ,?', $season|$holiday of]
    examples:
      - The fire burned 1500 homes, and 1872 commuters fled.
      - In <1914 = 1914> soldiers came, as they did for the <2000 = 2000> elections.
      - In <March 1951 = 1951-03> workers struck, and on <May 4, 1951 = 1951-05-04> soldiers came.

  - id: date-count-after-date-word
    words: $likely_count $described? $counted|$plural
    means: nothing
    when: {preceded_by: ['$month $day? ,?', '$season|$holiday ,?', $lower_case by|in]}
    unless: [{preceded_by: $date_determiners $month}, {preceded_by: $verb_in_ed|and|but in, followed_by: $phrase_end}]
    examples:
      - In <February = 2010-02> 1300 flights were cancelled, and on <March 2 = 2010-03-02>, 1500 angry farmers marched.
      - The fort was held by 1200 archers.

  - id: date-count-after-comma
    words: [$year $counted, $round_number $described? $counted|$plural]
    means: nothing
    when: {preceded_by: 'in|last|this|during|by|since|until $modifier? $month|$season ,'}
    examples:
      - In <January = 2010-01>, 2000 dockers struck.

  - id: date-count-after-month
    words: [$count|$tens|hundred|thousand $described? $counted|$plural, $count of the|its|their|them|these]
    means: nothing
    when:
      - preceded_by: in|during|throughout|last|this|next $month
      - preceded_by: $month $day? ,? $count
    unless: {preceded_by: $lower_case in $short_month}
    examples:
      - In <January = 2010-01> 14 shops closed, and <last October = 2009-10> 20 new nurses came.
      - In <February = 2010-02> two thousand miners struck.

  - id: date-measure
    words: $year|$day -? $date_measures
    means: nothing
    when: {preceded_by: 'in|during $month ,?'}
    examples:
      - In <January = 2010-01> 30 cm of snow fell.

  - id: date-labelled-numbers
    words:
      - $year -|--|to|through|and|or|, $digits $more_numbers? $more_numbers?
      - $digits $more_numbers? -|--|to|through|and|or|, $year $more_numbers?
    means: nothing
    when: {preceded_by: $date_labels|$date_levels}
    examples:
      - See pp. 1710-1725 and lines 1980, 1985 and 1990.

  - id: date-range-of-amounts
    words: $year $to $year
    means: nothing
    when:
      - followed_by: -? $date_measures
      - {preceded_by: $lower_case, followed_by: $date_counted}
    unless: {preceded_by: [in|since|during|$date_determiners, '$month $day? ,?']}
    examples:
      - Peaks of 1850 to 1990 metres took 1200-1400 men.

  - id: date-level
    words: $year
    means: nothing
    when:
      - {preceded_by: 'at about|around?', followed_by: ['.|,|;|)|$line_end', $date_prepositions|$date_function_words]}
      - {preceded_by: 'rose|fell|climbed|slipped|dropped|jumped|up|down $digits? to|by', followed_by: ['.|,|;|)', from]}
    unless: {preceded_by: up to}
    examples:
      - The share index stood at 2004, and then slipped to 1999.

  - id: date-size
    words: [$digits x|×|* $year, $year x|×|* $digits]
    means: nothing
    examples:
      - The screen is 1920 x 1200.

  - id: date-street-number
    words: ["$year $capitalised? $capitalised? $capitalised|$nth_day $date_streets", "$year $acronym .? $capitalised|$digits $date_streets"]
    means: nothing
    when: {preceded_by: 'at|of|to|,|:|$line_end'}
    unless: {preceded_by: '$month $day? ,|of'}
    examples:
      - He has lived at 1847 N. Main Street since <1990 = 1990>.
      - On <May 4, 1970 = 1970-05-04> Wall Street fell.

  - id: date-model-number
    words: [$acronym - $year, $acronym $unlikely_year, $unlikely_year $date_products]
    means: nothing
    when: {preceded_by: $lower_case|$capitalised}
    unless: {preceded_by: $month|$season}
    examples:
      - She flew an SS-1900, and bought an RTX 2080 for her Inspiron 1525 laptop.
      - BORN <1887 = 1887>, DIED <1899 = 1899>.

  - id: date-phone-number
    words:
      - $three_digit_year -|.? $three_digit_year -|.? $year
      - $three_digit_year - $year
      - ( $three_digit_year ) $digits -? $digits
      - + $digits $digits $digits $digits?
    means: nothing
    examples:
      - Call 555-1987, 202 555 1414, +44 20 7946 1958 or (212) 555-2010.

  - id: date-in-name
    words:
      - $name_word $date_name_heads
      - $weekday $time_of_day $date_name_heads
      - $month $date_places
      - $name_word . com|org|net|io
      - week - end
    means: nothing
    unless: {preceded_by: [$reported_weekday, $sentence_start on|at]}
    examples:
      - She sailed from Sunday Harbour to Easter Island, lived on January Street and read the Friday Evening Post.

  - id: date-in-company-name
    words:
      - $name_word|$year|$sure_month $capitalised? $capitalised? $organisations/legal_suffixes
      - $name_word|$year|$sure_month $date_trades
    means: nothing
    unless:
      - preceded_by: [$reported_weekday, 'in|on|by|since|until|during|before|after|that|but|last|next|this|-|/|,', $digits, $digits and]
      - preceded_by: [$month of?, $season of?, $modifier, $date_determiners|'s]
      - preceded_by: $sentence_start
    examples:
      - He owns 1066 Cider Ltd and Monday Garden Inc., and left Yesterday Pictures.
      - In <1998 = 1998> Acme Corp. failed. <Yesterday = 2010-03-16> Zenith Inc. did.

  - id: date-opening-name
    words: [$name_word|$year|$sure_month $date_trades, $weekday|$sure_month $capitalised was_born|is_a|is_an]
    means: nothing
    when: {preceded_by: [$sentence_start, $date_determiners]}
    examples:
      - 1066 Brewing is in Hastings. Tuesday Okoro was born there.

  - id: date-weekday-in-name
    words: $capital_weekday $capitalised
    means: nothing
    when:
      - preceded_by: $lower_case in|at|near|with|named|called|married
      - {preceded_by: $lower_case on|from|to|of|by, followed_by: '. $line_end|$capitalised'}
    unless: {preceded_by: $reported_weekday}
    examples:
      - He grew up in Friday Bridge and settled on Sunday Rock.
      - On <Monday = 2010-03-15> Ann Lee spoke.

  - id: date-in-title
    words: [$capital_day, $number $capital_unit $capitalised]
    means: nothing
    when: {preceded_by: $lower_case}
    examples:
      - She sang in the film Promise of Tomorrow, and works at 24 Hour Diner.

  - id: date-ending-name
    words: $capital_day|$capital_weekday|$holiday|$unsure_month
    means: nothing
    when: {preceded_by: Fort|Mount|Mt.|Lake|Port|Cape, followed_by: '.|,|;|)'}
    examples:
      - He was born in Port Easter, and died in Lake June.

  - id: date-ending-title
    words: $capital_day
    means: nothing
    when: {preceded_by: $date_function_words|for|of|by $capitalised, followed_by: '.|,|;|$lower_case'}
    examples:
      - She writes for Farming Today.

  - id: date-quoted-title
    words: $weekday|$year|$capital_day|$month
    means: nothing
    when: {preceded_by: '"', followed_by: ',|.? "'}
    examples:
      - He recorded "Yesterday" and wrote "1985."

date_terms:
  capital_day: {regex: 'To(day|morrow|night)|Yesterday'}
  capital_weekday: {regex: '(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day'}
  capital_unit: {regex: 'Minute|Hour|Day'}
  date_places:
    case: capitalised
    words:
      place: [Island, Islands, Isle, Harbor, Harbour, Bay, Beach, Creek, River, Lake, Hill, Hills, Mountain, Valley, Canyon,
        Cove, Point, Park, Square, Township, County, Springs, Falls, Street, Avenue, Road, Lane, Boulevard]
  date_trades:
    case: capitalised
    words:
      trade: [Foods, Brewing, Brewery, Winery, Distillery, Bakery, Coffee, Holdings, Ventures, Partners, Labs, Media, Records,
        Pictures, Studios, Films, Productions, Press, Publishing, Books, Software, Systems, Technologies, Industries,
        Properties, Realty, Logistics, Motors, Airlines, Consulting, Associates, Enterprises, Brands, Entertainment]
  date_other_heads:
    case: capitalised
    words:
      name: [Times, Telegraph, Mirror, Herald, Express, Post, Mail, Review, Journal, News, Magazine, Show, Live, School,
        Club, Group, Society, Foundation, Institute, Theatre, Theater, Hotel, Inn, Cafe, Fever, Football]

date_phrases:
  name_word: $weekday|$holiday|$season|$capital_day
  date_name_heads: $date_places|$date_other_heads
  counted: $date_counted|$people
  described: $capitalised|$verb_in_ed|$date_count_adjectives
  more_numbers: [', and|or? $digits', and|or $digits]

lexicons:
  # What a number measures when it is not a day or a year.
  date_measures: ['%', €, £, percent, per cent, pct, million, billion, trillion, bn, thousand, hundred, dollars, euros, pounds,
    rupees, pesos, yen, yuan, francs, cents, points, pts, votes, tons, tonnes, miles, mile, mi, km, kilometers, kilometres,
    meters, metres, meter, metre, m, cm, mm, feet, foot, ft, inches, yards, acres, hectares, ha, square, sq, cubic, kg,
    kilograms, kilos, g, grams, mg, lb, lbs, oz, ounces, liters, litres, ml, gallons, barrels, mph, knots, rpm, cc, hp,
    horsepower, hz, khz, mhz, ghz, kb, mb, gb, tb, bytes, bits, pixels, px, dpi, watts, kw, mw, kwh, megawatts, volts, mah,
    lumens, psi, ppm, degrees, °, calories, kcal, times, years, months, weeks, days, hours, hrs, minutes, seconds, ms, GMT, UTC,
    a.m, p.m, pm]
  date_counted: [people, persons, men, women, children, troops, employees, members, staff, personnel, police, pupils,
    others, jobs, shares, units, words, pages, copies, dead, wounded, injured, casualties, deaths, victims, patients, guests,
    fans, families, households, homes, houses, buildings, rooms, beds, seats, firms, companies, businesses, stores, shops,
    schools, cars, vehicles, trucks, tanks, guns, ships, aircraft, horses, cattle, sheep, trees, books, items, cases, entries,
    tickets, signatures, runs, goals, steps, species, nurses, inmates, rebels, marines, infantry, cavalry]
  date_count_adjectives: [new, more, other, extra, additional, young, old, local, foreign, small, large, angry, former, private]
  date_streets: [Street, St., St, Avenue, Ave, Road, Rd, Boulevard, Blvd, Drive, Lane, Way, Parkway, Highway, Broadway]
  date_products: [laptop, computer, printer, phone, processor, chip, microprocessor, router, camera, engine, tractor]
  # What makes the next number a label or a price.
  date_labels: [$, £, €, ¥, '#', §, +, '=', No., Nos., number, numbers, room, rooms, suite, box, flight, route, model, page,
    pages, p., pp., pp, line, lines, paragraph, paragraphs, para., verse, verses, chapter, vol., volume, item, items, entry,
    lot, unit, apartment, apt., invoice, order, ticket, serial, code, postcode, zip, pin, port, error, build, ext.,
    extension, resolution, section, sections, article, articles, bill, act no., rule, form, version, Local, bus, train, Windows, Office,
    Nokia, Boeing, Intel, ISO, RFC, USD, EUR, GBP, Rs, Rs.]
  # What makes it an amount.
  date_levels: [population of, total of, sum of, score of, height of, altitude of, elevation of, depth of, length of,
    distance of, capacity of, weight of, crowd of, staff of, workforce of, rating of, price of, cost of, value of, average of,
    points to, point to, percent to, per cent to, '% to', pct to, totalled, totaled, totalling, totaling, numbered, numbering,
    scored, weighs, weighed, costs, cost, employs, employed, employing, seats, equals, sold for, bought for, paid,
    hit, population was, population is, score was, total was, price was, count was, index was]
