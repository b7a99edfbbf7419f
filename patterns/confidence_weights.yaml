# What each sign adds to the log-odds of a rule's confidence, times its strength. A sign of an argument counts
# once for the entity and once for the filler. `python -m benchmarks.calibrate` fits the values.
confidence_weights:
  # A name's span and type
  name-type-doubt: -1.86  # one less the probability that the vote gave its type
  type-chosen-by-rule: -1.18  # the rule took it for its second likeliest type
  type-from-model-alone: -0.17  # no list, form or context supports the model's type
  name-span-unconfirmed: -0.44  # neither the model nor a list has this span anywhere in the document
  name-is-lone-unknown: -0.13  # one word that no list has
  name-is-english: -0.12  # only dictionary words
  name-only-in-headings: -0.21
  name-may-go-on: -0.01  # an ampersand, a slash or a hyphen joins it to a further capital
  name-is-long: 0.26  # over five words
  name-in-capitals: -0.32
  person-of-one-word: -0.50  # the document gives no fuller name
  organisation-of-one-word: 0.16
  name-recurs: 0.27  # the entity is mentioned three times or more
  defined-name: 0.75  # the document defines this short name
  # Other fillers
  title-by-form: -0.25  # no list has it
  title-of-one-word: -0.67
  title-in-plural: -1.01
  date-without-year: -0.46
  date-from-context: -1.09  # resolved against the document's date or another
  wider-place: 0.33  # the state or country after the place that the rule matched
  # Coreference
  reference-doubt: -1.76  # minus the logarithm of the antecedent's probability
  reference-contest: -1.64  # how close the runner-up came
  reference-distance: 0.10
  reference-by-pronoun: -0.67  # he or she
  reference-by-it-or-they: -0.51
  reference-by-description: -0.89  # "the senator", "the bank"
  reference-by-definition: -0.35
  reference-by-own-organisation: -1.13  # "we" and "the Company" in a filing or release
  reference-by-speaker: 0.25
  reference-by-couple: -0.30
  reference-by-lead: 0.34  # the unnamed person of a story's opening
  reference-by-shared-name: -0.78  # a surname that several people bear
  reference-by-one-word: -0.46
  reference-by-entry: 0.46  # a clause of a biographical entry
  reference-by-dropped-subject: 0.03
  reference-by-topic: 0.88
  reference-by-unstated-owner: 0.02
  # The statement
  inferred-edge: 0.58  # the match uses an edge that only follows from others
  arguments-apart: -0.37  # from 6 words between them (0) to 20 (1)
  like-entity-between: -0.08  # another name of the entity's type stands between them
  like-filler-between: -0.49
  long-sentence: -0.20  # over 40 words
  in-heading: -0.80
  in-table: 0
  in-list: -0.32
  in-post: 0.66
  implied: 0  # the schema derives it from another slot's fact
  chained: -2.45  # it follows from two facts, and its prior is the product of theirs
  unstated-alias: -0.87  # the document uses both names for one entity, without saying so
  # The rest of the document
  further-statements: 0.19  # the confidences of up to three other sentences that say the same, added up
  further-rule: 0.59  # that of another rule that finds it in the same sentence
  rival-filler: -0.88  # that of another filler of a slot that takes only one
  rival-entity: 0.65  # that of another entity to which the same words give this slot
  # Signs that the fit found, and that have no explanation yet, are added below.
