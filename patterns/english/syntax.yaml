# Words that the repairs of the parse and the inferences of the graph go by.
lexicons:
  definite_article: [the]
  indefinite_article: [a, an]
  role_preposition: [as]
  agent_preposition: [by]
  thing_relative: [which]
  plain_relative: [which, who]
  place_relative: [where]
  singular_past: [was]
  # "both of Lyon" sums up a list, and names nobody.
  list_summary: [both, all]

  plural_ending: [s]
  singular_ending: [ss]
  past_ending: [ed]
  gerund_ending: [ing]
  participle_ending: [ed, born]
  plural_kin_ending: [s, children]
  # "fathered", "mothering"
  kin_verb_ending: [ed, ering]
