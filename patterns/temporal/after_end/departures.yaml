# The relation is over, and the text does not say since when.
period_rules:
  - id: period-departure
    words: $possessive_pronoun|'s ...1 $period_departure as|from ...2 <what>
    unless: {words: $period_wanting|offer|effective|plan|will|would|if}
    in_news: true
    gives: after_end(now)
    confidence: 0.7
    examples:
      - text: Ida Voss said little of her dismissal as treasurer.
        gives: per:title(Ida Voss, treasurer, after_end=now)
      - text: Investors demand Ida Voss's resignation as treasurer, he said.
        gives: per:title(Ida Voss, treasurer)

  - id: period-gone-by
    words:
      - by <when:DATE> ,? <who> was|were no longer ...4 <what>
    graph: $period_leaving|$period_parting -object|as|from-> <what>;
      $period_leaving|$period_parting -by|before-> <when:DATE>
    gives: after_end(when)
    confidence: 0.88
    examples:
      - text: By 1987 Ida Voss was no longer with Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., after_end=1987-XX-XX)
      - text: By 1987 Ida Voss had quit Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., after_end=1987-XX-XX)

  - id: period-has-left
    graph:
      - <event:WORD $period_quitting|$period_dismissing|$period_parting> -subject|object-> <who>;
        <event> -object|as|from-> <what>
      - <event:WORD $period_succeeding> -object-> <who>; <event> -as-> <what>
      - <event:WORD join|come|move> -subject-> <who>; <event> -from-> <what>
    unless:
      - graph: <event> -when-> <_:DATE>
      - words: is|are|be <event>
    reads: person
    in_news: true
    gives: after_end(now)
    confidence: 0.79
    examples:
      - text: The council said Ida Voss quit as auditor.
        gives: per:title(Ida Voss, auditor, after_end=now)
      - text: Bo Park replaced Ida Voss as auditor, the council said.
        gives: per:title(Ida Voss, auditor, after_end=now)
      - text: Ida Voss came from Acme Corp., the council said.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., after_end=now)
      - text: The council said Ida Voss will quit as auditor.
        gives: per:title(Ida Voss, auditor)

  # With nothing named, the post that is left is the one spoken of.
  - id: period-has-resigned
    graph:
      - <event:WORD resign|retire|quit|step_down|abdicate> -subject-> <who>
      - <event:WORD fire|sack|oust|depose|overthrow|topple> -object-> <who>
    unless:
      - graph: <event> -when|for|to-> <_:DATE|PLACE>
      - graph: <event> -as|from|object-> <_:TITLE|ORG>
      - words: is|are|be <event>
      - words: $period_wanting ...8 <event>
      - words: after|when|before|since|once <who>? ...1 <event>
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    reads: near
    in_news: true
    gives: after_end(now)
    confidence: 0.65
    examples:
      - text: Treasurer Ida Voss has resigned, the club said.
        gives: per:title(Ida Voss, Treasurer, after_end=now)
      - text: The club said it sacked Treasurer Ida Voss.
        gives: per:title(Ida Voss, Treasurer, after_end=now)

  - id: period-left-employer
    words: <what> said ...2 <who> ...8 resigned|retired|quit|stepped_down as
    unless: {words: remain|stay|continue|become|will}
    slots: [per:employee_or_member_of, org:top_members_employees]
    reads: person
    gives: after_end(now)
    confidence: 0.7
    examples:
      - text: Acme Corp. said Ida Voss retired as auditor.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., after_end=now)

  - id: period-marriage-over
    words:
      - first|earlier <what:WORD $spouse>
      - is|are|were|was now? divorced from <what>
      - they|couple|two are|were now? divorced
      - marriage ...6 ended in divorce
      - later|subsequently|eventually divorced
    unless:
      - words: $possessive_pronoun previous|earlier|first marriage ended
      - words: divorced ...4 <_:DATE>
    slots: per:spouse
    reads: near
    gives: after_end(now)
    confidence: 0.64
    examples:
      - text: Ida Voss's first husband, Bo Park, kept bees.
        gives: per:spouse(Ida Voss, Bo Park, after_end=now)
      - text: Ida Voss is divorced from Bo Park.
        gives: per:spouse(Ida Voss, Bo Park, after_end=now)
      - text: Ida Voss married Bo Park. They are now divorced.
        gives: per:spouse(Ida Voss, Bo Park, after_end=now)
      - text: Ida Voss married Bo Park. The marriage ended in divorce.
        gives: per:spouse(Ida Voss, Bo Park, after_end=now)
      - text: Ida Voss married Bo Park, but they later divorced.
        gives: per:spouse(Ida Voss, Bo Park, after_end=now)
