lexicons:
  # Titles that say too little alone.
  vague_title: [leader, member, official, head, chief, senior, celebrity, star, friend, candidate, owner, student,
    graduate, guest, host, fellow, partner, major, private, master, model, witness, co-owner, shareholder, investor]

rules:
  - id: title
    like: <who:PER> is the <title:TITLE>
    gives: per:title(who, title)
    confidence: 0.9
    examples:
      - text: Acme Corp. Chief Financial Officer Ann Lee spoke.
        gives: per:title(Ann Lee, Chief Financial Officer)
      - text: Bo Park, a retired dentist and poet, was named treasurer.
        gives: ["per:title(Bo Park, dentist)", "per:title(Bo Park, poet)", "per:title(Bo Park, treasurer)"]
      - text: Ann Lee hopes to become mayor.
        gives: nothing

  - id: title-at-organisation
    like: <who:PER> is the <title:TITLE> of|at|for|with <org:ORG>
    gives: per:title(who, title, at=org)
    confidence: 0.9
    examples:
      - text: Ann Lee, a former chairman of Acme Corp., spoke.
        gives: per:title(Ann Lee, chairman, at=Acme Corp.)

  - id: title-promoted
    like:
      - <who:PER> was promoted|elevated|appointed|named|elected|demoted to <title:TITLE>
      - <who:PER> rose|advanced to <title:TITLE>
      - <who:PER> held|assumed|took|left|kept the <title:TITLE>
    when:
      - graph: promoted|elevated|appointed|named|elected|demoted|rose|advanced -to-> <title>
      - graph: post|position|role|rank|title|office|job -of-> <title>
    gives: per:title(who, title)
    examples:
      - text: Ann Lee was promoted to colonel in 1990.
        gives: per:title(Ann Lee, colonel)
      - text: Bo Park held the post of treasurer.
        gives: per:title(Bo Park, treasurer)

  - id: title-after-comma
    words: <who:PER> , $article? $former_word? <title:TITLE+> of|at|for|with|,|.
    gives: per:title(who, title)
    examples:
      - text: Speakers were Ann Lee, curator at the museum, and others.
        gives: per:title(Ann Lee, curator)
