# The relation held for at least part of the date. `now` is the date of the document or post.
lexicons:
  period_recent: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, yesterday, this, last, next]
  period_change: [$period_leaving, $period_parting]
