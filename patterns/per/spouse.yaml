lexicons:
  officiant: [pastor, rev., reverend, priest, rabbi, imam, minister, bishop, vicar, chaplain, judge, justice, registrar,
    mayor]
  wedded: [married, wed, divorced, remarried]
  after_wedded: [$preposition, ",", last]
  wedding_noun: [marriage, wedding, divorce]

rules:
  - id: wife-of
    like: <b:PER> is the $spouse of|to <a:PER>
    words:
      - <a:PER> and <_:TITLE first_lady> <b:PER>
      - met|marry <a:PER his|her|my> future $spouse [,] [<_:TITLE>] <b:PER>
    unless: {words: [<b:PLACE!>, <a:PLACE!>, $figurative $spouse, $before_acted_kin ...14 $spouse]}
    gives: per:spouse(a, b)
    confidence: 0.93
    examples:
      - text: Ann Lee and her husband, Bo Park, arrived.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Bo Park is survived by his wife of 40 years, Ann, and a stepson, Carl Diaz.
        gives: per:spouse(Bo Park, Ann)
      - text: Bo Park and first lady Eva Park arrived.
        gives: per:spouse(Bo Park, Eva Park)
      - text: Bo Park met his future wife, Eva Diaz, in college.
        gives: per:spouse(Bo Park, Eva Diaz)
      - text: Like his wife, Bo Park is a lawyer.
        gives: nothing
      - text: Bo Park praised his TV wife, Eva Diaz.
        gives: nothing

  - id: married
    like:
      - <a:PER> married|wed|divorced|remarried <b:PER>
      - <a:PER> was married|wed|remarried to|with <b:PER>
      - <a:PER> was divorced from <b:PER>
      - <a:PER> remarried to <b:PER>
      - <a:PER>'s marriage|wedding|remarriage to <b:PER>
      - <a:PER>'s divorce from <b:PER>
      - <a:PER> filed for divorce from <b:PER>
      - <a:PER> eloped with <b:PER>
      - <a:PER> tied the knot with <b:PER>
      - <a:PER> was united in marriage to|with <b:PER>
    words:
      - <a:PER> [has] is married to <b:PER>
      - <a:PER> ...1 married a|an ...5 (by the name of | named | called) <b:PER>
      - <a:PER> ['s] ...1 marriage , to ...3 <b:PER> ,
      - <a:PER> ...2 married ...4 time|twice [, | :] [first] to <b:PER+>
      - <a:PER> ...2 married ...4 time|twice , to $article ...3 <_:NOUN> , <b:PER>
    unless:
      - words: [<b> 's, <b:PLACE!>, married with ...3 $child, "; [and] $article $child|$sibling [,] <b>"]
      - like: <b:PER> is the $child|$parent|$sibling of <a:PER>
      - words: $wedded ...2 <_:PER> and <_:PER>
        like: <a:PER> is a $officiant
    gives: per:spouse(a, b)
    confidence: 0.93
    examples:
      - text: Bo Park married a French lady by the name of Eva Diaz.
        gives: per:spouse(Bo Park, Eva Diaz)
      - text: Ann Lee remarried in 1972 to Bo Park.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee, who married Bo Park in 1992, spoke.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee has been married to Bo Park for ten years.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee was divorced from Bo Park in 1990.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee's marriage to Bo Park was brief.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee's divorce from Bo Park was bitter.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee filed for divorce from Bo Park.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee eloped with Bo Park.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee tied the knot with Bo Park.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee was united in marriage to Bo Park in 1950.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee was wed to Bo Park in Lyon.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Bo Park retired. His first marriage, to Ann Lee, ended in divorce.
        gives: per:spouse(Bo Park, Ann Lee)
      - text: Bo Park married twice, to Ann Lee and Eva Diaz.
        gives: ["per:spouse(Bo Park, Ann Lee)", "per:spouse(Bo Park, Eva Diaz)"]
      - text: Bo Park was married for the first time, to an old friend, Ann Lee.
        gives: per:spouse(Bo Park, Ann Lee)
      - text: Bo Park is married with two children, Ann and Carl.
        gives: nothing
      - text: Ann Lee never married Bo Park.
        gives: nothing
      - text: Ann Lee married Bo Park's cousin.
        gives: nothing
      - text: Rabbi Carl Diaz married Ann Lee and Bo Park on Sunday.
        gives: nothing

  # A parser often loses a name that comes after a date or a string of titles.
  - id: married-then-name
    words: <verb:WORD $wedded> ...6 <b:PER! NAME>
    when: {graph: <verb> -subject|object-> <a:PER>}
    unless:
      - graph: <verb> -subject-> <one:PER>; <verb> -object|to-> <other:PER|NOUN>
      - words: <verb> ...6 by|of|and|when|after|before|with|$relative|$relative_pronoun ...6 <b>
      - words: [<b> 's, <b> <_:VERB>, $article <verb>, <verb> ...5 <_:VERB> ...4 <b>]
    gives: per:spouse(a, b)
    confidence: 0.8
    examples:
      - text: Bo Park married, secondly, Eva Diaz in 1963.
        gives: per:spouse(Bo Park, Eva Diaz)

  - id: were-married
    words:
      - <a:PER> and ...2 <b:PER> [, who] ...2 $wedded ($after_wedded | <_:DATE|DURATION> | $ )
      - <a:PER> and <b:PER> ...2 tied the knot
      - $wedding_noun of|between <a:PER> and|to <b:PER>
      - <a:PER> and <b:PER> 's $wedding_noun
      - <a:PER> and <b:PER> , ...8 , were $wedded ($after_wedded | $ )
      - <a:PER> ( ["] wife|husband ["] ) ...12 <b:PER> ( ["] wife|husband ["] )
      - (husband and wife | couple | newlyweds) [, | team] <a:PER> and <b:PER>
    unless: {words: [$wedded to|with|from <_:PER>, <b> ...2 both|each]}
    gives: per:spouse(a, b)
    confidence: 0.88
    examples:
      - text: Ann Lee and Bo Park were married Saturday in Dayton.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee and Bo Park have tied the knot.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: The wedding of Ann Lee and Bo Park was quiet.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee and Bo Park's marriage lasted.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: The shop is run by husband and wife Bo Park and Ann Lee.
        gives: per:spouse(Bo Park, Ann Lee)
      - text: Bo Park and Ann Lee, a niece of the mayor, were divorced in 1932.
        gives: per:spouse(Bo Park, Ann Lee)
      - text: Ann Lee (wife) appeals from an award to Bo Park (husband).
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee and Bo Park will be married in May.
        gives: nothing

  # "They" stands for both, so each is the other's spouse.
  - id: they-married
    graph: $wedded|elope -subject|object-> <both:PER they|couple|pair>
    words: <both:PER they|couple|pair> ...2 $wedded $after_wedded
    gives: per:spouse(both, both)
    confidence: 0.9
    examples:
      - text: Ann Lee met Bo Park in 1988. They married two years later.
        gives: ["per:spouse(Ann Lee, Bo Park)", "per:spouse(Bo Park, Ann Lee)"]
      - text: Ann Lee met Bo Park in 1988. They were married in 1990.
        gives: ["per:spouse(Ann Lee, Bo Park)", "per:spouse(Bo Park, Ann Lee)"]
      - text: Ann Lee met Bo Park in 1988. They never married.
        gives: nothing
