# Dates that belong to another. A date with no year joins a wider one after it ("Easter in 1916", "Monday of last week"),
# as does a rule that means `part`. Where the wider one is not understood, the date keeps its X.
dates:
  - id: date-nth-of
    words: the? <nth> <weekday>|<counted_unit> of|in
    means: part
    when: {followed_by: $date_opening}
    unless: {followed_by: $amount}
    examples:
      - It met on <the second Tuesday in May 1990 = 1990-05-08> and <the last Friday of last month = 2010-02-26>.
      - It shut on <the final day of February 2008 = 2008-02-29>, or in <the first month of 2009 = 2009-01>.
      - It meets on the first <Monday = XXXX-WXX-1> of the term.

  - id: date-counted-from-day
    words:
      - $number|<article> <day_or_week> <before_or_after>
      - the day|$time_of_day|<weekday> <before_or_after>
    means: part
    when: {followed_by: $day_opening}
    unless: {preceded_by: for|within|in|over|than|about|nearly|almost|$several}
    examples:
      - He died <two days before Christmas 1951 = 1951-12-23>, and she <the Friday after 1 May 1990 = 1990-05-04>.
      - It came <the day before yesterday = 2010-03-15>.

  - id: date-eve
    words: the eve of
    means: part
    sets: {direction: -1}
    when: {followed_by: $day_opening}
    examples:
      - She left on <the eve of Easter 1916 = 1916-04-22>.

  - id: date-part-of-year
    words: $part_of_year
    when: {followed_by: 'of|,? $deictic|$anaphoric year'}
    examples:
      - It opens on <May 3 next year = 2011-05-03>, or in <the second half of this year = 2010-H2>.
      - He enlisted in <1916 = 1916> and was wounded in <the autumn of the following year = 1917-FA>.

  - id: date-of-unknown-time
    words: $fragment
    sets: {origin: none}
    when:
      - {preceded_by: a|one|some|any, followed_by: $phrase_end}
      - {preceded_by: a|one $lower_case|$verb_in_ed, followed_by: in|of|during}
      - {preceded_by: the|$nth, followed_by: before|after|following|preceding|prior|when|he|she|they}
      - preceded_by: $nth
        followed_by: of|in|.|,
      - followed_by:
          - of|in the|a|an|his|her|their|that|every|each $lower_case? year|week|month|term|season|decade|century
          - of his|her|their
          - ',? when he|she|I|they was|were $count|$tens|young|born|a_child|a_boy|a_girl'
          - ',? $several $units ago|earlier|later|before'
          - ',? $units|long ago'
          - ', $unread_year .|;|)'
    unless:
      - preceded_by: $digits
      - followed_by: [of|in the $digits, of|in the year $digits]
    examples:
      - She was born on a <Friday = XXXX-WXX-5>, wed on the <Monday = XXXX-WXX-1> after the fair and died one <June morning = XXXX-06>.
      - He left on <May 4 = XXXX-05-04> of his final year, and she on <June 2 = XXXX-06-02>, 19S7.
      - She was born on a <Friday in 1944 = 1944>, and wed at <Easter in 1966 = 1966-04-10>.
      - He left on <Friday of last week = 2010-03-12>, as he had in <June last year = 2009-06>.
      - <Last year, in February = 2009-02>, he left. She was born in <1951 on May 4 = 1951-05-04>.
      - Voss, hired in <2003 = 2003>, on <March 4 = 2010-03-04> resigned.
      - She said so in a <Monday = 2010-03-15> interview.

date_terms:
  counted_unit: {field: unit, words: {day: [day, night, morning, evening], month: month, quarter: quarter, year: year, decade: decade}}
  summer_or_winter: {field: season, words: {SU: summer, WI: winter, FA: autumn}}
  day_or_week: {field: unit, words: {day: [day, days], week: [week, weeks]}}
  unread_year: {regex: '\d{2,3}|[12][\dA-Za-z]{3,4}|M[MDCLXVI]{2,}'}

date_phrases:
  fragment:
    - <weekday>|<sure_month>|<unsure_month> $time_of_day?
    - <holiday>|<summer_or_winter>
    - <sure_month>|<unsure_month>|<short_month> <day>
    - <day> <sure_month>|<unsure_month>
  day_opening: [$holiday|$weekday|yesterday|tomorrow, $month $day, $day $month, $deictic $weekday]
  date_opening: [$month|$year|$season|fiscal, $deictic|$anaphoric, the $decade|$century|year|month|$season]
