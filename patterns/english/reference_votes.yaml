# The votes that choose an antecedent, in log odds. A candidate's certainty is its share of all the odds, those of
# "nobody" included. `python -m benchmarks.reference_fit` fits them; the number in a comment is the weight that was
# expected, to which the fit is drawn.
weights:
  # "He", "his", "she", "her"
  he-or-she.nobody: 0.10  # 0.0  nobody whom the text has spoken of
  he-or-she.salience: 1.25  # 2.0  by the logarithm of its salience
  he-or-she.often-mentioned: 0.64  # 0.7
  he-or-she.protagonist: 0.53  # 0.6  the first subject of the text
  he-or-she.latest-subject: 0.77  # 1.5  the last name to be a main subject
  he-or-she.same-paragraph: 1.76  # 1.2
  he-or-she.doubtful-name: -0.93  # -0.7  only the model says what it names
  he-or-she.unnamed: -0.14  # 0.3  "a suspect", "the report"
  he-or-she.clause-subject: 3.78  # 4.0  "Ann said she"
  he-or-she.subject-follows: 5.00  # 5.0  "Before her death, Ann"
  he-or-she.just-before: 7.05  # 7.0  "Bo and his wife"
  he-or-she.same-sentence: 0.85  # 0.7
  he-or-she.last-a-pronoun: -0.08  # 0.5  was last called he or she
  he-or-she.named-as-kin: -2.07  # -2.0  last named in "the son of"
  he-or-she.heading: 1.00  # 1.0  named in the heading above
  he-or-she.heading-of-entry: 4.00  # 4.0  and this is a clause of an entry
  he-or-she.speaks-again: 3.50  # 3.5  "he added", of the last speaker
  he-or-she.tells-of-it: -4.50  # -4.5  "He fled, Bo said"
  he-or-she.quoted-of-self: -6.00  # -6.0  a speaker is not "he" in his own words
  he-or-she.gender-unknown: -2.19  # -1.8
  he-or-she.rival-of-known-gender: -1.00  # -1.0  besides gender-unknown, if named beside one who fits
  he-or-she.not-known-a-woman: -1.43  # -1.2  for "she", besides gender-unknown
  he-or-she.same-fate: 3.85  # 4.0  is charged or dies, as the text has said
  he-or-she.bystander: -7.50  # -7.5  is charged or dies, but is an official or a speaker

  # "It", "its", "they", and a spokesperson's "we"
  it-or-they.nobody: 2.08  # 2.0
  it-or-they.salience: 1.40  # 1.6
  it-or-they.often-mentioned: 0.25  # 0.8
  it-or-they.protagonist: 0.98  # 0.8
  it-or-they.latest-subject: 0.34  # 0.5
  it-or-they.same-paragraph: 0.24  # 0.3
  it-or-they.doubtful-name: -0.71  # -0.7
  it-or-they.unnamed: -1.33  # -1.2
  it-or-they.clause-subject: 4.19  # 4.5  "Ann said she"
  it-or-they.subject-follows: 4.00  # 4.0  "Since its founding, Acme"
  it-or-they.just-before: 7.00  # 7.0  "Bo and his wife"
  it-or-they.nearest-name: 2.51  # 2.5  where no subject fits
  it-or-they.own: 1.07  # 1.0  whose filing or release this is
  it-or-they.other-name: 9.00  # 9.0  for nobody: "Ohio and its governor"
  it-or-they.plural: 1.02  # 1.0  for nobody: "they" or "we"
  it-or-they.not-corporate: 2.22  # 2.0  for nobody: neither "it employs" nor "its founder"
  it-or-they.they-not-corporate: 4.12  # 4.0  for nobody: both of these

  # "The senator", "the 40-year-old"
  the-person.nobody: 1.89  # 3.0
  the-person.salience: 2.03  # 1.5
  the-person.often-mentioned: 1.26  # 0.6
  the-person.protagonist: 0.08  # 0.5
  the-person.latest-subject: 0.28  # 0.5
  the-person.same-paragraph: 0.67  # 0.0
  the-person.doubtful-name: -0.78  # -0.7
  the-person.unnamed: -1.18  # -1.0
  the-person.described-so: 7.99  # 7.5  the noun was used of it before
  the-person.stranger-in-mind: -3.00  # -3.0  "the man" is no named person while an unnamed one is in mind
  the-person.subject-above: -8.37  # -9.0  "Bo praised the 40-year-old"
  the-person.same-sentence: -0.56  # -1.0
  the-person.heading: 0.28  # 0.7  named in the heading above
  the-person.same-country: 3.01  # 3.0
  the-person.other-country: -5.00  # -5.0
  the-person.country-unknown: -1.08  # -1.0  the noun names a country, and the text has not
  the-person.same-fate: 2.00  # 2.0  is charged or dies, as the text has said
  the-person.bystander: -3.03  # -3.0  is charged or dies, but is an official or a speaker
  the-person.epithet: -2.00  # -2.0  for nobody, as are those below: "the 40-year-old"
  the-person.onetime-title: -0.00  # 0.0  "the former boxer"
  the-person.official-title: 5.22  # 6.0  "the minister"
  the-person.bystander-noun: 8.08  # 8.0  "the judge"
  the-person.nationality: -0.43  # -0.5  "the Canadian"
  the-person.anyone-noun: 4.38  # 4.5  "the woman"
  the-person.other-title: 4.64  # 5.0  "the pilot"
  the-person.other-noun: 0.99  # 1.0  "the billionaire"
  the-person.not-subject: 1.89  # 2.0

  # "The company", "the Dutch brewer"
  the-organisation.nobody: -1.21  # -0.5
  the-organisation.salience: 1.82  # 1.5
  the-organisation.often-mentioned: 0.79  # 1.0
  the-organisation.protagonist: 1.34  # 1.5
  the-organisation.latest-subject: 0.15  # 0.5
  the-organisation.same-paragraph: 0.96  # 0.0
  the-organisation.doubtful-name: -0.44  # -0.7
  the-organisation.unnamed: -0.32  # 0.0
  the-organisation.described-so: 7.23  # 7.0  the noun was used of it before
  the-organisation.other-kind: -9.95  # -10.0  a university is not "the company"
  the-organisation.a-thing: -9.00  # -9.0  an unnamed subject that is no such body
  the-organisation.own: 2.46  # 2.5  whose filing or release this is
  the-organisation.same-country: 4.00  # 4.0
  the-organisation.other-country: -6.03  # -6.0
  the-organisation.country-unknown: -2.50  # -2.5
  the-organisation.specific-noun: 1.30  # 2.0  for nobody, as are those below: not "the company"
  the-organisation.not-a-business: 0.62  # 1.2
  the-organisation.vague-noun: 5.44  # 6.0  "the side", "the system"
  the-organisation.not-subject: 0.80  # 1.5
  the-organisation.other-name: 6.84  # 7.0  the subject above is a name of no known type
  the-organisation.own-is-unnamed: 6.06  # 6.0  a filing that never names its filer
