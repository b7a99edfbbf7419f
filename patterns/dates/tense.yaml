# "Friday" and "Aug. 28" lie before or after the document date as the nearest of these cues in the sentence says.
# The finder looks leftwards first. Of cues that start at one word, the longest wins.
date_phrases:
  surely_past:
    - was|were born|killed
    - died|dies|born|killed|passed_away|since|ended
  past_tense:
    - $verb_in_ed|$date_past_verbs
    - was|were|been|had been? $verb_in_ed|$date_past_verbs
    - could|would not be? $verb_in_ed?
    - couldn|wouldn ' t be? $verb_in_ed?
  future_tense:
    - will|shall|'ll|won't|would|tomorrow|upcoming|due|payable|as_soon_as|as_early_as
    - be $verb_in_ed|$date_past_verbs
    - $date_plans to|for $date_infinitives?
    - is|are|going to $date_infinitives?
    - is|are $date_plans
    - planning|expect|expects|scheduled|slated|planned
    - expires|expire|expiring|matures|maturing|begins|starts|opens|ends|ending|resumes
    - meet|meets|visits|arrives|leaves|travels|returns
    - takes effect|over|office|place
  no_tense:
    - is|are|until|till|through|effective|of_record|could|might|should|must
    - to $date_infinitives
  # A year after these words moves the story; elsewhere it may be said in passing.
  scene_opening:
    - $line_end|. in|by|during|throughout
    - $line_end
  sentence_end:
    - $line_end
    - $no_abbreviation ?|!|.

lexicons:
  date_past_verbs: [was, were, had, did, said, told, born, began, became, came, went, took, gave, made, met, left, won,
    lost, held, found, fell, rose, saw, sent, spoke, wrote, sold, bought, paid, led, ran, shot, struck, broke, flew, fled,
    got, threw, brought, caught, drew, quit, sank, slain, taken, given, seen, agreed, freed, sued, withdrew, overthrew]
  date_plans: [scheduled, expected, planned, slated, supposed, plans, plan, planning, expects, intends, hopes, postponed,
    rescheduled, set, due]
  date_infinitives: [be, have, meet, visit, attend, appear, testify, speak, vote, hold, take, make, start, begin, open,
    close, end, leave, arrive, return, join, retire, resign, step, become, buy, sell, acquire, purchase, pay, admit,
    release, launch, announce, complete, resume, go, come, play, face, run]
