# "Born: 4 May 1950" under a name: a profile, an infobox or a form. The label may also be a row's first cell, or
# the line before a list. Or it heads a column, in a table that has a column of names.
rules:
  - id: labelled-birth-date
    words: '( ^ | : ) <value:DATE>'
    when:
      - {label: 'born|birth|date_of_birth|birthday', under: '^ <who:PER NAME> :? $'}
      - {column: 'born|birth|date_of_birth|birthday $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:date_of_birth(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nBorn: 4 May 1950, Leeds"
        gives: per:date_of_birth(Mara Quist, 1950-05-04)

  - id: labelled-birthplace
    words: '( ^ | : ) [<_:DATE> [( ...2 )] ,|in?] <value:PLACE>'
    when:
      - {label: 'born|birthplace|place_of_birth', under: '^ <who:PER NAME> :? $'}
      - {column: 'born|birthplace|place_of_birth $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:place_of_birth(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nBorn: 4 May 1950, Leeds"
        gives: per:city_of_birth(Mara Quist, Leeds)

  - id: labelled-death-date
    words: '( ^ | : ) <value:DATE>'
    when:
      - {label: 'died|date_of_death', under: '^ <who:PER NAME> :? $'}
      - {column: 'died|date_of_death $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:date_of_death(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nDied: 9 June 2011, Leeds"
        gives: per:date_of_death(Mara Quist, 2011-06-09)

  - id: labelled-place-of-death
    words: '( ^ | : ) [<_:DATE> [( ...2 )] ,|in?] <value:PLACE>'
    when:
      - {label: 'died|place_of_death', under: '^ <who:PER NAME> :? $'}
      - {column: 'died|place_of_death $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:place_of_death(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nDied: 9 June 2011 (aged 61) Leeds"
        gives: per:city_of_death(Mara Quist, Leeds)

  - id: labelled-home
    words: '( ^ | : ) <value:PLACE>'
    when:
      - {label: 'residence|lives_in|hometown', under: '^ <who:PER NAME> :? $'}
      - {column: '^ residence|lives_in|hometown $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:places_of_residence(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nResidence: Leeds"
        gives: per:cities_of_residence(Mara Quist, Leeds)

  - id: labelled-origin
    words: '( ^ | : ) <value:NATIONALITY|COUNTRY+>'
    when:
      - {label: 'nationality|citizenship', under: '^ <who:PER NAME> :? $'}
      - {column: '^ nationality|citizenship $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:origin(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nNationality: Danish"
        gives: per:origin(Mara Quist, Danish)

  - id: labelled-occupation
    words: '( ^ | : ) <value:TITLE+>'
    when: {label: 'occupation|profession|title|position|role [( s )]', under: '^ <who:PER NAME> :? $'}
    gives: per:title(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nOccupation: Nurse"
        gives: per:title(Mara Quist, Nurse)

  - id: labelled-employer
    words: '( ^ | : ) <value:ORG+>'
    when:
      - {label: 'employer|political_party|party', under: '^ <who:PER NAME> :? $'}
      - {column: '^ employer|political_party|party $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:employee_or_member_of(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nEmployer: Tarn Hospital"
        gives: per:employee_or_member_of(Mara Quist, Tarn Hospital)

  - id: labelled-school
    words: '( ^ | : ) [$degree ...4 ,|from|at] <value:ORG+ $school>'
    when:
      - {label: '( education | alma mater )', under: '^ <who:PER NAME> :? $'}
      - {column: '^ ( education | alma mater ) $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:schools_attended(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nAlma mater: Tarn University"
        gives: per:schools_attended(Mara Quist, Tarn University)

  - id: labelled-spouse
    words: '( ^ | : ) <value:PER+ NAME>'
    when:
      - {label: 'spouse|wife|husband [( s )]', under: '^ <who:PER NAME> :? $'}
      - {column: '^ spouse|wife|husband $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:spouse(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nSpouse(s): Odo Brandt (m. 1980)"
        gives: per:spouse(Mara Quist, Odo Brandt)

  - id: labelled-children
    words: '( ^ | : ) <value:PER+ NAME>'
    when:
      - {label: 'child|son|daughter', under: '^ <who:PER NAME> :? $'}
      - {column: '^ child|son|daughter $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:children(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nChildren: Una Quist"
        gives: per:children(Mara Quist, Una Quist)

  - id: labelled-parents
    words: '( ^ | : ) <value:PER+ NAME>'
    when:
      - {label: 'parent|father|mother [( s )]', under: '^ <who:PER NAME> :? $'}
      - {column: '^ parent|father|mother $', row: {$name_column: "^ <who:PER NAME> $"}}
    gives: per:parents(who, value)
    confidence: 0.9
    examples:
      - text: "Mara Quist\n\nFather: Odo Quist"
        gives: per:parents(Mara Quist, Odo Quist)

  - id: labelled-founding-date
    words: '( ^ | : ) <value:DATE>'
    when:
      - {label: 'founded|established|incorporated', under: '^ <org:ORG NAME> :? $'}
      - {column: 'founded|established|incorporated $', row: {name|$employer_column: "^ <org:ORG NAME> $"}}
    gives: org:date_founded(org, value)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc.\n\nFounded: 1911"
        gives: org:date_founded(Fenn Mills Inc., 1911-XX-XX)

  - id: labelled-founder
    words: '( ^ | : ) <value:PER+ NAME>'
    when:
      - {label: 'founder|founded_by [( s )]', under: '^ <org:ORG NAME> :? $'}
      - {column: '^ founder|founded_by $', row: {name|$employer_column: "^ <org:ORG NAME> $"}}
    gives: org:founded_by(org, value)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc.\n\nFounders: Odo Brandt"
        gives: org:founded_by(Fenn Mills Inc., Odo Brandt)

  - id: labelled-headquarters
    words: '( ^ | : ) <value:PLACE>'
    when:
      - {label: 'headquarters|head_office|hq', under: '^ <org:ORG NAME> :? $'}
      - {column: '^ headquarters|head_office|hq $', row: {name|$employer_column: "^ <org:ORG NAME> $"}}
    gives: org:place_of_headquarters(org, value)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc.\n\nHeadquarters: Leeds"
        gives: org:city_of_headquarters(Fenn Mills Inc., Leeds)
      - text: "Company | Headquarters | Plant\nFenn Mills Inc. | Dayton | Tulsa"
        gives: org:city_of_headquarters(Fenn Mills Inc., Dayton)

  - id: labelled-leader
    words: '( ^ | : ) <value:PER+ NAME>'
    when:
      - {label: '$listed_officer|key_people|leadership|directors|board_of_directors', under: '^ <org:ORG NAME> :? $'}
      - {column: '^ $listed_officer $', row: {name|$employer_column: "^ <org:ORG NAME> $"}}
    gives: org:top_members_employees(org, value)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc.\n\nCEO: Odo Brandt"
        gives: org:top_members_employees(Fenn Mills Inc., Odo Brandt)

  - id: labelled-parent-organisation
    words: '( ^ | : ) <value:ORG>'
    when:
      - {label: 'parent|parent_company|parent_organization|parent_organisation', under: '^ <org:ORG NAME> :? $'}
      - {column: '^ parent|parent_company|parent_organization|parent_organisation $', row: {name|$employer_column: "^ <org:ORG NAME> $"}}
    gives: org:parents(org, value)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc.\n\nParent: Tarn Holdings Ltd."
        gives: org:parents(Fenn Mills Inc., Tarn Holdings Ltd.)

  - id: labelled-subsidiary
    words: '( ^ | : ) <value:ORG+>'
    when:
      - {label: 'subsidiary', under: '^ <org:ORG NAME> :? $'}
      - {column: '^ subsidiary $', row: {name|$employer_column: "^ <org:ORG NAME> $"}}
    gives: org:subsidiaries(org, value)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc.\n\nSubsidiaries: Tarn Paper LLC"
        gives: org:subsidiaries(Fenn Mills Inc., Tarn Paper LLC)

  - id: labelled-workforce
    words: '( ^ | : ) <value:NUMBER>'
    when:
      - {label: 'employees|number_of_employees|staff', under: '^ <org:ORG NAME> :? $'}
      - {column: '^ employees|number_of_employees|staff $', row: {name|$employer_column: "^ <org:ORG NAME> $"}}
    gives: org:number_of_employees_members(org, value)
    confidence: 0.9
    examples:
      - text: "Fenn Mills Inc.\n\nEmployees: 1,200"
        gives: org:number_of_employees_members(Fenn Mills Inc., "1,200")
