# How a post that is named alone finds its organisation. Posts of one kind of body are in organisations/posts.txt.
types:
  # A post for which `employer` in `gives:` stands for an organisation.
  UNPLACED: {stock: president, kind_of: TITLE}

lexicons:
  # Only organisations have these, so one named alone is held in the organisation under discussion.
  officer_post: [chief executive, ceo, cfo, coo, cto, cio, cro, cmo, cso, cco, cpo, chro, ciso, executive officer,
    operating officer, financial officer, technology officer, investment officer, information officer, marketing officer,
    revenue officer, commercial officer, product officer, strategy officer, science officer, scientific officer,
    innovation officer, accounting officer, legal officer, managing director, general manager, executive director,
    finance director, executive vice president, senior vice president, vice chairman, managing partner, general counsel,
    corporate secretary, evp, svp, corporate controller, executive chair, board chairman, chairman of the board]
  post_of_any_body: [$officer_post, chairman, chairwoman, chairperson, general secretary, secretary general,
    director general, secretary-treasurer, spokesman, spokeswoman, spokesperson]
  # In an organisation's own release or filing, these are held there too.
  staff_post: [president, vp, director, manager, head, lead, officer, partner, principal, associate, counsel, founder,
    co-founder, cofounder, chair, treasurer, controller, strategist]
  # Unless this stands before the name.
  head_of_state: [president]
  # Before a post, these say what kind of body has it.
  employing_noun: [$organisation_noun, corporate, police]
  # And these that it is in none of those that the text names.
  lesser_body: [campaign, committee, subcommittee, panel, government, state, presidential, military, family, embassy,
    opposition, rebel, defense, defence, city, county, palace, cabinet, fellow, unit, division, rival]
  portfolio_head: [minister]
  earlier_job_word: [where, there, prior, previously, before, earlier, formerly]

weights:
  certainty.listed-post: 0.9
  # Votes beside those for any topic.
  topic.of-the-kind: 5.0
  topic.other-kind: -14.0
  topic.post-apart-from-name: 1.0  # for nobody
