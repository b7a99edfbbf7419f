# Mention types. Names, dates and stated ages are found by the engine; the rest by these lists and expressions.
types:
  NAME: {stock: Phoenix}
  PER: {stock: [John, Mary, Peter], kind_of: NAME}
  ORG: {stock: [Microsoft, IBM, Google], kind_of: NAME}
  PLACE: {stock: [Chicago, London], kind_of: NAME}
  GPE: {stock: [Chicago, London], kind_of: PLACE}
  CITY: {stock: [Chicago, London], kind_of: GPE}
  STATE: {stock: Texas, kind_of: GPE}
  COUNTRY: {stock: France, kind_of: GPE}
  REGION: {stock: Europe, kind_of: PLACE}
  DATE: {stock: Monday}
  DURATION: {stock: years}
  NOUN: {stock: man, takes_modifiers: true}
  WORD: {stock: big}
  NATIONALITY: {stock: French, gazetteer: nationalities, case: capitalised}
  RELIGION: {stock: Catholic, gazetteer: religions}
  IDEOLOGY: {stock: conservative, gazetteer: ideologies}
  TITLE:
    stock: [president, director]
    gazetteer: titles
    words: $portfolio_holder of|for $portfolio
    modifiers: title_modifiers
    tags: [NN, JJ]
  CHARGE: {stock: fraud, gazetteer: charges}
  CAUSE: {stock: cancer, gazetteer: causes_of_death, takes_modifiers: true}
  URL:
    stock: Google
    regex: '(?:https?://|www\.)\S+|[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.(?:com|org|net|edu|gov|info)(?:\.[a-z]{2})?'
  NUMBER: {stock: "200", regex: '\d{1,3}(?:,\d{3})+|\d+', words: $number_word, tags: [CD, NN, JJ, LS]}
  AGE: {stock: "54", regex: '[1-9]\d?|1[01]\d', words: $number_word, tags: [CD, NN, JJ, LS]}
  STATED_AGE: {stock: young, kind_of: AGE}

lexicons:
  portfolio_holder: [minister, secretary, undersecretary, commissioner]
  portfolio: [state, defense, defence, finance, justice, health, education, agriculture, labor, labour, commerce, energy,
    transport, transportation, trade, industry, culture, information, tourism, foreign affairs, the interior, interior,
    the treasury, the environment, environment, war, the navy, the army, homeland security, public works, economy]
  number_word: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
  # After a number, these make it a stated age.
  age_ending: [year old, years old, years of age, yr old, yrs old, y/o]
  # With one of these, a longer title is another post and not the same one spelt out.
  distinguishing_modifier: [vice, deputy, assistant, associate, co, under, senior, executive, lieutenant, prime, chief,
    managing, general, major, brigadier, attorney, secretary, attempted, conspiracy]
  number_scale: [hundred, thousand, million, billion]
  # Adjectives that are no part of a filler such as "lung cancer".
  loose_modifier: [apparent, suspected, alleged, massive, severe, sudden, long, lengthy, brief, short, rare, aggressive,
    advanced, fatal, tragic, serious, possible, several, multiple, other, various, federal, separate, additional, new,
    former, related, same, terminal, inoperable, undisclosed, unspecified, second, third, first]
