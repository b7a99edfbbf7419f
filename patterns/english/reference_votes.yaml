# The votes that choose an antecedent, in log odds. A candidate's certainty is its share of all the odds, those of
# "nobody" included. `python -m benchmarks.reference_fit` fits them; the number in a comment is the weight that was
# expected, to which the fit is drawn.
weights:
  # "He", "his", "she", "her"
  he-or-she.nobody: 0.10  # 0.0  nobody whom the text has spoken of
  he-or-she.salience: 1.32  # 2.0  by the logarithm of its salience
  he-or-she.often-mentioned: 0.69  # 0.7
  he-or-she.protagonist: 0.55  # 0.6  the first subject of the text
  he-or-she.latest-subject: 0.66  # 1.5  the last name to be a main subject
  he-or-she.same-paragraph: 1.67  # 1.2
  he-or-she.doubtful-name: -0.92  # -0.7  only the model says what it names
  he-or-she.unnamed: -0.11  # 0.3  "a suspect", "the report"
  he-or-she.clause-subject: 3.81  # 4.0  "Ann said she"
  he-or-she.subject-follows: 5.00  # 5.0  "Before her death, Ann"
  he-or-she.just-before: 7.05  # 7.0  "Bo and his wife"
  he-or-she.same-sentence: 0.77  # 0.7
  he-or-she.last-a-pronoun: -0.12  # 0.5  was last called he or she
  he-or-she.named-as-kin: -2.02  # -2.0  last named in "the son of"
  he-or-she.heading: 0.99  # 1.0  named in the heading above
  he-or-she.heading-of-entry: 4.00  # 4.0  and this is a clause of an entry
  he-or-she.speaks-again: 3.50  # 3.5  "he added", of the last speaker
  he-or-she.tells-of-it: -3.0  # -3.0  "He fled, Bo said"
  he-or-she.quoted-of-self: -6.00  # -6.0  a speaker is not "he" in his own words
  he-or-she.gender-unknown: -2.15  # -1.8
  he-or-she.not-known-a-woman: -1.40  # -1.2  for "she", besides gender-unknown
  he-or-she.same-fate: 2.86  # 3.0  is charged or dies, as the text has said
  he-or-she.bystander: -4.00  # -4.0  is charged or dies, but is an official or a speaker

  # "It", "its", "they", and a spokesperson's "we"
  it-or-they.nobody: 1.97  # 2.0
  it-or-they.salience: 1.21  # 1.6
  it-or-they.often-mentioned: 0.43  # 0.8
  it-or-they.protagonist: 0.96  # 0.8
  it-or-they.latest-subject: 0.25  # 0.5
  it-or-they.same-paragraph: 0.31  # 0.3
  it-or-they.doubtful-name: -0.69  # -0.7
  it-or-they.unnamed: -1.45  # -1.2
  it-or-they.clause-subject: 4.21  # 4.5  "Ann said she"
  it-or-they.just-before: 7.00  # 7.0  "Bo and his wife"
  it-or-they.nearest-name: 2.58  # 2.5  where no subject fits
  it-or-they.own: 1.04  # 1.0  whose filing or release this is
  it-or-they.other-name: 9.0  # 9.0  for nobody: "Hesse and its minister"
  it-or-they.plural: 1.01  # 1.0  for nobody: "they" or "we"
  it-or-they.not-corporate: 2.15  # 2.0  for nobody: neither "it employs" nor "its founder"
  it-or-they.they-not-corporate: 4.11  # 4.0  for nobody: both of these

  # "The senator", "the 40-year-old"
  the-person.nobody: 1.82  # 3.0
  the-person.salience: 1.47  # 1.5
  the-person.often-mentioned: 1.29  # 0.6
  the-person.protagonist: 0.23  # 0.5
  the-person.latest-subject: 0.39  # 0.5
  the-person.same-paragraph: 0.48  # 0.0
  the-person.doubtful-name: -0.76  # -0.7
  the-person.unnamed: -1.08  # -1.0
  the-person.described-so: 7.81  # 7.5  the noun was used of it before
  the-person.subject-above: -8.0  # -9.0  "Bo praised the 40-year-old"
  the-person.same-sentence: -0.55  # -1.0
  the-person.heading: 0.27  # 0.7  named in the heading above
  the-person.same-country: 3.01  # 3.0
  the-person.other-country: -5.01  # -5.0
  the-person.country-unknown: -1.01  # -1.0  the noun names a country, and the text has not
  the-person.same-fate: 2.02  # 2.0  is charged or dies, as the text has said
  the-person.bystander: -3.01  # -3.0  is charged or dies, but is an official or a speaker
  the-person.epithet: -2.00  # -2.0  for nobody, as are those below: "the 40-year-old"
  the-person.onetime-title: -0.00  # 0.0  "the former boxer"
  the-person.official-title: 4.32  # 6.0  "the minister"
  the-person.bystander-noun: 8.0  # 8.0  "the judge"
  the-person.nationality: -0.49  # -0.5  "the Canadian"
  the-person.anyone-noun: 4.25  # 4.5  "the woman"
  the-person.other-title: 3.29  # 5.0  "the pilot"
  the-person.other-noun: 0.95  # 1.0  "the billionaire"
  the-person.not-subject: 1.72  # 2.0

  # "The company", "the Dutch brewer"
  the-organisation.nobody: -1.18  # -0.5
  the-organisation.salience: 1.58  # 1.5
  the-organisation.often-mentioned: 0.73  # 1.0
  the-organisation.protagonist: 1.20  # 1.5
  the-organisation.latest-subject: 0.12  # 0.5
  the-organisation.same-paragraph: 0.88  # 0.0
  the-organisation.doubtful-name: -0.43  # -0.7
  the-organisation.unnamed: -0.38  # 0.0
  the-organisation.described-so: 7.17  # 7.0  the noun was used of it before
  the-organisation.other-kind: -9.97  # -10.0  a university is not "the company"
  the-organisation.a-thing: -9.00  # -9.0  an unnamed subject that is no such body
  the-organisation.own: 2.42  # 2.5  whose filing or release this is
  the-organisation.same-country: 4.00  # 4.0
  the-organisation.other-country: -6.03  # -6.0
  the-organisation.country-unknown: -2.59  # -2.5
  the-organisation.specific-noun: 1.22  # 2.0  for nobody, as are those below: not "the company"
  the-organisation.not-a-business: 0.57  # 1.2
  the-organisation.vague-noun: 5.33  # 6.0  "the side", "the system"
  the-organisation.not-subject: 0.72  # 1.5
  the-organisation.other-name: 7.0  # 7.0  the subject above is a name of no known type
  the-organisation.own-is-unnamed: 6.03  # 6.0  a filing that never names its filer
