# Short names that are not the initials of the long one, as when they come from another language.
lexicons:
  body_with_acronym: [board, chambers, nations, service, office, bureau, front, forces, army, congress, directorate]
  party_or_militia: [party, front, movement, union, army, alliance, league, forces, brigades, congress, rally]
  bracketed_aside: [photo, photos, file, video, pictured, above, below, left, right, pdf, retired, ret, $trade_mark, boys, girls, ap, afp, reuters]

rules:
  - id: acronym-in-brackets
    words:
      - <org:ORG! $organisation_noun|$body_with_acronym> ( <other:ORG|NAME /(?-i:[A-Z][A-Za-z0-9]{2,7})/> )
      - <org:ORG! $organisation_noun|$body_with_acronym> ( <other:ORG|NAME /(?-i:[A-Z][A-Za-z0-9]{2,7})/> in <_:NATIONALITY>
    unless:
      - words: ( <other:PLACE|NATIONALITY|PER!>
      - words: ( $bracketed_aside|$stock_exchange|$organisation_noun )
      - followed_by: act|law
      - words: <org:ORG system> (
    gives: org:alternate_names(org, other)
    confidence: 0.8
    examples:
      - text: The National Grain Marketing Board (Onagri) raised its prices.
        gives: org:alternate_names(National Grain Marketing Board, Onagri)
      - text: The Rural Workers Union (STC in Spanish) called a strike.
        gives: org:alternate_names(Rural Workers Union, STC)
      - text: The National Grain Marketing Board (Peru) raised its prices.
        gives: nothing

  - id: translated-in-brackets
    words: <org:ORG !$organisation_noun|$organisations/legal_suffixes> \( "|or? the? <other:ORG $party_or_militia> "? \)
    unless: {words: "<org:ORG /(?-i:[A-Z]+)/>"}
    gives: org:alternate_names(org, other)
    confidence: 0.75
    examples:
      - text: She joined the Frente Amplio Rural (Broad Rural Front) in 1990.
        gives: org:alternate_names(Frente Amplio Rural, Broad Rural Front)
