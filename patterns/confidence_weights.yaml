# What each sign adds to the log-odds of a rule's confidence, times its strength. A sign of an argument counts
# once for the entity and once for the filler. `python -m benchmarks.calibrate` fits the values.
confidence_weights:
  # A name's span and type
  name-type-doubt: -2.30  # one less the probability that the vote gave its type
  type-chosen-by-rule: -1.87  # the rule took it for its second likeliest type
  type-from-model-alone: -0.31  # no list, form or context supports the model's type
  name-span-unconfirmed: -0.58  # neither the model nor a list has this span anywhere in the document
  name-is-lone-unknown: 0.22  # one word that no list has
  name-is-english: -0.35  # only dictionary words
  name-is-a-field: -0.14  # its words could as well be a line of work: "Lending & Leasing"
  name-is-a-scheme-or-building: -0.69  # it ends in a word such as "Project" or "Hall"
  name-only-in-headings: -0.00
  name-may-go-on: -0.99  # an ampersand, a slash or a hyphen joins it to a further capital
  name-beside-capital: -0.23  # a capitalised word that is no title touches it
  name-has-courtesy-title: 0.15  # Mr, Ms or Dr, somewhere in the document
  organisation-before-of: -1.81  # another name follows "of", and may be more of this one
  organisation-before-bracket: 0.74
  person-after-article: -0.01
  name-is-long: -0.06  # over five words
  name-in-capitals: 0.30
  person-of-one-word: -0.60  # the document gives no fuller name
  organisation-of-one-word: -0.28
  name-recurs: 0.13  # the entity is mentioned three times or more
  defined-name: 0.17  # the document defines this short name
  # Other fillers
  title-by-form: -0.09  # no list has it
  title-is-plain-post: 0.85  # it ends in a word that seldom means anything but a job
  title-is-vague: -0.97  # one word that is often a figure of speech
  title-has-modifiers: -0.56  # a listed title after listed modifiers
  title-has-capital: 0.18
  title-may-go-on: -1.09  # "of" or "for" and a bare noun follow
  title-heads-list: 1.24  # a plural straight before the names: "Judges Lee and Park"
  title-of-one-word: -0.53
  title-in-plural: -0.91
  date-without-year: -0.42
  date-from-context: -0.88  # resolved against the document's date or another
  wider-place: 0.14  # the state or country after the place that the rule matched
  # Coreference
  reference-doubt: -3.03  # minus the logarithm of the antecedent's probability
  reference-contest: -0.51  # how close the runner-up came
  reference-distance: -0.70
  reference-by-pronoun: -0.78  # he or she
  reference-by-it-or-they: -0.88
  reference-by-description: -1.44  # "the senator", "the bank"
  reference-by-same-noun: -0.81  # "the bank", of what the text has called a bank
  reference-by-definition: -0.70
  reference-by-own-organisation: -0.16  # "we" and "the Company" in a filing or release
  reference-by-speaker: -0.04
  reference-by-couple: -0.16
  reference-by-lead: -0.58  # the unnamed person of a story's opening
  reference-by-shared-name: -1.17  # a surname that several people bear
  reference-by-one-word: -0.43
  reference-by-entry: 0.45  # a clause of a biographical entry
  reference-by-dropped-subject: 0.02
  reference-by-topic: 0.70
  reference-by-unstated-owner: -0.27
  reference-by-unstated-employer: -1.36  # a post that is named alone
  # The statement
  inferred-edge: 0.12  # the match uses an edge that only follows from others
  arguments-apart: -0.55  # from 6 words between them (0) to 20 (1)
  like-entity-between: -0.25  # another name of the entity's type stands between them
  like-filler-between: -0.34
  long-sentence: -0.33  # over 40 words
  in-heading: -1.11
  in-table: 0.26
  in-list: -0.62
  in-post: 0.12
  implied: 0  # the schema derives it from another slot's fact
  chained: -3.75  # it follows from two facts, and its prior is the product of theirs
  unstated-alias: -0.74  # the document uses both names for one entity, without saying so
  # The rest of the document
  further-statements: 0.71  # the confidences of up to three other sentences that say the same, added up
  further-rule: 0.72  # that of another rule that finds it in the same sentence
  further-facts: 0.58  # the logarithm of the number of the entity's facts
  further-fillers: -0.67  # that of the number of its fillers in this slot
  long-document: -0.33  # that of the document's sentences, in tens
  rival-filler: -2.17  # that of another filler of a slot that takes only one
  rival-entity: -0.24  # that of another entity to which the same words give this slot
  # Signs that the fit found, and that have no explanation yet, are added below.
  reference-by-kinship: 0.48
  reference-by-next-name: -0.12
