rules:
  - id: relative-noun
    like: <b:PER> is the $distant_relative of <a:PER>
    gives: per:other_family(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee and her nephew, Bo Park, arrived.
        gives: per:other_family(Ann Lee, Bo Park)

  - id: relative-list
    words: $distant_relative ,|:|-? <b:PER+>
    when:
      - words: <a:PER> is? survived|predeceased by
      - words: <a:PER> had|has|leaves
      - words: <a:PER> is? preceded in death by
    gives: per:other_family(a, b)
    examples:
      - text: Ann Lee is survived by a nephew, Bo Park of Dayton.
        gives: per:other_family(Ann Lee, Bo Park)

  - id: relative-survivor
    words: $distant_relative ,|:|-? <b:PER+>
    when: {words: survivors include|are}
    gives: per:other_family(topic, b)
    examples:
      - text: Ann Lee died on Monday. Survivors include a nephew, Bo Park.
        gives: per:other_family(Ann Lee, Bo Park)
