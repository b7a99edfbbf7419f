# Kinds of post, shared by the rules for titles, employers and top employees.
# An entry also matches a longer title that ends in it: "president" covers "senior vice president".
lexicons:
  top_post: [president, $officer_post, chairman, chairwoman, chairperson, chair, co-chair, director, head, chief, boss,
    leader, co-leader, commissioner, secretary general, secretary-general, general secretary, director general,
    director-general, executive secretary, first secretary, secretary-treasurer, chancellor, rector, provost, principal,
    headmaster, headmistress, publisher, editor in chief, editor-in-chief, executive editor, managing editor, governor,
    commander, treasurer, administrator, superintendent, senior pastor, vp, speaker, chief of staff, chief justice,
    commandant, supremo, grand master, general partner, senior partner, vice president, vice-president, controller, vice chair, dean,
    owner, co-owner, proprietor, second-in-command]
  # An unfamiliar name beside one of these is an organisation.
  company_post: [spokesman, spokeswoman, spokesperson, $officer_post, $sporting_post, executive, analyst, founder,
    co-founder, chairman, chairwoman, director, engineer, editor, reporter, correspondent, partner, driver, lawmaker,
    politician, frontman, guitarist, drummer, bassist, vocalist]
  sporting_post: [coach, manager, $player_post]
  player_post: [captain, skipper, goalkeeper, keeper, goalie, goaltender, defender, midfielder,
    striker, forward, winger, playmaker, fullback, halfback, flanker, batsman, bowler, wicketkeeper, all-rounder,
    quarterback, linebacker, receiver, cornerback, running back, tight end, tackle, guard, pitcher, catcher, outfielder,
    infielder, shortstop, baseman, reliever, closer, defenseman, slugger]
  government_post: [president, governor, mayor, minister, premier, chancellor, secretary, undersecretary, ambassador,
    senator, king, queen, emperor, sultan, emir, crown prince, gov., sen., attorney general, surgeon general, district attorney,
    state attorney, prosecutor, envoy, diplomat, consul, spokesman, spokeswoman, spokesperson, councilman, councilwoman,
    councillor, councilor, alderman, sheriff, coroner, comptroller, treasurer, commissioner, dictator, ruler,
    negotiator]
  elected_post: [senator, sen., representative, rep., congressman, congresswoman, governor, gov., mayor, lawmaker,
    legislator, assemblyman, assemblywoman, president, speaker, whip, leader, candidate, nominee, politician, mp]

  # People who belong to an organisation, whether or not the word is a title.
  insider: [member, employee, official, executive, exec, staffer, staff, worker, veteran, leader, co-leader, head,
    chief, boss, expert, specialist, partner, associate, fellow, scholar, star, legend, great, volunteer, operative,
    insider, figure, hire, recruit, pick, scorer, candidate, nominee, colleague, teammate, rookie, prospect, signing,
    stalwart, fighter, militant, rebel, deputy, delegate, whistleblower, retiree, trustee, regent, backbencher, kingpin,
    second-in-command, guy, rep, intern, professional, contributor]
  # Titles that do not make one part of the organisation.
  outsider: [investor, shareholder, student, biographer, heir, heiress, donor, patient, informant, laureate,
    champion, medalist, winner, dealer, supplier, hostage]
  # Before "of", these name a relation and no job: "a critic of the plan".
  relation_title: [critic, investor, student, witness, follower, advocate, architect, champion, creator, practitioner,
    master, model, interpreter, servant, builder, messenger, reformer, driver, defender]
  # "coach of the year" is an award.
  award_period: [year, month, week, season, decade, century, match, tournament, series]
  # Before a title, these stand for the organisation under discussion: "company spokesman".
  own_body: [company, corporate, club, team, agency, bank, airline, university, party, hospital, museum]
