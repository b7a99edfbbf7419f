# What each sign adds to the log-odds of a rule's confidence, times its strength. A sign of an argument counts
# once for the entity and once for the filler. `python -m benchmarks.calibrate` fits the values.
confidence_weights:
  # A name's span and type
  name-type-doubt: -2.24  # one less the probability that the vote gave its type
  type-chosen-by-rule: -1.78  # the rule took it for its second likeliest type
  type-from-model-alone: -0.31  # no list, form or context supports the model's type
  name-span-unconfirmed: -0.53  # neither the model nor a list has this span anywhere in the document
  name-is-lone-unknown: 0.22  # one word that no list has
  name-is-english: -0.31  # only dictionary words
  name-is-a-field: -0.11  # its words could as well be a line of work: "Lending & Leasing"
  name-is-a-scheme-or-building: -0.61  # it ends in a word such as "Project" or "Hall"
  name-only-in-headings: -0.13
  name-may-go-on: -0.54  # an ampersand, a slash or a hyphen joins it to a further capital
  name-beside-capital: -0.13  # a capitalised word that is no title touches it
  name-has-courtesy-title: 0.23  # Mr, Ms or Dr, somewhere in the document
  organisation-before-of: -1.74  # another name follows "of", and may be more of this one
  organisation-before-bracket: 0.71
  person-after-article: 0.04
  name-is-long: -0.03  # over five words
  name-in-capitals: 0.16
  person-of-one-word: -0.61  # the document gives no fuller name
  organisation-of-one-word: -0.28
  name-recurs: 0.26  # the entity is mentioned three times or more
  defined-name: 0.19  # the document defines this short name
  # Other fillers
  title-by-form: 0.15  # no list has it
  title-is-plain-post: 0.81  # it ends in a word that seldom means anything but a job
  title-is-vague: -0.87  # one word that is often a figure of speech
  title-has-modifiers: -0.23  # a listed title after listed modifiers
  title-has-capital: 0.14
  title-may-go-on: -0.88  # "of" or "for" and a bare noun follow
  title-heads-list: 0.90  # a plural straight before the names: "Judges Lee and Park"
  title-of-one-word: -0.32
  title-in-plural: -0.79
  date-without-year: -0.44
  wider-place: 0.38  # the state or country after the place that the rule matched
  # Coreference
  reference-doubt: -2.79  # minus the logarithm of the antecedent's probability
  reference-contest: -0.92  # how close the runner-up came
  reference-distance: -0.28
  reference-by-pronoun: -0.49  # he or she
  reference-by-it-or-they: -0.79
  reference-by-description: -1.29  # "the senator", "the bank"
  reference-by-same-noun: -0.66  # "the bank", of what the text has called a bank
  reference-by-definition: -0.73
  reference-by-own-organisation: -0.19  # "we" and "the Company" in a filing or release
  reference-by-speaker: -0.20
  reference-by-couple: -0.06
  reference-by-lead: -0.17  # the unnamed person of a story's opening
  reference-by-shared-name: -0.66  # a surname that several people bear
  reference-by-one-word: -0.49
  reference-by-entry: 1.01  # a clause of a biographical entry
  reference-by-dropped-subject: 0.02
  reference-by-topic: 0.58
  reference-by-kinship: 0.36  # "her mother", of one who was named before
  reference-by-next-name: -0.14  # a post whose holder opens the next sentence
  reference-by-unstated-owner: -0.07
  reference-by-unstated-employer: -0.71  # a post that is named alone
  # The statement
  inferred-edge: 0.22  # the match uses an edge that only follows from others
  arguments-apart: -0.51  # from 6 words between them (0) to 20 (1)
  like-entity-between: -0.24  # another name of the entity's type stands between them
  like-filler-between: -0.29
  long-sentence: -0.18  # over 40 words
  in-heading: -0.85
  in-table: 0.13
  in-list: -0.67
  in-post: 0.33
  implied: 0  # the schema derives it from another slot's fact
  chained: -1.99  # it follows from two facts, and its prior is the product of theirs. Not fitted
  unstated-alias: -0.96  # the document uses both names for one entity, without saying so
  # The rest of the document
  further-statements: 0.85  # the confidences of up to three other sentences that say the same, added up
  further-rule: 0.96  # that of another rule that finds it in the same sentence
  long-document: -0.27  # the logarithm of its sentences in tens, up to 100 sentences
  rival-filler: -1.73  # that of another filler of a slot that takes only one
  rival-entity: -0.63  # that of another entity to which the same words give this slot
  # Signs that the fit found, and that have no explanation yet, are added below.
