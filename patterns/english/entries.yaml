# Sentences without a subject: those of posts, and the clauses of a biographical entry.
lexicons:
  # What the parser reads in place of the missing words.
  dropped_writer: [I]
  dropped_person: [He]
  dropped_present: [am]
  dropped_past: [was]
  # Before the bare name of an armed force: "United States Navy, 1942-1945".
  dropped_service: [served in]
  armed_force_word: [army, navy, force, forces, corps, guard, reserve, reserves]

  # A post may drop the subject before these: "Moved to Leeds last year."
  subjectless_opener: [am, was, been, came, settled, finished, bought, lost, had, earned, enrolled, moved, relocated,
    emigrated, lived, living, live, grew, married, divorced, worked, working, work, graduated, studied, studying,
    attended, went, joined, left, quit, retired, served, taught, spent, started, founded, turned, got, converted, used,
    died, lives, works, runs, owns, became, majored, enlisted, played, passed]
  subjectless_passive: [born, raised, educated]
  subjectless_predicate: [originally from]
  # After a comma, these show that the sentence has a subject after all.
  late_subject: [i, we, he, she, they, it, the]
  self_description: [former, retired]
  opening_adverb: [just, recently, finally, then, later, also, currently, now, still, happily, again, subsequently,
    afterward, afterwards, thereafter, previously, formerly, soon]

  # Any text may drop it before these: "Born in Leeds in 1950. Attended Yale."
  fragment_opener: [born, died, educated, attended, graduated, resides, lives, $mourned]
  # "Beloved wife of Carl."
  mourned: [beloved, loving, devoted, cherished, dear, adored, proud]
  # A paragraph is an entry if two of its clauses, parted by semicolons, open with one of these.
  entry_event: [born, died, attended, graduated, educated, studied, served, elected, reelected, appointed, married,
    moved, admitted, resigned, retired, resumed, engaged, interment, member, enlisted, settled, joined, taught, entered,
    returned, removed, practiced]
  # A clause that opens with one of these is passive. Any other word in -ed is an active verb, as is an entry_verb.
  entry_passive: [born, raised, reared, educated, elected, reelected, re-elected, appointed, reappointed, admitted,
    chosen, nominated, renominated, commissioned, promoted, employed, ordained, buried, interred, named, defeated,
    discharged, wounded, killed, knighted, awarded, created, assigned, unseated, expelled, licensed]
  entry_verb: [was, is, had, has, became, began, held, took, went, came, taught, left, led, ran, won, lost, sat, wrote,
    built, grew, spent, fought, read, did, lay, made, rose, withdrew, lives, resides, serves, works]
  # A clause that opens with one of these is left as it stands.
  own_subject_opener: [the, $pronoun, $preposition, $conjunction, $subordinator, when, while, not, interment, burial,
    remains, there, this]
