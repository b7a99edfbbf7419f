# A seat on an organisation's board is a say over the whole of it.
rules:
  - id: chairs-board-of
    like:
      - <who:PER> is the chairman|chairwoman|chair|president of the board of|at|for <org:ORG>
      - <who:PER> chairs|heads|leads the board of|at|for <org:ORG>
    unless: {graph: board -of-> $lesser_board}
    gives: org:top_members_employees(org, who)
    confidence: 0.88
    examples:
      - text: Ann Lee chairs the board of Acme Corp., and Bo Park is chairman of the board at Bolt Inc.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Bolt Inc., Bo Park)"]
      - text: Ann Lee addressed the board of Acme Corp.
        gives: nothing

  - id: board-seat
    like:
      - <who:PER> serves|sits|remains on the <board:NOUN board> of|at|for <org:ORG>
      - <who:PER> is on the <board:NOUN board> of|at|for <org:ORG>
      - <who:PER> is a member|director of|on the <board:NOUN board> of|at|for <org:ORG>
      - <who:PER> is a <board:NOUN board> member of|at|for <org:ORG>
      - <who:PER> joined|rejoined|left|quit the <board:NOUN board> of|at <org:ORG>
      - <who:PER> resigned|retired from the <board:NOUN board> of|at <org:ORG>
      - <who:PER> was reelected|reappointed|appointed|elected|named|added|welcomed to the <board:NOUN board> of|at <org:ORG>
      - <who:PER>'s appointment|election|resignation|retirement|seat|term to|from|on the <board:NOUN board> of <org:ORG>
      - <who:PER> holds a seat on the <board:NOUN board> of <org:ORG>
    unless: [{graph: <board> -of-> $lesser_board}, {graph: <org:PLACE!>}]
    gives: org:top_members_employees(org, who)
    confidence: 0.9
    examples:
      - text: Ann Lee serves on the boards of Acme Corp. and Bolt Inc.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Bolt Inc., Ann Lee)"]
      - text: Ann Lee is on the board of Acme Corp., and Bo Park is a member of the board of directors of Bolt Inc.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Bolt Inc., Bo Park)"]
      - text: Ann Lee, a board member of Acme Corp., joined the board of Bolt Inc.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Bolt Inc., Ann Lee)"]
      - text: Ann Lee resigned from the board of Acme Corp. and was elected to the board of Bolt Inc.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Bolt Inc., Ann Lee)"]
      - text: Investors cheered Ann Lee's election to the board of Acme Corp.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee holds a seat on the board of Acme Corp.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee sits on the advisory board of Acme Corp.
        gives: nothing

  - id: named-to-the-board
    like:
      - <org:ORG> appointed|elected|named <who:PER> as a member of the <board:NOUN board>
      - <org:ORG> appointed|elected|named|added|welcomed <who:PER> to the <board:NOUN board>
    words: <org:ORG> ...12 announced the $change_of_post|election|addition of <who:PER+> (to | from | as a member of) the|its <board:NOUN board>
    unless:
      - graph: <board> -of-> $lesser_board
      - graph: <board> -of|at-> <_:ORG NAME>
    gives: org:top_members_employees(org, who)
    confidence: 0.88
    examples:
      - text: Acme Corp. elected Ann Lee to the board, and Bolt Inc. appointed Bo Park as a member of the board.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Bolt Inc., Bo Park)"]
      - text: Acme Corp. named Ann Lee to the board of Bolt Inc.
        gives: nothing
      - text: Acme Corp. today announced the resignation of Ann Lee from the Board.
        gives: org:top_members_employees(Acme Corp., Ann Lee)

  # Only one who holds a post can give notice of leaving it.
  - id: gave-notice-to
    words: <who:PER> ...6 notified|informed|advised the? [board of] <org:ORG>
    when:
      - words: resign|resignation|retire|re-election|reelection ...5 board|director|$officer_post|chairman|president|treasurer
    presupposes: true
    gives: org:top_members_employees(org, who)
    confidence: 0.85
    examples:
      - text: Ann Lee notified Acme Corp. of her decision to resign from the board.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Ann Lee notified Acme Corp. of a leak in the roof.
        gives: nothing

  - id: board-seat-in-story
    like:
      - <who:PER> is a member|chair|president of the board
      - <who:PER> is a board member|chair|president
      - <who:PER> joined|chairs|heads the board
      - <who:PER> was appointed|elected|named to the board
    unless:
      - graph: board|member|chair|president -of|at|for-> <_:NAME|NOUN !board|$board_member>
      - words: [<_:ORG NAME>, $lesser_board]
    gives: org:top_members_employees(topic, who)
    confidence: 0.72
    examples:
      - text: Acme Corp. grew. Ann Lee joined the board in May, and Bo Park was elected to the board in June.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Acme Corp., Bo Park)"]
      - text: Acme Corp. grew. Ann Lee is a member of the board, and Bo Park is a board member too.
        gives: ["org:top_members_employees(Acme Corp., Ann Lee)", "org:top_members_employees(Acme Corp., Bo Park)"]
      - text: Acme Corp. grew. Ann Lee joined the board of a bakery.
        gives: nothing
