rules:
  - id: sibling-noun
    like: <b:PER> is the $sibling of <a:PER>
    gives: per:siblings(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee and her brother, Bo Park, arrived.
        gives: per:siblings(Ann Lee, Bo Park)

  - id: sibling-list
    words: $sibling ,|:|-? <b:PER+>
    when:
      - words: <a:PER> is? survived|predeceased by
      - words: <a:PER> had|has|leaves
      - words: <a:PER> is? preceded in death by
    gives: per:siblings(a, b)
    examples:
      - text: Ann Lee is survived by a brother, Bo Park of Dayton.
        gives: per:siblings(Ann Lee, Bo Park)

  - id: sibling-survivor
    words: $sibling ,|:|-? <b:PER+>
    when: {words: survivors include|are}
    gives: per:siblings(topic, b)
    examples:
      - text: Ann Lee died on Monday. Survivors include a brother, Bo Park.
        gives: per:siblings(Ann Lee, Bo Park)
