# The date is when the relation ended.
lexicons:
  period_quitting: [resign, retire, quit, leave, step down, stand down, step aside, depart, abdicate]
  period_dismissing: [fire, sack, dismiss, oust, remove, depose, overthrow, topple, expel, release, discharge, unseat,
    lay off, force out, impeach, let go, terminate]
  period_departure: [resignation, retirement, departure, firing, dismissal, ouster, removal, overthrow, abdication,
    expulsion, sacking]
  period_leaving: [$period_quitting, $period_dismissing, $period_departure, abandon, relinquish, vacate, give up, lose,
    cease, withdraw, desert]
  period_parting: [divorce, separate, split, split up, annul, break up, widow, separation, annulment]
  period_moving_on: [$period_moving, $period_joining, promote]
  period_last: [last, final, farewell]

rules:
  - id: left
    like:
      - <who:PER> resigned|retired from <org:ORG> in|on <when:DATE>
      - <who:PER> quit <org:ORG> in|on <when:DATE>
    gives: per:employee_or_member_of(who, org, ending=when)
    confidence: 0.9
    examples:
      - text: Ida Voss retired from Acme Corp. in 1988.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=1988-XX-XX)
      - text: Ida Voss quit Acme Corp. in 1988.
        gives: per:employee_or_member_of(Ida Voss, Acme Corp., ending=1988-XX-XX)
