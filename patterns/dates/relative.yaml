# Dates counted from the document date (origin: document) or from the last date in the story (origin: story).
dates:
  - id: date-weekday
    words: <weekday> $time_of_day?
    sets: {origin: document}
    unless:
      - preceded_by: each|every|Ruby|Super|Black|Bloody|Cyber|Fat|Giving|Mothering|Low|Holy
    examples:
      - The poet died <Monday = 2010-03-15>, his son said <WEDNESDAY = 2010-03-17>.
      - The funeral will be held <Saturday morning = 2010-03-20>.
      - She swims every Sunday.

  - id: date-today
    words: [today, tonight, to - day|night, this $time_of_day]
    means: offset
    sets: {origin: document, unit: day, direction: 0}
    unless:
      - preceded_by: [USA, day|up -]
      - {preceded_by: $capitalised, followed_by: reported|show|newspaper}
      - followed_by: $present_age
    examples:
      - He resigned <today = 2010-03-17>, USA Today reported.

  - id: date-yesterday
    words: ["yesterday $time_of_day?", last night]
    means: offset
    sets: {origin: document, unit: day, direction: -1}
    examples:
      - It was agreed <yesterday = 2010-03-16>, late <last night = 2010-03-16>.

  - id: date-tomorrow
    words: tomorrow|to-morrow $time_of_day?
    means: offset
    sets: {origin: document, unit: day, direction: 1}
    unless: {preceded_by: [no, $plural of]}
    examples:
      - We leave <tomorrow = 2010-03-18>.

  - id: date-last-named
    words:
      - <modifier>? <deictic> <weekday>|<sure_month>|<unsure_month>|<season>|<holiday> $time_of_day?
      - <last_or_next> <month>
      - <deictic> <month> <day>
    sets: {origin: document}
    unless: [{preceded_by: the|his|her|its|their}, {followed_by: $date_verbs_after_may}]
    examples:
      - He quit <last October = 2009-10>, spoke <last Friday = 2010-03-12> and returns <next spring = 2011-SP>.
      - This may be so.

  - id: date-named-last
    words: [<weekday> $time_of_day? <last_or_next>, <month> <day>? <last_or_next>, <day> <month> <last_or_next>]
    sets: {origin: document}
    when: {preceded_by: on|in|since|until, followed_by: ['.|,|;|)|$line_end|$capitalised', he|she|they|at|and|in|the]}
    examples:
      - He sailed on <Thursday last = 2010-03-11>, and is due on <April 2 next = 2010-04-02>.

  - id: date-named-in-story
    words: <modifier>? <anaphoric> <weekday>|<sure_month>|<unsure_month>|<season>|<holiday>
    sets: {origin: story}
    unless: {followed_by: [$date_verbs_after_may, $digits]}
    examples:
      - In <1961 = 1961> she moved to Oslo, and <that May = 1961-05> she married.
      - He fell ill in <October 1920 = 1920-10> and died <the following March = 1921-03>.

  - id: date-last-unit
    words: <modifier>? <deictic> <calendar_unit>
    means: offset
    sets: {origin: document}
    unless: {preceded_by: the|his|her|its|their|my|our|your}
    examples:
      - It rose <last year = 2009>, fell <earlier this month = 2010-03> and reopens <next week = 2010-W12>.
      - It was his last year in office.

  - id: date-unit-in-story
    words: <modifier>? <anaphoric> <calendar_unit>|$day_word
    means: offset
    sets: {origin: story, unit: day}
    unless: {preceded_by: over|within|for}
    examples:
      - She graduated in <1984 = 1984> and married <the next year = 1985>.
      - He arrived on <2 May 1990 = 1990-05-02> and left <the following morning = 1990-05-03>.

  - id: date-part-of-last-year
    words: <deictic> year ' s $part_of_year
    sets: {origin: document, unit: year}
    examples:
      - It beat <last year's third quarter = 2009-Q3>.

  - id: date-end-of-unit
    words: [<modifier> the <calendar_unit>|<unit>, <calendar_unit> <end>]
    means: offset
    unless: {followed_by: [of, $digits]}
    examples:
      - It will close by <the end of the year = 2010>, if not by <month's end = 2010-03>.

  - id: date-current-year
    words: the full? year
    means: offset
    when: {preceded_by: for|of|in|during|throughout|through}
    unless: [{followed_by: $digits|ended|ending|to|award|-|before|after}, {preceded_by: $capitalised|player|time of}]
    sets: {unit: year}
    examples:
      - Sales rose in the first weeks of <the year = 2010>.
      - She was named Teacher of the Year.

  - id: date-current-month
    words: the month
    means: offset
    when: {preceded_by: for|of|in|during|throughout}
    unless: [{followed_by: of|ended|ending|-|before|after}, {preceded_by: $capitalised|player|time of}]
    sets: {origin: story, unit: month}
    examples:
      - Prices rose in <January = 2010-01>, and sales for <the month = 2010-01> fell.

  - id: date-year-ago
    words: the? year - ago|earlier
    means: offset
    sets: {origin: document, unit: year, direction: -1}
    unless: {followed_by: [period, $amount]}
    examples:
      - It beat <year-earlier = 2009> sales.

  - id: date-year-on-year
    words: a year earlier
    means: offset
    sets: {origin: document, unit: year, direction: -1}
    when: {preceded_by: ['$digits $date_measures|pence|units? ,?', 'a share ,?', from|with|than|over]}
    examples:
      - Orders, weak since <2001 = 2001>, rose to 40 million from 30 million <a year earlier = 2009>.

  # Results are reported for the quarter that has just ended.
  - id: date-latest-quarter
    words: the latest|most_recent|just-ended quarter
    means: offset
    sets: {origin: document, unit: quarter, direction: -1}
    examples:
      - Sales rose in <the latest quarter = 2009-Q4>.

  - id: date-year-ago-quarter
    words: the? year - ago|earlier $quarter? -? quarter
    means: offset
    sets: {origin: document, unit: quarter, direction: -1, times: 5}
    examples:
      - It lost money in <the year-ago quarter = 2008-Q4>.

  - id: date-weekend
    words: the weekend
    means: offset
    when: {preceded_by: over|at|during}
    sets: {origin: document, unit: weekend, direction: -1}
    examples:
      - He died over <the weekend = 2010-W10-WE>.

  - id: date-ago
    words: <about>? $amount|$vague_amount ago
    means: offset
    sets: {origin: document, direction: -1}
    examples:
      - He left <two years ago = 2008>, wrote <six months ago = 2009-09> and rang <a week ago = 2010-W10>.
      - That was <many years ago = PAST_REF>.

  - id: date-from-now
    words: <about>? $amount from now|today
    means: offset
    sets: {origin: document, direction: 1}
    examples:
      - It ends <ten years from now = 2020>.

  - id: date-ago-today
    words: $amount ago <to_the_day>
    means: offset
    sets: {origin: document, direction: -1}
    examples:
      - She died <two years ago today = 2008-03-17>.

  - id: date-later
    words: <about>? $amount|$vague_amount <later>
    means: offset
    sets: {origin: story}
    unless: {followed_by: than|to}
    examples:
      - He joined in <1990 = 1990> and left <three years later = 1993>.

  - id: date-before-or-after
    words: ["<about>? $amount <before_or_after>", the <unit> <before_or_after>]
    means: offset
    sets: {origin: story}
    when: {followed_by: '.|,|;|)'}
    examples:
      - He won in <1990 = 1990>, having lost <the year before = 1989>.
      - He won <two years = P2Y> after the crash.

  - id: date-present
    words: [now, right now, currently, nowadays, at present, presently, these days, the present day]
    sets: {value: PRESENT_REF}
    examples:
      - She <now = PRESENT_REF> lives in Lyon.

  - id: date-present-age
    words: today
    sets: {value: PRESENT_REF}
    when: {followed_by: $present_age}
    examples:
      - That is a fortune in <today = PRESENT_REF>'s dollars.

  - id: date-past
    words: [recently, lately, the past, long ago, $units ago, recent $units]
    sets: {value: PAST_REF}
    examples:
      - She <recently = PAST_REF> moved.

  - id: date-future
    words: the near|foreseeable? future
    sets: {value: FUTURE_REF}
    when: {preceded_by: in|for|into}
    unless: {followed_by: of}
    examples:
      - It may happen in <the near future = FUTURE_REF>.

date_terms:
  end: {field: modifier, words: {end: [-end, "'s end", end]}}
  to_the_day: {field: grain, words: {day: [today, tonight, to the day], month: this month, week: this week}}

date_phrases:
  present_age: "' s world|society|economy|dollars|standards|youth|generation|climate|environment"
  day_word: day|$time_of_day
  part_of_year:
    - <modifier>? <month>
    - <month> <day>
    - <day> <month>
    - the? <season>
    - the? <quarter> -? quarter
    - the <half> half
