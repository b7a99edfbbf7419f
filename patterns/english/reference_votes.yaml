# The votes that choose an antecedent, in log odds. A candidate's certainty is its share of all the odds, those of
# "nobody" included. `python -m benchmarks.reference_fit` fits them; the number in a comment is the weight that was
# expected, to which the fit is drawn.
weights:
  # "He", "his", "she", "her"
  he-or-she.nobody: 0.07  # 0.0  nobody whom the text has spoken of
  he-or-she.salience: 1.23  # 2.3  by the logarithm of its salience
  he-or-she.often-mentioned: 1.18  # 0.7
  he-or-she.protagonist: 1.23  # 0.6  the first subject of the text
  he-or-she.latest-subject: 1.01  # 2.5  the last name to be a main subject
  he-or-she.subject-before: 1.15  # 0.3  the main subject of the last sentence
  he-or-she.much-named: 1.34  # 1.0  named twice as often as any other
  he-or-she.named-once: -0.26  # -0.5  where another is much named
  he-or-she.opens-paragraph: 1.21  # 1.0  its name does
  he-or-she.same-paragraph: 1.45  # 1.2
  he-or-she.doubtful-name: -0.78  # -0.7  only the model says what it names
  he-or-she.unnamed: 0.59  # 1.5  "a suspect", "the report"
  he-or-she.clause-subject: 2.97  # 4.0  "Ann said she"
  he-or-she.subject-follows: 7.00  # 7.0  "Before her death, Ann"
  he-or-she.just-before: 7.07  # 7.0  "Bo and his wife"
  he-or-she.same-sentence: 0.62  # 0.7
  he-or-she.nearest-name: 1.79  # 0.5  in this sentence
  he-or-she.only-an-owner: -0.77  # -1.0  last named in "Bo's friend"
  he-or-she.last-a-pronoun: -0.15  # 0.5  was last called he or she
  he-or-she.named-as-kin: -2.08  # -2.0  last named in "the son of"
  he-or-she.heading: 1.08  # 1.0  named in the heading above
  he-or-she.heading-of-entry: 4.00  # 4.0  and this is a clause of an entry
  he-or-she.speaks-again: 3.33  # 3.5  "he added", of the last speaker
  he-or-she.tells-of-it: -6.00  # -6.0  "He fled, Bo said"
  he-or-she.quoted-of-self: -5.99  # -6.0  a speaker is not "he" in his own words
  he-or-she.gender-unknown: -2.22  # -1.8
  he-or-she.rival-of-known-gender: -2.48  # -2.5  besides gender-unknown, if named beside one who fits
  he-or-she.not-known-a-woman: -1.42  # -1.2  for "she", besides gender-unknown
  he-or-she.same-fate: 4.36  # 4.5  is charged or dies, as the text has said
  he-or-she.bystander: -10.79  # -11.0  is charged or dies, but is an official or a speaker

  # "It", "its", "they", and a spokesperson's "we"
  it-or-they.nobody: 1.60  # 2.0
  it-or-they.salience: 0.85  # 1.6
  it-or-they.often-mentioned: 0.49  # 0.8
  it-or-they.protagonist: 1.29  # 0.8
  it-or-they.latest-subject: -0.04  # 0.5
  it-or-they.subject-before: 0.34  # 0.5
  it-or-they.much-named: 0.63  # 0.3
  it-or-they.named-once: -0.57  # -0.5
  it-or-they.opens-paragraph: 0.53  # 0.5
  it-or-they.same-paragraph: 0.58  # 0.3
  it-or-they.doubtful-name: -0.60  # -0.7
  it-or-they.unnamed: -1.80  # -1.2
  it-or-they.clause-subject: 3.49  # 4.5  "Ann said she"
  it-or-they.subject-follows: 4.00  # 4.0  "Since its founding, Acme"
  it-or-they.just-before: 7.00  # 7.0  "Bo and his wife"
  it-or-they.nearest-name: 3.14  # 2.5  where no subject fits
  it-or-they.own: 1.20  # 1.0  whose filing or release this is
  it-or-they.sold-employer: -7.00  # -7.0  against the issuer: "She ran Bolt until its sale"
  it-or-they.other-name: 8.99  # 9.0  for nobody: "Ohio and its governor"
  it-or-they.passive: 2.59  # 2.5  for nobody: "the pact, when it was set up"
  it-or-they.plural: 0.39  # 1.0  for nobody: "they" or "we"
  it-or-they.not-corporate: 1.69  # 2.0  for nobody: neither "it employs" nor "its founder"
  it-or-they.they-not-corporate: 3.46  # 4.0  for nobody: both of these

  # "The senator", "the 40-year-old"
  the-person.nobody: 2.30  # 3.0
  the-person.salience: 2.13  # 1.5
  the-person.often-mentioned: 0.77  # 0.6
  the-person.protagonist: 0.78  # 0.5
  the-person.latest-subject: 0.31  # 0.5
  the-person.subject-before: 0.16  # 0.5
  the-person.much-named: 0.78  # 0.3
  the-person.named-once: 0.02  # -0.5
  the-person.opens-paragraph: 1.03  # 0.5
  the-person.same-paragraph: 0.45  # 0.0
  the-person.doubtful-name: -0.78  # -0.7
  the-person.unnamed: -1.46  # -1.0
  the-person.described-so: 8.24  # 7.5  the noun was used of it before
  the-person.other-office: -2.95  # -3.0  "the minister", of one called a senator
  the-person.stranger-in-mind: -2.39  # -3.0  "the man" is no named person while an unnamed one is in mind
  the-person.subject-above: -13.00  # -13.0  "Bo praised the 40-year-old"
  the-person.same-sentence: 0.35  # -1.0
  the-person.heading: 0.70  # 0.7  named in the heading above
  the-person.same-country: 3.03  # 3.0
  the-person.other-country: -5.01  # -5.0
  the-person.country-unknown: -1.00  # -1.0  the noun names a country, and the text has not
  the-person.same-fate: 2.00  # 2.0  is charged or dies, as the text has said
  the-person.bystander: -3.12  # -3.0  is charged or dies, but is an official or a speaker
  the-person.epithet: -2.00  # -2.0  for nobody, as are those below: "the 40-year-old"
  the-person.onetime-title: -0.07  # 0.0  "the former boxer"
  the-person.official-title: 6.57  # 7.0  "the minister"
  the-person.bystander-noun: 8.41  # 8.0  "the judge"
  the-person.nationality: -0.56  # -0.5  "the Canadian"
  the-person.anyone-noun: 4.04  # 4.5  "the woman"
  the-person.other-title: 4.96  # 5.0  "the pilot"
  the-person.other-noun: 0.95  # 1.0  "the billionaire"
  the-person.not-subject: 1.46  # 2.0
  the-person.after-preposition: 0.83  # 1.0
  the-person.capitalised: 2.16  # 2.5  "the Treasurer" is an office, whoever holds it
  the-person.has-relative: 3.00  # 3.0  "the wife of the foreman"
  the-person.quoted: 0.88  # 1.0
  the-person.of-something: 1.16  # 1.0  "the ranch foreman"

  # "The company", "the Dutch brewer"
  the-organisation.nobody: -1.13  # -0.5
  the-organisation.salience: 1.75  # 1.5
  the-organisation.often-mentioned: 0.61  # 1.0
  the-organisation.protagonist: 0.48  # 1.5
  the-organisation.latest-subject: 0.18  # 0.5
  the-organisation.subject-before: 0.06  # 0.5
  the-organisation.much-named: -0.02  # 0.3
  the-organisation.named-once: -0.44  # -0.5
  the-organisation.opens-paragraph: 0.35  # 0.5
  the-organisation.same-paragraph: 1.05  # 0.0
  the-organisation.doubtful-name: -0.27  # -0.7
  the-organisation.unnamed: -0.01  # 0.0
  the-organisation.described-so: 7.13  # 7.0  the noun was used of it before
  the-organisation.other-kind: -14.99  # -15.0  a university is not "the company"
  the-organisation.a-thing: -8.96  # -9.0  an unnamed subject that is no such body
  the-organisation.own: 2.59  # 2.5  whose filing or release this is
  the-organisation.sold-employer: -7.00  # -7.0  against the issuer: "She ran Bolt until its sale"
  the-organisation.same-country: 4.00  # 4.0
  the-organisation.other-country: -6.00  # -6.0
  the-organisation.country-unknown: -2.81  # -2.5
  the-organisation.specific-noun: 1.26  # 2.0  for nobody, as are those below: not "the company"
  the-organisation.not-a-business: 0.58  # 1.2
  the-organisation.vague-noun: 4.95  # 6.0  "the side", "the system"
  the-organisation.not-subject: 0.66  # 1.5
  the-organisation.after-preposition: 0.86  # 1.0  other than "of"
  the-organisation.other-name: 7.13  # 7.0  the subject above is a name of no known type
  the-organisation.own-is-unnamed: 5.94  # 6.0  a filing that never names its filer

  # A short name that fits several entities
  short-name.often-mentioned: 1.70  # 2.0
  short-name.named-first: 0.71  # 1.0  of those that fit
  short-name.named-earlier: 2.50  # 3.0  in full, before this
  short-name.just-named: 0.93  # 1.0
  short-name.leads: 2.08  # 2.0  the first person of the text
  short-name.beside-short-name: -2.78  # -3.0  "Lee was born to Bo Lee"
  short-name.same-title: 4.26  # 4.0  "Judge Lee"
  short-name.only-a-wife: -6.00  # -6.0  known only as "Mrs. Lee"
  short-name.opens-paragraph: 4.50  # 4.5  in full
  short-name.a-relative: -2.74  # -2.5  named as someone's
  short-name.same-surname: 1.95  # 2.0
  short-name.same-sentence: -1.53  # -1.5
  short-name.right-generation: 10.00  # 10.0  "the younger Lee"
  short-name.same-words: 3.00  # 3.0  but for a legal form
