# Words in the phrase around a name that speak for its type.
lexicons:
  # A name before one of these is most often a firm's.
  firm_verb: [announces, appoints, launches, unveils, introduces, expands, completes, welcomes, promotes, hires, names, partners,
    reports, achieves, provides, offers, delivers, enables, empowers, helps, specializes, specialises, operates, develops,
    manufactures, serves, combines, leverages, builds, designs, sells, supplies, connects, invests, launched, unveiled]
  # So is one before these, who belong to a party, a union or a paper.
  body_insider: [leader, leaders, member, members, supporter, supporters, candidate, lawmaker, lawmakers, legislator, mp, mps, mla,
    activist, activists, official, officials, fighters, militants, boss, head, director, secretary, coordinator, organiser,
    organizer, analyst, analysts, economist, critic, columnist, reporter, correspondent, editor, staff, customers, users]
  before_examples: [such as, including, like, include, includes, included, namely]
  trademark_sign: [®, ™, ℠]
  about_word: [about]
  # In lower case after a name, or with "of" before it, these show a place: "Tolland district", "the district of Tolland".
  area_noun: [area, district, region, village, town, township, county, subcounty, constituency, ward, upazila, tehsil, taluk,
    mandal, barangay, commune, canton, prefecture, regency, governorate, municipality, neighbourhood, neighborhood, island, valley,
    border, airport, outskirts]
  # A ruler's name stands before these.
  reign_noun: [administration, regime, era, presidency, dynasty, family, brothers, sisters, estate, dies]
  # A paper's or a broadcaster's name stands beside these.
  before_source: [according to, interview with, speaking to, reported by, quoted by, published in, published by, told]
  after_source: [reported, reports, reporter, quoted, interview, article, story, daily, newspaper, website]
  # With a capital beside a name, these are no sign that it is cut short.
  beside_name: [$never_a_name, $name_opener, $describing_noun, $qualification]
  # Before "in", these describe a firm more often than a person: "a leader in pumps".
  front_runner: [leader, pioneer, innovator, specialist]
  before_earlier_post: [prior to]
  counted_in_body: [member, employee, student, bed, store, seat, strong, nation, lawyer, attorney]
