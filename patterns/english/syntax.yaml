# Words that the repairs of the parse and the inferences of the graph go by.
lexicons:
  definite_article: [the]
  indefinite_article: [a, an]
  role_preposition: [as]
  agent_preposition: [by]
  thing_relative: [which]
  plain_relative: [which, who]
  place_relative: [where]
  singular_past: [was]
  # "both of Lyon" sums up a list, and names nobody.
  list_summary: [both, all]

  plural_ending: [s]
  singular_ending: [ss]
  past_ending: [ed]
  gerund_ending: [ing]
  participle_ending: [ed, born]
  plural_kin_ending: [s, children]
  # "fathered", "mothering"
  kin_verb_ending: [ed, ering]

  # No titles, but they stand in a list of posts as titles do.
  post_word: [member, head, partner, founder, co-founder, cofounder, owner, co-owner, chief, leader, fellow, trustee]
  board_noun: [board]
  board_member: [directors, trustees, governors, regents, managers, overseers, advisors, advisers, supervisors]
  # Someone's posts follow these.
  before_posts: [as, be, become, remain, name, appoint, elect, including, include, promoted to]
  post_adverb: [then, later, most, more, recently, currently, now, also, formerly, previously, subsequently, presently,
    successively, finally, again, thereafter, concurrently]
  post_modifier: [$determiner, "'", $former_word, $rank_word, acting, interim, senior, corporate, divisional, sole,
    current, new, first, founding, independent, non-executive, honorary, board, faculty, staff, global, regional]
  # These show that a list of posts has ended.
  clause_word: [i, we, he, she, it, they, $relative_pronoun, $subordinator, $speech_verb, be, have, will, would, but, when, while,
    before, after, prior, take, make, become, hold, lead, leave, meet, give, go, come, win, see, get, spend, begin]
  example_word: [including, such]
  role_gerund: [serving, being, working]
  lesser_board: [advisory, editorial, advisor, adviser, scientific]
  # "the nominee for governor" is no governor.
  seeker_noun: [nominee, candidate, pick, choice, contender, hopeful, run, bid, race, campaign, front-runner]
  # May stand inside the body of "Counsel for the City's Parks and Gardens Office Ann Lee".
  within_body: [the, "(", ")", "'s", and, "&"]
  function_word: [$article, $pronoun, $preposition, $conjunction, $relative_pronoun, $before_predicate, said, says]
  before_predicate: [as, is, was, are, were, be, been, became, named, elected, appointed]
  # "They hailed X as Y" says that X is Y.
  describing_verb: [hail, praise, present, welcome, honor, honour, remember, recognize, recognise, add, retain, keep]
  before_clause: [$relative_pronoun, $subordinator, $conjunction, when, while, before, after, prior, since, until]
  siting_verb: [located, based, headquartered]
  # "the law firm of Oakes & Lee" is Oakes & Lee.
  partnership_noun: [firm]
  age_word: [age, aged]
  one_word: [one]
  epithet_participle: [noted, famed, renowned, acclaimed, celebrated, retired, distinguished, respected]
  plain_epithet: [famous]
  reporting_verb: [$speech_verb, announce, report, confirm, allege]
  # Whoever holds "a variety of posts" holds the posts.
  assortment_noun: [variety, number, series, range, succession]
  plain_appointing: [appoints]
  infinitive_marker: [to]
  serving_verb: [serve, act]
  hiring_noun: [appointment, hiring, election, selection, addition]
  # "and prior to that as Treasurer"
  joint_filler: [prior, before, to, that, this]
  successor_noun: [successor, replacement, predecessor]
  # The name after these is a character's: "starred as", "the role of", "portrayed".
  acting_word: [star, co-star, guest-star, cast, role, appear, debut, performance, portrayal, voice]
  portraying_verb: [play, portray, voice, reprise]
  character_noun: [character, protagonist, heroine, antagonist]
