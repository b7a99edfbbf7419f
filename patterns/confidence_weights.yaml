# What each sign adds to the log-odds of a rule's confidence, times its strength. A sign of an argument counts
# once for the entity and once for the filler. `python -m benchmarks.calibrate` fits the values.
confidence_weights:
  # A name's span and type
  name-type-doubt: -2.48  # one less the probability that the vote gave its type
  type-chosen-by-rule: -1.52  # the rule took it for its second likeliest type
  type-from-model-alone: -0.31  # no list, form or context supports the model's type
  name-span-unconfirmed: -0.57  # neither the model nor a list has this span anywhere in the document
  name-is-lone-unknown: 0.10  # one word that no list has
  name-is-english: -0.18  # only dictionary words
  name-only-in-headings: -0.22
  name-may-go-on: -0.31  # an ampersand, a slash or a hyphen joins it to a further capital
  name-is-long: 0.21  # over five words
  name-in-capitals: 0.14
  person-of-one-word: -0.47  # the document gives no fuller name
  organisation-of-one-word: -0.33
  name-recurs: 0.19  # the entity is mentioned three times or more
  defined-name: 0.47  # the document defines this short name
  # Other fillers
  title-by-form: -0.31  # no list has it
  title-of-one-word: -0.63
  title-in-plural: -1.42
  date-without-year: -0.46
  date-from-context: -0.88  # resolved against the document's date or another
  wider-place: 0.15  # the state or country after the place that the rule matched
  # Coreference
  reference-doubt: -1.56  # minus the logarithm of the antecedent's probability
  reference-contest: -1.25  # how close the runner-up came
  reference-distance: -0.19
  reference-by-pronoun: -0.73  # he or she
  reference-by-it-or-they: -0.51
  reference-by-description: -1.18  # "the senator", "the bank"
  reference-by-definition: 0.40
  reference-by-own-organisation: -0.45  # "we" and "the Company" in a filing or release
  reference-by-speaker: -0.38
  reference-by-couple: -0.36
  reference-by-lead: 0.54  # the unnamed person of a story's opening
  reference-by-shared-name: -0.89  # a surname that several people bear
  reference-by-one-word: -0.74
  reference-by-entry: 0.25  # a clause of a biographical entry
  reference-by-dropped-subject: 0.04
  reference-by-topic: 0.76
  reference-by-unstated-owner: 0.11
  # The statement
  inferred-edge: 0.09  # the match uses an edge that only follows from others
  arguments-apart: -0.16  # from 6 words between them (0) to 20 (1)
  like-entity-between: -0.26  # another name of the entity's type stands between them
  like-filler-between: -0.36
  long-sentence: -0.16  # over 40 words
  in-heading: -0.40
  in-table: -0.09
  in-list: -0.46
  in-post: 0.59
  implied: 0  # the schema derives it from another slot's fact
  chained: -2.40  # it follows from two facts, and its prior is the product of theirs
  unstated-alias: -0.54  # the document uses both names for one entity, without saying so
  # The rest of the document
  further-statements: 0.58  # the confidences of up to three other sentences that say the same, added up
  further-rule: 0.69  # that of another rule that finds it in the same sentence
  rival-filler: -1.40  # that of another filler of a slot that takes only one
  rival-entity: -0.29  # that of another entity to which the same words give this slot
  # Signs that the fit found, and that have no explanation yet, are added below.
