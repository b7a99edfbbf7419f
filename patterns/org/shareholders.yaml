rules:
  - id: holds-stake
    like:
      - <holder:ORG|PER> holds|owns|has|bought|acquired|raised|sold a stake|shares|interest|stock in|of <org:ORG>
      - <holder:ORG|PER> is a shareholder|stockholder|investor|holder of|in <org:ORG>
    words: <holder:ORG|PER> ...3 owns|holds|controls ...3 %|percent of <org:ORG>
    gives: org:shareholders(org, holder)
    examples:
      - text: Ann Lee holds a 12% stake in Acme Corp.
        gives: org:shareholders(Acme Corp., Ann Lee)
