# The words that dates are made of. A pattern reads a term's value with <month>, or only matches it with $month.
date_terms:
  year: {field: year, regex: '1\d{3}|2[01]\d\d'}
  spelt_century:
    field: year
    words: {1500: fifteen, 1600: sixteen, 1700: seventeen, 1800: eighteen, 1900: nineteen, 2000: twenty}
  spelt_hundreds:
    field: year
    words:
      1500: fifteen hundred
      1600: sixteen hundred
      1700: [seventeen hundred, one thousand seven hundred]
      1800: [eighteen hundred, one thousand eight hundred]
      1900: [nineteen hundred, one thousand nine hundred]
  spelt_digit: {field: count, words: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}}
  spelt_teen:
    field: count
    words: {10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen,
      18: eighteen, 19: nineteen}
  spelt_millennium: {field: year, words: {2000: two thousand}}
  year_after_2011: {field: year, regex: '20(1[2-9]|[2-9]\d)'}
  fiscal_year: {field: year, regex: 'FY(19|20)\d\d'}
  unlikely_year: {regex: '1[0-8]\d\d|20[4-9]\d|21\d\d'}
  early_year: {field: year, regex: '[1-9]\d{0,3}'}
  last_digit_of_year: {field: short_year, regex: '\d'}
  short_year: {field: short_year, regex: '\d\d'}
  day: {field: day, regex: '(?i)(0?[1-9]|[12]\d|3[01])(st|nd|rd|th|d)?'}
  day_over_12: {field: day, regex: '1[3-9]|2\d|3[01]'}
  month_number: {field: month, regex: '0?[1-9]|1[0-2]'}
  two_digit_month: {field: month, regex: '0[1-9]|1[0-2]'}
  day_and_hour: {field: day, regex: '([0-2]\d|3[01])T\d\d'}
  three_digit_year: {field: year, regex: '[1-9]\d\d'}
  round_number: {regex: '\d\d00|1\d50'}
  likely_count: {regex: '1[0-8][05]0|1[0-3]\d\d|2(1\d|0[5-9])\d'}
  digits: {regex: '\d.*'}
  capitalised: {regex: '\p{Lu}\p{Ll}\p{L}*'}
  upper_case: {regex: '\p{Lu}+'}
  acronym: {regex: '[A-Z]{1,4}'}
  long_number: {regex: '\d{5,}|0\d{2,}'}
  verb_in_ed: {regex: '[a-z]{2,}[a-df-z]ed'}
  plural: {regex: '[a-z]{2,}[a-hj-rtv-z]s'}
  people: {regex: '(?!\w*quarters|orders|numbers)[a-z]{2,}(ers|ors|ists|ians|ants|ees|men|[dg]ents)'}
  no_abbreviation: {regex: '(?!Sept|Prof|Corp)\w{4,}|[a-z]{2,}|\d+|\W|May'}
  line_end: {regex: '\n'}
  era: {field: era, words: {BC: [BC, BCE, B.C., B.C.E.], AD: [AD, CE, A.D., C.E.]}}

  month:
    field: month
    words:
      1: [January, Jan, Jan.]
      2: [February, Feb, Feb., Febuary]
      3: [March, Mar, Mar.]
      4: [April, Apr, Apr.]
      5: May
      6: [June, Jun, Jun.]
      7: [July, Jul, Jul.]
      8: [August, Aug, Aug.]
      9: [September, Sept, Sept., Sep, Sep.]
      10: [October, Oct, Oct.]
      11: [November, Nov, Nov.]
      12: [December, Dec, Dec.]
  short_month:
    field: month
    words: {1: Jan., 2: Feb., 3: Mar., 4: Apr., 8: Aug., 9: [Sept., Sep.], 10: Oct., 11: Nov., 12: Dec.}
  # These are months wherever they stand. The others may be names or verbs.
  sure_month:
    field: month
    words: {1: January, 2: February, 7: July, 9: September, 10: October, 11: November, 12: December}
  unsure_month:
    field: month
    case: capitalised
    words: {3: March, 4: April, 5: May, 6: June, 8: August}
  lower_case: {regex: '[a-z]+'}

  weekday:
    field: weekday
    words: {1: Monday, 2: Tuesday, 3: Wednesday, 4: Thursday, 5: Friday, 6: Saturday, 7: Sunday}
  short_weekday:
    field: weekday
    words: {1: Mon, 2: [Tue, Tues], 3: [Wed, Weds], 4: [Thu, Thur, Thurs], 5: Fri, 6: Sat, 7: Sun}
  season: {field: season, words: {SP: spring, SU: summer, FA: [autumn, fall], WI: winter}}
  quarter:
    field: quarter
    words: {1: [first, 1st], 2: [second, 2nd], 3: [third, 3rd], 4: [fourth, 4th, final]}
  quarter_code: {field: quarter, regex: 'Q[1-4]|[1-4]Q'}
  half_code: {field: half, regex: 'H[12]|[12]H'}
  half: {field: half, words: {1: [first, 1st], 2: [second, 2nd, latter]}}

  decade: {field: decade, regex: '(1\d|20)\d0[sS]'}
  short_decade:
    field: decade
    regex: '[2-9]0[sS]'
    words: {20: twenties, 30: thirties, 40: forties, 50: fifties, 60: sixties, 70: seventies, 80: eighties, 90: nineties}
  hundreds: {field: century, words: {13: 1200s, 14: 1300s, 15: 1400s, 16: 1500s, 17: 1600s, 18: 1700s, 19: 1800s,
    20: [1900s, "1900's"]}}
  decade_year: {field: decade, regex: '(1\d|20)\d0'}

  nth_day:
    field: day
    regex: '(?i)([1-9]|[12]\d|3[01])(st|nd|rd|th)'
  spelt_day:
    field: day
    words: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth,
      10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth,
      17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 21: twenty-first, 22: twenty-second,
      23: twenty-third, 24: twenty-fourth, 25: twenty-fifth, 26: twenty-sixth, 27: twenty-seventh,
      28: twenty-eighth, 29: twenty-ninth, 30: thirtieth, 31: thirty-first}
  century:
    field: century
    regex: '(?i)([1-9]|1\d|2[0-2])(st|nd|rd|th)'
    words: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth,
      10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth,
      17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 21: twenty-first}

  nth:
    field: nth
    regex: '(?i)([1-9]|[12]\d|3[01])(st|nd|rd|th)'
    words: {1: [first, opening], 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth,
      10: tenth, 11: eleventh, 12: twelfth, -1: [last, final, closing, very last]}

  # "11-22 4" is the first Thursday (4) from 22 November on. Movable civil holidays are those of the US.
  holiday:
    field: holiday
    words:
      01-01: [New Year's Day, New Years Day]
      01-15 1: [Martin Luther King Day, Martin Luther King Jr. Day]
      02-14: [Valentine's Day, Valentines Day, St. Valentine's Day]
      02-15 1: [Presidents Day, Presidents' Day, President's Day]
      03-17: [St. Patrick's Day, St Patrick's Day, Saint Patrick's Day]
      04-01: [April Fool's Day, April Fools' Day, April Fools Day]
      05-01: May Day
      05-08 7: Mother's Day
      05-25 1: Memorial Day
      06-15 7: Father's Day
      07-14: Bastille Day
      09-01 1: Labor Day
      10-08 1: Columbus Day
      10-31: Halloween
      11-02 2: Election Day
      11-11: [Veterans Day, Veterans' Day, Armistice Day, Remembrance Day]
      11-22 4: [Thanksgiving, Thanksgiving Day]
      12-24: Christmas Eve
      12-25: [Christmas, Christmas Day, Xmas]
      12-26: Boxing Day
      12-31: [New Year's Eve, New Years Eve]
      easter-47: [Shrove Tuesday, Mardi Gras Day]
      easter-46: Ash Wednesday
      easter-7: Palm Sunday
      easter-3: [Maundy Thursday, Holy Thursday]
      easter-2: Good Friday
      easter-1: Holy Saturday
      easter: [Easter, Easter Sunday, Easter Day]
      easter+1: Easter Monday
      easter+2: Easter Tuesday
      easter+39: [Ascension Day, Ascension Thursday]
      easter+49: [Whit Sunday, Whitsunday, Pentecost Sunday]
      easter+50: [Whit Monday, Pentecost Monday]
      easter+56: Trinity Sunday

  count:
    field: count
    regex: '\d{1,3}(\.\d+)?|\d,\d{3}'
    words: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
      11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen,
      18: eighteen, 19: nineteen}
  tens:
    field: count
    words: {20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  article:
    field: count
    words:
      1: [a, an]
      2: [a couple of, a couple]
      0.5: [half a, half an, a half, half]
      0.25: [a quarter of a, a quarter, quarter]
  and_a_half: {field: count, words: {0.5: [and a half, -and-a-half, 1/2, ½]}}
  several: {field: count, words: {X: [several, a few, few, many, some, a number of]}}
  times: {field: times, words: {12: dozen, 100: hundred, 1000: thousand}}
  fortnight: {field: times, words: {14: [fortnight, fortnights]}}

  unit:
    field: unit
    words: {minute: minute, hour: hour, day: day, week: week, month: month, year: [year, yr], decade: decade, century: century}
  units:
    field: unit
    words: {second: seconds, minute: minutes, hour: hours, day: days, week: weeks, month: months, quarter: quarters,
      year: [years, yrs], decade: decades, century: centuries}
  calendar_unit:
    field: unit
    words: {week: week, weekend: weekend, month: month, quarter: [quarter, fiscal quarter],
      year: [year, fiscal year, financial year, calendar year], decade: decade, century: century}

  # Seen from the day of writing, and from the last date in the story.
  deictic: {field: direction, words: {-1: [last, this past], 0: [this, the current], 1: [next, this coming, the coming]}}
  last_or_next: {field: direction, words: {-1: last, 1: next}}
  anaphoric:
    field: direction
    words:
      -1: [the previous, the preceding, the prior]
      0: [that, the same, that same]
      1: [the next, the following, the subsequent, the ensuing, the very next]
  later: {field: direction, words: {-1: [earlier, previously, prior], 1: [later, afterwards, afterward, thereafter]}}
  before_or_after: {field: direction, words: {-1: before, 1: after}}

  modifier:
    field: modifier
    words:
      start: [early, early in, earlier, earlier in, the beginning of, the start of, the early part of]
      mid: [mid, mid-, the middle of]
      end: [late, late in, later, later in, the end of, end of, end-, the close of, the latter part of]
  about: {field: modifier, words: {approx: [about, around, roughly, approximately, some, nearly, almost, more than, less than, at least,
    over, just over, just under, close to]}}

date_phrases:
  number:
    - <count>|<tens> <and_a_half>?
    - <tens> -? <count>
    - <count>|<article> <times>
  amount:
    - $number -? <unit>|<units>
    - <article> -? <unit>|<units> <and_a_half>?
    - <article>|$number <fortnight>
  vague_amount: <several> <units>
  on_weekday: [<weekday>, '<weekday> ,', '<short_weekday> .|,?']
  time_of_day: morning|afternoon|evening|night
  and_year:
    - of|,? <year>
    - ',? in|of the year of_our_Lord? <year>|$spelt_year'
    - of|,? <early_year> <era>
    - of|,? ' <short_year>
    - of|,? $spelt_year|<spelt_hundreds>|<spelt_millennium>
  spelt_year:
    - <spelt_century> -? $spelt_tens
    - <spelt_century> -? oh|o -? <spelt_digit>
    - <spelt_hundreds>|<spelt_millennium> and? <spelt_digit>|$spelt_tens
  spelt_tens: [<spelt_teen>, <tens>, '<tens> -? <spelt_digit>']
  to: -|--|to|and|or|through|until|till|/|&

lexicons:
  date_prepositions: [in, on, since, until, till, by, from, during, through, throughout, before, after, between,
    around, circa, c., ca., of, for, to, as of, into]
  date_determiners: [the, a, an, its, his, her, their, our, my, your, whose]
