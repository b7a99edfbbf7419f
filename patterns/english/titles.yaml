# Words by which a job's title is read by its form, and told from the name of an employer.
lexicons:
  # The last word of a title that may be longer than any listed one: "Harbour Safety Manager".
  job_head: [$remit_holder, $takes_field, chairman, chairwoman, chairperson, treasurer, architect, librarian, leader, lead,
    merchant, custodian, recruiter, accountant, auditor, buyer, clerk, inspector, investigator, instructor, registrar,
    editor, producer, correspondent, reporter, designer, developer, programmer, researcher, economist, therapist,
    nurse, physician, surgeon, attorney, prosecutor, defender, judge, agent, associate, partner, fellow, assistant,
    trainer, coach, educator, archivist, curator, liaison, paralegal, comptroller, chief, operator, evangelist,
    commander, reviewer, convener, convenor, contractor]
  # These may have a remit after them: "Director of Harbour Safety", "Vice President, Payroll".
  remit_holder: [$holds_part, $holds_subject, president, director, chief, ceo, coo, cfo, cto, secretary, commissioner, chair,
    administrator, adviser, advisor, consultant, specialist, analyst, engineer, librarian, leader, lead, chairman, inspector]
  # After a comma, any English words are the remit of these, as they are of any vice president.
  holds_part: [vp, svp, evp, head, manager, controller, counsel, officer, coordinator, supervisor, president, director]
  # With a capital, these may have a remit after "on": "Special Adviser on Trade".
  advises_on: [adviser, advisor]
  # "chief" or "senior" and a part of the world may open these: "chief Asia economist".
  covers_area: [economist, strategist, analyst, correspondent]
  before_area: [chief, senior]
  # With a capital and an employer, this is a title: "Associate at Acme".
  title_if_placed: [associate]
  # No title without a remit, so that a country may open it: "head of UK sales".
  no_title_alone: [head]
  # After "of" or "for", any English words are the subject of these.
  holds_subject: [minister, undersecretary, professor, lecturer, dean, vp, svp, evp]
  # A noun in lower case before one of these names the job: "recruitment officer".
  takes_field: [officer, manager, director, minister, secretary, commissioner, coordinator, supervisor, administrator,
    analyst, engineer, specialist, consultant, adviser, advisor, worker, technician, scientist, strategist, planner,
    lecturer, instructor, researcher, counselor, counsellor, professor, teacher, executive, representative, superintendent,
    contractor, operator, assistant, inspector, investigator]
  # What stands before one of these is an employer, unless it is a rank.
  head_of_whole: [president, chairman, chairwoman, chairperson, chair, ceo, coo, cfo, cto, chief, partner, judge, coach,
    head, editor, reporter, correspondent, attorney, prosecutor, agent, fellow, commander]
  # These stand before a capitalised title and are no employer: "Group President".
  rank_modifier: [group, division, divisional, worldwide, global, corporate, company, senior, executive, honorary, regional,
    area, assistant, associate, deputy, additional, chief, lead, principal, staff, managing, general, presiding, special,
    first, sr, sr., asst., assoc., exec., sector, segment, country, branch, plant, store, site, team, mission]
  after_rank: [vice, $job_head, $remit_word, $field_of_work]
  # A title that follows one of these is a predicate, and has no employer's name before it.
  before_post: [as, a, an, the, our, its, "'s", is, was, named, appointed, elected, became, to, and, ",", including,
    included, new, former, "&", "(", ";", ":", "-", "|", ""]
  # These may be in a remit, though they are no field of work.
  remit_word: [$title_modifiers, $rank_modifier, new, cyber, cloud, ai, esg, fintech, emerging, enterprise, continuing, north, south,
    long, short, term, custom, acute, primary, patient, managed, urgent, outpatient, inpatient, shared, professional,
    capital, alternative, alternatives, fixed, income, institutional, wealth, machine, artificial, deep, generative, mobile,
    online, client, channel, field, inside, outside, inbound, outbound, omnichannel, embedded, connected,
    autonomous, renewable, clean, sustainable, responsible, structured, leveraged, specialty, life, casualty, annuity,
    middle, small, large, mid, early, late, local, rural, higher, basic, tertiary, vocational, traditional, maritime,
    mineral, heavy, civic, indigenous, overseas, presidential, constituency, devolution, peer, road, civil, resident]
  # Any of these and a hyphen open a title: "Co-Chief Executive".
  title_prefix: [co, sub, under, vice]
  # These are a title even before a lone surname.
  seldom_initials: [pm, cm, fm]
  # Letters such as "MD" and "GM" are a title between one of these and "of", "at" or "for".
  before_title_letters: [as, the, and, "&", ",", is, was, new, former, acting, interim, named, appointed, became]
  # These may end any title: "editor at large".
  title_tail: [in charge, at large, in chief, in residence, pro tempore, pro tem, emeritus, emerita]
  # A word for a job that is a verb after one of `before_bare_verb`: "was hired to coach the side".
  post_or_verb: [guard, coach, judge, chair, captain, pilot, host, nurse, tutor, mentor, author, engineer, cook, model,
    head, police, doctor, referee, umpire, scout, anchor, broker, partner, volunteer, champion]
  before_bare_verb: [would, could, should, must, shall, cannot, assigned to, hired to, paid to, asked to, chosen to,
    supposed to, agreed to, refused to, failed to, tried to, trying to, want to, wants to, wanted to, able to, order to,
    how to, not to]
  # These hold a title's word, and are no job.
  no_post: [role model, business model, language model, front runner, team player, key player, major player, big player,
    power broker, honest broker, native speaker, guest speaker, keynote speaker, main driver, key driver, primary driver,
    drunk driver, drunken driver, designated driver, change agent, life partner, domestic partner, sexual partner,
    romantic partner, trading partner, beauty queen, drama queen, homecoming queen, prom queen, electric chair,
    rocking chair, poetic justice, social justice, criminal justice, economic justice, racial justice, climate justice,
    user guide, travel guide, style guide, study guide, then partner, ex partner, business partner, dance partner,
    dancing partner, writing partner, songwriting partner, comedy partner, doubles partner, tennis partner, golf partner,
    sparring partner, training partner, coalition partner, technology partner, strategic partner, channel partner,
    distribution partner, development partner, implementing partner, trusted partner, trade partner, space cadet,
    gen z, gen x, gen y, gen alpha, gen ai, commander of the order, officer of the order,
    commander of the legion, officer of the legion, commander of the british empire, officer of the british empire,
    doctor of letters, doctor of laws, doctor of humane letters, doctor of philosophy, doctor of science,
    doctor of divinity, doctor of music, doctor of fine arts, honorary doctor, partner in crime, guard of honour,
    guard of honor, text editor, code editor, ai agent, ai assistant, virtual assistant, voice assistant,
    digital assistant, media player, music player, video player, device driver, package manager, password manager,
    file manager, window manager, task manager, user agent, chemical agent, nerve agent, fluent speaker]
  # A name after "a spokesman for the mayor," is the spokesman's. After "the wife of the mayor," it is hers if it has "Mrs".
  aide_noun: [spokesman, spokeswoman, spokesperson, aide, adviser, advisor, assistant, secretary, lawyer, attorney, counsel]
  wife_noun: [wife, widow, mother, daughter, sister]
  # These are a title only between a team and a player: "Wales prop Bo Park".
  playing_position: [opener, pacer, quick, keeper, stopper, attacker, wing, centre, center, prop, hooker, lock, safety,
    receiver, tackle, closer, starter, rusher, setter, libero, raider]
  # These seldom mean anything but a job.
  plain_post: [president, director, ceo, cfo, coo, cto, chairman, chairwoman, minister, secretary, professor, senator,
    governor, mayor, spokesman, spokeswoman, spokesperson, manager, coach, editor, attorney, lawyer, judge, analyst,
    economist, treasurer, ambassador, commissioner, mp, journalist, engineer, physician, singer]
  # Alone, these are often a figure of speech, a part in something, or a clipped title.
  vague_title: [operator, partner, agent, representative, advocate, assistant, fellow, model, player, performer, artist,
    owner, chief, officer, builder, servant, king, queen, prince, princess, host, guide, investor, executive, specialist,
    worker, deputy, creator, caretaker, bard, private, major, reviewer, practitioner, promoter, organizer, organiser,
    defender, driver, rider, runner, collector, dealer, scholar, speaker, messenger, reformer, ruler, revolutionary]
  # A headline with one of these tells what befell someone.
  headline_fate: [$accused, $killed, pleads, pleaded, plead, admits, admitted, guilty, indictment, convicts, settles, settle,
    settlement, settlements, pay, pays, sued, excluded, excludes, banned, suspended, sacked, prison, jail, dies, died, dead, drowns,
    shot, stabbed, abducted, kidnapped, missing, injured, honoured, honored]
  # These tell of a case, and are seldom its subject.
  reporting_official: [attorney, prosecutor, judge, magistrate, justice, agent, agent in charge, inspector, general,
    commissioner, superintendent, sheriff, coroner, chief, officer, spokesman, spokeswoman, spokesperson, secretary,
    minister, president, governor, mayor, commander, detective, sergeant, cop]
  remit_link: [of, for]
  field_link: [and, "&", ",", "/", "-"]
  employer_link: [at, for, with, of]
  # These stand for the employer, so they are no part of a title: "government minister".
  employer_word: [government, administration, opposition, parliament, station, division, city, county, state,
    management, establishment, delegation, intelligence]
  # Nouns that name an activity end like this.
  field_ending: [ment, tion, sion, ance, ics, ture, ology, ship]
  # A phrase that ends in one of these is a field of work.
  field_of_work: [$business_function, $academic_subject, affairs, relations, resources, response, studies, services,
    programs, programmes, projects, initiatives, management, innovation, compliance, outreach, training, quality, design,
    admissions, intelligence, media, pr, hr, it, digital, content, culture, accounting, accounts, acquisitions,
    advancement, advocacy, alliances, analysis, analytics, applications, assessment, assurance, audit, automation,
    banking, benefits, brand, branding, budget, business, care, chain, channels, collections, commerce, commercial,
    communication, compensation, conservation, construction, consulting, contracts, control, controls, cooperation,
    corporate, counseling, coverage, credit, curriculum, customer, cybersecurity, data, defense, defence, delivery,
    discovery, distribution, diversity, ecommerce, editorial, effectiveness, enablement, energy, enforcement,
    engagement, enrollment, environment, equality, equities, equity, estate, ethics, evaluation, events, excellence,
    experience, exploration, facilities, financing, fulfillment, geographies, stores, footwear,
    apparel, consumer, fundraising, governance, growth, health, healthcare,
    housing, immigration, implementation, improvement, inclusion, informatics, information, infrastructure,
    instruction, insights, integration, international, investigations, investment, investments, labor, labour,
    learning, leasing, legal, legislation, lending, licensing, litigation, logistics, maintenance, markets, membership,
    merchandise, merchandising, mergers, metadata, network, networks, partnerships, payments, payroll, people,
    performance, philanthropy, platform, platforms, portfolio, practice, preparedness, prevention, pricing, privacy,
    procurement, product, products, promotion, propaganda, protection, publications, publicity, purchasing, records,
    recruiting, recruitment, regulation, regulatory, reliability, reporting, responsibility, retail, revenue, rights,
    risk, safety, sciences, service, software, hardware, solutions, sourcing, standards, success, supply, support,
    sustainability, systems, talent, tax, technologies, testing, tourism, trade, trading, transformation, transport,
    transportation, treasury, underwriting, ventures, welfare, wellness, wholesale, youth, "r&d", "m&a", "fp&a",
    servicing, origination, originations, bonds, derivatives, commodities, currencies, securities, reinsurance,
    claims, actuarial, wellbeing, architecture, robotics, devices, gaming, games, streaming,
    podcasts, video, audio, news, sport, sports, drama, comedy, entertainment, scouting, retention,
    acquisition, loyalty, pathology, radiology, oncology, cardiology, pediatrics, paediatrics, obstetrics, anesthesiology,
    epidemiology, biochemistry, microbiology, immunology, virology, nutrition, pharmacy, telecoms, telecommunications,
    terrorism, counterterrorism, counterintelligence, nonproliferation, disarmament, peacekeeping, gender, women,
    children, family, families, lands, land, water, sanitation, irrigation, forests, forestry, wildlife, livestock,
    fisheries, agriculture, mining, mines, minerals, petroleum, power, electricity, works, roads, railways, aviation,
    shipping, ports, industries, industry, cooperatives, employment, pensions, skills, heritage, arts, broadcasting,
    justice, interior, unification, reconciliation, resettlement, empowerment, climate, oceans, islands, territories,
    equalities, bridges, highways, waterways, endowments, awqaf, hajj, expatriates, diaspora, minorities, disabilities,
    textiles, coal, steel, chemicals, gas, manpower, plantations, modernisation, decentralisation, privatisation,
    anatomy, archaeology, botany, classics, ecology, genetics, neurology, zoology]

  # After one of these and "in", capitalised English words are a subject of study.
  before_subject: [$degree_of, degree, degrees, diploma, doctorate, certificate, major, majors, majored, majoring, minor,
    minors, concentration, b.a., b.s., m.a., m.s., b.sc., m.sc., b.e., m.b.a., ph.d., ba, bs, ma, ms, bsc, msc, mba, phd, bba,
    bfa, mfa, beng, meng]
  degree_of: [bachelor, bachelors, master, masters, doctor]
  subject_link: [in, of, and, "&"]

  # Every organisation has these inside it. Unless a name stands before or after, they are common nouns.
  inner_body: [$board_noun, boards, committee, committees, team]
  inner_body_kind: [advisory, supervisory, management, executive, editorial, governing, scientific, strategic, audit,
    compensation, remuneration, nominating, nomination, nominations, governance, corporate, finance, risk, investment,
    steering, leadership, senior, operating, compliance, policies, strategy, search, global]
