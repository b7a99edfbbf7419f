rules:
  # Whoever will, may or will not resign from a place is there now.
  - id: about-to-leave
    like:
      - <who:PER> resigned|retired from <org:ORG>
      - <who:PER> quit|left <org:ORG! !PER !$visited_body|$school>
    presupposes: true
    gives: per:employee_or_member_of(who, org)
    confidence: 0.8
    examples:
      - text: Ann Lee refused to resign from Acme Corp.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
      - text: Ann Lee will leave Acme Corp. in May.
        gives: per:employee_or_member_of(Ann Lee, Acme Corp.)
