# A length, which gives one end if the other is known.
period_rules:
  - id: period-lasting
    words:
      - <what> ,? [$possessive_pronoun home] for <length:DURATION>
      - after <length:DURATION> [of|in exile] in|at|with|as $article? <what>
      - <what:WORD $spouse> of <length:DURATION>
    graph:
      - <verb> -for|object-> <length:DURATION>
      - <what> -for-> <length:DURATION>
      - spend|put_in|serve -object|for-> <length:DURATION>; <length> -as|at|with|in-> <what>
    tense: [past, none]
    gives: lasting(length)
    confidence: 0.8
    examples:
      - text: Ida Voss's husband of nine years, Bo Park, died in 1967.
        gives: per:spouse(Ida Voss, Bo Park, lasting=P9Y)
      - text: Ida Voss died in Leeds, her home for four years.
        gives: per:cities_of_residence(Ida Voss, Leeds, lasting=P4Y)
      - text: Ida Voss returned home after seven years in Portugal.
        gives: per:countries_of_residence(Ida Voss, Portugal, lasting=P7Y)
      - text: Ida Voss served as warden for four years.
        gives: per:title(Ida Voss, warden, lasting=P4Y)
      - text: Ida Voss, warden for four years, wrote a memoir.
        gives: per:title(Ida Voss, warden, lasting=P4Y)
      - text: Ida Voss spent four years as a warden.
        gives: per:title(Ida Voss, warden, lasting=P4Y)

  - id: period-stayed-so-long
    words:
      - and|where <who>? serve|stay|remain|live|work|rule|reign|govern there|on? [in office] for? <length:DURATION> ,|.|;|before|until|and
      - $period_post that|which? he|she held for <length:DURATION>
      - held the|that $period_post for <length:DURATION>
      - $period_leaving ...4 <_:NAME>? ...6 after <length:DURATION> ,|.|;|in|at|with|as|on|of
      - end|cap|close $article|$possessive_pronoun <length:DURATION> career|tenure|reign|term|stint|rule|run
    when: {graph: <_:WORD $period_holding|$period_leaving|end|cap|close|become> -subject|object-> <who>}
    unless:
      - words: has|have ...2 <length>
      - {words: <length> in|of prison|jail|talks|hospital}
    reads: near
    gives: lasting(length)
    confidence: 0.72
    examples:
      - text: Ida Voss was elected mayor in 1961 and served six years.
        gives: per:title(Ida Voss, mayor, lasting=P6Y)
      - text: Ida Voss became mayor in 1961, a post she held for six years.
        gives: per:title(Ida Voss, mayor, lasting=P6Y)
      - text: Ida Voss became mayor in 1961. She held the office for six years.
        gives: per:title(Ida Voss, mayor, lasting=P6Y)
      - text: Ida Voss resigned as mayor in 1967 after six years in office.
        gives: per:title(Ida Voss, mayor, lasting=P6Y)
      - text: Ida Voss ended a six-year career at Acme Corp. in 1967.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., lasting=P6Y)

  - id: period-years-of-marriage
    graph:
      - <length:DURATION> -of-> marriage
      - $period_parting -after-> <length:DURATION>
    words:
      - marriage lasted for|only|just? <length:DURATION>
    slots: per:spouse
    reads: person
    gives: lasting(length)
    confidence: 0.7
    examples:
      - text: Ida Voss married Bo Park, and the marriage lasted nine years.
        gives: per:spouse(Ida Voss, Bo Park, lasting=P9Y)
      - text: Ida Voss left her husband, Bo Park, after nine years of marriage.
        gives: per:spouse(Ida Voss, Bo Park, lasting=P9Y)
      - text: Ida Voss divorced Bo Park after nine years.
        gives: per:spouse(Ida Voss, Bo Park, lasting=P9Y)
