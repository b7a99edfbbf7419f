# Words for posts that the graph goes by. The kinds of post that only rules use are in per/posts.yaml.
types:
  # A post in charge of one part of an organisation: "Director of Sales", "regional president".
  # Use it as a filter: <post:TITLE !DEPARTMENTAL>.
  DEPARTMENTAL: {stock: president, kind_of: TITLE}

lexicons:
  # These may be of a whole organisation or of one $function in it.
  unit_head: [head, chief, director, leader, boss, chair, chairman, chairwoman, commander, commissioner, administrator,
    superintendent, president, principal]
  function: [marketing, sales, communications, relations, research, policy, press, media, news, art, athletic,
    athletics, creative, technical, country, program, programme, project, product, regional, bureau, station, branch, division,
    department, unit, team, campaign, security, operations, development, resources, affairs, training, casting, film,
    funeral, assistant, associate, desk, section, plant, base, field, local, district, area, youth, cell, committee, platoon, mission, system, network, database, practice, music, stage]
  # With one of these, any post is in one part of the organisation.
  part_modifier: [regional, local, divisional, division, district, provincial, field, assistant, associate]
  # "Chairman of the Board" and "chief of staff" name no function.
  whole_body: [board, staff, police]
  # A "vice president of sales" is an officer of the whole all the same.
  deputy_word: [vice]
