# How a pronoun, a description or a short name finds its entity. `kbpie patterns explain` shows each vote's share.
weights:
  # What a mention adds to its entity's salience, by its part in the sentence.
  salience.main-subject: 1.0
  salience.subject: 0.7
  salience.object: 0.4
  salience.owner: 0.35
  salience.other: 0.25
  # The share that is kept into the next sentence, into another writer's post, and once another name is the subject.
  salience.kept: 0.5
  salience.kept-by-new-writer: 0.125
  salience.kept-after-new-subject: 0.6
  # That of someone named in the last few sentences, and that below which an entity is no candidate.
  salience.still-in-mind: 0.15
  salience.forgotten: 0.02

  # How sure a reference is that no vote decides.
  certainty.defined: 0.99
  certainty.entry: 0.98
  certainty.dropped-subject: 0.85
  certainty.named-speaker: 0.95
  certainty.likely-speaker: 0.8
  certainty.known-couple: 0.93
  certainty.guessed-couple: 0.75
  certainty.known-relative: 0.9
  certainty.named-next: 0.8
  certainty.newlywed: 0.9
  certainty.lead-by-noun: 0.9
  certainty.lead-by-order: 0.8
  certainty.lead-by-surname: 0.75
  certainty.one-word-of-name: 0.9
  certainty.survivors: 0.98
  certainty.likely-relative: 0.87
  certainty.guessed-relative: 0.75
  # The most that a vote gives; the least for a topic; the least from which a gender or a description is learnt.
  certainty.surest-choice: 0.99
  certainty.least-topic: 0.7
  certainty.worth-learning: 0.75

  # The rest are votes, in log odds: a candidate's certainty is its share of all the odds, those of "nobody" included.
  # The organisation whose filing or release this is.
  own-organisation.nobody: 3.5
  own-organisation.may-be-news: 1.5
  own-organisation.named: 0.5
  own-organisation.paragraphs: 1.0
  own-organisation.defined: 9.0
  own-organisation.about: 4.0
  own-organisation.announces: 4.0
  own-organisation.opens: 5.5
  own-organisation.listed: 1.0
  own-organisation.officers-of: 3.5
  own-organisation.careers: 3.5
  own-organisation.joined-us: 3.0
  own-organisation.bought: -8.0
  own-organisation.first-job: 5.0
  own-organisation.overseer: -12.0
  own-organisation.told-apart: -1.5
  own-organisation.doubtful-name: -0.5

  # The person or organisation that the text is about.
  topic.nobody: 2.5
  topic.salience: 2.0
  topic.often-mentioned: 0.8
  topic.protagonist: 1.2
  topic.latest-subject: 0.7
  topic.same-paragraph: 0.0
  topic.subject-before: 0.0
  topic.much-named: 1.0
  topic.named-once: -0.5
  topic.opens-paragraph: 1.0
  topic.doubtful-name: -0.7
  topic.unnamed: -0.5
  topic.bystander: -7.0
  topic.a-thing: -9.0

  # The confidence, before its signs are weighed, in an alternate name that no rule found.
  alias.written-out: 0.95  # a nickname inside the name; the name in another script
  alias.defined: 0.93  # in brackets after the full name
  alias.unlike-term: 0.3  # the same, but perhaps only a label: ("Purchaser")
  alias.initials: 0.95
  alias.legal-form: 0.9  # with and without "Inc."
  alias.short-form: 0.92
  alias.passing-form: 0.3  # a short form that never acts or owns, and so may be a place, a brand or a parent
  alias.personal-variant: 0.9
  alias.common-word: 0.5  # a word whose capital only opens a sentence; two letters that happen to fit
  alias.of-doubtful-name: 0.3  # the full name may be that of a product or a law
