# Leaving a post or an employer.
period_rules:
  - id: period-left-post
    words:
      - <what> ( cut | dropped | waived ) <_:TITLE>? <who> in|on? <when:DATE>
    graph:
      - $period_leaving -object|as|from-> <what>; $period_leaving -when-> <when:DATE>
      - $period_leaving -as|from-> <what>; $period_leaving -in-> <event:NOUN>; <event> -of|when-> <when:DATE>
      - $period_dismissing -subject-> <what>; $period_dismissing -object-> <who>; $period_dismissing -when-> <when:DATE>
      - $period_leaving -object|from-> <org:ORG>; <what> -of|at-> <org>; $period_leaving -when-> <when:DATE>
      - $period_succeeding -object-> <who>; $period_succeeding -as-> <what>; $period_succeeding -when-> <when:DATE>
    when:
      - graph: $period_leaving -subject|object|of-> <who>
      - graph: $period_succeeding -object-> <who>
      - words: <what> cut|dropped|waived
    unless: {words: $period_wanting ...6 $period_leaving}
    reads: person
    gives: ending(when)
    confidence: 0.86
    examples:
      - text: Hartley Rovers dropped Ida Voss on Tuesday.
        gives: per:employee_or_member_of(Ida Voss, Hartley Rovers, ending=2010-03-16)
      - text: Ida Voss, who stood down as dean in October 1988, waved.
        gives: per:title(Ida Voss, dean, ending=1988-10-XX)
      - text: Ida Voss was ousted as mayor in the coup of 1988.
        gives: per:title(Ida Voss, mayor, ending=1988-XX-XX)
      - text: Acme Corp. dismissed Ida Voss in 1988.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=1988-XX-XX)
      - text: Ida Voss left Acme Corp., where she was treasurer, in 1988.
        gives: per:title(Ida Voss, treasurer, ending=1988-XX-XX)
      - text: Bo Park succeeded Ida Voss as mayor in 2004.
        gives: per:title(Ida Voss, mayor, ending=2004-XX-XX)

  - id: period-own-end
    words:
      - in|on|effective [as of] <own_date:DATE>
    when:
      - {words: $period_quitting|$period_departure|lose $possessive_pronoun $period_post|seat at|with|as|in|on ...2 <what>}
      - {words: let go as|by|from ...2 <what>}
      - {words: handed_in|tendered|submitted $possessive_pronoun resignation as|from ...2 <what>}
      - {words: part ways|company with ...2 <what>}
      - {words: end|cap|close $article|$possessive_pronoun ...1 career|tenure|reign|term|stint at|with|as ...2 <what>}
      - {graph: <verb:WORD $period_quitting> -subject-> <who>}
      - {words: relieve|strip of $possessive_pronoun ...1 as ...2 <what>}
      - {words: forced|obliged|compelled to $period_quitting as|from ...2 <what>}
      - {words: take_over from <who> as ...2 <what>}
      - {words: broke|split with|from the? <what>}
      - {words: dropped|cut by|from the? <what>}
    unless:
      - words: $period_quitting ...8 to $period_starting ...4 <what>
      - words: $period_quitting ...3 <_:NAME>? for <what>
    gives: ending(own_date)
    confidence: 0.855
    examples:
      - text: Ida Voss lost her job at Acme Corp. in June.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=2009-06-XX)
      - text: Ida Voss was let go as coach on Monday.
        gives: per:title(Ida Voss, coach, ending=2010-03-15)

  # With nothing named, the post that is left is the one spoken of.
  - id: period-resigned
    graph:
      - $period_quitting -subject-> <who>; $period_quitting -when-> <when:DATE>
      - $period_dismissing -object-> <who>; $period_dismissing -when-> <when:DATE>
      - $period_dismissing -object-> <who>; $period_dismissing -in-> <event:NOUN>; <event> -of|when-> <when:DATE>
      - $period_departure -of-> <who>; $period_departure -when|of-> <when:DATE>
      - end|expire -subject-> term|tenure|reign; term|tenure|reign -of-> <who>; end|expire -when-> <when:DATE>
    unless:
      - graph: $period_leaving -as|from|for-> <_:NAME|TITLE>
      - words: $period_quitting ...6 to|after ...3 $period_starting ...4 <what>
      - graph: $period_quitting -object-> <_:NAME|NOUN !it|office|post|job|position|company|firm|power>
      - graph: release|discharge -object-> <who>
      - words: $period_wanting ...8 $period_departure|$period_quitting|$period_dismissing
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    reads: near
    gives: ending(when)
    confidence: 0.68
    examples:
      - text: Treasurer Ida Voss, who quit last June, would not comment.
        gives: per:title(Ida Voss, Treasurer, ending=2009-06-XX)
      - text: Treasurer Ida Voss was sacked last June.
        gives: per:title(Ida Voss, Treasurer, ending=2009-06-XX)
      - text: President Ida Voss was deposed in the coup of 1988.
        gives: per:title(Ida Voss, President, ending=1988-XX-XX)
      - text: Few mourned the June dismissal of Treasurer Ida Voss.
        gives: per:title(Ida Voss, Treasurer, ending=2009-06-XX)
      - text: The term of Mayor Ida Voss ended in June.
        gives: per:title(Ida Voss, Mayor, ending=2009-06-XX)
      - text: Treasurer Ida Voss left Paris on Monday.
        gives: per:title(Ida Voss, Treasurer)
      - text: Members sought the dismissal of Treasurer Ida Voss on Monday.
        gives: per:title(Ida Voss, Treasurer)

  - id: period-put-out
    words:
      - laid|laid_off <who>? off? in|on? <when:DATE>
      - part ways|company with <_:TITLE>? <who> in|on? <when:DATE>
      - lose $possessive_pronoun seat|job|post|office ...4 in|on <when:DATE>
      - defeat ...3 re-election|reelection in|on <when:DATE>
      - <when:DATE> coup|revolt|uprising|revolution that $period_dismissing ...2 <who>
      - <when:DATE> ,? when ...2 <who> fled the country
      - announced $possessive_pronoun resignation ...2 <when:DATE> ,? effective immediately
      - and|but ,? then|later|finally? resigned|retired|stepped_down in|on <when:DATE>
      - and was discharged|demobilised|demobilized in|on <when:DATE>
      - <when:DATE> ,? end|unseat|oust|defeat|replace [the ...1 reign|rule|tenure of] <_:TITLE>? <who>
      - <who> handed over ...3 <_:NAME>? in|on <when:DATE>
      - said <when:DATE> that? ...2 <who> ...2 $period_quitting ...8 effective immediately
    graph: $period_succeeding -object-> <who>; $period_succeeding -when-> <when:DATE>
    when: {words: <who>}
    unless: {graph: $period_succeeding -as-> <_:TITLE>}
    slots: [per:title, per:employee_or_member_of, org:top_members_employees]
    reads: near
    gives: ending(when)
    confidence: 0.81
    examples:
      - text: Ida Voss was made a judge in 1961 and retired in 1967.
        gives: per:title(Ida Voss, judge, ending=1967-XX-XX)
      - text: Ida Voss joined the Navy in 1961 and was discharged in 1967.
        gives: per:employee_or_member_of(Ida Voss, Navy, ending=1967-XX-XX)
      - text: Bo Park won on Thursday, unseating mayor Ida Voss.
        gives: per:title(Ida Voss, mayor, ending=2010-03-11)
      - text: Ida Voss was the dean. She handed over to Bo Park in 2008.
        gives: per:title(Ida Voss, dean, ending=2008-XX-XX)
      - text: The college said Monday that Ida Voss resigned as dean, effective immediately.
        gives: per:title(Ida Voss, dean, ending=2010-03-15)
      - text: Ida Voss joined Acme Corp. in 1981. She was laid off in 1988.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=1988-XX-XX)
      - text: The club parted ways with coach Ida Voss on Monday.
        gives: per:title(Ida Voss, coach, ending=2010-03-15)
      - text: Ida Voss became a senator in 1961 and lost her seat in 1967.
        gives: per:title(Ida Voss, senator, ending=1967-XX-XX)
      - text: Ida Voss became a senator in 1961 and was defeated for reelection in 1967.
        gives: per:title(Ida Voss, senator, ending=1967-XX-XX)
      - text: Few recall the 1967 revolt that toppled President Ida Voss.
        gives: per:title(Ida Voss, President, ending=1967-XX-XX)
      - text: The war ended in 1967, when President Ida Voss fled the country.
        gives: per:title(Ida Voss, President, ending=1967-XX-XX)
      - text: Treasurer Ida Voss announced her resignation on Monday, effective immediately.
        gives: per:title(Ida Voss, Treasurer, ending=2010-03-15)
      - text: Ida Voss became mayor in 1961. Bo Park succeeded her in 1967.
        gives: per:title(Ida Voss, mayor, ending=1967-XX-XX)

  - id: period-last-day
    words:
      - <when:DATE> was $possessive_pronoun $period_last day at|with|as|in $article? <what>
      - $period_last day at|with|as|in $article? <what> was on? <when:DATE>
      - <who> 's? $period_last day in office on|,|was <when:DATE>
    reads: person
    gives: ending(when)
    confidence: 0.85
    examples:
      - text: Ida Voss said Friday was her final day with Acme Corp.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=2010-03-12)
      - text: Ida Voss's final day with Acme Corp. was Friday.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=2010-03-12)
      - text: Mayor Ida Voss's final day in office was Friday.
        gives: per:title(Ida Voss, Mayor, ending=2010-03-12)

  - id: period-former-who-left
    graph: $period_quitting -subject-> <who>; $period_quitting -object|from-> <_:ORG>;
      $period_quitting -when-> <when:DATE>
    when: {words: "$period_former ...1 <_:NAME>? 's? <what>"}
    slots: per:title
    gives: ending(when)
    confidence: 0.66
    examples:
      - text: Ida Voss, a former auditor, left Acme Corp. in 2001.
        gives: per:title(Ida Voss, auditor, ending=2001-XX-XX)

  - id: period-until-next-post
    words:
      - <when:DATE> ,? ( after having? | /[Hh]aving/ ) previously? <verb> ...14 <_:NAME>? ...4 since <own_date:DATE>
      - ^ in|on <when:DATE> ,? <who> ...12 <_:NAME>? ,? after having? <verb> ...14 <_:NAME>? ...4 since <own_date:DATE>
      - in|on|since <own_date:DATE> ,? and? was? later|then? promoted to ...8 <_:NAME>? in|on <when:DATE>
    slots: per:title
    gives: [beginning(own_date), ending(when)]
    confidence: 0.87
    examples:
      - text: Ida Voss was named treasurer in 2005 after serving as auditor since 2001.
        gives: per:title(Ida Voss, auditor, beginning=2001-XX-XX, ending=2005-XX-XX)
      - text: In 2005, Ida Voss became treasurer after serving as auditor since 2001.
        gives: per:title(Ida Voss, auditor, beginning=2001-XX-XX, ending=2005-XX-XX)
      - text: Ida Voss joined as auditor in 2001 and was promoted to treasurer in 2005.
        gives: per:title(Ida Voss, auditor, beginning=2001-XX-XX, ending=2005-XX-XX)

  - id: period-next-employer
    words:
      - >-
        join <what> ...3 in|on <_:DATE> ,? and|but|before|then ...1 move|moving|switch|go|leave|leaving on? to|for <_:ORG>
        in|on <when:DATE>
      - join the? <what> ...20 )? ...2 ,? and|but leave|quit|abandon it|them in|on <when:DATE>
    slots: per:employee_or_member_of
    gives: ending(when)
    confidence: 0.75
    examples:
      - text: Ida Voss joined Acme Corp. early, but quit it in 1988.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=1988-XX-XX)
      - text: Ida Voss joined Acme Corp. in 1981 and moved to Zenith Inc. in 1988.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=1988-XX-XX)
