# The votes that choose an antecedent, in log odds. A candidate's certainty is its share of all the odds, those of
# "nobody" included. `python -m benchmarks.reference_fit` fits them; the number in a comment is the weight that was
# expected, to which the fit is drawn.
weights:
  # "He", "his", "she", "her"
  he-or-she.nobody: 0.30  # 0.0  nobody whom the text has spoken of
  he-or-she.salience: 1.01  # 2.0  by the logarithm of its salience
  he-or-she.often-mentioned: 0.61  # 0.7
  he-or-she.protagonist: 0.53  # 0.6  the first subject of the text
  he-or-she.latest-subject: 0.64  # 1.5  the last name to be a main subject
  he-or-she.same-paragraph: 1.58  # 1.2
  he-or-she.doubtful-name: -1.03  # -0.7  only the model says what it names
  he-or-she.unnamed: -0.14  # 0.3  "a suspect", "the report"
  he-or-she.clause-subject: 3.76  # 4.0  "Ann said she"
  he-or-she.subject-follows: 5.00  # 5.0  "Before her death, Ann"
  he-or-she.just-before: 7.04  # 7.0  "Bo and his wife"
  he-or-she.same-sentence: 0.69  # 0.7
  he-or-she.last-a-pronoun: 0.08  # 0.5  was last called he or she
  he-or-she.named-as-kin: -2.0  # -2.0  last named in "the son of"
  he-or-she.heading: 1.08  # 1.0  named in the heading above
  he-or-she.heading-of-entry: 4.00  # 4.0  and this is a clause of an entry
  he-or-she.speaks-again: 3.50  # 3.5  "he added", of the last speaker
  he-or-she.quoted-of-self: -6.00  # -6.0  a speaker is not "he" in his own words
  he-or-she.gender-unknown: -2.18  # -1.8
  he-or-she.not-known-a-woman: -1.36  # -1.2  for "she", besides gender-unknown
  he-or-she.same-fate: 2.88  # 3.0  is charged or dies, as the text has said
  he-or-she.bystander: -4.00  # -4.0  is charged or dies, but is an official or a speaker

  # "It", "its", "they", and a spokesperson's "we"
  it-or-they.nobody: 1.98  # 2.0
  it-or-they.salience: 1.34  # 1.6
  it-or-they.often-mentioned: 1.08  # 0.8
  it-or-they.protagonist: 0.82  # 0.8
  it-or-they.latest-subject: 0.36  # 0.5
  it-or-they.same-paragraph: 0.33  # 0.3
  it-or-they.doubtful-name: -0.87  # -0.7
  it-or-they.unnamed: -1.57  # -1.2
  it-or-they.clause-subject: 4.19  # 4.5  "Ann said she"
  it-or-they.just-before: 7.00  # 7.0  "Bo and his wife"
  it-or-they.nearest-name: 2.30  # 2.5  where no subject fits
  it-or-they.own: 0.92  # 1.0  whose filing or release this is
  it-or-they.plural: 1.03  # 1.0  for nobody: "they" or "we"
  it-or-they.not-corporate: 2.07  # 2.0  for nobody: neither "it employs" nor "its founder"
  it-or-they.they-not-corporate: 1.55  # 1.5  for nobody: both of these

  # "The senator", "the 40-year-old"
  the-person.nobody: 1.79  # 3.0
  the-person.salience: 1.19  # 1.5
  the-person.often-mentioned: 1.32  # 0.6
  the-person.protagonist: -0.01  # 0.5
  the-person.latest-subject: 0.44  # 0.5
  the-person.same-paragraph: 0.54  # 0.0
  the-person.doubtful-name: -0.72  # -0.7
  the-person.unnamed: -1.20  # -1.0
  the-person.described-so: 7.57  # 7.5  the noun was used of it before
  the-person.subject-above: -4.66  # -5.0  "Bo praised the 40-year-old"
  the-person.same-sentence: -0.25  # -1.0
  the-person.heading: 0.50  # 0.7  named in the heading above
  the-person.same-country: 3.02  # 3.0
  the-person.other-country: -5.01  # -5.0
  the-person.same-fate: 2.02  # 2.0  is charged or dies, as the text has said
  the-person.bystander: -3.01  # -3.0  is charged or dies, but is an official or a speaker
  the-person.epithet: -2.00  # -2.0  for nobody, as are those below: "the 40-year-old"
  the-person.onetime-title: -0.01  # 0.0  "the former boxer"
  the-person.official-title: 4.21  # 5.0  "the judge"
  the-person.nationality: -0.29  # -0.5  "the Canadian"
  the-person.anyone-noun: 4.22  # 4.5  "the woman"
  the-person.other-title: 3.23  # 3.5  "the pilot"
  the-person.other-noun: 0.94  # 1.0  "the billionaire"
  the-person.not-subject: 1.75  # 2.0

  # "The company", "the Dutch brewer"
  the-organisation.nobody: -1.46  # -0.5
  the-organisation.salience: 1.01  # 1.5
  the-organisation.often-mentioned: 0.78  # 1.0
  the-organisation.protagonist: 1.59  # 1.5
  the-organisation.latest-subject: 1.00  # 0.5
  the-organisation.same-paragraph: 0.84  # 0.0
  the-organisation.doubtful-name: 0.23  # -0.7
  the-organisation.unnamed: -0.17  # 0.0
  the-organisation.described-so: 7.08  # 7.0  the noun was used of it before
  the-organisation.other-kind: -9.99  # -10.0  a university is not "the company"
  the-organisation.a-thing: -9.00  # -9.0  an unnamed subject that is no such body
  the-organisation.own: 2.49  # 2.5  whose filing or release this is
  the-organisation.same-country: 4.00  # 4.0
  the-organisation.other-country: -6.00  # -6.0
  the-organisation.specific-noun: 1.07  # 2.0  for nobody, as are those below: not "the company"
  the-organisation.not-a-business: 0.28  # 1.2
  the-organisation.vague-noun: 5.11  # 6.0  "the side", "the system"
  the-organisation.not-subject: 0.58  # 1.5
  the-organisation.own-is-unnamed: 5.96  # 6.0  a filing that never names its filer
