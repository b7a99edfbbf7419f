rules:
  - id: person-known-as
    like:
      - <a:PER> is known as <b:PER|NAME>
      - <a:PER> changed his name to <b:PER|NAME>
    words:
      - <a:PER> ,|(? who? is? also|better|best|commonly|professionally? known ...3 as <b:PER|NAME>
      - <a:PER> ,|(? who? is? aka|a.k.a.|alias|nicknamed|dubbed|née|nee <b:PER|NAME>
      - <a:PER> ,|(|was born <b:PER>
      - <a:PER> ...8 stage|pen|real|birth|maiden|ring name is|of? <b:PER|NAME>
    gives: per:alternate_names(a, b)
    examples:
      - text: Ann Lee, better known as Nan Rivers, sang.
        gives: per:alternate_names(Ann Lee, Nan Rivers)
