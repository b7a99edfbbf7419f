# Words that the repairs of the parse and the inferences of the graph go by. Those for posts are in posts.yaml.
lexicons:
  definite_article: [the]
  indefinite_article: [a, an]
  infinitive_marker: [to]
  role_preposition: [as]
  agent_preposition: [by]
  thing_relative: [which]
  plain_relative: [which, who]
  place_relative: [where]
  singular_past: [was]
  time_conjunction: [after, before, until, since]
  age_word: [age, aged]
  one_word: [one]
  example_word: [including, such]
  # "both of Lyon" sums up a list, and names nobody.
  list_summary: [both, all]
  before_predicate: [as, is, was, are, were, be, been, became, named, elected, appointed]
  before_clause: [$relative_pronoun, $subordinator, $conjunction, when, while, before, after, prior, since, until]
  function_word: [$article, $pronoun, $preposition, $conjunction, $relative_pronoun, $before_predicate, said, says]

  plural_ending: [s, s.]
  plural_title_ending: [s, men]
  plural_kin_ending: [s, children]
  singular_ending: [ss, us, res., rs., ms.]
  past_ending: [ed]
  gerund_ending: [ing]
  participle_ending: [ed, born]
  # "fathered", "mothering"
  kin_verb_ending: [ed, ering]

  # The parser takes these for verbs after "Ann Lee,", so it reads a plain epithet in their place.
  epithet_participle: [noted, famed, renowned, acclaimed, celebrated, retired, distinguished, respected]
  plain_epithet: [famous]
  # What it reads for "ex-", and for the "Names", "Named" and "to Board" of a headline.
  plain_former: [former]
  plain_appointing: [appoints]
  plain_appointed: [became]
  plain_board: [Congress]

  reporting_verb: [$speech_verb, announce, report, confirm, allege]
  siting_verb: [located, based, headquartered]
  # "the Acme oil company" is Acme, though "the Acme research group" is not.
  whole_firm_noun: [company, firm, chain, conglomerate, consultancy]
  trade_word: [oil, gas, energy, mining, steel, construction, insurance, investment, law, accounting, consulting, security,
    software, computer, internet, media, publishing, advertising, drug, pharmaceutical, tobacco, food, shipping, car,
    hotel, restaurant, supermarket, retail, clothing, fashion, cosmetics, electronics, telecommunications, research,
    polling, brokerage, lobbying, engineering, chemical, defense, defence, record, film, production, theater, theatre]
  # "A town south of Lyon" is near Lyon.
  bearing: [outside, north, south, east, west, northeast, northwest, southeast, southwest]
  # These are words for an organisation only straight before its name.
  loose_kind: [service, rival, competitor, peer, partner, designer, house, exchange, specialist, player, major, owner,
    investor, leader, pioneer, heavyweight, champion, tech, acquirer, buyer, bidder, customer, client, monitor]
  # Before a word for an organisation, these are no verbs.
  trade_participle: [diversified, integrated, listed, specialized, specialised, licensed, registered, regulated,
    advanced, applied, managed, automated, connected, packaged, processed, canned, renowned, established, held, owned,
    traded, based, unmanned, distributed, embedded, animated, used]
  # "They hailed X as Y" says that X is Y.
  describing_verb: [hail, praise, present, welcome, honor, honour, remember, recognize, recognise, add, retain, keep]
  # "the law firm of Oakes & Lee" is Oakes & Lee.
  partnership_noun: [firm]
  # Whoever holds "a variety of posts" holds the posts.
  assortment_noun: [variety, number, series, range, succession]

  # The name after these is a character's: "starred as", "the role of", "portrayed", "her character".
  acting_word: [star, co-star, guest-star, cast, role, appear, debut, performance]
  acted_noun: [role, portrayal]
  portraying_verb: [play, portray, voice, reprise]
  character_noun: [character, protagonist, heroine, antagonist]
