# Years, their parts, and longer periods.
dates:
  - id: date-year
    words: ["<modifier>? <year>", the|fiscal year <year>, fiscal|FY <year>, <fiscal_year>, the year <spelt_millennium>|$spelt_year]
    unless:
      - preceded_by: [$date_labels|$date_levels, $long_number -, $lower_case /]
      - followed_by: -? $date_measures
    examples:
      - It was founded in <1887 = 1887> and sold in <early 2001 = 2001>.
      - It cost $1999, and 2000 people came to room 1408.
      - The hut stands at 1850 m.

  - id: date-spelt-year
    words: $spelt_year
    when: [{preceded_by: $date_prepositions, followed_by: $phrase_end}, {preceded_by: $capitalised|a|an}]
    unless: {followed_by: $date_measures|$counted|$plural}
    examples:
      - It was built in <nineteen oh six = 1906> and sold in <two thousand and twelve = 2012>.
      - It is home to two thousand and twelve geese.

  - id: date-last-year-of-range
    words: <short_year>
    when: {preceded_by: <year> -|/|--}
    unless: {followed_by: [$date_measures, /|- $digits]}
    examples:
      - Ida Voss (<1901 = 1901>–<70 = 1970>) coached in the <1994 = 1994>-<95 = 1995> and <1999 = 1999>/<00 = 2000> seasons.

  - id: date-short-year
    words: "' <short_year>"
    when: {preceded_by: [$date_prepositions, the|and]}
    examples:
      - I bought it in <'95 = 1995>, when I was 5'10.

  - id: date-year-of-era
    words: ["<modifier>? <early_year> <era>", AD|A.D. <early_year>]
    examples:
      - It stood from <216 BC = BC0216> to <AD 476 = 0476>.

  - id: date-first-year-of-era-range
    words: <early_year>
    when: {followed_by: $to $early_year <era>}
    examples:
      - The war lasted from <218 = BC0218> to <201 BC = BC0201>.

  - id: date-early-year
    words: <three_digit_year>
    when: {preceded_by: born|died|founded|built|established in, followed_by: '.|,|;|)|by|and|at|in'}
    examples:
      - The abbey was founded in <910 = 0910> by a duke.

  - id: date-century
    words:
      - <modifier>? the? <modifier>? <century> -? century|centuries <era>?
      - the? <modifier>? <hundreds>
    unless: {followed_by: Fox|$date_trades}
    examples:
      - It dates from <the late 19th century = 18>, not <the third century BC = BC02> or <the early 1900s = 19>.

  - id: date-decade
    words:
      - <modifier>? the? <modifier>? <decade>
      - the? <modifier>? ' <short_decade>
      - the <modifier>? <short_decade>
      - the <modifier>? <decade_year> ' s
    unless: {followed_by: BC|BCE|B.C.}
    examples:
      - It grew in <the mid-1980s = 198>, <the '90s = 199> and <the sixties = 196>.
      - She is in her 30s.
      - The wall was raised in the 60s BC.

  - id: date-century-in-list
    words: the? <century>
    when: {followed_by: "-? $to the? $century -? centuries|century"}
    examples:
      - It was built in <the 12th = 11> and <13th centuries = 12>.

  - id: date-season-of-year
    words: <modifier>? the? <modifier>? <season> $and_year
    examples:
      - They met in <the summer of 1969 = 1969-SU>.

  - id: date-two-year-winter
    words:
      - <modifier>? the? <modifier>? winter|winters of|,? <year> -|/|--|to <year>|<short_year>|<last_digit_of_year>
      - the? winter of|,? ' $short_year -|/ '? <short_year>
      - the? <year> -|/|-- <year>|<short_year>|<last_digit_of_year> winter
    sets: {season: WI}
    examples:
      - The canal froze in <the winter of 1946-47 = 1947-WI>, <winter 1999/2000 = 2000-WI> and <the 1928-9 winter = 1929-WI>.

  - id: date-season
    words: ["<modifier>? the? <modifier>? <season>"]
    when: {preceded_by: in|by|during|until|since|over|through|throughout|for|before|after}
    unless: {followed_by: [of, $capitalised]}
    examples:
      - The plant will shut in <the fall = 2010-FA>.
      - He fled after the fall of the city.

  - id: date-season-in-story
    words: [the <modifier>? <season>, <season>]
    sets: {origin: scene}
    when:
      - {preceded_by: $date_weather}
      - {followed_by: $date_seasonal}
      - {preceded_by: $season and|to|or|through, followed_by: $phrase_end}
      - {preceded_by: as|when|with|into|from|$sentence_start, followed_by: $phrase_end}
    unless: [{followed_by: [of, $capitalised]}, {preceded_by: each|every}]
    examples:
      - In <October 1811 = 1811-10> they marched east, into a harsh <winter = 1812-WI>, and lost <the spring = 1812-SP> campaign.

  - id: date-quarter
    words:
      - the? fiscal? <quarter> -? fiscal? quarter $and_year?
      - the? <year> <quarter> -? quarter
      - <quarter_code>|<half_code> $and_year
      - <quarter_code>|<half_code> -|/ <year>
      - <quarter_code>|<half_code> <fiscal_year>|<compact_fiscal_year>
      - <year> -|/? <quarter_code>|<half_code>
      - the <half> half $and_year
    unless: {followed_by: "of the|a? $digits? game|match|century"}
    examples:
      - Profit fell in <the fourth quarter = 2009-Q4>, as in <Q2 2008 = 2008-Q2> and <the first half of 2007 = 2007-H1>.
      - It rose in <2009-Q3 = 2009-Q3> and <H2 2009 = 2009-H2>.

lexicons:
  date_weather: [harsh, severe, bitter, cold, hard, mild, wet, dry, hot, long, coming, approaching]
  date_seasonal: [offensive, offensives, campaign, invasion, counteroffensive, thaw, rains, floods, harvest, semester, term,
    session, election, elections, months]
