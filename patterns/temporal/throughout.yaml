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
      - text: Ida Voss lived in Leeds throughout 1931.
        gives: per:cities_of_residence(Ida Voss, Leeds, throughout=1931-XX-XX)
      - text: Ida Voss lived in Leeds for the whole of 1931.
        gives: per:cities_of_residence(Ida Voss, Leeds, throughout=1931-XX-XX)

  - id: period-has-been-for
    graph:
      - <verb> -for-> <length:DURATION>
      - <what> -for-> <length:DURATION>
    tense: [perfect, present]
    gives: throughout(length)
    confidence: 0.79
    examples:
      - text: Ida Voss has served as dean for five years.
        gives: per:title(Ida Voss, dean, throughout=P5Y)
      - text: Ida Voss has been dean for five years.
        gives: per:title(Ida Voss, dean, throughout=P5Y)
