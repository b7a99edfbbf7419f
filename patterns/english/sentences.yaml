# Words that show where a sentence, or the dateline before it, ends.
lexicons:
  dateline_month: [January, February, March, April, May, June, July, August, September, October, November, December]
  # These are one token even when typed with spaces, as a state's letters are after a comma: "U. S.".
  spaced_abbreviation: [U.S., U.S.A., U.S.N., U.S.S.R., U.N., U.K., Ph.D.]
  # A letter after one of these is no initial, so its full stop may end the sentence.
  lettered_noun: [Series, Class, Exhibit]
  # After "works for Acme Corp.", a name with its own verb starts a sentence, unless one of these came before.
  opens_clause: [$relative_pronoun, $subordinator, $speech_word, when, while, after, before, since, as]
  # With a colon and a name after it, one of these starts a credit.
  credit_label: [author, authors, editor, editors, reporter, writer, translator, translation, photographer, photo, source]
  ends_with_employer: [works for, worked for, works at, worked at, employed by, employed at, job at, retired from,
    resigned from, merged with, sold to, stake in]
