# What annotation needs to know of companies and their deals.
lexicons:
  # What befalls a company that someone once ran.
  changing_hands: [acquired, acquisition, bought, buyout, purchased, takeover, sold, sale, merged, merger, absorbed,
    divested, divestiture, spun]
  # After a company's name and a comma.
  description_opener: [$article, one]
  # Beside a sum or a name, these show a total or an earlier deal, which "the round" and "the deal" do not mean.
  background_word: [to date, so far, in total, total of, altogether, previously raised, previously bought,
    previously acquired, earlier raised, last year, since inception, since its]
  # Whatever does these is a body, and no product or scheme.
  deed_of_body: [said, says, announced, urged, urges, warned, warns, welcomed, condemned, demanded, accused, criticised,
    criticized, denied, confirmed, told, added, noted, echoed, stated, argued, claimed, alleged, filed, sued, appealed,
    met, marched, protested, campaigned, lobbied, won, hired, appointed, employs, merged, acquired, signed, agreed,
    hosted, organised, organized, donated, petitioned, pledged, vowed, threatened, rejected, praised]
  # These end the name of a field of work as often as that of a firm: "Enterprise Risk Management".
  field_head_word: [management, services, service, systems, solutions, technology, technologies, media, mobility,
    therapeutics, analytics, intelligence, communications, networks, computing, engineering, operations, security, funds,
    energy, marketing, logistics, automation, imaging]
  # In brackets after a brand.
  trade_mark: [tm, sm]
  before_address: [visit, visiting, "visit :", more at, online at, us at, information at, website at, available at, go to,
    "website :", "web :"]
  section_of_site: [www, investor, investors, ir, corporate, about, news, newsroom, press, media, careers, en]
