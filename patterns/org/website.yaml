rules:
  - id: address-spells-name
    words: <url:URL>
    unless:
      # Someone's page on a site, which says nothing of the site's owner.
      - words: <url:URL /(?:.*\W)?(?:facebook|instagram|linkedin|twitter|x|youtube|tiktok|threads|pinterest|reddit|github)\.\w+/> /\/.+/
      - words: <url> /\/.*\d{4}.*/  # a link to one article or document
    gives: org:website(namesake, url)
    confidence: 0.9
    examples:
      - text: "Acme Corp. sells bolts. On the Net: http://www.acme.com"
        gives: org:website(Acme Corp., http://www.acme.com)
      - text: Acme Corp. was fined, see http://news.acme.com/story/48213.html
        gives: nothing
      - text: Acme Corp. sells bolts. Read more at www.daytonpost.com.
        gives: nothing

  - id: address-after-name
    words: '<org:ORG> (|: <url:URL>'
    unless: {words: '<org> : <url> /\/.+/'}
    gives: org:website(org, url)
    confidence: 0.85
    examples:
      - text: Acme Corp. (www.goodbolts.com) makes bolts.
        gives: org:website(Acme Corp., www.goodbolts.com)
      - text: 'Follow us on Facebook: https://www.facebook.com/goodbolts'
        gives: nothing

  - id: website-of
    words:
      - <org:ORG> 's|'? official|own|corporate|internet? website|web_site|site|homepage|home_page ...3 <url:URL>
      - <org:ORG> maintains|has a|an ...1 website|web_site ...2 <url:URL>
      - <org:ORG> ...4 online|on_the_web|on_the_internet at <url:URL>
    gives: org:website(org, url)
    confidence: 0.85
    examples:
      - text: Acme Corp. sells bolts. Its website is www.goodbolts.com.
        gives: org:website(Acme Corp., www.goodbolts.com)
      - text: You can find Acme Corp. online at www.goodbolts.com.
        gives: org:website(Acme Corp., www.goodbolts.com)
      - text: Acme Corp. maintains a website at www.goodbolts.com.
        gives: org:website(Acme Corp., www.goodbolts.com)
      - text: Acme Corp. sued the website www.goodbolts.com.
        gives: nothing

  - id: website-in-boilerplate
    words:
      - more|further|additional information|details|info ...3 visit|see|at|to ...4 <url:URL>
      - learn|find_out more ...3 visit|at ...3 <url:URL>
      - visit <url:URL> for|to more|further|additional|learn
    when: {under: ^ about the? <org:ORG>}
    presupposes: true
    gives: org:website(org, url)
    confidence: 0.75
    examples:
      - text: "About Acme Corp.\n\nAcme Corp. makes bolts. For more information, visit www.goodbolts.com."
        gives: org:website(Acme Corp., www.goodbolts.com)
      - text: "About Acme Corp.\n\nAcme Corp. makes bolts. Learn more at www.goodbolts.com."
        gives: org:website(Acme Corp., www.goodbolts.com)
      - text: "About Acme Corp.\n\nAcme Corp. makes bolts. Please visit www.goodbolts.com to learn more."
        gives: org:website(Acme Corp., www.goodbolts.com)
