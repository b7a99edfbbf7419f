# Words that show where a name begins and ends, and what it names.
lexicons:
  male_honorific: [Mr, Mr., Sir, Lord, Herr, Monsieur, Senor, Señor, Sheikh, Sheik, Messrs.]
  female_honorific: [Mrs, Mrs., Ms, Ms., Miss, Dame, Lady, Madam, Madame, Mme., Mlle., Frau, Senora]
  courtesy_title: [$male_honorific, $female_honorific, Dr, Dr., Drs., Hon., Honorable, Honourable, Rt.]
  honorific: [$courtesy_title, Uncle, Aunt, Grandma, Grandpa, Comrade, Leader, Chief, Head, Member, Boss]
  name_suffix: [Jr, Jr., Sr, Sr., II, III, IV]
  name_particle: [de, del, della, di, da, dos, du, van, von, der, den, ter, ten, la, le, bin, ibn, al, el, abu, ben, zu,
    af, y, das, do]
  # May join the capitalised words of an organisation's name, after a head word: "Bank of Lyon".
  name_link: [of, for, of the, for the, on, de, against]
  ampersand: ["&", amp]
  # Capitalised, but no part of the name beside it.
  never_a_name: [$sentence_opener, former, ex, late, then, acting, interim, veteran, retired, "no", "yes", not, ok, lol,
    oh, hi, hello, dear, thanks, please, well, so, just, even, only, like, unlike, according, said, says, meet, see,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, tv, internet, web, god, b.a., m.a., b.s., m.s.,
    ph.d., phd, mba, m.b.a., j.d., m.d., ba, ma, bs, bsc, msc, llb, ll.b., bachelor, master, a.m., p.m., obe, cbe, mbe]
  # May stand before a place without being part of its name.
  compass_word: [northern, southern, eastern, western, central, north, south, east, west, northeast, northwest,
    southeast, southwest, greater, downtown, upstate, suburban, mainland]
  state_word: [State, Province, Prefecture, Oblast, Territory, Governorate, Canton, Voivodeship, Krai]
  city_word: [City, Town, Township, Village, Beach, Heights, Springs, Falls]
  region_word: [County, District, Region, Valley, River, Lake, Sea, Ocean, Mountains, Mountain, Mount, Island, Islands,
    Peninsula, Coast, Desert, Bay, Gulf, Strait, Street, Avenue, Road, Square, Boulevard, Area, Parish, Cemetery, Shire]
  # What the neighbours of a name say about it.
  before_person: [$honorific, $relative, married, marry, widow, friend, colleague]
  after_person: [who, whom, born, died, married, himself, herself, née, nee]
  before_place: [in, near, outside]
  after_place: [mayor, governor, gov., police, native, resident, suburb, home, hospital, apartment, sheriff]
  after_organisation: [shares, stock, spokesman, spokeswoman, spokesperson, employees, subsidiary, unit, shareholders,
    ceo, founder, executives, board]

  # Nouns that describe a person or an organisation, as in "the firm" or "Ann Lee, a widow".
  male_noun: [man, boy, gentleman, husband, father, dad, son, brother, uncle, nephew, grandfather, grandson, widower,
    stepfather, stepson, king, prince, emperor, duke, pope, businessman, spokesman, congressman, boyfriend]
  female_noun: [woman, girl, lady, wife, mother, mom, daughter, sister, aunt, niece, grandmother, granddaughter, widow,
    stepmother, stepdaughter, queen, princess, empress, duchess, actress, businesswoman, spokeswoman, congresswoman,
    chairwoman, nun, girlfriend]
  person_noun: [man, woman, boy, girl, teenager, teen, youngster, child, native, suspect, defendant, victim, leader,
    veteran, billionaire, millionaire, star, legend, graduate, resident, citizen, national, immigrant, refugee, exile,
    official, member, head, chief, boss, employee, expert, fugitive, winner, laureate, champion, survivor, friend,
    colleague, student, alumnus, supporter, figure, democrat, republican, candidate, hero, icon, pioneer, owner]
  business_noun: [company, firm, corporation, business, concern, conglomerate, enterprise, venture, startup, start-up,
    maker, manufacturer, producer, supplier, provider, distributor, operator, retailer, wholesaler, chain, bank, lender,
    thrift, insurer, brokerage, carrier, airline, automaker, carmaker, drugmaker, chipmaker, steelmaker, shipbuilder,
    shipyard, utility, railroad, railway, brewer, brewery, miner, refiner, publisher, developer, contractor, giant,
    multinational, consultancy, studio, label, brand, partnership, cooperative, co-op, subsidiary, unit, division,
    affiliate, parent, group, fund, exporter, builder, franchise, holding]
  organisation_noun: [$business_noun, organization, organisation, association, agency, institute, institution,
    foundation, charity, nonprofit, non-profit, ngo, think tank, watchdog, union, federation, alliance, coalition, bloc,
    league, society, council, committee, commission, party, movement, network, broadcaster, channel, station,
    newspaper, paper, daily, weekly, magazine, journal, tabloid, club, team, side, band, orchestra, university,
    college, school, academy, hospital, museum, church, congregation, ministry, department, authority, body, center,
    centre, trust, militia, regulator, lobby, outfit, laboratory, consortium]
  relative: [$spouse, $child, $parent, $sibling, $distant_relative]
  # May stand inside a name where the model or a list says that it does.
  name_inner_word: [of, for, the, of the, for the, on, on the, and, and the, in, in the, at, to, to the, against, upon,
    "'s", "'", "!", "/", "."]
  former_word: [former, ex, late, then, acting, interim, retired, veteran]
  # A state that shares its name with a sizeable city, and is the one usually meant.
  state_rather_than_city: [victoria, ontario, colorado, florida, california, georgia, virginia, indiana, montana, jilin]
  # These fit almost any organisation, so they say nothing about which one is meant.
  generic_organisation_noun: [company, firm, corporation, concern, business, group, organization, organisation, body,
    institution, outfit]
  # Posts with one holder at a time.
  office: [president, chairman, chairwoman, chair, ceo, director, governor, mayor, minister, premier, chancellor, senator,
    secretary, king, queen, emperor, pope, bishop, archbishop, speaker, ambassador, commissioner, officer, manager,
    coach, editor, spokesman, spokeswoman, judge, justice, general, representative, congressman, gov., sen., rep., founder]
