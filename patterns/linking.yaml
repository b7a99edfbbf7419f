# Entity linking: what each piece of evidence is worth, and the words that find it.
# A candidate's score is the sum of weight times evidence; it must beat NIL, which scores 0.
# `kbpie link --explain` shows the sums. `python -m benchmarks.linking_fit` fits the weights.
link_weights:
  # How the name matches. One of these holds.
  exact: {text: -0.34, no_text: 0.40}  # the same letters
  alias_rule: {text: -1.29, no_text: -1.10}  # the same by patterns/aliases.yaml
  reordered: {text: 0.16, no_text: -0.35}  # the same words in another order
  acronym: {text: -3.39, no_text: -3.76}
  misspelt: {text: -3.74, no_text: -3.32}
  surname: {text: -1.58, no_text: -1.28}
  given_name: {text: -2.50, no_text: -1.99}
  without_nation: {text: -1.81, no_text: -1.24}  # Air Force for United States Air Force
  leading_words: {text: -3.10, no_text: -2.48}
  trailing_words: {text: -2.51, no_text: -1.94}
  some_words: {text: -3.50, no_text: -3.17}
  some_characters: {text: -3.75, no_text: -3.88}  # a Chinese short form
  # Which names match.
  whole_name: {text: 1.78, no_text: 1.59}  # all of a name of several words
  several_words: {text: 1.49, no_text: 1.41}  # several words of a longer name
  extra_words: {text: -0.21, no_text: -0.49}  # for each word of the entry's name that is left out
  qualified_title: {text: -0.53, no_text: -0.92}  # the title without its (qualifier) or what follows its comma
  listed_alias: {text: -1.22, no_text: -1.64}  # from the alias list or the infobox
  text_alias: {text: -2.69, no_text: 0.00}  # from the entry's first sentences
  from_document: {text: -1.37, no_text: -1.12}  # by a longer name in the document
  from_gazetteer: {text: -0.66, no_text: -0.64}  # by another name that a gazetteer lists
  translated: {text: -0.24, no_text: 0.09}  # by a listed translation
  word_by_word: {text: 0.01, no_text: 0.37}
  by_pinyin: {text: -1.84, no_text: -1.69}
  by_sound: {text: -2.42, no_text: -2.41}
  sound_cost: {text: -0.55, no_text: -0.64}  # how unusual the spelling is for the sound
  other_characters: {text: -1.76, no_text: -1.79}  # matched by pinyin or sound, but the entry's Chinese name differs
  ignores_full_name: {text: -2.43, no_text: -2.54}  # the document gives a full name that does not match
  ignores_longer_name: {text: -0.50, no_text: -0.02}  # likewise for what may be an organisation's longer name
  # What the entry is.
  own_list: {text: 2.50, no_text: 2.50}  # it is from a CSV or JSONL list, where namesakes are few; not fitted
  no_entity: {text: -3.21, no_text: -3.12}  # a film, a song, a species
  unknown_kind: {text: -1.73, no_text: -1.82}
  cue_agrees: {text: -0.07, no_text: 0.08}  # with the type that the words around the name suggest
  cue_conflicts: {text: -1.36, no_text: -1.22}
  shape_agrees: {text: -0.17, no_text: 0.18}  # with the type that the name itself suggests
  shape_conflicts: {text: -0.78, no_text: -0.35}
  team_in_sport: {text: 0.72, no_text: 1.57}  # a team, in a text about sport
  team_elsewhere: {text: 0.30, no_text: 0.70}
  place_in_sport: {text: -3.01, no_text: -2.91}
  # How well known it is.
  links: {text: 1.13, no_text: 1.21}  # log of its alias counts and of the infobox links to it
  mentions: {text: -0.12, no_text: -0.33}  # log of the number of entries that name it
  commonness: {text: -0.25, no_text: -0.46}  # log of how many more entries hold the short name than the full one
  chief_place: {text: 1.01, no_text: 0.41}  # the gazetteers' greatest place of this name, by its size
  lesser_place: {text: -0.12, no_text: -0.33}  # not that place, by its size
  # Context.
  shared_words: {text: 0.06, no_text: 1.64}  # rare words in both the document and the entry
  nearby_words: {text: 1.77, no_text: 0.40}  # likewise, close to the name
  shared_names: {text: 1.14, no_text: 0.56}  # the document's other names in the entry
  named_by_others: {text: 0.88, no_text: 1.16}  # the entries of the document's other names name this one
  title_in_document: {text: 1.16, no_text: 1.20}  # the share of the title's other words that the document has

