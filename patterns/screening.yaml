# Screening: a hit's score is that of the same name, plus what each difference or agreement counts for.
# Hits from 0.6 are shown. The ids, in words, are a hit's reasons.
weights:
  screen-same-name: 0.95
  # For each word.
  screen-transliterated: -0.05
  screen-nickname: -0.1
  screen-slip: -0.13
  screen-initial: -0.17
  screen-middle-name: -0.04  # that only one name has
  screen-outer-name: -0.14  # likewise a first name, or a second surname
  screen-optional-word: -0.12
  screen-further-word: -0.45  # a unit, or another firm
  # For the whole name.
  screen-other-order: -0.07
  screen-initial-elsewhere: -0.3  # an initial for a surname, or for a middle name that stands first
  screen-surname-alone: -0.45
  screen-one-personal-name: -0.4  # all that both names hold is a common given name or surname
  screen-one-short-word: -0.2  # or a surname, for an organisation
  screen-one-ordinary-word: -0.3
  screen-common-name: -0.02  # which also trebles what the differences between the names cost
  screen-other-generation: -0.3
  screen-other-legal-form: -0.1
  screen-unknown-type: -0.04
  screen-other-type: -0.12  # a person for an organisation
  screen-other-kind-of-thing: -0.3  # for a ship, an aircraft or a place
  screen-listed-alias: -0.02
  screen-weak-alias: -0.38  # as the list itself marks it
  screen-written-alias: -0.08  # a short or other name in a document
  # What else the list says.
  screen-same-birth: 0.05
  screen-same-description: 0.03
  screen-other-birthday: -0.12
  screen-other-birth-year: -0.3
  screen-other-occupation: -0.15
  screen-other-country: -0.1

lexicons:
  screen_honorifics: [$name_honorifics, sheikh, shaikh, shaykh, haji, hajji, mullah, maulana, imam, ayatollah, general,
    colonel, lord, lady, prince]
  screen_optional_words: [group, holding, holdings, company, corporation, international, enterprises, pt]
  screen_empty_words: [$link_function_words, former, been, born, known, other, into, than, over, such, said,
    list, listed, sanctioned, sanctions]
  screen_numbers: [one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, ten=10, first=1, 1st=1,
    second=2, 2nd=2, third=3, 3rd=3, fourth=4, 4th=4, fifth=5, 5th=5, ii=2, iii=3, iv=4]
