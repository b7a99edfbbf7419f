# The relation held for all of the date. A duration is the time up to the date of the document.
period_rules:
  - id: period-throughout
    words:
      - throughout <when:DATE>
      - for|during|through all|the_whole of? <when:DATE>
    when:
      - preceded_by: <what> ...4 <_:NAME>?
      - graph: <what> -throughout-> <when>
      - graph: <verb> -throughout-> <when>
    gives: throughout(when)
    confidence: 0.88
    examples:
      - text: Ann Lee lived in Denver for all of 1999.
        gives: per:cities_of_residence(Ann Lee, Denver, throughout=1999-XX-XX)

  - id: period-has-been-for
    graph:
      - <verb> -for-> <length:DURATION>
      - <what> -for-> <length:DURATION>
    tense: [perfect, present]
    gives: throughout(length)
    confidence: 0.79
    examples:
      - text: Ann Lee, who has been chairman for two years, spoke.
        gives: per:title(Ann Lee, chairman, throughout=P2Y)
