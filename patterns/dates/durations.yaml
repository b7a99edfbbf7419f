# Lengths of time. An age is not one.
dates:
  - id: duration
    words: <about>? $amount|$vague_amount
    means: duration
    unless:
      - preceded_by: [aged|age|age_of|every|once|twice|times|per, '$|£|€|#|No.']
    examples:
      - She chaired it for <seven years = P7Y>, then for <nearly a decade = P1DE>.
      - His <22-year = P22Y> reign followed <two and a half months = P2.5M> of war and <several days = PXD> of talks.
      - He was aged 54 years.

  - id: duration-bare
    words: <units>
    means: duration
    sets: {count: X}
    when: {preceded_by: for}
    examples:
      - They argued for <years = PXY>, then made peace in <a fortnight = P14D>.

  - id: duration-rate
    words: $digits|million|billion|times|hours|days|dollars|percent|% a|an $unit
    means: nothing
    unless: {followed_by: "-? ago|earlier|later|before|after"}
    examples:
      - It earns 3 million a year.

  - id: duration-recent
    words: [the past|last|next|first|previous|following $amount|$vague_amount, the past|last <calendar_unit>]
    means: duration
    unless: {followed_by: of}
    examples:
      - He has run it for <the past three years = P3Y>.

  - id: duration-age
    words: $amount -? old|olds|of_age|young
    means: nothing
    examples:
      - The 54-year-old, whose son is twenty-one years old, spoke.

  - id: duration-anniversary
    words: <ordinal_count> wedding? anniversary
    means: duration
    sets: {unit: year}
    when: {preceded_by: their|our}
    examples:
      - They marked their <30th wedding anniversary = P30Y>.

date_terms:
  ordinal_count: {field: count, regex: '\d\d?(st|nd|rd|th)'}
