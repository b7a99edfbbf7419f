rules:
  - id: organisation-known-as
    like:
      - <a:ORG> is known as <b:ORG|NAME>
      - <a:ORG> changed its name to|from <b:ORG|NAME>
    words:
      - <a:ORG> ,|(? also|better|formerly|previously|commonly? known_as|called|named the? <b:ORG|NAME>
      - <a:ORG> ,|( formerly|previously|now the? <b:ORG>
      - <a:ORG> ...3 renamed the? <b:ORG|NAME>
    gives: org:alternate_names(a, b)
    examples:
      - text: Acme Corp., formerly known as Bolt Industries Inc., grew.
        gives: org:alternate_names(Acme Corp., Bolt Industries Inc.)
