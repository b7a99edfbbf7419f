rules:
  - id: child-noun
    like: <b:PER> is the $child of <a:PER>
    gives: per:children(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee and her son, Bo Park, arrived.
        gives: per:children(Ann Lee, Bo Park)

  - id: child-list
    words: $child ,|:|-? <b:PER+>
    when:
      - words: <a:PER> is? survived|predeceased by
      - words: <a:PER> had|has|leaves
      - words: <a:PER> is? preceded in death by
    gives: per:children(a, b)
    examples:
      - text: Ann Lee is survived by a son, Bo Park of Dayton.
        gives: per:children(Ann Lee, Bo Park)

  - id: child-survivor
    words: $child ,|:|-? <b:PER+>
    when: {words: survivors include|are}
    gives: per:children(topic, b)
    examples:
      - text: Ann Lee died on Monday. Survivors include a son, Bo Park.
        gives: per:children(Ann Lee, Bo Park)
