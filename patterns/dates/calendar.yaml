# Days and months by name or number. Every example is dated Wednesday 17 March 2010, and marks all of its dates.
dates:
  - id: date-september-11
    words: [Sept|Sept.|September 11|11th, 9 / 11]
    when:
      - followed_by: attack|attacks|terror|terrorist|hijackers|hijackings|victims|commission
      - preceded_by: post|pre -
    sets: {year: 2001, month: 9, day: 11}
    examples:
      - Her son was killed in the <Sept. 11 = 2001-09-11> attacks.

  - id: date-start-of-range
    words: ["<modifier>? <month>", <month> <day>, <day> <month>]
    sets: {origin: next}
    when:
      followed_by:
        - $to $modifier? $day? $month $day? of|,? $year
        - $to $day ,? $year
        - ', $day? $month $day? ,? and|or $day? $month $day? of|,? $year'
        - ', and|or $day? $month $day? of|,? $year'
    examples:
      - She served from <March = 1941-03> to <May 1941 = 1941-05>.
      - She served from <3 November = 1940-11-03> to <9 May 1941 = 1941-05-09>.

  - id: date-year-after-place
    words: [$on_weekday? <month> <day>, "$on_weekday? <day> <month>", <holiday>]
    when:
      followed_by: [',? in|at|near $place_name ,? $place_name? ,? in <year> $phrase_end', ( <year> )]
    examples:
      - She was born on <May 6 = 1931-05-06> in Dayton, Ohio, in <1931 = 1931>.

  # With no year of its own, such a date is far more often an old one than this year's.
  - id: date-of-birth-without-year
    words: [<month> <day>, <day> <month>]
    sets: {origin: scene}
    when: {preceded_by: born on?}
    unless: {followed_by: [',? $digits', $date_measures]}
    examples:
      - The mayor was born on <June 9 = XXXX-06-09>, and her son was born <March 2 = 2010-03-02>.

  # Newspapers shorten the month, and leave out the year only near their own date.
  - id: date-news-style
    words: $on_weekday? <short_month> <day>
    sets: {origin: document}
    unless: {followed_by: $date_measures}
    examples:
      - Born in <1920 = 1920>, she taught from <1945 = 1945> to <1981 = 1981>. She died <Aug. 28 = 2009-08-28>.
      - The trial will start on <Aug. 28 = 2010-08-28>.

  - id: date-month-day
    words:
      - $on_weekday? <month> <day> $and_year?
      - $on_weekday? <month> the <nth_day>|<spelt_day> $and_year?
      - <month> <spelt_day> $and_year
      - <month> , <day> ,? <year>
      - <month> -|/ <day> -|/ <year>
    sets: {order: month-first}
    unless: {followed_by: $date_measures}
    examples:
      - She was born <March 5, 1916 = 1916-03-05>, and he on <JULY 4TH 1920 = 1920-07-04>.
      - It opened on <Tuesday, Feb. 9 = 2010-02-09>, and closes <april the first = 2010-04-01>.
      - The painter, born <May 2, 1920 = 1920-05-02>, died <March 9 = 2010-03-09> at her home.
      - The army landed in <November 1942 = 1942-11> and took the port on <January 23 = 1943-01-23>.
      - They march 20 miles to the coast.
      - There is no February 30, nor was there a February 29, 1900.

  - id: date-day-month
    words:
      - $on_weekday? <day> <month> $and_year?
      - $on_weekday? the? <nth_day>|<spelt_day> day? of <month> $and_year?
      - $on_weekday? the <nth_day> <month> $and_year?
      - <day> <month> <three_digit_year>
      - the? <nth_day>|<spelt_day> of <month> <three_digit_year>
      - <day> -|/|. <month> -|/? <year>
    sets: {order: day-first}
    unless: {followed_by: $date_verbs_after_may}
    examples:
      - Ida Voss (<12 May 1901 = 1901-05-12> – <3 June 1970 = 1970-06-03>) was a chemist.
      - It was signed on <the fourth of July, 1776 = 1776-07-04>.
      - Those under 18 may not vote.

  - id: date-day-month-short-year
    words: <day> - <month> - <short_year>
    examples:
      - It was filed <05-Jan-99 = 1999-01-05>.

  - id: date-month-year
    words:
      - <modifier>? <month> $and_year
      - <month> -|/ <year>
      - <two_digit_month> /|. <year>
    unless: {followed_by: $date_measures}
    examples:
      - He has led it since <Aug. 2005 = 2005-08>, or <late May of 2006 = 2006-05>, or <03/2007 = 2007-03>.

  - id: date-year-first
    words:
      - <year> - <month_number> - <day>|<day_and_hour>
      - <year> / <month_number> / <day>
      - <year> . <month_number> . <day>
      - <year> - <month> - <day>
    examples:
      - Posted <2008-11-04 = 2008-11-04>, edited <2009/1/2 = 2009-01-02> and <2009-06-07T10 = 2009-06-07>:15.

  - id: date-year-month-day
    words: <year> <month> <day>
    unless: {followed_by: ',? $year'}
    examples:
      - <1957 Oct. 4 = 1957-10-04> -- The first launch.

  - id: date-compact
    words: <compact_day>|<compact_year_first>|<compact_month>|<compact_quarter>|<compact_half>|<compact_fiscal_year>
    examples:
      - Shipped <17MAR2009 = 2009-03-17> and <3Feb09 = 2009-02-03>, billed <Nov2008 = 2008-11> and <2008M12 = 2008-12>.
      - Logged <2009JUN30 = 2009-06-30>, in <FY09 = 2009>.
      - Up in <2007Q2 = 2007-Q2>, <3Q08 = 2008-Q3>, <Q1FY2009 = 2009-Q1> and <1H2009 = 2009-H1>.

  - id: date-eight-digits
    words: <eight_digits>
    when: {preceded_by: 'on|dated|date|since|until|born|died|as_of :?'}
    examples:
      - It was filed on <20090704 = 2009-07-04>, as item 20090705.

  # Before 2012 the same form may be a range of years, such as 2005-06.
  - id: date-year-and-month
    words: <year_after_2011> - <two_digit_month>
    unless: {followed_by: '- $digits'}
    examples:
      - The report for <2013-04 = 2013-04> covers <2005 = 2005>-<06 = 2006>.

  # 01/02/2010 is read in US order, unless the document shows the other. Disable this rule to read it day first.
  - id: date-numeric-month-first
    words:
      - <month_number> /|- <day> /|- <year>|<short_year>
      - <month_number> . <day_over_12> . <year>
    sets: {order: month-first}
    unless: [{preceded_by: $digits /|-|.}, {followed_by: /|- $digits}]
    examples:
      - Filed <1/2/2010 = 2010-01-02> and <11-12-98 = 1998-11-12>.
      - Filed <04.25.2009 = 2009-04-25> and <05.01.2009 = 2009-05-01>.

  - id: date-numeric
    words:
      - <day> /|- <month_number> /|- <year>|<short_year>
      - <day> . <month_number> . <year>
    sets: {order: day-first}
    unless: [{preceded_by: $digits /|-|.}, {followed_by: /|- $digits}]
    examples:
      - Filed <20/4/2009 = 2009-04-20>, <1/2/2010 = 2010-02-01> and <12.05.1901 = 1901-05-12>.
      - The draw was 3-11-24-35-41, on version 2.6.32.

  # What is left to read month first when date-numeric-month-first is disabled.
  - id: date-numeric-late-day
    words:
      - <month_number> /|- <day_over_12> /|- <year>|<short_year>
      - <month_number> . <day_over_12> . <year>
    unless: [{preceded_by: $digits /|-|.}, {followed_by: /|- $digits}]
    examples:
      - Filed <12/25/2009 = 2009-12-25>.

  - id: date-numeric-day-first-without-year
    words: <day_over_12> / <month_number>
    sets: {order: day-first}
    when: {preceded_by: on|since|until}
    unless: {followed_by: [of, $date_measures, $lower_case $plural]}
    examples:
      - It shipped on <26/2 = 2010-02-26> and came on <1/3 = 2010-03-01>.

  - id: date-numeric-without-year
    words: <month_number> / <day>
    sets: {order: month-first}
    when: {preceded_by: on|since|until}
    unless: {followed_by: [of, $date_measures]}
    examples:
      - It shipped on <2/26 = 2010-02-26>, and 1/2 of it arrived.

  - id: date-first-day-of-range
    words: the? <day>
    when:
      followed_by: $to the? $day of? <month> $and_year?
    unless: {preceded_by: $date_labels}
    examples:
      - They met between <5 = 1950-06-05> and <7 June 1950 = 1950-06-07>.

  - id: date-last-day-of-range
    words: <day> $and_year?
    sets: {origin: story}
    when: {preceded_by: <month> $day $to}
    unless: {followed_by: [$date_measures, $month, $plural]}
    examples:
      - The fair ran <June 5 = 1950-06-05>-<7, 1950 = 1950-06-07>.

  - id: date-day
    words: the <nth_day>
    when: {preceded_by: on|by|until|since|morning_of|evening_of|night_of, followed_by: ['.|,|;|)', $line_end, the|he|she|they|and|at|when|with]}
    examples:
      - They landed on <6 June 1944 = 1944-06-06> and took the town on <the 9th = 1944-06-09>.
      - She lives on the 9th floor.

  - id: date-weekday-and-day
    words: $weekday ,? the <nth_day>
    when: {followed_by: '.|,|;|)|$line_end|at|in|and'}
    examples:
      - She left on <Monday the 15th = 2010-03-15>.

  - id: date-month
    words: ["<modifier>? <sure_month>", <modifier> <month>]
    unless: {preceded_by: each|every}
    examples:
      - Sales fell in <January = 2010-01>, and will recover by <mid-May = 2010-05>.
      - They gather every July.

  - id: date-month-after-preposition
    words: <month>
    when: {preceded_by: in|since|until|till|during|throughout}
    examples:
      - It closed in <may = 2009-05>.
      - Prices may rise, and May said that they may fall.

  - id: date-month-in-list
    words: <unsure_month>
    when: [{preceded_by: '$month $day? $to|,'}, {followed_by: '$to|, $month'}]
    examples:
      - It was shut in <January = 2010-01> and <March = 2010-03>.

  - id: date-month-or-name
    words: <unsure_month>
    when:
      - preceded_by: [$date_prepositions, $digits]
      - {preceded_by: $date_determiners, followed_by: $lower_case}
    unless: {followed_by: [$capitalised, on|of|for|to $capitalised, $date_verbs_after_may]}
    examples:
      - He left after the <January = 2010-01> and <February = 2010-02> votes, as the <August = 2009-08> deal had said.
      - It was sung by June Carter at the March on Washington.
      - They plan to march on the capital.

  - id: date-holiday
    words: <holiday> $and_year?
    unless: [{preceded_by: each|every}, {followed_by: $date_holiday_things}]
    examples:
      - He was born on <New Year's Day 1985 = 1985-01-01>.
      - They married on <Thanksgiving = 2009-11-26> and will part at <Easter = 2010-04-04>.
      - She sold Christmas trees.

