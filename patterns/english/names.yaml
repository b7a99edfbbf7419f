# Words that show where a name begins and ends, and what it names.
weights:
  # Distances in the vote on a name's type, whose own weights are in name_votes.yaml.
  name-type.doubt: 2.0              # a type this close to the winner is one that a rule's context may still choose
  name-type.doubt-of-other: 2.5     # the same, when the winner is no person, organisation or place
  name-type.doubt-in-context: 4.0   # the same, for a type that the words around some mention speak for
  name-type.sure: 2.0               # a name that leads by this much votes on its neighbours
  name-type.settled: 8.0            # if its own words give it this lead, the words around it are not looked at
  name-type.guess: 1.5              # one that leads by less is only a guess

lexicons:
  male_honorific: [Mr, Mr., Sir, Lord, Herr, Monsieur, Senor, Señor, Sheikh, Sheik, Messrs., Mister, Sayyid, Shaikh,
    Mallam, Malam, Mzee, Ratu, Encik]
  female_honorific: [Mrs, Mrs., Ms, Ms., Miss, Dame, Lady, Misses, Madam, Madame, Mme., Mlle., Frau, Senora, Sheikha,
    Shaikha, Hajia, Hajiya, Alhaja, Daw, Datin, Cik, Mdm, Mme, Mlle]
  courtesy_title: [$male_honorific, $female_honorific, Dr, Dr., Drs., Hon., Honorable, Honourable, Rt.]
  honorific: [$courtesy_title, Uncle, Aunt, Father, Fr., Sister, Brother, Grandma, Grandpa, Comrade, Rev, Beatle,
    Leader, Chief, Head, Member, Boss, Famer, Majesty, Highness, H.E., H.R.H., HRH, Excellency, Eminence, Holiness,
    Datuk, Dato, Seri, Shri, Smt, Alhaji, Maulana, Mx, Mx., Engr, Barr., Cde, Cde., Adv, Adv., Atty, Atty., Engr.,
    Arch., Arc., Barr, Pharm., Amb, Amb., Otunba, Oba, Otumfuo, Apostle, Prophet, Prophetess, Evangelist, Deaconess,
    Alhaj, Ustaz, Ustadz, Molvi, Maulvi, Moulana, Mawlana, Allama, Swami, Sh., Smt., Shrimati, Thiru, Ven., Venerable,
    Tan Sri, Retd, Rtd, Supt, Supt., Insp, Insp., Const., Det, Det., Bro., Puan Sri, Dato Sri, Datuk Sri]
  # Before a man's full name, this makes it his wife's.
  wifes_honorific: [Mrs, Mrs.]
  monarch: [pope, king, queen, emperor, empress, tsar, czar, sultan, kaiser, shah, prince, duke]
  # Titles that are also middle names.
  title_in_name: [sheikh, sheik, shah, raja, imam, sultan, emir]
  # With a capital and another name after them, these are names and no titles: "Miller Brewing", "Duke Voss".
  trade_name: [miller, baker, mason, cook, weaver, carpenter, farmer, porter, shepherd, potter, butler, gardener,
    archer, barber, brewer, sawyer, tanner, draper, usher, piper, steward, sexton, monk, earl, duke, count, cutler,
    dyer, joiner, shah, raja, baron]
  age_epithet: [young, old, little, poor]
  maiden_name_word: [née, nee, born]
  # Letters after a person's name, which are no name themselves.
  qualification: [$honour, MD, D.O., DDS, D.D.S., DMD, DVM, DPM, PharmD, Pharm.D., PsyD, EdD, Ed.D., RN, R.N., LPN, NP, MPH,
    M.P.H., MSW, LCSW, MLIS, MLS, MSc, BSc, MBA, JD, J.D., LLM, CFA, CFP, CISSP, PMP, P.E., FACS, FACP, FRCP, FRCS, FCA, JJ.,
    FAAP, FAAN, FACC, FAHA, FACOG, FAAFP, FACEP, FCCP, FACHE, FAIA, DNP, MSN, BSN, APRN, CRNA, MHA, MBBS, DPhil, CFE,
    JJ, P.J., C.J., J.A.D., U.S.N., USN, USAF, USMC, S.J.]
  seat_letters: [MP, MEP, MSP, MLA, TD]
  party_role: [respondent, respondents, plaintiff, plaintiffs, defendant, defendants, appellant, appellants, appellee,
    appellees, petitioner, petitioners, claimant, relator, intervenor, codefendant, codefendants, coconspirator,
    complainant, debtor, decedent]
  achiever: [winner, nominee, laureate, medalist, medallist, finalist, recipient, honoree, alum, alumnus, alumna]
  # Like a title, these stand before a name and are no part of it.
  name_opener: [$honorific, $party_role, $achiever, PM, Featuring, Starring, Meet]
  name_suffix: [Jr, Jr., Jnr, Sr, Sr., Snr, II, III, IV, 2d, 3d]
  # In lower case, these join the words of a name.
  joining_particle: [$name_particles, arap, des, ben, af, y, ul, ur, es, ud, ad, ash, az, dela, delos, ould, wa]
  # May join the capitalised words of an organisation's name, after a head word: "Bank of Lyon".
  name_link: [of, for, of the, for the, on, on the, against, for the former]
  # Like a head word, these take "of" and go on: "Battle of Hastings", "Friends of the Lake".
  before_of: [$town_noun, battle, siege, treaty, order, knights, friends, sisters, daughters, house, hall, voice]
  # These take in the state after "of", whatever stands before them: "Southern District of Ohio".
  part_of_state: [district]
  # These say how something is related to the name after "of", and are no part of it.
  relation_noun: [subsidiaries, subsidiary, affiliates, shareholders, stockholders, customers, clients, members,
    employees, directors, officers, executives, founders, owners, list, schedule, name, names, history, description,
    overview, acquisition, sale, shares, products, management]
  # Their local branches are named with "of" and a place.
  has_chapters: [united way, habitat for humanity, blue cross blue shield, blue cross and blue shield, big brothers big sisters,
    ymca, ywca, aclu, red cross, american red cross, girl scouts, junior achievement, planned parenthood, goodwill industries,
    catholic charities, meals on wheels, special olympics, boys & girls clubs, humane society, better business bureau,
    league of women voters, urban league, delta dental, legal aid society, community foundation]
  # These need the place that follows: "Diocese of Lyon".
  of_a_place: [university, diocese, archdiocese, court, port]
  # After these, a comma or "at" may lead on to a campus: "University of Texas at Austin".
  campus_opening: [university of]
  # Of the well-known universities, these have campuses with names of their own.
  has_campuses: [university of alabama, university of alaska, university of arkansas, university of california,
    university of colorado, university of hawaii, university of illinois, university of louisiana, university of maine,
    university of maryland, university of massachusetts, university of missouri, university of nebraska, university of nevada,
    state university of new york, university of north carolina, university of tennessee, university of texas,
    university of wisconsin, california state university]
  # These are often named for what they deal with: "Center for Rural Health".
  body_with_topic: [agency, academy, alliance, association, board, bureau, campaign, center, centre, coalition, college,
    commission, committee, subcommittee, conference, council, department, departments, directorate, division, faculty,
    federation, forum, foundation, fund, institute, league, ministry, movement, network, office, organisation,
    organization, panel, partnership, party, school, secretariat, society, trust, union, hospital, chamber, authority,
    administration, service, caucus, congress, roundtable, taskforce, initiative, programme, program, unit, laboratory,
    museum]
  partnership_suffix: [llp, l.l.p., p.c., pllc, p.a., s.c., pc]
  # One of these after an owner's name completes a name: "Lee's Market".
  named_for_owner: [weekly, magazine, seminary, school, academy, college, market, restaurant, bakery, pharmacy, landing,
    digest, bazaar, theatre, theater, circus, brewery]
  # With a capital after another, these end a name: "Harbour Today".
  ends_a_title: [today, tomorrow, tonight, now]
  day_word: [$calendar_word, today, tomorrow, yesterday, tonight]
  ampersand: ["&", amp, +]
  lower_case_suffix: [plc, inc, inc., llc, ltd, ltd.]
  # These are never the end of one name and the start of another.
  fixed_pair: [savings and loan, bank and trust, oil and gas, light and power, power and light, gas and electric,
    telephone and telegraph, iron and steel, building and loan, life and casualty, fire and marine, arts and sciences,
    savings and credit, fire and police, fire and rescue, search and rescue, water and sewer, water and sewerage,
    water and sanitation, water and power, science and technology, research and development, research and training,
    trade and industry, commerce and industry, hospital and medical, hospital and research,
    posts and telecommunications, radio and television, ports and harbours, food and beverage, hotel and casino,
    golf and country, oil and natural]
  # A list of names after this is one firm's.
  firm_noun: [firm]
  ordinal_ending: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, teenth,
    tieth]
  # Between capitalised English words, these lie inside one name: "Vanguards of Liberty", "Women in Mining".
  plain_link: [of, of the, for, for the, in, "on", to, against]
  inner_place_word: ["on", upon, under, super, le, en, sur, sous]
  name_after_and: [sons, co., company, associates, partners, brothers]
  # A number after one of these is part of the name.
  numbered_name: [local, channel, studio, radio, lodge, squadron, forum, club]
  # So is an ordinal before a name that ends in one of these.
  numbered_body: [division, brigade, regiment, battalion, squadron, wing, fleet, army, corps, infantry, cavalry, airborne,
    street, avenue, century, district, circuit, congress]
  calendar_word: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, september, october,
    november, december, jan., feb., aug., sept., oct., nov., dec.]
  # Capitalised, but no part of the name beside it.
  never_in_a_name: [$article, $pronoun, $conjunction, $calendar_word, $former_word, in, on, at, of, for, to, by, from,
    with, as, is, was, are, this, that, who, what, when, if, said, says, born, mr., mrs., ms., dr., ph.d., phd, mba,
    bsc, msc, llb, ll.b., esq., obe, cbe, mbe, kbe, dbe, kcb, gcb, cmg, dso, frse, frsl, fba,
    qc, frs, utc, gmt, est, edt, pst, pdt, ngo, lol, imo, imho, btw, rip, r.i.p., tldr,
    $headline_verb, million, billion, hq, omg, fyi, wtf, ok, uh, um, im, ive, dont, didnt, doesnt, isnt, wasnt, thats, hes, shes, haha]
  # Kinds of thing and of business, which describe a name and are none.
  generic_acronym: [ai, saas, paas, iaas, iot, esg, isp, b2b, b2c, d2c, dtc, sme, smes, msme, msmes, smb, smbs, ev, evs,
    ict, crm, erp, ipo, spac, etf, etfs, nft, nfts, defi, web3, genai, vr, oem, ngos, kol, r&d, m&a, csr, dei, lgbt,
    lgbtq, hvac, suv, lng, ppe, icu, covid, tm]
  # A name that ends in one of these is several: "the First and Second Congresses".
  legislatures: [congresses, parliaments, legislatures]
  # Capitalised, but no name on its own.
  never_a_name: [$never_in_a_name, $sentence_opener, "no", "yes", not, oh, hi, hello, dear, thanks, please, well, so,
    just, even, only, like, unlike, according, meet, see, visit, contact, follow, join, ask, tv, internet, web, god, ba,
    bs, bachelor, master, no., dna, fax, edit, update, hd, vip, gps, faq, ps, us, dad, mom, mum, headquartered, b.a.,
    m.a., b.s., m.s., m.b.a., j.d., $legislatures, bfa, mfa, jd, llm, bba, mpa, m.d., a.m.,
    p.m., hiv, gdp, dvd, cd, pc, id]
  # Capitalised words that describe, as a nationality does, and are no answer to any slot.
  proper_adjective: [European, Europeans, African, Africans, Asian, Asians, Latin, Arabic, Nordic, Scandinavian, Baltic,
    Iberian, Caribbean, Polynesian, Slavic, Celtic, Western, Westerners, Eastern, Bavarian, Prussian, Saxon, Sicilian,
    Venetian, Tuscan, Siberian, Crimean, Texan, Texans, Californian, Californians, Parisian, Londoner, Ottoman,
    Byzantine, Victorian, Gothic, Hebrew, Swahili, Urdu, Hindi, Mandarin, Cantonese, Farsi, Sanskrit, Yiddish,
    Afrikaans, Olympic, Paralympic, Alpine, Andean, Anatolian, Andalusian, Aragonese, Castilian, Galician, Valencian,
    Calabrian, Neapolitan, Milanese, Florentine, Sardinian, Corsican, Alsatian, Burgundian, Franconian, Swabian,
    Westphalian, Viennese, Tyrolean, Bohemian, Moravian, Silesian, Transylvanian, Athenian, Cretan, Muscovite, Berliner,
    Mancunian, Glaswegian, Liverpudlian, Dubliner, Tasmanian, Queenslander, Albertan, Ontarian, Manitoban, Alaskan,
    Arizonan, Floridian, Iowan, Kansan, Kentuckian, Minnesotan, Ohioan, Oklahoman, Oregonian, Pennsylvanian, Virginian,
    Bostonian, Chicagoan, Midwestern, Appalachian, Himalayan, Saharan, Balkan, Mediterranean, Islamic, Nazi, Cyrillic,
    Romanesque, Edwardian, Elizabethan, Negro, Caucasian, Creole, Cajun, Chicano, Aboriginal]
  opposing_prefix: [anti, pro, non, multi]
  name_prefix: [$opposing_prefix, presidential, congressional, ministerial, senatorial, ethnic, neo, anglo, sino, indo, afro, tv]
  # "St. Ann's Hospital" and "Children's Hospital" are whole names.
  common_owner: [woman, ladies, child, children, people, men, women, king, queen, worker, workers, farmers, teachers, citizens,
    boys, girls, veterans, alzheimer, parkinson, huntington, crohn, hodgkin]
  # So is "District Attorney's Office".
  officials_body: [office, department, court, tribunal]
  saint: [st, st., saint]
  # A name before one of these is a party's: "Labour MP".
  party_post: [mp, mep, msp, mla, politician, lawmaker, councillor]
  # Small words elsewhere, but surnames in "He Mingzu" and "To Van Minh".
  small_surname: [he, to, an, oh, ngo, ba]
  # And these are surnames after another name: "Amal Said".
  small_last_name: [said, ngo, oh, ba]
  # English words that may end a given name after its hyphen: "Han Mi-sun".
  name_syllable: [sun, young, won, in, "on", ho, ha, min, hung, sung, sang, song, man, ran, bin, bum, chin, ping, ting, ring,
    long, fang, hang, yen, tang, tong, wing, kin, kit, pan, pin, fan, gun, soon, moon, jam, yam, tan, tin, sin, shin, so, do,
    go, eon, woo, goo, ah, hi, pa, ma, gang, wan, sum, yew, see, lung, lap, fat, king, ken, men, hue, hum, hen, rung, kun]
  # Before a lone surname, these are given names.
  nationality_as_name: [german, brit]
  # Alone before a title these are bodies, as is any word before a $company_officer.
  body_before_title: [$armed_service, $legislature, $party_name, police, parliament]
  company_officer: [ceo, cfo, coo, cto, founder, co, cofounder, chairman, chairwoman, president, chief, vice, vp, senior,
    executive, managing, spokesman, spokeswoman, spokesperson]
  armed_service: [army, navy, marine, marines]
  # As in "R-Ohio".
  party_letter: [R, D, I]
  # May stand before a place without being part of its name.
  compass_word: [northern, southern, eastern, western, central, north, south, east, west, northeast, northwest,
    southeast, southwest, northeastern, northwestern, southeastern, southwestern, middle, greater, downtown, upstate,
    suburban, mainland]
  state_word: [State, Province, Prefecture, Oblast, Territory, Governorate, Canton, Voivodeship, Krai]
  city_word: [City, Town, Township, Village, Beach, Heights, Springs, Falls, Fort, Port]
  region_word: [County, District, Region, Valley, River, Lake, Sea, Ocean, Mountains, Mountain, Mount, Mt., Island,
    Islands, Peninsula, Coast, Desert, Bay, Gulf, Strait, Straits, Basin, Street, Avenue, Ave., Road, Square, Boulevard,
    Blvd., Area, Zone, Pass, Canyon, Creek, Forest, Refuge, Highway, Lane, Parish, Cemetery, Shire]
  # A place with one of these heads is no town, whatever follows it.
  never_a_town: [$county_word, Counties, District, Region, Street, Avenue, Road, Boulevard, Lane, Drive, Close, Crescent,
    Parkway, Highway, $building_word]
  # Of the words for an institution, these also end the names of villages.
  ends_town: [center, centre, church, union]
  # The words before "of" in a country's formal name.
  realm_word: [republic, kingdom, sultanate, principality, commonwealth, federal, democratic, islamic, arab, socialist,
    hashemite, bolivarian]
  county_word: [county, parish]
  before_town: [in, at, to, from, of, near, outside]
  place_word: [$state_word, $city_word, $region_word]
  # Beside "New York" or "Washington", these show which level is meant.
  state_clue: [$state_word, governor, gov., senator, sen., upstate, rural, legislature, statewide, congressman,
    congresswoman, representative, delegate, assemblyman, democrat, republican, r, d]
  city_clue: [city, town, village, capital, mayor, downtown, suburb, suburbs]
  # A state that shares its name with a city or a country, and is the one usually meant.
  usually_a_state: [victoria, ontario, colorado, florida, california, georgia, virginia, indiana, montana, jilin,
    delaware, wyoming, oregon, nevada, michigan, texas]
  # Of the words that end a thing's name, these never end an organisation's.
  never_a_body: [Act, Acts, Treaty, Agreement, Amendment, Constitution, Statute, War, Wars, Battle, Revolution, Prize, Award,
    Awards, Medal, Cup, Championship, Championships, Olympics, Games, Day, Disease, Syndrome, Therapy, Election,
    Elections, Massacre, Index]
  name_head: [$other_name_word, $scheme_word, $building_word, $place_word]
  # The last word of the name of something that an organisation runs, and now and then of an organisation.
  scheme_word: [Program, Programme, Programs, Project, Initiative, Campaign, System, Mission, Conference,
    Convention, Forum, Exchange, Fellowship, Scholarship, Platform, Portal, Database, Station]
  building_word: [Hall, House, Home, Manor, Villa, Lodge, Inn, Hotel, Sanitarium, Sanatorium, Chapel, Temple, Abbey, Mosque,
    Synagogue, Cathedral, Airport, Terminal, Prison, Jail, Penitentiary, Mall, Plaza, Pavilion, Auditorium, Apartments,
    Towers, Estate, Ranch, Resort, Facility, Plant, Mine, Campus, Cemetery]
  # The last word of the name of an event, a law, a prize or a building, and the first of a storm's.
  other_name_word: [Act, Treaty, Accord, Accords, Agreement, Amendment, Constitution, Protocol, Plan, Doctrine, Cup,
    Bowl, Open, Prix, Championship, Championships, Olympics, Tour, Trophy, Marathon, Prize, Prizes, Award, Awards,
    Medal, War, Wars, Battle, Revolution, Summit, Day, Index, Average, Composite, Stadium, Arena, Bridge, Tower, Palace,
    Castle, Building, Era, Ages, Festival, Report, Code, Charter, Declaration, Resolution,
    Edition, Telescope, Gate, Monument, Memorial, Week, Year, Season, Show, Suite, Olympiad, Pokal, $product,
    Acts, Law, Laws, Statute, Statutes, Rule, Rules, Regulation, Regulations, Ordinance, Directive, Clause, Section, Article,
    Chapter, Schedule, Exhibit, Form, Policy, Standard, Standards, Guidelines, Framework, Scheme, Strategy, Pact, Deal,
    Contract, License, Licence, Certificate, Certification, Designation, Degree, Diploma, Exam, Test, Survey, Study, Trial,
    Theory, Theorem, Principle, Method, Model, Effect, Syndrome, Disease, Disorder, Therapy, Vaccine, Virus, Vehicle,
    Rocket, Satellite, Shuttle, Missile, Engine, Kit, Tool, App, API, Series, Game, Draft, Election, Elections, Primary,
    Referendum, Exposition, Expo, Exhibition, Fair, Parade, Ceremony, Gala, Symposium, Seminar, Meeting, Session, Lecture,
    Contest, Competition, Challenge, Tournament, Derby, Classic, Invitational, Final, Finals, Race, Massacre, Rebellion,
    Uprising, Crisis, Depression, Recession, Scandal, Affair, Incident, Offensive, Expedition, Month, Night, Eve,
    Anniversary, Movie, Story, Song, Sonata, Concerto, Trilogy, Saga, Handbook, Manual, Guide, Dictionary, Encyclopedia,
    List, Statement, Statements, Notes, Bonds, Shares, Stock, Token, Coin, Grant, Tax, Fee, Rate, Ratio, Goals, Fame]
  # Well-known products and programmes, which the model takes for organisations.
  product: [Windows, Linux, Unix, Android, iOS, OS, iPhone, iPad, iPod, iTunes, iMac, iCloud, Mac, Macintosh, MacBook,
    Xbox, PlayStation, Wii, Kindle, Photoshop, Firefox, Chrome, Gmail, JavaScript, Bluetooth, Wi-Fi, Bitcoin, Prius,
    Viagra, Prozac, DAX, FTSE, CAC, Sensex, Kospi, Topix, Bovespa, Medicare, Medicaid, Obamacare]
  # After one of these, a name is that of a thing: "the film Red Harbour".
  work_noun: [film, movie, novel, book, memoir, poem, album, song, sitcom, musical, documentary, game, entitled, titled,
    series, drama, comedy, thriller, play, opera, ballet, essay, biography, autobiography, anthology, novella, single,
    hit, painting, sculpture, episode, podcast, show, sequel, miniseries, story, feature, bestseller, films, books, novels]
  # With a capital after a $work_noun, these open a work's title.
  opens_work: [$article, $pronoun, $possessive_pronoun, how, why, what, when, where, who, "no", all, in, "on", to, of]
  # These may lie inside such a title, and more inside one that has quotation marks.
  work_inner_word: [of, the, a, an, to, "'s", ":", "-"]
  title_small_word: [$work_inner_word, $preposition, $conjunction, is, "'", ",", "!", "?", n't, "'m", "'re", "'ll", de, la, du]
  before_nickname: [$before_alias, $alias_verb, as, nickname, name, named, renamed]
  thing_noun: [$work_noun, drug, software, app, ship, frigate, destroyer, submarine, vessel, tanker, yacht, platform, product, tool, device, vaccine, treatment, algorithm, protocol, browser, token,
    cryptocurrency, spacecraft, rocket, satellite, probe, planet, moon, soundtrack, program,
    programme, technology, solution, award, prize, trial, law, statute]
  before_thing: [starred in, appeared in, role in, author of, wrote, directed, read, reading, using, use, uses, won,
    awarded, degree in, major in, majored in, majoring in, ph.d. in, b.a. in, b.s. in, m.a. in, m.s. in, phd in, violating,
    violation of, pursuant to, episode of, version of, production of, adaptation of, performance of, portrayal of]
  place_opening: [Mount, Mt., Lake, Fort, Port, Cape]
  other_name_opening: [Hurricane, Typhoon, Cyclone, Operation, Miss, $product]
  # With "State" before them these are names, even with no state's own name: "the State senate".
  body_of_state: [senate, assembly, general assembly, legislature, house of representatives, house of delegates, supreme court,
    board of education, department of agriculture, department of education, civil service commission]
  # These follow a political leaning: "the Communist party".
  political_body: [party, movement]
  # These follow a place or a nationality in a name that is not capitalised: "the Peruvian embassy".
  public_body: [$body_of_state, embassy, consulate, army, navy, air force, coast guard, parliament, central bank,
    foreign ministry, defense ministry, defence ministry, interior ministry, finance ministry, health ministry,
    justice ministry, city council, police, police department, police force, highway police, traffic police,
    fire department, town council, county council, borough council, district council, school board,
    board of supervisors, circuit court, high court, constitutional court, national assembly, national team,
    stock exchange, education ministry, energy ministry, transport ministry, oil ministry, economy ministry,
    agriculture ministry, environment ministry, information ministry, trade ministry, labour ministry]
  # The head words that make a whole name of whatever stands before them.
  institution_word: [university, college, institute, academy, school, foundation, fellowship, corporation, association,
    federation, hospital, church, bank, group, party, council, committee, commission, society, union, league, ministry,
    department, agency, administration, center, centre, museum, organization, organisation, court, army, navy, police]
  name_ending: [$institution_word, county]
  institution_opening: [national, international, federal, united, general, royal, first, central, global, world, new,
    allied, associated, consolidated, advanced, applied, integrated, amalgamated, federated, unified, combined, reformed]
  company_ending: [corp, soft, tech, tek, bank, tronics, tronic, pharma, media, ware, .com, .net, .org, .io, .ai, ify, ix, gen,
    labs, net, ex, ico, sys, ium]
  place_ending: [ville, burg, burgh, town, field, ford, port, wood, dale, mouth, shire, land, polis, stadt, dorf, heim,
    grad, pur, abad, stan, minster, chester, bury, borough, boro]
  surname_ending: [son, sen, sson, ez, ov, ova, ev, eva, ski, sky, ska, wicz, vich, vic, ić, enko, escu, poulos, akis, mann,
    man, berg, stein, er, ini, elli, etti, ucci, yan, ian, oglu, zadeh, ullah, moto, mura, awa]

  # What the neighbours of a name say about it.
  before_person: [$relative, born, married, marry, widow, friend, colleague, married to, son of, daughter of, wife of,
    widow of, husband of, father of, mother of, brother of, sister of, survived by, child of, children of, parents of,
    grandson of, granddaughter of, nephew of, niece of, cousin of]
  after_person: [who, whom, born, was born, died, married, himself, herself, née, nee, grew up, graduated, wife,
    husband, father, mother, son, daughter, brother, sister, death]
  before_alias: [alias, aka, a.k.a., nicknamed, dubbed]
  alias_verb: [known, call, calls, called, nicknamed, dubbed]
  alias_link: [as, him, her]
  # Between two names of one thing.
  other_name_link: [formerly, now, later, then, formerly known as, now known as, also known as, known as, now called,
    formerly called, renamed, later renamed, d/b/a, dba, f/k/a, a/k/a, aka, doing business as, trading as]
  # Only a name, and no field of work, stands before or after these.
  only_after_name: ["'s", said, says, announced, is, has, was, will, today, offers, provides]
  only_before_name: [at, joined, joining, joins, about, founded]
  speech_word: [said, says, told, added, explained, wrote, recalled, testified, replied]
  describing_link: [",", is, was]
  before_home_town: [both, all, formerly, also]
  versus: [v., v, vs., vs]
  case_inner_word: [of, "&", "'s", "-", ex, rel]
  seat_participle: [based, born]
  life_event: [born, died, b., d.]
  endowed_post: [professor, chair, professorship, lecturer, fellow, scholar]
  locative: [in, near, outside]
  before_place: [representative from, senator from, delegate from, congressman from, governor of, died in, settled in,
    born in, born at, based in, headquartered in, lives in, lived in, living in, home in, raised in, moved to, city of,
    town of, village of, suburb of, port of, province of, state of, mayor of, native of, resident of, north of,
    south of, east of, west of, downtown, time between]
  inhabitant_word: [mayor, native, resident, residents, man, woman, teenager, teen, couple, businessman, pensioner,
    suburb, province, is home]
  after_place: [headquarters, governor, gov., police, home, sheriff, based, lies]
  before_organisation: [founded, co-founded, cofounded, established, joined, joining, acquired, started, founder of,
    acquires, to acquire, buyout of, participation from,
    ceo of, ceo at, chairman of, chairwoman of, executive of, officer of, officer at, director of, director at,
    president at, board of, manager at, analyst at, analyst with, partner at, subsidiary of, unit of, division of,
    parent of, shares of, stake in, contract with, works at, worked at, working at, spokesman of, employee of,
    career with, career at, years with, years at, job with, job at, stint at, stint with, works for, worked for,
    working for, employees of, member of, members of, merger with, merged with, acquisition of, employed by, employed at, hired by,
    acquired by, acquisition by, bought by, owned by, sold to, boards of, shares in, partnered with, partnership with,
    agreement with, roles at, positions at, positions with, role at, founding, co-founder of, president of, owner of,
    backed by, funding from, spokesman for, spokeswoman for, spokesperson for, elected to, served in, serving in, rival]
  before_ticker: [symbol, ticker, "ticker :"]
  # Each of these is a clue of its own just before a name.
  telling_preposition: [by, with, for, to, "on", as]
  party_name: [labour, labor, nationals, tories, democrats, republicans, conservatives, liberals, greens, whigs, cabinet, treasury]
  # These end the names of firms, papers and teams, and as many other names.
  firm_word: [design, global, health, living, learning, lab, processing, warehouse, cinema, daily, star, sun, mail, mirror, argus,
    ledger, courant, wire, volunteers, observatories, legal, medical, dental, digital, direct, supply, foods, homes, care,
    mutual, life, air, gold, silver, power, solar, steel, sports, ai, bio, labs, hub, america, usa]
  spokesperson_noun: [spokesman, spokeswoman, spokesperson]
  after_organisation: [$spokesperson_noun, shares, stock, employees, subsidiary, unit, division, divisions,
    shareholders, ceo, founder, chairman, chief executive, executives, board, headquartered, was founded, was co,
    was established, is headquartered, employs, cartel, gang, militia, newspaper, magazine, think tank, acquires,
    to acquire, raises, secures, $firm_action, business unit]
  firm_action: [today announced, announced today, has acquired, has raised, has secured, has closed]
  # After a sentence's first word, these show that it is a name: "Apple said".
  after_subject: [said, announced, shares, stock, spokesman, spokeswoman, was founded, is headquartered, is based]
  after_clause_subject: [is, was, has, had, will, said, says, met, left, won, made, took, became, began, bought, sold, led, told,
    gave, got, came, went, ran, lost, grew, wrote]
  after_quoted_work: [star, stars, co, actor, actress, author, creator, producer, director, writer, singer, contestant]
  after_thing: [which, itself]
  # Alone these are no names, even with a capital: "the Company", "the Board".
  bare_body: [$organisation_noun, board, office, court, order, corps, program, programme, project, service, government,
    royal, national, federal, international, global, state, commonwealth, $party_role, $relation_noun, registrant,
    complaint, candidate, indictment, information, guest, administration, management, staff, county, city]
  # With these, a town's name stands for its team or its college.
  before_team_or_college: [plays for, played for, playing for, play for, signed for, signed with, scored for, points for,
    rebounds for, assists for, goals for, yards for, carries for, wickets for, traded to, drafted by,
    loan to, loan from, coach of, coach at, coached, graduated from, graduate of, degree from, degree at,
    doctorate from, doctorate at, ph.d. from, professor at, lecturer at, club, studied at, taught at, teaches at, student at,
    school at, college at, scholarship to, freshman at, sophomore at, junior at, senior at, attended]
  team_position: [quarterback, linebacker, pitcher, catcher, shortstop, outfielder, goalkeeper, goalie, midfielder,
    striker, winger, defenseman, coach]
  town_noun: [state, city, town, village, suburb, municipality, hamlet, province, county]
  human_noun: [$person_noun, $relative, $male_noun, $female_noun]
  organisation_clue: [$organisation_noun, employer, engine, portal, site, website, cartel, gang, orchestra, ensemble,
    quartet, winery, tank]
  # At the start of a sentence these describe the name that follows: "Broadcaster Acme said".
  describing_noun: [$person_noun, $relative, $organisation_noun, top, key, leading, embattled, beleaguered, longtime, fellow, rival, several]
  personal_pronoun: [$male_pronoun, $female_pronoun]
  subject_pronoun: [he, she, they]

  # These end a noun phrase, and these may begin one.
  phrase_end: [$preposition, $conjunction, $relative_pronoun, $calendar_word, is, was, are, were, be, has, had, have,
    will, would, could, can, may, said, says, told, died, he, she, they, it, when, while, because, if, last, this, next,
    earlier, later, early, late, today, yesterday, here, there, according, including, carries, charge, charges, count,
    counts]
  phrase_inner_word: [$article, of, to, his, her, their]
  before_noun: [$article, $possessive_pronoun, $former_word, $conjunction, as, to, named, appointed, elected, made,
    became, "'s"]

  # Restoring letter case. With a capital in mid-sentence, these show a headline.
  headline_word: [is, are, was, has, have, had, will, says, said, to, in, at, with, after, as, from, by, over,
    dead, named, names, killed, $headline_verb, its, their, his, her, how, why, what, who,
    be, been, not, can, could, would, should, into, against, amid, hosts, presents, signs, taps, sets, faces, leaves, vows,
    convicts, ordered, fired, sold, recognized, selected, chosen, found, tried, wed, married, agree, highlights, showcases,
    outlines, offers, holds, leads, helps, meets, take, make, get]
  # These are never part of a name, even with a capital.
  headline_verb: [announces, appoints, acquires, launches, unveils, introduces, expands, completes, secures, raises,
    receives, welcomes, promotes, hires, elects, adds, achieves, celebrates, confirms, declares, delivers, earns, enters,
    establishes, extends, grows, invests, opens, prepares, provides, publishes, reaches, reveals, joins, quits, buys, wins,
    selects, sells, strengthens, unites, becomes, begins, brings, gets, gives, goes, makes, takes, tells, dies,
    sees, seeks, sues, settles, pays, agrees, admits, pleads, denies, loses, resigns, retires, expresses,
    depart, departs, warns, urges, accuses, indicts, sentenced, convicted, indicted, accused, fined, charged, arrested,
    jailed, appointed, elected, hired, acquired, awarded, honored, honoured, died, announce, appoint, acquire, plead,
    closes, approves, rejects, discusses, explains, asks, wants, keeps]
  outside_institution: [$phrase_end, $never_a_name, $describing_noun, $office, $unreal_modal, $headline_word]
  # Head words that often follow a name without being part of it.
  plain_head_word: [$organisation_noun, $public_body, works, markets, records, guards, forces, watch, review, express,
    post, police]
  word_prefix: [un, non, pre, out, over, under, counter, step, mega, down, co]
  word_suffix: [s, ed, ing, ers, ly, ship, ment, ness, ism]
  word_ending: [igator, igators, ation, ations, ality, alities, ility, ilities, mental, ical, ized, ised, izing, ously, ology, ative, ional, edic]
  spelt_like_a_word: [mr, mrs, ms, dr, st, jr, sr, inc, ltd, co, de, al, el, bin, abu, van, von, der, la, le, da, du,
    san, los, las]
  capitals: [us, usa, uk, uae, ussr, nyc, ii, iii]

  # Nouns that describe a person or an organisation, as in "the firm" or "Ann Lee, a widow".
  male_noun: [man, boy, gentleman, husband, father, dad, son, brother, uncle, nephew, grandfather, grandson, widower,
    stepfather, stepson, bridegroom, groom, king, prince, emperor, duke, pope, businessman, spokesman, congressman,
    boyfriend]
  female_noun: [woman, girl, lady, wife, mother, mom, daughter, sister, aunt, niece, grandmother, granddaughter, widow,
    stepmother, stepdaughter, queen, princess, empress, duchess, actress, businesswoman, spokeswoman, congresswoman,
    chairwoman, bride, nun, girlfriend]
  person_noun: [burglar, robber, thief, intruder, attacker, assailant, killer, mugger, stranger, passer-by,
    man, woman, boy, girl, teenager, teen, youngster, child, native, suspect, defendant, victim, leader,
    veteran, billionaire, millionaire, star, legend, graduate, resident, citizen, national, immigrant, refugee, exile,
    official, member, head, chief, boss, employee, expert, fugitive, winner, laureate, champion, survivor, friend,
    bride, bridegroom, groom, militant, rebel, extremist, detainee, inmate, prisoner, hostage, tycoon, mogul, dissident,
    retiree, classmate, roommate, colleague, student, alumnus, supporter, figure, democrat, republican, candidate, hero, icon, pioneer,
    whistleblower, supremo, stalwart, insider, staffer, rookie, teammate, kingpin, operative, hijacker, gunman, hopeful,
    commenter, contributor, subscriber, respondent, attendee, participant, onlooker, bystander, eyewitness, shopper, commuter,
    contender, nominee, exec, strongman, counterpart, predecessor,
    left-hander, right-hander, lefty, southpaw, rookie, freshman, sophomore, prodigy, phenom, heavyweight, medalist,
    medallist, octogenarian, centenarian, pensioner, mastermind, ringleader, strongman, insurgent, convict, felon,
    owner]
  business_noun: [employer, search engine, portal, gallery, hotel, store, jeweler, dealer, seller, underwriter, outlet,
    publication, broadsheet, website,
    company, firm, corporation, business, concern, conglomerate, enterprise, venture, startup, start-up,
    maker, manufacturer, producer, supplier, provider, distributor, operator, retailer, wholesaler, chain, bank, lender,
    thrift, insurer, brokerage, carrier, airline, automaker, carmaker, drugmaker, chipmaker, steelmaker, shipbuilder,
    shipyard, utility, railroad, railway, brewer, brewery, miner, refiner, publisher, developer, contractor, giant,
    multinational, consultancy, studio, label, brand, partnership, cooperative, co-op, subsidiary, unit, division,
    platform, app, marketplace, fintech, unicorn, behemoth, plane-maker, car-maker,
    marque, telco, ride-hailer, grocery, supermarket, arm, offshoot, monopoly, affiliate, parent, group, fund, exporter, builder, franchise, holding]
  organisation_noun: [$business_noun, trade union, news agency, organization, organisation, association, agency,
    institute, institution, foundation, charity, nonprofit, non-profit, ngo, think tank, watchdog, union, federation,
    alliance, coalition, bloc, league, society, council, committee, commission, party, movement, network, broadcaster,
    channel, station, newspaper, paper, daily, weekly, magazine, journal, tabloid, club, team, side, band, orchestra,
    university, college, school, academy, hospital, museum, church, congregation, ministry, department, authority, body,
    center, centre, trust, militia, regulator, lobby, outfit, laboratory, consortium, megachurch, parish, synagogue, mosque,
    seminary, clinic, shelter, library, theater, theatre, ensemble, troupe, guild, syndicate, sect, faction, cartel, gang,
    brigade, front, system, bureau, conservancy, co-operative, winery, distillery, bakery, mill, restaurant, grocer, bottler,
    smelter, driller, processor, packer, hauler, shipper, importer, trader, broker, marketer, outsourcer, biotech,
    newsmagazine, newsweekly, newswire, confederation, pollster, thinktank, think-tank, bourse,
    telecom, planemaker, toymaker, watchmaker, homebuilder, reinsurer]
  relative: [$spouse, $child, $parent, $sibling, $distant_relative]
  # May stand inside a name where the model or a list says that it does.
  name_inner_word: [of, for, the, of the, for the, on, on the, and, and the, in, in the, at, to, to the, against, upon,
    "'s", "'", "!", a]
  former_word: [former, ex, late, then, acting, interim, retired, veteran]
  # These fit almost any organisation, so they say nothing about which one is meant.
  generic_organisation_noun: [company, firm, corporation, concern, business, group, organization, organisation, body,
    institution, outfit]
  # Posts with one holder at a time.
  office: [president, chairman, chairwoman, chair, ceo, director, governor, mayor, minister, premier, chancellor,
    senator, secretary, king, queen, emperor, pope, bishop, archbishop, speaker, ambassador, commissioner, officer,
    manager, coach, editor, spokesman, spokeswoman, judge, justice, general, representative, congressman, gov., sen.,
    rep., founder]
