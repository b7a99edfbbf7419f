# Entity linking: what each piece of evidence is worth, and the words that find it.
# A candidate's score is the sum of weight times evidence; it must beat NIL, which scores 0.
# `kbpie link --explain` shows the sums. `python -m benchmarks.linking_fit` fits the weights.
link_weights:
  # How the name matches. One of these holds.
  exact: {text: 0.01, no_text: 0.96}  # the same letters
  alias_rule: {text: -0.91, no_text: -0.10}  # the same by patterns/aliases.yaml
  reordered: {text: 0.61, no_text: 0.70}  # the same words in another order
  acronym: {text: -3.87, no_text: -3.68}
  misspelt: {text: -3.60, no_text: -3.05}
  surname: {text: -1.48, no_text: -0.27}
  given_name: {text: -1.67, no_text: -0.71}
  without_nation: {text: -2.25, no_text: -1.92}  # Navy for Brazilian Navy
  without_home_country: {text: 0.63, no_text: 1.01}  # likewise for $link_home_country
  leading_words: {text: -2.19, no_text: -1.75}
  trailing_words: {text: -2.02, no_text: -1.32}
  some_words: {text: -2.81, no_text: -2.46}
  some_characters: {text: -3.77, no_text: -3.73}  # a Chinese short form
  # Which names match.
  whole_name: {text: 2.05, no_text: 1.99}  # all of a name of several words
  several_words: {text: 1.83, no_text: 1.88}  # several words of a longer name
  extra_words: {text: -0.22, no_text: -0.45}  # for each word of the entry's name that is left out
  qualified_title: {text: -1.31, no_text: -1.88}  # the title without its (qualifier) or what follows its comma
  listed_alias: {text: -1.00, no_text: -1.46}  # from the alias list or the infobox
  text_alias: {text: -2.24, no_text: 0.00}  # from the entry's first sentences
  chinese_name: {text: -2.41, no_text: -2.24}  # from either
  from_full_name: {text: -0.39, no_text: -0.15}  # by a full name in the document
  from_longer_name: {text: -1.56, no_text: -1.49}  # by what may be an organisation's longer name
  from_gazetteer: {text: -0.62, no_text: -0.44}  # by another name that a gazetteer lists
  nation_changed: {text: -0.38, no_text: -0.44}  # with its first word, a nation, spelt out or left out
  translated: {text: 0.19, no_text: 0.89}  # by a listed translation
  word_by_word: {text: -0.08, no_text: 0.25}
  by_pinyin: {text: -1.94, no_text: -1.64}
  by_sound: {text: -2.15, no_text: -2.08}
  far_fetched: {text: -1.58, no_text: -1.30}  # an unusual spelling for the sound, or a gazetteer's lesser name
  other_characters: {text: -2.13, no_text: -1.89}  # matched by pinyin or sound, but the entry's Chinese name differs
  ignores_full_name: {text: -2.95, no_text: -2.95}  # the document gives a full name that does not match
  ignores_longer_name: {text: -0.74, no_text: -0.11}  # likewise for what may be an organisation's longer name
  # What the entry is.
  short_list: {text: 2.00, no_text: 1.50}  # from a user's list or a small KB, where few links are no sign of obscurity
  only_bearer: {text: 3.00, no_text: 3.00}  # from such a list, and the only entry that the short name can stand for
  no_entity: {text: -3.67, no_text: -3.20}  # a film, a song, a species
  unknown_kind: {text: -0.88, no_text: -1.59}
  per_cue_agrees: {text: -0.17, no_text: -0.20}  # with the type that the words around the name suggest
  per_cue_conflicts: {text: -1.47, no_text: -1.25}
  org_cue_agrees: {text: -0.05, no_text: 0.25}
  org_cue_conflicts: {text: -1.28, no_text: -1.55}
  gpe_cue_agrees: {text: 1.26, no_text: 1.22}
  gpe_cue_conflicts: {text: -0.86, no_text: -0.56}
  shape_agrees: {text: -0.16, no_text: 0.15}  # with the type that the name itself suggests
  shape_conflicts: {text: -0.82, no_text: -0.17}
  team_in_sport: {text: 1.28, no_text: 1.55}  # a team, in a text about sport
  team_elsewhere: {text: 0.84, no_text: 1.26}
  place_in_sport: {text: -2.40, no_text: -2.63}
  # How well known it is.
  other_links: {text: 0.98, no_text: 1.03}  # log of its alias counts and of the infobox links to it
  other_mentions: {text: -0.08, no_text: -0.17}  # log of the number of entries that name it
  person_links: {text: 0.87, no_text: 1.14}  # the same two for people
  person_mentions: {text: 0.45, no_text: -0.02}
  long_text: {text: 0.76, no_text: 0.00}  # from 0 for a stub to 1 for 800 characters
  alias_count: {text: 0.10, no_text: 0.17}  # log of the number of its listed aliases
  commonness: {text: -0.12, no_text: -0.26}  # log of how many more entries hold the short name than the full one
  bearers: {text: -0.31, no_text: -0.23}  # log of the number of entries whose names hold the name
  personal_name: {text: -0.75, no_text: -0.47}  # the name is one word, and a listed surname or given name
  chief_place: {text: 0.67, no_text: 0.10}  # the gazetteers' greatest place of this name, by its size
  lesser_place: {text: -1.25, no_text: -1.35}  # not that place, by its size
  town: {text: 1.54, no_text: 1.58}  # a title such as "Dayton, Ohio", which is often written without its state
  region_after_town: {text: 2.14, no_text: 2.56}  # a state or country, where the name follows a town and a comma
  # Context.
  shared_words: {text: 0.49, no_text: 0.90}  # rare words in both the document and the entry
  nearby_words: {text: 0.53, no_text: -0.06}  # likewise, close to the name
  near_short_name: {text: 2.46, no_text: 1.40}  # the same again, where the name is part of a person's
  shared_names: {text: 0.75, no_text: 0.67}  # the document's other names in the entry
  named_by_others: {text: 0.91, no_text: 0.63}  # the entries of the document's other names name this one
  named_together: {text: 0.60, no_text: 0.34}  # entries that name this one also name the document's other names
  title_in_document: {text: 1.15, no_text: 1.48}  # the share of the title's other words that the document has
  inside_name: {text: -0.87, no_text: -1.10}  # the name is asked about apart from the rest of this title, which stands next to it
  same_topic: {text: 0.46, no_text: 0.88}
  other_topic: {text: -0.75, no_text: -1.22}  # both have a clear topic, and not the same
  person_in_other_topic: {text: -2.33, no_text: -1.73}  # the same again for a person
  long_document: {text: -0.53, no_text: -0.41}  # for part of a name: log of the words around it, which share more by chance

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
  link_birth_cues: [born]
  # A name that ends so may be any kind of body, though the word alone names a team.
  link_doubtful_team_endings: [club]
  # Those of $name_joiners that more often part two names in an entry's first sentence.
  link_loose_alias_joiners: [in, at, to, a]
  # Words that keep their full stop inside a name.
  link_name_abbreviations: [St, Mt, Ft]
  # Words that begin no name, though a sentence or a headline gives them a capital.
  link_nickname_cues: [nickname, nicknames, nicknamed, nickname is]  # among the facts and cues above
  link_title_articles: [the]  # that an entry's name may have and a mention lack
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
    painting, horse, racehorse, constituency, list, disambiguation, god, goddess, mythology, unit, dish, software,
    sport, position]
  # Where the head of "is a city in France" has ended.
  link_head_ends: [in, of, from, by, that, which, who, with, for, "on", at, to, based, located, founded, known, and,
    headquartered, situated, written, directed, released, formed, owned, playing, currently, serving, best]

  # What a mention is, by the words next to it.
  link_before_per: [$name_honorifics, presidente, presidenta, ministro, ministra, director, portavoz, senador]
  link_after_per: [said, says, told, who, wrote, himself, herself, dijo, afirmó, declaró, quien]
  link_before_gpe: [in, near, downtown, northern, southern, eastern, western, central, across, throughout, en]
  link_before_org: [the, against, beat, versus, vs, empresa, compañía, firma]

  # Topics, which a document and an entry can share without sharing a word. Add one as link_topic_NAME.
  link_topic_sport: [coach, season, game, league, cup, goal, striker, midfielder, defender, goalkeeper, quarterback,
    touchdown, playoff, match, score, win, defeat, football, footballer, soccer, basketball, baseball, hockey, rugby,
    cricket, team, club, player, fans, championship, champion, tournament, stadium, halftime, innings, pitcher, NFL,
    NBA, NHL, MLB, referee, penalty, squad, yards, bowl, beat, tennis, golf, Olympic, medal, athlete, sport, boxer,
    wrestler, wrestling, racing, Prix, rider, cyclist, swimmer, winger, linebacker, rookie, FIFA, UEFA, WWE, F1]
  link_topic_politics: [president, senator, senate, congress, governor, minister, parliament, election, vote, voter,
    campaign, candidate, Republican, Democrat, party, politician, political, government, administration, policy, mayor,
    legislation, cabinet, diplomat, ambassador, sanctions, treaty, opposition, conservative, liberal, GOP, communist]
  link_topic_screen: [film, movie, actor, actress, starring, role, Oscar, Hollywood, cinema, filmmaker, screenwriter,
    television, TV, episode, comedy, comedian, drama, sitcom, cast, character, Emmy, celebrity, nominated, animation,
    screenplay, Broadway, theatre, Bollywood, documentary, scene, sequel]
  link_topic_music: [singer, song, album, band, music, musician, guitar, guitarist, concert, rock, pop, jazz, rapper,
    songwriter, vocal, composer, orchestra, opera, piano, Grammy, lyrics, sing, sang, drummer, symphony, punk, Billboard]
  link_topic_business: [company, business, market, shares, shareholder, stock, investor, investment, profit, revenue,
    billion, CEO, executive, bank, financial, sales, retail, customer, manufacturer, product, merger, acquisition,
    corporation, subsidiary, entrepreneur, businessman, price, brand, software, airline]
  link_topic_science: [scientist, science, research, professor, theory, physics, physicist, chemistry, chemist, biology,
    mathematics, mathematician, philosopher, philosophy, Nobel, laboratory, experiment, theorem, species, astronomer,
    economist, psychologist, linguist, scholar, doctoral, botanist, engineer, inventor, academic]
  link_topic_letters: [writer, author, novel, novelist, poet, poem, poetry, book, fiction, literary, literature,
    playwright, essay, painter, painting, artist, sculptor, gallery, exhibition, museum, architect, photographer]
  link_topic_history: [war, army, battle, military, troops, soldier, regiment, navy, admiral, commander, king, emperor,
    empire, dynasty, throne, reign, monarch, duke, prince, revolution, invasion, colonel, siege, conquest]
  link_topic_places: [city, town, county, population, census, village, downtown, residents, hotel, neighborhood,
    miles, street, suburb, tourist, municipality, highway, weather, restaurant, located]

  # The country whose Senate or Navy is meant where a document names none.
  link_home_country: United States

  # Spanish and Chinese.
  link_spanish_words: [el, la, los, las, de, del, que, y, en, un, una, por, con, para, se, es, al, su]
  # Those that may stand inside a name.
  link_spanish_joiners: [de, del, de la, de los, de las, para la, para el]
  link_chinese_endings: [市, 省, 州, 县, 区, 郡, 邦, 镇, 自治区, 特别行政区, 共和国, 王国, 队, 公司, 集团, 有限公司,
    股份有限公司, 俱乐部, 足球俱乐部, 足球会, 足球队, 球会, 体育会]
  link_chinese_before_per: [总统, 总理, 主席, 部长, 首相, 教练, 主帅, 球员, 球星, 前锋, 后卫, 门将, 中场, 队长, 选手, 名将, 导演,
    演员, 歌手, 记者, 教授, 议员, 候选人, 总裁, 董事长, 发言人]
  link_chinese_after_per: [说, 表示, 认为, 指出, 先生, 女士, 透露, 本人]
  link_chinese_before_gpe: [在, 位于, 抵达, 前往, 来自, 首都, 城市, 访问]
  link_chinese_after_gpe: [市, 省, 州, 县, 政府, 地区, 境内]
  link_chinese_after_org: [队, 俱乐部, 公司, 集团, 主场, 客场, 主帅, 球员, 球迷, 前锋, 中场, 后卫, 门将]
