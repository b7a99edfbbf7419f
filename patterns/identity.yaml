# Are the bearers of a name in two documents one entity? `populate`, `fill` and `link` all ask.
# The evidence is added up, and from 0 they are one. A wrong merge is worse than a split.
weights:
  # The name. A person's counts by its rarity: 0 for one bearer in a million people, 1 for one in ten million.
  same-person: 0.1
  same-person-rarity: 1
  same-distinctive-name: 5  # an organisation's, with a word that is no ordinary one
  same-ordinary-name: 2  # of several ordinary words
  same-ordinary-word: -0.5
  same-coined-name: 1.2  # a person's only name, which no list has
  same-national-body: -1  # "Foreign Ministry"; the country decides
  same-local-body: -9  # "Audit Committee"
  same-national-word: 1.5  # for each word after the second
  same-acronym: -2
  same-acronym-letter: 2  # likewise
  # For `fill`, which has an example of the entity and has sought its name, in place of all the above.
  same-name-sought: 2.3
  same-surname-sought: -1
  # How the two names differ.
  same-but-shorter: -0.5  # a nickname, an initial, a middle name left out
  same-but-initial: -0.7  # more, for the first name
  same-but-surname: -1.5
  same-but-listed: -0.5  # another name of a known organisation
  same-but-respelt: -0.7
  same-but-reordered: -5.5
  same-but-misspelt: -2.5
  same-but-abbreviated: -1.5
  same-but-part: -8  # the first words of an organisation's name
  same-but-type: -2  # a person in one document, an organisation in the other
  same-but-untyped: -0.7
  same-by-alias: 2.5  # a document gives the acronym or the part for the full name
  same-by-alias-alone: 1.5  # the most that a quite different name is worth, if a document gives it
  # What the documents say.
  same-context: 30  # times the cosine of the words around the name
  same-context-most: 5
  same-context-expected: -2.2  # two long texts about one entity share some words; short ones need not
  same-tie: 3.5  # an employer, a spouse, a date of birth
  same-trait: 1.2  # a title, a town
  same-country: 3.5
  same-entry: 6  # of the --kb
  other-tie: -0.8
  other-trait: -0.5
  other-single-value: -2  # another birthplace or head office
  other-birth-year: -2.5
  other-life: -2  # more, where three such things differ and nothing ties the two
  other-generation: -12
  other-country: -9
  other-setting: -1.5  # the same for a name of three words or more, which fewer countries share

lexicons:
  # Spellings that transliteration and typing confuse, applied in one pass. The first that fits wins.
  name_respellings: [shch=sh, tsch=ch, sch=sh, tch=ch, dzh=j, dj=j, zh=j, ch=ch, ph=f, th=t, kh=h, gh=g, dh=d, ck=k,
    tz=s, ts=s, x=ks, c=k, q=k, w=v, z=s, y=i, ae=a, oe=o, ue=u, ou=u, oo=u, ee=i, ej=ei, ij=i]
  name_vowels: [a, e, i, o, u, h, j]
  # Words that may be left off the end of an organisation's name, or off its start, without naming its parent.
  name_group_words: [group, holding, holdings, party, fc]
  name_party_members: [democrats=democratic party, republicans=republican party, socialists=socialist party,
    conservatives=conservative party, liberals=liberal party, greens=green party, communists=communist party]
  name_parts_of_states: [England=United Kingdom, Scotland=United Kingdom, Wales=United Kingdom,
    Northern Ireland=United Kingdom]
  # After a shorter name, these make a unit of it. So does a country or a region.
  name_unit_words: [$name_generic, $name_nations, $places/regions, auto, music, health, labs]
  # Every country has its own of these, and every town or company its own of the next.
  name_national_bodies: [ministry, department, government, cabinet, parliament, congress, senate, assembly, house,
    court, party, army, navy,
    force, forces, guard, treasury, office, agency, commission, bureau, service, authority, administration,
    embassy, central, national, federal]
  name_local_bodies: [company, corporation, board, committee, council, police, city, county, district, sheriffs,
    fire, school, university, college, hospital, church, bank, group, fund, trust, audit, compensation, nominating,
    governance, executive, directors, trustees, high, general, medical, center, superior, circuit, public, library,
    department, office, court, chamber, commerce, state, corporate, advisory, management, human, resources]
