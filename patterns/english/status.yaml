# Words that make a statement planned, possible or negated.
lexicons:
  planning_modal: [will, shall, must]
  doubting_modal: [would, could, might, may, should, can, "'d", ought]
  unreal_modal: [$planning_modal, $doubting_modal]
  # "would later become" is the past.
  hindsight_adverb: [later, eventually, subsequently, ultimately, soon]
  unreal_conjunction: [if, unless, whether, lest, suppose, supposing, assuming]
  unreal_adverb: [maybe, perhaps, possibly, hopefully, someday, reportedly, allegedly, supposedly, purportedly]
  negation: [not, never, neither, nor, nobody, nearly, almost, falsely, wrongly, mistakenly, erroneously, incorrectly]
  # "not only" and "no longer" leave the statement standing.
  undoing_negation: [only, just, merely, longer]
  denying_determiner: ["no", neither, none]
  # "at no point", "by no means"
  negating_noun: [point, time, stage, way, means, circumstances, sense, case, account, occasion]
  # "no evidence that", "no plans to"
  grounds_noun: [evidence, proof, sign, indication, suggestion, truth, record, basis, $plan_noun, interest, desire]
  excluding_preposition: [without, instead, rather, against]
  exclusion: [not, rather, instead, unlike, except]
  # "a future president" is no president.
  unreal_modifier: [future, would-be, prospective, potential, possible, aspiring, presumptive, likely, fake, wannabe,
    proposed, planned, pending, self-styled, fictional, intended, next]

  # What depends on one of these did not happen: "denied buying", "blocked the takeover", "the report is false".
  denying_word: [deny, denial, refute, refuse, refusal, decline, reject, rejection, rebuff, spurn, fail, failure, block,
    bar, prevent, ban, prohibit, forbid, veto, thwart, avoid, abandon, abandonment, abort, scrap, cancel, cancellation,
    terminate, termination, withdraw, withdrawal, shelve, scuttle, scupper, derail, torpedo, call off, break off,
    turn down, vote down, rule out, throw out, give up, walk away, pull out, back out, back away, drop out, false, untrue,
    wrong, baseless, groundless, unfounded, incorrect, inaccurate, myth, lie, hoax, unable, pretend, unsuccessful,
    abortive, ill-fated, doomed]
  # These deny a plan or a deal, but not just any clause.
  ending_verb: [drop, end, halt, stop, kill, pull, ditch, quash, dismiss, lose]
  # The subject of these did not happen: "the merger collapsed".
  failing_verb: [fail, collapse, fall through, fall apart, break down, lapse, founder, unravel]
  # What depends on one of these is yet to happen: "agreed to buy", "approved the merger".
  planning_word: [agree, plan, intend, offer, bid, propose, pledge, promise, vow, commit, decide, prepare, expect,
    schedule, set, due, slate, poise, ready, about, approve, approval, authorize, authorise, clear, clearance, launch,
    oppose, challenge, review, await, delay, postpone, pending, upcoming, forthcoming, impending, imminent, future,
    hostile, unsolicited, sign]
  plan_noun: [plan, deal, agreement, bid, offer, proposal, intention, intent, attempt, contract, commitment, move]
  # What depends on one of these may or may not happen.
  doubting_word: [doubt, dispute, rumour, rumor, speculate, wish, hope, imagine, suppose, wonder, ask, fear, suggest,
    recommend, demand, insist on, predict, consider, contemplate, explore, mull, weigh, eye, study, ponder, discuss,
    negotiate, allege, dream, thought, aim, goal, unlikely, likely, possible, potential, prospective, mooted, bet, guess,
    interested, claim]
  doubt_noun: [talks, negotiation, discussion, rumour, rumor, speculation, claim, allegation, suggestion, possibility,
    chance, idea, interest, prospect, option, approach]
  # "reports that she left", "is said to have left"
  hearsay_word: [say, report, believe, think, understand, claim, story, gossip, tale]
  # "is thought to have 500 staff" is an estimate, and no rumour.
  estimating_verb: [believe, think, understand]
  state_verb: [be, have, live, employ, number, own]
  # "some say that she married X"
  vague_source: [some, people, sources, rumors, rumours, conspiracists, gossips]
  # The infinitive under these did happen.
  achieving_verb: [pleased, proud, delighted, excited, thrilled, pick, tap, select, go, come, begin, start, continue,
    manage, help, use, return, leave, move, happen, live, retire, resign, force, rise, grow, proceed, estimate, know, find,
    elect, appoint, name, choose, hire, promote, merge, combine, join, unite, team, cease, stop, keep, end, spend, pay,
    recall, remember, enjoy, be, have, quit, first]
  # "the first woman to serve" did serve.
  ranking_word: [first, last, only, second, youngest, oldest]
  # "borrowed money to start Acme": whoever did the first thing went on to do these.
  fulfilled_purpose: [start, founded, form, create, open, establish, launch, join, become, attend, study, teach, live, work]
  # "is buying" tells of a deal that is not yet done.
  deal_verb: [buy, acquire, purchase, merge, sell]
  pending_verb: [$deal_verb, join, marry, divorce, take, leave, move, form, create, become, raise]

  # After these, an event noun is in the past: "completed its takeover", "since the merger".
  completing_word: [complete, completion, close, closing, finalize, finalise, conclude, consummate, seal, finish, wrap up]
  looking_back: [after, since, following]
  # Whoever does one of these to an event takes part in it: "Acme announced the acquisition of Bolt".
  carrying_verb: [$completing_word, announce, make, agree, plan, propose, launch, pursue, consider, explore, mull, weigh,
    eye, discuss, negotiate, abandon, scrap, cancel, terminate, drop, call off, confirm, unveil]
  # With "of" and "by", any noun with such an ending is an event: "the inhibition of X by Y".
  event_ending: [ion, ment]
  # What its verb ends in instead.
  event_verb_ending: [e, ate]
  # "expects that" foresees, where "agrees that" asserts.
  foreseeing_verb: [expect, propose, plan]
  # "the merger is subject to approval"
  awaiting_word: [subject, conditional, contingent, due, pending]
  # "backed out of the deal", "talks about a merger": the noun is as good as an object.
  object_preposition: [of, from, to, on, about, over, for, in]
  # "no secret that" denies nothing.
  certainty_noun: [secret, surprise, wonder, question, coincidence, accident, mistake]
  # Whoever does this to a plan is not who has it.
  judging_verb: [block, approve, reject, rebuff, spurn, oppose, clear, review, veto, challenge, accept, back, support,
    investigate, examine, receive, face, fight, resist, welcome, thwart, halt, stop, turn down, throw out, recommend, finance]
  plan_or_talks: [$plan_noun, $doubt_noun, effort, right, decision, fight, battle, permission, approval]
  # "has yet to", "tried unsuccessfully to"
  in_vain: [yet, unsuccessfully, vainly]
  closing_on: [close on]
