# What each sign adds to the log-odds of a rule's confidence, times its strength. A sign of an argument counts
# once for the entity and once for the filler. `python -m benchmarks.calibrate` fits the values.
confidence_weights:
  # A name's span and type
  name-type-doubt: -2.27  # one less the probability that the vote gave its type
  type-chosen-by-rule: -1.88  # the rule took it for its second likeliest type
  type-from-model-alone: -0.32  # no list, form or context supports the model's type
  name-span-unconfirmed: -0.57  # neither the model nor a list has this span anywhere in the document
  name-is-lone-unknown: 0.22  # one word that no list has
  name-is-english: -0.37  # only dictionary words
  name-is-a-field: -0.11  # its words could as well be a line of work: "Lending & Leasing"
  name-is-a-scheme-or-building: -0.72  # it ends in a word such as "Project" or "Hall"
  name-only-in-headings: 0.01
  name-may-go-on: -1.04  # an ampersand, a slash or a hyphen joins it to a further capital
  name-beside-capital: -0.22  # a capitalised word that is no title touches it
  name-has-courtesy-title: 0.14  # Mr, Ms or Dr, somewhere in the document
  organisation-before-of: -1.83  # another name follows "of", and may be more of this one
  organisation-before-bracket: 0.72
  person-after-article: -0.01
  name-is-long: -0.08  # over five words
  name-in-capitals: 0.28
  person-of-one-word: -0.60  # the document gives no fuller name
  organisation-of-one-word: -0.28
  name-recurs: 0.11  # the entity is mentioned three times or more
  defined-name: 0.21  # the document defines this short name
  # Other fillers
  title-by-form: -0.10  # no list has it
  title-is-plain-post: 0.86  # it ends in a word that seldom means anything but a job
  title-is-vague: -0.96  # one word that is often a figure of speech
  title-has-modifiers: -0.55  # a listed title after listed modifiers
  title-has-capital: 0.18
  title-may-go-on: -1.06  # "of" or "for" and a bare noun follow
  title-heads-list: 1.24  # a plural straight before the names: "Judges Lee and Park"
  title-of-one-word: -0.53
  title-in-plural: -0.92
  date-without-year: -0.42
  date-from-context: -0.85  # resolved against the document's date or another
  wider-place: 0.11  # the state or country after the place that the rule matched
  # Coreference
  reference-doubt: -3.03  # minus the logarithm of the antecedent's probability
  reference-contest: -0.54  # how close the runner-up came
  reference-distance: -0.73
  reference-by-pronoun: -0.79  # he or she
  reference-by-it-or-they: -0.91
  reference-by-description: -1.44  # "the senator", "the bank"
  reference-by-same-noun: -0.82  # "the bank", of what the text has called a bank
  reference-by-definition: -0.54
  reference-by-own-organisation: -0.19  # "we" and "the Company" in a filing or release
  reference-by-speaker: -0.06
  reference-by-couple: -0.16
  reference-by-lead: -0.58  # the unnamed person of a story's opening
  reference-by-shared-name: -1.16  # a surname that several people bear
  reference-by-one-word: -0.42
  reference-by-entry: 0.38  # a clause of a biographical entry
  reference-by-dropped-subject: 0.01
  reference-by-topic: 0.72
  reference-by-kinship: 0.47  # "her mother", of one who was named before
  reference-by-next-name: -0.11  # a post whose holder opens the next sentence
  reference-by-unstated-owner: -0.23
  reference-by-unstated-employer: -1.37  # a post that is named alone
  # The statement
  inferred-edge: 0.14  # the match uses an edge that only follows from others
  arguments-apart: -0.58  # from 6 words between them (0) to 20 (1)
  like-entity-between: -0.22  # another name of the entity's type stands between them
  like-filler-between: -0.35
  long-sentence: -0.34  # over 40 words
  in-heading: -1.08
  in-table: 0.24
  in-list: -0.61
  in-post: 0.15
  implied: 0  # the schema derives it from another slot's fact
  chained: -3.60  # it follows from two facts, and its prior is the product of theirs
  unstated-alias: -0.78  # the document uses both names for one entity, without saying so
  # The rest of the document
  further-statements: 0.69  # the confidences of up to three other sentences that say the same, added up
  further-rule: 0.76  # that of another rule that finds it in the same sentence
  long-document: -0.32  # the logarithm of its sentences in tens, up to 100 sentences
  rival-filler: -2.20  # that of another filler of a slot that takes only one
  rival-entity: -0.21  # that of another entity to which the same words give this slot
  # Signs that the fit found, and that have no explanation yet, are added below.
