# What each sign adds to the log-odds of a rule's confidence, times its strength. A sign of an argument counts
# once for the entity and once for the filler. `python -m benchmarks.calibrate` fits the values.
confidence_weights:
  # A name's span and type
  name-type-doubt: -2.21  # one less the probability that the vote gave its type
  type-chosen-by-rule: -1.40  # the rule took it for its second likeliest type
  type-from-model-alone: -0.52  # no list, form or context supports the model's type
  name-span-unconfirmed: -0.56  # neither the model nor a list has this span anywhere in the document
  name-is-lone-unknown: 0.14  # one word that no list has
  name-is-english: -0.12  # only dictionary words
  name-is-a-field: -0.5  # its words could as well be a line of work: "Lending & Leasing"
  name-is-a-scheme-or-building: -0.3  # it ends in a word such as "Project" or "Hall"
  name-only-in-headings: -0.11
  name-may-go-on: -0.47  # an ampersand, a slash or a hyphen joins it to a further capital
  name-beside-capital: -0.4  # a capitalised word that is no title touches it
  name-has-courtesy-title: 0.4  # Mr, Ms or Dr, somewhere in the document
  organisation-before-of: -1.2  # another name follows "of", and may be more of this one
  organisation-before-bracket: 0.2
  person-after-article: -0.8
  name-is-long: 0.12  # over five words
  name-in-capitals: 0.08
  person-of-one-word: -0.52  # the document gives no fuller name
  organisation-of-one-word: -0.34
  name-recurs: 0.19  # the entity is mentioned three times or more
  defined-name: 0.53  # the document defines this short name
  # Other fillers
  title-by-form: -0.42  # no list has it
  title-is-plain-post: 0.4  # it ends in a word that seldom means anything but a job
  title-is-vague: -0.5  # one word that is often a figure of speech
  title-has-modifiers: 0  # a listed title after listed modifiers
  title-has-capital: 0
  title-may-go-on: -0.7  # "of" or "for" and a bare noun follow
  title-heads-list: 1.0  # a plural straight before the names: "Judges Lee and Park"
  title-of-one-word: -0.67
  title-in-plural: -1.44
  date-without-year: -0.46
  date-from-context: -0.76  # resolved against the document's date or another
  wider-place: 0.31  # the state or country after the place that the rule matched
  # Coreference
  reference-doubt: -1.60  # minus the logarithm of the antecedent's probability
  reference-contest: -1.39  # how close the runner-up came
  reference-distance: -0.19
  reference-by-pronoun: -0.74  # he or she
  reference-by-it-or-they: -0.58
  reference-by-description: -1.21  # "the senator", "the bank"
  reference-by-same-noun: -0.4  # "the bank", of what the text has called a bank
  reference-by-definition: 0.33
  reference-by-own-organisation: -0.47  # "we" and "the Company" in a filing or release
  reference-by-speaker: -0.49
  reference-by-couple: -0.28
  reference-by-lead: 0.39  # the unnamed person of a story's opening
  reference-by-shared-name: -0.79  # a surname that several people bear
  reference-by-one-word: -0.49
  reference-by-entry: 0.31  # a clause of a biographical entry
  reference-by-dropped-subject: 0.03
  reference-by-topic: 0.99
  reference-by-unstated-owner: 0.07
  reference-by-unstated-employer: 0  # a post that is named alone
  # The statement
  inferred-edge: 0.18  # the match uses an edge that only follows from others
  arguments-apart: -0.11  # from 6 words between them (0) to 20 (1)
  like-entity-between: -0.34  # another name of the entity's type stands between them
  like-filler-between: -0.17
  long-sentence: -0.14  # over 40 words
  in-heading: -0.37
  in-table: -0.08
  in-list: -0.45
  in-post: 0.75
  implied: 0  # the schema derives it from another slot's fact
  chained: -1.99  # it follows from two facts, and its prior is the product of theirs
  unstated-alias: -0.60  # the document uses both names for one entity, without saying so
  # The rest of the document
  further-statements: 0.56  # the confidences of up to three other sentences that say the same, added up
  further-rule: 0.68  # that of another rule that finds it in the same sentence
  rival-filler: -0.92  # that of another filler of a slot that takes only one
  rival-entity: -0.48  # that of another entity to which the same words give this slot
  # Signs that the fit found, and that have no explanation yet, are added below.
