rules:
  - id: died-of
    like:
      - <who:PER> died|passed_away|perished of|from|in|after <cause:CAUSE>
      - <who:PER> died of|from <cause:NOUN>
      - <who:PER> was killed in|by <cause:CAUSE>
      - <who:PER> succumbed to <cause:CAUSE>
      - <who:PER> died after a battle|struggle|fight with|against <cause:CAUSE>
      - the death of <who:PER> from <cause:CAUSE>
    words: <who:PER> died ...10 of|from a? <cause:CAUSE>
    gives: per:cause_of_death(who, cause)
    confidence: 0.9
    examples:
      - text: Ann Lee died Monday of pancreatic cancer.
        gives: per:cause_of_death(Ann Lee, pancreatic cancer)

  - id: cause-was
    words: the cause of_death|of_his_death|of_her_death? was ...2 <cause:CAUSE>
    gives: per:cause_of_death(topic, cause)
    examples:
      - text: Ann Lee died on Monday. The cause was heart failure.
        gives: per:cause_of_death(Ann Lee, heart failure)
