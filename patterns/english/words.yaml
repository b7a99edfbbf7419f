# Closed classes of English that the tokeniser, the sentence splitter and the graph rely on.
lexicons:
  # These keep their full stop and never end a sentence.
  leading_abbreviation: [Mr, Mrs, Ms, Messrs, Mme, Mlle, Dr, Drs, Prof, Rev, Fr, Msgr, Hon, Rt, Sen, Sens, Rep, Reps,
    Gov, Govs, Pres, Sec, Amb, Atty, Supt, Insp, Det, Gen, Lt, Lieut, Col, Maj, Capt, Cpt, Cmdr, Cdr, Adm, Brig, Sgt,
    Cpl, Pvt, Pfc, Spc, Mt, Ft, Ste, vs, v, e.g, i.e, cf, approx, c, ca, b, d, Nos, Vol, pp,
    Asst, Attys, Dist, Fmr, Pte, Sdn, Natl, Intl, bapt, pron, fl, abbr, viz, esp, incl, Syl, Stat, Supp, Civ, Crim, Misc]
  # These keep their full stop, and end a sentence when an ordinary word with a capital follows.
  trailing_abbreviation: [Jr, Sr, Esq, St, Inc, Corp, Co, Cos, Ltd, Bros, Plc, Pty, Bhd, Cie, Mfg, Assn, Dept, Univ,
    Assoc, Exec, Ins, Mut, Hosp, Sys, Cty, Cir, Ct, Oreg, Ave, Blvd, Rd, Est, etc, Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Ala, Ariz, Ark, Calif, Colo, Conn,
    Del, Fla, Ga, Ill, Ind, Kan, Kans, Ky, La, Md, Mass, Mich, Minn, Miss, Mo, Mont, Neb, Nebr, Nev, Okla, Ore, Pa,
    Penn, Tenn, Tex, Va, W.Va, Vt, Wash, Wis, Wisc, Wyo, Ont, Que, Alta, Ph.D, B.Sc, M.Sc, S.p.A]
  sentence_opener: [$article, $pronoun, $preposition, $conjunction, this, that, these, those, there, such, some, many,
    most, both, all, each, one, other, another, last, next, later, earlier, today, yesterday, now, then, also, however,
    meanwhile, separately, still, although, though, when, while, if, because, what, who, why, how, born, founded,
    based, terms, shares, officials, analysts, police, survivors, mr., mrs., ms., dr.]

  article: [a, an, the]
  determiner: [$article, $possessive_pronoun, "'s"]
  definite: [the, this, that]
  definite_determiner: [$definite, $possessive_pronoun, "'s"]
  conjunction: [and, or, but, nor, "&"]
  preposition: [about, above, across, after, against, along, alongside, among, around, as, at, before, behind, between,
    beyond, by, despite, during, following, for, from, in, including, inside, into, near, of, off, on, onto, outside, over, since,
    through, throughout, till, to, toward, towards, under, until, upon, via, with, within, without]
  # Before a date these all mean "when", as does no preposition at all.
  time_preposition: [in, on, at, during, around, about]
  relative_pronoun: [who, whom, which, that, whose, where]
  person_relative: [who, whom]
  copula: [be]

  male_pronoun: [he, him, his, himself]
  female_pronoun: [she, her, hers, herself]
  thing_pronoun: [it, its, itself]
  plural_pronoun: [they, them, their]
  speaker_pronoun: [i, me, my, myself]
  speakers_pronoun: [we, our]
  possessive_pronoun: [his, her, its, their, my, our, whose]
  pronoun: [$male_pronoun, $female_pronoun, $thing_pronoun, $plural_pronoun, $speaker_pronoun, $speakers_pronoun, you]

  # "X became Y" says that X is Y.
  linking_verb: [become, remain, stay, turn]
  # "They named X Y" and "they hired X as Y" say that X is Y.
  appointing_verb: [name, appoint, elect, reelect, choose, select, make, hire, employ, recruit, promote, install, swear,
    inaugurate, confirm, crown, ordain, consecrate, commission, designate, fire, sack, dismiss, oust, remove, succeed,
    replace, know, identify, describe, list, sign, bring, tap, reappoint, reinstate, introduce, announce, suspend, vote]
  # "X succeeded Y as Z" says that both are Z.
  succeeding_verb: [succeed, replace, follow]
  # After any other verb, "as Y" describes the subject, unless the verb is one of these.
  pretending_verb: [refer, pose, masquerade, dress, star, guest-star, appear, cast, portray, regard, see, view, treat, run, nominate, tip,
    propose, mention, consider, such, well, know]
  # "X will stay on as Y" takes for granted that X is Y now.
  presupposing_verb: [remain, stay, continue, resign, retire, step, quit, leave, stand]
  # With no object, these are passive even when the parser misses it, as in headlines.
  passive_verb: [born, base, headquarter, locate, charge, convict, indict, sentence, name, appoint, elect, founded,
    establish, educate, raise, kill, accuse, arrest, murder, own, incorporate, survive, nickname]
  particle: [up, down, off, out, over, away, back, on, in, aside, together]
  # "co-founded" is also "founded".
  transparent_prefix: [co, re, majority, minority, wholly, fully, jointly, partly, part]
  # In "the town of X" and "one of the founders", what is said of the first noun holds for the second.
  part_noun: [one, both, two, three, all, each, first, eldest, oldest, youngest]
  place_noun: [city, town, village, township, suburb, municipality, borough, capital, port, resort, hamlet, community,
    commune, state, province, territory, island, nation, country, republic, kingdom, hometown, outskirts, heart, part,
    area, district, neighborhood, neighbourhood, section, parish, north, south, east, west, centre, center, canton]
  lifeless_noun: [$town_noun, $thing_noun, island, port, capital, resort, region, district, river, company, firm, club,
    team, band, party, school, university, bank, airline, newspaper, magazine, organization, organisation]
  post_noun: [post, position, role, job, rank, title, office, capacity, grade]
  case_noun: [count, crime, offence, offense, form, type, bout, case]
  # After "Ann Lee, 54," these open one more aside.
  aside_opener: [$article, $possessive_pronoun, $relative_pronoun, $conjunction, former, now, then, one]
  # In "X-owned", X is the doer; in "X-based" and others, the place.
  agent_participle: [owned, led, run, controlled, backed, founded, funded, operated, headed, managed, chaired, held]
  place_participle: [based, born, headquartered, educated, raised, trained, bred, affiliated, listed, registered]
  former_prefix: [ex, then]

  speech_verb: [say, tell, add, recall, explain, write, note, ask, reply, insist, declare, state, joke, admit]
  attributing_verb: [$speech_verb, announce, confirm, report, allege]

  subordinator: [because, although, though, if, unless, once, whereas, where, so]
  list_conjunction: [and, "&"]
  # May follow an item of a list without ending it: "Ann of Dayton, Bo and Cy, both of Lyon".
  list_aside: [of, both, all, age]
  founding_participle: [founded, established, formed, incorporated, chartered]
  before_parent: [division of, subsidiary of, unit of, arm of, affiliate of, branch of, owned by]
  trading_result: [profit, revenue, income, loss, turnover, result, growth, output, production, demand, margin, dividend]
  joint_verb: [founded, set up, open, establish, form, start, create, launch, own, run, lead, head]
  naming_verb: [call, name, know, dub, identify]
  # After these it is the object that does what the infinitive says: "hired Ann to run it".
  directing_verb: [$appointing_verb, ask, tell, order, force, persuade, urge, invite, allow, help, send, want, expect,
    request, advise, press, pressure, convince, encourage, instruct, require, get, pick, nominate, draft, enlist, assign,
    task, enable]
  post_preposition: [of, to, for]
  honour: [OBE, MBE, CBE, KBE, DBE, GBE, KCB, GCB, CB, CMG, KCMG, GCMG, CVO, KCVO, KG, OM, CH, PC, QC, KC, DSO, MC, DFC,
    VC, FRS, FRSE, FRSL, FBA, AC, AO, AM, OC, JP, DL, Bt, PhD, Ph.D., M.D., Esq., CPA, OSB, O.S.B., SJ, S.J., OFM, O.F.M., O.P., OMI, SDB,
    CSsR, FRSC, FRSA, FRCP, FRCS, FRIBA, FREng, FMedSci, FAcSS, FLS, FRAS, FRGS, LVO, MVO, GCVO, DCMG, DCB, GCSI, KCSI, KCIE,
    CIE, DSC, QPM, ONZM, MNZM, CNZM, KNZM, OAM]
  # These open an aside that gives another name: "Acme, formerly Bolt, is".
  other_name_opener: [also, formerly, previously, originally, commonly, officially, better, known, or, often, sometimes,
    stylized, stylised, abbreviated]
  defining_copula: [is, was]
  # "the Argus newspaper" says that the Argus is a newspaper.
  classifying_noun: [party, union, trade union, newspaper, daily, weekly, magazine, journal, tabloid, agency, news agency,
    group, cartel, think tank, firm, chain, network, channel, movement, militia, club, band, restaurant, website, label,
    charity, consultancy, conglomerate, brokerage, airline, bank, institute, foundation, organization, organisation,
    faction, alliance, coalition, bloc, subsidiary, unit, division, company, television, radio, station, university]
  # "the appointment of X as Y" says that X is Y.
  appointing_noun: [appointment, election, re-election, resignation, retirement, tenure, term, ouster, dismissal, stint,
    season, decade, month, spell, replacement, promotion, role, job, post, position, time, career, work, year, title,
    capacity, experience, background, living, duty, service, status, day, hiring, selection, addition, reign, contract,
    employment, leadership, hitch, tour, apprenticeship, internship, posting, assignment, gig, debut, record, legacy,
    reputation, fame, renown]
  verb_or_noun: [fund, concern, partner, network, channel, trust, lobby, label, brand, holding, side, outfit, daily]
  # What the parser reads for a date straight after a name, where "Monday" would look like more of the name.
  bare_date: [yesterday]
  # What it reads for the "based" of "Boston-based", before a name and before a common noun.
  participle_before_name: [giant]
  participle_before_noun: [new]
  # Before a title these are adjectives, though the parser takes them for nouns.
  rank_word: [top, lead, star, rookie, veteran, key, longtime, industry]
  portion_noun: [part]
  # These may stand between "the" and "Argus party".
  standing_modifier: [new, ruling, governing, opposition, main, small, powerful, influential, popular, banned, outlawed,
    independent, private, official, rival, radical, militant, leading, local, daily, weekly]
  # These may describe a person, an organisation or a country.
  party_noun: [owner, member, shareholder, rival, ally, investor, backer, sponsor]
  # No titles, but they stand before a name as titles do, and the parser takes them for verbs.
  distinction: [champion, star, legend, veteran, pioneer, icon, medalist, medallist, seed, suspect]
  # These may sign a dateline that is not in capitals, as may any acronym: "Lyon (Reuters) -".
  dateline_agency: [Reuters, Xinhua]
  # After these, "'s" is "is".
  before_contracted_is: [he, she, who]
  # The parser may take these for the object of a preposition, which they never are.
  nominative_pronoun: [$subject_pronoun, we]
  # "Born Eva Diaz, she sang": the name after this is not the subject.
  birth_name_opener: [born]
