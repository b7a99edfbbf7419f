# The words around a date that the finder itself consults.
date_terms:
  place_in_capitals: {regex: '(?!BORN|DIED|DATED?)\p{Lu}{2,}'}

date_phrases:
  # "Friday" and "Aug. 28" lie before or after the document date as the nearest of these cues in the sentence says.
  # The finder looks leftwards first. Of cues that start at one word, the longest wins.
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
  sentence_end:
    - $line_end
    - $no_abbreviation ?|!|.

  # A date after these words moves the story.
  scene_opening:
    - $sentence_start $date_connectives? ,? in|on|by|during|throughout|at?
    - $sentence_start $date_connectives? ,? in|on|by|during the
  # A date after these is said in passing, unless it ends a heading's first date.
  passing_opening:
    - $date_determiners|'s|(|[|-|/|,|"
    - since|until|till|before|to|than|born|b.|between|circa|c.
    - born on|in
    - $capitalised of?
  heading_end:
    - $line_end
    - -|to $day? $month? $year|$short_year )? :|$line_end
  # A weekday or a month after these words is the news itself, whatever old dates stand near.
  report:
    - $date_reports late|early|here? on|in?
  # A weekday after these words is when it was said, and no part of the date after it.
  reported_weekday:
    - said|says|announced|reported|confirmed|warned|added on?

  # "LYON, France, May 4 (AFP) -": from here on, "today" is that day.
  dateline_opening:
    - $line_end $place_word $place_word? $place_word? $place_word? $place_word? $place_word? $place_word? ,|.|(|-
    - $upper_case , $capitalised? .? ,?
    - $line_end $place_word $place_word? $place_word? ( $place_word ) ,|-?
  dateline_end:
    - .? -|/PRNewswire
    - .? ( $place_word $place_word? $place_word? $place_word? )
    - ') -|:'
  # These need no dash, or no place. The first serves only a date that has no year.
  sure_dateline_opening: $line_end $place_in_capitals $place_in_capitals? ,|. $capitalised? .? ,?
  plain_dateline_end: .|:|$line_end
  line_start: $line_end
  agency: '( $place_word $place_word? $place_word? ) -|:'
  range_end:
    - "- -? $day|$month|$year|present|died|d."
    - ( aged|age

  # What joins a part to its whole: "Monday of last week", "Easter in 1916".
  sure_link: of
  weak_link: [',', ',? in|during|back_in']
  # The same where the whole comes first: "last week on Monday".
  part_link: [',? on|in|at']
  clause_end: .|,|;|)|$line_end|in|at|near
  possessive: "' s"

  sentence_start: [$line_end, '.|?|!|; "|)?', ']']
  place_word: $capitalised|$upper_case|,|.|-|'|/|de|of|upon
  # After these a date stands by itself. Before a noun it only describes that noun.
  phrase_end:
    - .|,|;|:|)|(|[|!|?|"|-|$line_end|$capitalised
    - $date_function_words|$date_prepositions|$date_determiners|$date_past_verbs|$verb_in_ed

lexicons:
  date_past_verbs: [was, were, had, did, said, told, born, began, became, came, went, took, gave, made, met, left, won,
    lost, held, found, fell, rose, saw, sent, spoke, wrote, sold, bought, paid, led, ran, shot, struck, broke, flew, fled,
    got, threw, brought, caught, drew, quit, sank, slain, taken, given, seen, agreed, freed, sued, withdrew, overthrew]
  date_plans: [scheduled, expected, planned, slated, supposed, plans, plan, planning, expects, intends, hopes, postponed,
    rescheduled, set, due]
  date_infinitives: [be, have, meet, visit, attend, appear, testify, speak, vote, hold, take, make, start, begin, open,
    close, end, leave, arrive, return, join, retire, resign, step, become, buy, sell, acquire, purchase, pay, admit,
    release, launch, announce, complete, resume, go, come, play, face, run]
  date_connectives: [but, and, then, also, later, finally, meanwhile, however, eventually, still, so, yet]
  date_reports: [said, says, announced, confirmed, reported, died, dies, dead, passed away]
  date_function_words: [and, but, or, when, while, where, as, so, that, because, though, although, if, at, with, near,
    without, under, he, she, it, they, we, I, you, there, is, are, has, have, will, would, aged]