date_terms:
  month_name: {field: month, words: {1: Jan, 2: Feb, 3: Mar, 4: Apr, 5: May, 6: Jun, 7: Jul, 8: Aug, 9: Sep, 10: Oct, 11: Nov, 12: Dec}}
  compact_day:
    regex: '(?i)(?P<day>[0-3]?\d)(?P<month_name>jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}((?P<year>[12]\d{3})|(?P<short_year>\d\d))'
  compact_year_first:
    regex: '(?i)(?P<year>(19|20)\d\d)(?P<month_name>jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?P<day>[0-3]\d)?'
  compact_fiscal_year: {field: short_year, regex: 'FY\d\d'}
  compact_month:
    regex: '(?i)(?P<month_name>jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(t|il|e|y|ch|ust|r?uary|[a-z]{0,3}ber)?(?P<year>(19|20)\d\d)|(?P<year>(19|20)\d\d)M(?P<month_number>0?[1-9]|1[0-2])'
  compact_quarter:
    regex: '(FY)?(?P<year>(19|20)\d\d)[Qq](?P<quarter>[1-4])|((?P<quarter>[1-4])Q(FY)?|Q(?P<quarter>[1-4])(FY|(?=\d{4})))((?P<year>(19|20)\d\d)|(?P<short_year>\d\d))'
  compact_half:
    regex: '(?P<year>(19|20)\d\d)H(?P<half>[12])|((?P<half>[12])H|H(?P<half>[12])FY)((?P<year>(19|20)\d\d)|(?P<short_year>\d\d))'
  eight_digits:
    regex: '(?P<year>(19|20)\d\d)(?P<month_number>0[1-9]|1[0-2])(?P<day>[0-3]\d)(T\d+Z?)?'

date_phrases:
  place_name: $capitalised .? $capitalised? $capitalised?

lexicons:
  date_holiday_things: [tree, trees, card, cards, carol, carols, song, songs, album, film, films, special, play, lights, gift,
    gifts, present, presents, egg, eggs, costume, costumes]
  # After these, "may" is a verb.
  date_verbs_after_may: [be, have, not, also, well, still, never, seem, need, want, get, apply]
