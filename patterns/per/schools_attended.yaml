lexicons:
  school: [university, college, school, academy, institute, seminary, conservatory, polytechnic, gymnasium, high, tech]
  degree: [degree, doctorate, diploma, ph.d., phd, mba, m.b.a., b.a., m.a., b.s., m.s., ba, ma, bs, bsc, j.d., bachelor, master]

rules:
  - id: studied-at
    like:
      - <who:PER> graduated from|at <school:ORG>
      - <who:PER> studied|enrolled|majored|matriculated at|in <school:ORG>
      - <who:PER> was educated at <school:ORG>
      - <who:PER> attended|entered <school:ORG $school>
      - <who:PER> went to <school:ORG $school>
      - <who:PER> is a graduate|student|alumnus|freshman|sophomore|dropout of|at <school:ORG>
      - <who:PER> earned|received|holds|has|got|obtained|completed|took a $degree from|at <school:ORG>
    words: <who:PER> earned|received|holds|obtained|completed ...6 $degree ...8 from|at the? <school:ORG>
    gives: per:schools_attended(who, school)
    confidence: 0.9
    examples:
      - text: Ann Lee earned a law degree from Tolland University.
        gives: per:schools_attended(Ann Lee, Tolland University)
