lexicons:
  top_post: [president, chairman, chairwoman, chairperson, chair, ceo, cfo, coo, cto, chief executive, executive officer,
    operating officer, financial officer, technology officer, director, general manager, managing partner, head, chief,
    boss, leader, co-leader, commissioner, secretary general, secretary-general, general secretary, director general,
    chancellor, rector, provost, principal, publisher, editor in chief, governor, commander, treasurer, administrator,
    superintendent, general counsel, pastor, vp, minister, executive secretary, speaker]

rules:
  - id: top-post
    like: <who:PER> is the $top_post of|at|for <org:ORG>
    gives: org:top_members_employees(org, who)
    confidence: 0.9
    examples:
      - text: Ann Lee was named president and chief executive of Acme Corp.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
      - text: Acme Corp. spokesman Bo Park spoke.
        gives: nothing

  - id: top-verb
    like: <who:PER> heads|leads|runs|chairs|directs|commands <org:ORG>
    gives: org:top_members_employees(org, who)
    examples:
      - text: Acme Corp., led by Ann Lee, grew fast.
        gives: org:top_members_employees(Acme Corp., Ann Lee)

  - id: top-appointed
    like:
      - <org:ORG> named|appointed|elected|hired|promoted|chose <who:PER> as $top_post
    gives: org:top_members_employees(org, who)
    examples:
      - text: Acme Corp. appointed Ann Lee as chief executive.
        gives: org:top_members_employees(Acme Corp., Ann Lee)
