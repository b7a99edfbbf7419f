rules:
  - id: website-of
    words: website|site|visit|web ...4 <url:URL>
    gives: org:website(topic, url)
    examples:
      - text: Acme Corp. sells bolts. Its website is www.acmebolts.com.
        gives: org:website(Acme Corp., www.acmebolts.com)