lexicons:
  # Building a KB. Infobox facts that hold other names, and the words that introduce one in a first sentence.
  link_name_facts: [name, fullname, birthname, realname, othername, othernames, alias, aliases, aka, alsoknownas,
    nickname, nicknames, abbreviation, abbrev, acronym, shortname, commonname, officialname, nativename,
    conventionallongname, companyname, clubname, teamname, playername, agencyname, partyname, nameenglish,
    englishname, formername, formernames, tradingname, stagename, pseudonym, callsign, airline]
  link_alias_cues: [known as, known simply as, known professionally as, known mononymously as, referred to as,
    referred to simply as, known by the initials, known by his initials, known by her initials, stage name, pen name,
    ring name, also called, commonly called, nicknamed, nickname, nickname is, abbreviated, abbreviated as,
    abbreviated to, abbreviation, abbr., shortened to, or simply, or, officially, formerly, branded as,
    doing business as, trading as, stylized as, also spelled, a.k.a.]
  link_copulas: [is, was, are, were]
  # Words that begin no name, though a sentence or a headline gives them a capital.
  link_function_words: [a, about, after, all, also, although, an, and, are, as, at, be, because, before, between,
    both, but, by, did, do, during, following, for, from, had, has, have, he, her, here, his, how, however, i, if,
    in, is, it, its, my, not, now, of, on, one, or, our, she, since, so, some, that, the, their, then, there, these,
    they, this, those, to, under, was, we, were, what, when, where, which, while, who, why, will, with, you, your]

  # What an entry is, by its qualifier, its infobox class or the head of its first sentence.
  link_kind_per: [person, people, biography, officeholder, player, footballer, cricketer, figure, personality]
  link_kind_team: [club, team, franchise, fc, afc, cf, sc, football, basketball, baseball, soccer, hockey, rugby]
  link_kind_org: [company, corporation, conglomerate, manufacturer, retailer, airline, carrier, bank, firm, chain,
    organization, organisation, agency, department, ministry, body, association, federation, union, party, council,
    committee, commission, university, college, school, institute, institution, academy, band, group, duo, trio,
    orchestra, newspaper, magazine, network, channel, broadcaster, station, label, studio, publisher, league,
    conference, society, foundation, charity, museum, hospital, service, force, branch, army, legislature, court,
    subsidiary, brand, website, exchange, alliance, chamber, bureau, business, automaker, cooperative]
  link_kind_gpe: [city, town, village, country, state, province, county, municipality, commune, capital, district,
    borough, settlement, republic, territory, region, prefecture, suburb, township, community, nation, empire,
    kingdom, seat, place, neighborhood, neighbourhood, parish, canton, emirate, metropolis, hamlet]
  link_kind_other: [film, movie, album, song, single, novel, book, play, series, sitcom, episode, game, opera, musical,
    poem, story, ep, soundtrack, show, drama, comedy, documentary, manga, comics, character, species, genus, family,
    breed, surname, name, language, dialect, river, lake, mountain, crater, asteroid, ship, submarine, destroyer,
    cruiser, frigate, aircraft, car, automobile, vehicle, season, tournament, championship, race, battle, war, award,
    prize, election, highway, road, street, bridge, stadium, arena, venue, building, castle, palace, park, term,
    painting, horse, racehorse, constituency, list, disambiguation, god, goddess, mythology, unit, dish, software]
  # Where the head of "is a city in France" has ended.
  link_head_ends: [in, of, from, by, that, which, who, with, for, "on", at, to, based, located, founded, known, and,
    headquartered, situated, written, directed, released, formed, owned, playing, currently, serving, best]

  # What a mention is, by the words next to it.
  link_before_per: [$name_honorifics, presidente, presidenta, ministro, ministra, director, portavoz, senador]
  link_after_per: [said, says, told, who, wrote, himself, herself, dijo, afirmó, declaró, quien]
  link_before_gpe: [in, near, downtown, northern, southern, eastern, western, central, across, throughout, en]
  link_before_org: [the, against, beat, versus, vs, empresa, compañía, firma]
  link_sport_words: [coach, season, game, league, cup, goal, striker, midfielder, defender, goalkeeper, quarterback,
    touchdown, playoff, match, scored, score, win, defeat, football, soccer, basketball, baseball, hockey, rugby, cricket,
    team, club, player, fans, championship, champion, tournament, stadium, halftime, innings, pitcher, NFL, NBA, NHL,
    MLB, referee, penalty, squad, yards, bowl, transfer, beat]

  # Spanish and Chinese.
  link_spanish_words: [el, la, los, las, de, del, que, y, en, un, una, por, con, para, se, es, al, su]
  link_chinese_endings: [市, 省, 州, 县, 区, 郡, 邦, 镇, 自治区, 特别行政区, 共和国, 王国, 队, 公司, 集团, 有限公司,
    股份有限公司, 俱乐部, 足球俱乐部, 足球会, 足球队, 球会, 体育会]
  link_chinese_before_per: [总统, 总理, 主席, 部长, 首相, 教练, 主帅, 球员, 球星, 前锋, 后卫, 门将, 中场, 队长, 选手, 名将, 导演,
    演员, 歌手, 记者, 教授, 议员, 候选人, 总裁, 董事长, 发言人]
  link_chinese_after_per: [说, 表示, 认为, 指出, 先生, 女士, 透露, 本人]
  link_chinese_before_gpe: [在, 位于, 抵达, 前往, 来自, 首都, 城市, 访问]
  link_chinese_after_gpe: [市, 省, 州, 县, 政府, 地区, 境内]
  link_chinese_after_org: [队, 俱乐部, 公司, 集团, 主场, 客场, 主帅, 球员, 球迷, 前锋, 中场, 后卫, 门将]
