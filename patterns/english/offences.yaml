# How an offence is read by its form: a cue, the preposition that it takes, and a list of phrases.
lexicons:
  # A cue and its prepositions. Other words may stand between them: "convicted on Monday of".
  # After these, any phrase is an offence.
  sure_offence_cue: [convict of, convict for, convict on, acquit of, acquit on, indict for, indict on, indict with,
    plead to, conviction for, conviction on, indictment for, indictment on, indictment with, arraign on, arraign for,
    sentence for, sentence on, prosecute for, prosecute on, guilty of, guilty to, guilty on, plea to, court-martial for,
     plea for]
  # After these, only a phrase that looks like one.
  offence_cue: [charge with, charge for, charge in, charge on, convict in, indict in, sentence in, plead in, plead for,
    accuse of, suspect of, arrest for, arrest on, arrest in, jail for, jail on, imprison for, imprison on, try for, try on,
    trial for, trial on, want for, want on, detain for, detain on, hold on, book for, book on, cite for, extradite for,
    extradite on, impeach for, fine for, execute for, pardon for, clear of, exonerate of, condemn for, incarcerate for,
    incarceration for, investigate for, investigation for, conviction of, acquittal on, acquittal of, warrant for,
    warrant on, prison for, custody for, custody on, serve for, prosecution for, imprisonment for, admit to, confess to,
    question over, innocent of, innocent to, allegation of, accusation of, remand for, remand on, bail for, parole for,
    probation for, restitution for, fine on, sentence over, arrest over, detain over, jail over, charge over, convict over,
    indict over, probe for, probe over, complaint with,
    information with, apprehend for, summon for, hang for,
    hold for, warrant over, investigation over, prison over, chargesheet for, nab for, book under, charge under, remand over, custody over, bars for]
  # No cue reaches past one of these.
  clause_opener: [that, because, although, whether]
  no_offence_cue: [sentencing, trying, holding, wanting, booking, books, book, holds, wants]
  # "two counts of", "on charges of": these open a list wherever a legal word is near.
  count_noun: [count, charge, complaint, suspicion, crime, offence, offense, felony, misdemeanor, misdemeanour, indictment]
  count_link: [of, including, include, related to, relating to, each of, involving, ranging from, alleging, that include, bordering on]
  # In "charges related to the marina project", what follows is only what the case is about.
  case_topic_word: [relating, related, relation, connection, involving]
  # These take a list of counts as their object: "faces two counts of", "dropped the charge of".
  count_verb: [face, deny, admit, drop, dismiss, withdraw, file, bring, add]
  legal_word: [police, prosecutor, prosecution, court, judge, jury, trial, indict, indictment, convict, conviction, acquit,
    guilty, plead, arrest, felony, misdemeanor, criminal, defendant, sentence, prison, jail, bail, warrant, attorney,
    magistrate, sheriff, custody, allegedly, complaint, counts, face]
  # What may stand before an offence and is no part of it.
  before_offence: [rs, '"', $, £, €, a, an, the, his, her, their, its, allegedly, alleged, also, both, multiple, several, numerous, various,
    any, additional, further, other, federal, state, separate, single, one, role in, roles in, part in, involvement in,
    participation in, participating in, engaging in, orchestrating, masterminding, running, leading, operating a,
    connection with, relation to, taking part in, a case involving, allegations of, sections of, sections for, sections related to, sections pertaining to, heading, organizing, organising, carrying out, multi-million dollar, multimillion-dollar, multibillion-dollar, multi-billion dollar, massive, wide-ranging, extensive, elaborate, sophisticated, nationwide,
    long-running, large-scale, widespread,
    committing, having committed, with, of, for, on, to, suspected, lesser, related, substantive, all substantive]
  after_offence: [racket, scheme, schemes, charge, charges, count, counts, case, plot, ring, scandal, allegations, conviction,
    convictions, probe, investigation]
  # A phrase that holds one of these, or a listed charge, looks like an offence.
  offence_word: [$offending, illegal, illegally, unlawful, unlawfully, fraudulent, fraudulently, false, falsely, criminal,
    illicit, corrupt, corruptly, improper, improperly, unauthorized, unauthorised, unlicensed, reckless, recklessly,
    wilfully, willfully, knowingly, abusive, indecent, aggravated, felony, misdemeanor, sexual, sexually,
    conspire, conspiracy, violation, possession, distribution, distributing, trafficking, smuggling, stealing, killing,
    murdering, raping, robbing, stabbing, shooting, beating, abusing, abuse, assaulting, kidnapping, abducting, torturing,
    poisoning, stalking, threatening, spying, hacking, leaking, lying, cheating, scamming, tampering, concealing, resisting,
    speeding, trespassing, burgling, insulting, plotting, manipulating, manipulation, misleading, bribe, kickback, forged,
    counterfeit, fake, stolen, offence, offense, crime, endangerment, interference, solicitation, soliciting, evasion,
    dodging, skipping, breaching, breach, contravention, contravening, mismanagement, mischief, atrocities, exploitation, misrepresentation, obstruction, falsification, neglect, cruelty,
    terrorist, narcotics, cocaine, heroin, fentanyl, methamphetamine, firearm, pornography, controlled substance, failure to,
    failing to, wrongful, wrongfully, laundering, prostitution, abetment, drunk, intoxicated, collusion, colluding, subversion, sedition, rioting, injuring, wounding, strangling]
  no_offence: [charge, count, allegation, accusation, suspicion, investigation, indictment, conviction, offence, offense,
    role, part, involvement, crime, felony, misdemeanor, case, connection, death, one, act, violation, incident, attack,
    scheme, plot, wrongdoing, court, total, string, series, variety, information, conduct, action, same, similar, all, it,
    them, this, that, those, these, time, trial, appeal, bail, behalf, grounds, basis, evidence, second, first, life, year,
    month, day, week, term, sentence, being, having, what, which, criminal, jury, number, range, hearing, remand, both,
    rest, remaining, most, some, any, each, bill, superseding, civil, serious, lesser, related, third, mistake, error]
  # These end an offence.
  offence_end: [$preposition, $conjunction, $relative_pronoun, $subordinator, when, while, than, then, announced, said, says,
    according, today, yesterday, last, earlier, later, this, stemming, arising, based, totaling, totalling, involving,
    relating, related, regarding, worth, is, are, was, were, has, have, had, will, would, could, may, can, he, she, they, it,
    carries, carry, respectively, allegedly, also, such, plus, ago, amid, using, obtained, linked, committed, dating,
    brought, filed, outside, if, so, not, "no", here, there, again, instead, only, prior, out, made, more, nearly,
    approximately, almost, $vague_quantity, millions, billions, up, lol, lmao, smh, haha, btw, tho, twice, once, ever, back, him, them, charging, alleging]
  vague_quantity: [hundreds, thousands, dozens]
  # Inside an offence, these words lead on to more of it.
  offence_joint: [to act as, acting as, to serve as, to pose as, posing as,
    conspiring with others to, claiming to, pretending to, purporting to, agreeing to, offering to,
    tampering with, interfering with, engaging in monetary, engaging in sexual, commit and committing, conspiracy to, conspiring to, conspire to, intent to, intending to, failure to, failing to, attempt to,
    attempting to, plotting to, scheme to, scheming to, refusing to, refusal to, accessory to, incitement to, threatening to,
    threats to, solicitation to, with intent, with the intent, with a deadly, with a dangerous, with a firearm,
    by fraud, by misrepresentation, by deception, by false, by a felon, by a convicted, by a prohibited, by dangerous,
    statement relating to, statement related to, statements relating to, statements related to, resulting in, in furtherance,
    in aid, assault on, battery on, theft from, support to, support for, cruelty to, damage to, injury to, contact with,
    intercourse with, sex with, conduct with, activity with, interference with, without a license, without a licence,
    without a permit, in public office, in office, in the first degree, in the second degree, in the third degree,
    under the influence, on the wrong, membership in, participation in, complicity in, trafficking in, crimes against]
  # A phrase cannot end in a word with such an ending: "false, fictitious or fraudulent claims".
  adjective_ending: [ed, ous, lent, false, ful, ical, xual, ily, ly]
  # These start a clause and no offence: "..., bringing the total to five".
  clause_gerund: [according, including, following, during, bringing, saying, adding, becoming, meaning, leaving, facing,
    pending, ending, sentencing, being, having, stemming, arising, resulting, ranging, claiming, arguing, citing, marking,
    prompting, sparking, alleging, involving, relating, totaling, something, nothing, anything, morning, evening, spring,
    hearing, ruling, serving, receiving a sentence, noting, finding, seeking]
  # An offence after one of these goes with the verb before it: "found him guilty of", "sentenced to prison for".
  verdict_word: [guilty, innocent]
  plea_verb: [plead, pled]
  verdict_verb: [$plea_verb, find, found, finds, finding, pleads, pleaded, pleading]
  penalty_word: [prison, imprisonment, probation, parole, serve, jail, custody, fine, restitution]
  sentencing_verb: [sentence, sentences, sentenced, sentencing, remanded]
  ordering_verb: [ordered]
  charging_paper: [$court_paper, charge]
  charging_participle: [charged, indicted, named, arraigned]
  passive_auxiliary: [$plural_auxiliary, $singular_auxiliary, had, been, being, each, both, all]
  plural_auxiliary: [are, were, have]
  singular_auxiliary: [is, was, has]
  irregular_participle: [found, held, shot, sworn, chosen, given, taken, sent, brought, made, laid, hit, slain, beaten]
  acting_authority: [police, court, judge, jury, prosecutors, authorities, government, magistrate, tribunal, detectives]
  before_age: [$age_word, also, both, now, then]
  # What is said of an offence after one of these may stand inside a list; after one of the next, the list is over.
  circumstance_opener: [to, in, from, against, on, with, at, involving, relating, related, during, under]
  circumstance_end: [$clause_opener, $relative_pronoun, for, by, after, when, while, announced, said, is, are, was, were, has,
    have, had, he, she, they, scheme, conspiracy, case]
  # A headline's word for someone whom the story then names: "Dayton Man Jailed".
  headline_person: [man, woman, resident, native, national, citizen, teen, teenager, fugitive]
  # Gerunds that are a whole offence.
  objectless_offence: [speeding, trespassing, rioting, spying, stalking, stealing, cheating, loitering, killing, shooting,
    stabbing, beating, hacking, smuggling, trafficking]
  # The victim is no part of these.
  offence_with_victim: [murder, murders, murdering, killing, killings, rape, raping, manslaughter, kidnapping, kidnap,
    abduction, abducting, stabbing, shooting, beating, strangling, poisoning, assassination, homicide, torturing, wounding,
    molesting, robbing, stalking]
  # A phrase that ends in one of these is a paper, and no offence.
  court_paper: [information, indictment, complaint, warrant, plea]
  # "fraud charges": the offence is over.
  proceeding_noun: [charge, count, conviction, allegation, case, probe, trial]
  statute_noun: [act, law, statute, code]
  # After "wire fraud", these add nothing.
  offence_noun: [offence, offences, offense, offenses, violations, crimes]
  # "conspiring with others" does not say to do what.
  incomplete_offence: [knowing, knowing about, conspiring, conspiring with, conspire with, attempting, plotting with]
  committing_verb: [commit]
  offence_separator: [",", ";", "&", $list_conjunction, as well as]
  inside_offence: [$article, his, her, their, its, "'s", /]
  # A gerund with no object may go on with one of these: "lying to", "tampering with".
  verb_preposition: [to, with, on, under, while, about, off, up, down]
  no_charge: [in charge, took charge, take charge, takes charge]
  manner_ending: [ly]
  offence_adverb: [illegally, unlawfully, fraudulently, falsely]
  # In "conspiracy to steal cars and launder money" the conspiracy has two aims.
  second_aim: [to, receive, pay, solicit, distribute, possess, commit, defraud, launder, obstruct, make, submit, import, sell]
