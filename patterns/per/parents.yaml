rules:
  - id: parent-noun
    like: <b:PER> is the $parent of <a:PER>
    gives: per:parents(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee and her father, Bo Park, arrived.
        gives: per:parents(Ann Lee, Bo Park)

  - id: parent-list
    words: $parent ,|:|-? <b:PER+>
    when:
      - words: <a:PER> is? survived|predeceased by
      - words: <a:PER> had|has|leaves
      - words: <a:PER> is? preceded in death by
    gives: per:parents(a, b)
    examples:
      - text: Ann Lee is survived by a father, Bo Park of Dayton.
        gives: per:parents(Ann Lee, Bo Park)

  - id: parent-survivor
    words: $parent ,|:|-? <b:PER+>
    when: {words: survivors include|are}
    gives: per:parents(topic, b)
    examples:
      - text: Ann Lee died on Monday. Survivors include a father, Bo Park.
        gives: per:parents(Ann Lee, Bo Park)

  - id: parent-born-to
    like:
      - <a:PER> was born to <b:PER>
      - <b:PER> adopted|fathered <a:PER>
    gives: per:parents(a, b)
    examples:
      - text: Ann Lee was born to Bo Lee and Mary Lee.
        gives: ["per:parents(Ann Lee, Bo Lee)", "per:parents(Ann Lee, Mary Lee)"]
