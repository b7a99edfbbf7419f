# Marrying and moving in.
period_rules:
  - id: period-married
    graph:
      - $period_marrying -object|subject|to|with|of-> <what>; $period_marrying -when-> <when:DATE>
    words: $period_marrying <_:WORD>? <what> ,|in|on? <when:DATE>
    slots: per:spouse
    unless: {words: until|till|end ...8 <when>}
    gives: beginning(when)
    confidence: 0.86
    examples:
      - text: Ida Voss wed banker Bo Park in 1958.
        gives: per:spouse(Ida Voss, Bo Park, beginning=1958-XX-XX)
      - text: Ida Voss and Bo Park were married on June 5, 1958.
        gives: per:spouse(Ida Voss, Bo Park, beginning=1958-06-05)

  - id: period-couple-married
    graph: marry|wed -subject|object-> couple|they|pair|two|we; marry|wed -when-> <when:DATE>
    words:
      - tied the knot ...3 <when:DATE>
      - not marry|wed <_:PER>? $period_until <when:DATE>
    slots: per:spouse
    reads: near
    gives: beginning(when)
    confidence: 0.7
    examples:
      - text: Ida Voss is the wife of Bo Park. They tied the knot in 1958.
        gives: per:spouse(Ida Voss, Bo Park, beginning=1958-XX-XX)
      - text: Ida Voss is the wife of Bo Park. They did not marry until 1958.
        gives: per:spouse(Ida Voss, Bo Park, beginning=1958-XX-XX)
      - text: Ida Voss is the wife of Bo Park. The pair married in 1958.
        gives: per:spouse(Ida Voss, Bo Park, beginning=1958-XX-XX)

  - id: period-moved-in
    unless:
      - words: after <_:DURATION> in <what>
    graph: $period_moving -to|in|into|at-> <what>; $period_moving -when-> <when:DATE>
    slots: per:places_of_residence
    gives: beginning(when)
    confidence: 0.85
    examples:
      - text: Ida Voss settled in Leeds in 1931.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX)

  - id: period-went-there
    words:
      - <when:DATE> , when <who> $period_moving to|in <what>
      - go|flee|send into exile in|to <what> in|on <when:DATE>
      - leave <_:PLACE> for <what> in|on <when:DATE>
      - grant|give asylum|refuge in <what> in|on <when:DATE>
    slots: per:places_of_residence
    gives: beginning(when)
    confidence: 0.8
    examples:
      - text: Ida Voss left Paris for Leeds in 1931.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX)
      - text: Ida Voss was granted asylum in Portugal in 1931.
        gives: per:countries_of_residence(Ida Voss, Portugal, beginning=1931-XX-XX)
      - text: Ida Voss kept a farm until 1931, when she moved to Leeds.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1931-XX-XX)
      - text: Ida Voss went into exile in Portugal in 1931.
        gives: per:countries_of_residence(Ida Voss, Portugal, beginning=1931-XX-XX)

  - id: period-began-at-age
    words:
      - <what> ,? at [the? age of?] <age:AGE|STATED_AGE> ,|.|;|and
      - <what> ,? when <who> was <age:AGE|STATED_AGE> ,|.|;|and
    when: {graph: <verb:WORD $period_starting|$period_moving|$period_marrying>}
    unless: {words: from <what>}
    gives: beginning(age)
    confidence: 0.66
    examples:
      - text: Ida Voss was born in 1921. She moved to Leeds at the age of 12.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1933-XX-XX)
      - text: Ida Voss was born in 1921. She moved to Leeds when she was 12.
        gives: per:cities_of_residence(Ida Voss, Leeds, beginning=1933-XX-XX)
