# Words for posts that the graph goes by. The kinds of post that only rules use are in per/posts.yaml.
types:
  # A post in charge of one part of an organisation: "Director of Sales", "regional president".
  # Use it as a filter: <post:TITLE !DEPARTMENTAL>.
  DEPARTMENTAL: {stock: president, kind_of: TITLE}

lexicons:
  # These may be of a whole organisation or of one $function in it.
  unit_head: [head, chief, director, leader, boss, chair, chairman, chairwoman, commander, commissioner, administrator,
    superintendent, president, principal, dean]
  function: [medical, clinical, musical, nursing, editorial, scientific, commercial, design, engineering,
    marketing, sales, communications, relations, research, policy, press, media, news, art, athletic,
    athletics, creative, technical, country, program, programme, project, product, regional, bureau, station, branch, division,
    department, unit, team, campaign, security, operations, development, resources, affairs, training, casting, film,
    funeral, assistant, associate, desk, section, plant, base, field, local, district, area, youth, cell, committee, platoon, mission, system, network, database, practice, music, stage]
  # With one of these, any post is in one part of the organisation.
  part_modifier: [regional, local, divisional, division, district, provincial, field, assistant, associate]
  # "Chairman of the Board" and "chief of staff" name no function.
  whole_body: [board, staff, police]
  # A "vice president of sales" is an officer of the whole all the same.
  deputy_word: [vice]

  # No titles, but they stand in a list of posts as titles do.
  post_word: [member, head, partner, founder, co-founder, cofounder, owner, co-owner, chief, leader, fellow, trustee]
  belonging_noun: [member, fellow, trustee]
  # Someone's posts follow these.
  before_posts: [as, be, become, remain, name, appoint, elect, including, include]
  # These may stand between two posts of a list: "and, most recently, as", "and prior to that as".
  post_adverb: [then, later, most, more, recently, currently, now, also, formerly, previously, subsequently, presently,
    successively, finally, again, thereafter, concurrently]
  earlier_word: [before, prior]
  demonstrative: [this, that]
  # "in charge of"
  charge_noun: [charge]
  joint_filler: [prior, before, to, that, this]
  post_modifier: [$determiner, "'", $former_word, $rank_word, senior, corporate, divisional, sole, current, new, first,
    founding, independent, non-executive, honorary, board, faculty, staff, global, regional]
  # These show that a list of posts has ended.
  clause_word: [i, we, he, she, it, they, $relative_pronoun, $subordinator, $speech_verb, be, have, will, would, but,
    when, while, before, after, prior, take, make, become, hold, lead, leave, meet, give, go, come, win, see, get, spend,
    begin]
  # Between a post and its organisation: "head of design for Asia at Acme".
  workplace_preposition: [at]
  remit_preposition: [$workplace_preposition, with, of, for, in]
  # "Head of Capital Markets at Acme" names a field, though the field looks like a firm.
  field_head: [head, lead, vp, svp, evp, manager]
  # With no article, a name that ends in one of these is a field after any post.
  always_a_field: [affairs, relations, sales, strategy, planning, compliance]
  # Whoever is given a post "in a ceremony at Acme" need not hold it there.
  gathering_noun: [ceremony, meeting, conference, convention, session, event, gala, dinner, reception, rally, summit, briefing]
  # These may stand inside the post of "Counsel for the City's Parks and Gardens Office Ann Lee".
  body_link: [$post_preposition, $remit_preposition, the, "(", "'s", and, "&"]
  # These may stand between a post and its holder: "Director of the Water Agency Prof Ann Lee".
  style: [prof, prof., professor, gen, gen., col, col., brig., maj., lt., capt, capt., colonel, brigadier, admiral,
    commodore, major general, lieutenant general, brigadier general, rev., reverend, sheikh, pastor]
  retired_mark: [retd, retd., rtd, rtd., ret, ret., retired, r]
  # "including serving as", "hired to serve as"
  role_gerund: [serving, being, working]
  serving_verb: [serve, act]
  hiring_noun: [appointment, hiring, election, selection, addition, promotion, elevation, naming, hire]
  before_new_post: [as, to]
  promoting_word: [promote, promotion, elevate, elevation, demote]
  while_word: [while, whilst, when]
  # "his successor as mayor" is mayor, and "the nominee for mayor" is not.
  successor_noun: [successor, replacement, predecessor]
  seeker_noun: [nominee, candidate, pick, choice, contender, hopeful, run, bid, race, campaign, front-runner]

  board_noun: [board]
  board_member: [directors, trustees, governors, regents, managers, overseers, advisors, advisers, supervisors]
  # These boards have no say over the organisation.
  lesser_board: [advisory, editorial, advisor, adviser, scientific]
