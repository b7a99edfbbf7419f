# What annotation knows of kin, homes and public life. Slot rules use these lists too.
lexicons:
  accused: [charged, accused, convicted, indicted, arrested, sentenced, jailed, imprisoned, tried, prosecuted, wanted,
    acquitted, arraigned, detained, booked, cited, extradited, court-martialed, impeached, fined, held, sought, executed,
    rearrested, pardoned, cleared, condemned, suspected, busted, nabbed, caught, incarcerated, picked up,
    locked up, sent down]
  spouse: [wife, husband, spouse, widow, widower, bride, consort, hubby]
  child: [son, daughter, child, kid, stepson, stepdaughter, stepchild, step-son, step-daughter, step-child, baby,
    offspring, twins, triplets, firstborn]
  home: [home, house, apartment, flat, residence, mansion, ranch, farm, estate, villa, hometown, home town, townhouse,
    condo, condominium, penthouse, duplex, cottage, bungalow, loft, compound, household, neighborhood, neighbourhood]
  legislature: [senate, house, congress, parliament, assembly, legislature, council, bundestag, knesset, duma]
  party_member: [Republican, Democrat, Democratic, Tory, Whig]
