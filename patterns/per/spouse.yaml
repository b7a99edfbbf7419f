rules:
  - id: spouse-noun
    like: <b:PER> is the $spouse of <a:PER>
    gives: per:spouse(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee and her husband, Bo Park, arrived.
        gives: per:spouse(Ann Lee, Bo Park)

  - id: spouse-list
    words: $spouse ,|:|-? <b:PER+>
    when:
      - words: <a:PER> is? survived|predeceased by
      - words: <a:PER> had|has|leaves
      - words: <a:PER> is? preceded in death by
    gives: per:spouse(a, b)
    examples:
      - text: Ann Lee is survived by a husband, Bo Park of Dayton.
        gives: per:spouse(Ann Lee, Bo Park)

  - id: spouse-survivor
    words: $spouse ,|:|-? <b:PER+>
    when: {words: survivors include|are}
    gives: per:spouse(topic, b)
    examples:
      - text: Ann Lee died on Monday. Survivors include a husband, Bo Park.
        gives: per:spouse(Ann Lee, Bo Park)

  - id: spouse-verb
    like:
      - <a:PER> married|wed|divorced|remarried <b:PER>
      - <a:PER> was married|wed to <b:PER>
      - <a:PER> was divorced|separated from <b:PER>
      - <a:PER>'s marriage to <b:PER>
      - <a:PER>'s divorce from <b:PER>
    words: <a:PER> and <b:PER> were|got|have? married|wed|divorced in|on|at|for|.
    gives: per:spouse(a, b)
    confidence: 0.9
    examples:
      - text: Ann Lee, who married Bo Park in 1992, spoke.
        gives: per:spouse(Ann Lee, Bo Park)
      - text: Ann Lee never married Bo Park.
        gives: nothing
