# What each sign adds to the log-odds of a rule's confidence, times its strength. A sign of an argument counts
# once for the entity and once for the filler. `python -m benchmarks.calibrate` fits the values.
confidence_weights:
  # A name's span and type
  name-type-doubt: -1.29  # one less the probability that the vote gave its type
  type-chosen-by-rule: -0.91  # the rule took it for its second likeliest type
  type-from-model-alone: -0.54  # no list, form or context supports the model's type
  name-span-unconfirmed: -0.55  # neither the model nor a list has this span anywhere in the document
  name-is-lone-unknown: 0.03  # one word that no list has
  name-is-english: -0.19  # only dictionary words
  name-only-in-headings: -0.33
  name-may-go-on: -0.67  # an ampersand, a slash or a hyphen joins it to a further capital
  name-is-long: 0.11  # over five words
  name-in-capitals: -0.39
  person-of-one-word: -0.98  # the document gives no fuller name
  organisation-of-one-word: -0.19
  name-recurs: 0.32  # the entity is mentioned three times or more
  defined-name: 1.34  # the document defines this short name
  # Other fillers
  title-by-form: -0.23  # no list has it
  title-of-one-word: -0.54
  title-in-plural: 0.00
  date-without-year: -0.46
  date-from-context: -1.09  # resolved against the document's date or another
  wider-place: 0.59  # the state or country after the place that the rule matched
  # Coreference
  reference-doubt: -1.61  # minus the logarithm of the antecedent's probability
  reference-contest: -1.34  # how close the runner-up came
  reference-distance: 0.10
  reference-by-pronoun: -0.64  # he or she
  reference-by-it-or-they: -0.31
  reference-by-description: -1.12  # "the senator", "the bank"
  reference-by-definition: -0.08
  reference-by-own-organisation: -1.23  # "we" and "the Company" in a filing or release
  reference-by-speaker: -0.07
  reference-by-couple: -0.07
  reference-by-lead: 0.19  # the unnamed person of a story's opening
  reference-by-shared-name: -0.94  # a surname that several people bear
  reference-by-one-word: -0.36
  reference-by-entry: 0.95  # a clause of a biographical entry
  reference-by-dropped-subject: -0.38
  reference-by-topic: 1.07
  reference-by-unstated-owner: 0.21
  # The statement
  inferred-edge: 0.12  # the match uses an edge that only follows from others
  arguments-apart: -0.63  # from 6 words between them (0) to 20 (1)
  like-entity-between: -0.06  # another name of the entity's type stands between them
  like-filler-between: -0.34
  long-sentence: -0.32  # over 40 words
  in-heading: -0.65
  in-table: 0
  in-list: 0.38
  in-post: 0.85
  implied: 0  # the schema derives it from another slot's fact
  chained: -2.89  # it follows from two facts, and its prior is the product of theirs
  unstated-alias: -1.63  # the document uses both names for one entity, without saying so
  # The rest of the document
  further-statements: 0.32  # the confidences of up to three other sentences that say the same, added up
  further-rule: 0.60  # that of another rule that finds it in the same sentence
  rival-filler: -0.13  # that of another filler of a slot that takes only one
  rival-entity: -0.62  # that of another entity to which the same words give this slot
  # Signs that the fit found, and that have no explanation yet, are added below.
