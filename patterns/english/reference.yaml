# Words that help to tell whom a pronoun or a description means.
types:
  # Someone whose death the document has already told of. Use it as a filter: <who:PER DECEASED>.
  DECEASED: {stock: John, kind_of: PER}

lexicons:
  # A sentence with one of these is about the person who died, whoever spoke last.
  obituary_word: [survived, survivors, cause, death, died, funeral, predeceased]
  # A sentence with one of these is about no living person.
  cause_word: [cause, ruled, attributed]
  parentage_word: [$child, born]
  # "Like the painter, he..." means any painter.
  comparing_preposition: [as, like, unlike]
  kin_list_word: [$relative, children, sons, daughters, brothers, sisters, siblings, grandchildren, nieces, nephews,
    survived, survivors, born]
  # Two people of whom this is said may be the "they" who marry.
  courting_verb: [$marrying_verb, date, engage, court]
  # "Her mother" is the one named before, and these words tell who that is.
  parent_by_birth: [father, mother, parent, dad, mom, mum]
  child_by_birth: [son, daughter]
  spouse_by_name: [wife, husband, widow]
  kin_telling_word: [$parent_by_birth, $child_by_birth, $spouse_by_name, $marrying_verb, born]
  # In a headline, before the name of the one who says "I".
  interview_opening: [q&a with, q & a with, interview with, conversation with, questions with, questions for, "interview :"]
  couple_noun: [couple, pair, newlyweds]
  # "The marriage produced a son": it stands for the couple.
  union_noun: [marriage, union]
  newlywed_noun: [bride, bridegroom, groom]
  marrying_verb: [marry, wed, remarry, divorce, elope]
  # "They" before one of these, or "their" before a relative or a home, is a couple and not an organisation.
  household_verb: [$marrying_verb, live, reside, settle, adopt, separate]
  household_noun: [$home, marriage, wedding, divorce, grandson, granddaughter, grandchild]
  # "She has a son, Bo": the subject's son. After "survived by" it is the object's.
  family_verb: [have, leave, adopt, raise, welcome, bear, father, share, lose, give]
  surviving_verb: [survive, predecease, precede]
  # "one parent, Eva Diaz" may be anyone's, unless the story is about a death or a crime.
  anyones_relative: [child, kid, baby, parent, mother, father, mom, mum, dad, relative]
  survivor_noun: [survivor]
  # May stand between a relative and the name: "a son from an earlier marriage, Bo".
  kin_aside: [of, from, by, a, an, his, her, their, the, first, second, third, previous, earlier, former, prior,
    marriage, marriages, relationship, more, than, nearly, almost, over, many, years]
  name_introducer: [named, called, the, former, late, also, namely]
  list_filler: [and, "&", both, all, of, age, ages, aged, now, the, late, his, her]
  in_law_word: [wife, husband, spouse, partner]
  # Those who appear in a story about someone else.
  bystander: [judge, magistrate, prosecutor, lawyer, attorney, spokesman, spokeswoman, spokesperson, official, officer,
    detective, investigator, witness, source, reporter, analyst, doctor, coroner, juror, gunman, attacker, aide, agent,
    examiner, pathologist, commissioner, superintendent, constable, police chief, counsel, general,
    sheriff, deputy, trooper, sergeant, inspector, marshal, warden, neighbor, neighbour]
  # With one of these, an officer, an agent or a general is like anyone else.
  civilian_word: [executive, financial, operating, marketing, technology, information, investment, loan, estate, travel,
    insurance, literary, talent, sports, free, manager, secretary]
  second_in_rank: [vice, deputy, assistant, associate, under, lieutenant, shadow]
  # "The firm based in Lyon" is the one just named, unlike "the firm founded in Lyon".
  seated_participle: [based, headquartered]
  # The holder of a post so filled may be named next.
  filling_verb: [appoint, hire, name, elect, recruit, sign, sack, fire, dismiss, suspend]
  # What a person may be called once the text has said that they died or were accused.
  dead_person: [victim, deceased]
  accused_person: [defendant, suspect, accused]
  # "the other company" is not the one just named.
  contrasting_modifier: [other, new, combined, merged, rival, second, third, first, last, next, only, same,
    previous, parent, acquiring, target, average, typical, entire, whole, opposing, host, right, wrong, largest, biggest]
  # These mean an organisation only as a subject, or where the text has already called it so.
  vague_organisation_noun: [side, concern, body, business, paper, daily, weekly, center, centre, unit, division, parent,
    brand, label, holding, trust, lobby, outfit, station, channel, movement, society, authority, venture, partnership,
    franchise, fund, department, committee, league, team, school, church, coalition, network, enterprise, producer,
    system, front, mill, parish]
  # Unlike "the company", these fit a charity or a militia too.
  any_organisation_noun: [group, organization, organisation, body, institution, outfit]
  running_verb: [$joint_verb, build, join, inherit]
  holding_verb: [own, hold, buy, acquire, control]
  after_word: [after, since, following, "on", upon]
  elder_word: [elder, older, senior]
  younger_word: [younger, junior]
  # Often typed without the apostrophe.
  contraction: ["i'm", "i've", "he's", "she's", "that's", "they're", "they've", "we've", "don't", "didn't", "doesn't",
    "isn't", "wasn't", "aren't", "weren't", "hasn't", "haven't", "hadn't", "wouldn't", "couldn't", "shouldn't"]
  # May stand between a town and a wider place: "Wuhan, capital of central China's Hubei Province".
  place_link: [",", "'s", in, of, the, a, capital, city, town, village, port, resort, state, province, provincial, coastal,
    restive, $compass_word]
  # "Sinaloa state" is read as the name alone.
  province_noun: [state, province, prefecture, governorate]
  settlement_noun: [town, city, village, township]
  # Whoever has one of these has died.
  remains: [body, corpse, remains, autopsy, funeral, slaying, widow, widower]
  # "The father of two" is whoever was just named.
  parent_of_some: [father, mother, mom, dad, grandmother, grandfather]
  schooling_word: [graduated, graduating, graduate, degree, degrees, doctorate, diploma, ph.d., phd, mba, m.b.a., b.a.,
    m.a., b.s., m.s., j.d., bachelor, master]
  # "The Toronto native" is the person just named, but one of these may well be someone else.
  anyone_noun: [$relative, $accused_person, $dead_person, man, woman, boy, girl, leader, member, head, chief, boss, owner,
    employee, expert, winner, survivor, friend, colleague, student, supporter, figure, candidate, hostage, bride, groom,
    bridegroom]
  corporate_word: [employ, operate, acquire, merge, manufacture, founded, member, office, secretariat, ceo, board, brand, base, headquarter, rename, incorporate,
    dissolve, disband, headquarters, founder, chairman, president, director, executive, subsidiary, employee, staff,
    workforce, website, shareholder]
  fate: [$remains, death, murder, killing, trial, arrest]
  # A speaker's "our" is personal before these.
  shared_by_couple: [$child, $home, marriage, wedding]
  naming_adverb: [also, better, formerly, previously, commonly, originally, then, now, later, once, officially]
  renaming_word: [born, named, called, known, nicknamed, dubbed, $naming_adverb, popularly, widely, best]
  epithet_modifier: [former, onetime, one-time, retired, veteran, longtime, disgraced, reclusive, outspoken, soft-spoken]
  # After these, "there" is the place or the organisation last named.
  placed_word: [live, reside, settle, born, raised, grow, move, die, death, killed, $home, hospital, based, headquartered]
  employed_word: [work, teach, study, graduate, enroll, intern, job, career, professor, student]
  place_adverb: [there, here]
  # With a capital, these are titles in a church.
  religious_kin: [father, mother, sister, brother]
  # Beside these, a founder's surname means the firm.
  before_company: [percent of, "% of", stake in, shares of, shares in, unit of, subsidiary of, owner of, board of, founder of,
    chairman of, president of, ceo of, executive of, director of, worked at, works at, employees of, based]
  after_company: [$after_organisation, workers, staff, headquarters, profit, revenue, sales, earnings, president, is based,
    said it, has its, which, makes, sells, operates, manufactures, was acquired, was sold, vice president]
  # These do not share a given name, as a father and a son may.
  of_one_generation: [$sibling, $spouse]
  mutual_relative: [$sibling, cousin, twins, triplets, spouse, relative, child, kid, parent]
  # Before a name, these show a spouse, who is seldom the one whom a bare surname means.
  before_spouse: [married, wed]
  # May stand among the names of "their children, Dr. Ann Lee and the former Eva Diaz".
  kin_list_filler: [",", ":", and, dr., the, former]
  senior_suffix: [sr, sr.]
  # Where a sentence is not parsed, the name beside this is its speaker.
  attribution_word: [said]
  # The first words after the name that an obituary gives at birth, and the word that tells of the death.
  birth_phrase: [was born]
  death_notice_word: [died]
  # A nationality with one of these endings means the whole people: "the French", but "the German".
  people_ending: [sh, ch, ese]
  # "at his home" is the home of the person just named.
  before_home: [in, at, outside]
  # So are "and his wife" and "after his death".
  before_own_spouse: [and, by]
  departure_noun: [death, retirement, resignation, assassination]
  # Whoever does or has these is the one accused.
  pleading_verb: [plead, confess, defraud, conspire, embezzle, bilk]
  accusation_noun: [conviction, arrest, sentence, sentencing, trial, plea, indictment, arraignment]
  # "He leaves a son" is said of the dead.
  leaving_kin_verb: [leave behind]
  having_verb: [have]
  plural_past: [were]
  name_noun: [name]
  # "Police named him as Bo Park".
  identifying_word: [named, identified]
  span_noun: [year, decade]
  near_adverb: [here]
  # "with sons Bo and Cy" are someone's; "brothers Bo and Cy" alone are each other's.
  before_own_relatives: [with, and]
  # Between a person's name and another of theirs, there is one of the first and nothing but the second.
  alias_cue: [known, aka, a.k.a., a.k.a, k, alias, nicknamed]
  alias_filler: [$naming_adverb, as, a, /, f, ",", (, '"', "'", who, is, best, widely, popularly, professionally, simply]
  after_alias: [",", ), '"', "'", ., ;, and, was, is, has, had]
  before_new_name: ['"', as]
  after_apposed_name: [",", ".", ";", of]
  # "Acme denied that the Dutch brewer..." may well speak of itself.
  claiming_verb: [$speech_verb, deny, announce, confirm, report, warn]

  # Before a given name, these make it a whole name.
  regnal_title: [king, queen, prince, princess, pope, saint, st., emperor, empress, tsar, czar, sultan, kaiser]

  # Names of organisations.
  # "The Tolland Foundation" is the "Tolland Foundation for Medicine", even if named first.
  before_remit: [for]
  # Before a common word, these show that it is short for a name: "the Courier".
  before_short_form: [the, based]
  # The spellings of one legal form.
  same_legal_form: [ltd limited, inc incorporated, corp corporation, co company cos, bhd berhad]
  # "Acme" is not short for a name that ends in one of these, but the body that it belongs to.
  unit_name_word: [board, committee, team, division, department, unit, office, program, programme, project, vestry,
    campaign, council, panel, lab]
  # A well-known name is short for one that ends in these, or in a legal suffix; otherwise it is likelier the parent.
  whole_name_word: [group, holdings, holding, university, college, bank, party, motor, motors, airlines, airways, systems,
    club, fc, united, agency, news]

  # Definitions: Acme Corp., a Delaware corporation ("Acme" or the "Company").
  before_definition: [", a", ", an", and its, ", together", together with, ", and", "'s"]
  between_terms: [",", or, and, ;]
  collective_word: [collectively, together, jointly]
  defining_verb: [refer, refers, mean, means]

  # A filing's or a release's own organisation.
  first_person_plural: [$speakers_pronoun, us]
  own_organisation_noun: [company, registrant, corporation]
  own_organisation_term: [$own_organisation_noun, $first_person_plural]
  # "Our" or "we" with one of these is an organisation's.
  corporate_voice_word: [employ, manufacture, ceo, board, headquarter, headquarters, incorporate, founder, chairman,
    president, director, officer, subsidiary, employee, shareholder, stockholder, stock, customer, segment, acquisition,
    revenue]
  boilerplate_heading: [about]
  release_phrase: [today announced, announced today, today announces, today unveiled, today reported, today named,
    is pleased, is proud, is thrilled, is excited, announces the, announces that, announces its, proudly announces]
  before_own_organisation: [officers of, directors of, subsidiaries of, shareholders of, stockholders of]
  # After these, "directors of" are as often another's.
  outside_seat_word: [serves, served, serving, sits, sat, member, chair, chairs, chairman]
  takeover_noun: [acquisition, purchase, takeover]
  joined: [joined, rejoined]
  joining_word: [$joined, joining, rejoining]
  before_present_employer: [$joining_word, employment with, founded]
  before_first_employer: [career with, career at]
  after_filer: [exact name of]
  # A filing names these, and is never theirs.
  overseer: [sec, securities and exchange commission, united states securities and exchange commission, nasdaq, nyse,
    new york stock exchange, fda, irs, fasb, federal reserve, fdic, congress]
  # Two of these in a sentence tell how long someone has held a post.
  tenure_word: [serve, since, appoint, previously, officer]

  # A name with one of these is surely an organisation's. One that ends in one of the next may well not be.
  organisation_name_word: [$organisation_noun, $organisations/head_words, $organisations/legal_suffixes, nations]
  not_an_organisation_word: [$other_name_word, program, programme, records, rules, law, conduct, framework, system, carrier,
    vehicle, advisor, adviser, officer, assistant, analysis, meeting, units, assets, therapy, platform, model,
    standard, standards, policy, scheme, station, data, kit, strategy, product, price, cost, income, value, margin,
    motor, device, equipment, care, resuscitation, procedure, number, order, capsules, tablets, technique]
