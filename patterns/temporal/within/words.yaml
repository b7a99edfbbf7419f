# The relation held for at least part of the date. `now` is the date of the document or post.
lexicons:
  period_recent: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, yesterday, this, last, next]
  # A title that is given with one of these is mostly today's, however old the date.
  period_life_event: [$period_marrying, join, become, serve, work, graduate, study, born, bear, found, start, begin, earn, receive,
    name, appoint, elect, hire, come, take, move, arrive, grow, win]
  # Whoever is quoted about an old event is quoted today.
  period_attribution: [according]
  period_change: [$period_leaving, $period_parting]
