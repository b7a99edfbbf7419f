# The relation had already ended at the date.
lexicons:
  period_former: [former, ex, onetime, one-time, retired, erstwhile, ousted, deposed, formerly, previously,
    previous]
  period_wanting: [call, demand, seek, urge, want, push, press, pressure, ask, petition, campaign, clamour, clamor]
  # Verbs of being in a post, a marriage or a home, as against entering or leaving it.
  period_holding: [be, serve, work, employ, hold, lead, run, head, chair, direct, manage, coach, teach, live, reside, play, sit,
    act, practice, practise, spend, remain, stay, rule, reign, govern, command, edit, represent, belong, preside, oversee, grow]
  period_death: [death, slaying, killing, murder, assassination, execution, suicide]
