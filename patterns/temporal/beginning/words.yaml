# The date is when the relation started.
lexicons:
  period_joining: [join, rejoin, enter, enlist, sign, move, transfer, switch, defect, come, arrive, go, return, hire,
    recruit, draft, trade, loan, sell, induct, admit, debut, found, co-found, cofound, form, establish, launch, start,
    get, land, create, set up, begin, arrival, founding, founder, signing]
  period_taking_office: [become, name, appoint, elect, promote, swear, inaugurate, install, crown, consecrate, ordain,
    commission, assume, take, take over, take on, take up, make, choose, select, tap, bring, bring in, confirm,
    designate, nominate, elevate, proclaim, accede, ascend, rise, accept, win, appointment, election, inauguration,
    promotion, accession, coronation, installation, consecration]
  period_hiring: [hire, recruit, sign, draft, appoint, name, elect, bring, bring in, acquire, buy, induct, promote]
  period_marrying: [marry, wed, remarry, marriage, wedding, elope]
  period_moving: [move, relocate, emigrate, immigrate, migrate, settle, arrive, come, flee, retire, return, defect,
    resettle, arrival]
  period_starting: [$period_joining, $period_taking_office]
  period_succeeding: [succeed, replace]
  period_post: [office, post, job, role, position, power, helm, charge]
  period_again: [re-elected, reelected, re-election, reelection, reappointed, re-appointed]
  period_first: [debut, first, inaugural, maiden]

rules:
  - id: joined
    like: <who:PER> joined <org:ORG> in|on <when:DATE>
    gives: per:employee_or_member_of(who, org, beginning=when)
    confidence: 0.9
    examples:
      - text: Ida Voss, who joined Acme Corp. in July 1974, waved.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., beginning=1974-07-XX)
