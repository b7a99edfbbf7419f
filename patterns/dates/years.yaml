# Years, their parts, and longer periods.
dates:
  - id: date-count
    words: [$round_number $plural, $year $date_counted]
    means: nothing
    unless: {preceded_by: ["in|since|until|by|during|before|after|'s|$date_determiners"]}
    examples:
      - The fire burned 1500 homes, and 1872 people fled.
      - In <1914 = 1914> soldiers came, as they did for the <2000 = 2000> elections.

  - id: date-street-number
    words: ["$year $capitalised? $capitalised $date_streets", "$year $acronym .? $capitalised $date_streets"]
    means: nothing
    when: {preceded_by: 'at|of|to|,|:|$line_end'}
    examples:
      - He has lived at 1847 N. Main Street since <1990 = 1990>.

  - id: date-year
    words: ["<modifier>? <year>", the|fiscal year <year>, fiscal|FY <year>, <fiscal_year>, $spelt_year, the year <spelt_millennium>]
    unless:
      - preceded_by: [$date_labels, $long_number -]
      - followed_by: -? $date_measures
    examples:
      - It was founded in <1887 = 1887> and sold in <early 2001 = 2001>.
      - It cost $1999, and 2000 people came to room 1408.

  - id: date-model-number
    words: [$acronym - $year, $acronym $unlikely_year, $capitalised $unlikely_year $date_products]
    means: nothing
    when: {preceded_by: $lower_case|$capitalised}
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
    unless: {followed_by: Fox}
    examples:
      - It dates from <the late 19th century = 18>, not <the third century BC = BC02> or <the 1700s = 17>.

  - id: date-decade
    words:
      - <modifier>? the? <modifier>? <decade>
      - the? <modifier>? ' <short_decade>
      - the <modifier>? <short_decade>
      - the <modifier>? <decade_year> ' s
    examples:
      - It grew in <the mid-1980s = 198>, <the '90s = 199> and <the sixties = 196>.
      - She is in her 30s.

  - id: date-century-in-list
    words: the? <century>
    when: {followed_by: "-? $to the? $century -? centuries|century"}
    examples:
      - It was built in <the 12th = 11> and <13th centuries = 12>.

  - id: date-season-of-year
    words: <modifier>? the? <modifier>? <season> $and_year
    examples:
      - They met in <the summer of 1969 = 1969-SU>.

  - id: date-season
    words: ["<modifier>? the? <modifier>? <season>"]
    when: {preceded_by: in|by|during|until|since|over|through|throughout|for|before|after}
    unless: {followed_by: [of, $capitalised]}
    examples:
      - The plant will shut in <the fall = 2010-FA>.
      - He fled after the fall of the city.

  - id: date-quarter
    words:
      - the? fiscal? <quarter> -? fiscal? quarter $and_year?
      - the? <year> <quarter> -? quarter
      - <quarter_code> $and_year
      - the <half> half $and_year
    unless: {followed_by: "of the|a? $digits? game|match|century"}
    examples:
      - Profit fell in <the fourth quarter = 2009-Q4>, as in <Q2 2008 = 2008-Q2> and <the first half of 2007 = 2007-H1>.
