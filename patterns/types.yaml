# Mention types. Names, dates and stated ages are found by the engine; the rest by these lists and expressions.
types:
  NAME: {stock: Phoenix}
  PER: {stock: [John, Mary, Peter], kind_of: NAME, labels: [PERSON, PER]}
  ORG: {stock: [Microsoft, IBM, Google], kind_of: NAME, labels: ORG}
  PLACE: {stock: [Chicago, London], kind_of: NAME}
  GPE: {stock: [Chicago, London], kind_of: PLACE}
  CITY: {stock: [Chicago, London], kind_of: GPE}
  STATE: {stock: Texas, kind_of: GPE}
  COUNTRY: {stock: France, kind_of: GPE}
  REGION: {stock: Europe, kind_of: PLACE}
  DATE: {stock: Monday}
  # The first date of a range too short for a lifetime.
  TERM_START: {stock: Monday, kind_of: DATE}
  DURATION: {stock: years}
  NOUN: {stock: man, takes_modifiers: true}
  WORD: {stock: big}
  # A type with only `tags` is a word class.
  VERB: {stock: visited, tags: VB}
  ADJECTIVE: {stock: big, tags: JJ}
  ADVERB: {stock: quickly, tags: RB}
  # A whole noun phrase, without its determiner.
  PHRASE: {stock: trouble, tags: NN}
  # Their units are in the gazetteer english/currencies.
  MONEY: {stock: "200"}
  PERCENT: {stock: half}
  # A sum before "a share" or "each". As a filter, `<price:MONEY !UNIT_PRICE>`.
  UNIT_PRICE: {stock: "200"}
  NATIONALITY: {stock: French, gazetteer: nationalities, case: capitalised, part_of_names: true}
  # Like a nationality in a sentence, but no answer to any slot.
  REGIONAL:
    stock: European
    words: [$proper_adjective, north|south|central|latin american]
    case: capitalised
    part_of_names: true
  RELIGION: {stock: Catholic, gazetteer: religions, part_of_names: true}
  IDEOLOGY: {stock: conservative, gazetteer: ideologies, part_of_names: true}
  TITLE:
    stock: [president, director]
    gazetteer: [titles, title_letters]
    words:
      - $portfolio_holder of|for $portfolio
      - commissioner|superintendent|inspector|director of police|prisons|customs
      - inspector|director|commissioner|comptroller general of police|prisons|customs
      - additional|joint secretary|commissioner|superintendent|director|collector|registrar|judge|editor|convener
      - additional|joint secretary|director|inspector general
      - chief|senior u.s.|us|federal district|magistrate|bankruptcy|circuit judge
      - chief|senior united states district|magistrate|bankruptcy|circuit judge
      - rugby union|league player|footballer|coach|referee
      - pastor|rabbi|bishop|dean|director|editor|curator|trustee|conductor|chancellor emeritus|emerita
    regex: '(?i)[a-z]{3,}(?:ologist|ographer|iatrist|ometrist|therapist|scientist|physicist|chemist|monger)s?'
    modifiers: title_modifiers
    ambiguous: ambiguous_title
    part_of_names: true
    tags: [NN, JJ]
  CHARGE:
    stock: fraud
    gazetteer: charges
    # A final `...` takes in the rest of the phrase, whatever its words.
    words:
      - conspiracy|conspiring|plotting to ...
      - possession|violation|violations|obstruction|misuse|misappropriation|falsification of ...
      - unlawful|illegal|criminal use|sale|discharge|disclosure|transfer|export of ...
      - failure|failing to report|pay|register|file|disclose ...
      - $offending ...
      - possession|distribution|sale|smuggling of $contraband
    modifiers: [charge_modifier, offence_kind]
    part_of_names: true
  CAUSE:
    stock: cancer
    gazetteer: causes_of_death
    words:
      - complication|complications of|from|after|following ...
      - complications related|due to ...
      - complications stemming|resulting|arising from ...
      - COVID-19|COVID|coronavirus|cancer|diabetes|pneumonia|surgery|pregnancy|childbirth complications
      - heart|kidney|liver|lung|respiratory|renal and heart|kidney|liver|lung|respiratory|renal failure|disease
      - cancer|cirrhosis|inflammation|hardening|overdose of ...
    takes_modifiers: true
    part_of_names: true
  # An address with a capital, such as Example.com, is a name as well.
  URL:
    stock: Google
    regex: '(?i)(?:https?://|www\.)\S+|[\w.-]+\.(?:(?:com|org|net|edu|gov|mil|info|co|ac)\.[a-z]{2}|com|org|net|edu|gov|mil|info|de|fr|ru|cn|eu|tv|io|ai|app|dev)'
  NUMBER:
    stock: "200"
    regex: '(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?'
    words: $number_word
    tags: [CD, NN, JJ, LS]
    part_of_names: true
  AGE: {stock: "54", regex: '[1-9]\d?|1[01]\d', words: $number_word, tags: [CD, NN, JJ, LS], part_of_names: true}
  STATED_AGE: {stock: young, kind_of: AGE}
  MAJORITY: {stock: "80", kind_of: NUMBER, regex: '(?:5[1-9]|[6-9]\d)(?:\.\d+)?|50\.\d+|100'}

