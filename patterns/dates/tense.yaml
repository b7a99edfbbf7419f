# "Friday" and "Aug. 28" lie before or after the document date as the nearest of these cues in the sentence says.
# The finder looks leftwards first. Of cues that start at one word, the longest wins.
date_phrases:
  past_tense:
    - $verb_in_ed|$date_past_verbs
    - since
    - was|were|been $verb_in_ed
  future_tense:
    - will|shall|'ll|won't|would|tomorrow|upcoming|due|payable|effective|until|till
    - be $verb_in_ed|$date_past_verbs
    - $date_plans to|for|on?
    - is|are|set|going to
    - expires|expire|expiring|matures|maturing|begins|starts|opens|ends|ending|resumes
  present_tense:
    - is|are
  sentence_end:
    - $line_end
    - . $capitalised

lexicons:
  date_past_verbs: [was, were, had, did, said, told, born, began, became, came, went, took, gave, made, met, left, won,
    lost, held, found, fell, rose, saw, sent, spoke, wrote, sold, bought, paid, led, ran, shot, struck, broke, flew, fled,
    got, threw, brought, caught, drew, quit, sank, slain, taken, given, seen, agreed, freed, sued, withdrew, overthrew]
  date_plans: [scheduled, expected, planned, slated, plans, expects, intends, hopes, postponed, rescheduled]
