# The schema: the 41 slots of TAC KBP 2013. A slot with `levels` is only a name for rules to use;
# the filler's type chooses which of its three slots is written.
roles:
  # Any slot may be given these. A fact shows the first as its organisation, and the rest in its period.
  at: [ORG, PLACE, NAME, NATIONALITY, REGIONAL]
  beginning: [DATE, DURATION]
  ending: [DATE, DURATION]
  beg_and_end: [DATE, DURATION]
  within: [DATE, DURATION]
  throughout: [DATE, DURATION]
  before_start: [DATE, DURATION]
  after_end: [DATE, DURATION]
  lasting: [DATE, DURATION]
  final: [DATE, DURATION]
  past: WORD

slots:
  per:alternate_names: {label: other name, entity: PER, filler: PER, aliases: true, spellings: per:alternate_name}
  per:age: {entity: PER, filler: AGE, single: true}
  per:date_of_birth: {entity: PER, filler: DATE, single: true, identifying: true}
  per:place_of_birth:
    entity: PER
    filler: [PLACE, NATIONALITY]
    levels:
      CITY: per:city_of_birth
      STATE: per:stateorprovince_of_birth
      COUNTRY: per:country_of_birth
  per:city_of_birth: {entity: PER, filler: CITY, single: true, identifying: true}
  per:stateorprovince_of_birth: {label: state of birth, entity: PER, filler: STATE, single: true}
  per:country_of_birth: {entity: PER, filler: [COUNTRY, NATIONALITY], single: true}
  per:origin: {entity: PER, filler: [NATIONALITY, COUNTRY]}
  per:date_of_death: {entity: PER, filler: DATE, single: true, identifying: true}
  per:place_of_death:
    entity: PER
    filler: [PLACE, NATIONALITY]
    levels:
      CITY: per:city_of_death
      STATE: per:stateorprovince_of_death
      COUNTRY: per:country_of_death
  per:city_of_death: {entity: PER, filler: CITY, single: true}
  per:stateorprovince_of_death: {label: state of death, entity: PER, filler: STATE, single: true}
  per:country_of_death: {entity: PER, filler: [COUNTRY, NATIONALITY], single: true}
  per:cause_of_death: {entity: PER, filler: CAUSE, single: true}
  per:places_of_residence:
    entity: PER
    filler: [PLACE, NATIONALITY]
    levels:
      CITY: per:cities_of_residence
      STATE: per:statesorprovinces_of_residence
      COUNTRY: per:countries_of_residence
  per:cities_of_residence: {label: city of residence, entity: PER, filler: CITY, temporal: true, identifying: true}
  per:statesorprovinces_of_residence:
    label: state of residence
    entity: PER
    filler: STATE
    temporal: true
    spellings: [per:stateorprovinces_of_residence, per:states_or_provinces_of_residence]
  per:countries_of_residence:
    {label: country of residence, entity: PER, filler: [COUNTRY, NATIONALITY], temporal: true}
  per:schools_attended: {label: school, entity: PER, filler: ORG}
  per:title: {entity: PER, filler: TITLE, temporal: true, identifying: true}
  per:employee_or_member_of:
    identifying: true
    entity: PER
    filler: [ORG, PLACE]
    temporal: true
    spellings: [per:employee_of, per:member_of, per_employee_or_member_of]
  per:religion: {entity: PER, filler: RELIGION, single: true}
  per:spouse:
    identifying: true
    entity: PER
    filler: PER
    inverse: per:spouse
    temporal: true
    excludes: [per:children, per:parents, per:siblings]
  per:children:
    label: child
    entity: PER
    filler: PER
    inverse: per:parents
    excludes: [per:parents, per:siblings, per:other_family]
  per:parents:
    label: parent
    entity: PER
    filler: PER
    inverse: per:children
    excludes: [per:siblings, per:other_family]
  per:siblings:
    label: sibling
    entity: PER
    filler: PER
    inverse: per:siblings
    excludes: per:other_family
    chains: [[per:parents, per:children], [per:siblings, per:siblings]]
  per:other_family:
    label: other relative
    entity: PER
    filler: PER
    inverse: per:other_family
    chains:
      - [per:parents, per:parents]
      - [per:parents, per:siblings]
      - [per:spouse, per:parents]
      - [per:spouse, per:siblings]
  per:charges:
    label: charge
    entity: PER
    filler: CHARGE
    roles: {outcome: [accused, charged, convicted, acquitted, dropped]}

  org:alternate_names: {label: other name of organisation, entity: ORG, filler: ORG, aliases: true}
  org:political_religious_affiliation:
    label: political or religious affiliation
    entity: ORG
    filler: [RELIGION, IDEOLOGY]
    spellings: org:political/religious_affiliation
  org:top_members_employees:
    label: leader
    identifying: true
    entity: ORG
    filler: PER
    inverse: per:employee_or_member_of
    temporal: true
    spellings: [org:top_members/employees, org:top_employees/members]
  org:number_of_employees_members:
    label: number of staff or members
    entity: ORG
    filler: NUMBER
    single: true
    spellings: org:number_of_employees/members
  org:members: {label: member, entity: ORG, filler: [ORG, PLACE], inverse: org:member_of}
  org:member_of: {entity: ORG, filler: ORG, inverse: org:members}
  org:subsidiaries:
    label: subsidiary
    entity: ORG
    filler: ORG
    inverse: org:parents
    excludes: org:parents
    follows:
      - {slot: org:acquired, without: stake}
      - {slot: org:acquired, when: {stake: [MAJORITY, majority]}}
      - {slot: org:acquired, entity: seller, without: stake}
  org:parents: {label: parent organisation, entity: ORG, filler: [ORG, PLACE], inverse: org:subsidiaries}
  org:founded_by: {label: founder, entity: ORG, filler: [PER, ORG, PLACE]}
  org:date_founded: {entity: ORG, filler: DATE, single: true, spellings: org:founded, identifying: true}
  org:date_dissolved: {entity: ORG, filler: DATE, single: true, spellings: org:dissolved}
  org:place_of_headquarters:
    entity: ORG
    filler: [PLACE, NATIONALITY]
    levels:
      CITY: org:city_of_headquarters
      STATE: org:stateorprovince_of_headquarters
      COUNTRY: org:country_of_headquarters
  org:city_of_headquarters: {entity: ORG, filler: CITY, single: true, identifying: true}
  org:stateorprovince_of_headquarters:
    {label: state of headquarters, entity: ORG, filler: STATE, single: true, identifying: true}
  org:country_of_headquarters: {entity: ORG, filler: [COUNTRY, NATIONALITY], single: true, identifying: true}
  org:shareholders:
    label: shareholder
    entity: ORG
    filler: [PER, ORG, PLACE]
    follows:
      - {slot: org:acquired, entity: filler, filler: entity, when: {stake: [PERCENT, part, majority]}}
      - {slot: org:acquired, entity: filler, filler: seller, when: {stake: [PERCENT, part, majority]}}
      - {slot: org:raised, filler: investor}
  org:website: {entity: ORG, filler: URL, single: true}