lexicons:
  portfolio_holder: [minister, secretary, undersecretary, commissioner, high commissioner]
  portfolio: [state, defense, defence, finance, justice, health, education, agriculture, labor, labour, commerce,
    energy, transport, transportation, trade, industry, culture, information, tourism, foreign affairs, the interior,
    interior, the treasury, the environment, environment, war, the navy, the army, homeland security, public works,
    economy, the economy, communications, telecommunications, housing, immigration, employment, planning, science,
    sport, sports, mines, oil, petroleum, fisheries, infrastructure, commerce and industry, trade and industry,
    national defense, national defence, public security, public health, human rights, refugees,
    veterans affairs,
    european affairs, external affairs, internal affairs, home affairs, social affairs, economic affairs,
    religious affairs, urban development, rural development]
  business_function: [marketing, sales, sales and marketing, finance, operations, research, research and development,
    development, business development, product development, engineering, technology, information technology,
    communications, corporate communications, public relations, media relations, investor relations, public affairs,
    corporate affairs, government affairs, government relations, human resources, personnel, administration, planning,
    strategy, policy, public policy, programming, production, manufacturing, security, education, athletics,
    advertising, nursing]
  academic_subject: [law, history, economics, physics, chemistry, biology, mathematics, medicine, surgery, psychology,
    psychiatry, sociology, anthropology, philosophy, theology, religion, literature, english, linguistics, music, art,
    art history, architecture, journalism, education, engineering, finance, management, government, politics,
    political science, computer science, international relations, public health, public policy, statistics, astronomy,
    geology, geography]
  # Also adjectives, verbs or things: "a major bank", "move forward", "a new model".
  ambiguous_title: [general, major, private, forward, guard, marine, model, justice, principal, fellow, academic,
    executive, chief, equestrian, veterinary, revolutionary, escort, printer]
  offending: [violating, defrauding, embezzling, falsifying, forging, obstructing, inciting, evading, bribing,
    extorting, misappropriating, misusing, impersonating, molesting, abetting, harboring, harbouring, possessing,
    endangering, laundering, rigging, defaming, swindling, bilking, blackmailing]
  offence_kind: [first, second, third, fourth, degree, petty, vehicular, child, drug, narcotics, weapons, arms, gun,
    cocaine, heroin, marijuana, bank, wire, mail, tax, securities, insurance, mortgage, accounting, election, voter,
    visa, passport, identity, computer, witness, jury]
  # A title keeps its sense before these: "lawyer-turned-novelist".
  after_hyphenated_title: [turned, cum]
  title_suffix: [elect, designate]
  unit_word: [one, two, three, four, five, six, seven, eight, nine]
  number_word: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
  # After a number, these make it a stated age.
  age_ending: [year old, years old, years of age, yr old, yrs old, y/o]
  # With one of these, a longer title is another post and not the same one spelt out.
  distinguishing_modifier: [aggravated, first, second, third, degree, involuntary, voluntary, felony, capital,
    vice, deputy, assistant, associate, co, under, senior, executive, lieutenant, prime, chief,
    managing, general, major, brigadier, attorney, secretary, attempted, conspiracy]
  # What the parser reads for the name of a currency.
  money_word: [dollars]
  per_unit: [a share, per, each, apiece, a year, a month, a unit, in cash per, in cash for each, for each]
  # After a small number and no sign, these are no money.
  weight_sign: [pound, pounds, marks, won, rand, dong]
  number_scale: [hundred, thousand, million, billion]
  # Adjectives that are no part of a filler such as "lung cancer".
  loose_modifier: [single, apparent, suspected, alleged, massive, severe, sudden, long, lengthy, brief, short, rare, aggressive,
    advanced, fatal, tragic, serious, possible, several, multiple, other, various, federal, separate, additional, new,
    former, related, same, terminal, inoperable, undisclosed, unspecified, second, third, first]
