lexicons:
  pet: [dog, cat, puppy, kitten, pet, animal, horse, bird, parrot]
  role_taking_verb: [held, assume, take, take up, take on, take over, leave, keep, accept, resign, quit, occupy, fill,
    attain, reach, achieve, retain, relinquish, give up, win, get, land, earn, receive, inherit, lose, vacate]
  # Firms are called these as often as people are.
  firm_title: [developer, operator, asset manager, fund manager, investment manager, wealth manager, market analyst,
    contractor, broker, stockbroker, dealer, trader, investor, builder, miner, grocer, brewer, distiller, bookmaker, auditor,
    auctioneer, underwriter, shipbuilder, shipowner, watchmaker, jeweller, jeweler, publisher, bookseller, caterer, haulier,
    courier, recruiter, pollster, forecaster, broadcaster]
  # Before "that" or "which", these are programs or firms.
  thing_title: [$firm_title, agent, assistant, editor, model, player, driver, printer, producer, manager, designer, host]
  screen_work: [film, movie, thriller, drama, comedy, sitcom, miniseries, episode, musical, sequel, remake, biopic, starring]

rules:
  - id: is-title
    like: <who:PER> is the <title:TITLE>
    unless:
      - words: to|with|by|from|for a|an <title> <who:PER /\S+/> had|has|knew|knows|hired|chose  # a clause with no "whom"
      - words: <title:TITLE $relation_title /\w+/> of
      - words: a <title:TITLE host> of
      - words: $possessive_pronoun|'s longtime|domestic|life|romantic? <_:NATIONALITY|COUNTRY>? <title:TITLE partner|critic|host>
      - words: <title> of the? <_:DATE|NAME $award_period>
      - words: <title:TITLE king|queen|prince|czar|monarch|emperor|tyrant|apostle|prophet|doctor /\w+/> of the? <_:NOUN>
      - words: free|key|major|significant|active <title:TITLE agent|player>
      - words: '<who> ...8 " a|an|the|their|our <title>'  # quoted praise
      - words: <title:TITLE /fellow/> <_:PER>
      - words: <title:TITLE $firm_title> <who:PER /\S+/>
      - words: a|an ...2 <title:TITLE $thing_title> that|which
      - words: a ...1 <title:TITLE /speaker/> of|at
      - words: /called|calls|calling|branded|labell?ed|dubbed/ <who> a|an ...2 <title>
      - {words: role|part of|as a|an ...4 <title>, graph: $screen_work}
      - words: <title:TITLE $field_of_work /.+\smajor/>  # a student
      - words: named|voted|awarded|judged|crowned as? the? best <title>
      - words: about the <title:TITLE author|writer> <_:PER>
      - words: <title:TITLE model|salesman|representative> for|of others|it|one|all
      - words: avid|keen|enthusiastic|passionate ...2 <title>  # a hobby
      - words: $pet 's ...1 <title:TITLE owner>
      - words: <title:TITLE /(?i)(movie|film)\sstars/> <who> as
      - words: plays|portrays|portrayed a|an ...5 , <who> a|an ...2 <title>  # a cast list
      - words: elected|appointed ...1 <title> ...6 but declined|refused the office|post|appointment|position
      - graph: <title> -is-> <title>
    gives: per:title(who, title)
    confidence: 0.92
    examples:
      - text: Acme Corp. Chief Financial Officer Ann Lee spoke.
        gives: per:title(Ann Lee, Chief Financial Officer)
      - text: Bo Park, a retired dentist and poet, was named treasurer.
        gives: ["per:title(Bo Park, dentist)", "per:title(Bo Park, poet)", "per:title(Bo Park, treasurer)"]
      - text: Ann Lee hopes to become mayor.
        gives: nothing
      - text: Bo Park is a critic of the new tax.
        gives: nothing
      - text: Bo Park attended Yale as a history major.
        gives: nothing
      - text: Ann Lee was named best actress at the festival.
        gives: nothing
      - text: Ann Lee had a role as a magician in the thriller.
        gives: nothing
      - text: Property developer Emmora said that it would build a mall.
        gives: nothing

  # "The pilot" is someone's title only as surely as it means that person.
  - id: title-by-description
    graph: <who:PER> -is-> <title:TITLE>; <title> -is-> <title>
    unless:
      - words: <title> 's <_:NAME>
      - words: <title:TITLE /fellow/>
      - words: best <title>
      - words: ( like | <_:TITLE> to ) the <title>
      - words: <title> 's <_:WORD /(?-i:[A-Z]).*/>  # part of a name
      # Whoever holds a high office is named with it, so on its own it means someone else.
      - words: the <_:NATIONALITY|PLACE>? <title:TITLE $government_post|vice-president>
    gives: per:title(who, title)
    confidence: 0.7
    examples:
      - text: Ann Lee, a senator, spoke. The former prosecutor was angry.
        gives: per:title(Ann Lee, prosecutor)
      - text: Ann Lee, a nurse, spoke on Monday. The governor was angry.
        gives: nothing
      - text: Ann Lee met the prosecutor.
        gives: nothing

  - id: is-title-at-organisation
    like:
      - <who:PER> is the <title:TITLE> of|at|for|with <org:ORG!>
      - <who:PER> is the <title:TITLE $government_post> of <org:GPE!>
    unless:
      - words: <title> 's office|department|staff|chambers
      - words: <title:TITLE $relation_title /\w+/> of
      - words: <title> of the? <_:DATE|NAME $award_period>
    gives: per:title(who, title, at=org)
    confidence: 0.92
    examples:
      - text: Ann Lee, a former chairman of Acme Corp., is now chairman of Bolt Inc.
        gives: ["per:title(Ann Lee, chairman, at=Acme Corp.)", "per:title(Ann Lee, chairman, at=Bolt Inc.)"]
      - text: Ohio Gov. Ann Lee signed the bill.
        gives: per:title(Ann Lee, Gov., at=Ohio)
      - text: Bo Park was named Acme Corp. engineer of the year.
        gives: nothing

  - id: works-as-unlisted-job
    like:
      - <who:PER> worked|moonlighted|trained|apprenticed as a <title:NOUN>
      - <who:PER> was employed|hired as a <title:NOUN>
      - <who:PER>'s job|career as a <title:NOUN>
      - <who:PER> took|got|found|had a job|work as a <title:NOUN>
      - <who:PER> is a <title:NOUN> by trade|profession|training
    when:
      - words: a|an ...2 <title>
    unless:
      - graph: <title:TITLE|NAME>
      - graph: <title:NOUN $insider|part|team|result|child|teenager|adult|youth|man|woman|boy|girl|student|one|way>
    gives: per:title(who, title)
    confidence: 0.8
    examples:
      - text: Bo Park worked as a mudlark.
        gives: per:title(Bo Park, mudlark)
      - text: Bo Park is a cooper by trade.
        gives: per:title(Bo Park, cooper)
      - text: Bo Park was hired as a mudlark.
        gives: per:title(Bo Park, mudlark)
      - text: Bo Park took a job as a mudlark.
        gives: per:title(Bo Park, mudlark)
      - text: Bo Park's job as a mudlark paid badly.
        gives: per:title(Bo Park, mudlark)
      - text: Bo Park worked as a teenager.
        gives: nothing

  # These nouns are a job only at an employer: "an associate of the mayor" has none.
  - id: job-at-organisation
    like: <who:PER> is an <title:NOUN associate|fixer|stringer> at|with <org:ORG!>
    unless: {graph: <title:TITLE>}
    gives: per:title(who, title, at=org)
    confidence: 0.85
    examples:
      - text: Bo Park worked as an associate at Acme Corp.
        gives: per:title(Bo Park, associate, at=Acme Corp.)
      - text: Bo Park is an associate of the mayor.
        gives: nothing

  - id: promoted-to-title
    like:
      - <who:PER> was promoted|elevated|appointed|named|elected|demoted|reassigned to <title:TITLE>
      - <who:PER> was promoted|elevated|demoted from <title:TITLE>
      - <who:PER> rose|advanced|climbed to|from <title:TITLE>
      - <who:PER> moved up to|from <title:TITLE>
      - <who:PER> made <title:TITLE partner|captain|sergeant|detective>
      - <who:PER>'s promotion|elevation|appointment|rise to <title:TITLE>
    gives: per:title(who, title)
    confidence: 0.85
    examples:
      - text: Ann Lee was promoted to colonel in 1990.
        gives: per:title(Ann Lee, colonel)
      - text: Ann Lee made partner in 1999.
        gives: per:title(Ann Lee, partner)
      - text: Ann Lee moved up to treasurer.
        gives: per:title(Ann Lee, treasurer)
      - text: Ann Lee rose to the rank of captain.
        gives: per:title(Ann Lee, captain)
      - text: Ann Lee's promotion to treasurer was popular.
        gives: per:title(Ann Lee, treasurer)
      - text: Ann Lee was promoted from treasurer to vice president.
        gives:
          - per:title(Ann Lee, treasurer)
          - per:title(Ann Lee, vice president)
      - text: Bo Park wrote to the colonel.
        gives: nothing

  - id: held-post-of-title
    like:
      - <who:PER> $role_taking_verb the $post_noun|duties|reins|helm|commission of|as <title:TITLE>
      - <who:PER> served|retired|resigned in|from|with the $post_noun of|as <title:TITLE>
      - <who:PER> stepped down from the $post_noun of|as <title:TITLE>
      - <who:PER> stepped|moved|transitioned into|to the $post_noun of|as <title:TITLE>
      - <who:PER> followed|learned|learnt|practised|practiced the trade|occupation|profession of <title:TITLE>
      - <who:PER>'s first|next|last|final job|post|position was as a <title:TITLE>
    words:
      - <who:PER> ...2 held ...2 roles|posts|positions|jobs ranging? from <title:TITLE>
      - <who:PER> ...2 held ...2 roles|posts|positions|jobs ranging? from <_:TITLE> to <title:TITLE>
      - welcome <who:PER> to the|our|its? <_:ORG>? ...2 as a|an|our|its? new? <title:TITLE>
      - <who:PER> ...8 with the? rank of <title:TITLE>
    unless:
      - words: <title> 's
      - {words: role|part of|as a|an ...4 <title>, graph: $screen_work}
    gives: per:title(who, title)
    confidence: 0.85
    examples:
      - text: Bo Park held the post of treasurer.
        gives: per:title(Bo Park, treasurer)
      - text: Ann Lee stepped down from the post of treasurer.
        gives: per:title(Ann Lee, treasurer)
      - text: Ann Lee retired from the Army with the rank of colonel.
        gives: per:title(Ann Lee, colonel)
      - text: Bo Park followed the trade of a printer.
        gives: per:title(Bo Park, printer)
      - text: Bo Park was discharged in May with the rank of ensign.
        gives: per:title(Bo Park, ensign)
      - text: Bo Park's first job was as a dishwasher.
        gives: per:title(Bo Park, dishwasher)
      - text: Bo Park stepped into the role of treasurer.
        gives: per:title(Bo Park, treasurer)
      - text: Bo Park has held jobs from clerk to treasurer.
        gives: ["per:title(Bo Park, clerk)", "per:title(Bo Park, treasurer)"]
      - text: We are pleased to welcome Bo Park to the team as treasurer.
        gives: per:title(Bo Park, treasurer)
      - text: Bo Park sought the post of treasurer.
        gives: nothing

  # A directory's clause is too bare to parse: "clerk in a bank;", "Dayton, Ohio, public defender, 1984-1987;".
  - id: title-opens-clause
    words:
      - ^ <who:PER> was <_:PLACE> , <title:TITLE> ( ;|,|. | <_:DATE> )
      - ^ <who:PER> was acting? <title:TITLE !$relation_title> in|of|for ...12 ; $
    gives: per:title(who, title)
    confidence: 0.9
    examples:
      - text: "Bo Park\n\nborn in Dayton, Ohio, May 1, 1850; attended school; Dayton, Ohio, public defender, 1884-1887; acting county attorney in 1890; died in 1900."
        gives: ["per:title(Bo Park, public defender)", "per:title(Bo Park, county attorney)"]

  - id: title-then-named
    like: the <title:TITLE> was named|identified as <who:PER NAME>
    words:
      - <title:TITLE> ,? who gave|identified|introduced his|her|himself|herself name? only? as <who:PER NAME>
      - <title:TITLE> ,? whose real|full|legal? name is|was <who:PER NAME>
      - $possessive_pronoun|'s|whose late|former? <title:TITLE> $spouse|$parent|$child|$sibling|boyfriend|girlfriend ( <who:PER NAME> | , <who:PER NAME> ,|. )
    gives: per:title(who, title)
    confidence: 0.88
    examples:
      - text: Police named the farmer as Bo Park.
        gives: per:title(Bo Park, farmer)
      - text: One teacher, who gave her name as Ann Lee, said that it was hard.
        gives: per:title(Ann Lee, teacher)
      - text: The singer, whose real name is Ann Lee, spoke.
        gives: per:title(Ann Lee, singer)
      - text: Her banker husband, Bo Park, spoke.
        gives: per:title(Bo Park, banker)
      - text: The banker's husband, Bo Park, spoke.
        gives: nothing

  - id: title-turned-title
    words:
      - <title:TITLE> -? turned -? <other:TITLE> <who:PER>
      - <who:PER> ,|is $article? $former_word? <title:TITLE> -? turned -? <other:TITLE>
    gives: ["per:title(who, title)", "per:title(who, other)"]
    confidence: 0.9
    examples:
      - text: Ann Lee, a lawyer turned novelist, spoke.
        gives: ["per:title(Ann Lee, lawyer)", "per:title(Ann Lee, novelist)"]
      - text: Actor-turned-politician Bo Park spoke.
        gives:
          - per:title(Bo Park, Actor)
          - per:title(Bo Park, politician)
      - text: The lawyer turned to Ann Lee.
        gives: nothing
