# yaml-language-server: $schema=kbpie.schema.json
#
# Every YAML file in this folder is laid over the built-in rules when you pass --patterns.
# A new id adds a rule, a built-in rule's id replaces it, and `disable: [ID]` turns one off.
# After each edit, run: kbpie patterns test --patterns THIS_FOLDER

lexicons:
  # Used below as $elopement. A file elopement.txt with one entry a line would do the same.
  elopement: [eloped, absconded]

rules:
  - id: my-spouse-eloped
    # One plain phrase also covers other tenses, relative clauses and pronouns.
    like: <a:PER> $elopement with <b:PER>
    gives: per:spouse(a, b)
    confidence: 0.7
    examples:
      - text: Ann Lee, who eloped with Tom Baker in 1992, spoke.
        gives: per:spouse(Ann Lee, Tom Baker)
      - text: Ann Lee never eloped with Tom Baker.
        gives: nothing
