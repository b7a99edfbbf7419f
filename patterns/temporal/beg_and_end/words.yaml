# Both ends are stated. "From 1931 to 1938" is a beginning and an ending; "for October 1988" is the whole of one date.
lexicons:
  period_up_to: [to, "-", until, till, through, thru, up to, up until]
  period_award: [name, vote, choose, select, elect, appoint, designate]
