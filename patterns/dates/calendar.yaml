# Dates that name their place in the calendar. Every example is dated Wednesday 17 March 2010.
dates:
  - id: date-month-day
    words: $on_weekday? <month> the? <day> $and_year?
    unless: {followed_by: $date_measures}
  - id: date-day-month
    words:
      - $on_weekday? <day> of|-? <month> $and_year?
      - $on_weekday? the <nth_day>|<spelt_day> of <month> $and_year?
      - <day> - <month> - <year>
  - id: date-month-year
    words: <modifier>? <month> $and_year
  - id: date-iso
    words: <year> -|/|. <month_number> -|/|. <day>
  - id: date-us-numeric
    words: <month_number> /|-|. <day> /|-|. <year>
  - id: date-year
    words: <modifier>? <year>
    unless:
      - preceded_by: $date_labels
      - followed_by: $date_measures
  - id: date-month
    words: <modifier>? <sure_month>
  - id: date-month-in-context
    words: <month>
    when: {preceded_by: $date_prepositions}
  - id: date-weekday
    words: <weekday> $time_of_day?
    sets: {origin: document}
  - id: date-named
    words: <deictic> <weekday>|<month>|<season>
    sets: {origin: document}
  - id: date-unit
    words: <deictic> <calendar_unit>
    means: offset
    sets: {origin: document}
  - id: date-ago
    words: $amount ago
    means: offset
    sets: {origin: document, direction: -1}
  - id: date-duration
    words: $amount
    means: duration
    unless: {followed_by: '-? old'}
