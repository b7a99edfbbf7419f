# What each temporal relation says about T1-T4, for a date that covers the days from `first` to `last`.
# The relation starts between T1 and T2, and ends between T3 and T4. A bound that is left out stays open.
temporal_relations:
  beginning: {T1: first, T2: last, T3: first}
  ending: {T2: [first, last], T3: first, T4: last}
  beg_and_end: {T1: first, T2: first, T3: last, T4: last}
  within: {T2: last, T3: first}
  throughout: {T2: first, T3: last}
  before_start: {T1: first, T3: first}
  after_end: {T2: last, T4: last}

# No relation outlasts one of these dates. The slots listed last until then, unless the text ends them sooner.
final_dates:
  per:date_of_death: [per:spouse]
  org:date_dissolved: []

lexicons:
  # A text with one of these words reports on its own day, so a bare title in it is held on that day.
  period_sign_of_news: [said, says, told, announced, spokesman, spokeswoman, i, my, we]
  # The words that lead up to a date, and those that join two into a range.
  period_before_date: [in, on, from, since, between, during, throughout, for, effective, as, of, beginning, starting,
    commencing, the, period, periods, about, approximately, then, also, later, again, previously, subsequently, most, recently,
    serving, reigning, prior, to, before, by, after, sometime]
  period_before_span: [since, from, between]
  period_between_dates: [to, "-", "--", until, till, through, thru, and, up, the, present]
  period_until: [until, till]
  # A title that is given with one of these is mostly today's, however old the date.
  period_life_event: [$period_marrying, join, become, serve, work, graduate, study, born, bear, found, start, begin, earn, receive,
    name, appoint, elect, hire, come, take, move, arrive, grow, win]
  # Whoever is quoted about an old event is quoted today.
  period_attribution: [according]

  # `kbpie validate` looks for these in a bound's justification, as they are written.
  period_marriage_sign: [$spouse, wives, husbands, spouses, marry, marries, married, marrying, marriage, marriages, remarried, wed,
    weds, wedded, wedding, bride, bridegroom, groom, knot, eloped, couple, divorce, divorced, divorcing, separated, annulled,
    widow, widower, widowed, mrs, consort]
  period_relation_sign: [$pronoun, there, here, who, joined, joins, joining, left, leaving, hired, fired, resigned, retired, quit,
    served, serves, serving, worked, works, working, lived, lives, living, moved, home, played, plays, signed, led, ran, headed,
    appointed, elected, named, member, company, firm]
  period_past_sign: [former, ex, onetime, erstwhile, then]
