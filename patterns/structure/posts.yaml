# People and their posts in tables, lists, headings, and signature and contact blocks: lines with no verb.
lexicons:
  name_column: [name, names, officer, director, executive, person, trustee, member, employee, speaker, contact, signature, player]
  post_column: [title, position, office, role, post, occupation, capacity, designation, job, function]
  employer_column: [company, organisation, organization, employer, affiliation, firm, institution, team, club]
  staff_heading: [officer, director, management, leadership, team, staff, board, trustee, executive, people, employee]
  # Listed with no employer, these are held in the organisation that the document speaks for.
  listed_officer: [$officer_post, president, vice president, vice-president, chairman, chairwoman, chair, vice chair,
    treasurer, controller, officer, secretary, independent director]
  divider: [",", "-", "|", ":"]
  after_post: [",", ";", "|", "(", and, since, effective, of, at, for, to]
  unreal_post: [vacancy, vacant, wanted, cast, character, starring]
  undecided_post: [$unreal_post, nominee, candidate, proposed]

rules:
  - id: name-then-post
    words:
      - ^ by? <who:PER NAME> $divider $former_word? <title:TITLE+> <_:URL>? $
      - ^ [...2 contact :] <who:PER NAME /.+\s.+/> , <_:ORG> , <title:TITLE+> ( $ | , )
      - ^ <who:PER NAME /.+\s.+/> ,? [age? <_:AGE> ,?] -? $former_word? <title:TITLE+> $
      - ^ <who:PER NAME /.+\s.+/> ,? [age? <_:AGE> ,?] -? $former_word? <title:TITLE+> $after_post
      - ^ <who:PER NAME /.+\s.+/> ,? [age? <_:AGE> ,?] -? <_:TITLE+> ; <title:TITLE+> ( $ | ,|; )
      - ^ <who:PER NAME /.+\s.+/> <title:TITLE+> <_:AGE>
    unless:
      - words: <title> ,? <_:PER!>
      - words: <title:TITLE $relation_title> of
      - under: $undecided_post
    gives: per:title(who, title)
    confidence: 0.93
    examples:
      - text: "Mara Quist – Project Manager\n\nOdo Brandt 58 Treasurer and Secretary\n\nBoth are new."
        gives: ["per:title(Mara Quist, Project Manager)", "per:title(Odo Brandt, Treasurer)", "per:title(Odo Brandt, Secretary)"]
      - text: "Press contact: Mara Quist, Tarn Bank, Treasurer, 555-0100"
        gives: per:title(Mara Quist, Treasurer)
      - text: "Mara Quist – Surgeon at Tarn Hospital\n\nOdo Brandt – Treasurer; Secretary\n\nUna Holm Chief Financial Officer 44"
        gives:
          - per:title(Mara Quist, Surgeon)
          - per:title(Odo Brandt, Treasurer)
          - per:title(Odo Brandt, Secretary)
          - per:title(Una Holm, Chief Financial Officer)
      - text: "Cast\n\nMara Quist – Nurse\n\nOdo Brandt – Judge"
        gives: nothing

  - id: post-beside-name
    words:
      - ^ [title|position|role :] $former_word? <title:TITLE+> ( $ | $after_post )
      - ^ ...4 <_:TITLE+>? ; <title:TITLE+> ( $ | ,|; )
    when:
      - row: {$name_column: "^ [/ s /] <who:PER NAME>"}
        column: $post_column
      - row: ^ <who:PER NAME> $
        words: ^ <_:TITLE+> [,|of|at the? <_:ORG>] $
      - line_above: ^ [name|by :] [/ s /] <who:PER NAME /.+\s.+/> [, $degree] [,? age? <_:AGE>] ,? $
    unless:
      - words: <title> ,|:? <_:PER!>
      - words: <title:TITLE $relation_title> of
      - words: ^ <_:TITLE /(?i)general|executive|major/> $
      - words: '^ <_:TITLE /.+[^sS][sS]/> ( $ | : )'
      - words: <_:VERB said|say|is|was|has|will>
      - under: $undecided_post
      - column: $undecided_post
    gives: per:title(who, title)
    confidence: 0.93
    examples:
      - text: "Name | Age | Office\nMara Quist | 51 | President; Treasurer"
        gives: ["per:title(Mara Quist, President)", "per:title(Mara Quist, Treasurer)"]
      - text: "Our people\n\nMara Quist\nNurse\nOdo Brandt\nChief Executive Officer"
        gives: ["per:title(Mara Quist, Nurse)", "per:title(Odo Brandt, Chief Executive Officer)"]
      - text: "Mara Quist\n\nGeneral\n\nThe firm makes paper."
        gives: nothing
      - text: "Our people\n\nNurse\nMara Quist\nChief Financial Officer\nOdo Brandt"
        gives: nothing

  - id: post-then-name
    words: ^ <title:TITLE+> ( :|- <who:PER+ NAME> | :? $ )
    when:
      - words: <who:PER NAME> ( $ | ,|;|(|and )
      - line_below: ^ <who:PER NAME /.+\s.+/> $
    unless:
      - words: ^ <_:TITLE /(?i)general|executive|major/> $
      - words: '^ <_:TITLE /.+[^sS][sS]/> ( $ | : )'
      - words: <_:VERB said|say|is|was|has|will>
      - line_above: ^ <_:PER NAME> [,? age? <_:AGE>] ,? $
        words: ^ <_:TITLE+> $
      - under: $undecided_post
    gives: per:title(who, title)
    confidence: 0.88
    examples:
      - text: "Treasurer: Mara Quist\n\nOdo Brandt spoke."
        gives: per:title(Mara Quist, Treasurer)
      - text: "Our people\n\nNurse\nMara Quist\nChief Financial Officer\nOdo Brandt"
        gives: ["per:title(Mara Quist, Nurse)", "per:title(Odo Brandt, Chief Financial Officer)"]

  - id: listed-with-employer
    words: ^ <who:PER NAME> $divider? $former_word? <title:TITLE+ !$outsider> [$divider|at the? <org:ORG !$function>] $
    when: [{words: <title> ...3 <org:ORG>}, {line_below: ^ the? <org:ORG! !$function> $, block: [paragraph, heading, cell]}]
    gives: ["per:title(who, title, at=org)", "per:employee_or_member_of(who, org)"]
    confidence: 0.9
    examples:
      - text: "Speakers:\n- Mara Quist – Surgeon, Tarn Hospital\n- Odo Brandt"
        gives: ["per:title(Mara Quist, Surgeon)", "per:employee_or_member_of(Mara Quist, Tarn Hospital)"]

  - id: listed-with-organisation-led
    words: ^ <who:PER NAME> $divider? $former_word? <titles:TITLE+> [$divider|of|at the? <org:ORG !$function>] $
    when:
      - words: <titles:TITLE $top_post !DEPARTMENTAL> ...3 <org:ORG>
      - {words: <titles:TITLE $top_post !DEPARTMENTAL> $, line_below: ^ the? <org:ORG! !$function> $}
    gives: org:top_members_employees(org, who)
    confidence: 0.9
    examples:
      - text: "Speakers:\n- Odo Brandt – CEO, Fenn Mills Inc.\n- Mara Quist – Surgeon, Tarn Hospital"
        gives: org:top_members_employees(Fenn Mills Inc., Odo Brandt)

  - id: participant-from-organisation
    words: ^ <who:PER! NAME> $divider the? <org:ORG! !$function> $
    when: {under: participant|speaker|panelist|panellist|attendee|contact}
    gives: per:employee_or_member_of(who, org)
    confidence: 0.88
    examples:
      - text: "Participants\n\nMara Quist - Tarn Bank\n\nOdo Brandt - Fenn Mills Inc."
        gives: ["per:employee_or_member_of(Mara Quist, Tarn Bank)", "per:employee_or_member_of(Odo Brandt, Fenn Mills Inc.)"]

  - id: officers-after-organisation
    words:
      - "^ the? <org:ORG!> 's? ...1 officers|directors|trustees|leadership : <who:PER+ NAME>"
      - <who:PER NAME> , <_:TITLE $listed_officer !DEPARTMENTAL> ( $ | ; )
    when: [{words: '^ the? <org:ORG!> ...2 : <_:PER NAME>'}]
    unless: {words: $undecided_post|advisory}
    gives: org:top_members_employees(org, who)
    confidence: 0.88
    examples:
      - text: "Fenn Mills Inc. directors: Mara Quist\n\nTarn Bank: Odo Brandt, president; Una Holm, clerk."
        gives: ["org:top_members_employees(Fenn Mills Inc., Mara Quist)", "org:top_members_employees(Tarn Bank, Odo Brandt)"]

  - id: post-and-employer-beside-name
    words: ^ [<_:DATE> [-|to <_:DATE|WORD>] :|,?] $former_word? <title:TITLE+ !$outsider> [$divider|of|at the? <org:ORG !$function>] ( $ | (|, )
    when:
      - row: {$name_column: "^ [/ s /] <who:PER NAME>", $employer_column: ^ the? <org:ORG> $}
      - {row: {$name_column: "^ [/ s /] <who:PER NAME>"}, words: <title> ...4 <org:ORG>}
      - {line_above: '^ <who:PER NAME /.+\s.+/> ,? $', words: <title> ...4 <org:ORG>}
      - {line_above: '^ [name|by :] [/ s /] <who:PER NAME /.+\s.+/> ,? $', line_below: ^ the? <org:ORG! !$function> $, words: '<_:TITLE> ,? $'}
      - {block: item, under: '^ <who:PER NAME> ( [, <_:AGE|TITLE>] $ | : )', words: <title> ...4 <org:ORG>}
    unless: [{under: $unreal_post}, {words: "<_:PER! NAME>"}]
    gives: ["per:title(who, title, at=org)", "per:employee_or_member_of(who, org)"]
    confidence: 0.9
    examples:
      - text: "Thank you all.\n\nMara Quist\nSenior Surgeon\nTarn Hospital"
        gives: ["per:title(Mara Quist, Senior Surgeon)", "per:employee_or_member_of(Mara Quist, Tarn Hospital)"]
      - text: "Mara Quist\n\nEarlier posts:\n- Treasurer, Fenn Mills Inc. (1990-1994)\n- 2001: Clerk at Tarn Hospital"
        gives:
          - per:title(Mara Quist, Treasurer)
          - per:employee_or_member_of(Mara Quist, Fenn Mills Inc.)
          - per:title(Mara Quist, Clerk)
          - per:employee_or_member_of(Mara Quist, Tarn Hospital)

  - id: organisation-led-beside-name
    words: ^ [<_:DATE> [-|to <_:DATE|WORD>] :|,?] $former_word? [<_:TITLE> and|&|,] <title:TITLE $top_post !DEPARTMENTAL> [and|& <_:TITLE>] [$divider|of|at the? <org:ORG !$function>] ( $ | (|, )
    when:
      - row: {$name_column: "^ [/ s /] <who:PER NAME>", $employer_column: ^ the? <org:ORG> $}
      - {row: {$name_column: "^ [/ s /] <who:PER NAME>"}, words: <title> ...4 <org:ORG>}
      - {line_above: '^ <who:PER NAME /.+\s.+/> ,? $', words: <title> ...4 <org:ORG>}
      - {line_above: '^ [name|by :] [/ s /] <who:PER NAME /.+\s.+/> ,? $', line_below: ^ the? <org:ORG! !$function> $, words: '<_:TITLE> ,? $'}
      - {block: item, under: '^ <who:PER NAME> ( [, <_:AGE|TITLE>] $ | : )', words: <title> ...4 <org:ORG>}
    unless: [{under: $unreal_post}, {words: "<_:PER! NAME>"}]
    gives: org:top_members_employees(org, who)
    confidence: 0.9
    examples:
      - text: "Speaker | Title | Company\nMara Quist | Chief Executive | Fenn Mills Inc.\nOdo Brandt | Clerk | Tarn Hospital"
        gives: org:top_members_employees(Fenn Mills Inc., Mara Quist)

  - id: officer-listed-under-organisation
    words:
      - ^ <who:PER NAME> ,? [age? <_:AGE> ,?] $divider? [<_:TITLE> and|&|,] <post:TITLE $top_post !DEPARTMENTAL>
      - ^ <post:TITLE $top_post !DEPARTMENTAL> :|- <who:PER+ NAME>
      - ^ <who:PER NAME> $
    when:
      - {under: ['$staff_heading of|at the? <org:ORG!> ( $ | :|are|were|as )', "^ the? <org:ORG!> 's? <_:WORD>? $staff_heading :? $"], words: <post:TITLE>}
      - {under: ['$staff_heading of|at the? <org:ORG!> ( $ | :|are|were|as )', "^ the? <org:ORG!> 's? <_:WORD>? $staff_heading :? $"], row: {$post_column: <post:TITLE $top_post !DEPARTMENTAL>}}
      - {under: ['$staff_heading of|at the? <org:ORG!> ( $ | :|are|were|as )', "^ the? <org:ORG!> 's? <_:WORD>? $staff_heading :? $"], line_below: '^ [<_:TITLE> and|&|,] <post:TITLE $top_post !DEPARTMENTAL> [and|& <_:TITLE>] $'}
    unless:
      - words: <post> ...3 <_:ORG|NAME NAME !PER !$function>
      - row: {$post_column: <_:ORG>}
      - under: [$undecided_post, advisory]
    gives: org:top_members_employees(org, who)
    confidence: 0.9
    examples:
      - text: "The officers of Fenn Mills Inc. are:\n\nName | Office\nMara Quist | President\nOdo Brandt | Clerk"
        gives: org:top_members_employees(Fenn Mills Inc., Mara Quist)
      - text: "Officers of Fenn Mills Inc.\n\n- Mara Quist, President\n- Treasurer: Odo Brandt"
        gives: ["org:top_members_employees(Fenn Mills Inc., Mara Quist)", "org:top_members_employees(Fenn Mills Inc., Odo Brandt)"]

  - id: named-under-officers-of
    words: ^ <who:PER NAME> ,|;? and? $
    when:
      block: item
      under:
        - 'directors|officers|trustees of the? <org:ORG!> are|were|include? [as follows] :? $'
        - "^ the? <org:ORG!> 's? ...1 directors|officers|trustees are|were|include [as follows] : $"
    unless: {under: [$undecided_post, advisory]}
    gives: org:top_members_employees(org, who)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc. makes paper. Its directors are:\n- Mara Quist\n- Odo Brandt"
        gives: ["org:top_members_employees(Fenn Mills Inc., Mara Quist)", "org:top_members_employees(Fenn Mills Inc., Odo Brandt)"]

  - id: listed-officer-of-issuer
    words:
      - ^ <who:PER NAME> ,? [age? <_:AGE> ,?] $divider? [<_:TITLE> and|&|,|;] <post:TITLE $listed_officer !DEPARTMENTAL>
      - ^ <who:PER NAME> , age? <_:AGE> , has been|served ...3 <post:TITLE $listed_officer !DEPARTMENTAL>
      - ^ [title :] [<_:TITLE> and|&|,|;] <post:TITLE $listed_officer !DEPARTMENTAL>
      - ^ <post:TITLE /Director/> $
    when:
      - words: ^ <who:PER NAME>
      - row: {$name_column: "^ [/ s /] <who:PER NAME>"}
      - line_above: ^ [name|by :] [/ s /] <who:PER NAME /.+\s.+/> [, $degree] [,? age? <_:AGE>] ,? $
    unless:
      - words: <post> [and|&|, <_:TITLE+>] $divider|of|at|for|with? the? <_:NAME|PLACE>
      - words: <post> [and|&|, <_:TITLE+>] of|at|for|with
      - words: <_:VERB said|say>
      - line_below: ^ <_:ORG> $
      - row: {$employer_column: <_:NAME>}
      - under: [$undecided_post, speaker|panelist|advisory]
    gives: org:top_members_employees(issuer, who)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc. (the \"Company\") makes paper.\n\nMara Quist 51 Treasurer\n\nOdo Brandt, President, Tarn Bank"
        gives: org:top_members_employees(Fenn Mills Inc., Mara Quist)
      - text: |
          Fenn Mills Inc. (the "Company") makes paper.

          Odo Brandt, age 60, has been Chief Financial Officer since 2011.

          /s/ Mara Quist

          Chief Executive Officer
        gives: ["org:top_members_employees(Fenn Mills Inc., Odo Brandt)", "org:top_members_employees(Fenn Mills Inc., Mara Quist)"]
      - text: "Fenn Mills Inc. (the \"Company\") makes paper.\n\nSignature | Title\n/s/ Mara Quist | Director"
        gives: org:top_members_employees(Fenn Mills Inc., Mara Quist)
      - text: "Fenn Mills Inc. lost money.\n\nMara Quist 51 Treasurer"
        gives: nothing

  - id: listed-age
    words:
      - ^ <age:AGE /[1-9]\d/> $
      - ^ <who:PER NAME> ,? <age:AGE /[2-9]\d/> ( $ | <_:TITLE> )
      - ^ <who:PER NAME> <_:TITLE+> <age:AGE /[2-9]\d/>
    when:
      - {column: ^ age, row: ^ <who:PER NAME>}
      - {label: age, under: ^ <who:PER NAME> $}
      - words: [<who:PER> <_:AGE>? <_:TITLE $listed_officer>, "<who:PER> , <age>"]
      - {words: <who:PER>, line_below: ^ <_:TITLE $top_post>}
      - {words: <who:PER>, under: name age}
    gives: per:age(who, age)
    confidence: 0.93
    examples:
      - text: "Name | Age | Years\nMara Quist | 51 | 12"
        gives: per:age(Mara Quist, 51)
      - text: "Mara Quist 51 Treasurer\n\nOdo Brandt Chief Financial Officer 47"
        gives: ["per:age(Mara Quist, 51)", "per:age(Odo Brandt, 47)"]
      - text: "Scores\n\nMara Quist 51\n\nOdo Brandt 47"
        gives: nothing
