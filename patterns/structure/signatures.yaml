# A name and an organisation with nothing else: a byline, or the foot of a message.
rules:
  - id: signed-with-organisation
    words: ^ [-] [-] [by] <who:PER! NAME /.+\s.+/> [[@ | / | - | \|] the? <org:ORG! NAME>] $
    when:
      - words: ( by <who> | <who> @ | <who> \| ) ...2 <org:ORG>
      - {words: <who> $, line_below: '^ the? <org:ORG! NAME !$function> [, <_:PLACE>] $', block: [paragraph, heading]}
    unless: [{under: $undecided_post}, {words: <org:ORG award|awards|prize>}]
    gives: per:employee_or_member_of(who, org)
    confidence: 0.8
    examples:
      - text: "Thank you all.\n\nMara Quist\nTarn Hospital"
        gives: per:employee_or_member_of(Mara Quist, Tarn Hospital)
      - text: "Thank you all.\n\nMara Quist @ Fenn Mills Inc."
        gives: per:employee_or_member_of(Mara Quist, Fenn Mills Inc.)
      - text: Mara Quist | Tarn Gazette
        gives: per:employee_or_member_of(Mara Quist, Tarn Gazette)
